"""The plain text that a finished raid or campaign leaves to be shared."""

from collections.abc import Sequence
from textwrap import fill

from atz_rogue.campaign.records import Aftermath
from atz_rogue.campaign.state import Campaign
from atz_rogue.core.names import printable
from atz_rogue.engine.journal import Entry
from atz_rogue.ui.camp.annals import PAGES
from atz_rogue.ui.camp.chronicle import raid_text, section, survivors_text, verdict_text
from atz_rogue.ui.camp.words import rules_name, say
from atz_rogue.ui.learning.obituary import obituaries, own_score
from atz_rogue.ui.text import Line, runs_of

_WIDTH = 80


def _raid(aftermath: Aftermath, journal: Sequence[Entry], rules: str) -> list[Line]:
    return raid_text(aftermath, (), own_score(journal, rules)) + obituaries(aftermath, journal, rules)


def report(campaign: Campaign, name: str, journal: Sequence[Entry] = ()) -> str:
    assert campaign.ending
    last_raid = _raid(campaign.ending.last_raid, journal, campaign.ruleset)
    if campaign.one_off:
        body = last_raid
    else:
        body = verdict_text(campaign) + section("survivors", survivors_text(campaign))
        for heading in ("chart", "heroes", "memorial", "bands", "timeline"):
            body += section(heading, PAGES[heading](campaign))
        body += section("last_raid", last_raid)
    return _plain(campaign, name, body)


def raid_report(campaign: Campaign, name: str, journal: Sequence[Entry] = ()) -> str:
    """Of the raid whose aftermath is waiting to be read."""
    assert campaign.aftermath
    return _plain(campaign, name, _raid(campaign.aftermath, journal, campaign.ruleset))


def _plain(campaign: Campaign, name: str, body: list[Line]) -> str:
    settings = say("report.settings", rules=rules_name(campaign.ruleset), seed=campaign.seed)
    lines = [say("report.title", name=name), settings, "", *body]
    return "".join(f"{_wrapped(''.join(text for text, _ in runs_of(line)))}\n" for line in lines)


def _wrapped(line: str) -> str:
    """Later rows keep the first one's indent."""
    indent = " " * (len(line) - len(line.lstrip()))
    line = printable(line)  # someone may print the report in a terminal
    return fill(line, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
