"""Vehicles, by the book's tables."""

import pytest

from atz_rogue.content.setting import VEHICLE_TYPES
from atz_rogue.content.vehicles import vehicles
from atz_rogue.core.streams import Streams
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.state import Fate, Stance
from atz_rogue.procedures.driving.manoeuvres import Manoeuvre, after_turns, coasting, straight_line
from atz_rogue.procedures.driving.placing import park, shift
from atz_rogue.procedures.driving.riding import embark
from atz_rogue.procedures.driving.risks import Skill, Strain, mishap_chance, off_road_strain
from atz_rogue.procedures.driving.rolling import Roll, set_off
from atz_rogue.procedures.driving.traffic import Drive, Traffic
from atz_rogue.rulesets import RULESETS
from atz_rogue.rulesets.atz.morale import run_away
from atz_rogue.world.cars import Course, footprint, seats
from atz_rogue.world.components import Posture
from tests.support.scene import EAST, Scene, keys, only, survivor

WIDTH, HEIGHT, START = 70, 31, (8, 15)


class Road(Scene):
    """A is at the wheel, heading east across a wide, paved square."""

    def __init__(self, kind="sedan", speed=0, ground="_", marks=None, aboard="A", **given):
        rows = [[ground] * WIDTH for _ in range(HEIGHT)]
        for (x, y), mark in {(1, 1): "A", (1, 2): "B" if "B" in aboard else ground, **(marks or {})}.items():
            rows[y][x] = mark
        under = " ".join("".join(ground if m.isupper() or m in "<>" else "." for m in row) for row in rows)
        super().__init__(" ".join(map("".join, rows)), under=under, **given)
        self.car = park(self.world, kind, START, running=True)
        shift(self.world, self.car, START, EAST)
        self.state.agenda[:] = [step for step in self.state.agenda if not isinstance(step, Traffic)]
        (self.key,) = self.world.cars
        for name in aboard:
            embark(self.world, self.car, getattr(self, name))
        self.car.speed, self.car.driver = speed, getattr(self, aboard[:1] or "A")
        self.world.note_speeds()
        self.play(self.game._settle)

    def make(self, move, dice=()):
        self.game.decision = None
        return self.play(lambda: set_off(self.game, self.key, move), dice)

    def turn_south(self, speed, dice):
        poses = straight_line(self.car, 4, after_turns(speed, 1))
        return self.make(Manoeuvre(poses, speed, after_turns(speed, 1)), dice)


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("bus", (12, 1, 40)), ("motorcycle", (30, 3, 2)), ("pickup_truck", (16, 1, 9)), ("rv", (16, 1, 20)),
        ("sedan", (20, 1, 6)), ("semi_truck", (16, 1, 46)), ("sports_car", (24, 2, 2)), ("suv", (16, 1, 9)),
    ],
)  # fmt: skip
def test_vehicle_table(kind, row):
    found = vehicles().types[kind]
    assert (found.speed, found.turns, found.seats) == row


@pytest.mark.parametrize("kind", VEHICLE_TYPES)
def test_a_footprint_keeps_its_size_and_its_centre_whichever_way_it_points(kind):
    assert len({len(footprint(kind, facing)) for facing in range(8)}) == 1
    assert all((0, 0) in footprint(kind, facing) and seats(kind, facing) for facing in range(8))


def test_t12_a_vehicle_moves_in_the_enemys_phase_too():
    s = Road(speed=12)
    s.car.course = Course((WIDTH - 5, START[1]))
    del s.state.agenda[1:]
    s.run(dice=[5, 6, 1])  # nobody qualifies to act; then the engine's noise
    assert s.car.cell[0] - START[0] == 20 + 20


def test_no_vehicle_moves_on_doubles():
    s = Road(speed=12)
    del s.state.agenda[1:]
    s.run(dice=[3, 3])
    assert s.car.cell == START


def test_t15_a_turn_takes_a_quarter_off_and_half_a_right_angle_needs_no_test():
    s = Road("suv", speed=12)
    s.run(Drive(s.key))
    assert s.game.decision == OrderDecision(s.A, "drive")
    plan = s.plan("drive", cell=(19, 26), count=12)
    assert plan.facts[0].values == {"speed": 12, "inches": 9} and plan.chance("mishap") == 0
    s.answer(plan.order)
    assert (s.car.speed, s.car.facing) == (9, 3)
    s.run(Drive(s.key))
    s.order("drive", cell=(s.car.cell[0] + 20, s.car.cell[1] + 20), count=9)
    assert (s.car.speed, s.car.facing) == (9, 3)


@pytest.mark.parametrize(("speed", "asked", "made"), [(0, 20, 10), (20, 1, 10), (14, 99, 20)])
def test_speed_changes_by_at_most_half_the_top(speed, asked, made):
    assert Road(speed=speed).plan("drive", cell=(60, START[1]), count=asked).speed == made


def test_the_default_is_to_brake():
    s = Road(speed=8)
    s.run(Drive(s.key))
    assert s.plan("reload").refusal == "only_drive"
    s.answer(s.game.decision.default)
    assert (s.car.speed, s.car.cell) == (0, START)


def test_a_right_angle_at_half_speed_needs_no_test():
    assert keys(Road(speed=10).turn_south(10, [])) == []


def test_losing_control_in_a_turn_pass_2_slides_two_inches_and_carries_on():
    s = Road(speed=12)
    assert keys(s.turn_south(12, [1, 4])) == ["losing_control.held"]
    assert (s.car.cell, s.car.facing) == ((START[0] + 2, START[1] + 9), 4)


def test_losing_control_in_a_turn_pass_1_veers_six_inches():
    s = Road(speed=12)
    s.turn_south(12, [1, 5])
    assert s.car.cell == (START[0] + 6, START[1])


@pytest.mark.parametrize(("control", "wall", "impact"), [([1, 4], 11, 0), ([1, 5], 14, 2)])
def test_a_skid_into_something_solid_hurts_those_aboard(control, wall, impact):
    for die, posture in ((4 - impact, Posture.STUNNED), (5 - impact, Posture.OUT)):
        s = Road(speed=12, marks={(wall, y): "|" for y in range(10, 17)}, aboard="AB", B=survivor())
        events = s.turn_south(12, [*control, 1, die])
        assert "drove.crashes" in keys(events)
        assert (s.car.speed, s.body(s.B).posture) == (0, posture)


@pytest.mark.parametrize(("turning", "result", "impact"), [(True, "rolls", 3), (False, "corkscrews", 2)])
def test_losing_control_pass_0(turning, result, impact):
    for die, posture in ((6 - impact, Posture.STUNNED), (7 - impact, Posture.OUT)):
        s = Road("bus", speed=6, aboard="AB", B=survivor(6))
        roll = Roll(s.key, list(straight_line(s.car, 4, 4)), 6, 1)
        s.game.decision = None
        events = s.play(
            lambda s=s, roll=roll: roll.lose_control(s.game, s.car, turning=turning), [6, 6, 1, die]
        )
        assert f"drove.{result}" in keys(events)
        assert (s.body(s.B).posture, s.car.crippled, s.car.speed) == (posture, True, 0)


def test_a_transporter_never_passes_fewer_than_one():
    s = Road(speed=12, A=survivor(4, "transporter"))
    assert only(s.turn_south(12, [6, 6]), "losing_control").result == "veers"


def test_a_disabled_driver_loses_control():
    s = Road(speed=6, aboard="AB")
    s.body(s.A).posture = Posture.OUT
    assert "drove.corkscrews" in keys(s.run(Drive(s.key), dice=[1, 1]))


def test_off_the_road_the_top_speed_is_halved():
    assert Road(speed=10, ground=".").plan("drive", cell=(60, START[1]), count=20).speed == 10


@pytest.mark.parametrize(
    ("kind", "speed", "strain"),
    [
        ("sedan", 5, (False, False)),
        ("sedan", 6, (True, True)),
        ("motorcycle", 15, (False, False)),
        ("motorcycle", 16, (True, False)),
    ],
)
def test_when_rough_ground_is_a_risk(kind, speed, strain):
    assert off_road_strain(Road(kind).car, speed) == strain


@pytest.mark.parametrize(
    ("dice", "told", "runs"),
    [
        ([3, 3], ["drove.holds"], True),
        ([3, 4, 1, 1], ["drove.skids", "losing_control.held"], True),
        ([5, 6, 1, 1], ["drove.breaks_down", "losing_control.held"], False),
    ],
)
def test_off_road_roll(dice, told, runs):
    s = Road(speed=8, ground=".")
    assert keys(s.make(coasting(s.car, 8)._replace(strain=Strain(0, True, True)), dice)) == told
    assert s.car.running is runs


@pytest.mark.parametrize(("die", "side"), [(3, -1), (4, 1)])
def test_going_straight_pass_1_veers_to_either_side(die, side):
    s = Road(speed=8, ground=".")
    s.make(coasting(s.car, 8)._replace(strain=Strain(0, True, True)), [3, 4, 1, 6, die])
    assert s.car.cell == (START[0] + 4, START[1] + 4 * side)


def test_the_risk_shown_is_exact():
    fails = 1 - (4 / 6) ** 2
    assert mishap_chance(Skill(4, False), Strain(sharp_turns=1)) == pytest.approx(fails)
    assert mishap_chance(Skill(4, False), Strain(0, True, True)) == pytest.approx(2 / 36 + fails / 6)
    assert mishap_chance(Skill(4, False), Strain(bodies=2)) == pytest.approx(fails / 3)


def test_a_zombie_is_always_hit_and_destroyed_on_three_or_less():
    s = Road(speed=8, marks={(13, 15): "<"})
    events = s.make(coasting(s.car, 8), [3, 2])
    assert keys(events) == ["mishap.zombie_dead", "drove.ploughs_on"] and s.state.kills == 1


@pytest.mark.parametrize(("die", "y"), [(3, 12), (4, 18)])
def test_a_zombie_that_survives_is_thrown_aside_and_one_body_can_cost_control(die, y):
    s = Road(speed=8, marks={(13, 15): "<"})
    assert keys(s.make(coasting(s.car, 8), [4, die, 1, 1, 1]))[-1] == "losing_control.held"
    assert (s.cell(s.zombie), s.body(s.zombie).posture) == ((13, y), Posture.STUNNED)


@pytest.mark.parametrize(
    ("dice", "result", "alive"),
    [
        ([1, 1, 6], "dodges", True),
        ([1, 6, 6, 3], "dodges", True),
        ([1, 6, 6, 4, 1, 6], "caught", False),
        ([6, 6, 6, 1, 6], "frozen", False),
    ],
)
def test_overrun(dice, result, alive):
    s = Road(speed=8, marks={(13, 15): "G"}, gang="G")
    assert only(s.make(coasting(s.car, 8), dice), "overrun").result == result
    assert (s.G in s.world.bodies) is alive and not s.world.car_at(s.cell(s.G) if alive else (0, 0))


def test_someone_prone_is_run_over_with_no_test():
    s = Road(speed=8, marks={(13, 15): "G"}, gang="G")
    s.body(s.G).posture = Posture.PRONE
    assert keys(s.make(coasting(s.car, 8), [3, 6]))[0] == "mishap.foe_dead"


def test_a_machine_gunner_who_passes_two_stands_and_fires():
    s = Road(speed=8, marks={(13, 15): "G"}, gang="G", G=survivor(4, "lmg"))
    assert keys(s.make(coasting(s.car, 8), [1, 1, 6, *[2] * 6])) == ["overrun.stands", "drove.shot_at"]


@pytest.mark.parametrize(
    ("damage", "result"), [([1, 3], "explodes"), ([3, 4], "crippled"), ([4, 4], "up")]
)  # fmt: skip
def test_disabling_a_vehicle(damage, result):
    s = Road(speed=20, marks={(20, 20): "G"}, gang="G", aboard="G", A=survivor(4, "lmg"))
    assert s.plan("strafe", cell=START).chance("shot_explodes") == pytest.approx(1 - (1 - 1 / 24) ** 6)
    events = s.order("strafe", cell=START, dice=[6, 5, 5, 5, 5, 5, *damage, *[1] * (result == "explodes")])
    assert keys(events)[0] == f"drove.shot_{result}"
    if result == "explodes":
        assert s.state.conduct[s.G].fate is Fate.DEAD and not s.world.cars and s.world.flames
    elif result == "crippled":
        s.run(Drive(s.key))
        assert (s.car.speed, s.car.running) == (8, False)
    else:
        assert only(s.make(coasting(s.car, 1), [3, 3]), "losing_control").needed == 4 - 1


def test_riders_are_in_cover_but_not_on_a_motorcycle_or_in_the_bed_of_a_pickup():
    def cover(kind):
        s = Road(kind, aboard="ABCD", marks={(1, y): name for y, name in enumerate("BCD", 2)})
        return [s.world.level.terrain_at(s.cell(figure)).cover for figure in (s.A, s.D)]

    assert (cover("sedan"), cover("pickup_truck"), cover("motorcycle")) == (
        [True] * 2,
        [True, False],
        [False] * 2,
    )


@pytest.mark.parametrize(("speed", "reached"), [(2, True), (3, False)])
def test_riders_can_be_reached_at_two_inches_or_less(speed, reached):
    s = Road(speed=speed)
    x, y = s.cell(s.A)
    zombie = s.add_zombie((x, y - 1))
    assert (s.world.enemies_beside(s.A) == [zombie]) is reached


@pytest.mark.parametrize(("die", "running"), [(3, True), (4, False)])
def test_starting(die, running):
    s = Road()
    s.car.running = False
    s.order("start_engine", dice=[die])
    assert (s.car.running, s.plan("start_engine").refusal) == (running, "engine_on" if running else "flooded")


def test_followers_get_in_and_out_with_their_leader_as_far_as_there_are_seats():
    s = Road("sports_car", aboard="", marks={(1, 1): "_", (8, 13): "A", (9, 12): "B", (7, 12): "C"})
    for grunt in (s.B, s.C):
        s.state.orders[grunt].stance = Stance.FOLLOW
    s.order("board")
    assert s.world.riders(s.car) == [s.A, s.B]
    s.order("alight")
    assert (s.world.riders(s.car), s.car.running) == ([], False)


def test_driving_off_the_map_takes_everyone_aboard():
    s = Road(aboard="AB")
    s.body(s.B).posture = Posture.OUT
    s.car.course = Course(None)
    s.run(Drive(s.key), Drive(s.key), Drive(s.key))
    assert [s.state.conduct[figure].fate for figure in (s.A, s.B)] == [Fate.LEFT] * 2


def test_a_runaway_makes_for_a_vehicle_and_drives_away_in_it():
    s = Road(aboard="", marks={(8, 10): "B"})
    s.game.decision = None
    s.play(lambda: run_away(s.game, s.B), [1, 1])
    assert s.world.riders(s.car) == [s.B]
    s.run(Drive(s.key), Drive(s.key), Drive(s.key))
    assert s.state.conduct[s.B].fate is Fate.LEFT


def test_a_driver_who_is_stopped_by_a_crowd_offers_to_run_it_down():
    lane = {(x, y): "|" for x in range(2, 40) for y in (13, 17)}
    crowd = {(x, y): "<" for x in (11, 12) for y in (14, 15, 16)} | {(4, y): "|" for y in range(13, 18)}
    s = Road(marks=lane | crowd, A=survivor(2, star=True))
    plan = s.game.plan(s.A, Order("drive", cell=(60, 15)))
    assert not plan.refusal and plan.targets and plan.chance("mishap") > 0


@pytest.mark.parametrize("kind", ["pickup_truck", "motorcycle", "bus"])
@pytest.mark.parametrize("facing", [0, 2, 3])
@pytest.mark.parametrize("gap", range(5))
def test_a_vehicle_by_the_edge_can_drive_off_whichever_way_it_points(kind, facing, gap):
    s = Road(kind)
    shift(s.world, s.car, (gap - min(dx for dx, _ in footprint(kind, facing)), START[1]), facing)
    s.world.move(s.A, s.car.cell)
    s.state.streams = Streams("edge")
    assert not s.game.plan(s.A, Order("drive", option="leave")).refusal
    for _ in range(4):
        s.game.decision, s.car.course, s.state.agenda[:] = None, Course(None, risk=1.0), [Drive(s.key)]
        s.game.run()
    assert s.state.conduct[s.A].fate is Fate.LEFT


@pytest.mark.parametrize("rules", RULESETS)
def test_nobody_sprints_or_lies_down_in_a_vehicle(rules):
    s = Road(rules=rules)
    refusals = {s.game.plan(s.A, Order(verb)).refusal for verb in ("sprint", "prone", "dive")}
    assert refusals <= {"aboard", "not_in_these_rules"}
