"""The hall of fame: a small file for each finished campaign, so that no run can spoil another's."""

import json
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from attrs import frozen

from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.chronicle.annals import heroes
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import Difficulty
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.storage.codec import converter
from atz_rogue.storage.files import write_whole
from atz_rogue.storage.formats import read_json

_FOLDER = "hall-of-fame"
_MOST_BYTES = 1 << 20


@frozen
class Plaque:
    name: str
    seed: str
    ruleset: str
    pace: Pace
    difficulty: Difficulty
    score: int
    year: int
    kills: int
    outcome: str  # who won the war, if the group saw it
    city: bool  # taken, in the last battle
    hero: str
    hero_kills: int


def plaque(name: str, campaign: Campaign) -> Plaque:
    assert campaign.ending
    hero, date = heroes(campaign)[0], campaign.date
    return Plaque(
        name,
        campaign.seed,
        campaign.ruleset,
        date.pace,
        campaign.difficulty,
        campaign.score,
        date.year,
        campaign.kills,
        str(campaign.ending.winner or ""),
        bool(campaign.ending.city),
        hero.sheet.name,
        hero.kills,
    )


def induct(folder: Path, entry: Plaque) -> None:
    """The file is named for its contents, so looking at an ending twice enters it once."""
    data = json.dumps(converter().unstructure(entry)).encode()
    path = folder / _FOLDER / f"{blake2b(data, digest_size=8).hexdigest()}.json"
    with suppress(OSError):  # the write says what is wrong
        path.parent.mkdir(exist_ok=True)
    write_whole(path, data)


def hall_of_fame(folder: Path) -> list[Plaque]:
    """The highest score first. A file that cannot be read is passed over, and left alone."""
    plaques = []
    for path in sorted((folder / _FOLDER).glob("*.json")):
        with suppress(UserError):
            plaques.append(structure(converter, read_json(path, "plaque", _MOST_BYTES), Plaque, path.name))
    return sorted(plaques, key=lambda each: -each.score)
