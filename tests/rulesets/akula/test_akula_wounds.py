"""Injuries, infection, rerolls, first aid, hazards and the player's standing choices."""

import pytest

from atz_rogue.engine.rules import Hazard
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.casualties import depart
from tests.rulesets.akula.akula_scene import AkulaScene
from tests.support.scene import keys, only, survivor

LOSES = (1, 6)
APART = f"A<{'.' * 30}B"


def bitten(*dice, sheet=None):
    s = AkulaScene(APART, A=sheet or survivor(3, "pistol"))
    return s, s.black("number", *LOSES, *dice)


@pytest.mark.parametrize("die", range(1, 7))
def test_a_bite_infects_on_four_or_more(die):
    s, _ = bitten(3, die, *[1, 1, 1, 1] * (die >= 4))
    conduct = s.state.conduct[s.A]
    assert (conduct.infected, conduct.bitten, s.world.people[s.A].wounded) == (die >= 4, False, True)


def test_the_infected_pass_out_then_die_then_rise_the_turn_after():
    s, _ = bitten(3, 4, 1, 2, 1, 2)
    s.world.remove(s.zombie)
    story = [keys(s.deal("♥")) for _ in range(7)]
    assert story == [[], [], [], ["did.passes_out"], [], ["did.succumbs"], ["did.rises"]]
    assert s.state.conduct[s.A].cause == "turned"
    assert [s.cell(zed) for zed in s.world.zombies] == [(0, 0)]


def test_infection_is_optional_and_settled_in_the_first_turn():
    s = AkulaScene(APART)
    s.order("infection", option="off")
    assert keys(s.black("number", *LOSES, 3)) == ["melee.lost", "harmed.hurt"]
    s.deal("♥")
    assert s.plan("infection", option="on").refusal == "only_at_the_outset"


def test_the_third_marker_is_out_of_the_fight_and_the_next_is_death():
    s, _ = bitten(3, 1)
    s.black("number", *LOSES, 4, 1)
    s.black("number", *LOSES, 4, 1)
    assert s.world.beaten(s.A) and s.state.conduct[s.A].was_out
    s.black("number", 3)
    assert s.state.conduct[s.A].fate is Fate.DEAD


def test_a_wound_from_an_earlier_encounter_is_a_marker_and_is_still_there_afterwards():
    sheet = survivor()
    sheet.wounded = True
    s = AkulaScene("A", A=sheet)
    s.order("leave")
    assert s.game.over and s.markers(s.A) == 1 and sheet.wounded


@pytest.mark.parametrize("trait", ["hard_as_nails", "psycho"])
def test_the_first_death_of_the_hard_as_nails_is_two_markers(trait):
    s, _ = bitten(6, 1, sheet=survivor(3, trait))
    assert s.markers(s.A) == 2
    s.black("number", *LOSES, 6)
    assert s.gone(s.A)


def test_a_star_cheats_death_only_from_the_living():
    s, _ = bitten(6, sheet=survivor(5, star=True))
    assert s.state.conduct[s.A].fate is Fate.DEAD
    s = AkulaScene("BAG", gang="G", A=survivor(5, star=True), G=survivor(3, "sword"))
    assert "harmed.larger_than_life" in keys(s.order("attack", s.G, dice=[*LOSES, 6]))


@pytest.mark.parametrize(("rep", "left"), [(6, 0), (7, 1)])
def test_a_reroll_is_spent_on_a_bite_that_would_kill(rep, left):
    s, events = bitten(6, 1, sheet=survivor(rep))
    assert "did.reroll" in keys(events) and not s.gone(s.A) and s.survivor(s.A).rerolls == left


def test_rerolls_can_be_spent_on_any_bad_die_and_the_preview_knows():
    s = AkulaScene("A..<", A=survivor(6, "pistol"))
    assert s.plan("fire", s.zombie).chance("hit") == pytest.approx(4 / 6)
    s.order("rerolls", option="anything")
    assert s.plan("fire", s.zombie).chance("hit") == pytest.approx(8 / 9)
    s.order("fire", s.zombie, dice=[1, 6, 6])
    assert s.gone(s.zombie) and not s.survivor(s.A).rerolls


def test_a_rep_four_may_swap_melee_for_firearms_and_it_is_remembered():
    s = AkulaScene("A<", A=survivor(4, "pistol"))
    s.order("swap_skill", s.A)
    later = AkulaScene("A<", A=survivor(4, "pistol"))
    later.state.options = s.state.options
    assert only(later.order("fire", later.zombie, dice=[1]), "shot").modifiers == ("firearms",)
    assert only(later.order("attack", later.zombie, dice=[3, 3]), "melee").modifiers == ()


def test_a_medic_takes_off_one_injury_an_encounter():
    s = AkulaScene("AB", A=survivor(4, "medic"))
    s.akula.markers[s.B] = 2
    s.order("aid")
    assert (s.markers(s.B), s.plan("aid").refusal) == (1, "no_supplies")


@pytest.mark.parametrize(("die", "left"), [(1, 1), (2, 0)])
def test_anyone_may_try_once_with_a_medical_supply(die, left):
    s = AkulaScene("AB")
    s.akula.markers[s.B], s.state.haul.medical = 1, 2
    s.order("aid", dice=[die])
    assert (s.markers(s.B), s.state.haul.medical, bool(s.plan("aid").refusal)) == (left, 1, True)


@pytest.mark.parametrize(
    ("hazard", "die", "result"),
    [
        (Hazard("crash", 1), 4, "unhurt"),
        (Hazard("crash", 1), 6, "hurt"),
        (Hazard("blast", 3), 5, "dead"),
        (Hazard("fall", 3, deadly=False), 6, "hurt"),
    ],
)
def test_a_hazard_is_a_roll_on_the_bite_table_with_no_infection(hazard, die, result):
    s = AkulaScene("AB")
    assert keys(s.now(lambda game: game.rules.harm(game, s.A, hazard), die)) == [f"mishap.friend_{result}"]


@pytest.mark.parametrize("met", [False, True])
def test_leaving_with_the_job_undone_earns_nothing_toward_rep(met):
    s = AkulaScene("A..<.### .....+.# .....###", A=survivor(4, "pistol"))
    s.order("fire", s.zombie, dice=[1])
    s.world.sites[0].searched = met
    s.now(lambda game: depart(game, s.A))
    assert s.state.conduct[s.A].fought == met


def test_a_dose_of_the_cure_stops_the_timers():
    s, _ = bitten(3, 4, 1, 1, 1, 1)
    s.world.remove(s.zombie)
    s.order("switch", s.A)
    assert s.plan("cure", s.A).refusal == "no_cure"
    s.state.haul.cure = 1
    s.order("cure", s.A)
    assert [keys(s.deal("♥")) for _ in range(5)] == [[]] * 5
    assert (s.state.haul.cure, s.state.conduct[s.A].infected) == (0, False)


def test_an_infection_carried_on_to_another_table_starts_its_timers_again():
    s = AkulaScene("A")
    s.state.conduct[s.A].infected = True
    s.now(lambda game: game.rules.admit(game, s.A), 1, 2, 3, 4)
    assert (s.survivor(s.A).fever.passes_out, s.survivor(s.A).fever.dies) == (7, 11)
