"""The dead of a settled encounter, each with the rolls on the table and those that came after."""

from collections.abc import Sequence

from atz_rogue.campaign.records import Aftermath, Finding, Verdict
from atz_rogue.campaign.tables import tables
from atz_rogue.content.text import Wording
from atz_rogue.engine.journal import Entry
from atz_rogue.procedures.pools import Pool, pass_chance
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chronicle import finding_text
from atz_rogue.ui.encounter.words import part_of, percent
from atz_rogue.ui.learning.inquest import Inquest, inquest_words, link
from atz_rogue.ui.text import Line, runs_of

_DEATHS = (Verdict.KILLED, Verdict.ABANDONED, Verdict.DIED_OF_WOUNDS, Verdict.TURNED)


def deaths(aftermath: Aftermath) -> list[Finding]:
    """Of those who set out, the Star's first."""
    findings = {f.name: f for f in aftermath.findings if f.verdict in _DEATHS}
    lost = sorted((r for r in aftermath.party if not r.survived), key=lambda raider: not raider.star)
    return [findings[raider.name] for raider in lost if raider.name in findings]


def _why(finding: Finding, words: Wording) -> str:
    safe, rep = tables().aftermath.infection_safe, finding.against
    if not finding.dice:
        return words("inquest.abandoned" if finding.verdict is Verdict.ABANDONED else "inquest.turned_surely")
    if finding.verdict is Verdict.TURNED:
        chance = pass_chance(Pool(1, safe - rep - 1), 1)
    else:
        chance = pass_chance(Pool(len(finding.dice), rep), 0)
    rule = words(f"inquest.{finding.verdict}", against=rep, safe=safe)
    return f"{rule} {words('inquest.chance', chance=percent(chance))}"


def obituaries(aftermath: Aftermath, journal: Sequence[Entry], ruleset: str) -> list[Line]:
    """A section for each, with a blank line before it."""
    words, lines = inquest_words(ruleset), list[Line]()
    for finding in deaths(aftermath):
        chain = Inquest(journal, finding.name, words).lines()
        if finding.verdict is not Verdict.KILLED:
            chain += link(words("inquest.after"), runs_of(finding_text(finding)), _why(finding, words))
        heading = words("inquest.heading", name=finding.name)
        lines += ["", [(heading, palette.ACCENT)], *(chain or [finding_text(finding)])]
    return lines


def own_score(journal: Sequence[Entry], ruleset: str) -> list[Line]:
    """What the rule set itself made of the encounter, if it keeps a score."""
    words = inquest_words(ruleset)
    scores: list[Line] = [entry.text for entry in journal if part_of(entry, words) == "score"]
    return scores[-1:]
