"""The events, as data/events/ describes them."""

from functools import cache

from attrs import Factory, field, fields_dict, frozen, validators

from atz_rogue.campaign.events.casting import BANDS, CONDITIONS, PARTS
from atz_rogue.content.files import DATA, load, require_known
from atz_rogue.content.limits import require
from atz_rogue.content.people import HIGHEST_REP, Attribute
from atz_rogue.content.weapons import weapons
from atz_rogue.world.character import Supplies

SPARE_WEAPONS = "weapons"
"""Among the stores, the least prized of the spare weapons."""

FATES = ("leaves", "dies", "mends", "recovers", "freed", "released", "enlists")
TESTS = ("who", "other", "star", "talk", "luck")
_BLANKS = dict.fromkeys(("who", "other", "band", "chief", "star"), "")


@frozen
class Upshot:
    """What comes of a choice. Personal effects fall on the event's `who`."""

    text: str
    stores: dict[str, int] = Factory(dict)
    weapon: str = ""
    points: int = 0  # toward the next Rep
    all_points: int = 0
    rep: int = 0
    learns: Attribute | None = None
    sheds: Attribute | None = None
    fate: str = ""
    recruit: int = field(default=0, validator=[validators.ge(0), validators.le(HIGHEST_REP)])  # their Rep
    saved: int = field(default=0, validator=validators.ge(0))  # people, who count toward Who Wins
    regard: int = 0
    dealings: int = field(default=0, validator=validators.in_((-1, 0, 1)))
    strength: int = 0
    raid: bool = False
    truce: bool = False
    sequel: str = ""


@frozen
class Option:
    label: str
    good: Upshot
    bad: Upshot | None = None
    test: str = ""
    edge: int = 0  # added to the number that the die must not exceed
    cost: dict[str, int] = Factory(dict)
    needs: list[str] = Factory(list)


@frozen
class Event:
    title: str
    text: str
    options: list[Option] = field(validator=validators.min_len(1))
    when: list[str] = Factory(list)
    who: str = ""
    other: str = ""
    band: str = ""
    urgent: bool = False  # comes up whenever it can, without waiting for its turn
    called: bool = False  # only as a sequel, or by a rule
    again: int = 0  # dates before it may repeat; 0 is never

    @property
    def upshots(self) -> list[Upshot]:
        return [each for option in self.options for each in (option.good, option.bad) if each]


def check(file: str, key: str, event: Event, known: dict[str, Event]) -> None:
    options, upshots = event.options, event.upshots
    stores = (*fields_dict(Supplies), SPARE_WEAPONS)
    conditions = (name for each in (event.when, *(option.needs for option in options)) for name in each)
    require_known(file, conditions, CONDITIONS, "condition")
    require_known(file, filter(None, (event.who, event.other)), PARTS, "part")
    require_known(file, filter(None, [event.band]), BANDS, "kind of band")
    require_known(file, (option.test for option in options if option.test), TESTS, "test")
    require_known(file, (item for option in options for item in option.cost), stores, "store")
    require_known(file, (item for upshot in upshots for item in upshot.stores), stores, "store")
    require_known(file, (upshot.weapon for upshot in upshots if upshot.weapon), weapons(), "weapon")
    require_known(file, (upshot.fate for upshot in upshots if upshot.fate), FATES, "fate")
    require_known(file, (upshot.sequel for upshot in upshots if upshot.sequel), known, "event")
    require(file, key, any(not (each.cost or each.needs) for each in options), "one option must be free")
    require(file, key, all(bool(each.test) == bool(each.bad) for each in options), "`test` goes with `bad`")
    cast = {"who": event.who, "other": event.other, "talk": event.band}
    require(file, key, all(cast.get(each.test, True) for each in options), "it tests someone not in it")
    personal = any(u.points or u.rep or u.learns or u.sheds or u.fate for u in upshots)
    require(file, key, event.who or not personal, "it needs a `who`")
    political = any(u.regard or u.dealings or u.strength or u.raid or u.truce for u in upshots)
    require(file, key, event.band or not political, "it needs a `band`")
    for text in (event.title, event.text, *(each.label for each in options), *(u.text for u in upshots)):
        try:
            text.format_map(_BLANKS)
        except (KeyError, ValueError, IndexError, AttributeError) as error:
            require(file, key, False, f"cannot fill in {error}")


@cache
def deck() -> dict[str, Event]:
    files = {
        f"events/{path.name}": load(path, dict[str, Event]) for path in sorted(DATA.glob("events/*.toml"))
    }
    events = {key: event for each in files.values() for key, event in each.items()}
    for file, each in files.items():
        for key, event in each.items():
            require(file, key, events[key] is event, "another file has an event of this name")
            check(file, key, event, events)
    return events
