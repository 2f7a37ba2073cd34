"""`atz-rogue odds`: the game's own preview, for players at a real table too."""

import json

from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
from atz_rogue.rulesets import ruleset


def shoot(rules: str, question: ShotQuestion, as_json: bool) -> None:
    _report(ruleset(rules).shot_odds(question), as_json)


def melee(rules: str, question: MeleeQuestion, as_json: bool) -> None:
    _report(ruleset(rules).melee_odds(question), as_json)


def _report(odds: dict[str, float], as_json: bool) -> None:
    print(json.dumps(odds) if as_json else "   ".join(f"{label} {_percent(odds[label])}" for label in odds))


def _percent(chance: float) -> str:
    """Never rounds a risk away, or up to a certainty."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.001), 0.999):.1%}"
