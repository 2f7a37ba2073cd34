"""An encounter or a campaign as plain data, and its checksum."""

import json
import re
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from atz_rogue.campaign.state import Campaign
from atz_rogue.content.records import structure
from atz_rogue.core.errors import UserError
from atz_rogue.engine.state import State
from atz_rogue.storage.arrays import MOST_CELLS, inflate
from atz_rogue.storage.codec import converter
from atz_rogue.storage.soundness import campaign_claims


def dump(subject: State | Campaign) -> Any:
    return converter().unstructure(subject)


def load_campaign(raw: object, source: str = "campaign") -> Campaign:
    campaign = structure(converter, raw, Campaign, source)
    for holds, fault in campaign_claims(campaign):
        if not holds:
            raise UserError(f"{source}: impossible state: {fault}")
    return campaign


def as_json(raw: object) -> str:
    """Keys keep their order, since the order of a table is part of the state."""
    return json.dumps(raw, separators=(",", ":"), check_circular=False)


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=16)
def _cells_digest(packed: str) -> str:
    return blake2b(inflate(packed, MOST_CELLS), digest_size=8).hexdigest()


def checksum(subject: State | Campaign) -> str:
    """The map counts by its cells, since builds of zlib pack the same ones differently."""
    return digest(re.sub(r'"cells":"([^"]*)"', lambda found: _cells_digest(found[1]), as_json(dump(subject))))
