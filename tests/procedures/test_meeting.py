"""Meeting other survivors: who goes first, Talk the Talk, and what comes of it."""

import pytest

from atz_rogue.core.geometry import Rect
from atz_rogue.engine.state import Fate, Role
from atz_rogue.procedures.casualties import fall
from atz_rogue.procedures.meeting import Meet, Parley, plot
from atz_rogue.procedures.mercy import show_mercy
from atz_rogue.procedures.pacts import tempt_allies
from atz_rogue.procedures.parley import Accord, Speaker, Terms, clout, roll_talks
from atz_rogue.rulesets import RULESETS
from atz_rogue.world.character import Supplies
from atz_rogue.world.components import Posture, Side
from tests.support.dice import Script
from tests.support.scene import Scene, keys, only, survivor

ROOM = "######## #A.....# +......# #......# ########"
FACE_TO_FACE = "######## #A...B.# +......# ########"
PISTOL, JOKER = [1, 1, 1], [1, 1, 54, 1]  # a name, the table and a card; a Joker draws again
PLACED = [4, 2]


@pytest.fixture(params=RULESETS)
def rules(request):
    return request.param


def meet(rules, *dice, count=1, vacancies=2):
    s = Scene(ROOM, rules=rules, A=survivor(5, "pistol", star=True))
    s.state.vacancies = vacancies
    return s, s.run(Meet(s.A, 0, count), dice=dice)


def parley(rules, vacancies=2):
    s = Scene(FACE_TO_FACE, rules=rules, gang="B", A=survivor(4, "pistol"), B=survivor(4, "pistol"))
    s.state.vacancies = vacancies
    s.run(Parley(s.A, s.B, 0, False, False))
    return s


def test_t34_a_survivor_is_plotted_from_the_entrance_wall_and_the_left_one():
    assert plot(Rect(1, 1, 8, 8), (4, 8), depth=3, along=5) == (5, 6)


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([6, 6], ["awareness.surprised"]),
        ([3, 6, 3, 3], ["awareness.unaware", "first_sight.slow"]),
        ([3, 3, 3, 3], ["awareness.aware", "first_sight.quick"]),
    ],
)
def test_awareness_and_a_tie_going_to_the_higher_rep(rules, dice, told):
    s, events = meet(rules, *PISTOL, *PLACED, *dice, 5, 5, 6)
    assert keys(events) == ["visited.strangers", *told, "first_sight.quick"]
    assert s.game.decision.options == ("talk", "attack", "withdraw")


def test_earlier_gunfire_gives_them_a_third_die(rules):
    s = Scene(ROOM, rules=rules, A=survivor(5))
    s.game.tally("shot")
    events = s.run(Meet(s.A, 0, 1), dice=[*PISTOL, *PLACED, 6, 6, 6, 1, 2, 3])
    assert only(events, "awareness").dice == (6, 6, 6)


def test_a_quicker_stranger_with_a_poor_roll_talks_with_the_drop(rules):
    _, events = meet(rules, *PISTOL, *PLACED, 2, 2, 2, 2, 6, 6, 6, 4, 6, 6, 6, 6)
    assert "first_move.talk" in keys(events)
    assert only(events, "talk_the_talk.theirs").modifiers == ("the_drop",)


def test_a_lone_innocent_joins_without_a_word(rules):
    s, events = meet(rules, *JOKER, *PLACED)
    assert keys(events) == ["visited.strangers", "did.innocent"]
    assert s.state.conduct[s.world.party()[1]].innocent


@pytest.mark.parametrize(
    ("heads", "dice", "accord"),
    [
        pytest.param((1, 1), [1, 6, 1, 6], Accord.PART, id="a tie"),
        pytest.param((1, 1), [1, 1, 1, 6, 4], Accord.JOIN, id="we win"),
        pytest.param((1, 1), [1, 1, 1, 6, 5], Accord.PART, id="no terms"),
        pytest.param((2, 1), [1, 1, 6, 6, 5], Accord.JOIN, id="numbers help"),
        pytest.param((1, 1), [1, 6, 1, 1, 4], Accord.PACT, id="they win by one"),
        pytest.param((1, 2), [1, 6, 1, 1, 4], Accord.FIGHT, id="by one with numbers"),
        pytest.param((1, 2), [1, 6, 1, 1, 5, 5], Accord.PACT, id="by one with numbers, and calm"),
        pytest.param((1, 1), [6, 6, 1, 1, 4], Accord.FIGHT, id="by two"),
        pytest.param((1, 2), [6, 6, 1, 1], Accord.FIGHT, id="by two with numbers"),
        pytest.param((4, 2), [6, 6, 1, 1, 4], Accord.PACT, id="by two, outnumbered"),
    ],
)
def test_talk_the_talk(heads, dice, accord):
    script = Script(*dice)
    assert roll_talks(script, Terms(*(Speaker(4, count) for count in heads))).accord is accord
    assert not script.faces


@pytest.mark.parametrize(("vacancies", "role"), [(1, Role.RECRUIT), (0, Role.ALLY)])
def test_the_willing_join_while_there_is_room(rules, vacancies, role):
    s = parley(rules, vacancies)
    s.answer("talk", dice=[2, 2, 6, 6, 1])
    assert (s.world.party(), s.state.conduct[s.B].role, s.world.known.in_sight) == ([s.A, s.B], role, [])


def test_parting_forfeits_the_loot_but_not_the_objective(rules):
    s = parley(rules)
    s.answer("withdraw")
    assert (s.B in s.world.bodies, s.state.progress, s.state.haul) == (False, 1, Supplies())


def test_attacking_gives_the_party_a_fresh_activation(rules):
    s = parley(rules)
    s.answer("attack")
    assert s.game.rules.allowance(s.game, s.A).fresh
    assert not s.plan("fire", s.B).refusal


def test_walk_the_walk_rolls_a_tie_again(rules):
    s = parley(rules)
    events = s.answer("talk", dice=[6, 6, 2, 2, 1, 3, 3, 4, 2])
    assert only(events, "walk_the_walk.won").dice == (4, 2)


def test_the_party_may_break_a_pact(rules):
    s = parley(rules, vacancies=0)
    s.answer("talk", dice=[2, 2, 6, 6, 1])
    assert s.plan("betray").warning
    s.order("betray")
    assert (s.world.gangs(), s.world.known.in_sight) == ([Side.RAIDERS], [s.B])


@pytest.mark.parametrize(("dice", "party"), [([5], 3), ([4, 6, 1], 1)])
def test_allies_with_the_numbers_are_tempted_once(rules, dice, party):
    s = Scene("A.BC", rules=rules)
    s.state.conduct[s.B].role = s.state.conduct[s.C].role = Role.ALLY
    s.play(lambda: tempt_allies(s.game), dice)
    s.play(lambda: tempt_allies(s.game))
    assert len(s.world.party()) == party


@pytest.mark.parametrize(
    ("dice", "fate"),
    [
        ([2, 2, 4], Fate.CAPTURED),
        ([2, 2, 5], Fate.PRESENT),
        ([2, 6, 4], Fate.CAPTURED),
        ([2, 6, 5], Fate.DEAD),
        ([6, 6], Fate.DEAD),
    ],
)
def test_whoever_is_left_lying_is_robbed_and_at_their_mercy(rules, dice, fate):
    s = Scene("AC.B", rules=rules, gang="B", C=survivor(4, "rifle", protected=True))
    fall(s.game, s.C, Posture.OUT)
    s.order("leave", dice=dice)
    assert s.state.conduct[s.C].fate is fate
    assert ([weapon.id for weapon in s.world.people[s.B].weapons], s.world.people[s.B].protected) == (
        ["rifle"],
        True,
    )


@pytest.mark.parametrize(("rep", "fate", "rep_after"), [(4, Fate.CAPTURED, 5), (5, Fate.LEFT, 4)])
def test_a_star_is_not_simply_put_to_death(rules, rep, fate, rep_after):
    s = Scene("A.BC", rules=rules, gang="B", A=survivor(5, star=True), B=survivor(rep))
    fall(s.game, s.A, Posture.OUT)
    s.play(lambda: show_mercy(s.game, s.B, s.A), [6, 6])
    assert (s.state.conduct[s.A].fate, s.world.people[s.A].rep) == (fate, rep_after)


def test_l19_a_prisoner_gives_up_a_gun_with_three_clips_and_is_searched_once(rules):
    s = Scene("AB ..", rules=rules, gang="B", B=survivor(4, "rifle"))
    fall(s.game, s.B, Posture.OUT)
    s.order("capture", s.B)
    assert s.plan("take").chance("find_ammo") == pytest.approx(2 / 6)
    s.order("take", dice=[6, 2, 6, 6])
    assert ([gun.clips for gun in s.world.people[s.A].guns], s.state.haul.ammo, s.world.piles) == ([3], 1, {})


@pytest.mark.parametrize(
    ("dealings", "past", "target"), [(1, "cooperated", 7), (-1, "fought", 3), (0, "nothing", 5)]
)
def test_the_past_counts_in_talks_with_a_known_band_which_never_joins(dealings, past, target):
    s = Scene(ROOM, A=survivor(5, "pistol", star=True))
    chief = s.state.neighbour = survivor(3, "rifle")
    chief.band, s.state.dealings, s.state.vacancies = "the Choir", dealings, 2
    events = s.run(Meet(s.A, 0, 1), dice=[*PISTOL, *PLACED, 3, 3, 3, 3, 5, 5, 6])
    parley = s.state.agenda[-1]
    terms = parley.terms(s.game)
    assert f"did.recalls_{past}" in keys(events)
    assert (s.world.people[parley.chief], s.state.neighbour) == (chief, None)
    assert (clout(terms.ours, terms.theirs), terms.room) == (target, False)


def test_the_stone_cold_meet_strangers_with_three_dice():
    s = Scene("######## #A.....# +B.....# #......# ########", B=survivor(3, "stone_cold"))
    events = s.run(Meet(s.A, 0, 1), dice=[*PISTOL, *PLACED, 6, 6, *[2] * 6])
    assert [len(event.dice) for event in events if event.key.startswith("first_sight")] == [3, 3]
