"""Changing sides: recruits, allies for one encounter, and falling out."""

from collections.abc import Iterator, Sequence

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.engine.state import Role, StandingOrders
from atz_rogue.procedures.casualties import depart, let_go, stand_down
from atz_rogue.procedures.parley import outnumbers
from atz_rogue.world.components import GANGS, Id, Side
from atz_rogue.world.world import World


def free_gang(world: World) -> Side | None:
    """A side that nobody on the table is on."""
    return next((gang for gang in GANGS if not world.band(gang)), None)


def take_in(game: Game, strangers: Sequence[Id], for_good: bool) -> None:
    """The best join while there is room, and the rest only see out this encounter."""
    world, state = game.world, game.state
    for figure in sorted(strangers, key=lambda stranger: -world.people[stranger].rep):
        stays = for_good and state.vacancies > 0
        state.vacancies -= stays
        state.conduct[figure].role = Role.RECRUIT if stays else Role.ALLY
        world.change_side(figure, Side.PARTY)
        game.emit(
            Did(
                figure,
                "innocent" if state.conduct[figure].innocent else f"joins_as_{state.conduct[figure].role}",
            )
        )


def walk_the_walk(game: Game, ours: Id, theirs: Id) -> None:
    """The two leaders go for their guns, and the quicker one's side acts at once."""
    game.tally("walk_the_walk")
    reps, score, to_beat = (game.world.people[ours].rep, game.world.people[theirs].rep), 0, 0
    while score == to_beat:
        rolled = game.dice().roll(2)
        score, to_beat = rolled[0] + reps[0], rolled[1] + reps[1]
    result = "won" if score > to_beat else "lost"
    game.emit(Tested(ours, "walk_the_walk", rolled, to_beat, 0, result, target=theirs, amount=score))
    game.rules.seize(game, game.world.side_of(ours if score > to_beat else theirs))


def _allies(game: Game) -> list[Id]:
    conduct = game.state.conduct
    return [f for f in game.world.party() if conduct[f].role is Role.ALLY and not conduct[f].innocent]


def _fall_out(game: Game, gang: Side) -> None:
    world, allies = game.world, _allies(game)
    for carrier, load in list(world.carrying.items()):
        if carrier in allies or load in allies:
            let_go(game, carrier)
    for ally in allies:
        stand_down(game, ally)
        game.state.conduct[ally].role = Role.STRANGER
        game.state.orders[ally] = StandingOrders()
        world.change_side(ally, gang)
    game.state.errands.clear()


def tempt_allies(game: Game) -> None:
    """Allies go their own way once the group has gone, and may turn on it if it is weak (house rule)."""
    world, conduct, allies = game.world, game.state.conduct, _allies(game)
    own = [figure for figure in world.party() if figure not in allies]
    if not own:
        for ally in allies:
            if ally in world.bodies:
                depart(game, ally)
        return
    able = [ally for ally in allies if not world.bodies[ally].down and game.rules.takes_orders(game, ally)]
    ours = [figure for figure in own if not world.bodies[figure].down]
    gang = free_gang(world) if able else None
    if not gang or not outnumbers(len(able), len(ours)) or any(conduct[ally].tempted for ally in allies):
        return
    chief, die = max(able, key=lambda ally: world.people[ally].rep), game.dice().die()
    rep = world.people[chief].rep
    game.tally("pact")
    game.emit(Tested(chief, "pact", (die,), rep, int(die <= rep), "broken" if die <= rep else "kept"))
    for ally in allies:
        conduct[ally].tempted = True
    if die <= rep:
        _fall_out(game, gang)
        walk_the_walk(game, max(ours or own, key=lambda figure: world.people[figure].rep), chief)


def _betray_orders(game: Game, actor: Id) -> Iterator[Order]:
    return iter([Order("betray")] if _allies(game) else [])


def _plan_betray(game: Game, actor: Id, order: Order) -> Plan:
    if not _allies(game) or actor in _allies(game):
        raise Refused("no_pact")
    if not free_gang(game.world):
        raise Refused("enemies_enough")
    return Plan(order, warning="betray")


def _betray(game: Game, actor: Id, plan: Plan) -> None:
    gang = free_gang(game.world)
    assert gang
    game.emit(Did(actor, "betray"))
    _fall_out(game, gang)


BETRAY = Action("betray", _plan_betray, _betray, orders=_betray_orders)
