"""Wording for the map screen: names, odds and orders."""

from collections import Counter
from collections.abc import Iterable, Sequence

from atz_rogue.content.files import DATA
from atz_rogue.content.text import Wording
from atz_rogue.content.weapons import weapons
from atz_rogue.core.geometry import Cell, bearing, distance, storey
from atz_rogue.engine.decisions import Phrase, Plan
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.view import Member, View
from atz_rogue.ui import palette
from atz_rogue.ui.keymap import Keymap
from atz_rogue.ui.text import Run
from atz_rogue.world.components import Id

_TOPICS = (
    "text/height.toml",
    "text/driving.toml",
    "text/tasks.toml",
    "text/hazards.toml",
    "text/missions.toml",
)
_MORTAL = ("lose", "dead", "go_down", "hit_friend", "crash", "mishap", "task_fails")
_BAD_NEWS = (*_MORTAL, "shot_down", "empty", "trip", "fight")
_ALWAYS_SHOWN = ("hit", "kill", "lose", "mishap")
_NAMED_COMMANDS = (
    "fire",
    "end",
    "reload",
    "leave",
    "explore",
    "actions",
    "sprint",
    "vehicle",
    "go",
    "overlay",
    "restart",
)


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def offset(origin: Cell, cell: Cell) -> str:
    """Range and direction in a few columns."""
    return f'{distance(origin, cell)}" {"↑↗→↘↓↙←↖"[bearing(origin, cell)]}'


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_a_list(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def learning_files(name: str, ruleset: str) -> list[str]:
    """A shared file of text, and the rule set's own if it has one."""
    own = f"rulesets/{ruleset}/learning/{name}.toml"
    return [f"text/{name}.toml", *[own] * (DATA / own).is_file()]


def part_of(entry: Entry, words: Wording) -> str:
    """Its place in the story of a death."""
    if (key := f"part.{entry.key}") in words:
        return words(key)
    return "wound" if entry.tone == "bad" and entry.key.startswith(("harmed.", "mishap.")) else ""


class Words(Wording):
    def __init__(self, seat: Seat, keymap: Keymap) -> None:
        own = f"rulesets/{seat.ruleset}/text.toml", *learning_files("rolls", seat.ruleset)
        super().__init__("text/encounter.toml", "text/events.toml", "text/attributes.toml", *_TOPICS, *own)
        self._seat = seat
        self.name_keys(keymap)

    def name_keys(self, keymap: Keymap) -> None:
        self.keys = {f"key_{command}": keymap.label("map", command) for command in _NAMED_COMMANDS}

    def counted(self, key: str, count: int, /, **values: object) -> str:
        many = f"{key}_many"
        return self(many if count > 1 and many in self else key, count=count, **values)

    def number(self, count: int) -> str:
        """Spelled out while it is small."""
        return self(key) if (key := f"number.{count}") in self else str(count)

    def phrase(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def refusal(self, reason: str) -> str:
        return self(f"refusal.{reason}", **self.keys)

    def who(self, figure: Id) -> str:
        name, person = self._seat.name_of(figure)
        return name if person else f"the {self(f'kind.{name}')}"

    def whereabouts(self, origin: Cell, cell: Cell) -> dict[str, object]:
        direction, rise = self(f"direction.{bearing(origin, cell)}"), storey(cell) - storey(origin)
        if rise:
            direction = self("height.above" if rise > 0 else "height.below", direction=direction)
        return {"range": distance(origin, cell), "direction": direction}

    def height(self, view: View, cell: Cell) -> str:
        place, number = view.place_at(cell), storey(cell)
        if place is None:
            return self("height.ladder")
        return self(
            "height.roof" if number == place.building.floors else "height.floor",
            floor=number + 1,
            floors=place.building.floors,
        )

    def order(self, plan: Plan, view: View, actor: Member) -> str:
        """An order's name, with its object if it has one."""
        order = plan.order
        key = next(
            (k for k in (f"order.{order.verb}_{order.option}", f"order.{order.verb}") if k in self), None
        )
        target = plan.targets[0] if plan.targets else order.target
        if key is None or (plan.refusal and target is None and not order.items):
            return self(f"verb.{order.verb}.name")
        whom = "" if target is None else self.who(target)
        if enemy := next((enemy for enemy in view.enemies if enemy.id == target), None):
            whom = f"{whom if enemy.sheet else self(f'kind.{enemy.kind}')} {offset(actor.cell, enemy.cell)}"
        names = " and ".join(weapons()[actor.sheet.weapons[index].id].name for index in order.items)
        return self(key, target=whom, weapon=names)

    def odds(self, plan: Plan, brief: bool = False) -> list[Run]:
        """In brief, two chances: the best news, and any risk to life."""
        shown = [(label, chance) for label, chance in plan.odds if chance or label in _ALWAYS_SHOWN]
        if brief and (risks := [odds for odds in shown if odds[0] in _MORTAL and odds[1]]):
            shown = [next((odds for odds in shown if odds[0] in ("kill", "out")), shown[0]), risks[-1]]
        return self.chances(shown[:2], " ") if brief else self.chances(shown, "   ")

    def chances(self, odds: Iterable[tuple[str, float]], gap: str) -> list[Run]:
        runs: list[Run] = []
        for label, chance in odds:
            colour = palette.DANGER if label in _BAD_NEWS and chance else palette.BRIGHT
            runs += [
                (f"{self(f'odds.{label}')} ", palette.TEXT),
                (percent(chance) + gap, colour),
            ]
        return runs

    def tallied(self, sentences: Iterable[str]) -> list[str]:
        """Each once, with its number if it came more often."""
        counts = Counter(sentences).items()
        return [self("screen.times", text=text.rstrip("."), count=n) if n > 1 else text for text, n in counts]

    def small_print(self, plan: Plan, view: View) -> list[Run]:
        """Its noise, its cost and the facts behind its odds."""
        runs: list[Run] = []
        if plan.noise:
            noise = self("screen.noise", dice=plan.noise, chance=percent(view.draw_chance(plan.noise)))
            runs.append((f"{noise} ", palette.WARN))
        elif plan.chance("kill"):
            runs.append((f"{self('screen.silent')} ", palette.GOOD))
        cost = [] if plan.cost == "free" else [self("screen.cost", cost=self(f"cost.{plan.cost}"))]
        return [*runs, (" ".join([*cost, *self.tallied(map(self.phrase, plan.facts))]), palette.DIM)]
