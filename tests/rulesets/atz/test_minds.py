"""Seeing the dead feed, and what it does to a mind."""

import pytest

from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.madness import convalesce
from atz_rogue.campaign.records import Verdict
from atz_rogue.procedures.casualties import fall
from atz_rogue.rulesets.atz.horde import HordeActs
from atz_rogue.rulesets.atz.minds import witness_feast
from atz_rogue.rulesets.atz.nerve import trial
from atz_rogue.world.character import Mind
from atz_rogue.world.components import Posture
from tests.support.dice import Script
from tests.support.scene import Scene, keys, survivor


def feast(*dice):
    """C watches B being eaten. The Leader is behind a rock."""
    s = Scene("A|..... ||..... C....B<", A=survivor(5, mind=Mind.UNTRIED), C=survivor(3, mind=Mind.UNTRIED))
    fall(s.game, s.B, Posture.OUT)
    return s, s.run(HordeActs(), dice=[3, *dice])


def test_only_those_who_see_it_test_and_only_once():
    s, events = feast(2, 3)
    assert keys(events) == ["harmed.eaten", "see_zombie_death.stay"]
    assert [s.world.people[f].mind for f in (s.A, s.C)] == [Mind.UNTRIED, Mind.HARDENED]
    assert s.play(lambda: witness_feast(s.game, s.zombie, s.cell(s.zombie))) == []


def test_the_rattled_react_one_rep_lower():
    s, events = feast(2, 6, 2, 3)
    assert keys(events)[-1] == "sanity.rattled"
    assert trial(s.game, s.C, "surprise", "any").pool.target == 2


def test_a_huddler_takes_no_orders_and_counts_as_having_run():
    s, _ = feast(2, 6, 2, 6)
    assert not s.game.rules.takes_orders(s.game, s.C)
    assert s.state.conduct[s.C].ran


def test_the_insane_are_out_of_the_fight():
    s, _ = feast(2, 6, 6, 6)
    assert (s.body(s.C).posture, s.world.people[s.C].mind) == (Posture.OUT, Mind.INSANE)


@pytest.mark.parametrize(
    ("rolls", "verdict", "rep", "mind"),
    [
        ([(4, 4)], Verdict.SHOCK, 2, Mind.SHOCK),
        ([(4, 5)], Verdict.DEEP_SHOCK, 1, Mind.DEEP_SHOCK),
        ([(5, 5)], Verdict.LOST_MIND, 4, Mind.INSANE),
        ([(4, 4), (2, 2)], Verdict.CAME_BACK, 4, Mind.UNTRIED),
        ([(4, 4), (2, 3), (1, 1)], Verdict.CAME_BACK, 3, Mind.UNTRIED),
        ([(4, 5), (1, 2)], Verdict.LOST_MIND, 1, Mind.DEEP_SHOCK),
    ],
)
def test_what_becomes_of_the_insane(rolls, verdict, rep, mind):
    member = new_raid("minds", "atz").roster[1]
    member.sheet.rep, member.sheet.mind = 4, Mind.INSANE
    findings = [convalesce(Script(*roll), member) for roll in rolls]
    assert (findings[-1].verdict, member.sheet.rep, member.sheet.mind) == (verdict, rep, mind)


def test_a_witness_who_passes_nothing_runs_and_tests_sanity_even_off_the_map():
    s, events = feast(6, 6, 6, 6, 6, 6)
    assert keys(events)[1:3] == ["see_zombie_death.runaway", "did.run_away"]
    assert (keys(events)[-2:], s.world.people[s.C].mind) == (["did.flee", "sanity.collapses"], Mind.INSANE)
