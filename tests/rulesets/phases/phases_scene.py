"""Scenes under Phases, and short ways to ask about them."""

from atz_rogue.core.geometry import INCH
from atz_rogue.rulesets.phases.state import condition_of, phases, survivor_of, track
from atz_rogue.rulesets.phases.turn import ZombiesAct
from tests.support.scene import Scene, survivor

NOTICES, OVERLOOKS = 4, 3
QUIET = 1  # a noise die that draws nothing


def plain(*kit, **given):
    """Rep 3, which adds nothing to any roll."""
    return survivor(3, *kit, **given)


class PhasesScene(Scene):
    """Survivors not given a sheet are `plain`. Zombies have noticed them, unless `aware=False`."""

    def __init__(self, drawing, aware=True, options=(), **given):
        sheets = {name: plain() for name in drawing if name.isupper()}
        super().__init__(drawing, rules="phases", **sheets | given)
        self.phases = phases(self.game)
        self.state.options.update(f"phases.{option}".split("=") for option in options)
        for zombie in self.zombies:
            track(self.game, zombie).aware = aware

    def condition(self, figure):
        return condition_of(self.game, figure)

    def injure(self, figure, injuries):
        track(self.game, figure).injuries = injuries

    def survivor(self, person):
        return survivor_of(self.game, person)

    def cells_left(self):
        return self.game.rules.allowance(self.game, self.actor).left / INCH

    def walk(self, cells, dice=()):
        """Step east, or west if `cells` is negative, with these dice for the first step."""
        events = []
        for taken in range(abs(cells)):
            x, y = self.cell(self.actor)
            events += self.order("step", cell=(x + (1 if cells > 0 else -1), y), dice=() if taken else dice)
        return events

    def zombies_act(self, *dice):
        return self.run(ZombiesAct(), dice=dice)

    def needs(self, verb, target=None, **details):
        """The die that the preview says will hit, and what it adds to damage."""
        plan = self.plan(verb, target or self.zombie, **details)
        (fact,) = (fact for fact in plan.facts if fact.key == "fact.needs")
        return fact.values["hit"], fact.values["damage"]

    def panel(self):
        return [phrase.key.removeprefix("panel.") for phrase in self.game.rules.panel(self.game)]
