"""A run as a LiveSplit splits file."""

from datetime import UTC, datetime, timedelta
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from atz_rogue.core.names import printable
from atz_rogue.runs.file import Run
from atz_rogue.storage.tape import Split

_VERSION = "1.7.0"


def _span(milliseconds: int) -> str:
    """As .NET writes a TimeSpan."""
    seconds, rest = divmod(max(0, milliseconds), 1000)
    days = f"{seconds // 86400}." if seconds >= 86400 else ""
    return f"{days}{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{rest:03}0000"


def _add(parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = printable(text)
    return element


def _time(parent: Element, milliseconds: int | None) -> None:
    if milliseconds is not None:
        _add(parent, "RealTime", _span(milliseconds))


def _segments(root: Element, run: Run) -> None:
    """A lost run is an attempt that was reset: it has segment times, and is no personal best."""
    segments, before = _add(root, "Segments"), 0
    unmet: list[Split | None] = [] if run.result.won and run.splits else [None]
    for split in [*run.splits, *unmet]:
        segment = _add(segments, "Segment")
        _add(segment, "Name", split.name if split else "Finish")
        _add(segment, "Icon")
        best = _add(_add(segment, "SplitTimes"), "SplitTime", name="Personal Best")
        _time(best, split.milliseconds if split and run.result.won else None)
        _time(_add(segment, "BestSegmentTime"), split.milliseconds - before if split else None)
        history = _add(segment, "SegmentHistory")
        if split:
            _time(_add(history, "Time", id="1"), split.milliseconds - before)
            before = split.milliseconds


def splits_file(run: Run) -> bytes:
    root = Element("Run", version=_VERSION)
    _add(root, "GameIcon")
    _add(root, "GameName", "ATZ Rogue")
    _add(root, "CategoryName", f"{run.title}, {run.category.replace('_', ' ')}")
    metadata = _add(root, "Metadata")
    _add(metadata, "Run", id="")
    _add(metadata, "Platform", usesEmulator="False")
    _add(metadata, "Region")
    variables = _add(metadata, "Variables")
    facts = {
        "Seed": run.seed,
        "Rules revision": run.revision,
        "Turns": run.result.turns,
        "Suspended": run.suspended,
    }
    for name, value in facts.items():
        _add(variables, "Variable", str(value), name=name)
    _add(root, "Offset", "00:00:00")
    _add(root, "AttemptCount", "1")
    ended = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=run.finished_at)
    started, form = ended - timedelta(milliseconds=run.milliseconds), "%m/%d/%Y %H:%M:%S"
    attempt = _add(
        _add(root, "AttemptHistory"),
        "Attempt",
        id="1",
        started=started.strftime(form),
        isStartedSynced="False",
        ended=ended.strftime(form),
        isEndedSynced="False",
    )
    _time(attempt, run.milliseconds if run.result.won else None)
    _segments(root, run)
    _add(root, "AutoSplitterSettings")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()
