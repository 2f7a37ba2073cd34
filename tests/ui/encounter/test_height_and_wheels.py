"""Floors, vehicles and Tasks, by keys."""

import pytest

from atz_rogue.core.geometry import storey
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.driving.placing import park
from atz_rogue.rulesets import RULESETS
from tests.support.scene import survivor
from tests.ui.encounter.test_map_screen import played, scene

SHED = "#####......... #...#!A....... #...+......... #####........."
ROOF = "@@@@@ @ooo@! @ooo@ @@@@@"
STREET = " ".join(["_" * 70] * 5 + ["________A" + "_" * 61] + ["_" * 70] * 5)

every_rule_set = pytest.mark.parametrize("rules", RULESETS)


@every_rule_set
def test_the_title_names_the_storey_and_a_key_goes_each_way(rules):
    s = scene(SHED, above=[ROOF], rules=rules)
    assert played(s, "<").lines[0].startswith("ROOF") and storey(s.cell(s.A)) == 1
    assert "ROOF" not in played(s, ">").text and storey(s.cell(s.A)) == 0


def test_walking_off_a_roof_offers_the_drop_with_its_consequence():
    s = scene(SHED.replace("A", "."), above=[ROOF.replace("@ooo@ @@", "@oooA @@")])
    text = played(s, "right").text
    assert "Drop from a height" in text and "works 69%" in text and "Failing is a fall" in text


def test_the_task_menu_says_why_each_cannot_be_tried():
    text = played(scene(SHED, above=[ROOF]), "w").text
    assert "Leap to another roof" in text and "No locked safe within reach." in text


@every_rule_set
def test_getting_in_steering_and_driving_away(rules):
    s = scene(STREET, rules=rules, A=survivor(5, star=True))
    car = park(s.world, "sedan", (10, 5), running=True)
    start = car.cell
    text = played(s, "V", "right").text
    assert "Sedan: engine on" in text and "lose control" in text and "Speed" in text
    assert ("lose control 0%" in text) == ("Runs down" not in text)
    played(s, "right", "right")
    assert car.cell[0] > start[0] and s.world.ride_of(s.A) is car
    played(s, "E", "enter", "enter")
    assert s.state.conduct[s.A].fate is Fate.LEFT and s.state.conduct[s.A].drove_off
