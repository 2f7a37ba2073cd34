"""The lines under the map, and the full log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from atz_rogue.engine.journal import TONES, Entry
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.words import Words, in_a_list, part_of, sentence
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line, Run, wrap

_COLOURS = dict(
    zip(TONES, (palette.DIM, palette.TEXT, palette.GOOD, palette.WARN, palette.DANGER), strict=True)
)
_WEIGHTS = {"death": 3, "wound": 2, "lost_turn": 1}  # these outrank any tone
_LOOKING_BACK = 40  # entries searched for older lines to fill the strip


def _runs(entry: Entry, with_dice: bool, colour: Colour | None = None) -> list[Run]:
    dice = [(f" [{entry.dice}]", colour or palette.DIM)] if with_dice and entry.dice else []
    return [(entry.text, colour or _COLOURS[entry.tone]), *dice]


def _fold_key(entry: Entry, words: Words | None) -> object:
    """Lines that share this are told as one. Bad news is always told in full."""
    if words and entry.tone != "bad":
        if f"fold.{entry.key}" in words:
            return entry.key, entry.by_stranger
        if f"fold_at.{entry.key}" in words:
            return entry.key, entry.target
    return entry.text


def _is_person(name: str) -> bool:
    return bool(name) and not name.startswith("the ")


def _as_one(alike: Sequence[Entry], words: Words | None) -> Entry:
    last = alike[-1]
    if len(alike) == 1:
        return last
    people = list(dict.fromkeys(entry.actor for entry in alike if not entry.actor.startswith("the ")))
    dead = len({entry.zombies[:1] for entry in alike if entry.actor.startswith("the ")})
    if not words or _fold_key(last, words) == last.text or (last.actor and len(people) + dead < 2):
        return evolve(last, text=f"{last.text} ×{len(alike)}", dice="")
    actors = [*people, *[words.counted("fold.dead", dead, number=words.number(dead))] * bool(dead)]
    line = f"fold.{last.key}" if f"fold.{last.key}" in words else f"fold_at.{last.key}"
    text = words(line, actors=in_a_list(actors), target=last.target, count=words.number(len(alike)))
    return evolve(last, text=sentence(text), dice="")


def folded(entries: Sequence[Entry], words: Words | None) -> list[Entry]:
    """Like lines as one, in the place of the last. None moves past bad news, or news of its actor."""
    lines: list[Entry] = []
    for _, stretch in groupby(entries, key=lambda entry: entry.tone == "bad"):
        groups: list[list[Entry]] = []
        growing: dict[object, list[Entry]] = {}
        for entry in stretch:
            alike = growing.pop(key := _fold_key(entry, words), [])
            named = {name for name in (entry.actor, entry.target) if _is_person(name)}
            growing = {k: group for k, group in growing.items() if not any(e.actor in named for e in group)}
            groups = [*(group for group in groups if group is not alike), alike]
            alike.append(entry)
            growing[key] = alike
        lines += (_as_one(alike, words) for alike in groups)
    return lines


def _weight(entry: Entry, words: Words | None) -> tuple[int, int]:
    return _WEIGHTS.get(part_of(entry, words), 0) if words else 0, TONES.index(entry.tone)


def _flowed(entries: Sequence[Entry], with_dice: bool, width: int) -> list[list[Run]]:
    """Run together, except that bad news never shares a row with anything less."""
    rows = []
    for _, stretch in groupby(entries, key=lambda entry: entry.tone == "bad"):
        runs = [run for entry in stretch for run in (*_runs(entry, with_dice), (" ", palette.DIM))]
        rows += wrap(runs, width)
    return rows


def _under_older(rows: list[list[Run]], older: Sequence[Entry], width: int, height: int) -> list[list[Run]]:
    """With as many whole lines from before as fit above them."""
    for entry in reversed(older):
        if entry.tone != "quiet":
            if len(longer := [*wrap(_runs(entry, True, palette.FAINT), width), *rows]) > height:
                break
            rows = longer
    return rows


def strip(
    journal: Sequence[Entry], fresh_from: int, width: int, height: int, words: Words | None = None
) -> tuple[list[list[Run]], int]:
    """The rows to show, and how many fresh lines were left out. The least important go first."""
    news = journal[fresh_from:]
    fresh = folded([entry for entry in news if entry.tone != "quiet"] or news[-1:], words)
    rows = [row for entry in fresh[-height - 1 :] for row in wrap(_runs(entry, True), width)]
    if len(rows) <= height:
        return _under_older(rows, journal[max(0, fresh_from - _LOOKING_BACK) : fresh_from], width, height), 0
    if len(rows := _flowed(fresh, True, width)) <= height:
        return rows, 0
    ranked = sorted(range(len(fresh)), key=lambda index: _weight(fresh[index], words))[-4 * height :]
    while len(rows := _flowed([fresh[i] for i in sorted(ranked)], False, width)) > height and len(ranked) > 1:
        del ranked[0]
    return rows[:height], len(fresh) - len(ranked)


def full_log(journal: Sequence[Entry], words: Words) -> Iterator[Line]:
    for turn, entries in groupby(journal, key=lambda entry: entry.turn):
        yield [(words("screen.log_turn", turn=turn), palette.ACCENT)]
        for entry in entries:
            yield [("  ", palette.DIM), *_runs(entry, True, palette.TEXT if entry.tone == "quiet" else None)]
            if entry.detail:
                yield [(f"      {entry.detail}", palette.FAINT)]
    if not journal:
        yield words("screen.log_empty")
