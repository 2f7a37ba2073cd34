"""Choosing a challenge and its seed."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from atz_rogue.challenges.catalogue import daily_seed
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui import palette
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.running.listing import Listed, challenges, timed_campaign
from atz_rogue.ui.running.words import say
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import Row, ask_text, choose

_RECORDS_SHOWN = 4


class Entry(NamedTuple):
    name: str | None  # None is the timed campaign
    seed: str | None  # None is a random one
    by_turns: bool


def _row(listed: Listed) -> Row:
    detail: list[Line] = [listed.about, [(listed.medals, palette.DIM)]]
    return Row(listed.title, [[best] for best in listed.bests(listed.standings)], detail=detail)


def _entry(display: Display, listed: Listed, by_turns: bool) -> Entry | None:
    name, daily, chosen = listed.name if listed.scenario else None, daily_seed(), 0
    records: list[Line] = [[(line, palette.INFO)] for line in islice(listed.records(), _RECORDS_SHOWN)]
    while True:
        rows = [
            Row(say(f"list.{row}"), detail=say(f"list.{row}_does", daily=daily))
            for row in ("random", "daily", "typed")
        ]
        if name:
            measure = say("list.turns" if by_turns else "list.time")
            rows.append(Row(say("list.against", measure=measure), detail=say("list.against_does")))
        match choose(
            display,
            listed.title,
            rows,
            intro=[listed.about, *records],
            start=chosen,
            backdrop=skyline,
            about=explain("seeds"),
        ):
            case None:
                return None
            case 0:
                return Entry(name, None, by_turns)
            case 1:
                return Entry(name, daily, by_turns)
            case 2 if seed := ask_text(display, say("list.ask_seed"), backdrop=skyline):
                return Entry(name, seed, by_turns)
            case int(chosen):
                by_turns ^= chosen == 3


def pick_challenge(display: Display, folder: Path, by_turns: bool) -> Entry | None:
    listed, chosen = [*challenges(folder), timed_campaign(folder, RULESETS[0])], 0
    rows = [_row(each) for each in listed]
    while (
        picked := choose(
            display,
            say("list.title"),
            rows,
            intro=say("list.intro"),
            start=chosen,
            backdrop=skyline,
            about=explain("challenges"),
        )
    ) is not None:
        if entry := _entry(display, listed[chosen := picked], by_turns):
            return entry
    return None
