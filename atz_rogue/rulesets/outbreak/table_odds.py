"""Odds asked away from any encounter, against a Zed or an unhurt person."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.rulesets.outbreak.guarding import parry_bonus
from atz_rogue.rulesets.outbreak.melee import armament, extra_attackers, knacks
from atz_rogue.rulesets.outbreak.rolls import (
    Attack,
    Bite,
    Injury,
    bite_chance,
    damage_chance,
    mishap_chance,
    success_chance,
)
from atz_rogue.rulesets.outbreak.skills import level_for, skill_for
from atz_rogue.rulesets.outbreak.tables import ZED, Mishap, tables, total
from atz_rogue.rulesets.outbreak.templates import at_range
from atz_rogue.world.character import BODY_ARMOUR, Weapon


def shot_odds(question: ShotQuestion) -> dict[str, float]:
    """One shot at a target that has been spotted. Cover is medium."""
    table, traits = tables(), question.attributes
    profile, close = table.weapons[question.weapon], question.range <= table.point_blank
    if question.range > profile.range:
        return {"hit": 0.0, "kill": 0.0, "empty": 0.0}
    skill = skill_for(question.rep) + total(
        modifiers(
            crack_shot=Attribute.CRACK_SHOT in traits,
            point_blank=close,
            medium_cover=question.cover,
            target_prone=question.prone and not close,
            running=question.fast and Attribute.AGILE not in traits,
        )
    )
    save = (question.human and question.protected) * table.armour_saves[BODY_ARMOUR] - profile.pierces
    attack = Attack(skill, (Injury(at_range(profile, question.range)[0], max(0, save)),))
    return {
        "hit": success_chance(skill),
        "kill": damage_chance(attack, table.damage.dead if question.human else table.damage.zombie_dead),
        "empty": mishap_chance(skill) * (profile.mishap is not Mishap.NONE),
    }


def melee_odds(question: MeleeQuestion) -> dict[str, float]:
    """One blow by the survivor, and one attack by each Zed."""
    traits, others, skill = question.attributes, question.zombies - 1, skill_for(question.rep)
    weapons = [Weapon.fresh(question.weapon)] if question.weapon else []
    own = skill + total(knacks(traits, armament(weapons)[0]) + modifiers(outnumbered=others))
    theirs = tables().zombies[ZED].hits[level_for(question.rep)]
    theirs += total(modifiers(extra_attacker=extra_attackers(others, traits)))
    guard = skill + max(parry_bonus(weapons), total(modifiers(agile=Attribute.AGILE in traits)))
    unharmed = bite_chance(Bite(theirs, guard, 0), lambda bitten: not bitten.harmed)
    return {"win": success_chance(own), "lose": round(1 - unharmed**question.zombies, 12)}
