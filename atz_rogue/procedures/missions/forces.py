"""How many people each side has, and dealing them."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from attrs import field, frozen, validators

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.records import Name
from atz_rogue.content.setting import VEHICLE_TYPES, Area
from atz_rogue.content.sites import activity
from atz_rogue.content.weapons import weapons
from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.engine.state import Fate, Role, State
from atz_rogue.procedures import army
from atz_rogue.procedures.missions.staging import bring_on
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.components import Id, Side
from atz_rogue.world.grunts import Dealer, unused_name


@frozen
class Odds:
    """One row of How Many Of Them."""

    captors: int = field(default=1, validator=validators.ge(1))
    to: int = field(default=1, validator=validators.ge(1))
    plus: int = 0


@frozen
class EncounterTables:
    how_many: dict[str, Odds]
    first_alert: int
    getaway_dice: int
    most_in_party: int
    captives_gun: Name
    guards_a_head: float
    raiders_a_head: float
    raiders_range: int
    chasers_range: int
    head_start: int
    best_veteran: int
    armoured_from: int
    prowlers_a_head: float
    prowl_from: int
    migration_turn: int
    migration_range: int
    wave_on: int
    wave_dice: dict[Area, int]
    errand_range: int
    door_holds: int
    besiegers: dict[Area, int]
    civilian_rep: int
    recruit_rep: int
    race_from: int
    truck: Name
    load_driven: int
    load_carried: int
    roadblock: dict[Area, int]
    alarm_dice: int
    garrison_a_head: float
    legion_dice: int


@cache
def tables() -> EncounterTables:
    file = "common/encounters.toml"
    loaded = load(file, EncounterTables)
    require_all(file, map(str, range(2, 13)), loaded.how_many, "how_many row")
    require_known(file, [loaded.captives_gun], [w for w, kind in weapons().items() if kind.ranged], "gun")
    require_known(file, [loaded.truck], VEHICLE_TYPES, "vehicle")
    for by_area in (loaded.wave_dice, loaded.besiegers, loaded.roadblock):
        require_all(file, Area, by_area, "area")
    return loaded


def deal(game: Game, count: int, besides: Sequence[Character] = ()) -> list[Character]:
    """Armed strangers, named unlike anyone here."""
    dice, dealt = game.dice("cast"), list[Character]()
    dealer = Dealer(dice)
    while len(dealt) < count:
        taken = [person.name for person in (*game.world.people.values(), *besides, *dealt)]
        if (person := dealer.grunt(unused_name(dice, taken, game.state.names_elsewhere))).guns:
            dealt.append(person)
    return dealt


def muster(game: Game, cast: Cast, count: int, besides: Sequence[Character] = ()) -> list[Character]:
    """The enemy: the gang that the cast gives, or else this many, as seasoned as the briefing says."""
    if cast.gang:
        return list(cast.gang)
    chiefs, veterans = [cast.chief] if cast.chief else [], game.state.briefing.veterans
    gang = deal(game, count - len(chiefs), [*besides, *chiefs])
    for person in gang:
        person.rep = max(person.rep, min(person.rep + veterans, tables().best_veteran))
        person.protected |= veterans >= tables().armoured_from
    if army.are_soldiers(game, game.dice("cast")):
        army.equip(gang)
    return chiefs + gang


def lend(game: Game, people: Sequence[Character], spots: Sequence[Cell], toward: Cell) -> list[Id]:
    """They are with the party for this encounter only, and will not turn on it."""
    figures = bring_on(game, people, Side.PARTY, spots, toward)
    for figure in figures:
        conduct = game.state.conduct[figure]
        conduct.role, conduct.tempted = Role.ALLY, True
    return figures


def arm(people: Sequence[Character]) -> None:
    for person in people:
        if not person.guns:
            person.receive(Weapon.fresh(tables().captives_gun))


def gang_size(game: Game, heads: int, share: float) -> int:
    """The Meet & Greet head count, on top of so many for each of the party (house rule)."""
    rolled = game.dice("forces").roll(game.state.briefing.survivor_level)
    return max(1, int(heads * share) + sum(die >= activity().strangers.present_on for die in rolled))


def count_rescuers(game: Game, captives: Sequence[Character], whose: str) -> int:
    """As many again for each die that the best of the captives passes."""
    game.tally("rescuers")
    passed = roll_pool(game.dice("forces"), Pool(2, max(captive.rep for captive in captives)))
    count = passed.count * len(captives)
    game.emit(Announced(f"{whose}_rescuers" if count else f"{whose}_alone", passed.rolled, count))
    return count


def how_many(dice: Dice, heads: int) -> tuple[tuple[int, ...], int]:
    """The dice, and the captors for this many captives and rescuers."""
    rolled = dice.roll(2)
    row = tables().how_many[str(sum(rolled))]
    return rolled, max(1, ceil(heads * row.captors / row.to) + row.plus)


def count_captors(game: Game, heads: int, whose: str) -> int:
    game.tally("captors")
    rolled, count = how_many(game.dice("forces"), heads)
    game.emit(Announced(f"{whose}_captors", rolled, count))
    return count


def call_up(game: Game, party: Sequence[Character], count: int, spots: Sequence[Cell], toward: Cell) -> None:
    """The party's own come first. Strangers make up the number, for this encounter only."""
    bring_on(game, party[:count], Side.PARTY, spots, toward)
    wanting = min(count - len(party), tables().most_in_party - len(game.world.party()))
    lend(game, deal(game, wanting, party), spots, toward)


def alerted(game: Game, turns_out: int, whose: str) -> bool:
    """The roll at the end of the captives' first, second or later turn out of doors."""
    game.tally("alert")
    die, needed = game.dice("alert").die(), alert_target(turns_out)
    game.emit(Announced(f"{whose}_alert" if die <= needed else f"{whose}_quiet", (die,), needed))
    return die <= needed


def alert_target(turns_out: int) -> int:
    return min(6, tables().first_alert + turns_out - 1)


def half(figures: Sequence[Id]) -> int:
    return (len(figures) + 1) // 2


def stopped(state: State, figure: Id) -> bool:
    """Dead, taken, or left lying."""
    fate, world = state.conduct[figure].fate, state.world
    return (
        world.beaten(figure) and not world.carried(figure) if fate is Fate.PRESENT else fate is not Fate.LEFT
    )


def got_away(state: State, figures: Sequence[Id]) -> bool:
    return not any(stopped(state, figure) for figure in figures)


def track(game: Game, gang: Sequence[Id]) -> None:
    """These are on the party's trail, and never quite lose it."""
    for figure in gang:
        game.state.conduct[figure].engaged = True
        if figure in game.world.bodies and (party := game.world.standing(Side.PARTY)):
            game.state.leads[game.world.side_of(figure)] = game.world.bodies[party[0]].cell
