"""Scenes under RAGE, and short ways to ask about them."""

from atz_rogue.core.geometry import INCH
from atz_rogue.rulesets.rage.horde import activate_pack
from atz_rogue.rulesets.rage.state import model_of, rage
from atz_rogue.rulesets.rage.turn import Draw, ready_survivors
from tests.support.scene import Scene


class RageScene(Scene):
    def __init__(self, drawing, **given):
        super().__init__(drawing, rules="rage", **given)
        self.rage = rage(self.game)

    def model(self, survivor):
        return model_of(self.game, survivor)

    def inches_left(self):
        return self.game.rules.allowance(self.game, self.actor).left / INCH

    def walk(self, cells, dice=()):
        """Step east, with these dice for the first step."""
        events = []
        for taken in range(cells):
            x, y = self.cell(self.actor)
            events += self.order("step", cell=(x + 1, y), dice=() if taken else dice)
        return events

    def zombies_act(self, *dice):
        """All that are left, as one pack."""
        return self.run(_Pack(), dice=dice)

    def deal(self, deck, packs=(), dice=()):
        """Start a turn with these cards and packs, each listed in the order of play."""
        ready_survivors(self.game)
        self.state.active.clear()
        del self.state.agenda[2:]  # all but the end of this turn, and the next
        self.rage.deck, self.rage.packs = deck[::-1], list(packs)[::-1]
        return self.run(Draw(), dice=dice)


class _Pack:
    def run(self, game):
        activate_pack(game, list(game.world.zombies))
