"""Phases, as the engine sees it."""

from collections.abc import Sequence
from math import prod

from atz_rogue.content.weapons import weapons
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.procedures.command import with_shared
from atz_rogue.procedures.drink import traits_today
from atz_rogue.rulesets.phases import budget, checks, din, movement, panel, turn
from atz_rogue.rulesets.phases.ammunition import RELOAD
from atz_rogue.rulesets.phases.attacks import marksmanship, survivor_strike, zombie_strike
from atz_rogue.rulesets.phases.fighting import ATTACK, FINISH
from atz_rogue.rulesets.phases.grapples import GRAPPLES
from atz_rogue.rulesets.phases.harm import hazard_odds, suffer_hazard
from atz_rogue.rulesets.phases.horde import pace
from atz_rogue.rulesets.phases.melee import knacks, mob_bonus, profile_of
from atz_rogue.rulesets.phases.movement import EXPLORE
from atz_rogue.rulesets.phases.options import OPTIONS
from atz_rogue.rulesets.phases.rolls import Toll, Victim, hit_chance, toll_chance
from atz_rogue.rulesets.phases.shooting import FIRE, STRAFE
from atz_rogue.rulesets.phases.splash import THROW
from atz_rogue.rulesets.phases.state import PhasesState, Survivor, condition_of, phases, track
from atz_rogue.rulesets.phases.tables import reasons, tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


class Phases(RuleSet):
    id = "phases"
    actions = with_shared(
        FIRE, ATTACK, FINISH, *GRAPPLES, budget.DELAY, THROW, STRAFE, RELOAD, checks.AID, budget.HURRY
    ) | {EXPLORE.verb: EXPLORE, OPTIONS.verb: OPTIONS}  # one in its usual place, and one last in the menu
    moves_or_attacks = True
    zombies_crowd = True

    can_act = staticmethod(budget.can_act)
    cost = staticmethod(budget.cost)
    pay = staticmethod(budget.pay)
    allowance = staticmethod(budget.allowance)
    step_cost = staticmethod(movement.step_cost)
    step_odds = staticmethod(movement.step_odds)
    step = staticmethod(movement.step)
    end_activation = staticmethod(turn.end_activation)
    seize = staticmethod(turn.seize)
    close = staticmethod(turn.close)
    test = staticmethod(checks.graded)
    test_odds = staticmethod(checks.grade_odds)
    harm = staticmethod(suffer_hazard)
    harm_odds = staticmethod(hazard_odds)
    hear = staticmethod(din.hear)
    badge = staticmethod(panel.badge)
    enemy_status = staticmethod(panel.enemy_status)
    panel = staticmethod(panel.panel)

    @property
    def clock(self) -> int:
        return tables().clock

    @property
    def gear(self) -> Sequence[str]:
        return tables().gear

    def new_state(self) -> PhasesState:
        return PhasesState()

    def admit(self, game: Game, person: Id) -> None:
        """A wound from an earlier encounter is one injury."""
        phases(game).survivors[person] = Survivor(*traits_today(game, person))
        track(game, person).injuries = int(game.world.people[person].wounded)

    def begin(self, game: Game) -> None:
        turn.first_round(game)

    def takes_orders(self, game: Game, figure: Id) -> bool:
        return not game.world.beaten(figure)

    def starting_zombies(self, count: int) -> int:
        share, of = tables().starting_share
        return round(count * share / of)

    lurking_zombies = starting_zombies

    def ambush(self, game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
        """There is no rush: they notice and act in the monster phase, like any others."""

    def zombie_kind(self, game: Game) -> str:
        return game.dice("kinds").pick(
            [name for name, row in tables().zombies.items() for _ in range(row.share)]
        )

    def reach(self, game: Game, enemy: Id) -> int:
        """Whoever it walks up to must fight it or give it a free attack, so a whole Move counts."""
        if condition_of(game, enemy).staggered:
            return 0
        return 1 + (pace(game, enemy) if enemy in game.world.zombies else 1)

    def shot_odds(self, question: ShotQuestion) -> dict[str, float]:
        """The shots are counted, so no roll can empty a gun."""
        if question.range > weapons()[question.weapon].range:
            return {"hit": 0.0, "kill": 0.0, "empty": 0.0}
        why = marksmanship(question.attributes, question.range, question.cover)
        victim = Victim(living=question.human, armoured=question.human and question.protected)
        profile = tables().weapons[question.weapon]
        why += reasons(tripped_target=question.prone)
        strike = survivor_strike(question.rep, profile, why, victim, profile.hits)
        return {"hit": hit_chance(strike), "kill": toll_chance(strike, Toll.DEAD), "empty": 0.0}

    def melee_odds(self, question: MeleeQuestion) -> dict[str, float]:
        """The survivor attacks one walker. To lose is to be hit by any that are then able."""
        weapon = Weapon.fresh(question.weapon) if question.weapon else None
        profile, why = profile_of(weapon), knacks(question.attributes, weapon)
        if weapon and weapon.kind.range:
            why = marksmanship(question.attributes, 1, False)
        win = hit_chance(survivor_strike(question.rep, profile, why, Victim(), profile.hits))
        kind, places = next(iter(tables().zombies)), range(1, question.zombies + 1)
        bites = (zombie_strike(kind, mob_bonus(place, question.attributes), Victim()) for place in places)
        misses = [toll_chance(bite, Toll.MISSED) for bite in bites]
        return {"win": win, "lose": 1 - win * prod(misses[:-1]) - (1 - win) * prod(misses)}


RULES = Phases()
