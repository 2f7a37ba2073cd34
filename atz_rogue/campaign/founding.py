"""Making a Star, and starting a campaign or a lone raid."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Any

from attrs import frozen

from atz_rogue.campaign import homelife
from atz_rogue.campaign.calendar import Date, Pace, slots
from atz_rogue.campaign.plans import ON_FOOT, RaidPlan
from atz_rogue.campaign.records import Hold, Member
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import Difficulty, Length, tables
from atz_rogue.content.people import STAR_REP, Attribute
from atz_rogue.content.weapons import weapons
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import RAIDS, Briefing, Goal
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.grunts import Dealer, teach, unused_name
lazy from atz_rogue.campaign import points
lazy from atz_rogue.campaign.region_tables import region_tables

_PRISONERS = 2  # in a lone Escape played as the captors


@frozen
class StarChoices:
    name: str
    attribute: Attribute
    guns: tuple[str, ...]  # one, or a pair
    hand_weapon: str


def attributes_on_offer(known: Collection[Attribute] = ()) -> list[Attribute]:
    """What a Star could learn, the default first."""
    return [each for each in dict.fromkeys([*tables().star.attributes, *Attribute]) if each not in known]


def default_star(seed: str) -> StarChoices:
    name, defaults = unused_name(Stream.seeded(seed, "star"), ()), tables().star
    return StarChoices(name, attributes_on_offer()[0], (defaults.gun,), defaults.hand_weapon)


def legal_guns(guns: Sequence[str]) -> bool:
    kinds = [weapons()[gun] for gun in guns]
    return kinds[0].pairs_with(kinds[1]) if len(kinds) == 2 else len(kinds) == 1 and kinds[0].ranged


def make_star(choices: StarChoices) -> Character:
    if not legal_guns(choices.guns) or not weapons()[choices.hand_weapon].melee:
        raise ValueError("a Star starts with one gun or a legal pair, and one hand weapon")
    guns = [Weapon.fresh(gun, held=True) for gun in choices.guns]
    star = Character(choices.name, STAR_REP, weapons=[*guns, Weapon.fresh(choices.hand_weapon)], star=True)
    teach(star, choices.attribute)
    return star


def enrol(campaign: Campaign, sheet: Character) -> None:
    campaign.roster.append(Member(sheet, campaign.date, sheet.rep))


def _gather(campaign: Campaign, star: StarChoices | None, least_rep: int = 0) -> Campaign:
    enrol(campaign, make_star(star or default_star(campaign.seed)))
    dealer, naming = Dealer(Stream.seeded(campaign.seed, "grunts")), Stream.seeded(campaign.seed, "names")
    while len(campaign.roster) < tables().group.size:
        grunt = dealer.grunt(unused_name(naming, [member.sheet.name for member in campaign.roster]))
        grunt.rep = min(grunt.rep, STAR_REP)  # only at the start may nobody outrank the Star
        if grunt.rep >= least_rep:
            enrol(campaign, grunt)
    return campaign


def new_campaign(
    seed: str,
    ruleset: str,
    pace: Pace = Pace.SEASONS,
    star: StarChoices | None = None,
    length: Length = Length.FULL,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Campaign:
    date = Date(pace, slots(pace, length).start)
    campaign = Campaign(seed, ruleset, date, [], length=length, difficulty=difficulty)
    campaign.supplies.medical = region_tables().difficulty[difficulty].medical
    homelife.move_in(_gather(campaign, star, tables().group.least_founder))
    return campaign


def _buy_forces(campaign: Campaign, plan: RaidPlan) -> None:
    dice, prices = Stream.seeded(campaign.seed, "points"), points.price_list()
    force = deepcopy(list(plan.force))
    if plan.points and not force:
        force = points.buy(dice, plan.points, prices.most_in_party)
    if force:
        campaign.roster.clear()
        force[0].star = True
    for sheet in force:
        enrol(campaign, sheet)
    if plan.gang_points:
        squad = [member.sheet for member in campaign.roster]
        campaign.gang = points.buy(dice, plan.gang_points, prices.most_in_gang, squad)
    points.draw_attributes(dice, force + campaign.gang)


def _make_history(campaign: Campaign, briefing: Briefing) -> None:
    """Invent the capture or the theft that a lone encounter follows from."""
    dice, strangers = Stream.seeded(campaign.seed, "history"), list[Character]()
    hold, dealer = Hold("", briefing.area, briefing.seed, campaign.date.slot), Dealer(dice)
    while len(strangers) < _PRISONERS:
        known = (*(member.sheet for member in campaign.roster), *campaign.gang, *strangers)
        if (stranger := dealer.grunt(unused_name(dice, [person.name for person in known]))).guns:
            strangers.append(stranger)
    match briefing.goal:
        case Goal.RESCUE:
            hold.captives = [Member(strangers[0], campaign.date, strangers[0].rep)]
        case Goal.RECLAIM:
            hold.kit = [gun for stranger in strangers for gun in stranger.guns]
        case Goal.ESCAPE:
            half = (len(campaign.roster) + 1) // 2
            hold.captives, campaign.roster = campaign.roster[:half], campaign.roster[half:]
        case Goal.GUARD:
            campaign.prisoners = strangers
    for captive in hold.captives:
        captive.held = True
    campaign.hold = hold if hold.captives or hold.kit else None


def planned_raid(seed: str, ruleset: str, plan: RaidPlan) -> Campaign:
    """A campaign whose one offer is this encounter. The seed gives whatever the plan leaves open."""
    goal = plan.goal or Stream.seeded(seed, "goal").pick(RAIDS)
    briefing = Briefing(seed, plan.area, plan.phase, plan.light, plan.weather, goal, plan.horde)
    campaign = _gather(
        Campaign(seed, ruleset, Date.start_of_phase(Pace.SEASONS, plan.phase), [], briefing), None
    )
    if plan.vehicle:
        campaign.vehicle = "" if plan.vehicle == ON_FOOT else plan.vehicle
    if plan.force or plan.points or plan.gang_points:
        _buy_forces(campaign, plan)
    if goal not in RAIDS:
        _make_history(campaign, briefing)
    return campaign


def new_raid(seed: str, ruleset: str, *settings: Any, **named: Any) -> Campaign:
    """`planned_raid`, given the fields of the plan."""
    return planned_raid(seed, ruleset, RaidPlan(*settings, **named))
