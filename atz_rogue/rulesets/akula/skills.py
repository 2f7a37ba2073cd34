"""What a survivor's sheet is worth here: skills, modifiers, rerolls and the general test."""

from collections.abc import Sequence
from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.odds import chance
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.drink import Drunk
from atz_rogue.rulesets.akula.rolls import Luck, face_needed, grade, roll_grade
from atz_rogue.rulesets.akula.settings import has_swapped, rerolls_freely
from atz_rogue.rulesets.akula.state import markers_on, survivor_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


class Talents(NamedTuple):
    rep: int
    traits: Sequence[Attribute]
    injuries: int = 0
    swapped: bool = False  # has Firearms in place of Melee
    nauseous: bool = False

    @property
    def firearms(self) -> bool:
        return self.rep >= tables().skills.firearms or self.swapped or Attribute.CRACK_SHOT in self.traits

    @property
    def melee(self) -> bool:
        return self.rep >= tables().skills.melee and not self.swapped

    def shooting(self) -> tuple[str, ...]:
        poor = self.rep <= tables().skills.poor_shot
        return modifiers(firearms=self.firearms, injury=self.injuries, poor_shot=poor, nauseous=self.nauseous)

    def fighting(self, weapons: Sequence[Weapon]) -> tuple[str, ...]:
        best = hand_weapon(weapons)
        great = best is not None and tables().weapons[best.id].great
        return modifiers(
            melee_skill=self.melee,
            great_weapon=great,
            hand_weapon=best is not None and not great,
            barehanded=best is None and not any(weapon.kind.ranged for weapon in weapons),
            injury=self.injuries,
            poor_fighter=self.rep <= tables().skills.poor_fighter,
            brawler=Attribute.BRAWLER in self.traits,
            knifeman=Attribute.KNIFEMAN in self.traits and best is not None and best.kind.knife,
            runt=Attribute.RUNT in self.traits,
            nauseous=self.nauseous,
        )

    def outnumbered(self, zeds: int) -> tuple[str, ...]:
        """What this many zeds in contact add to their die."""
        return modifiers(extra_zed=max(0, zeds - 1 - (Attribute.SIDEWALK_DEMON in self.traits)))


def hand_weapon(weapons: Sequence[Weapon]) -> Weapon | None:
    """The best to fight with: among equals a blade, and then anything quiet."""
    usable = (weapon for weapon in weapons if weapon.kind.melee and weapon.clips)
    return max(
        usable, key=lambda w: (tables().weapons[w.id].great, w.kind.knife, not w.kind.motor), default=None
    )


def talents_of(game: Game, person: Id) -> Talents:
    survivor = survivor_of(game, person)
    return Talents(
        game.world.people[person].rep,
        survivor.traits,
        markers_on(game, person),
        has_swapped(game, person),
        survivor.drunk is Drunk.NAUSEOUS,
    )


def luck_of(game: Game, person: Id) -> Luck:
    rerolls = survivor_of(game, person).rerolls
    return Luck(rerolls, rerolls_freely(game, person)) if rerolls else Luck()


def spend_luck(game: Game, person: Id, rerolled: int) -> None:
    if rerolled:
        survivor_of(game, person).rerolls -= rerolled
        game.emit(Did(person, "reroll"))


def _ability(game: Game, actor: Id) -> int:
    return game.world.people[actor].rep - tables().average_rep - markers_on(game, actor)


def test(game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
    game.tally(check)
    face, ability = game.dice().die(), _ability(game, actor)
    grades = tuple(grade(face, ability + bonus) for bonus in bonuses)
    needed = face_needed(tables().test.grave, ability + min(bonuses))
    game.emit(Tested(actor, check, (face,), needed, min(grades), "passed" if min(grades) else "failed"))
    return grades


def test_odds(game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
    return chance(roll_grade, _ability(game, actor) + bonus, lambda rolled: rolled >= grade)
