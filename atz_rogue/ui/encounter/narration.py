"""Turning events into lines of the journal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import asdict, evolve

from atz_rogue.content.vehicles import vehicles
from atz_rogue.content.weapons import weapons
from atz_rogue.core.geometry import Cell, adjacent, distance
from atz_rogue.engine.events import Announced, Did, Event, Harmed, Moved, Shot
from atz_rogue.engine.journal import TONES, Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.view import Enemy, View
from atz_rogue.ui.encounter.words import Words, percent, sentence
from atz_rogue.world.components import Id
lazy from atz_rogue.ui.learning.hindsight import chance_of

TOLD = "inquest"
"""The key of the journal's line that says that the Star's death has been shown."""

_MOST_DICE_SHOWN = 12
_SPELLED_OUT = (
    "spotted.",
    "stirred.noise",
    "stirred.opening",
    "visited.",
    "follow.",
)  # beside ranges and dice


def _faces(dice: Sequence[int]) -> str:
    return " ".join(map(str, dice[:_MOST_DICE_SHOWN])) + " …" * (len(dice) > _MOST_DICE_SHOWN)


class Narrator:
    def __init__(self, seat: Seat, words: Words, journal: list[Entry]) -> None:
        self._seat = seat
        self._words = words
        self._journal = journal
        # Wordings are taken in turn, which needs no dice and goes on the same way after a reload.
        self._told = Counter(entry.key for entry in journal)

    def set_the_scene(self, view: View) -> None:
        words, briefing = self._words, view.briefing
        if (own := f"opening.{briefing.goal}") in words:
            text = words(own, count=view.needed, town=view.town)
        else:
            task = words(f"briefing.{briefing.goal}", count=view.needed, **words.keys)
            text = words("briefing.opening", task=task, town=view.town)
        self._journal.append(Entry(view.turn, text, "plain", key="opening"))

    def tell_of_approach(
        self, before: Mapping[Id, Cell], threats: Sequence[Enemy], eye: Cell, turn: int
    ) -> None:
        """One line for the zombies that have moved up from `before`, and could attack next."""
        closing = [
            enemy
            for enemy in threats
            if not (enemy.sheet or enemy.down or adjacent(enemy.cell, eye))
            and distance(enemy.cell, eye) <= enemy.reach
            and distance(enemy.cell, eye) < distance(before.get(enemy.id, enemy.cell), eye)
        ]
        if closing:
            words, key = self._words, "closing_in"
            text = words.variant(
                f"plain.{key}{'_many' * (len(closing) > 1)}",
                self._next_wording(key),
                count=words.number(len(closing)),
                kind=words(f"kind.{closing[0].kind}"),
                **words.whereabouts(eye, closing[0].cell),
            )
            self._journal.append(Entry(turn, sentence(text), "plain", key=key))

    def _next_wording(self, key: str) -> int:
        self._told[key] += 1
        return self._told[key] - 1

    def tell(self, events: Sequence[Event], turn: int) -> None:
        """Word one step's events. What a shot did is joined to its line, unless it hurt a friend."""
        shot, outcomes = 0, dict[str, list[Event]]()  # where the journal tells of it, and what it did
        after_shot = False
        for event in events:
            if after_shot and isinstance(event, Harmed) and f"bad.{event.key}" in self._words:
                self._journal.append(self._entry(event, event.key, turn))
            elif after_shot and isinstance(event, Harmed):
                outcomes.setdefault(event.result, []).append(event)
            elif not isinstance(event, Moved):
                if not isinstance(event, Announced):
                    self._join(shot, outcomes, turn)
                    after_shot = isinstance(event, Shot) or (isinstance(event, Did) and event.result == "pop")
                    shot, outcomes = len(self._journal), {}
                self._journal.append(self._entry(event, event.key, turn))
        self._join(shot, outcomes, turn)

    def _join(self, index: int, outcomes: Mapping[str, Sequence[Event]], turn: int) -> None:
        """Like outcomes are told once, with their number, and keep all their dice."""
        for place, (result, events) in enumerate(outcomes.items()):
            first, it = self._journal[index], self._words("follow.another" if place else "follow.it")
            sequels = [self._entry(event, f"follow.{result}", turn, len(events), it) for event in events]
            self._journal[index] = evolve(
                first,
                text=f"{first.text} {sequels[0].text}",
                tone=max(first.tone, sequels[0].tone, key=TONES.index),
                dice=", ".join(entry.dice for entry in (first, *sequels) if entry.dice),
                detail=" ".join(dict.fromkeys(entry.detail for entry in (first, *sequels) if entry.detail)),
            )

    def _values(self, event: Any) -> dict[str, Any]:
        words, values = self._words, asdict(event, recurse=False)
        for name, value in tuple(values.items()):
            if name in ("actor", "target") and value is not None:
                values[name] = words.who(value)
                kind, person = self._seat.name_of(value)
                values["kind"] = words("kind.human" if person else f"kind.{kind}")
            elif name == "weapon" and value:
                values[name] = weapons()[value].name
            elif name == "vehicle":
                values[name] = vehicles().types[value].name
            elif name == "building":
                values[name] = self._seat.building_name(value)
            elif name == "save":
                values[name] = "" if value is None else words("dice.save", face=value)
            elif name in ("direction", "check", "cause"):
                values[name] = words(f"{name}.{value}")
            elif name in ("dice", "enemy_dice", "needed") and isinstance(value, tuple):
                values[name] = _faces(value)
        return values | words.keys

    def _about_the_roll(self, section: str, event: Event, values: dict[str, Any]) -> str:
        """The line for this result if there is one, else for its test, else for its kind of event."""
        keys = (event.key.replace(".", "_"), event.key.partition(".")[0], event.topic)
        key = next((key for name in keys if (key := f"{section}.{name}") in self._words), None)
        return self._words(key, **values) if key and values.get("dice") else ""

    def _explanation(self, event: Event, values: dict[str, Any]) -> str:
        """The rule, each modifier, and the chance of so bad a roll."""
        words, key = self._words, event.key
        own = f"why.{key}" in words
        parts = [words(f"why.{key}", **values) if own else self._about_the_roll("detail", event, values)]
        parts += words.tallied(words(f"modifier.{reason}") for reason in values.get("modifiers", ()))
        rolled = values.get("dice") and f"chance.{key}" in words
        if rolled and (chance := chance_of(event, words(f"chance.{key}"), self._seat)):
            parts.append(words("inquest.chance", chance=percent(chance)))
        return " ".join(filter(None, parts))

    def _zombies(self, event: Any, figures: Sequence[Id | None]) -> tuple[Id, ...]:
        if (part := f"part.{event.key}") in self._words and self._words(part) == "arrival":
            return self._seat.newest_zombies(getattr(event, "count", 0) or getattr(event, "amount", 0))
        return tuple(f for f in figures if f is not None and not self._seat.name_of(f)[1])

    def _entry(self, event: Event, key: str, turn: int, count: int = 0, it: str = "") -> Entry:
        words, values = self._words, self._values(event)
        values = {"count": count, "it": it, **values}
        tone = next((tone for tone in TONES if f"{tone}.{key}" in words), "plain")
        many = f"{tone}.{key}_many"
        line = many if values["count"] > 1 and many in words else f"{tone}.{key}"
        if key.startswith(_SPELLED_OUT):
            values["count"] = words.number(values["count"])
        wording = self._next_wording(key) if key == event.key else self._told["shot.hit"] - 1
        target = (
            event.targets[0] if isinstance(event, Shot) and event.targets else getattr(event, "target", None)
        )
        actor = getattr(event, "actor", None)
        return Entry(
            turn,
            sentence(words.variant(line, max(0, wording), **values)),
            tone,
            self._about_the_roll("dice", event, values),
            self._explanation(event, values),
            event.key,
            "" if actor is None else words.who(actor),
            "" if target is None else words.who(target),
            self._zombies(event, (actor, target)),
            self._seat.is_stranger(actor),
        )
