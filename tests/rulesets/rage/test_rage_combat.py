"""Shooting, fighting and charging."""

import pytest

from atz_rogue.procedures.casualties import fall
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.world.components import Posture
from tests.rulesets.rage.rage_scene import RageScene
from tests.support.scene import keys, only, survivor


def shooter(drawing="A....<", *kit, **given):
    return RageScene(drawing, A=survivor(4, *(kit or ["pistol"])), **given)


def needed(events, topic):
    return [event.needed for event in events if event.topic == topic]


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [([5, 5], []), ([6, 2, 7], ["zombie_destroyed"]), ([6, 6, 8], ["zombie_stunned"])],
)
def test_each_die_that_reaches_dv_is_damage_and_tough_is_rolled_once(dice, outcome):
    s = shooter()
    assert [e.result for e in s.order("fire", s.zombie, dice=dice) if e.topic == "harmed"] == outcome


def test_the_previewed_odds_of_a_shot():
    s = shooter()
    assert dict(s.plan("fire", s.zombie).odds) == pytest.approx(
        {"hit": 0.75, "kill": 0.525, "down": 0.225, "empty": 0.01}
    )


def test_bonuses_stack_and_a_stunned_target_has_no_tough_roll():
    s = shooter("A....<", "pistol", "crack_shot")
    fall(s.game, s.zombie, Posture.STUNNED)
    s.order("focus")
    assert needed(s.order("fire", s.zombie, dice=[2, 2]), "shot") == [(2, 2)]
    assert not s.world.zombies


def test_a_brute_weakens_and_tough_leaves_it_on_its_last_track():
    s = shooter("A....<", "lmg", kinds=["brute"])
    s.order("fire", s.zombie, dice=[6, 6, 6, 5, 8])
    card = card_of(s.game, s.zombie)
    assert (card.tracks_left, card.mov, card.dv, card.mav, s.body(s.zombie).down) == (1, 1, 9, 2, True)


@pytest.mark.parametrize(
    ("gun", "inches", "face"), [("rifle", 12, 4), ("rifle", 13, 5), ("scoped_rifle", 13, 4)]
)
def test_long_range(gun, inches, face):
    s = shooter("A" + "." * (inches - 1) + "<", gun)
    assert needed(s.order("fire", s.zombie, dice=[2]), "shot") == [(face,)]


def test_zombies_get_no_cover():
    s = shooter("A...-<", under='....."')
    assert needed(s.order("fire", s.zombie, dice=[2, 2]), "shot") == [(6, 6)]


@pytest.mark.parametrize(
    ("drawing", "spread", "refusal"),
    [
        ("A............<", 1, "out_of_range"),
        ("A<", 1, "in_melee"),
        ("A....< . .....<", 2, ""),
        ("A....< . . .....<", 2, "nobody_in_spread"),
        ("A....< .....< .....<", 3, "spread_too_wide"),
    ],
)
def test_limits_on_a_shot(drawing, spread, refusal):
    s = shooter(drawing)
    assert s.plan("fire", s.zombie, spread=spread).refusal == refusal


@pytest.mark.parametrize("verb", ["fire", "attack"])
def test_friends_cannot_be_attacked(verb):
    s = shooter("AB")
    assert s.plan(verb, s.B).refusal == "no_target"


def test_into_melee_is_harder_and_a_one_hits_the_friend():
    s = shooter("A....< .....B", B=survivor(2))
    assert s.plan("fire", s.zombie).chance("hit_friend") == pytest.approx(0.19)
    assert needed(s.order("fire", s.zombie, dice=[1, 7]), "shot") == [(8, 8)]
    conduct = s.state.conduct[s.B]
    assert (s.body(s.B).posture, conduct.was_out, conduct.bitten) == (Posture.OUT, True, False)


@pytest.mark.parametrize(
    ("gun", "dice", "clips", "ready"),
    [
        ("pistol", [1, 2], 4, 1),
        ("pistol", [1, 1], 3, 0),
        ("pump_shotgun", [2, 2], 4, 1),
        ("single_shotgun", [2, 2], 4, 0),
        ("double_shotgun", [2, 2, 2], 4, 0),
        ("crossbow", [1], 4, 0),
    ],
)
def test_ammunition(gun, dice, clips, ready):
    s = shooter("A....<", gun)
    s.order("fire", s.zombie, dice=dice)
    (weapon,) = s.world.people[s.A].weapons
    assert (weapon.clips, weapon.ready) == (clips, ready)


@pytest.mark.parametrize(("steps", "reloads"), [(0, True), (1, False)])
def test_only_a_spare_action_reloads(steps, reloads):
    s = shooter("A....<", "crossbow")
    s.order("fire", s.zombie, dice=[2])
    s.walk(steps)
    assert ("did.reload" in keys(s.order("end"))) is reloads


@pytest.mark.parametrize(
    ("gun", "dice", "noise"), [("smg", 3, [1]), ("pump_shotgun", 2, [2]), ("bow", 1, [])]
)
def test_noise_is_by_the_attack_and_not_by_the_die(gun, dice, noise):
    s = shooter("A....<", gun)
    s.order("fire", s.zombie, dice=[2] * dice)
    assert [each.dice for each in s.state.noises] == noise


@pytest.mark.parametrize(("traits", "dice"), [((), 2), (("ambidextrous",), 3)])
def test_two_handguns_add_a_die_for_the_ambidextrous(traits, dice):
    s = shooter("A....<", "pistol", "pistol", *traits)
    s.order("wield", items=(0, 1))
    assert s.plan("fire", s.zombie).order.count == dice


@pytest.mark.parametrize(
    ("kit", "faces"),
    [
        ((), (6,)),
        (("pistol",), (5,)),
        (("rifle",), (6,)),
        (("bludgeon",), (5,)),
        (("bat",), (4,)),
        (("edged",), (4,)),
        (("knife", "knifeman"), (3,)),
        (("bludgeon", "knifeman"), (5,)),
        (("chainsaw",), (3, 3)),
        (("brawler",), (5,)),
        (("runt",), (7,)),
    ],
)
def test_melee_weapons_and_knacks(kit, faces):
    s = RageScene("A<", A=survivor(4, *kit))
    assert needed(s.order("attack", s.zombie, dice=[1] * (len(faces) + 1)), "swing") == [faces, (9,)]


def test_the_defender_strikes_back_and_all_damage_lands_together():
    s = RageScene("A<")
    assert dict(s.plan("attack", s.zombie).odds) == pytest.approx(
        {"win": 0.5, "kill": 0.35, "lose": 0.2, "dead": 0}
    )
    events = s.order("attack", s.zombie, dice=[6, 1, 9])
    assert keys(events)[-2:] == ["harmed.zombie_destroyed", "harmed.damaged"]
    assert (s.world.people[s.A].wounded, s.state.conduct[s.A].bitten) == (True, True)


def test_a_stunned_model_does_not_strike_back():
    s = RageScene("A<")
    fall(s.game, s.zombie, Posture.STUNNED)
    assert needed(s.order("attack", s.zombie, dice=[1]), "swing") == [(4,)]


@pytest.mark.parametrize(
    ("drawing", "kit", "face"),
    [("A< <", (), 8), ("<A< .<", (), 7), ("<A< <<", (), 7), ("A< <", ("sidewalk_demon",), 9)],
)
def test_support_is_at_most_two_and_the_defender_has_one_die_in_all(drawing, kit, face):
    s = RageScene(drawing, A=survivor(4, *kit))
    count = len(s.zombies)
    assert needed(s.zombies_act(*[1] * (count + 1)), "swing") == [(face,)] * count + [(6,)]


def test_survivors_support_each_other():
    s = RageScene("A<B")
    assert needed(s.order("attack", s.zombie, dice=[1, 1]), "swing")[0] == (5,)


def test_two_dice_can_be_split():
    s = RageScene("<A<", A=survivor(4, "chainsaw"))
    events = s.order("attack", s.zombie, spread=2, dice=[1] * 4)
    assert needed(events, "swing") == [(3,), (3,), (8,), (8,)]
    assert [noise.dice for noise in s.state.noises] == [2]


def test_a_charge_takes_both_actions():
    s = RageScene("A........<")
    s.order("attack", s.zombie, dice=[1, 1])
    assert (s.cell(s.A), s.actor) == ((8, 0), None)


@pytest.mark.parametrize(
    ("drawing", "refusal"),
    [
        ("A.........<", "too_far_to_charge"),
        ("A____________..< ||||||||||||||||", ""),
        pytest.param("AB..< |||||", "no_clear_run", id="through a friend"),
        pytest.param("Ax..< |||||", "no_clear_run", id="over a crate"),
        pytest.param("A......< |||<||||", "no_clear_run", id="past another zombie"),
    ],
)
def test_limits_on_a_charge(drawing, refusal):
    s = RageScene(drawing)
    assert s.plan("attack", s.zombie).refusal == refusal


@pytest.mark.parametrize("trait", ["hard_as_nails", "psycho"])
def test_hard_as_nails_survives_one_death(trait):
    s = RageScene("A<", A=survivor(2, trait))
    assert only(s.zombies_act(10, 1), "harmed").result == "too_tough"
    assert only(s.zombies_act(10, 1), "harmed").result == "dead"


def test_any_bite_kills_someone_who_is_out_of_the_fight():
    s = RageScene("A.......B<")
    fall(s.game, s.B, Posture.OUT)
    assert keys(s.zombies_act(7)) == ["swing.hit", "harmed.dead"]
