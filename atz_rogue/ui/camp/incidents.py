"""Putting an event to the player: what each choice costs and risks, and then what came of it."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from atz_rogue.campaign.events import choices, effects
from atz_rogue.campaign.events.deck import Event, Option, Upshot
from atz_rogue.campaign.safehouse import sickbay
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.weapons import weapons
from atz_rogue.core.geometry import Rect
from atz_rogue.ui import palette
from atz_rogue.ui.camp.bands import brief
from atz_rogue.ui.camp.news import filled, home_words, note_text, opening, tell
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import attribute_effect, attribute_name
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Line, Run, wrap, wrap_all
from atz_rogue.ui.widgets import Row, page
from atz_rogue.ui.widgets.window import PROSE_WIDTH, Window

_INDENT = 7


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


def _lacking(option: Option, name: str) -> str:
    if name in option.cost:
        return tell("event.lacks", item=tell(f"store.{name}"), count=option.cost[name])
    return tell(key if (key := f"event.needs.{name}") in home_words() else "event.needs.other")


def _terms(campaign: Campaign, cue: Note, option: Option) -> list[Run]:
    """The price, the chance, and both ways that it can go."""
    if lacking := choices.unmet(campaign, option):
        return [(_lacking(option, lacking), palette.DIM)]
    price, good = _stores(option.cost, -1), list(_effects(cue, option.good))
    runs = [(f"{opening(', '.join(price))}. ", palette.WARN)] * bool(price)
    if not option.bad:
        return runs + [(f"{opening(_summary(cue, option.good))}.", palette.INFO)] * bool(good or not price)
    chance = f"{choices.target(campaign, cue, option) / choices.SIDES:.0%}"
    return [
        *runs,
        (tell("event.good", chance=chance, effects=_summary(cue, option.good)), palette.GOOD),
        (f" {tell('event.bad', effects=_summary(cue, option.bad))}", palette.DANGER),
    ]


def _glossary(campaign: Campaign, event: Event) -> list[str]:
    attributes = dict.fromkeys(each for upshot in event.upshots for each in (upshot.learns, upshot.sheds))
    return [f"{attribute_name(a)}: {attribute_effect(a, campaign.ruleset)}" for a in attributes if a]


def _facts(campaign: Campaign, cue: Note, event: Event) -> list[Run]:
    """Only the figures that bear on this choice."""
    named = [*(option.cost for option in event.options), *(upshot.stores for upshot in event.upshots)]
    items = dict.fromkeys(item for stores in named for item in stores)
    facts = [f"{opening(tell(f'store.{item}'))} {effects.in_store(campaign, item)}" for item in items]
    if member := effects.member_named(campaign, cue.who):
        facts.insert(0, tell("event.rep", name=cue.who, rep=member.sheet.rep))
    if band := campaign.home.band(cue.band):
        facts.append(brief(band))
    return [(" · ".join(facts), palette.DIM)]


def _draw(
    title: str,
    intro: list[Line],
    terms: list[list[Run]],
    notes: list[str],
    selector: Selector,
    canvas: Canvas,
) -> None:
    """Every choice has its terms under it, so that they can be compared. `notes` show if there is room."""
    window = Window(title, skyline)
    width = window.width(canvas, PROSE_WIDTH)
    head, foot = wrap_all(intro, width), wrap_all(["", *notes], width, palette.DIM)
    bodies = [wrap(line, width - _INDENT) if line else [] for line in terms]
    height = len(head) + sum(1 + len(body) for body in bodies)
    foot = foot if notes and height + len(foot) <= window.height(canvas) else []
    area = window.draw(canvas, width, height + len(foot), "")
    y = canvas.wrapped(area, head)
    for index, body in enumerate(bodies):
        selector.draw_rows(canvas, Rect(area.x, y, width, 1), index)
        y = canvas.wrapped(Rect(area.x + _INDENT, y + 1, width - _INDENT, len(body)), body)
    canvas.wrapped(Rect(area.x, y, width, len(foot)), foot)
    selector.draw_hints(canvas, 0, canvas.height - 1)


def _ask(display: Display, campaign: Campaign, cue: Note, event: Event) -> int | None:
    barred = [bool(choices.unmet(campaign, option)) for option in event.options]
    if barred.count(False) == 1:
        return barred.index(False)
    rows = [
        Row(filled(o.label, cue), disabled=" " * bar) for o, bar in zip(event.options, barred, strict=True)
    ]
    selector = Selector(display, [*rows, Row(tell("event.later"))], choices.default(campaign))
    intro: list[Line] = [[(filled(event.text, cue), palette.BRIGHT)], _facts(campaign, cue, event), ""]
    terms, notes = (
        [*(_terms(campaign, cue, option) for option in event.options), []],
        _glossary(campaign, event),
    )
    draw = partial(_draw, filled(event.title, cue), intro, terms, notes, selector)
    while (number := selector.run(draw, "\n\n".join([tell("event.about"), *notes]))) < len(rows):
        if not barred[number]:
            return number
    return None


def attend(display: Display, campaign: Campaign, changed: Callable[[], None]) -> None:
    """Every event that is waiting, until the player puts one off."""
    while campaign.home.pending:
        cue, event = choices.waiting(campaign)
        cue = evolve(cue, star=campaign.roster[0].sheet.name)
        event = evolve(event, options=[choices.as_it_stands(campaign, each) for each in event.options])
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
