"""An encounter or a campaign as plain data, and its checksum."""

import json
from hashlib import blake2b
from typing import Any

from atz_rogue.campaign.state import Campaign
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.engine.state import State
from atz_rogue.storage.codec import converter
from atz_rogue.storage.soundness import Claims, campaign_claims, encounter_claims


def dump_state(state: State) -> Any:
    return converter().unstructure(state)


def load_state(raw: object, source: str = "encounter") -> State:
    state = structure(converter, raw, State, source)
    _require(encounter_claims(state), source)
    return state


def dump_campaign(campaign: Campaign) -> Any:
    return converter().unstructure(campaign)


def load_campaign(raw: object, source: str = "campaign") -> Campaign:
    campaign = structure(converter, raw, Campaign, source)
    _require(campaign_claims(campaign), source)
    return campaign


def _require(claims: Claims, source: str) -> None:
    for holds, fault in claims:
        if not holds:
            raise UserError(f"{source}: impossible state: {fault}")


def as_json(raw: object) -> str:
    """Keys keep their order, since the order of a table is part of the state."""
    return json.dumps(raw, separators=(",", ":"), check_circular=False)


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def checksum(subject: State | Campaign) -> str:
    return digest(as_json(converter().unstructure(subject)))
