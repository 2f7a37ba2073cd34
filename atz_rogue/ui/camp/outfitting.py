"""Reading sheets and moving kit by hand: first a holder, then an item, then what to do with it."""

from collections.abc import Callable, Iterator
from functools import partial

from atz_rogue.campaign import kit
from atz_rogue.campaign.state import Campaign
from atz_rogue.ui import palette
from atz_rogue.ui.camp.sheets import condition, sheet_text, weapon_text
from atz_rogue.ui.camp.skyline import skyline
from atz_rogue.ui.camp.words import counted, listed, say
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.widgets import Row, choose
from atz_rogue.world.character import CLIPS, Character, Weapon

Holder = Character | None
"""None is the stockpile."""

Options = Iterator[tuple[Row, Callable[[], None]]]


def _name_of(holder: Holder) -> str:
    return holder.name if holder else say("camp.stockpile")


def _give_label(taker: Holder) -> str:
    return say("kit.give", name=taker.name) if taker else say("kit.store")


def _weapon_row(weapon: Weapon) -> Row:
    clips = counted("clip", weapon.clips) if weapon.kind.ranged else ""
    held = [(say("kit.in_hand"), palette.GOOD)] if weapon.held else ""
    return Row(weapon.kind.name, [clips, held], detail=weapon_text(weapon.kind))


class Outfitter:
    def __init__(self, display: Display, campaign: Campaign, changed: Callable[[], None]) -> None:
        self._display = display
        self._campaign = campaign
        self._changed = changed

    def run(self, title: str) -> None:
        self._browse(title, self._holders)

    def _browse(self, title: str, options: Callable[[], Options]) -> None:
        """Stay in a menu, rebuilt after each choice, until the player backs out or it is empty."""
        index: int | None = 0
        while index is not None and (current := list(options())):
            rows = [row for row, _ in current]
            index = choose(
                self._display, title, rows, start=index, backdrop=skyline, about=explain("outfitting")
            )
            if index is not None:
                current[index][1]()

    def _change(self, title: str, options: Callable[[], Options]) -> None:
        rows, changes = zip(*options(), strict=True)
        if (
            index := choose(self._display, title, rows, backdrop=skyline, about=explain("outfitting"))
        ) is not None:
            changes[index]()
            self._changed()

    def _holders(self) -> Options:
        campaign = self._campaign
        for member in campaign.roster:
            row = Row(member.sheet.name, [[condition(member)]], detail=sheet_text(member, campaign.ruleset))
            yield self._holder(member.sheet, row)
        supplies = campaign.supplies
        spares = [weapon.kind.name for weapon in campaign.spare_weapons] + [
            say("kit.armour")
        ] * supplies.armour
        clips = say("kit.clips", ordinary=supplies.ammo, armoury=supplies.armoury_ammo)
        yield self._holder(
            None, Row(_name_of(None), key="outfit.stockpile", detail=[clips, "", listed(spares)])
        )

    def _holder(self, holder: Holder, row: Row) -> tuple[Row, Callable[[], None]]:
        empty = "" if any(self._items(holder)) else say("kit.nothing")
        return row._replace(disabled=empty), partial(
            self._browse, _name_of(holder), lambda: self._items(holder)
        )

    def _items(self, holder: Holder) -> Options:
        for index, weapon in enumerate(holder.weapons if holder else self._campaign.spare_weapons):
            uses = partial(self._weapon_uses, holder, index, weapon)
            yield _weapon_row(weapon), partial(self._change, weapon.kind.name, uses)
        if suits := holder.protected if holder else self._campaign.supplies.armour:
            name = say("kit.armour")
            row = Row(listed([name] * suits), detail=say("kit.armour_detail"))
            yield row, partial(self._change, name, partial(self._armour_uses, holder))

    def _others(self, holder: Holder) -> list[Holder]:
        everyone = [*(member.sheet for member in self._campaign.roster), None]
        return [other for other in everyone if other is not holder]

    def _weapon_uses(self, holder: Holder, index: int, weapon: Weapon) -> Options:
        campaign = self._campaign
        if holder and weapon.kind.ranged:
            if not weapon.held or len(holder.in_hand) > 1:
                yield Row(say("kit.hold"), key="outfit.hold"), partial(holder.hold, weapon)
            for other in holder.guns:
                if (
                    other is not weapon
                    and weapon.kind.pairs_with(other.kind)
                    and not (weapon.held and other.held)
                ):
                    yield Row(say("kit.pair", weapon=other.kind.name)), partial(holder.hold, weapon, other)
        for taker in self._others(holder):
            yield Row(_give_label(taker)), partial(kit.move_weapon, campaign, holder, index, taker)
        if holder and weapon.kind.ranged:
            lacking = "" if kit.clips_for(campaign, weapon) else say("kit.no_clips")
            yield (
                Row(say("kit.add_clip"), key="outfit.add_clip", disabled=lacking),
                partial(kit.add_clip, campaign, weapon),
            )
        if weapon.clips > CLIPS:
            yield Row(say("kit.take_clip"), key="outfit.take_clip"), partial(kit.take_clip, campaign, weapon)

    def _armour_uses(self, holder: Holder) -> Options:
        for taker in self._others(holder):
            row = Row(_give_label(taker), disabled=say("kit.has_armour") if taker and taker.protected else "")
            yield row, partial(kit.move_armour, self._campaign, holder, taker)
