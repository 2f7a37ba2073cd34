"""Wording for the screens outside an encounter."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from atz_rogue.campaign.calendar import Date
from atz_rogue.content.people import Attribute
from atz_rogue.content.text import Wording


@cache
def _wording() -> Wording:
    return Wording("text/campaign.toml", "text/attributes.toml")


@cache
def _wording_under(rules: str) -> Wording:
    return Wording("text/attributes.toml", f"rulesets/{rules}/text.toml")


def say(key: str, /, **values: object) -> str:
    return _wording()(key, **values)


def say_or(key: str, fallback: str, /, **values: object) -> str:
    """For keys built from what a rule set reports, which need not all have a line of their own."""
    return say(key if key in _wording() else fallback, **values)


def counted(key: str, count: int) -> str:
    return say(f"count.{key}" if count == 1 else f"count.{key}_many", count=count)


def listed(names: Iterable[str]) -> str:
    """With repeats gathered and counted."""
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items())


def date_text(date: Date) -> str:
    return _wording().variant(f"date.{date.pace}", date.period, year=date.year)


def rules_name(rules: str) -> str:
    return _wording_under(rules)("name")


def rules_blurb(rules: str) -> str:
    return _wording_under(rules)("blurb")


def attribute_name(attribute: Attribute) -> str:
    return say(f"attribute.{attribute}.name")


def attribute_effect(attribute: Attribute, rules: str) -> str:
    return _wording_under(rules)(f"attribute.{attribute}.does")
