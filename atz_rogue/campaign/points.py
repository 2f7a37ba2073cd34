"""Buying a force with points."""

from collections.abc import Sequence
from functools import cache

from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.people import LOWEST_REP, STAR_REP
from atz_rogue.content.weapons import weapons
from atz_rogue.core.dice import Dice
from atz_rogue.world.character import Character, Weapon
from atz_rogue.world.grunts import Dealer, teach, unused_name

_CHEAPEST_GUN = "pistol"
_DRAWS = 60  # cards tried in filling a force


@frozen
class PriceList:
    leader: int
    armour: int
    reps: tuple[int, int, int, int, int, int, int]
    weapons: dict[str, int]
    budgets: tuple[int, ...]
    most_in_party: int
    most_in_gang: int


@cache
def price_list() -> PriceList:
    file = "common/points.toml"
    prices = load(file, PriceList)
    require_known(file, prices.weapons, weapons(), "weapon")
    require_all(file, [_CHEAPEST_GUN], prices.weapons, "weapon")
    return prices


def rep_cost(rep: int) -> int:
    return price_list().reps[rep - LOWEST_REP]


def cost(sheet: Character) -> int:
    prices = price_list()
    return (
        rep_cost(sheet.rep)
        + sum(prices.weapons[w.id] for w in sheet.weapons)
        + prices.armour * sheet.protected
    )


def total(force: Sequence[Character]) -> int:
    """The first of them leads."""
    return price_list().leader * bool(force) + sum(map(cost, force))


def recruit(dice: Dice, beside: Sequence[Character]) -> Character:
    """The least that can be bought."""
    name = unused_name(dice, [person.name for person in beside])
    return Character(name, LOWEST_REP, weapons=[Weapon.fresh(_CHEAPEST_GUN, held=True)])


def buy(dice: Dice, budget: int, most: int, beside: Sequence[Character] = ()) -> list[Character]:
    """A leader, then Grunts as the cards fall. What is left goes on Rep and armour. None has an attribute."""
    dealer, force = Dealer(dice), [recruit(dice, beside)]
    while (
        force[0].rep < STAR_REP
        and total(force) - rep_cost(force[0].rep) + rep_cost(force[0].rep + 1) <= budget
    ):
        force[0].rep += 1
    for draw in range(_DRAWS):
        grunt = dealer.grunt(unused_name(dice, [person.name for person in (*beside, *force)]))
        grunt.attributes, grunt.weapons = [], [gun for gun in grunt.guns if gun.id in price_list().weapons]
        if not draw:
            grunt.name, grunt.rep = force[0].name, force[0].rep
        bigger = [*force, grunt] if draw else [grunt]
        if grunt.weapons and len(bigger) <= most and total(bigger) <= budget:
            force = bigger
    for person in force:
        if person.rep < STAR_REP and total(force) - rep_cost(person.rep) + rep_cost(person.rep + 1) <= budget:
            person.rep += 1
        if not person.protected and total(force) + price_list().armour <= budget:
            person.protected = True
    return force


def draw_attributes(dice: Dice, force: Sequence[Character]) -> None:
    """They are free, because they are not chosen."""
    dealer = Dealer(dice)
    for person in force:
        teach(person, dealer.attribute())
