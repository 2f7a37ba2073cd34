"""Outbreak, as the engine sees it."""

from collections.abc import Sequence

from attrs import evolve

from atz_rogue.engine.events import Announced
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import RuleSet
from atz_rogue.engine.state import Noise, State
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.command import with_shared
from atz_rogue.procedures.drink import traits_today
from atz_rogue.procedures.mercy import abandon_the_field
from atz_rogue.procedures.noise import OpeningHorde
from atz_rogue.rulesets.outbreak import budget, chores, movement, panel, skills, table_odds, turn, wounds
from atz_rogue.rulesets.outbreak.charging import ATTACK
from atz_rogue.rulesets.outbreak.explosives import THROW
from atz_rogue.rulesets.outbreak.guarding import GUARD
from atz_rogue.rulesets.outbreak.pouncing import provoke
from atz_rogue.rulesets.outbreak.resources import SEARCH
from atz_rogue.rulesets.outbreak.shooting import AIM, FIRE, SPOT
from atz_rogue.rulesets.outbreak.state import Fighter, OutbreakState, kind_of, outbreak
from atz_rogue.rulesets.outbreak.tables import tables
from atz_rogue.rulesets.outbreak.victory import score_death, victory_points
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Side

_VERY_LOUD = 2  # noise dice


class Outbreak(RuleSet):
    id = "outbreak"
    actions = with_shared(
        FIRE, ATTACK, AIM, SPOT, THROW, chores.CURE, chores.AID,
        movement.SPRINT, budget.PUSH, movement.STOP, movement.PRONE, movement.DIVE,
        SEARCH, chores.RELOAD, chores.SHOUT, GUARD,
    )  # fmt: skip

    takes_orders = staticmethod(turn.takes_orders)
    seize = staticmethod(turn.seize)
    end_activation = staticmethod(turn.end_activation)
    can_act = staticmethod(budget.can_act)
    allowance = staticmethod(budget.allowance)
    cost = staticmethod(budget.cost)
    pay = staticmethod(budget.pay)
    step = staticmethod(movement.step)
    step_cost = staticmethod(movement.step_cost)
    step_odds = staticmethod(movement.step_odds)
    test = staticmethod(skills.test)
    test_odds = staticmethod(skills.test_odds)
    harm = staticmethod(wounds.harm)
    harm_odds = staticmethod(wounds.harm_odds)
    note_death = staticmethod(score_death)
    shot_odds = staticmethod(table_odds.shot_odds)
    melee_odds = staticmethod(table_odds.melee_odds)
    markers = staticmethod(panel.markers)
    badge = staticmethod(panel.badge)
    panel = staticmethod(panel.panel)

    @property
    def clock(self) -> int:
        return tables().clock

    @property
    def gear(self) -> Sequence[str]:
        return tables().gear

    def new_state(self) -> OutbreakState:
        return OutbreakState()

    def next_state(self, before: State) -> OutbreakState:
        """Those who are not on the next table are kept too, since a split band fights on a later one."""
        assert isinstance(before.rules, OutbreakState)
        fighters = {person: f.afresh(f.traits, f.drunk) for person, f in before.rules.fighters.items()}
        score = victory_points(before) if fighters else 0  # a lone pursuit begins with no table
        return OutbreakState(fighters, score=score)

    def admit(self, game: Game, person: Id) -> None:
        """A wound from another day is a point of damage."""
        fighters = outbreak(game).fighters
        earlier = fighters.get(person) or Fighter([], damage=int(game.world.people[person].wounded))
        fighters[person] = earlier.afresh(*traits_today(game, person))

    def begin(self, game: Game) -> None:
        game.push(OpeningHorde(), EndTurn(), turn.Phase())
        turn.seize(game, Side.PARTY)

    def close(self, game: Game) -> None:
        """A serious wound calls for ATZ's Recovery Check."""
        abandon_the_field(game)
        for person, fighter in outbreak(game).fighters.items():
            game.state.conduct[person].was_out |= skills.seriously_hurt(fighter)
        game.emit(Announced("victory_points", count=victory_points(game.state)))

    def ambush(self, game: Game, entrants: Sequence[Id], zombies: Sequence[Id]) -> None:
        """They act with the rest of the dead, unless they are near enough to pounce."""
        provoke(game, entrants[0], game.world.bodies[entrants[0]].cell)

    def reach(self, game: Game, enemy: Id) -> int:
        if enemy in game.world.people:
            return tables().paces.running
        return min(kind_of(game, enemy).points * kind_of(game, enemy).pace + 1, tables().zombie_sight)

    def starting_zombies(self, count: int) -> int:
        return -(-count * tables().starting_percent // 100)

    def lurking_zombies(self, count: int) -> int:
        """Rounded down, since the threat table adds its own."""
        return count * tables().starting_percent // 100

    def gun_range(self, gun: Weapon) -> int:
        return tables().weapons[gun.id].range

    def zombie_kind(self, game: Game) -> str:
        return game.dice("kinds").pick(
            [name for name, kind in tables().zombies.items() for _ in range(kind.share)]
        )

    def hear(self, game: Game, noise: Noise) -> None:
        """Each noise is a marker, which lies there until the end of the phase."""
        loud = noise.dice < _VERY_LOUD
        game.state.noises.append(
            evolve(noise, reach=min(noise.reach, tables().loud_reach)) if loud else noise
        )


RULES = Outbreak()
