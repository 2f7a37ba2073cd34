"""The event that is waiting: its options, their odds, and answering it."""

from attrs import evolve

from atz_rogue.campaign.events import effects
from atz_rogue.campaign.events.casting import CONDITIONS
from atz_rogue.campaign.events.deck import Event, Option, Upshot, deck
from atz_rogue.campaign.safehouse.records import Note
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.sites import activity
from atz_rogue.core.dice import Dice
from atz_rogue.core.errors import UserError
from atz_rogue.procedures.parley import PAST

SIDES = 6
_EVEN = 3


def waiting(campaign: Campaign) -> tuple[Note, Event]:
    cue = campaign.home.pending[0]
    if cue.key not in deck():
        raise UserError(f"the event {cue.key!r} is missing from data/events")
    return cue, deck()[cue.key]


def as_it_stands(campaign: Campaign, option: Option) -> Option:
    """With each loss of stores cut to what there would be to lose."""

    def cut(upshot: Upshot) -> Upshot:
        left = {item: effects.in_store(campaign, item) - option.cost.get(item, 0) for item in upshot.stores}
        changes = ((item, max(change, min(0, -left[item]))) for item, change in upshot.stores.items())
        return evolve(upshot, stores={item: change for item, change in changes if change})

    return evolve(option, good=cut(option.good), bad=option.bad and cut(option.bad))


def unmet(campaign: Campaign, option: Option) -> str:
    """The first condition or store that the group lacks for this option, if any."""
    conditions = (name for name in option.needs if not CONDITIONS[name](campaign))
    stores = (item for item, count in option.cost.items() if effects.in_store(campaign, item) < count)
    return next(conditions, next(stores, ""))


def default(campaign: Campaign) -> int:
    """Options are written with the most sensible first."""
    return next(n for n, option in enumerate(waiting(campaign)[1].options) if not unmet(campaign, option))


def target(campaign: Campaign, cue: Note, option: Option) -> int:
    """A die at or under this succeeds. Nothing that is rolled for is certain."""
    name = {"who": cue.who, "other": cue.other}.get(option.test)
    member = effects.member_named(campaign, name) if name else campaign.roster[0]
    base = member.sheet.rep if member and option.test != "luck" else _EVEN
    if option.test == "talk" and (band := campaign.home.band(cue.band)) and band.dealings:
        base += activity().strangers.talk[PAST[band.dealings]]
    return max(1, min(base + option.edge, SIDES - 1))


def answer(campaign: Campaign, number: int, dice: Dice | None = None) -> Note:
    """The die was fixed when the event came up, whichever option it is rolled for."""
    cue, event = waiting(campaign)
    option, dice = event.options[number], dice or campaign.dice(f"{cue.key}/{cue.who}")
    assert not unmet(campaign, option)
    die = dice.die() if option.test else 0
    upshot = option.bad if option.bad and die > target(campaign, cue, option) else option.good
    key = f"event.{cue.key}.{number}.{'good' if upshot is option.good else 'bad'}"
    told = evolve(cue, slot=campaign.date.slot - 1, key=key, number=die, star=campaign.roster[0].sheet.name)
    campaign.home.pending.pop(0)
    campaign.home.notes.append(told)
    effects.stock(campaign, {item: -count for item, count in option.cost.items()})
    effects.apply(campaign, cue, upshot, dice)
    return told
