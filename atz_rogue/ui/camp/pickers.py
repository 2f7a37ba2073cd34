"""The questions that several screens ask."""

from collections.abc import Mapping, Sequence

from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import VEHICLE_TYPES
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui import palette
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import attribute_effect, attribute_name, rules_blurb, rules_name, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.text import Text
from atz_rogue.ui.widgets import Row, choose

_VALUE_WIDTH = 20  # keeps a form still as its values change


def field_row(name: str, value: str, detail: str, form: str) -> Row:
    return Row(
        say(f"setup.{name}"), [[(value.ljust(_VALUE_WIDTH), palette.BRIGHT)]], f"{form}.{name}", detail=detail
    )


def pick[Value](
    display: Display,
    title: str,
    rows: Mapping[Value, Row],
    current: Value | None = None,
    intro: Text = "",
    about: Text = "",
) -> Value | None:
    """The value whose row the player chooses, starting on `current`, or None if they back out."""
    values = list(rows)
    start = next((index for index, value in enumerate(values) if value == current), 0)
    index = choose(
        display, title, list(rows.values()), intro=intro, start=start, backdrop=skyline, about=about
    )
    return None if index is None else values[index]


def pick_rules(display: Display, current: str) -> str:
    rows = {rules: Row(rules_name(rules), detail=rules_blurb(rules)) for rules in RULESETS}
    return pick(display, say("setup.rules"), rows, current, say("setup.rules_intro")) or current


def vehicle_name(vehicle: str) -> str:
    return say(f"vehicle.{vehicle or 'none'}")


def pick_vehicle(display: Display, current: str) -> str:
    """A type, or nothing for going on foot."""
    rows = {vehicle: Row(vehicle_name(vehicle)) for vehicle in ("", *VEHICLE_TYPES)}
    chosen = pick(display, say("setup.vehicle"), rows, current, say("vehicle.intro"))
    return current if chosen is None else chosen


def attribute_rows(attributes: Sequence[Attribute], rules: str) -> dict[Attribute, Row]:
    return {each: Row(attribute_name(each), detail=attribute_effect(each, rules)) for each in attributes}
