"""Parrying and dodging, and the squad's standing choice between them."""

from collections.abc import Sequence

from atz_rogue.engine.decisions import Order, Plan, Refused
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Action
from atz_rogue.rulesets.outbreak.rolls import (
    Roll,
)
from atz_rogue.rulesets.outbreak.skills import (
    Skill,
    combat_skill,
    dodging,
)
from atz_rogue.rulesets.outbreak.state import (
    fighter_of,
    outbreak,
)
from atz_rogue.rulesets.outbreak.tables import Reasons, tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Side

GUARDS = ("either", "parry", "dodge")
_GUARD_OPTION = "outbreak.guard"


def parry_bonus(weapons: Sequence[Weapon]) -> int:
    kinds = [weapon.id for weapon in weapons if weapon.kind.melee]
    profiles = [(tables().weapons[kind], kinds.count(kind) > 1) for kind in kinds]
    return max((max(each.parry, each.paired_parry * paired) for each, paired in profiles), default=0)


def guard_against(game: Game, defender: Id, reasons: Reasons) -> tuple[str, Skill] | None:
    """How it would meet the next hit, if it can. Left to choose, it dodges a crowd, or when running."""
    world = game.world
    if defender not in world.people or world.bodies[defender].down or defender in outbreak(game).guarded:
        return None
    parry, dodge = combat_skill(game, defender), dodging(game, defender)
    bonus = parry_bonus(world.people[defender].weapons)
    parry = parry._replace(base=parry.base + bonus * (1 + parry.halved))  # a shield is not halved
    choice = game.state.options.get(_GUARD_OPTION) if world.side_of(defender) is Side.PARTY else None
    if choice not in GUARDS[1:]:
        wants_out = "extra_attacker" in reasons or "foe_running" in reasons
        choice = "parry" if parry.value - dodge.value >= wants_out else "dodge"
    return ("parry", parry) if choice == "parry" else ("dodge", dodge)


def tell_guard(
    game: Game, defender: Id, attacker: Id, guard: tuple[str, Skill] | None, roll: Roll | None
) -> None:
    if guard and roll:
        (name, skill), fighter = guard, fighter_of(game, defender)
        game.tally(name)
        if roll.success:
            fighter.locked, fighter.dodged = name == "parry", name == "dodge"
        result = "passed" if roll.success else "failed"
        game.emit(
            Tested(
                defender,
                name,
                (roll.face,),
                skill.needed,
                int(roll.success),
                result,
                skill.explained,
                attacker,
            )
        )


def _plan_guard(game: Game, actor: Id, order: Order) -> Plan:
    if order.option not in GUARDS:
        raise Refused("not_offered")
    if order.option == game.state.options.get(_GUARD_OPTION, GUARDS[0]):
        raise Refused("already_set")
    return Plan(order)


def _set_guard(game: Game, actor: Id, plan: Plan) -> None:
    game.state.options[_GUARD_OPTION] = plan.order.option
    game.emit(Did(actor, f"guard_{plan.order.option}"))


GUARD = Action(
    "guard",
    _plan_guard,
    _set_guard,
    orders=lambda game, actor: [Order("guard", option=each) for each in GUARDS],
)
