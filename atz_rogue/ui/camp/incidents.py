"""Putting an event to the player: what each choice costs and risks, and then what came of it."""

from collections.abc import Callable, Iterator

from attrs import evolve

from atz_rogue.campaign.events import choices, effects
from atz_rogue.campaign.events.deck import Event, Option, Upshot
from atz_rogue.campaign.safehouse import sickbay
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.weapons import weapons
from atz_rogue.ui import palette
from atz_rogue.ui.camp.bands import brief
from atz_rogue.ui.camp.news import filled, home_words, note_text, opening, tell
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import attribute_effect, attribute_name
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Line, Run
from atz_rogue.ui.widgets import Row, choose, page

_ROW_WIDTH = 60  # for a label and the gist of its effects, on the smallest screen


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _stores(changes: dict[str, int], sign: int = 1) -> list[str]:
    return [
        tell("effect.store", item=tell(f"store.{i}"), change=_signed(sign * n)) for i, n in changes.items()
    ]


def _effects(cue: Note, upshot: Upshot) -> Iterator[str]:
    """Worded from the same record that is applied, the weightiest first."""
    if upshot.fate:
        yield tell(f"effect.{upshot.fate}", who=cue.who)
    elif cue.key == sickbay.FEVER:
        yield tell("event.cellar", chance=f"{sickbay.LOOSE_ON / choices.SIDES:.0%}")
    yield from (tell(f"effect.{name}") for name in ("raid", "truce") if getattr(upshot, name))
    if upshot.recruit:
        yield tell("effect.recruit", rep=upshot.recruit)
    for name, attribute in (("sheds", upshot.sheds), ("learns", upshot.learns)):
        if attribute:
            yield tell(f"effect.{name}", who=cue.who, attribute=attribute_name(attribute))
    if upshot.weapon:
        yield tell("effect.weapon", weapon=weapons()[upshot.weapon].name)
    yield from _stores(upshot.stores)
    for name in ("saved", "rep", "points", "all_points", "regard", "strength"):
        if change := getattr(upshot, name):
            yield tell(f"effect.{name}", who=cue.who, change=_signed(change))
    if upshot.dealings:
        yield home_words().variant("effect.dealings", upshot.dealings < 0)
    if upshot.sequel:
        yield tell("effect.sequel")


def _summary(cue: Note, upshot: Upshot, price: list[str] | None = None) -> str:
    return ", ".join([*(price or ()), *_effects(cue, upshot)]) or tell("event.nothing")


def _lacking(name: str) -> str:
    if f"store.{name}" in home_words():
        return tell("event.lacks", item=tell(f"store.{name}"))
    return tell(key if (key := f"event.needs.{name}") in home_words() else "event.needs.other")


def _row(campaign: Campaign, cue: Note, option: Option, room: int) -> Row:
    price, good = _stores(option.cost, -1), _summary(cue, option.good)
    detail: list[Line] = [[(tell("event.price", items=", ".join(price)), palette.WARN)]] if price else []
    if option.bad:
        target = choices.target(campaign, cue, option)
        odds = f"{target / choices.SIDES:.0%}", palette.WARN
        detail.append(tell("event.good", chance=odds[0], target=target, effects=good))
        detail.append([(tell("event.bad", effects=_summary(cue, option.bad)), palette.DANGER)])
    else:
        odds = tell("event.sure"), palette.DIM
        detail.append(tell("event.certain", effects=good))
    if attribute := option.good.learns or option.good.sheds:
        meaning = f"{attribute_name(attribute)}: {attribute_effect(attribute, campaign.ruleset)}"
        detail.append([(meaning, palette.DIM)])
    gist = _summary(cue, option.good, price)
    gist = gist if len(gist) <= room else gist[: room - 1].rstrip(", ") + "…"
    lacking = choices.unmet(campaign, option)
    return Row(filled(option.label, cue), [[odds], gist], "", lacking and _lacking(lacking), detail)


def _facts(campaign: Campaign, cue: Note, event: Event) -> list[Run]:
    """Only the figures that bear on this choice."""
    named = [*(option.cost for option in event.options), *(upshot.stores for upshot in event.upshots)]
    items = dict.fromkeys(item for stores in named for item in stores)
    facts = [f"{opening(tell(f'store.{item}'))} {effects.in_store(campaign, item)}" for item in items]
    if member := effects.member_named(campaign, cue.who):
        facts.insert(0, tell("event.rep", name=cue.who, rep=member.sheet.rep))
    if band := campaign.home.band(cue.band):
        facts.append(brief(band))
    return [(" · ".join(facts), palette.INFO)]


def _ask(display: Display, campaign: Campaign, cue: Note, event: Event) -> int | None:
    room = _ROW_WIDTH - max(len(filled(option.label, cue)) for option in event.options)
    rows = [_row(campaign, cue, option, max(room, 12)) for option in event.options]
    if sum(not row.disabled for row in rows) == 1:
        return choices.default(campaign)
    intro: list[Line] = [[(filled(event.text, cue), palette.BRIGHT)], "", _facts(campaign, cue, event)]
    title, start = filled(event.title, cue), choices.default(campaign)
    return choose(display, title, rows, intro=intro, start=start, backdrop=skyline, about=tell("event.about"))


def attend(display: Display, campaign: Campaign, changed: Callable[[], None]) -> None:
    """Every event that is waiting, until the player puts one off."""
    while campaign.home.pending:
        cue, event = choices.waiting(campaign)
        cue = evolve(cue, star=campaign.roster[0].sheet.name)
        display.drop_keys()  # a key meant for the page before must not decide this unread
        if (number := _ask(display, campaign, cue, event)) is None:
            return
        option, known = event.options[number], len(campaign.home.notes)
        target = choices.target(campaign, cue, option)
        told = choices.answer(campaign, number)
        changed()
        upshot = option.bad if option.bad and told.number > target else option.good
        text: list[Line] = [[(filled(event.text, cue), palette.DIM)], ""]
        text += [[(note_text(note)[0], palette.BRIGHT)] for note in campaign.home.notes[known:]]
        text += ["", [(opening(_summary(cue, upshot, _stores(option.cost, -1))), palette.ACCENT)]]
        if option.bad:
            text.append([(tell("event.rolled", die=told.number, target=target), palette.DIM)])
        page(display, filled(event.title, cue), text, backdrop=skyline)
