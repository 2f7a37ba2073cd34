"""Reading the tables that play would otherwise open late, so that a fault in one stops it at the start."""

from atz_rogue.content.people import grunt_tables
from atz_rogue.content.sites import activity, loot


def check_data() -> None:
    for table in (grunt_tables, activity, loot):
        table()
