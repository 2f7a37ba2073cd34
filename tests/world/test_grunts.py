from collections import Counter

import pytest

from atz_rogue.content.people import SUITS, Attribute, grunt_tables
from atz_rogue.core.streams import Stream
from atz_rogue.world.grunts import Dealer, teach, unused_name
from tests.support.dice import Script
from tests.support.scene import survivor


def card(rank, suit):
    """The die that draws this card from a full deck. An Ace ranks 14."""
    return SUITS.index(suit) * 13 + rank - 1


@pytest.mark.parametrize(
    ("dice", "sheet"),
    [
        pytest.param([4, card(3, "spades")], (2, ["pistol", "knife"], ["knifeman"], False), id="even_t5"),
        pytest.param([4, card(4, "hearts")], (4, ["semi_auto_rifle"], ["crack_shot"], False), id="even_e1"),
        pytest.param([1, card(12, "spades")], (5, ["assault_rifle"], ["stone_cold"], True), id="armoured"),
        pytest.param([3, card(14, "hearts")], (3, ["machine_pistol"], ["runt"], False), id="odd ace"),
        pytest.param([1, 54, 53, card(2, "diamonds")], (3, [], ["agile"], False), id="both jokers"),
    ],
)
def test_t5_e1_a_die_and_a_card_make_a_grunt(dice, sheet):
    grunt = Dealer(Script(*dice)).grunt("Trixie")
    assert (grunt.rep, [weapon.id for weapon in grunt.weapons], grunt.attributes, grunt.protected) == sheet
    assert all(gun.clips == 4 and gun.ready and gun.held for gun in grunt.guns)


@pytest.mark.parametrize(
    ("table", "reps"),
    [
        ("odd", "3333333332222 4*4444444*43333 333333333444*4 44444444455*55"),
        ("even", "4*444444445555* 4444333333333 444444444*3333 2222333333333"),
    ],
)
def test_rep_and_armour_on_every_card(table, reps):
    suits = (getattr(grunt_tables(), table)[suit] for suit in SUITS)
    assert ["".join(f"{rep}{'*' * armour}" for rep, _, _, armour in suit) for suit in suits] == reps.split()


def test_every_attribute_is_on_some_card():
    suits = (*grunt_tables().odd.values(), *grunt_tables().even.values())
    assert {attribute for suit in suits for _, _, attribute, _ in suit} == set(Attribute)


def test_the_deck_is_dealt_out_before_it_is_reshuffled():
    dealer = Dealer(Script(*[1, 1] * 52, 1, 1, 1, 1))
    assert Counter(dealer.grunt("").rep for _ in range(52)) == {2: 4, 3: 22, 4: 22, 5: 4}
    assert dealer.attribute() is Attribute.AGILE


def test_a_repeated_attribute_gives_nothing():
    person = survivor()
    teach(person, Attribute.KNIFEMAN)
    teach(person, Attribute.KNIFEMAN)
    assert (len(person.attributes), len(person.weapons)) == (1, 1)


def test_names_have_their_own_initials():
    dice, names = Stream(1), []
    for _ in range(20):
        names.append(unused_name(dice, names))
    assert len({name[0] for name in names}) == 20
