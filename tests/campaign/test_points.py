"""Buying a force."""

import pytest

from atz_rogue.campaign import points
from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.plans import FEWEST_POINTS, MOST_POINTS
from atz_rogue.core.streams import Stream
from tests.campaign.raids import survivor

BOOK = {
    "bludgeon": 1, "edged": 2, "chainsaw": 3, "pistol": 3, "heavy_pistol": 4, "single_shotgun": 4,
    "double_shotgun": 6, "pump_shotgun": 8, "carbine": 5, "rifle": 4, "smg": 8, "machine_pistol": 8,
    "heavy_machine_pistol": 10, "assault_rifle": 12, "lmg": 24,
}  # fmt: skip
HOUSE = {"bow": 2, "crossbow": 3, "throwing_knives": 1, "semi_auto_rifle": 6, "scoped_rifle": 4 + 1}


@pytest.mark.parametrize(("weapon", "price"), (BOOK | HOUSE).items())
def test_the_price_of_each_weapon(weapon, price):
    assert points.cost(survivor("A", 1, weapon)) == 5 + price


def test_rep_costs_five_a_point_armour_ten_and_the_leader_25():
    assert [points.cost(survivor("A", rep)) for rep in range(1, 8)] == [5, 10, 15, 20, 25, 30, 35]
    assert points.total([survivor("A", 5, protected=True), survivor("B", 3)]) == 25 + 25 + 10 + 15


@pytest.mark.parametrize("budget", [FEWEST_POINTS, 75, 150, 333, MOST_POINTS])
@pytest.mark.parametrize("seed", "abcd")
def test_a_force_bought_by_the_game_is_armed_and_spends_most_of_its_budget(budget, seed):
    force = points.buy(Stream.seeded(seed), budget, 16)
    assert 0.8 * budget <= points.total(force) <= budget
    assert all(person.in_hand for person in force) and len({p.name for p in force}) == len(force) <= 16


def test_a_bought_squad_is_led_by_its_first_and_draws_its_attributes_free():
    force = (survivor("A", 2, "bow"), survivor("B", 6, "lmg"))
    campaign = new_raid("bought", "atz", force=force, gang_points=100)
    assert [(m.sheet.name, m.sheet.star) for m in campaign.roster] == [("A", True), ("B", False)]
    assert {len(sheet.attributes) for sheet in (*campaign.gang, *(m.sheet for m in campaign.roster))} == {1}
    assert force[0].attributes == []
