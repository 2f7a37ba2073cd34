"""Falling, dying and leaving the table."""

from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Fate
from atz_rogue.world.components import Id, Pile, Posture, Remains


def let_go(game: Game, carrier: Id) -> None:
    """Put down whoever this figure is carrying."""
    world = game.world
    if (casualty := world.carrying.pop(carrier, None)) is not None:
        here = world.bodies[carrier].cell
        world.set_down(casualty, world.vacancy_near(here) or here)


def stand_down(game: Game, figure: Id) -> None:
    """Forget what a figure was in the middle of doing."""
    state = game.state
    state.errands.pop(figure, None)
    for listed in (state.active, state.steered):
        if figure in listed:
            listed.remove(figure)


def fall(game: Game, figure: Id, posture: Posture) -> None:
    """Stun a figure, or put it out of the fight."""
    let_go(game, figure)
    stand_down(game, figure)
    body = game.world.bodies[figure]
    if body.posture is not Posture.OUT:
        body.posture = posture
    game.world.changes += 1
    if posture is Posture.OUT and figure in game.state.conduct:
        game.state.conduct[figure].was_out = True
        game.world.people[figure].stop_motors()


def die(game: Game, figure: Id, killer: Id | None, cause: str = "") -> None:
    world, state = game.world, game.state
    cell = world.bodies[figure].cell
    if figure in world.zombies:
        world.remains[figure] = Remains(cell, world.zombies[figure].kind)
        was_met = state.objective_met
        state.kills += 1
        if state.objective_met and not was_met:
            game.emit(Announced("objective_met"))
        state.scoring_kills += state.turn < game.rules.clock
        if killer in state.conduct:
            state.conduct[killer].kills += 1
    else:
        let_go(game, figure)
        stand_down(game, figure)
        world.remains[figure] = Remains(cell, "human")
        person = world.people[figure]
        person.stop_motors()
        if person.weapons or person.protected:
            world.piles[world.new_id()] = Pile(cell, person.weapons, person.protected)
            person.weapons, person.protected = [], False
        state.conduct[figure].fate, state.conduct[figure].cause = Fate.DEAD, cause
    world.remove(figure)


def depart(game: Game, figure: Id) -> None:
    """Leave the table, with whoever the figure is carrying."""
    if figure in game.world.carrying:
        depart(game, game.world.carrying[figure])
    stand_down(game, figure)
    game.state.conduct[figure].fate = Fate.LEFT
    game.world.remove(figure)
