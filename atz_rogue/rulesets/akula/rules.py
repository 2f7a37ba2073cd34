"""Akula, as the engine sees it."""

from collections.abc import Sequence

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.odds import chance
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Effort, RuleSet
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import with_shared
from atz_rogue.procedures.drink import traits_today
from atz_rogue.procedures.mercy import abandon_the_field
from atz_rogue.rulesets.akula import (
    budget,
    movement,
    panel,
    rousing,
    shooting,
    skills,
    spawning,
    turn,
    vehicles,
    wounds,
)
from atz_rogue.rulesets.akula.attacking import ATTACK
from atz_rogue.rulesets.akula.blasts import THROW
from atz_rogue.rulesets.akula.first_aid import AID, CURE
from atz_rogue.rulesets.akula.infection import start_fever
from atz_rogue.rulesets.akula.rolls import Fight, Frame, Luck, Shots, Toll, Wounding, roll_fight
from atz_rogue.rulesets.akula.settings import SETTINGS
from atz_rogue.rulesets.akula.state import AkulaState, Survivor, akula
from atz_rogue.rulesets.akula.tables import tables, total
from atz_rogue.rulesets.akula.zeds import pace
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


class Akula(RuleSet):
    id = "akula"
    actions = with_shared(
        shooting.FIRE, ATTACK, shooting.AIM, movement.SPRINT, THROW, AID, CURE, spawning.SEAL, *SETTINGS
    )

    can_act = staticmethod(budget.can_act)
    end_activation = staticmethod(budget.end_activation)
    cost = staticmethod(budget.cost)
    allowance = staticmethod(budget.allowance)
    step_cost = staticmethod(movement.step_cost)
    step_odds = staticmethod(movement.step_odds)
    step = staticmethod(movement.step)
    seize = staticmethod(turn.seize)
    harm = staticmethod(wounds.harm)
    harm_odds = staticmethod(wounds.harm_odds)
    test = staticmethod(skills.test)
    test_odds = staticmethod(skills.test_odds)
    hear = staticmethod(rousing.hear)
    handling = staticmethod(vehicles.handling)
    markers = staticmethod(spawning.markers)
    badge = staticmethod(panel.badge)
    panel = staticmethod(panel.panel)

    @property
    def clock(self) -> int:
        return tables().clock

    @property
    def gear(self) -> Sequence[str]:
        return tables().gear

    def new_state(self) -> AkulaState:
        return AkulaState()

    def admit(self, game: Game, person: Id) -> None:
        """A wound from an earlier encounter is an injury marker."""
        sheet = game.world.people[person]
        rerolls = tables().skills.rerolls[sheet.rep - 1]
        akula(game).survivors[person] = Survivor(*traits_today(game, person), rerolls)
        if sheet.wounded:
            akula(game).markers[person] = 1
        if game.state.conduct[person].infected:  # on the table before this one, in a pursuit
            start_fever(game, person)

    def begin(self, game: Game) -> None:
        game.push(spawning.Populate(), turn.PartyGo(), vehicles.Motoring(), EndTurn(), turn.Draw())

    def close(self, game: Game) -> None:
        """Those who left with the job undone earn nothing toward Rep."""
        abandon_the_field(game)
        if not game.state.mission.succeeded(game.state):
            for conduct in game.state.conduct.values():
                conduct.fought = False

    def takes_orders(self, game: Game, figure: Id) -> bool:
        return not game.world.beaten(figure)

    def pay(self, game: Game, actor: Id, effort: Effort) -> None:
        budget.spend_action(game, actor)

    def ambush(self, game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
        """They wait for their card like any others."""

    def zombie_kind(self, game: Game) -> str:
        return game.dice("kinds").pick(tables().newcomers)

    def reach(self, game: Game, enemy: Id) -> int:
        return 1 + (pace(game, enemy) if enemy in game.world.zombies else tables().move)

    def enemy_status(self, game: Game, enemy: Id) -> str:
        return "dormant" if rousing.dormant(game, enemy) else ""

    def gun_range(self, gun: Weapon) -> int:
        return tables().bands(gun.id)[-1]

    def shot_odds(self, question: ShotQuestion) -> dict[str, float]:
        if question.range > tables().bands(question.weapon)[-1]:
            return {"hit": 0.0, "kill": 0.0, "empty": 0.0}
        reasons = skills.Talents(question.rep, question.attributes).shooting()
        reasons += modifiers(cover=question.human and question.cover)
        aim = shooting.aim_with(question.weapon, question.range, reasons)
        bonus = aim.damage + total(modifiers(armour=question.human and question.protected))
        frame = Frame(tables().markers, person=True) if question.human else Frame(1)
        wounding = Wounding(frame, tables().damage, bonus, tables().weapons[question.weapon].dice)
        odds = shooting.shot_odds(Shots(aim.needed, wounding))
        return {"hit": odds["hit"], "kill": odds["kill"], "empty": 0.0}

    def melee_odds(self, question: MeleeQuestion) -> dict[str, float]:
        """Losing means being bitten, or worse."""
        talents = skills.Talents(question.rep, question.attributes)
        own = talents.fighting([Weapon.fresh(question.weapon)] if question.weapon else [])
        frame = Frame(tables().markers, True, Attribute.HARD_AS_NAILS in question.attributes)
        bite = Wounding(frame, tables().bite, luck=Luck(tables().skills.rerolls[question.rep - 1]))
        fight = Fight(total(own), total(talents.outnumbered(question.zombies)), bite)
        return {
            "win": chance(roll_fight, fight, lambda bout: bout.margin.pips > 0),
            "lose": chance(roll_fight, fight, lambda bout: bout.damage.toll is not Toll.UNHURT),
        }


RULES = Akula()
