"""Reaction tests: how many dice a figure rolls, what the table says, and Heroes."""

from typing import NamedTuple

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.pools import Passed, Pool, pass_chance, roll_pool
from atz_rogue.rulesets.atz.state import fears, figure_of, scorched, standing_foes, upright
from atz_rogue.rulesets.atz.tables import Outcome, tables
from atz_rogue.world.components import Id
from atz_rogue.world.sight import in_cover

_CHARGE_TESTS = ("wanting_to_charge", "being_charged")


class Trial(NamedTuple):
    """One test, set up and ready to roll or to preview."""

    check: str
    row: str
    pool: Pool
    modifiers: tuple[str, ...]
    hero: bool = False
    most: int = 2  # nobody in a Leader's charge outdoes the Leader

    def reads(self, passed: int) -> Outcome:
        return tables().tests[self.check][self.row][2 if self.hero else min(passed, self.most)]

    def chance(self, outcome: Outcome) -> float:
        return pass_chance(self.pool, *(passed for passed in range(3) if self.reads(passed) is outcome))


def footing(game: Game, figure: Id, threat: Cell) -> str:
    return "cover" if in_cover(game.world.level, game.world.bodies[figure].cell, threat) else "open"


def _boss_near(game: Game, figure: Id) -> bool:
    world = game.world
    bosses = (f for f in world.friends(figure) if f != figure and Attribute.BOSS in figure_of(game, f).traits)
    return any(upright(game, boss) and world.apart(boss, figure) <= tables().boss_range for boss in bosses)


def trial(
    game: Game,
    figure: Id,
    check: str,
    row: str,
    *,
    led: bool = False,
    against: Id | None = None,
    shaken: bool = False,
    most: int = 2,
) -> Trial:
    """`led`: a Leader lends the third die. `shaken`: one Rep lower, after a Surprise."""
    state = figure_of(game, figure)
    one_die = {
        "wuss": Attribute.WUSS in state.traits and check in (*_CHARGE_TESTS, "rally"),
        "poser": Attribute.POSER in state.traits and check == "received_fire",
        "terrified": check in _CHARGE_TESTS and fears(game, figure, against),
    }
    cowed = [reason for reason, applies in one_die.items() if applies][:1]
    third_die = {
        "leader": figure == game.leader(game.world.side_of(figure)),
        "stone_cold": Attribute.STONE_COLD in state.traits,
        "led": led,
    }
    base = cowed or [reason for reason, applies in third_die.items() if applies][:1]
    extra_dice = {
        "boss": check in (*_CHARGE_TESTS, "received_fire") and _boss_near(game, figure),
        "covering": check == "in_sight" and state.turn.covering and not state.turn.moved,
    }
    extras = [reason for reason, applies in extra_dice.items() if applies]
    burnt = scorched(game, standing_foes(game, figure))
    dice = (1 if cowed else 2 + len(base)) + len(extras) - burnt
    pool = Pool(dice, game.world.people[figure].rep - shaken - state.rattled)
    modifiers = (
        row,
        *base,
        *extras,
        *["scorched"] * burnt,
        *["shaken"] * shaken,
        *["rattled"] * state.rattled,
        *["outdone"] * (most < 2),
    )
    return Trial(check, row, pool, modifiers, state.hero, most)


def roll_trial(game: Game, figure: Id, test: Trial, cause: Id | None) -> Passed:
    game.tally(test.check)
    passed = roll_pool(game.dice(), test.pool)
    numbers = passed.rolled, test.pool.target, passed.count
    game.emit(Tested(figure, test.check, *numbers, test.reads(passed.count), test.modifiers, cause))
    return passed


def undergo(game: Game, figure: Id, test: Trial, cause: Id | None = None) -> tuple[Outcome, int]:
    """Take a reaction test. Returns what the table says and the dice passed. A Hero does not roll."""
    if test.hero:
        game.emit(Tested(figure, test.check, (), test.pool.target, 2, test.reads(2), ("hero",), cause))
        return test.reads(2), 2
    passed = roll_trial(game, figure, test, cause)
    if passed.ones == 2 and test.check != "in_sight":
        figure_of(game, figure).hero = True
        game.emit(Did(figure, "hero"))
    return test.reads(passed.count), passed.count
