"""The rule sets. Each is one package, one folder under data/rulesets and one line here."""

from importlib import import_module

from atz_rogue.engine.rules import RuleSet

# The first is the default.
RULESETS = (
    "atz",
    "rage",
    "outbreak",
    "phases",
    "akula",
)  # fmt: skip


def ruleset(name: str) -> RuleSet:
    """Imported on demand, so that launch pays only for the one in play."""
    if name not in RULESETS:
        raise ValueError(f"unknown rule set {name!r}")
    rules: RuleSet = import_module(f"{__name__}.{name}.rules").RULES
    return rules
