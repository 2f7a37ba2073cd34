"""Loading a challenge, the seed of the day, and medals."""

from datetime import UTC, datetime
from functools import cache

from atz_rogue.content.files import DATA
from atz_rogue.scenarios.reading import read_scenario
from atz_rogue.scenarios.records import Scenario

MEDALS = ("gold", "silver", "bronze")


@cache
def challenge(name: str) -> Scenario:
    return read_scenario(DATA / "challenges" / f"{name}.toml")


def daily_seed(now: datetime | None = None) -> str:
    return f"daily-{(now or datetime.now(UTC)).astimezone(UTC):%Y-%m-%d}"


def turn_targets(scenario: Scenario) -> list[int]:
    return [turns * len(scenario.legs) for turns in scenario.medals.turns]


def time_targets(scenario: Scenario) -> list[int]:
    """In milliseconds."""
    return [1000 * seconds * len(scenario.legs) for seconds in scenario.medals.seconds]


def medal(targets: list[int], figure: int) -> str:
    """The best that it earns, or ""."""
    return next((name for name, target in zip(MEDALS, targets, strict=False) if figure <= target), "")
