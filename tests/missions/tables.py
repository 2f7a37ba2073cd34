"""Missions laid out on a drawn table, with some streams of dice scripted and the rest left to the seed."""

from attrs import Factory, define

from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Streams
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.mission import Cast
from atz_rogue.procedures.setup import empty_table
from atz_rogue.rulesets import ruleset
from atz_rogue.world.components import Side
from tests.campaign.raids import survivor
from tests.support.dice import Script
from tests.support.scene import drawn_level

SIDE = 64
_HOUSE = ["########", *["#......#"] * 5, "###+####"]
_ROWS = ["."] * 28 + [f".{row}{'.' * 19}{row}" for row in _HOUSE]
WEST_HOUSE, MIDDLE_HOUSE = 0, 1


@define
class LoadedStreams(Streams):
    scripts: dict = Factory(dict)

    def named(self, name):
        return self.scripts.get(name) or super().named(name)

    def fixed(self, name, *index):
        return self.scripts.get(name) or super().fixed(name, *index)


def people(*reps):
    return [survivor(f"P{number}", rep, "pistol") for number, rep in enumerate(reps)]


class Table:
    """Keywords that are not the Cast's name a stream, and give its faces."""

    def __init__(self, goal, party=(), area=Area.RURAL, rules="atz", **given):
        cast = Cast(**{name: given.pop(name) for name in Cast._fields if name in given})
        level = drawn_level(" ".join(_ROWS), size=(SIDE, SIDE), area=area)
        self.game = game = empty_table(ruleset(rules), Briefing("table", area, goal=goal, horde=0), level)
        self.state, self.world, self.mission = game.state, game.world, game.state.mission
        self.state.streams = LoadedStreams("table", scripts={name: Script(*f) for name, f in given.items()})
        self.mission.lay_out(game, party, cast)
        game.rules.open(game)
        self.opening = [event.key for event in game.run()]

    @property
    def gang(self):
        return self.world.band(Side.RAIDERS)

    def cell(self, figure):
        return self.world.bodies[figure].cell

    def building_of(self, figure):
        return self.world.level.building_at(self.cell(figure))

    def end_turn(self):
        self.mission.turn_ends(self.game)
