"""A survivor's sheet in Outbreak's terms, and what wounds do to it."""

from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.outbreak.rolls import face_needed, roll_d20, success_chance
from atz_rogue.rulesets.outbreak.state import Fighter, fighter_of
from atz_rogue.rulesets.outbreak.tables import Reasons, tables, total
from atz_rogue.world.components import Id


class Skill(NamedTuple):
    """A number to roll at or under, and how it came to be that."""

    base: int
    reasons: Reasons = ()
    halved: bool = False

    @property
    def value(self) -> int:
        return (self.base // 2 if self.halved else self.base) + total(self.reasons)

    @property
    def needed(self) -> int:
        return face_needed(self.value)

    @property
    def explained(self) -> Reasons:
        return ("halved",) * self.halved + self.reasons

    def given(self, reasons: Reasons) -> Skill:
        return self._replace(reasons=self.reasons + reasons)


def skill_for(rep: int) -> int:
    return tables().survivors.skill[rep - 1]


def level_for(rep: int) -> str:
    return tables().survivors.level[rep - 1]


def plain_skill(game: Game, person: Id) -> Skill:
    """For spotting, First Aid and anything else that is not combat."""
    return Skill(skill_for(game.world.people[person].rep))


def seriously_hurt(fighter: Fighter) -> bool:
    return fighter.damage >= tables().damage.serious


def hampered(base: int, fighter: Fighter) -> Skill:
    """A combat skill. Only the worse band of damage counts, and an infection adds to it."""
    serious = seriously_hurt(fighter)
    reasons = modifiers(
        wound=fighter.damage > 0 and not serious,
        infected=fighter.countdown > 0,
        nauseous=fighter.drunk is Drunk.NAUSEOUS,
    )
    return Skill(base, reasons, serious)


def combat_skill(game: Game, person: Id) -> Skill:
    return hampered(plain_skill(game, person).base, fighter_of(game, person))


def dodging(game: Game, person: Id) -> Skill:
    traits = fighter_of(game, person).traits
    knacks = modifiers(agile=Attribute.AGILE in traits, clumsy=Attribute.CLUMSY in traits)
    return combat_skill(game, person).given(knacks)


def armour_save(game: Game, figure: Id, pierced: int = 0) -> int:
    person = game.world.people.get(figure)
    return max(0, tables().armour_saves[person.armour] - pierced) if person else 0


def check(game: Game, actor: Id, name: str, skill: Skill, target: Id | None = None) -> bool:
    game.tally(name)
    roll = roll_d20(game.dice(), skill.value)
    result = "passed" if roll.success else "failed"
    game.emit(
        Tested(actor, name, (roll.face,), skill.needed, int(roll.success), result, skill.explained, target)
    )
    return roll.success


def _graded(game: Game, actor: Id, grade: int, bonus: int) -> int:
    return plain_skill(game, actor).value + bonus * tables().rep_step + (2 - grade) * tables().near_miss


def test(game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
    game.tally(check)
    face = roll_d20(game.dice(), 0).face
    needs = [[face_needed(_graded(game, actor, grade, bonus)) for grade in (1, 2)] for bonus in bonuses]
    grades = tuple(sum(face <= needed for needed in by_grade) for by_grade in needs)
    game.emit(
        Tested(actor, check, (face,), min(needs)[1], min(grades), "passed" if min(grades) else "failed")
    )
    return grades


def test_odds(game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
    return success_chance(_graded(game, actor, grade, bonus)) if grade else 1.0
