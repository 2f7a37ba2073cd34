"""What wakes the dead. A zed is roused while it has heard something, and the Joker makes it forget."""

from collections.abc import Iterable

from attrs import evolve

from atz_rogue.core.geometry import Cell, bearing, distance
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.events import Stirred
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Noise
from atz_rogue.procedures.noise import heed_noises
from atz_rogue.rulesets.akula.state import akula, zed_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.components import Id


def hear(game: Game, noise: Noise) -> None:
    """Noise brings no new zeds until the clock has run out."""
    late = game.state.turn >= game.rules.clock
    game.state.noises.append(evolve(noise, dice=noise.dice * late, reach=tables().earshot))
    heed_noises(game, game.world.census.near(noise.cell, tables().earshot))


def scented(game: Game, zombie: Id, people: Iterable[Id]) -> Id | None:
    """The nearest of these that it can smell, through any wall."""
    bodies = game.world.bodies
    here, smell = bodies[zombie].cell, tables().smell
    near = [(inches, p) for p in people if (inches := distance(here, bodies[p].cell)) <= smell]
    return min(near)[1] if near else None


def dormant(game: Game, enemy: Id) -> bool:
    """As far as the party can tell."""
    world = game.world
    if enemy not in world.zombies or world.zombies[enemy].heard or zed_of(game, enemy).calls:
        return False
    return scented(game, enemy, world.on_foot()) is None


def disturbance(game: Game, actor: Id, source: Cell) -> tuple[int, Phrase]:
    """A loud noise's price for a plan, and its warning. It costs nothing if all in sight are awake."""
    world, earshot = game.world, tables().earshot
    near = (e for e in world.known_enemies(actor) if distance(world.bodies[e].cell, source) <= earshot)
    sleepers = sum(dormant(game, enemy) for enemy in near)
    key = "fact.rouses" if sleepers else "fact.loud"
    return int(sleepers > 0 or game.state.turn >= game.rules.clock), Phrase(
        key, {"count": sleepers, "inches": earshot}
    )


def call(game: Game, caller: Id) -> None:
    """Every zed in range makes for the place of the call."""
    world, state, here = game.world, akula(game), game.world.bodies[caller].cell
    for figure, zombie in world.zombies.items():
        if figure != caller and distance(world.bodies[figure].cell, here) <= tables().call:
            zombie.heard = (here,)
    listener = game.leader()
    if caller not in state.called and listener is not None and world.apart(listener, caller) <= tables().call:
        state.called.append(caller)
        direction = bearing(world.bodies[listener].cell, here)
        game.emit(Stirred(f"call_{world.zombies[caller].kind}", (), 0, 1, direction))


def fall_quiet(game: Game) -> None:
    game.state.noises.clear()
    akula(game).called.clear()
    for zombie in game.world.zombies.values():
        zombie.heard = ()
