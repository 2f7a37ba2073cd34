"""What Phases shows beside the map: the phase, what is left of the act, shots and injuries."""

from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Badge
from atz_rogue.rulesets.phases.ammunition import shots_left
from atz_rogue.rulesets.phases.budget import speed, winded
from atz_rogue.rulesets.phases.horde import pace
from atz_rogue.rulesets.phases.state import (
    Phase,
    activation_of,
    condition_of,
    held_by,
    holder_of,
    phases,
    survivor_of,
)
from atz_rogue.rulesets.phases.tables import tables
from atz_rogue.world.components import Id, Posture


def _act(game: Game, actor: Id) -> Phrase:
    activation = activation_of(game, actor)
    notes = {
        "dragging": held_by(game, actor) is not None,
        "hurried": activation.hurry,
        "delayed": activation.delayed,
        "moving": activation.moved,
        "spent": not activation.acts,
        "winded": winded(game, actor),
        "stepped": activation.steps,
    }
    note = next((note for note, applies in notes.items() if applies), "fresh")
    return Phrase(f"panel.act_{note}", {"acts": activation.acts, "penalty": activation.hurry})


def _shots(game: Game, actor: Id) -> Phrase:
    person = game.world.people[actor]
    for weapon in (*person.in_hand, *(weapon for weapon in person.weapons if weapon.kind.motor)):
        left, most = shots_left(game, actor, weapon), tables().weapons[weapon.id].shots
        return Phrase("panel.shots", {"pips": "■" * left + "·" * (most - left), "left": left})
    return Phrase("panel.no_shots")


def panel(game: Game) -> tuple[Phrase, ...]:
    phase = phases(game).phase
    actor = next((f for f in game.state.active if f in game.world.party()), game.leader())
    heading = Phrase(f"panel.{phase}")
    if actor is None:
        return (heading,)
    return (
        heading,
        Phrase("panel.act_waiting") if phase is Phase.MONSTERS else _act(game, actor),
        _shots(game, actor),
    )


def enemy_status(game: Game, enemy: Id) -> str:
    """Why a figure will lose its next action."""
    posture = game.world.bodies[enemy].posture
    if posture is Posture.OUT:
        return ""
    if holder_of(game, enemy) is not None:
        return "held"
    return (
        "staggered" if condition_of(game, enemy).staggered else "tripped" if posture is Posture.PRONE else ""
    )


def _status(game: Game, person: Id) -> str:
    if game.world.bodies[person].down:
        return ""
    statuses = {
        "held_fast": holder_of(game, person) is not None,
        "reeling": condition_of(game, person).staggered,
        "delaying": person in phases(game).delayed and person not in game.state.active,
        "winded": winded(game, person)
        and not activation_of(game, person).moved
        and threatened(game.world, person),
        "drunk": survivor_of(game, person).drunk is not None,
    }
    return next((status for status, applies in statuses.items() if applies), "")


def badge(game: Game, figure: Id) -> Badge:
    world, condition = game.world, condition_of(game, figure)
    pips = "●" * (tables().downed_at - condition.injuries) + "○" * condition.injuries
    if figure in world.people:
        column = world.people[figure].rep - 1
        bonuses = {"hit": tables().rep.hit[column], "damage": tables().rep.damage[column]}
        card = Phrase(
            "card.survivor", {"injuries": condition.injuries, "move": speed(game, figure), **bonuses}
        )
        return Badge(pips, _status(game, figure), (card,))
    hit = tables().zombies[world.zombies[figure].kind].hit
    notes = {
        "unaware": not (condition.aware or world.zombies[figure].heard or world.beaten(figure)),
        "lost_leg": condition.lost_leg,
        "lost_arm": condition.lost_arm,
        "holding": held_by(game, figure) is not None,
        (status := enemy_status(game, figure)): status,
    }
    card = Phrase("card.zombie", {"injuries": condition.injuries, "move": pace(game, figure), "hit": hit})
    return Badge(pips, card=(card, *(Phrase(f"card.{note}") for note, applies in notes.items() if applies)))
