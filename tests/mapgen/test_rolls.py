import pytest

from atz_rogue.content.setting import Area
from atz_rogue.core.streams import Stream
from atz_rogue.mapgen.rivers import roll_fords
from atz_rogue.mapgen.rolls import roll_buildings, roll_vehicles
from tests.support.dice import Script

HOUSE, RESTAURANT = 1, 2  # the die that breaks a rural tie on 6 or 7


def test_e2_the_books_example_has_two_restaurants_and_three_stores():
    dice = Script(4, 3, 3, RESTAURANT, 3, 4, RESTAURANT, 2, 2, 2, 3, 1, 2)
    assert roll_buildings(dice, Area.RURAL) == ["restaurant"] * 2 + ["retail_store"] * 3
    assert not dice.faces


@pytest.mark.parametrize("count_die", [3, 4])
def test_e3_the_books_example_has_a_semi_truck_and_an_suv(count_die):
    dice = Script(count_die, 2, 2, 4, 2, 3, 5)
    assert roll_vehicles(dice, Area.RURAL) == ["semi_truck", "suv"]
    assert not dice.faces


def test_a_total_that_fits_nothing_is_rolled_again():
    assert roll_buildings(Script(1, 4, 4, 3, 4, HOUSE, 6, 6, 2, 3), Area.RURAL) == ["house", "retail_store"]


def test_one_only_types_run_out():
    snake_eyes = [1, 1, 1] * 4 + [1, 1] * 3
    assert roll_buildings(Script(6, *snake_eyes), Area.RURAL) == [
        "church", "military_base", "school", "supermarket", "warehouse", "retail_store", "retail_store",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("area", "buildings", "vehicles"),
    [(Area.URBAN, (15, 30), (2, 12)), (Area.OUTSKIRTS, (8, 18), (1, 6)), (Area.RURAL, (2, 7), (1, 3))],
)
def test_counts_span_the_books_ranges(area, buildings, vehicles):
    stream = Stream.seeded("counts")
    for roll, expected in ((roll_buildings, buildings), (roll_vehicles, vehicles)):
        counts = [len(roll(stream, area)) for _ in range(900)]
        assert (min(counts), max(counts)) == expected


@pytest.mark.parametrize(("face", "waded"), [(1, 0), (4, 48), (5, 48), (6, 48)])
def test_a_river_has_no_ford_or_is_all_ford(face, waded):
    assert sum(map(len, roll_fords(Script(face), 48))) == waded


@pytest.mark.parametrize("face", [2, 3])
def test_a_river_is_fordable_for_up_to_half_its_length(face):
    longest = Script(face, 9, 1, 9, 13)
    assert roll_fords(longest, 48) == [range(12), range(36, 48)]
