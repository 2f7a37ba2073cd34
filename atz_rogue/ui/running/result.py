"""The card at the end of a run: the time, the splits and the medals."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from atz_rogue.challenges.catalogue import MEDALS, medal, time_targets, turn_targets
from atz_rogue.core.geometry import Rect
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.runs.file import category_of
from atz_rogue.runs.records import Standing
from atz_rogue.storage.tape import Tape
from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.columns import clipped
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.running.words import MEDAL_COLOURS, clock_text, difference, say
from atz_rogue.ui.text import Line, Run, wrap_all
from atz_rogue.ui.widgets import show_help

_WIDTH = 68
_MOST_SPLITS = 8


class Verdict(NamedTuple):
    course: ScenarioCourse
    tape: Tape
    before: Standing
    after: Standing
    by_turns: bool
    file: Path


def _splits(verdict: Verdict) -> Iterator[Line]:
    splits, names, before = verdict.course.splits, verdict.course.split_names, verdict.before
    best = before.fewest if verdict.by_turns else before.fastest
    first = max(0, min(len(splits) + 1, len(names)) - _MOST_SPLITS)
    for number, name in list(enumerate(names))[first : first + _MOST_SPLITS]:
        label = clipped(name, 20).ljust(20)
        if number >= len(splits):
            yield [(f"{label}{'-':>9}", palette.DIM)]
            continue
        ours, time_gap, turn_gap = splits[number], ("", palette.DIM), ("", palette.DIM)
        for theirs in best.splits[number : number + 1] if best else ():
            time_gap = difference(ours.milliseconds, theirs.milliseconds, by_turns=False)
            turn_gap = difference(ours.turn, theirs.turn, by_turns=True)
        yield [
            (label, palette.TEXT),
            (f"{clock_text(ours.milliseconds):>9} ", palette.BRIGHT),
            (f"{time_gap[0]:<10}", time_gap[1]),
            (f"turn {ours.turn:>3} ", palette.BRIGHT),
            turn_gap,
        ]


def _standing(
    key: str, figure: int, best: int | None, targets: list[int], text: Callable[[int], str]
) -> Line:
    earned = medal(targets, figure)
    row: list[Run] = [(f"{say(key):<11}", palette.TEXT)]
    if targets:
        row.append(
            (f"{earned.upper() or say('result.no_medal'):<10}", MEDAL_COLOURS.get(earned, palette.DIM))
        )
    if best is None or figure < best:
        row.append((f"{say('result.record'):<15}", palette.GOOD))
    else:
        row.append((f"{say('result.best', figure=text(best)):<15}", palette.DIM))
    missed = [(name, target) for name, target in zip(MEDALS, targets, strict=False) if figure > target]
    return row + [(say("result.next_medal", medal=n, target=text(t)), palette.DIM) for n, t in missed[-1:]]


def _counted(what: str, count: int) -> str:
    return say(f"result.counted.{what}" if count == 1 else f"result.counted.{what}s", count=count)


def _text(verdict: Verdict) -> Iterator[Line]:
    course, tape, before = verdict.course, verdict.tape, verdict.before
    result = course.result()
    figures = say(
        "result.figures",
        time=clock_text(tape.milliseconds),
        turns=_counted("turn", result.turns),
        keys=_counted("key", tape.keys),
        kills=result.kills,
    )
    yield [
        (f"{say(f'outcome.{result.outcome}')}   ", palette.GOOD if result.won else palette.DANGER),
        (figures, palette.BRIGHT),
    ]
    category = say(f"category.{category_of(tape.set_seed)}")
    yield [
        (
            say(
                "result.seed", seed=clipped(tape.seed, 30), category=category, attempts=verdict.after.attempts
            ),
            palette.DIM,
        )
    ]
    yield from ("", *_splits(verdict), "")
    if result.won:
        fastest, fewest = (
            before.fastest.milliseconds if before.fastest else None,
            before.fewest.turns if before.fewest else None,
        )
        if tape.suspended:
            yield [(f"{say('result.time'):<11}", palette.TEXT), (say("result.suspended"), palette.WARN)]
        else:
            yield _standing(
                "result.time", tape.milliseconds, fastest, time_targets(course.scenario), clock_text
            )
        yield _standing("result.turns", result.turns, fewest, turn_targets(course.scenario), str)
        yield ""


def show_result(display: Display, verdict: Verdict, backdrop: Draw, trouble: Callable[[], str]) -> bool:
    """Whether the player wants to watch the run. The restart key works here as it does everywhere."""
    keymap, text = display.keymap, list(_text(verdict))
    hints = [*keymap.hints("map", "restart"), *keymap.hints("result", "watch", "back", "help")]

    def draw(canvas: Canvas) -> None:
        note = (
            (trouble(), palette.DANGER)
            if trouble()
            else (say("result.written", path=verdict.file), palette.DIM)
        )
        rows = wrap_all([*text, [note]], _WIDTH - 4)[: canvas.height - 6]
        backdrop(canvas)
        canvas.darken()
        box = Rect((canvas.width - _WIDTH) // 2, (canvas.height - len(rows) - 4) // 2, _WIDTH, len(rows) + 4)
        canvas.box(box, verdict.course.scenario.title)
        for y, row in enumerate([*rows, [], hints], box.y + 1):
            canvas.runs(box.x + 2, y, row, width=_WIDTH - 4)
        canvas.cursor = box.x + 2, box.y + 1

    display.drop_keys()
    while (command := keymap.command(display.key(draw), "result")) in (None, "help"):
        if command:
            show_help(display, ["result"], explain("result"), backdrop=draw)
    return command == "watch"
