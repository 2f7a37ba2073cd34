"""The camp between raids."""

from collections.abc import Callable, Sequence
from functools import partial

from atz_rogue.campaign import flow, kit, wounds
from atz_rogue.campaign.state import Campaign
from atz_rogue.engine.briefing import RAIDS, Briefing
from atz_rogue.procedures.missions.raids import goal_sizes
from atz_rogue.procedures.missions.transport import vehicle_target
from atz_rogue.ui import palette
from atz_rogue.ui.camp.chronicle import history_text, memorial_text
from atz_rogue.ui.camp.outfitting import Outfitter
from atz_rogue.ui.camp.overview import draw_camp
from atz_rogue.ui.camp.pickers import pick, pick_rules, pick_vehicle, vehicle_name
from atz_rogue.ui.camp.selector import Selector
from atz_rogue.ui.camp.sheets import area_text, condition, danger
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import counted, listed, say, say_or
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Line, Run, width_of
from atz_rogue.ui.widgets import Row, page

_CHORE_KEYS = {
    "share": "s",
    "kit": "i",
    "rest": "w",
    "vehicle": "v",
    "rules": "r",
    "memorial": "m",
    "past": "p",
    "quit": "S",
}


def camp(display: Display, campaign: Campaign, changed: Callable[[], None]) -> Briefing | None:
    """The raid that the player sets out on, or None to save and quit. `changed` follows each change."""
    offers, index = flow.offers(campaign), 0
    chores = list(_CHORE_KEYS)
    while True:
        rows = _offer_rows(campaign, offers)
        rows += [
            Row(say(f"chore.{c}.name"), key=_CHORE_KEYS[c], detail=say(f"chore.{c}.does")) for c in chores
        ]
        selector = Selector(display, rows, index)
        index = selector.run(partial(draw_camp, campaign, selector, rows, len(offers)), say("camp.about"))
        if index < len(offers):
            return offers[index]
        chore = chores[index - len(offers)]
        if chore == "quit":
            return None
        _do_chore(display, campaign, changed, chore)


def _do_chore(display: Display, campaign: Campaign, changed: Callable[[], None], chore: str) -> None:
    title = say(f"chore.{chore}.name")
    match chore:
        case "share":
            kit.share_out(campaign)
            changed()
        case "kit":
            Outfitter(display, campaign, changed).run(title)
        case "rest":
            _choose_who_rests(display, campaign, changed, title)
        case "vehicle":
            _choose_transport(display, campaign, changed, title)
        case "rules":
            campaign.ruleset = pick_rules(display, campaign.ruleset)
            changed()
        case "memorial":
            page(display, title, memorial_text(campaign) or say("camp.no_losses"), backdrop=skyline)
        case "past":
            page(
                display, title, history_text(campaign) or say("camp.no_raids"), at_end=True, backdrop=skyline
            )


def _choose_who_rests(display: Display, campaign: Campaign, changed: Callable[[], None], title: str) -> None:
    member = next(filter(wounds.may_rest, campaign.roster), None)
    while True:
        rows = {
            each: Row(
                each.sheet.name,
                [[condition(each)]],
                disabled="" if wounds.may_rest(each) else say("rest.star" if each.sheet.star else "rest.fit"),
            )
            for each in campaign.roster
        }
        if not (member := pick(display, title, rows, member, say("rest.intro"))):
            return
        member.resting = not member.resting
        changed()


def _choose_transport(display: Display, campaign: Campaign, changed: Callable[[], None], title: str) -> None:
    chosen = None
    while True:
        lacking = "no_spare" if not campaign.supplies.vehicles else "" if campaign.vehicle else "walking"
        taken = say("vehicle.yes" if campaign.takes_spare else "vehicle.no")
        rows = {
            "drive": Row(say("vehicle.drive"), [vehicle_name(campaign.vehicle)], detail=say("vehicle.intro")),
            "spare": Row(
                say("vehicle.spare"),
                [taken],
                "",
                lacking and say(f"vehicle.{lacking}"),
                say("vehicle.spare_does"),
            ),
        }
        if not (chosen := pick(display, title, rows, chosen)):
            return
        if chosen == "drive":
            campaign.vehicle = pick_vehicle(display, campaign.vehicle)
        else:
            campaign.takes_spare = not campaign.takes_spare
        changed()


def _offer_rows(campaign: Campaign, offers: Sequence[Briefing]) -> list[Row]:
    """Lined up by hand, because the chores share their table and have no columns."""
    table = [_offer_cells(offer) for offer in offers]
    widths = [max(width_of([cell]) for cell in column) + 3 for column in zip(*table, strict=True)]
    return [
        Row(
            [(text.ljust(width), colour) for (text, colour), width in zip(cells, widths, strict=True)]
            + danger(offer.area, offer.phase),
            detail=_offer_detail(campaign, offer),
        )
        for offer, cells in zip(offers, table, strict=True)
    ]


def _offer_cells(offer: Briefing) -> list[Run]:
    count = goal_sizes()[offer.goal][offer.area] if offer.goal in RAIDS else 0
    return [
        (say(f"area.{offer.area}"), palette.BRIGHT),
        (f"{say(f'light.{offer.light}')}, {say(f'weather.{offer.weather}')}", palette.TEXT),
        (say(f"goal.{offer.goal}", count=count), palette.TEXT if offer.goal in RAIDS else palette.ACCENT),
    ]


def _stakes(campaign: Campaign, offer: Briefing) -> str:
    if not (hold := campaign.hold) or offer.goal is campaign.trouble:
        return say(f"offer.{offer.goal}")
    names = listed([member.sheet.name for member in hold.captives] or [gun.kind.name for gun in hold.kit])
    time = say("offer.time", raids=counted("raid", hold.until + 1 - campaign.date.slot))
    return f"{say(f'offer.{offer.goal}', names=names, place=hold.place)} {time * (not campaign.star_is_held)}"


def _offer_detail(campaign: Campaign, offer: Briefing) -> list[Line]:
    if offer.goal not in RAIDS:
        return [_stakes(campaign, offer)]
    chance = f"{max(0, vehicle_target(offer)) / 6:.0%}"
    vehicle = f" {say('vehicle.chance', chance=chance)}" * bool(campaign.vehicle)
    hazards = (say_or(f"hazard.{each}", "hazard.none") for each in (offer.light, offer.weather))
    return [area_text(offer.area) + vehicle, *([(hazard, palette.WARN)] for hazard in hazards if hazard)]
