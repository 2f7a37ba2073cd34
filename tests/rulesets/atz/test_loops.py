"""Ways in which the printed rules would stall or could be farmed. docs/atz.md lists them by code."""

import pytest

from atz_rogue.content.terrain import terrain
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import END
from atz_rogue.engine.state import Fate, Fire
from atz_rogue.procedures import noise
from atz_rogue.procedures.flames import burn, ignite
from atz_rogue.procedures.gang import GangActs
from atz_rogue.procedures.meeting import Meet, Parley
from atz_rogue.rulesets.atz.morale import give_up
from atz_rogue.rulesets.atz.reactions import InSight
from atz_rogue.rulesets.atz.state import Nerve, figure_of
from atz_rogue.rulesets.atz.turn import SideActs
from atz_rogue.world.components import GANGS, Posture, Side
from tests.support.scene import Scene, keys, survivor

CORNER = "A|....< ......."
ROOM = "######## #A.BCD.# +......# ########"


def test_l2_a_gun_with_one_die_never_runs_dry():
    s = Scene("A...<", A=survivor(4, "rifle"))
    assert s.plan("fire", s.zombie).chance("empty") == 0
    assert keys(s.order("fire", s.zombie, dice=[1])) == ["shot.miss"]


def test_l4_rep_6_cannot_lose_to_a_lone_zombie():
    s = Scene("A<", A=survivor(6))
    assert (s.plan("attack", s.zombie).chance("win"), s.plan("attack", s.zombie).chance("lose")) == (1, 0)


def test_l4_an_enemy_who_can_only_tie_breaks_off():
    s = Scene(". . .AB", size=(9, 5), gang="B", A=survivor(6), B=survivor(6, "pistol"))
    figure_of(s.game, s.A).foes, figure_of(s.game, s.B).foes = [s.B], [s.A]
    s.state.streams, s.game.decision = Streams("l4"), None
    s.game.push(SideActs(1, Side.RAIDERS))
    events = s.game.advance()
    while isinstance(s.state.agenda[-1], GangActs):
        events += s.game.advance()
    assert "did.break_off" in keys(events) and "melee" not in s.state.checks


def brawler(drawing="A..<", fire=Fire.AT_WILL, **given):
    s = Scene(drawing, **{"A": survivor(4, "edged")} | given)
    s.state.orders[s.A].fire = fire
    s.order("end")
    return s


def test_l6_someone_with_no_shot_charges_instead():
    s = brawler()
    events = s.run(InSight(s.A, s.zombies), dice=[2, 3, 6, 2, 3, 6, 2, 3, 6, 1])
    assert keys(events) == ["in_sight.fire", "wanting_to_charge.charge", "melee.win", "harmed.zombie_dead"]


def test_l6_and_stays_put_if_that_test_says_to_fire():
    s = brawler('A".<')
    events = s.run(InSight(s.A, s.zombies), dice=[2, 3, 6, 2, 6, 6])
    assert (keys(events), s.cell(s.A)) == (["in_sight.fire", "wanting_to_charge.fire"], (0, 0))


@pytest.mark.parametrize(("drawing", "fire"), [("A..<", Fire.UP_CLOSE), ("A........<", Fire.AT_WILL)])
def test_l6_but_only_on_orders_and_within_one_move(drawing, fire):
    s = brawler(drawing, fire)
    assert s.run(InSight(s.A, s.zombies)) == []


def test_l6_a_star_who_is_asked_may_choose_the_charge():
    s = Scene("A..<", A=survivor(5, star=True))
    s.order("free_will", option="ask")
    s.run(InSight(s.A, s.zombies), dice=[2, 3, 6])
    assert s.game.decision.options == ("charge", "stay", "duck_back", "runaway")
    assert keys(s.answer("charge", dice=[2, 3, 6, 2, 6, 2])) == ["wanting_to_charge.charge", "melee.tie"]


@pytest.mark.parametrize(("drawing", "gang"), [(CORNER, ""), (CORNER.replace("<", "B"), "B")])
def test_l7_stepping_in_and_out_of_sight_is_one_test(drawing, gang):
    s = Scene(drawing, gang=gang, A=survivor(4, "rifle"))
    s.order("step", cell=(1, 1), dice=[6, 6, 6])
    for cell in ((0, 0), (1, 1)):
        s.order("step", cell=cell)
    assert s.state.checks["in_sight"] == 1


def test_l7_breaking_off_cannot_be_followed_by_a_charge():
    s = Scene(".A<")
    figure_of(s.game, s.A).foes = [s.zombie]
    s.order("step", cell=(0, 0))
    assert s.plan("attack", s.zombie).refusal == "just_broke_off"


def test_l11_turns_in_which_nobody_can_act_pass_unasked():
    s = Scene("A.", A=survivor(1))
    s.order("end")
    s.play(s.game.run, dice=[2, 5, 6, 5, 3, 3, 1, 5])
    assert (s.state.turn, s.actor) == (5, s.A)


def test_l13_the_encounter_ends_with_only_a_huddler_left():
    s = Scene("AB")
    figure_of(s.game, s.B).nerve = Nerve.HUDDLED
    give_up(s.game, s.B)
    s.body(s.A).posture = Posture.OUT
    s.play(s.game._settle)
    assert s.game.over and s.state.conduct[s.B].ran


def test_l15_a_standoff_with_both_sides_down_ends_on_the_clock():
    s = Scene("A|B", gang="B", B=survivor(2, "pistol"))
    figure_of(s.game, s.B).ducked_from = s.A
    s.state.turn, s.state.streams = 2 * s.game.rules.clock - 1, Streams("l15")
    s.game.submit(END)
    s.game.run()
    assert s.game.over and s.state.conduct[s.A].fate is Fate.LEFT


def test_l16_a_psycho_leaves_with_the_party():
    s = Scene("AB", A=survivor(5, star=True), B=survivor(4, "psycho"))
    s.order("leave")
    assert s.state.conduct[s.B].fate is Fate.LEFT


def test_l17_with_no_room_at_twelve_inches_a_zombie_takes_the_nearest_cell():
    s = Scene("... .A. ...")
    assert noise.placement(s.world, s.cell(s.A), 0, 1) in s.world.level.neighbours(s.cell(s.A))


def test_l20_a_talk_that_fails_leaves_nobody_to_talk_to_again():
    s = Scene(ROOM, gang="BCD")
    s.run(Parley(s.A, s.B, 0, False, False))
    s.answer("talk", dice=[6, 6, 6, 6])
    assert s.world.living() == [s.A]


def test_l25_fire_stops_at_the_edge():
    s = Scene('A"" ...')
    s.play(lambda: ignite(s.game, [(1, 0)]), dice=[4])
    s.play(lambda: burn(s.game))
    assert (s.world.level.tiles == terrain().codes["flames"]).sum() == len(s.world.flames) == 2


def test_l25_reinforcements_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(noise, "MOST_FIGURES", 2)
    s = Scene("A.", size=(30, 30))
    noise.make_noise(s.game, s.A, 3)
    s.play(lambda: noise.reinforce(s.game), dice=[6, 6, 6, 2])
    assert len(s.world.zombies) == 1


def test_l25_there_is_no_fourth_gang():
    s = Scene(ROOM, gang="BCD")
    for figure, gang in zip((s.B, s.C, s.D), GANGS, strict=True):
        s.world.change_side(figure, gang)
    s.run(Meet(s.A, 0, 1))
    assert len(s.world.living()) == 4
