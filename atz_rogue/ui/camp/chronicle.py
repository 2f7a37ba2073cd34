"""What has happened, in the words that the screens and the written report share."""

from collections.abc import Sequence

from attrs import asdict

from atz_rogue.campaign.records import ARMOUR, Aftermath, Finding, Member, Outcome, Verdict, Winner
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.weapons import weapons
from atz_rogue.engine.briefing import RAIDS
from atz_rogue.ui import palette
from atz_rogue.ui.camp.news import home_words, tell
from atz_rogue.ui.camp.words import attribute_name, counted, date_text, listed, say, say_or
from atz_rogue.ui.palette import Colour
from atz_rogue.ui.text import Line, width_of

OUTCOME_COLOURS = {
    Outcome.SUCCESS: palette.GOOD,
    Outcome.FAILURE: palette.WARN,
    Outcome.WIPED_OUT: palette.DANGER,
}
_VERDICT_COLOURS = {
    verdict: colour
    for colour, verdicts in {
        palette.DANGER: (
            Verdict.KILLED,
            Verdict.ABANDONED,
            Verdict.CAPTURED,
            Verdict.DIED_OF_WOUNDS,
            Verdict.DESERTED,
            Verdict.TURNED,
            Verdict.LOST_MIND,
            Verdict.NEVER_FOUND,
            Verdict.SACKED,
            Verdict.SITE_LOST,
            Verdict.DEAD_WON,
        ),
        palette.WARN: (
            Verdict.SPARED,
            Verdict.STILL_HELD,
            Verdict.KIT_HELD,
            Verdict.RAIDERS_COMING,
            Verdict.BREAKOUT,
            Verdict.FORSAKEN,
            Verdict.HORDE_COMING,
            Verdict.GANG_COMING,
            Verdict.PRISONERS_GONE,
            Verdict.WEAKENED,
            Verdict.POINTS_LOST,
            Verdict.STILL_WOUNDED,
            Verdict.SHOCK,
            Verdict.DEEP_SHOCK,
        ),
        palette.GOOD: (
            Verdict.CURED,
            Verdict.FREED,
            Verdict.CAME_OVER,
            Verdict.CAME_BACK,
            Verdict.PROMOTED,
            Verdict.LEARNED,
            Verdict.JOINED,
            Verdict.RECRUITED,
            Verdict.RESCUED,
            Verdict.SECURED,
            Verdict.HELD_OUT,
            Verdict.SAVED,
            Verdict.HORDE_BROKEN,
            Verdict.CURE_FOUND,
            Verdict.LIVING_WON,
        ),
        palette.ACCENT: (Verdict.SUCCEEDED, Verdict.TIDE),
    }.items()
    for verdict in verdicts
}
_NAME_WIDTH = 10


def section(heading: str, lines: list[Line]) -> list[Line]:
    """Left out if it is empty."""
    return ["", [(say(f"heading.{heading}"), palette.ACCENT)], *lines] if lines else []


def _faces(dice: tuple[int, ...]) -> str:
    return " ".join(map(str, dice))


def named(name: str, about: str, colour: Colour = palette.BRIGHT, ink: Colour = palette.TEXT) -> Line:
    return [(name + " " * max(1, _NAME_WIDTH - width_of(name)), colour), (about, ink)]


def fate_text(verdict: Verdict, cause: str, **values: object) -> str:
    if f"cause.{cause}" in home_words():
        return tell(f"cause.{cause}", **values)
    return say_or(f"cause.{cause}", f"verdict.{verdict}", **values)


def finding_text(finding: Finding) -> Line:
    attribute = attribute_name(finding.attribute) if finding.attribute else ""
    numbers = {"number": finding.number, "against": finding.against}
    text = fate_text(
        finding.verdict, finding.cause, name=finding.name, attribute=attribute, place=finding.place, **numbers
    )
    runs = [(text, _VERDICT_COLOURS.get(finding.verdict, palette.TEXT))]
    if finding.dice:
        roll = say_or(f"roll.{finding.verdict}", "roll.other", dice=_faces(finding.dice), **numbers)
        runs.append((f" [{roll}{say('roll.medicine') * finding.medicine}]", palette.DIM))
    return runs


def _kit_text(items: list[str]) -> str:
    return listed(say("kit.armour") if item == ARMOUR else weapons()[item].name for item in items)


def _spoils(aftermath: Aftermath) -> list[Line]:
    haul = asdict(aftermath.haul)
    del haul[ARMOUR]  # it is among the kit found
    supplies = [counted(item, count) for item, count in haul.items() if count]
    found = ", ".join(filter(None, [*supplies, _kit_text(aftermath.kit_found)]))
    lines: list[Line] = [say("aftermath.found", items=found) if found else say("aftermath.nothing")]
    if aftermath.kit_lost:
        lines.append(say("aftermath.lost", items=_kit_text(aftermath.kit_lost)))
    return lines


def raid_text(aftermath: Aftermath, news: Sequence[Line] = (), own_score: Sequence[Line] = ()) -> list[Line]:
    record, briefing = aftermath.record, aftermath.briefing
    goal = say(f"goal.{briefing.goal}", count=aftermath.needed)
    summary = "aftermath.summary" if briefing.goal in RAIDS else "aftermath.plain_summary"
    turns, kills = counted("turn", record.turns), counted("zombie", record.kills)
    reps = sum(raider.rep for raider in aftermath.party)
    rescues = sum(finding.number for finding in aftermath.findings if finding.verdict is Verdict.RESCUED)
    sum_of = "aftermath.working_with_rescues" if rescues else "aftermath.working"
    scoring = counted("kill", aftermath.scoring_kills)
    scoring = say("aftermath.in_time", kills=scoring) if aftermath.scoring_kills < record.kills else scoring
    working = say(sum_of, kills=scoring, rescues=rescues, reps=reps)
    working = say("aftermath.bounty", count=aftermath.bounty) * bool(aftermath.bounty) + working
    party = [
        named(
            raider.name,
            say("aftermath.raider", rep=raider.rep, kills=counted("zombie", raider.kills)),
            palette.BRIGHT if raider.survived else palette.DANGER,
        )
        for raider in aftermath.party
    ]
    return [
        [
            (say(f"outcome.{record.outcome}"), OUTCOME_COLOURS[record.outcome]),
            (say("aftermath.place", place=record.place, date=date_text(record.date)), palette.BRIGHT),
        ],
        say(summary, goal=goal, progress=aftermath.progress, turns=turns, kills=kills),
        [(say("aftermath.score", score=record.score), palette.TEXT), (f" [{working}]", palette.DIM)],
        *own_score,
        *_spoils(aftermath),
        *section("afterwards", [finding_text(finding) for finding in aftermath.findings] + [*news]),
        *section("party", party),
    ]


def _career(member: Member) -> Line:
    sheet, raids, kills = member.sheet, counted("raid", member.raids), counted("kill", member.kills)
    rank = say("sheet.star" if sheet.star else "sheet.grunt")
    about = say(
        "chronicle.career", rank=rank, rep=sheet.rep, date=date_text(member.joined), raids=raids, kills=kills
    )
    return named(sheet.name, about)


def survivors_text(campaign: Campaign) -> list[Line]:
    return [_career(member) for member in campaign.roster]


def verdict_text(campaign: Campaign) -> list[Line]:
    """How a finished campaign came out, and its totals."""
    assert campaign.ending
    winner, date = campaign.ending.winner, date_text(campaign.date)
    colour = palette.GOOD if winner is Winner.LIVING else palette.DANGER
    region, city = campaign.region, {None: "", True: "_city", False: "_no_city"}[campaign.ending.city]
    how = say(f"ending.{winner or 'wiped_out'}{city}", date=date, city=region.capital.name)
    lines: list[Line] = [[(how, colour)]]
    if war := campaign.war:
        lines.append([(f"[{say('roll.who_wins', dice=_faces(war.dice), shift=war.modifier)}]", palette.DIM)])
    totals = say(
        "ending.totals",
        score=campaign.score,
        difficulty=say(f"difficulty.{campaign.difficulty}.name"),
        raids=counted("raid", len(campaign.history)),
        kills=counted("kill", campaign.kills),
        lost=len(campaign.memorial),
    )
    return [
        *lines,
        [(totals, palette.BRIGHT)],
        say("ending.region", secured=len(region.secured), saved=region.saved),
    ]
