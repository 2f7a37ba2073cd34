"""The pursuit that may follow an encounter: who runs, who chases, and what the player may do about it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from attrs import evolve

from atz_rogue.campaign.records import Finding, Verdict, result_of
from atz_rogue.campaign.state import Campaign, Chase
from atz_rogue.campaign.tables import tables as campaign_tables
from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import COMPASS, distance, line, projected
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.engine.state import Fate, Role, Stance, State
from atz_rogue.procedures.missions.forces import tables
from atz_rogue.procedures.missions.pursuit import Band, End, Pursuit
from atz_rogue.procedures.missions.transport import roll_vehicles
from atz_rogue.procedures.setup import map_for, start_encounter
from atz_rogue.rulesets import ruleset
from atz_rogue.world.components import Id

_PRESSED = 6  # hours of lead at which a gang scatters, and a run pauses for the player to think of it


class Move(Enum):
    RUN = auto()  # until it is settled, or there is something to decide
    ROUND = auto()
    SPLIT = auto()  # `number` runners go ahead
    FOLLOW = auto()  # `number` chasers go after the band ahead
    GIVE_UP = auto()
    MEET = auto()  # the chasers come from direction `number`
    GO_HOME = auto()


class Option(NamedTuple):
    move: Move
    number: int = 0
    bands: Sequence[Band] = ()  # as they would be
    screened: bool = False  # a building stands between the runners and the chasers
    run: int = 0  # inches to the edge, straight away from the chasers


def _ours(state: State) -> list[Id]:
    """Those of the party who got off the table. Allies have gone their own way."""
    own = (Role.MEMBER, Role.RECRUIT)
    return [
        figure
        for figure, conduct in state.conduct.items()
        if conduct.fate is Fate.LEFT
        and (conduct.role in own or (conduct.role is Role.ALLY and conduct.innocent))
    ]


def _hunters(game: Game) -> list[Id]:
    """The largest gang that has met the party and still has fight in it."""
    state = game.state
    keen = (
        [
            f
            for f in game.world.band(gang)
            if game.rules.takes_orders(game, f) and state.orders[f].stance is not Stance.FALL_BACK
        ]
        for gang in game.world.gangs()
    )
    return max((gang for gang in keen if any(state.conduct[f].engaged for f in gang)), key=len, default=[])


def give_chase(game: Game, dice: Dice) -> Chase | None:
    """Enemies who outnumber the party come after it. Failing that, it may go after any who got away."""
    state, conduct = game.state, game.state.conduct
    ours = _ours(state)
    able = [figure for figure in ours if not conduct[figure].carried_off]
    gone = [f for f, c in conduct.items() if c.role is Role.STRANGER and c.fate is Fate.LEFT and c.engaged]
    from_the_start = state.briefing.goal in (Goal.FLEE, Goal.CHASE)
    hunters = gone if state.briefing.goal is Goal.FLEE else _hunters(game)
    fleeing = state.briefing.goal is Goal.FLEE or len(hunters) > len(able)
    theirs = hunters if fleeing else gone
    if not (able and theirs) or state.turn >= 2 * game.rules.clock:
        return None
    we_ride = all(conduct[figure].drove_off for figure in able)
    if fleeing or from_the_start:
        rolled, found = roll_vehicles(dice, state.briefing, len(theirs))
        they_ride = 0 < found == len(rolled)
    else:
        they_ride = all(conduct[figure].drove_off for figure in theirs)
    runners_ride, chasers_ride = (we_ride, they_ride) if fleeing else (they_ride, we_ride)
    if from_the_start:  # or there might be nothing to play
        runners_ride &= chasers_ride
    elif runners_ride and not chasers_ride and not fleeing:
        return None
    reps = {figure: state.world.people[figure].rep for figure in (*able, *theirs)}
    runners, chasers = (ours, theirs) if fleeing else (theirs, able)
    pursuit = Pursuit.start(dice, reps, runners, chasers, (runners_ride, chasers_ride))
    return Chase(pursuit, fleeing, result_of(state), state.mission, begun=fleeing or from_the_start)


def current_band(chase: Chase) -> Band | None:
    """Every band's rolls are settled before any of them fights."""
    bands = [band for number, band in enumerate(chase.pursuit.bands) if number not in chase.fought]
    return next((band for end in (End.OPEN, End.CAUGHT) for band in bands if band.end is end), None)


def _may_part(chase: Chase, band: Band) -> bool:
    return len(chase.pursuit.bands) == 1 and bool(chase.pursuit.cuts(band))


def _briefing(chase: Chase) -> Briefing:
    first, goal = chase.result.briefing, Goal.FLEE if chase.fleeing else Goal.CHASE
    return evolve(
        first,
        seed=f"{first.seed}/pursuit/{len(chase.fought)}",
        goal=goal,
        site="",
        name="",
        migration=0,
        prowlers=False,
        allies=0,
    )


def _approaches(chase: Chase) -> list[Option]:
    """The best for the runners first: something to hide behind, and then the shortest way out."""
    level, options = map_for(_briefing(chase)), []
    centre, bounds = level.bounds.centre, level.bounds
    for direction in range(len(COMPASS)):
        between = line(centre, projected(centre, direction, tables().chasers_range))
        away = line(centre, projected(centre, direction + 4, bounds.width + bounds.height))
        edge = [cell for cell in away if cell in bounds][-1]
        screened = any(level.building_at(cell) is not None for cell in between)
        options.append(Option(Move.MEET, direction, screened=screened, run=distance(centre, edge)))
    return sorted(options, key=lambda option: (not option.screened, option.run))


def options(chase: Chase) -> list[Option]:
    """What the player may do now, the default first."""
    pursuit, band = chase.pursuit, current_band(chase)
    if band is None:
        return [Option(Move.GO_HOME)]
    if band.end is End.CAUGHT:
        return _approaches(chase)[: None if chase.fleeing else 1]
    run, give_up = Option(Move.RUN, bands=[band]), Option(Move.GIVE_UP)
    if not chase.begun:
        return [give_up, run]
    if chase.fleeing:
        cuts = pursuit.cuts(band) if _may_part(chase, band) else []
        splits = [
            Option(Move.SPLIT, n, pursuit.parted(band, n, pursuit.gang_response(band, n))) for n in cuts
        ]
        return [run, Option(Move.ROUND), *splits]
    if band.legs and band.lead <= _PRESSED and _may_part(chase, band):
        ahead, heads = pursuit.cuts(band)[0], len(band.chasers)
        shares = dict.fromkeys((0, heads, heads // 2))
        return [*(Option(Move.FOLLOW, n, pursuit.parted(band, ahead, n)) for n in shares), give_up]
    return [run, Option(Move.ROUND), give_up]


def _roll(chase: Chase, band: Band, state: State, to_the_end: bool) -> None:
    chase.begun = True
    while band.end is End.OPEN:
        chase.pursuit.roll_round(state.streams.named("pursuit"), band)
        state.checks["pursuit"] = state.checks.get("pursuit", 0) + 1
        pressed = band.lead <= _PRESSED and _may_part(chase, band) and not chase.warned
        chase.warned |= pressed and chase.fleeing
        if pressed or not to_the_end:
            return


def _meet(campaign: Campaign, chase: Chase, band: Band, approach: int) -> Game:
    before, pursuit = campaign.encounter, chase.pursuit
    assert before
    ours, theirs = (band.runners, band.chasers) if chase.fleeing else (band.chasers, band.runners)
    rides, people = pursuit.runners_ride if chase.fleeing else pursuit.chasers_ride, before.world.people
    vehicle = (campaign.vehicle or campaign_tables().group.vehicle) if rides else ""
    needed = -(-len(ours) // vehicles().types[vehicle].seats) if vehicle else 0
    cast = Cast(gang=[people[f] for f in theirs], vehicle=vehicle, spare_vehicles=needed, approach=approach)
    party = [people[figure] for figure in ours]
    game = start_encounter(ruleset(before.ruleset), _briefing(chase), party, before.options, cast, before)
    chase.fought.append(pursuit.bands.index(band))
    campaign.encounter, chase.fighting = game.state, True
    return game


def take(campaign: Campaign, option: Option) -> Game | None:
    """Do one of `options`. Gives the fight, if it has come to one."""
    chase, state = campaign.chase, campaign.encounter
    assert chase and state
    if (band := current_band(chase)) is None:
        return None
    match option.move:
        case Move.RUN | Move.ROUND:
            _roll(chase, band, state, option.move is Move.RUN)
        case Move.SPLIT | Move.FOLLOW:
            chase.pursuit.bands = list(option.bands)
        case Move.GIVE_UP:
            band.end = End.ESCAPED
        case Move.MEET:
            return _meet(campaign, chase, band, option.number)
    return None


def findings(chase: Chase) -> list[Finding]:
    """A line for the aftermath, unless the player let them go at once."""
    if chase.fleeing:
        return [Finding(Verdict.OVERTAKEN if chase.fought else Verdict.OUTRAN)]
    return [Finding(Verdict.RAN_DOWN if chase.fought else Verdict.LOST_TRAIL)] * chase.begun
