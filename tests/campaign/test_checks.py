"""Recovery, infection and advancement, one survivor at a time."""

import pytest

from atz_rogue.campaign import checks
from atz_rogue.campaign.records import Verdict
from atz_rogue.engine.state import Conduct
from atz_rogue.world.character import Supplies
from atz_rogue.world.grunts import Dealer
from tests.campaign.raids import group, survivor
from tests.support.dice import Script

CARD = (1, 1)  # a die for the table, then the top of the deck


def advance(member, *faces, **conduct):
    findings = checks.advancement(Dealer(Script(*faces)), member, Conduct(**conduct))
    return [finding.verdict for finding in findings]


@pytest.mark.parametrize(
    ("was_out", "faces", "verdict", "rep"),
    [
        (True, (4, 1), Verdict.RECOVERED, 4),
        (True, (4, 5), Verdict.WEAKENED, 3),
        (True, (5, 6), Verdict.DIED_OF_WOUNDS, 4),
        (False, (4, 1), Verdict.RECOVERED, 4),
        (False, (4, 5), Verdict.WEAKENED, 3),
        (False, (5, 6), Verdict.DESERTED, 4),
    ],
)
def test_each_row_of_recovery(was_out, faces, verdict, rep):
    sheet = survivor(rep=4)
    finding = checks.recovery(Script(*faces), sheet, was_out, Supplies())
    assert (finding.verdict, finding.dice, sheet.rep) == (verdict, faces, rep)


def test_medicine_buys_a_casualty_a_third_die():
    supplies = Supplies(medical=2)
    finding = checks.recovery(Script(6, 1, 2), survivor(), True, supplies)
    assert (finding.verdict, finding.medicine, supplies.medical) == (Verdict.RECOVERED, True, 1)


def test_medicine_is_not_spent_on_someone_who_ran():
    supplies = Supplies(medical=1)
    assert checks.recovery(Script(6, 1), survivor(), False, supplies).verdict is Verdict.WEAKENED
    assert supplies.medical == 1


def test_l12_rep_never_falls_below_one():
    sheet = survivor(rep=1)
    assert checks.recovery(Script(1, 6), sheet, True, Supplies()).verdict is Verdict.RECOVERED
    assert sheet.rep == 1


@pytest.mark.parametrize("rep", range(1, 8))
@pytest.mark.parametrize("die", range(1, 7))
def test_infection_turns_on_six_or_less(rep, die):
    finding = checks.infection(Script(die), survivor(rep=rep), Supplies())
    assert finding.verdict is (Verdict.TURNED if die + rep <= 6 else Verdict.CLEAN)


@pytest.mark.parametrize(("die", "verdict", "left"), [(2, Verdict.CURED, 0), (3, Verdict.CLEAN, 1)])
def test_the_cure_is_spent_only_on_the_infected(die, verdict, left):
    supplies = Supplies(cure=1)
    assert checks.infection(Script(die), survivor(rep=4), supplies).verdict is verdict
    assert supplies.cure == left


@pytest.mark.parametrize(("rep", "needed"), [(1, 1), (2, 2), (3, 4), (4, 6), (5, 8), (6, 10)])
def test_each_row_of_advancement(rep, needed):
    star = group(rep).roster[0]
    earned = [advance(star, fought=True) for _ in range(needed)]
    assert earned == [[Verdict.POINT]] * (needed - 1) + [[Verdict.PROMOTED]]
    assert (star.sheet.rep, star.points, star.may_choose) == (rep + 1, 0, True)


@pytest.mark.parametrize(
    ("rep", "conduct"), [(7, {"fought": True}), (4, {}), (4, {"fought": True, "was_out": True})]
)
def test_no_point_is_earned(rep, conduct):
    star = group(rep).roster[0]
    assert (advance(star, **conduct), star.points) == ([], 0)


def test_running_loses_every_point():
    star = group(5).roster[0]
    star.points = 7
    assert (advance(star, fought=True, ran=True), star.points) == ([Verdict.POINTS_LOST], 0)


@pytest.mark.parametrize(("knew", "verdict"), [(False, Verdict.LEARNED), (True, Verdict.ALREADY_KNEW)])
def test_a_promoted_grunt_draws_an_attribute(knew, verdict):
    grunt, drawn = group(5, 1).roster[1], Dealer(Script(*CARD)).attribute()
    grunt.sheet.attributes = [drawn] * knew
    assert advance(grunt, *CARD, fought=True) == [Verdict.PROMOTED, verdict]
    assert grunt.sheet.attributes == [drawn]


def test_l22_regaining_a_lost_rep_brings_no_attribute():
    grunt = group(5, 2).roster[1]
    grunt.sheet.rep = 1
    assert advance(grunt, fought=True) == [Verdict.PROMOTED]
    assert not grunt.sheet.attributes
