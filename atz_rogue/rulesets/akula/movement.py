"""Moving: steps, doors, the grab, and wrestling free."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import INCH, Cell
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.events import Clashed, Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action, Allowance
from atz_rogue.procedures.walking import ground_cost, relocate, require_on_foot
from atz_rogue.rulesets.akula.budget import allowance, buy_move, require_actions, spend_action, stride
from atz_rogue.rulesets.akula.contact import grapplers, is_held, take_hold, zeds_on
from atz_rogue.rulesets.akula.rolls import Contest, roll_contest, roll_grab
from atz_rogue.rulesets.akula.skills import luck_of, spend_luck, talents_of
from atz_rogue.rulesets.akula.state import survivor_of
from atz_rogue.rulesets.akula.tables import tables, total
from atz_rogue.world.components import Id


def _shut(game: Game, cell: Cell) -> bool:
    return game.world.level.terrain_at(cell).opens_to is not None


def step_cost(game: Game, actor: Id, cell: Cell, move: Allowance) -> int:
    go, held = survivor_of(game, actor).go, is_held(game, actor)
    cost = ground_cost(game, actor, cell, move.left, move.fresh)
    friend = game.world.occupant(cell)
    if friend is not None and (zeds_on(game, friend) or zeds_on(game, actor)):
        raise Refused("friend_in_melee")
    if _shut(game, cell):  # opening it is an action, which ends in the doorway
        if held:
            raise Refused("held")
        return min(cost, move.left) if go.actions else move.left + 1
    # A new move always covers at least one cell, however hard the ground.
    starts_a_move = go.move_left < cost and go.move_left < move.left
    return min(cost, move.full if held else stride(game, actor)) if starts_a_move else cost


def _struggle(game: Game, actor: Id) -> tuple[Contest, tuple[str, ...]]:
    talents = talents_of(game, actor)
    own = modifiers(agile=Attribute.AGILE in talents.traits, clumsy=Attribute.CLUMSY in talents.traits)
    theirs = talents.outnumbered(len(zeds_on(game, actor)))
    return Contest(total(own), total(theirs), 1 if luck_of(game, actor).to_spare else None), own + theirs


def _wrestle(game: Game, actor: Id) -> bool:
    """An action, which comes with a short move if it works."""
    survivor, zeds, (contest, reasons) = (
        survivor_of(game, actor),
        zeds_on(game, actor),
        _struggle(game, actor),
    )
    game.tally("wrestle")
    margin = roll_contest(game.dice(), contest)
    spend_luck(game, actor, margin.rerolled)
    own, theirs = margin.own[-1] + contest.own, margin.theirs + contest.theirs
    result = "free" if margin.pips > 0 else "held"
    game.emit(Clashed(actor, zeds[0], margin.own, own, (margin.theirs,), theirs, result, reasons))
    survivor.go.move_left = 0
    if margin.pips > 0:
        buy_move(game, actor, stride(game, actor, tables().wrestle_move))
        survivor.held_by, survivor.go.dodged = [], zeds
    else:
        spend_action(game, actor)
        game.state.errands.pop(actor, None)
    return margin.pips > 0


def _grasping(game: Game, actor: Id, cell: Cell, spared: list[Id]) -> list[Id]:
    return [zed for zed in grapplers(game, game.world.around_cell(cell)) if zed not in spared]


def step_odds(game: Game, actor: Id, cell: Cell) -> tuple[tuple[str, float], ...]:
    go, odds = survivor_of(game, actor).go, []
    if is_held(game, actor):
        odds.append(("wrestle", chance(roll_contest, _struggle(game, actor)[0], lambda m: m.pips > 0)))
        spared = zeds_on(game, actor)
    else:
        walks_on = go.dodged and not _shut(game, cell)
        same_move = walks_on and step_cost(game, actor, cell, allowance(game, actor)) <= go.move_left
        spared = go.dodged if same_move else []
    if near := _grasping(game, actor, cell, spared):
        seen = sum(zed in game.world.known_enemies(actor) for zed in near)
        odds += [("dodge", chance(roll_grab, None, lambda rolled: not rolled[1]) ** seen)] * bool(seen)
    return tuple(odds)


def _run_the_gauntlet(game: Game, actor: Id) -> None:
    """Each zed has one grab in a move."""
    go = survivor_of(game, actor).go
    for zed in _grasping(game, actor, game.world.bodies[actor].cell, go.dodged):
        game.tally("grab")
        face, caught = roll_grab(game.dice())
        go.dodged.append(zed)
        game.emit(
            Tested(actor, "grab", (face,), 0, int(not caught), "caught" if caught else "missed", (), zed)
        )
        if caught:
            take_hold(game, zed, actor)
            go.move_left = 0


def step(game: Game, actor: Id, cell: Cell, cost: int) -> None:
    survivor = survivor_of(game, actor)
    if is_held(game, actor) and not _wrestle(game, actor):
        return
    if _shut(game, cell):
        spend_action(game, actor)
        cost = 0
    while survivor.go.move_left < cost:
        buy_move(game, actor, stride(game, actor))
    survivor.go.move_left -= cost
    survivor.held_by = []
    relocate(game, actor, cell)
    _run_the_gauntlet(game, actor)


def _plan_run(game: Game, actor: Id, order: Order) -> Plan:
    require_on_foot(game, actor)
    require_actions(game, actor)
    if is_held(game, actor):
        raise Refused("held")
    if (go := survivor_of(game, actor).go).running:
        raise Refused("already_running")
    inches = (go.move_left + go.actions * stride(game, actor)) // INCH
    cost = "both_actions" if go.actions > 1 else "action"
    return Plan(order, cost=cost, facts=(Phrase("fact.run", {"inches": inches}),), targets=(actor,))


def _run(game: Game, actor: Id, plan: Plan) -> None:
    """Each move is paid for as it begins, so a grab in the first still leaves the second action."""
    survivor_of(game, actor).go.running = True
    game.emit(Did(actor, "run"))


SPRINT = Action("sprint", _plan_run, _run)
