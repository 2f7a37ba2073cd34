"""What an encounter did to the bands that were in it."""

from copy import deepcopy

from atz_rogue.campaign.chronicle.annals import note
from atz_rogue.campaign.records import Aftermath, Verdict
from atz_rogue.campaign.rivals import bands
from atz_rogue.campaign.safehouse.records import Band
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.dice import Dice
from atz_rogue.engine.state import Fate, Role, State
from atz_rogue.procedures.missions.forces import stopped
from atz_rogue.world.components import Id

_FOR_A_FIGHT, _FOR_HELP = -2, 1  # regard


def send_out(campaign: Campaign, state: State, band: Band | None) -> None:
    """With no band behind the mission, one may be met indoors instead."""
    home, dice = campaign.home, campaign.dice("neighbour")
    home.facing = band.name if band else ""
    if not band and home.bands and dice.die() <= bands.table().met_on:
        neighbour = dice.pick(home.bands)
        state.neighbour, state.dealings = deepcopy(neighbour.chief), neighbour.dealings


def _fought(state: State, figure: Id) -> bool:
    conduct = state.conduct[figure]
    return conduct.role is Role.STRANGER and (conduct.engaged or stopped(state, figure))


def _claim_strays(campaign: Campaign, state: State, dice: Dice) -> None:
    """Strangers belong to the band behind the mission. Otherwise any who live may start one of their own."""
    home, people = campaign.home, state.world.people
    roles = (Role.STRANGER,) if home.facing else (Role.STRANGER, Role.ALLY)
    strays = [f for f, c in state.conduct.items() if c.role in roles and not (c.innocent or people[f].band)]
    name = home.facing
    if not name and "first_sight" in state.checks and len(home.bands) < bands.table().most:
        met = [f for f in strays if _fought(state, f) or state.conduct[f].role is Role.ALLY]
        if living := [people[figure] for figure in met if not stopped(state, figure)]:
            band = bands.found(campaign, dice, leader=max(living, key=lambda person: person.rep).name)
            band.strength += len(met) - len(living)  # it is counted after today's losses
            note(campaign, "band_met", band=band)
            name, strays = band.name, met
    for figure in strays:
        people[figure].band = name


def _remember(campaign: Campaign, state: State, band: Band, theirs: list[Id], dice: Dice) -> None:
    chief = next((f for f in theirs if state.world.people[f].name == band.chief.name), None)
    lost = [figure for figure in theirs if stopped(state, figure)]
    if crawls_home := chief in lost and state.conduct[chief].fate not in (Fate.DEAD, Fate.CAPTURED):
        lost.remove(chief)
    if any(_fought(state, figure) for figure in theirs):
        band.dealings = -1
        bands.sway(band, _FOR_A_FIGHT)
        note(campaign, "band_bloodied" if lost else "band_fought", band=band, number=len(lost))
        if chief is not None and chief not in lost and band.chief.rep < bands.table().highest_rep:
            band.chief.rep += 1
        if crawls_home and band.strength > len(lost):
            note(campaign, "band_scarred", band=band)
    elif any(state.conduct[figure].role is Role.ALLY for figure in theirs):
        band.dealings = 1
        bands.sway(band, _FOR_HELP)
        note(campaign, "band_helped", band=band)
    bands.weaken(campaign, band, len(lost))
    if chief in lost and band.strength > 0:
        fallen, band.chief = band.chief.name, bands.new_chief(campaign, dice, band.name)
        note(campaign, "band_heir", fallen, band)


def reckon(campaign: Campaign, state: State, aftermath: Aftermath) -> None:
    home, dice = campaign.home, campaign.dice("dealings")
    _claim_strays(campaign, state, dice)
    outsiders = [f for f, conduct in state.conduct.items() if conduct.role in (Role.STRANGER, Role.ALLY)]
    enemy = home.facing
    for band in list(home.bands):
        if theirs := [figure for figure in outsiders if state.world.people[figure].band == band.name]:
            _remember(campaign, state, band, theirs, dice)
            enemy = band.name if any(_fought(state, figure) for figure in theirs) else enemy
    if any(finding.verdict is Verdict.SACKED for finding in aftermath.findings):
        enemy = home.raider
        taken = campaign.supplies.food // 2
        campaign.supplies.food -= taken
        if taken and (raider := home.band(enemy)):
            note(campaign, "band_sacks", band=raider, number=taken)
    if campaign.hold and not home.holder and (holder := home.band(enemy)):
        home.holder = holder.name
        note(campaign, "band_holds", band=holder)
    home.facing = ""
