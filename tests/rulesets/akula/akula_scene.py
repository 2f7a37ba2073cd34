"""Scenes under Akula, and short ways to ask about them."""

from atz_rogue.core.geometry import INCH
from atz_rogue.rulesets.akula.state import akula, markers_on, survivor_of
from atz_rogue.rulesets.akula.tables import Card
from atz_rogue.rulesets.akula.turn import end_round
from atz_rogue.rulesets.akula.zeds import play_black
from atz_rogue.world.components import Body, Side, Zombie
from tests.support.scene import Scene

SHUFFLE = [1] * 14


def lane(inches):
    """A survivor, and a zed this far east."""
    return "A" + "." * (inches - 1) + "<"


class AkulaScene(Scene):
    def __init__(self, drawing, **given):
        super().__init__(drawing, rules="akula", **given)
        self.akula = akula(self.game)

    def survivor(self, person):
        return survivor_of(self.game, person)

    def markers(self, figure):
        return markers_on(self.game, figure)

    def actions(self):
        return self.survivor(self.A).go.actions

    def inches_left(self):
        return self.game.rules.allowance(self.game, self.actor).left / INCH

    def gone(self, figure):
        return figure not in self.world.bodies

    def step(self, dx=1, dy=0, dice=()):
        x, y = self.cell(self.actor)
        return self.order("step", cell=(x + dx, y + dy), dice=dice)

    def walk(self, cells, dx=1):
        for _ in range(cells):
            self.step(dx)

    def add_horde(self, corner):
        horde = self.world.spawn(Body(corner, Side.DEAD, 0, size=2), Zombie("horde"))
        self.now(lambda game: None)
        return horde

    def now(self, act, *dice):
        return self.run(_Now(act), dice=dice)

    def black(self, card, *dice):
        return self.now(lambda game: play_black(game, Card(card)), *dice)

    def joker(self, *dice):
        return self.now(end_round, *SHUFFLE, *dice)

    def deal(self, *faces, dice=()):
        """End this turn, and draw these cards."""
        self.akula.deck = list(faces[::-1])
        return self.next_turn(*dice)


class _Now:
    def __init__(self, act):
        self.run = lambda game: act(game) and None
