"""Making a Star, and starting a campaign or a lone raid."""

from collections.abc import Collection, Sequence

from attrs import frozen

from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.records import Member
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import STAR_REP, Attribute
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.content.weapons import weapons
from atz_rogue.core.streams import Stream
from atz_rogue.engine.briefing import RAIDS, Briefing
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.grunts import Dealer, teach, unused_name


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


def _gather(campaign: Campaign, star: StarChoices | None) -> Campaign:
    enrol(campaign, make_star(star or default_star(campaign.seed)))
    dealer, naming = Dealer(Stream.seeded(campaign.seed, "grunts")), Stream.seeded(campaign.seed, "names")
    while len(campaign.roster) < tables().group.size:
        grunt = dealer.grunt(unused_name(naming, [member.sheet.name for member in campaign.roster]))
        grunt.rep = min(grunt.rep, STAR_REP)  # only at the start may nobody outrank the Star
        enrol(campaign, grunt)
    return campaign


def new_campaign(
    seed: str, ruleset: str, pace: Pace = Pace.SEASONS, star: StarChoices | None = None
) -> Campaign:
    return _gather(Campaign(seed, ruleset, Date(pace), []), star)


def new_raid(
    seed: str,
    ruleset: str,
    area: Area = Area.OUTSKIRTS,
    phase: int = 1,
    light: Light = Light.DAY,
    weather: Weather = Weather.CLEAR,
    horde: int | None = None,
) -> Campaign:
    """A campaign whose one offer is this raid. The seed gives its squad, its map and its goal."""
    goal = Stream.seeded(seed, "goal").pick(RAIDS)
    briefing = Briefing(seed, area, phase, light, weather, goal, horde)
    return _gather(Campaign(seed, ruleset, Date.start_of_phase(Pace.SEASONS, phase), [], briefing), None)
