"""Scenes under Outbreak, and short ways to ask about them."""

from atz_rogue.core.geometry import INCH
from atz_rogue.rulesets.outbreak import horde
from atz_rogue.rulesets.outbreak.morale import BreakTest
from atz_rogue.rulesets.outbreak.state import Fright, fighter_of, ghoul_of, outbreak
from atz_rogue.rulesets.outbreak.turn import Phase
from atz_rogue.world.components import Side
from tests.support.scene import Scene

MISS = 19  # and no mishap


class OutbreakScene(Scene):
    """It opens on the free first move, with three points a head."""

    def __init__(self, drawing, **given):
        super().__init__(drawing, rules="outbreak", **given)
        self.outbreak = outbreak(self.game)

    def fighter(self, person):
        return fighter_of(self.game, person)

    def ghoul(self, zombie):
        return ghoul_of(self.game, zombie)

    @property
    def pool(self):
        return self.outbreak.pools[Side.PARTY]

    @property
    def their_pool(self):
        return self.outbreak.pools[Side.DEAD]

    def inches_left(self):
        return self.game.rules.allowance(self.game, self.actor).left / INCH

    def walk(self, cells, dice=(), dx=1):
        """Step east, with these dice for the last step."""
        events, walker = [], self.actor
        for left in reversed(range(cells)):
            x, y = self.cell(walker)
            events += self.order("step", cell=(x + dx, y), dice=() if left else dice)
        return events

    def needs(self, verb, target, **details):
        """The number that the preview says the attack has to roll."""
        facts = self.plan(verb, target, **details).facts
        return next(fact.values["needed"] for fact in facts if fact.key == "fact.needs")

    def zombies_act(self, *dice, pool=18):
        self.outbreak.pools[Side.DEAD] = pool
        return self.run(_Call(horde.respond), dice=dice)

    def call(self, function, *dice):
        return self.run(_Call(function), dice=dice)

    def test_morale(self, person, *dice, source=(9, 0), by_hand=False, reasons=()):
        fighter = self.fighter(person)
        fighter.fright = fighter.fright or Fright(source, by_hand, reasons)
        return self.run(BreakTest(person), dice=dice)

    def phase(self, *dice):
        """Drop what is left of this phase, and play into the next: morale dice, then each side's pool."""
        self.state.active.clear()
        self.state.agenda.clear()
        self.state.turn += 1
        return self.run(Phase(), dice=dice)


class _Call:
    def __init__(self, function):
        self._function = function

    def run(self, game):
        self._function(game)
