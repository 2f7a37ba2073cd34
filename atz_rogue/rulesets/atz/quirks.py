"""Attributes that take a figure out of its player's hands: Drunkard, Dumbass and Psycho."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH, shifted
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.atz.harm import put_out
from atz_rogue.rulesets.atz.state import Drunk, Figure, figure_of, standing_foes, upright
from atz_rogue.world.components import Id

_DRINK_ADDS = {
    Drunk.WILD: Attribute.PSYCHO,
    Drunk.STUPID: Attribute.DUMBASS,
    Drunk.FEARLESS: Attribute.NERVES_OF_STEEL,
}
_IDLES_UP_TO, _REPEATS_ON = 2, 3


def _roll(game: Game, actor: Id, check: str, dice: tuple[int, ...], result: str) -> None:
    game.emit(Tested(actor, check, dice, game.world.people[actor].rep, 0, result))


def take_the_field(game: Game, actor: Id) -> Figure:
    person = game.world.people[actor]
    figure = Figure(list(person.attributes))
    if Attribute.DRUNKARD in figure.traits and (die := game.dice().die()) > person.rep:
        how = game.dice().die()
        figure.drunk = list(Drunk)[how - 1]
        _roll(game, actor, "drunkard", (die, how), figure.drunk)
        if figure.drunk in _DRINK_ADDS:
            figure.traits.append(_DRINK_ADDS[figure.drunk])
    if Attribute.PSYCHO in figure.traits:
        figure.traits += [Attribute.HARD_AS_NAILS, Attribute.NERVES_OF_STEEL]
    return figure


def on_activation(game: Game, actor: Id) -> None:
    """Roll what slows or sidetracks a figure as it becomes active."""
    figure, dice = figure_of(game, actor), game.dice()
    turn = figure.turn
    if figure.drunk is Drunk.DEAD_DRUNK and (die := dice.die()) > game.world.people[actor].rep:
        _roll(game, actor, "drunkard", (die,), "passes_out")
        put_out(game, actor, wounds=0)
        return
    turn.drag = dice.half_d6() if Attribute.SLOW in figure.traits else 0
    lost = turn.drag + (dice.die() if figure.drunk is Drunk.STAGGERING else 0)
    turn.move_full = turn.move_left = max(0, turn.move_full - lost * INCH)
    if Attribute.DUMBASS in figure.traits and (die := dice.die()) <= _REPEATS_ON:
        turn.habit = figure.last_verb if die > _IDLES_UP_TO else ""
        turn.done = not turn.habit
        _roll(game, actor, "dumbass", (die,), "repeats" if turn.habit else "idles")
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
