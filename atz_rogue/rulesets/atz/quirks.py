"""Attributes that take a figure out of its player's hands: Drunkard, Dumbass and Psycho."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH, shifted
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.procedures.drink import Drunk, passes_out
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.atz.harm import put_out
from atz_rogue.rulesets.atz.state import Figure, figure_of, standing_foes, upright
from atz_rogue.world.components import Id

_IDLES_UP_TO, _REPEATS_ON = 2, 3


def on_activation(game: Game, actor: Id) -> None:
    """Roll what slows or sidetracks a figure as it becomes active."""
    figure, dice = figure_of(game, actor), game.dice()
    turn = figure.turn
    if passes_out(game, actor, figure.drunk):
        put_out(game, actor, wounds=0)
        return
    turn.drag = dice.half_d6() if Attribute.SLOW in figure.traits else 0
    lost = turn.drag + (dice.die() if figure.drunk is Drunk.STAGGERING else 0)
    turn.move_full = turn.move_left = max(0, turn.move_full - lost * INCH)
    if Attribute.DUMBASS in figure.traits and (die := dice.die()) <= _REPEATS_ON:
        turn.habit = figure.last_verb if die > _IDLES_UP_TO else ""
        turn.done = not turn.habit
        game.emit(Tested(actor, "dumbass", (die,), _REPEATS_ON, 0, "repeats" if turn.habit else "idles"))
    figure.last_verb = ""


def _habit(game: Game, actor: Id, figure: Figure) -> Order:
    body = game.world.bodies[actor]
    if figure.turn.habit == "run" and not figure.turn.moved:
        return Order("run", cell=shifted(body.cell, body.facing))
    enemies = enemies_in_view(game.world, actor)
    return Order("fire", enemies[0]) if figure.turn.habit == "fire" and enemies else END


def _frenzy(game: Game, actor: Id) -> Order | None:
    """Into contact by the fastest means, firing on the way if it is too far to charge."""
    world = game.world
    enemies = [z for z in enemies_in_view(world, actor, THREAT_RANGE) if upright(game, z)]
    if not enemies:
        return None
    prey = (standing_foes(game, actor) or enemies)[0]
    urges = [
        Order("attack", prey),
        Order("sprint"),
        Order("fire", prey),
        Order("go", cell=world.bodies[prey].cell),
    ]
    return next((order for order in urges if not game.plan(actor, order).refusal), END)


def compulsion(game: Game, actor: Id) -> Order | None:
    figure = figure_of(game, actor)
    if figure.turn.habit:
        return _habit(game, actor, figure)
    if Attribute.PSYCHO in figure.traits and not figure.turn.lull:
        return _frenzy(game, actor)
    return None
