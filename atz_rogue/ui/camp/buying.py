"""Buying a squad with points."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import partial

from atz_rogue.campaign import points
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP
from atz_rogue.content.weapons import weapons
from atz_rogue.core.dice import Dice
from atz_rogue.ui import palette
from atz_rogue.ui.camp.pickers import pick
from atz_rogue.ui.camp.sheets import kit_names, weapon_text
from atz_rogue.ui.camp.words import listed, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line
from atz_rogue.ui.widgets import Row
from atz_rogue.world.character import Character, Weapon

_NOTHING = ""


class Shop:
    """Anything may be tried on, but a squad that is over its budget cannot leave."""

    def __init__(self, display: Display, dice: Dice, budget: int, force: tuple[Character, ...]) -> None:
        self._display, self._dice, self._budget = display, dice, budget
        self._prices = points.price_list()
        self._force = deepcopy(list(force)) or self._suggested()

    def _suggested(self) -> list[Character]:
        return points.buy(self._dice, self._budget, self._prices.most_in_party)

    @property
    def _left(self) -> int:
        return self._budget - points.total(self._force)

    def _balance(self) -> list[Line]:
        text = say(
            "shop.left" if self._left >= 0 else "shop.over", count=abs(self._left), budget=self._budget
        )
        return [[(text, palette.BRIGHT if self._left >= 0 else palette.DANGER)]]

    def run(self) -> tuple[Character, ...] | None:
        """The squad, or None if the player backs out."""
        chosen: str | int | None = "done"
        while True:
            intro = [*self._balance(), say("shop.intro", leader=self._prices.leader)]
            match chosen := pick(
                self._display, say("shop.title"), dict(self._rows()), chosen, intro, about=explain("shop")
            ):
                case None:
                    return None
                case "done":
                    return tuple(self._force)
                case "deal":
                    self._force = self._suggested()
                case "add":
                    self._force.append(points.recruit(self._dice, self._force))
                    self._outfit(len(self._force) - 1)
                case int(index):
                    self._outfit(index)

    def _rows(self) -> Iterator[tuple[str | int, Row]]:
        yield "done", Row(say("shop.done"), key="shop.done", disabled=say("shop.too_dear") * (self._left < 0))
        for index, person in enumerate(self._force):
            price = points.cost(person) + self._prices.leader * (not index)
            columns = [say("sheet.rep", rep=person.rep), listed(kit_names(person)), f"{price:>3}"]
            yield index, Row(f"{'' if index else '@ '}{person.name}", columns)
        full = len(self._force) >= self._prices.most_in_party
        yield "add", Row(say("shop.add"), key="shop.add", disabled=say("shop.full") * full)
        yield "deal", Row(say("shop.deal"), key="shop.deal")

    def _outfit(self, index: int) -> None:
        person, chosen = self._force[index], None
        changes: Mapping[str, Callable[[Character], None]] = {
            "rep": self._ask_rep,
            "gun": partial(self._ask_weapon, ranged=True),
            "hand_weapon": partial(self._ask_weapon, ranged=False),
            "armour": lambda person: setattr(person, "protected", not person.protected),
        }
        while True:
            values = {
                "rep": str(person.rep),
                "gun": listed(w.kind.name for w in person.guns),
                "hand_weapon": listed(w.kind.name for w in person.weapons if w.kind.melee),
                "armour": say("kit.armour") * person.protected,
            }
            rows = {
                field: Row(
                    say(f"shop.{field}", cost=self._prices.armour),
                    [value or say("setup.none")],
                    f"recruit.{field}",
                )
                for field, value in values.items()
            }
            rows["dismiss"] = Row(
                say("shop.dismiss"), key="recruit.dismiss", disabled=say("shop.leads") * (not index)
            )
            chosen = pick(self._display, person.name, rows, chosen, self._balance(), about=explain("shop"))
            if chosen is None or chosen not in changes:
                break
            changes[chosen](person)
        if chosen:
            del self._force[index]

    def _ask_rep(self, person: Character) -> None:
        rows = {
            rep: Row(say("sheet.rep", rep=rep), [f"{points.rep_cost(rep):>2}"])
            for rep in range(LOWEST_REP, HIGHEST_REP + 1)
        }
        person.rep = (
            pick(self._display, say("shop.rep"), rows, person.rep, self._balance(), about=explain("shop"))
            or person.rep
        )

    def _ask_weapon(self, person: Character, ranged: bool) -> None:
        rows = {_NOTHING: Row(say("setup.none"))} | {
            name: Row(weapons()[name].name, [f"{price:>2}"], detail=weapon_text(weapons()[name]))
            for name, price in self._prices.weapons.items()
            if weapons()[name].ranged == ranged
        }
        current = next((w.id for w in person.weapons if w.kind.ranged == ranged), _NOTHING)
        title = say("shop.gun" if ranged else "shop.hand_weapon")
        if (
            name := pick(self._display, title, rows, current, self._balance(), about=explain("shop"))
        ) is not None:
            person.weapons = [weapon for weapon in person.weapons if weapon.kind.ranged != ranged]
            if name:
                person.receive(Weapon.fresh(name))
