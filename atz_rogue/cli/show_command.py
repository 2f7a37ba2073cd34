"""`show`: what is in a save."""

import json
from pathlib import Path

from atz_rogue.campaign import war
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.core.names import printable
from atz_rogue.storage.document import SAVE, read_save
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.camp.words import date_text
from atz_rogue.world.character import Character


def _sheet(sheet: Character) -> dict[str, object]:
    return {
        "name": sheet.name,
        "rep": sheet.rep,
        "star": sheet.star,
        "attributes": sheet.attributes,
        "weapons": [weapon.id for weapon in sheet.weapons],
        "protected": sheet.protected,
        "wounded": sheet.wounded,
    }


def _region(campaign: Campaign) -> dict[str, object]:
    if campaign.one_off:
        return {}
    return {
        "length": campaign.length,
        "difficulty": campaign.difficulty,
        "shift": war.modifier(campaign),
        "winner": campaign.war and campaign.war.winner,
        "secured": [place.name for place in campaign.region.secured],
        "saved": campaign.region.saved,
    }


def _summary(campaign: Campaign) -> dict[str, object]:
    return (
        SAVE.heading
        | {
            "checksum": checksum(campaign),
            "seed": campaign.seed,
            "rules": campaign.ruleset,
            "stage": campaign.stage.name.lower(),
            "year": campaign.date.year,
            "score": campaign.score,
            "roster": [_sheet(member.sheet) for member in (*campaign.roster, *campaign.at_home)],
            "captives": [_sheet(member.sheet) for member in campaign.captives],
        }
        | _region(campaign)
        | ({"turn": campaign.encounter.turn} if campaign.encounter else {})
    )


def run(path: Path, as_json: bool) -> None:
    campaign = read_save(path).campaign
    if as_json:
        print(json.dumps(_summary(campaign)))
        return
    stage = campaign.stage.name.lower()
    if campaign.encounter and campaign.stage is Stage.ENCOUNTER:
        stage = f"turn {campaign.encounter.turn} of a raid"
    print(
        f"{date_text(campaign.date).capitalize()}, {stage}. Score {campaign.score}, rules {campaign.ruleset}."
    )
    if not campaign.one_off:
        places = ", ".join(printable(place.name) for place in campaign.region.secured) or "nothing"
        print(f"{campaign.difficulty.capitalize()}. Who Wins {war.modifier(campaign):+}. Secured: {places}.")
    for member in campaign.everyone:
        sheet = member.sheet
        details = [
            *["captive"] * member.held,
            *(attribute.replace("_", " ") for attribute in sheet.attributes),
            *(weapon.kind.name for weapon in sheet.weapons),
        ]
        print(f"{'@' if sheet.star else ' '} {printable(sheet.name)}, Rep {sheet.rep}: {', '.join(details)}")
    print(f"Seed {printable(campaign.seed)}, format {SAVE.version}, checksum {checksum(campaign)}")
