"""The layout of a save file, and reading one without trusting it."""

import json
from pathlib import Path
from typing import Any

from attrs import Factory, define

from atz_rogue.campaign.flow import resume
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.view import view_of
from atz_rogue.storage.codec import converter
from atz_rogue.storage.snapshot import as_json, digest, dump, load_campaign
from atz_rogue.storage.tape import Tape

KIND = "campaign"
FORMAT = 1
_MOST_BYTES = 32 << 20


@define
class Save:
    campaign: Campaign
    journal: list[Entry] = Factory(list)  # of the encounter under way, or just ended
    tape: Tape | None = None  # of a lone raid or a timed campaign, for its run file


def encode(save: Save) -> bytes:
    # The campaign's text is spliced in, so that it is made once for both the file and the checksum.
    campaign = as_json(dump(save.campaign))
    journal = as_json(converter().unstructure(save.journal, list[Entry]))
    head = f'"kind":"{KIND}","format":{FORMAT},"checksum":"{digest(campaign)}"'
    tape = f',\n"tape":{as_json(converter().unstructure(save.tape))}' if save.tape else ""
    return f'{{{head},\n"campaign":{campaign},\n"journal":{journal}{tape}}}\n'.encode()


def read_save(path: Path) -> Save:
    """The save at `path`, or a UserError that says what is wrong with it. Changes nothing."""
    try:
        document = _parsed(path)
        intact = document.get("checksum") == digest(as_json(document.get("campaign")))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: cut short, damaged or not a save") from error
    if not intact:
        raise UserError(f"{path}: edited or damaged: the checksum does not match")
    campaign = load_campaign(document.get("campaign"), str(path))
    if campaign.encounter:
        _rehearse(load_campaign(document["campaign"]), path)
    journal = structure(converter, document.get("journal"), list[Entry], f"{path}: journal")
    tape = structure(converter, document["tape"], Tape, f"{path}: tape") if "tape" in document else None
    return Save(campaign, journal, tape)


def _parsed(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise UserError(f"{path}: too large to be a save")
    document = json.loads(data)
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise UserError(f"{path}: not a campaign save")
    version = document.get("format")
    if type(version) is int and version > FORMAT:
        raise UserError(f"{path}: format {version} needs a newer version of the game; this reads {FORMAT}")
    if version != FORMAT:
        raise UserError(f"{path}: unknown format {version!r:.20}")
    return document


def _rehearse(copy: Campaign, path: Path) -> None:
    """Only a rule set knows what its steps and state may hold, so let it try them on a copy."""
    try:
        game = resume(copy)
        game.run()
        if not game.over:
            view_of(game)
        elif copy.chase:
            from atz_rogue.campaign.chase import options

            options(copy.chase)
    except (LookupError, ValueError, AssertionError, ArithmeticError) as error:
        raise UserError(f"{path}: impossible state: the encounter cannot go on") from error
