"""Tasks, and fire."""

import pytest

from atz_rogue.content.setting import Light
from atz_rogue.content.terrain import terrain
from atz_rogue.core.geometry import STOREY, storey
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.state import Fate, Stance
from atz_rogue.procedures.flames import burn, ignite, wind
from atz_rogue.procedures.gang import _Gunman
from atz_rogue.procedures.shambling import batter_doors
from atz_rogue.procedures.tasks.attempt import Job
from atz_rogue.procedures.tasks.opposed import _scare_off
from atz_rogue.rulesets import RULESETS
from atz_rogue.rulesets.atz.horde import HordeActs
from atz_rogue.rulesets.atz.melee import fighter_of
from atz_rogue.rulesets.atz.nerve import trial
from atz_rogue.rulesets.atz.reactions import close_in
from atz_rogue.world.components import Posture
from tests.support.scene import EAST, Scene, keys, only, survivor

ALLEY = "###..###. #.+..#.+. ###..###."
ROOFS = "@@@??@@@ @oA??@o@ @@@??@@@"


def ground(s, cell):
    return terrain().ids[s.world.level.tiles[cell]]


def beside(name, **given):
    s = Scene("A... ....", **given)
    s.world.set_tile((1, 0), terrain().codes[name])
    return s


def test_t38_a_second_half_success_is_a_fall():
    s = Scene(ALLEY, above=[ROOFS], A=survivor(5))
    assert dict(s.plan("leap").odds) == pytest.approx(
        {"task_done": 4 / 9, "task_half": 4 / 9, "task_fails": 1 / 9}
    )
    assert only(s.order("leap", dice=[2, 6]), "task").needed == 4
    assert s.game.decision.options == ("stop", "retry")
    assert keys(s.answer("retry", dice=[1, 6, 5]))[1:] == ["did.leap.failed", "mishap.friend_out"]
    assert s.cell(s.A) == (3, 1)


def test_a_leap_lands_on_the_far_roof():
    s = Scene(ALLEY, above=[ROOFS], A=survivor(5))
    s.order("leap", dice=[4, 4])
    assert s.cell(s.A) == (STOREY + 5, 1)


def test_l21_stopping_short_uses_up_the_activations_one_attempt():
    s = Scene(ALLEY, above=[ROOFS])
    s.order("leap", dice=[1, 6])
    s.answer("stop")
    assert (storey(s.cell(s.A)), s.plan("leap").refusal) == (1, "already_fired")


@pytest.mark.parametrize(("dice", "posture"), [([4, 4], Posture.STANDING), ([5, 5, 3], Posture.STUNNED)])
def test_a_drop_of_one_storey_is_tough(dice, posture):
    s = Scene(ALLEY + " B", above=[ROOFS])
    s.order("drop", dice=dice)
    assert (s.cell(s.A), s.body(s.A).posture) == ((3, 1), posture)


def test_a_drop_says_what_the_fall_could_do():
    s = Scene(ALLEY + " B", above=[ROOFS], A=survivor(4))
    stakes = s.game.plan(s.A, Order("drop")).facts[-1]
    assert (stakes.key, stakes.values) == ("stakes.fall", {"storeys": 1, "percent": 50})


def test_climbing_a_wall_reaches_a_low_roof():
    s = Scene(ALLEY.replace("+..#", "+.A#"), above=[ROOFS.replace("A", "@")])
    s.order("climb_wall", dice=[1, 4])
    assert s.cell(s.A) == (STOREY + 5, 1)


def test_t39_one_roll_is_read_against_each_opponent():
    sheets = {"A": survivor(5), "B": survivor(6, "rifle"), "C": survivor(4, "pistol")}
    s = Scene("A...B ....C", gang="BC", light=Light.NIGHT, **sheets)
    assert s.plan("sneak").refusal == "watched"
    s.body(s.B).facing = s.body(s.C).facing = EAST
    assert only(s.order("sneak", dice=[6, 4]), "task").needed == 5
    events = s.answer("retry", dice=[6, 4, 6, 6, 6, 1, 2, 2, 2])
    assert only(events, "did.sneak.failed").target == s.B
    assert [event.actor for event in events if event.key.startswith("in_sight")] == [s.B]
    assert (s.world.known_enemies(s.B), s.world.known_enemies(s.C)) == ([s.A], [])


def test_wrestling_takes_the_gun():
    s = Scene("A.B", gang="B", B=survivor(3, "rifle"))
    s.order("wrestle", dice=[4, 4])
    assert ([gun.id for gun in s.world.people[s.A].in_hand], s.world.people[s.B].weapons) == (["rifle"], [])


def test_the_intimidated_pull_out():
    s = Scene("A...B", gang="B", B=survivor(5, "rifle"))
    s.order("intimidate", dice=[3, 3])
    assert s.state.orders[s.B].stance is Stance.FALL_BACK


def test_a_picked_safe_gives_gear_in_silence():
    s = beside("safe")
    s.order("pick_lock", dice=[3, 3, 1])
    assert (s.world.people[s.A].weapons[0].id, s.state.haul.ammo, s.state.noises) == ("grenade", 1, [])


def test_a_jammed_safe_can_only_be_forced():
    s = beside("safe")
    s.order("pick_lock", dice=[4, 4])
    s.next_turn(1, 6)
    assert s.plan("pick_lock").refusal == "no_lock"
    s.order("force", dice=[4, 4, 1])
    assert (ground(s, (1, 0)), s.state.noises[0].dice) == ("open_safe", 2)


@pytest.mark.parametrize(("die", "door"), [(5, "barred_door"), (6, "open_door")])
def test_a_zombie_breaks_a_barred_door_on_a_six(die, door):
    s = Scene("####.. #.A+<. ####..")
    s.order("bar_door", dice=[5, 5])
    s.play(lambda: batter_doors(s.game, [s.zombie]), [die])
    assert ground(s, (3, 1)) == door


def test_a_bar_lifts_from_inside_and_must_be_forced_from_outside():
    s = Scene("####.. #.A+B. ####..")
    s.world.set_tile((3, 1), terrain().codes["barred_door"])
    assert not s.plan("unbar").refusal
    s.order("end")
    assert s.plan("unbar").refusal == "barred_inside"
    s.order("force", dice=[1, 1])
    assert ground(s, (3, 1)) == "open_door"


def test_a_wreck_gives_one_molotov():
    s = beside("car")
    s.order("make_molotov", dice=[5, 5])
    s.next_turn(1, 6)
    assert (s.world.people[s.A].weapons[0].id, s.plan("make_molotov").refusal) == ("molotov", "fuel_gone")


@pytest.mark.parametrize(("die", "direction"), list(enumerate((0, 6, 6, 2, 2, 4), 1)))
def test_wind_table(die, direction):
    s, found = Scene("A"), []
    s.play(lambda: found.append(wind(s.game)), [die])
    assert found == [direction]


def test_fire_spreads_three_inches_downwind_until_it_meets_what_will_not_burn():
    s = Scene("....._.. A")
    s.play(lambda: ignite(s.game, [(0, 0)]), [4])
    s.play(lambda: burn(s.game))
    assert [flame.cell[0] for flame in s.world.flames] == [0, 1, 2, 3]
    for _ in range(7):
        s.state.turn += 1
        s.play(lambda: burn(s.game))
    assert [ground(s, (x, 0)) for x in range(7)] == [*["ash"] * 5, "road", "grass"]


@pytest.mark.parametrize(("steps_out", "posture"), [(False, Posture.OUT), (True, Posture.STANDING)])
def test_a_turn_in_the_flames_puts_someone_out_of_the_fight(steps_out, posture):
    s = Scene("A_ __ B_")
    s.play(lambda: ignite(s.game, [(0, 0)]), [1])
    s.play(lambda: burn(s.game))
    if steps_out:
        s.order("step", cell=(1, 0))
        assert s.plan("step", cell=(0, 0)).warning == "flames"
    s.state.turn += 1
    s.play(lambda: burn(s.game))
    assert s.body(s.A).posture is posture
    s.state.turn += 1
    s.play(lambda: burn(s.game))
    assert (s.state.conduct[s.A].fate is Fate.DEAD) is not steps_out


def test_a_molotov_lights_zombies_which_burn_out_on_a_six():
    s = Scene("A____<___", A=survivor(4, "molotov"), size=(0, 2))
    events = s.order("throw", s.zombie, dice=[1, 6, 1, 6])
    assert "mishap.zombie_alight" in keys(events) and not s.world.people[s.A].weapons
    s.play(lambda: burn(s.game), [5])
    s.play(lambda: burn(s.game), [6])
    assert (s.world.zombies, s.state.conduct[s.A].kills) == ({}, 1)


def test_a_burning_zombie_costs_a_die_in_melee_and_in_reactions():
    s = Scene("A< B.")
    s.play(lambda: ignite(s.game, [(1, 0)]), [1])
    close_in(s.game, s.zombie, s.B)
    assert (
        fighter_of(s.game, s.B, [s.zombie]).pool.dice
        == trial(s.game, s.B, "being_charged", "open").pool.dice
        == 1
    )


def test_fire_lights_the_night():
    s = Scene("A" + "_" * 19 + "<", light=Light.NIGHT)
    assert not s.world.sees(s.A, s.zombie)
    s.play(lambda: ignite(s.game, [(18, 0)]), [1])
    assert s.world.sees(s.A, s.zombie)


def test_a_grenade_that_misses_lands_three_inches_off_and_a_friend_under_it_is_a_warning():
    s = Scene("A....<B.<", A=survivor(4, "grenade"), size=(12, 2))
    assert s.plan("throw", s.zombie).warning == "friend_in_blast"
    events = s.order("throw", s.zombie, dice=[6, 6, 3, 3])
    assert only(events, "mishap.zombie_dead").target == s.zombies[1]
    assert (s.world.people[s.A].weapons[0].clips, s.state.noises[0].cell) == (2, (8, 0))


def test_a_molotov_thrown_at_the_ground_needs_no_roll():
    s = Scene("A______ _______ _______", A=survivor(4, "molotov"))
    assert s.plan("torch", cell=(1, 1)).warning == "friend_in_blast"
    s.order("torch", cell=(4, 1), dice=[1])
    assert (len(s.world.flames), s.world.people[s.A].weapons) == (9, [])


def test_a_zombie_that_walks_through_flames_comes_out_burning():
    s = Scene("A________< __________")
    s.play(lambda: ignite(s.game, [(7, 0), (7, 1)]), [1])
    s.run(HordeActs())
    assert s.cell(s.zombie)[0] < 7 and s.zombie in s.world.burning


@pytest.mark.parametrize("rules", RULESETS)
def test_the_intimidated_leave_without_a_parting_shot(rules):
    s = Scene("A...B", gang="B", rules=rules, B=survivor(5, "rifle"))
    _scare_off(s.game, s.A, Job(opponents=(s.B,)))
    for moving in (True, False):
        verbs = {order.verb for order in _Gunman(s.game, s.B).intentions(moving, has_fired=False)}
        assert not verbs & {"fire", "attack"}
