"""How fire spreads, and which way the wind blows."""

from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_known
from atz_rogue.content.records import Name

WINDS = {"north": 0, "east": 2, "south": 4, "west": 6}


@frozen
class FireTable:
    wind: tuple[Name, Name, Name, Name, Name, Name]
    spread: int
    lasts: int
    light: int
    burns_out_on: int


@cache
def fire_table() -> FireTable:
    file = "common/fire.toml"
    table = load(file, FireTable)
    require_known(file, table.wind, WINDS, "direction")
    return table
