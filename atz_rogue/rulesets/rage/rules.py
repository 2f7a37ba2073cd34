"""RAGE, as the engine sees it."""

from collections.abc import Sequence

from atz_rogue.content.prices import NORMAL_RATE
from atz_rogue.core.dice import modifiers
from atz_rogue.engine.events import Tested
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import with_shared
from atz_rogue.procedures.drink import traits_today
from atz_rogue.procedures.driving.traffic import Traffic
from atz_rogue.procedures.mercy import abandon_the_field
from atz_rogue.procedures.noise import OpeningHorde
from atz_rogue.rulesets.rage import budget, hazards, movement, panel, turn
from atz_rogue.rulesets.rage.charging import ATTACK
from atz_rogue.rulesets.rage.datacards import card_of, survivor_card, zombie_card
from atz_rogue.rulesets.rage.discipline import check_needs
from atz_rogue.rulesets.rage.melee import armament, support
from atz_rogue.rulesets.rage.rolls import D10, Toll, attack_odds, strike_at, success_chance, toll_chance
from atz_rogue.rulesets.rage.shooting import FIRE, FOCUS, marksmanship
from atz_rogue.rulesets.rage.state import Model, RageState, rage
from atz_rogue.rulesets.rage.succour import AID, RALLY
from atz_rogue.rulesets.rage.tables import tables, total
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Side


def _basic_zombie() -> str:
    return next(iter(tables().zombies))


class Rage(RuleSet):
    id = "rage"
    actions = with_shared(FIRE, ATTACK, FOCUS, movement.SPRINT, RALLY, AID)
    heights_matter = True

    takes_orders = staticmethod(turn.takes_orders)
    can_act = staticmethod(budget.can_act)
    end_activation = staticmethod(budget.end_activation)
    cost = staticmethod(budget.cost)
    pay = staticmethod(budget.pay)
    allowance = staticmethod(budget.allowance)
    step_cost = staticmethod(movement.step_cost)
    step_odds = staticmethod(movement.step_odds)
    step = staticmethod(movement.step)
    seize = staticmethod(turn.seize)
    close = staticmethod(abandon_the_field)
    harm = staticmethod(hazards.suffer)
    harm_odds = staticmethod(hazards.odds)
    ambush = staticmethod(turn.ambush)
    badge = staticmethod(panel.badge)
    panel = staticmethod(panel.panel)

    @property
    def clock(self) -> int:
        return tables().clock

    def new_state(self) -> RageState:
        return RageState()

    def admit(self, game: Game, person: Id) -> None:
        """A wound from an earlier encounter is a point of damage, but never the last."""
        rage(game).models[person] = Model(*traits_today(game, person))
        if game.world.people[person].wounded:
            rage(game).damage[person] = min(1, card_of(game, person).tracks - 1)

    def begin(self, game: Game) -> None:
        game.push(Traffic(), OpeningHorde(), EndTurn(), turn.Turn())
        turn.seize(game, Side.PARTY)

    def zombie_kind(self, game: Game) -> str:
        kinds = [name for name, kind in tables().zombies.items() for _ in range(kind.share)]
        return game.dice("kinds").pick(kinds)

    def reach(self, game: Game, enemy: Id) -> int:
        tariff = self.prices.dead if enemy in game.world.zombies else self.prices.living
        ground = tariff[game.world.level.terrain_at(game.world.bodies[enemy].cell).going]
        charge = (
            (card_of(game, enemy).mov + tables().charge_bonus) * NORMAL_RATE // min(NORMAL_RATE, ground.rate)
        )
        return min(charge + 1, tables().zombie_sight)

    def test(self, game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
        game.tally(check)
        face, needed = game.dice().die(D10), [check_needs(game, actor) - bonus for bonus in bonuses]
        grades = tuple((face >= min(D10, least)) + (face >= least - tables().near_miss) for least in needed)
        result = "passed" if min(grades) else "failed"
        game.emit(Tested(actor, check, (face,), max(1, min(D10, max(needed))), min(grades), result))
        return grades

    def test_odds(self, game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
        return success_chance(min(D10, check_needs(game, actor) - bonus - (2 - grade) * tables().near_miss))

    def shot_odds(self, question: ShotQuestion) -> dict[str, float]:
        profile = tables().weapons[question.weapon]
        if question.range > profile.range:
            return {"hit": 0.0, "kill": 0.0, "empty": 0.0}
        human = survivor_card(question.target_rep, question.protected)
        reasons = marksmanship(question.attributes, profile, question.range)
        reasons += modifiers(light_cover=question.cover and question.human)
        bonus = survivor_card(question.rep, False).rav + profile.rav + total(reasons)
        target = human if question.human else zombie_card(_basic_zombie())
        odds, _ = attack_odds((strike_at(target, False, [bonus] * profile.dice),))
        return {label: odds[label] for label in ("hit", "kill", "empty")}

    def melee_odds(self, question: MeleeQuestion) -> dict[str, float]:
        """The zombies attack together, and the survivor strikes back."""
        weapons = [Weapon.fresh(question.weapon, held=True)] if question.weapon else []
        own, zombie = survivor_card(question.rep, False), zombie_card(_basic_zombie())
        profile, knacks = armament(weapons, question.attributes)
        back = strike_at(zombie, False, [own.mav + profile.mav + total(knacks)] * profile.dice)
        bonus = zombie.mav + total(support(question.zombies - 1, question.attributes))
        bites = strike_at(own, False, [bonus] * zombie.attacks * question.zombies)
        return {"win": 1 - toll_chance(back, Toll.UNHURT), "lose": 1 - toll_chance(bites, Toll.UNHURT)}


RULES = Rage()
