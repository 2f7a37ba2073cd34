"""The layout of a save file, and reading one without trusting it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve

from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.engine.journal import Entry
from atz_rogue.storage.codec import converter
from atz_rogue.storage.formats import Document, Format, read_json
from atz_rogue.storage.rehearsal import rehearse
from atz_rogue.storage.snapshot import as_json, digest, dump, load_campaign
from atz_rogue.storage.tape import Tape

SAVE = Format("campaign", "campaign save", migrations=())
_PARTS = ("campaign", "journal", "tape")
_ON_THE_TABLE = ("encounter", "chase")


@define
class Save:
    campaign: Campaign
    journal: list[Entry] = Factory(list)  # of the encounter under way, or just ended
    tape: Tape | None = None  # of a lone raid or a timed campaign, for its run file


class _Growing:
    """The JSON of a list that changes mostly at its end."""

    def __init__(self, write: Callable[[Any], object]) -> None:
        self._write = write
        self._items: list[Any] = []
        self._texts: list[str] = []

    def __call__(self, items: list[Any]) -> str:
        kept = min(len(items), len(self._items))
        while items[:kept] != self._items[:kept]:
            kept //= 2
        self._texts[kept:] = [as_json(self._write(item)) for item in items[kept:]]
        self._items = [*items]
        return f"[{','.join(self._texts)}]"


def _opened(table: Document, *without: str) -> str:
    """As JSON, but for these keys and the closing brace."""
    return as_json({key: value for key, value in table.items() if key not in without})[:-1]


class Encoder:
    """Keeps the text of whatever has not changed, so that a save in year 20 costs no more than in year 1."""

    def __init__(self) -> None:
        self._journal, self._answers = _Growing(converter().unstructure), _Growing(tuple)
        self._table: object = None
        self._camp = ""

    def _campaign(self, campaign: Campaign) -> str:
        table = campaign.encounter if campaign.stage is Stage.ENCOUNTER else None
        if table is None or table is not self._table:  # the camp waits, unchanged, while a table is played
            self._camp = _opened(dump(evolve(campaign, encounter=None, chase=None)), *_ON_THE_TABLE)
        self._table = table
        live = {key: converter().unstructure(getattr(campaign, key)) for key in _ON_THE_TABLE}
        return f"{self._camp},{as_json(live)[1:]}"

    def _tape(self, tape: Tape) -> str:
        setup = _opened(converter().unstructure(evolve(tape, answers=[])), "answers")
        return f'{setup},"answers":{self._answers(tape.answers)}}}'

    def __call__(self, save: Save) -> bytes:
        tape = self._tape(save.tape) if save.tape else "null"
        parts = self._campaign(save.campaign), self._journal(save.journal), tape
        head = _opened(SAVE.heading | {"checksum": digest("".join(parts))})
        body = "".join(f',\n"{key}":{text}' for key, text in zip(_PARTS, parts, strict=True))
        return f"{head}{body}}}\n".encode()


def encode(save: Save) -> bytes:
    return Encoder()(save)


def seal_of(document: Document) -> str:
    return digest("".join(as_json(document.get(part)) for part in _PARTS))


def save_from(document: Document, source: object, rehearsed: bool = True) -> Save:
    SAVE.require(document, source)
    try:
        intact = document.get("checksum") == seal_of(document)
    except RecursionError:
        intact = False
    if not intact:
        raise UserError(f"{source}: edited or damaged: the checksum does not match")
    raw, journal, tape = map(SAVE.upgraded(document, source).get, _PARTS)
    save = Save(
        load_campaign(raw, str(source)),
        structure(converter, journal, list[Entry], f"{source}: journal"),
        None if tape is None else structure(converter, tape, Tape, f"{source}: tape"),
    )
    if save.tape and save.tape.seed != save.campaign.seed:
        raise UserError(f"{source}: impossible state: the tape is another game's")
    if rehearsed:
        rehearse(save.campaign, raw, source)
    return save


def read_save(path: Path, rehearsed: bool = True) -> Save:
    """The save at `path`, or a UserError that says what is wrong with it. Changes nothing."""
    return save_from(read_json(path, SAVE.noun), path, rehearsed)
