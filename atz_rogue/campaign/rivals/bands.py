"""Founding bands, choosing one for an encounter, and what they do between encounters (house rules)."""

from functools import cache

from attrs import field, frozen, validators

from atz_rogue.campaign.chronicle.annals import note
from atz_rogue.campaign.safehouse.records import MOST_REGARD, Band
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.files import load, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP
from atz_rogue.core.dice import Dice
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.world.character import Character
from atz_rogue.world.grunts import Dealer

_HOLDING = (Goal.RESCUE, Goal.RECLAIM, Goal.ESCAPE)


@frozen
class RivalTable:
    most: int
    fewest: int = field(validator=validators.ge(1))
    strength: tuple[int, int]
    chief_rep: tuple[int, int, int]
    highest_rep: int
    weak: int
    friendly: int
    hostile: int
    met_on: int
    leads_on: int
    grows_on: int
    raids_on: int
    raids_apart: int
    forgets_on: int
    first: list[str]
    natures: dict[str, int]
    names: list[str]


@cache
def table() -> RivalTable:
    file = "common/rivals.toml"
    loaded = load(file, RivalTable)
    require_known(file, loaded.first, loaded.natures, "nature")
    reps, regards = (*loaded.chief_rep, loaded.highest_rep), loaded.natures.values()
    require(file, "chief_rep", all(LOWEST_REP <= rep <= HIGHEST_REP for rep in reps), "a Rep is 1 to 7")
    require(file, "natures", 0 <= max(map(abs, regards), default=-1) <= MOST_REGARD, "regard is -3 to 3")
    require(file, "strength", 1 <= loaded.strength[0] <= loaded.strength[1], "the lower comes first")
    enough = len(set(loaded.names)) >= max(loaded.most, loaded.fewest, len(loaded.first))
    require(file, "names", enough, "there are more bands than names")
    return loaded


def new_chief(campaign: Campaign, dice: Dice, band: str, name: str = "") -> Character:
    dealer, name = Dealer(dice), name or campaign.fresh_name(dice)
    while not (chief := dealer.grunt(name)).guns:
        pass
    chief.rep, chief.band = table().chief_rep[campaign.date.phase - 1], band
    return chief


def found(campaign: Campaign, dice: Dice, nature: str = "", leader: str = "") -> Band:
    """A name comes round again only when all have been used."""
    home, rules = campaign.home, table()
    free = [name for name in rules.names if not home.band(name)]
    remembered = {each.band for each in home.notes}
    name = dice.pick([name for name in free if name not in remembered] or free)
    nature = nature or dice.pick(list(rules.natures))
    chief = new_chief(campaign, dice, name, leader)
    home.bands.append(band := Band(name, nature, chief, dice.between(*rules.strength), rules.natures[nature]))
    return band


def introduce(campaign: Campaign) -> None:
    """The neighbours are heard of once the first date has gone by."""
    dice = campaign.dice("bands")
    for nature in table().first[len(campaign.home.bands) :]:
        note(campaign, f"band_{nature}", band=found(campaign, dice, nature))


def sway(band: Band, regard: int) -> None:
    band.regard = max(-MOST_REGARD, min(band.regard + regard, MOST_REGARD))


def weaken(campaign: Campaign, band: Band, losses: int) -> None:
    band.strength -= losses
    if band.strength <= 0:
        campaign.home.bands.remove(band)
        note(campaign, "band_broken", band=band)


def _least_friendly(campaign: Campaign, dice: Dice) -> Band | None:
    """Usually, but the next worst has its days."""
    bands = sorted(campaign.home.bands, key=lambda band: band.regard)
    unfriendly = [band for band in bands if band.regard < table().friendly]
    return dice.pick([bands[0], *unfriendly]) if bands else None


def behind(campaign: Campaign, briefing: Briefing) -> Band | None:
    home = campaign.home
    if briefing.goal is Goal.GUARD:  # those are the group's own prisoners
        return None
    named = home.holder if briefing.goal in _HOLDING else home.raider if briefing.goal is Goal.DEFEND else ""
    return home.band(named) or _least_friendly(campaign, Stream.seeded(briefing.seed, "band"))


def led_in_person(briefing: Briefing) -> bool:
    """A leader who came to every skirmish would not live to be known."""
    occasion = briefing.goal in (*_HOLDING, Goal.DEFEND)
    return occasion or Stream.seeded(briefing.seed, "chief").die() <= table().leads_on


def stir(campaign: Campaign, dice: Dice) -> None:
    """Bands arrive, grow, forget, and come for the stores."""
    home, rules = campaign.home, table()
    if len(home.bands) < rules.fewest:
        note(campaign, "band_arrives", band=found(campaign, dice))
    for band in home.bands:
        if dice.die() <= rules.grows_on and band.strength < rules.strength[1]:
            band.strength += 1
        if sum(dice.roll(2)) <= rules.forgets_on:
            nature = rules.natures.get(band.nature, 0)
            sway(band, (nature > band.regard) - (nature < band.regard))
    _plan_raid(campaign, dice)
    if not campaign.hold:
        home.holder = ""
    elif not home.band(home.holder) and (holder := home.band(home.raider) or _least_friendly(campaign, dice)):
        home.holder = holder.name


def _plan_raid(campaign: Campaign, dice: Dice) -> None:
    home = campaign.home
    home.raider = ""
    if campaign.star_is_held or campaign.trouble not in (None, Goal.DEFEND):
        return
    raider, home.sworn = home.band(home.sworn), ""
    since = campaign.date.slot - table().raids_apart
    spent = {each.band for each in home.notes if each.key == "band_raids" and each.slot >= since}
    bitter = [band for band in home.bands if band.regard == -MOST_REGARD and band.name not in spent]
    if not raider and campaign.trouble:
        raider = _least_friendly(campaign, dice)
    elif not raider and bitter and sum(dice.roll(2)) <= table().raids_on:
        raider = dice.pick(bitter)
    if raider:
        campaign.trouble, home.raider = Goal.DEFEND, raider.name
        note(campaign, "band_raids", band=raider)
