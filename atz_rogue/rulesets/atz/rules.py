"""ATZ, as the engine sees it."""

from collections.abc import Sequence

from atz_rogue.content.weapons import weapons
from atz_rogue.core.dice import passes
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
from atz_rogue.procedures.pools import Pool, pass_chance
from atz_rogue.rulesets.atz import budget, groups, hazards, horde, movement, panel, quirks
from atz_rogue.rulesets.atz.brawl import fighter, round_odds, zombie_pool
from atz_rogue.rulesets.atz.chainsaw import START_MOTOR, STOP_MOTOR
from atz_rogue.rulesets.atz.charging import ATTACK, FINISH
from atz_rogue.rulesets.atz.firefight import FIRE
from atz_rogue.rulesets.atz.first_aid import AID
from atz_rogue.rulesets.atz.gunfire import Quarry, Shooter, aim, volley_odds
from atz_rogue.rulesets.atz.settings import FREE_WILL, WHAT_NOW
from atz_rogue.rulesets.atz.sprinting import SPRINT
from atz_rogue.rulesets.atz.standoff import Standoff
from atz_rogue.rulesets.atz.state import AtzState, Figure, atz
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.rulesets.atz.turn import SideActs, Turn, seize
from atz_rogue.world.components import Id

_OWN_ACTIONS = (FIRE, ATTACK, FINISH, SPRINT, movement.PRONE, movement.COVER, movement.FACE, AID)


class Atz(RuleSet):
    id = "atz"
    actions = with_shared(*_OWN_ACTIONS, movement.WINDOW, START_MOTOR, STOP_MOTOR, FREE_WILL, WHAT_NOW)

    takes_orders = staticmethod(groups.takes_orders)
    compulsion = staticmethod(quirks.compulsion)
    can_act = staticmethod(budget.can_act)
    end_activation = staticmethod(budget.end_activation)
    cost = staticmethod(budget.cost)
    pay = staticmethod(budget.pay)
    allowance = staticmethod(movement.allowance)
    step_cost = staticmethod(movement.step_cost)
    step = staticmethod(movement.step)
    rode = staticmethod(movement.rode)
    seize = staticmethod(seize)
    close = staticmethod(abandon_the_field)
    harm = staticmethod(hazards.suffer)
    harm_odds = staticmethod(hazards.odds)
    ambush = staticmethod(horde.ambush)
    badge = staticmethod(panel.badge)
    panel = staticmethod(panel.panel)

    @property
    def clock(self) -> int:
        return tables().clock

    def new_state(self) -> AtzState:
        return AtzState()

    def admit(self, game: Game, person: Id) -> None:
        atz(game).figures[person] = Figure(*traits_today(game, person))

    def begin(self, game: Game) -> None:
        """Everyone makes a first move, and only then do the zombies appear."""
        game.push(SideActs(die=1), Traffic(), OpeningHorde(), EndTurn(), Turn())

    def caught_sneaking(self, game: Game, actor: Id, watchers: Sequence[Id]) -> None:
        game.push(Standoff([pair for watcher in watchers for pair in ((actor, watcher), (watcher, actor))]))

    def reach(self, game: Game, enemy: Id) -> int:
        return tables().zombie.move + 1

    def test(self, game: Game, actor: Id, check: str, bonuses: Sequence[int] = (0,)) -> tuple[int, ...]:
        game.tally(check)
        rep, rolled = game.world.people[actor].rep, game.dice().roll(2)
        grades = tuple(passes(rolled, rep + bonus) for bonus in bonuses)
        result = "passed" if min(grades) else "failed"
        game.emit(Tested(actor, check, rolled, rep + min(bonuses), min(grades), result))
        return grades

    def test_odds(self, game: Game, actor: Id, grade: int, bonus: int = 0) -> float:
        return pass_chance(Pool(2, game.world.people[actor].rep + bonus), *range(grade, 3))

    def shot_odds(self, question: ShotQuestion) -> dict[str, float]:
        kind, zombie = weapons()[question.weapon], not question.human
        if question.range > kind.range:
            return {"hit": 0.0, "kill": 0.0, "empty": 0.0}
        rep = tables().zombie.rep if zombie else question.target_rep
        facing = not question.facing_away
        quarry = Quarry(
            zombie, rep, question.range, facing, question.prone, question.cover, question.protected
        )
        shooter = Shooter(question.rep, question.attributes, question.fast)
        odds, _ = volley_odds((aim(shooter, kind, kind.rounds[1], [quarry]),))
        return {label: odds[label] for label in ("hit", "kill", "empty")}

    def melee_odds(self, question: MeleeQuestion) -> dict[str, float]:
        kinds = [weapons()[question.weapon]] if question.weapon else []
        own = fighter(question.rep, question.attributes, [k for k in kinds if k.melee], question.zombies)
        return round_odds(own.pool, [zombie_pool(own.impact)] * question.zombies)


RULES = Atz()
