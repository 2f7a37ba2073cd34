"""Falling, dying and leaving the table."""

from atz_rogue.content.people import LOWEST_REP
from atz_rogue.content.sites import activity
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.events import Announced, Mishap, Rolled
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Fate, Role
from atz_rogue.world.components import Body, Id, Pile, Posture, Remains, Side, Zombie
from atz_rogue.world.knowledge import Mark

_ANY_VEHICLE = 12  # inches within which there is ground to be put out on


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


def _leave_behind(game: Game, thing: Id, cell: Cell) -> None:
    if not game.world.known.visible[cell]:
        game.world.known.unnoticed[thing] = Mark(cell, game.state.turn)


def drop_kit(game: Game, figure: Id) -> None:
    world, person, body = game.world, game.world.people[figure], game.world.bodies[figure]
    person.stop_motors()
    if loser := body.side is not Side.PARTY:
        for gun in person.guns:
            gun.clips, gun.ready = activity().strangers.looted_clips, gun.capacity
    if person.weapons or person.protected or loser:
        world.piles[pile := world.new_id()] = Pile(body.cell, person.weapons, person.protected, loser)
        person.weapons, person.protected = [], False
        _leave_behind(game, pile, body.cell)


def _count_kill(game: Game, killer: Id | None) -> None:
    state, was_met = game.state, game.state.objective_met
    state.kills += 1
    if state.objective_met and not was_met:
        game.emit(Announced("objective_met"))
    state.scoring_kills += state.turn < game.rules.clock
    if killer in state.conduct:
        state.conduct[killer].kills += 1


def die(game: Game, figure: Id, killer: Id | None, cause: str = "") -> None:
    world, state = game.world, game.state
    cell = world.bodies[figure].cell
    game.rules.note_death(game, figure, killer)
    if figure in world.zombies:
        world.remains[figure] = Remains(cell, world.zombies[figure].kind)
        if killer not in state.conduct or state.conduct[killer].role is not Role.STRANGER:
            _count_kill(game, killer)
    else:
        let_go(game, figure)
        stand_down(game, figure)
        world.remains[figure] = Remains(cell, "human")
        drop_kit(game, figure)
        state.conduct[figure].fate, state.conduct[figure].cause = Fate.DEAD, cause
    _leave_behind(game, figure, cell)
    world.remove(figure)


def reprieve(game: Game, victim: Id, killer: Id | None) -> str:
    """The perk that would save this person from a killing blow. Neither works against the dead."""
    people = game.world.people
    if not people[victim].star or killer is None or killer == victim or killer not in people:
        return ""
    if people[killer].rep < people[victim].rep:
        return "larger_than_life"
    return "cheats_death" if people[victim].rep > LOWEST_REP else ""


def slay(game: Game, victim: Id, killer: Id | None, cause: str) -> None:
    """A killing blow on a person. Cheating Death is never worse than dying, so it is not asked."""
    match reprieve(game, victim, killer):
        case "larger_than_life":
            game.state.conduct[victim].larger_than_life = True
            fall(game, victim, Posture.OUT)
        case "cheats_death":
            game.world.people[victim].rep -= 1
            depart(game, victim)
        case _:
            die(game, victim, killer, cause)


def harm_result(game: Game, victim: Id, attacker: Id, hurt: str) -> str:
    """What to report of harm to a person, which reads differently by who did it to whom."""
    if game.world.side_of(victim) is not Side.PARTY:
        return f"foe_{hurt}"
    if hurt == "dead" and (perk := reprieve(game, victim, attacker)):
        return perk
    return f"friend_{hurt}" if attacker in game.world.people else hurt


def report_mishap(game: Game, victim: Id, hazard: Hazard, hurt: str, dice: Rolled = ()) -> None:
    """Call before the victim is moved. `hurt` is "unhurt", "hurt", "down", "out" or "dead"."""
    world = game.world
    whose = (
        "zombie" if victim in world.zombies else "friend" if world.side_of(victim) is Side.PARTY else "foe"
    )
    saved = whose == "friend" and hurt == "dead" and reprieve(game, victim, hazard.culprit)
    game.emit(Mishap(victim, hazard.cause, saved or f"{whose}_{hurt}", world.bodies[victim].cell, dice))


def rise(game: Game, victim: Id, kind: str) -> Id:
    """Someone dies of the infection, and a zombie takes their place. Returns the zombie."""
    world, body = game.world, game.world.bodies[victim]
    off_the_ground = world.carried(victim) or world.ride_of(victim) is not None
    die(game, victim, None, "turned")
    cell = (off_the_ground and world.vacancy_near(body.cell, _ANY_VEHICLE)) or body.cell
    return world.spawn(Body(cell, Side.DEAD, body.facing), Zombie(kind))


def depart(game: Game, figure: Id, fate: Fate = Fate.LEFT) -> None:
    """Leave the table, with whoever the figure is carrying."""
    if figure in game.world.carrying:
        depart(game, game.world.carrying[figure])
    stand_down(game, figure)
    conduct = game.state.conduct[figure]
    conduct.fate, conduct.carried_off = fate, game.world.beaten(figure)
    conduct.drove_off = game.world.ride_of(figure) is not None
    game.world.remove(figure)
