"""Events between encounters."""

from collections import Counter
from copy import deepcopy

import pytest
from attrs import evolve

from atz_rogue.campaign import flow, homelife
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.events import choices, deck, drawing
from atz_rogue.campaign.records import Epitaph, Hold, Member, Verdict
from atz_rogue.content.people import Attribute
from atz_rogue.content.setting import Area
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import Stream
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.soundness import campaign_claims
from atz_rogue.world.character import Supplies, Weapon
from tests.campaign.homes import cue, household
from tests.campaign.raids import names, reloaded, survivor
from tests.support.dice import Script


def staged(key):
    """A rich campaign in which Walt has the leading part in this event, wherever that puts him."""
    campaign, part = household(), deck.deck()[key].who
    campaign.date = Date(Pace.SEASONS, 5)
    campaign.supplies = Supplies(9, 9, 9, 9, 9, 0, 30)
    campaign.spare_weapons = [Weapon.fresh("pistol") for _ in range(4)]
    campaign.roster[0].sheet.attributes = [Attribute.MEDIC]
    walt = campaign.roster.pop(2) if part in ("captive", "prisoner", "patient") else None
    if part == "captive":
        campaign.hold = Hold("Elm", Area.RURAL, "site", 9, [walt])
    elif part == "prisoner":
        campaign.prisoners = [walt.sheet]
    elif part == "patient":
        campaign.home.sick = [Epitaph(walt, campaign.date, "Elm", Verdict.TURNED)]
    return cue(campaign, key, "Walt", "Ada", campaign.home.bands[0])


def drawn(campaign, tries=150):
    keys = set()
    for attempt in range(tries):
        drawing.draw(campaign, Stream.seeded(attempt))
        keys |= {each.key for each in campaign.home.pending}
        campaign.home.pending.clear()
    return keys


def test_there_are_at_least_thirty_and_each_called_one_has_a_caller():
    events = deck.deck()
    sequels = {upshot.sequel for event in events.values() for upshot in event.upshots if upshot.sequel}
    assert sum(not event.called for event in events.values()) >= 30
    assert {key for key, event in events.items() if event.called} == sequels | {"fever"}


@pytest.mark.parametrize("key", deck.deck())
def test_every_choice_falls_as_its_odds_say_and_leaves_a_sound_campaign(key):
    start = staged(key)
    for number, option in enumerate(deck.deck()[key].options):
        target = choices.target(start, start.home.pending[0], option)
        for die in (target, target + 1) if option.test else (None,):
            campaign = deepcopy(start)
            dice = Stream.seeded(key)
            while die and deepcopy(dice).die() != die:
                dice.bits()
            told = choices.answer(campaign, number, dice)
            assert told.key.endswith("bad" if die == target + 1 else "good")
            assert [fault for holds, fault in campaign_claims(campaign) if not holds] == []
            people = [*campaign.everyone, *(e.member for e in campaign.memorial + campaign.home.sick)]
            assert len(people) == len(set(people)) >= 3


def test_an_event_waits_for_its_cast_and_for_a_real_choice():
    campaign = household(food=2)
    campaign.roster[1].sheet.attributes = [Attribute.DRUNKARD]
    assert "still" not in drawn(campaign)  # with so little food there would be no choice
    campaign = household()
    assert "still" not in drawn(campaign)
    campaign.roster[1].sheet.attributes = [Attribute.DRUNKARD]
    assert "still" in drawn(campaign)


def test_only_those_marked_for_it_repeat_and_not_too_soon():
    campaign, slots = household(food=30), {}
    for slot in range(1, 76):
        campaign.date = Date(Pace.SEASONS, slot)
        drawing.draw(campaign, campaign.dice("event"))
        while campaign.home.pending:
            slots.setdefault(campaign.home.pending.pop().key, []).append(slot)
    assert len(slots) > 10
    for key, dates in slots.items():
        again = deck.deck()[key].again or 1000
        assert all(later - earlier >= again for earlier in dates for later in dates if later > earlier)


def test_a_death_is_marked_at_once():
    campaign = household()
    dead = Member(survivor("Cal"), campaign.date, 4)
    campaign.memorial.append(Epitaph(dead, campaign.date, "Elm", Verdict.KILLED))
    campaign.roster[1].raids = 1  # the others have only just joined
    drawing.draw(campaign, Stream.seeded("any"))
    (wake,) = campaign.home.pending
    assert (wake.key, wake.who, wake.other) == ("wake", campaign.roster[1].sheet.name, "Cal")


def test_reloading_gives_the_same_question_and_the_same_die():
    campaign = staged("radio")
    again = reloaded(campaign)
    assert choices.answer(campaign, 2) == choices.answer(again, 2)
    assert checksum(campaign) == checksum(again)


@pytest.mark.parametrize(("stays", "expected"), [(True, ["tins_returned"]), (False, [])])
def test_a_sequel_comes_later_unless_its_subject_has_gone(stays, expected):
    campaign = staged("under_the_bed")
    choices.answer(campaign, 0)
    campaign.roster = [m for m in campaign.roster if stays or m.sheet.name != "Walt"]
    assert "tins_returned" not in drawn(campaign, 3)
    campaign.date = Date(Pace.SEASONS, 10)
    assert [key for key in drawn(campaign, 1) if key == "tins_returned"] == expected


@pytest.mark.parametrize(("dealings", "target"), [(1, 5), (0, 4), (-1, 2)])
def test_past_dealings_count_in_an_event(dealings, target):
    campaign = staged("toll")
    campaign.home.bands[0].dealings = dealings
    assert choices.target(campaign, campaign.home.pending[0], deck.deck()["toll"].options[2]) == target


def test_a_ransom_frees_the_captive_but_is_never_paid_unasked():
    campaign, unasked = staged("ransom"), staged("ransom")
    choices.answer(campaign, 0)
    assert ("Walt" in names(campaign.roster), campaign.hold, campaign.supplies.food) == (True, None, 18)
    homelife.break_camp(unasked)
    assert (names(unasked.captives), unasked.home.pending, unasked.supplies.food) == (["Walt"], [], 30)


def test_setting_out_takes_the_first_choice_that_can_be_afforded():
    campaign = staged("cough")
    campaign.supplies.medical = 0
    flow.begin(campaign, flow.offers(campaign)[0])
    assert [note.key for note in campaign.home.notes] == ["event.cough.1.good"]


def test_no_event_removes_the_star():
    risky = (k for k, e in deck.deck().items() if any(u.fate in ("dies", "leaves") for u in e.upshots))
    parts = Counter(deck.deck()[key].who for key in risky)
    assert set(parts) <= {"grunt", "newcomer", "rival", "turncoat", "patient"}
    campaign = cue(staged("radio"), "radio", "Pris")
    choices.answer(campaign, 2, Script(6))
    assert names(campaign.roster)[0] == "Pris"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"who": "drunk"}, "part"), ({"text": "{whom}"}, "cannot fill in"), ({"who": ""}, "needs a `who`")],
)
def test_a_faulty_event_is_named(change, complaint):
    with pytest.raises(UserError, match=f"people.toml.*{complaint}"):
        deck.check("events/people.toml", "still", evolve(deck.deck()["still"], **change), deck.deck())


def test_an_event_shows_no_loss_of_what_the_group_does_not_have():
    campaign = household()
    campaign.supplies = Supplies(ammo=2)
    option = choices.as_it_stands(campaign, deck.deck()["lamp"].options[0])
    assert option.good.stores == {"ammo": -2}
