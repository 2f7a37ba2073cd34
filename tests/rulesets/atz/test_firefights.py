"""The living against the living."""

from collections import Counter

import pytest

from atz_rogue.core.streams import Streams
from atz_rogue.engine.state import Fate
from atz_rogue.rulesets.atz.firefight import PursueByFire, UnderFire, outgunned
from atz_rogue.rulesets.atz.harm import knock_down
from atz_rogue.rulesets.atz.melee import Melee, Wound, fighter_of
from atz_rogue.rulesets.atz.nerve import trial
from atz_rogue.rulesets.atz.reactions import close_in
from atz_rogue.rulesets.atz.standoff import what_now
from atz_rogue.rulesets.atz.state import Nerve, figure_of
from atz_rogue.world.components import Posture
from tests.support.scene import EAST, WEST, Scene, keys, only, survivor

OPEN, COVERED = "A.....B", "A....-B"
CORNER = "A|....B ......."
MISS = [2, 3]


def duel(drawing=OPEN, **given):
    """A leads and B is the enemy's leader, so both roll three dice to react."""
    return Scene(drawing, gang="B", **{"A": survivor(4, "pistol"), "B": survivor(4, "pistol")} | given)


def shooters(events):
    return [event.actor for event in events if event.topic == "shot"]


@pytest.mark.parametrize(
    ("drawing", "gun", "dice", "result"),
    [
        (OPEN, "pistol", [2, 3, 6], "fire"),
        (OPEN, "pistol", [2, 6, 6], "duck_back"),
        (OPEN, "pistol", [6, 6, 6], "runaway"),
        (COVERED, "pistol", [2, 6, 6], "fire"),
        (COVERED, "pistol", [6, 6, 6], "duck_back"),
        (OPEN, "smg", [2, 3, 6], "duck_back"),
        (COVERED, "smg", [2, 6, 6], "duck_back"),
    ],
)
def test_received_fire(drawing, gun, dice, result):
    s = duel(drawing, A=survivor(4, gun))
    s.state.streams.script.faces = dice[:]
    s.game.push(UnderFire(s.B, s.A))
    assert keys(s.game.advance()) == [f"received_fire.{result}"]


def test_fire_goes_back_and_forth_until_someone_gives_way():
    s = duel()
    events = s.order("fire", s.B, dice=[*MISS, 2, 3, 6, *MISS, 2, 6, 6])
    assert (shooters(events), s.body(s.A).posture) == ([s.A, s.B], Posture.PRONE)


def test_l1_two_heroes_who_cannot_hit_stop_after_three_volleys_each():
    s = duel("A-...-B", A=survivor(3, "rifle"), B=survivor(3, "rifle"))
    figure_of(s.game, s.A).hero = figure_of(s.game, s.B).hero = True
    assert shooters(s.order("fire", s.B, dice=[6] * 7)) == [s.A, s.B] * 3 + [s.A]


def test_t14_an_active_star_who_is_missed_may_still_choose_a_target():
    s = Scene("A....B .....C", gang="BC", A=survivor(4, "pistol", star=True), B=survivor(4, "pistol"))
    assert keys(s.run(UnderFire(s.A, s.B), dice=[2, 3, 6])) == ["received_fire.fire"]
    assert not (s.plan("fire", s.B).refusal or s.plan("fire", s.C).refusal)


def test_t21_breaking_off_gives_the_one_who_stood_still_the_shot():
    s = duel(".AB")
    figure_of(s.game, s.A).foes, figure_of(s.game, s.B).foes = [s.B], [s.A]
    events = s.order("step", cell=(0, 0), dice=[2, 5, 5, 2, 5, 5, 6, 2, 6, 2])
    assert (shooters(events), "in_sight.hold" in keys(events)) == ([s.B], True)


def test_t22_a_club_against_bare_hands():
    s = duel("AB", A=survivor(3, "bludgeon"), B=survivor(3))
    figure_of(s.game, s.A).foes, figure_of(s.game, s.B).foes = [s.B], [s.A]
    events = s.run(Melee([s.A]), dice=[3, 3, 3, 2, 1])
    assert (only(events, "melee.win").needed, only(events, "melee").enemy_needed) == (3, 2)
    assert s.B not in s.world.bodies


def test_t23_a_hidden_figure_tests_alone_holds_fire_and_stays_hidden():
    s = duel(CORNER, under='......"')
    figure_of(s.game, s.B).hidden = True
    assert keys(s.order("step", cell=(1, 1), dice=[2, 3, 6])) == ["in_sight.waits"]
    events = s.order("step", cell=(2, 1), dice=[*MISS, 3, 5, 5, 6, 6])
    assert (shooters(events), figure_of(s.game, s.B).hidden) == ([s.B], True)


def test_a_hidden_figure_who_passes_nothing_fires_and_is_exposed():
    s = duel(CORNER)
    figure_of(s.game, s.B).hidden = True
    events = s.order("step", cell=(1, 1), dice=[6, 6, 6, 6, 2, 6, 2])
    assert (shooters(events), figure_of(s.game, s.B).hidden) == ([s.B], False)


@pytest.mark.parametrize("theirs", [pytest.param([2, 3, 6], id="t24"), pytest.param([3, 5, 5], id="t36")])
def test_t24_t36_whoever_is_standing_still_fires_first(theirs):
    s = duel(CORNER)
    assert shooters(s.order("step", cell=(1, 1), dice=[2, 3, 6, *theirs, 6, 2, 6, 2])) == [s.B]


@pytest.mark.parametrize(
    ("gun", "protected", "dice", "rises"),
    [
        pytest.param("machine_pistol", False, [3, 4, 5], False, id="t35"),
        ("pistol", False, [3, 4, 5], False),
        ("pistol", True, [3, 4, 5], True),
        ("machine_pistol", True, [3, 4, 5], False),
        ("machine_pistol", False, [3, 3, 5], True),
    ],
)
def test_t35_what_now(gun, protected, dice, rises):
    s = duel("AC....B", B=survivor(4, gun), C=survivor(3, "pistol", protected=protected))
    s.order("what_now", option="dither")
    figure_of(s.game, s.C).ducked_from = s.B
    s.play(lambda: what_now(s.game, s.C), dice)
    assert figure_of(s.game, s.C).turn.done is not rises


def test_grunts_take_what_now_only_if_the_player_chooses():
    s = duel("AC....B")
    figure_of(s.game, s.C).ducked_from = s.B
    assert s.play(lambda: what_now(s.game, s.C)) == []


def test_t37_someone_who_got_up_to_run_cannot_shoot_back():
    s = duel("A..........B")
    figure_of(s.game, s.A).turn.wary = True
    for x in (1, 2, 3):
        s.order("step", cell=(x, 0))
    assert keys(s.run(UnderFire(s.A, s.B), dice=[2, 3, 6])) == ["received_fire.stay"]
    assert not s.plan("step", cell=(4, 0)).refusal


@pytest.mark.parametrize(
    ("dice", "needed"), [([2, 2, *MISS], [(4, 4)]), ([2, 6, *MISS], [(6, 6)]), ([6, 6], [])]
)
def test_l5_pursue_by_fire_is_one_shot_and_no_test(dice, needed):
    s = duel()
    assert [
        event.needed for event in s.run(PursueByFire(s.A, s.B), dice=dice) if event.topic == "shot"
    ] == needed


def test_as_many_hits_as_rep_kill_without_a_roll():
    s = duel(B=survivor(2))
    assert only(s.order("fire", s.B, dice=[6, 6]), "harmed.foe_dead").modifiers == ("mega_death",)


def test_hard_as_nails_shows_in_the_odds():
    s = duel(B=survivor(4, "hard_as_nails"))
    assert s.plan("fire", s.B).chance("kill") == 0


@pytest.mark.parametrize(
    ("reps", "result", "fate"),
    [
        ((5, 4), "larger_than_life", Fate.PRESENT),
        ((5, 5), "cheats_death", Fate.LEFT),
        ((1, 5), "friend_dead", Fate.DEAD),
    ],
)
def test_l12_a_stars_perks(reps, result, fate):
    s = duel("AB .C", A=survivor(reps[0], star=True), B=survivor(reps[1]))
    assert keys(s.run(Wound(s.B, s.A, 1, 2), dice=[1])) == [f"harmed.{result}"]
    assert s.state.conduct[s.A].fate is fate


def test_someone_who_is_down_can_be_killed_or_captured():
    s = duel("AB")
    knock_down(s.game, s.B)
    assert not s.plan("capture", s.B).refusal
    s.order("finish", s.B)
    assert s.state.conduct[s.B].fate is Fate.DEAD


@pytest.mark.parametrize(
    ("own", "theirs", "afraid"),
    [("agile", "terrifying", True), ("agile", "psycho", True), ("sidewalk_demon", "terrifying", False)],
)
def test_fear(own, theirs, afraid):
    s = duel(A=survivor(4, "pistol", own), B=survivor(4, theirs))
    assert fighter_of(s.game, s.A, [s.B]).pool.dice == 2 - afraid
    assert s.plan("fire", s.B).facts[0].values["die"] == 4 + afraid
    assert trial(s.game, s.A, "being_charged", "open", against=s.B).pool.dice == (1 if afraid else 3)


def test_a_poser_rolls_one_die_under_fire():
    s = duel(A=survivor(4, "poser"))
    assert trial(s.game, s.A, "received_fire", "open").pool.dice == 1


def test_a_charger_who_is_shot_at_and_wavers_stops_to_fire():
    s = duel("A..B")
    events = s.order("attack", s.B, dice=[2, 3, 6, 2, 3, 6, *MISS, 2, 6, 6, 6, 2, 6, 2])
    assert shooters(events) == [s.B, s.A]
    assert "melee" not in s.state.checks


def test_only_the_sides_whose_dice_match_lose_the_turn():
    s = duel("A.....B")
    events = s.next_turn(3, 5, 5)
    assert (shooters(events), s.actor, s.plan("fire", s.B).refusal) == ([], s.A, "")


def test_covering_fire_adds_a_die_against_the_living():
    s = duel(CORNER)
    figure_of(s.game, s.B).turn.covering = True
    events = s.order("step", cell=(1, 1), dice=[6, 6, 6, 6, 6, 6, 6])
    assert [len(event.dice) for event in events if event.topic == "tested"] == [3, 4]


@pytest.mark.parametrize(("drawing", "hidden"), [("A|....B", True), ("A.....B", False)])
def test_keeping_still_in_cover_hides_only_the_unseen(drawing, hidden):
    s = duel(drawing, under='"')
    s.order("end")
    assert figure_of(s.game, s.A).hidden is hidden


def test_a_charge_from_hiding_is_a_surprise_even_from_the_front():
    s = duel("A..B")
    figure_of(s.game, s.A).hidden = True
    assert "surprise.frozen" in keys(s.order("attack", s.B, dice=[2, 3, 6, 6, 6, 6, 6, 6]))
    assert not figure_of(s.game, s.A).hidden


def test_the_odds_of_a_charge_allow_for_the_defenders_shot():
    plan = (s := duel("A..B", A=survivor(4), B=survivor(4, "rifle"))).plan("attack", s.B)
    goes, fires, runs, hero = 26 / 27, 20 / 27, 1 / 27, 2 / 26
    stopped = 1 - (1 - (1 - hero) * runs) / 2
    assert plan.chance("shot_down") == pytest.approx(goes * fires / 2)
    assert plan.chance("contact") == pytest.approx(goes * (1 - runs - fires * stopped))


@pytest.mark.parametrize("facing", [EAST, WEST])
def test_the_odds_of_a_charge_match_play(facing):
    def set_up():
        s = duel("A..B", A=survivor(4, "pistol"), B=survivor(3, "pistol"))
        s.body(s.B).facing = facing
        return s

    plan, seen, games = (s := set_up()).plan("attack", s.B), Counter(), 600
    for seed in range(games):
        s = set_up()
        s.state.streams = Streams(str(seed))
        told = keys(s.game.submit(plan.order) + s._run_on())
        seen.update(contact="melee" in s.state.checks, win="melee.win" in told)
    assert seen["contact"] / games == pytest.approx(plan.chance("contact"), abs=0.05)
    assert seen["win"] / games == pytest.approx(plan.chance("contact") * plan.chance("win"), abs=0.05)


def test_a_sheltering_runaway_fires_back():
    s = duel("A....-B", B=survivor(4, "rifle"))
    figure_of(s.game, s.B).nerve = Nerve.SHELTERING
    assert shooters(s.run(UnderFire(s.B, s.A), dice=[2, 3, 2, 2, 6, 6])) == [s.B]


@pytest.mark.parametrize(
    ("row", "results"),
    [
        ("still", "hold fire fire"), ("moving", "hold hold fire"), ("hidden", "fire fire waits"),
        ("hidden_led", "fire waits waits"),
    ],
)  # fmt: skip
def test_each_row_of_in_sight(row, results):
    s = duel()
    assert [trial(s.game, s.A, "in_sight", row).reads(passed) for passed in range(3)] == results.split()


@pytest.mark.parametrize(
    ("ground", "charging", "moved", "results"),
    [
        (".", False, False, "runaway duck_back duck_back"),
        (".", False, True, "runaway duck_back stay"),
        ('"', False, True, "duck_back duck_back duck_back"),
        (".", True, True, "runaway fire charge"),
        ('"', True, True, "duck_back fire charge"),
    ],
)
def test_each_row_of_received_fire_for_the_pinned_and_for_chargers(ground, charging, moved, results):
    for dice, result in zip(([6, 6, 6], [2, 6, 6], [2, 3, 6]), results.split(), strict=True):
        s = duel("AB", under=ground, A=survivor(4))
        figure_of(s.game, s.A).turn.moved = moved
        if charging:
            figure_of(s.game, s.A).foes = [s.B]
            close_in(s.game, s.A, s.B)
        s.state.streams.script.faces = dice
        s.game.push(UnderFire(s.A, s.B))
        assert keys(s.game.advance()) == [f"received_fire.{result}"]


@pytest.mark.parametrize("protected", [False, True])
def test_what_now_with_no_passes_stays_down(protected):
    s = duel(B=survivor(4, "pistol", protected=protected))
    figure_of(s.game, s.B).ducked_from = s.A
    s.play(lambda: what_now(s.game, s.B), [6, 6, 6])
    assert figure_of(s.game, s.B).turn.done


@pytest.mark.parametrize(
    ("theirs", "own", "pinned"),
    [("lmg", "assault_rifle", True), ("smg", "rifle", True), ("smg", "machine_pistol", False)],
)
def test_outgun_ratings(theirs, own, pinned):
    s = duel(A=survivor(4, own), B=survivor(4, theirs))
    assert outgunned(s.game, s.A, s.B) is pinned


def test_a_boss_lends_a_die_under_fire():
    s = duel("AC....B", A=survivor(5, "boss"))
    assert trial(s.game, s.C, "received_fire", "open").pool.dice == 3


def test_armour_does_not_save_against_a_win_by_two():
    s = duel("AB", B=survivor(4, protected=True))
    assert keys(s.run(Wound(s.A, s.B, 1, 2), dice=[1])) == ["harmed.foe_dead"]
