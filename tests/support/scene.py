"""Encounters drawn as text and played with scripted dice, under any rule set.

    s = Scene("A....<", A=survivor(4, "rifle"))
    events = s.order("fire", s.zombie, dice=[4, 2])

Capital letters are survivors, who face east. `^ > v <` are zombies, facing that way. Each joined run
of `# + ' =` is the outline of a building. GROUND has the rest. `under` is a second drawing, of the ground
beneath the figures, and `hills` a third, with a digit for each raised cell. `above` lists a drawing
for each upper storey, in which `?` is air.
"""

import numpy as np

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import STOREY, Rect, neighbours
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import END, Order, OrderDecision
from atz_rogue.engine.state import Stance
from atz_rogue.procedures.clock import EndTurn
from atz_rogue.procedures.setup import empty_table, enlist
from atz_rogue.rulesets import ruleset
from atz_rogue.world.character import Character, Mind, Weapon
from atz_rogue.world.components import Body, Side, Zombie
from atz_rogue.world.level import Building, Level
from tests.support.dice import Script, ScriptedStreams

SMALLEST = (2, 2)  # tcod sees nothing on a map that is one cell wide
NORTH, EAST, SOUTH, WEST = 0, 2, 4, 6
ZOMBIES = {"^": NORTH, ">": EAST, "v": SOUTH, "<": WEST}
OUTLINE = {"#": "wall", "+": "door", "'": "open_door", "=": "window"}
GROUND = OUTLINE | {
    ".": "grass",
    "|": "rock",  # blocks sight and movement
    "&": "light_woods",
    '"': "scrub",  # cover that does not slow
    "-": "low_wall",
    ":": "rough",
    "~": "ford",
    "%": "water",
    "_": "road",
    ",": "trail",
    "*": "dense_woods",
    "c": "car",
    "t": "truck",
    "x": "crates",
    "?": "air",
    "/": "stairs",
    "!": "ladder",
    "o": "roof",
    "@": "parapet",
}


def survivor(rep=4, *kit, protected=False, star=False, mind=Mind.HARDENED):
    """`kit` names weapons and attributes. The first gun is in hand."""
    person = Character("", rep, protected=protected, star=star, mind=mind)
    for item in kit:
        if item in tuple(Attribute):
            person.attributes.append(Attribute(item))
        else:
            person.receive(Weapon.fresh(item))
    return person


def _marks(*storeys):
    rows = ((z, y, row) for z, drawing in enumerate(storeys) for y, row in enumerate(drawing.split()))
    return {(x + z * STOREY, y): mark for z, y, row in rows for x, mark in enumerate(row)}


def _buildings(marks, building_type):
    walls = [cell for cell, mark in marks.items() if mark in OUTLINE and cell[0] < STOREY]
    while walls:
        joined = walls[:1]
        for cell in joined:
            joined += [near for near in neighbours(cell) if near in walls and near not in joined]
        walls = [cell for cell in walls if cell not in joined]
        xs, ys = zip(*joined, strict=True)
        rect = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        doors = tuple(cell for cell in joined if marks[cell] in "+'" and cell not in rect.grown(-1))
        floors = sum(marks.get((rect.x + z * STOREY, rect.y)) in OUTLINE for z in range(9)) or 1
        yield Building(building_type, "The Building", "", floors, rect, doors)


def drawn_level(drawing, *, size=SMALLEST, area=Area.RURAL, building="house", hills="", above=()):
    """Grass fills out short rows, and extends the map east and south to `size`."""
    marks, codes = _marks(drawing, *above), terrain().codes
    width, height = (max(least, *(c[axis] % STOREY + 1 for c in marks)) for axis, least in enumerate(size))
    shape = width + STOREY * len(above), height
    tiles = np.full(shape, codes["air"], np.uint8)
    tiles[:width] = codes["grass"]
    for cell, mark in marks.items():
        if not (mark.isupper() or mark in ZOMBIES):
            tiles[cell] = codes[GROUND[mark]]
        else:
            tiles[cell] = codes["grass"]
    heights, unlit = np.zeros(shape, np.int8), np.zeros(shape, bool)
    for cell, mark in _marks(hills).items():
        heights[cell] = int(mark) if mark.isdigit() else 0
    return Level("Testville", area, tiles, heights, unlit, tuple(_buildings(marks, building)), (), (), (0, 0))


def keys(events):
    """What happened, leaving out steps, sightings and news."""
    return [event.key for event in events if event.topic not in ("moved", "spotted", "news")]


def only(events, key):
    """The one event with this key, or with a key that starts with it and a dot."""
    (event,) = (event for event in events if f"{event.key}.".startswith(f"{key}."))
    return event


class Scene:
    """A game run to its first decision. `s.A` is the id of survivor A; zombies are in reading order.

    Play stops at each decision and before each end of turn. Every call must use up exactly its `dice`.
    Survivors not given a sheet are unarmed Rep 4s, and all are steered by hand.
    Zombies are of the rule set's first kind, unless `kinds` says otherwise.
    The survivors named in `gang` are enemies, and face west.
    Other keywords go to the Briefing. There is no opening horde unless `horde=None`.
    """

    def __init__(
        self,
        drawing,
        *,
        rules="atz",
        dice=(),
        size=SMALLEST,
        building="house",
        under="",
        hills="",
        above=(),
        kinds=(),
        gang="",
        **given,
    ):
        marks = _marks(drawing, *above)
        sheets = {name: given.pop(name, None) or survivor() for name in marks.values() if name.isupper()}
        briefing = Briefing(**{"seed": "scene", "area": Area.RURAL, "horde": 0} | given)
        level = drawn_level(
            drawing, size=size, area=briefing.area, building=building, hills=hills, above=above
        )
        for cell, mark in _marks(under).items():
            if mark != ".":
                level.tiles[cell] = terrain().codes[GROUND[mark]]
        self.game = game = empty_table(ruleset(rules), briefing, level)
        self.state, self.world = game.state, game.world
        self.state.streams = ScriptedStreams(briefing.seed)
        for name, cell in sorted((mark, cell) for cell, mark in marks.items() if mark in sheets):
            sheets[name].name = name
            figure = enlist(
                game, sheets[name], Body(cell, *(Side.RAIDERS, WEST) if name in gang else (Side.PARTY, EAST))
            )
            self.state.orders[figure].stance = Stance.MANUAL
            setattr(self, name, figure)
        self.zombies = [self.add_zombie(c, ZOMBIES[mark]) for c, mark in marks.items() if mark in ZOMBIES]
        for zombie, kind in zip(self.zombies, kinds, strict=False):
            self.world.zombies[zombie].kind = kind
        self.opening = self.play(lambda: game.rules.open(game), dice)

    @property
    def zombie(self):
        return self.zombies[0]

    @property
    def actor(self):
        """Whom the game is asking about, if anyone."""
        return self.game.decision and self.game.decision.actor

    def add_zombie(self, cell, facing=WEST):
        streams, self.state.streams = self.state.streams, ScriptedStreams("", script=Script(1))
        kind, self.state.streams = self.game.rules.zombie_kind(self.game), streams
        return self.world.spawn(Body(cell, Side.DEAD, facing), Zombie(kind))

    def body(self, figure):
        return self.world.bodies[figure]

    def cell(self, figure):
        return self.body(figure).cell

    def plan(self, verb, target=None, **details):
        return self.game.plan(self.actor, Order(verb, target, **details))

    def order(self, verb, target=None, *, dice=(), **details):
        return self.answer(Order(verb, target, **details), dice=dice)

    def answer(self, answer, *, dice=()):
        return self.play(lambda: self.game.submit(answer), dice)

    def run(self, *steps, dice=()):
        """Put these steps ahead of whatever is waiting."""
        self.game.decision = None
        return self.play(lambda: self.game.push(*steps), dice)

    def next_turn(self, *dice):
        """End every activation and the turn, noise dice first, then play into the next."""

        def end_turn():
            events = []
            while isinstance(self.game.decision, OrderDecision):
                events += self.game.submit(END) + self._run_on()
            return events + self.game.advance()

        return self.play(end_turn, dice)

    def play(self, action, dice=()):
        """Call `action`, which may return events, and run on. Returns all the events."""
        script = self.state.streams.script
        script.faces = list(dice)
        events = (action() or []) + self._run_on()
        assert not script.faces, f"dice left over: {script.faces}, after {keys(events)}"
        return events

    def _run_on(self):
        game, events = self.game, []
        while not (game.decision or game.over or isinstance(self.state.agenda[-1], EndTurn)):
            events += game.advance()
        return events
