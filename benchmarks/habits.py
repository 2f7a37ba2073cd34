"""Bots that repeat one choice for a whole campaign. None of them should beat the careful bot."""

from collections.abc import Iterator, Sequence

from atz_rogue.bots.careful import CarefulBot
from atz_rogue.bots.footwork import advance
from atz_rogue.bots.motoring import motoring
from atz_rogue.bots.situation import Situation
from atz_rogue.campaign.prospects import danger
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import storey
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.state import Fire
from atz_rogue.procedures.tactics import readiness

_TIME_TO_COME_DOWN = 10  # turns before the horde


class AlwaysRural(CarefulBot):
    def choose_raid(self, offers: Sequence[Briefing], survivors: int) -> Briefing:
        return next((offer for offer in offers if offer.area is Area.RURAL), min(offers, key=danger))


class LeavesAtOnce(CarefulBot):
    def choose_raid(self, offers: Sequence[Briefing], survivors: int) -> Briefing:
        return min(offers, key=danger)

    def intentions(self, now: Situation) -> Iterator[Order]:
        self._going_home = True
        yield from motoring(now, leaving=True)
        yield from advance(now, Order("leave"))


class SitsOnARoof(CarefulBot):
    """Gets into a building as the careful bot would, climbs to the top, and shoots whatever comes."""

    def intentions(self, now: Situation) -> Iterator[Order]:
        place = now.view.place_at(now.me.cell)
        if (
            place
            and place.entered
            and now.view.turn < now.view.clock - _TIME_TO_COME_DOWN
            and not now.touching
        ):
            if storey(now.me.cell) < place.building.floors:
                yield Order("ascend")
            if storey(now.me.cell):
                yield from now.set_fire_discipline(Fire.AT_WILL)
                yield from readiness(now.me.sheet)
                yield from (Order("fire", enemy.id) for enemy in now.enemies[:3])
                yield from self._look_out(now)
                yield END
        yield from super().intentions(now)

    def _look_out(self, now: Situation) -> Iterator[Order]:
        """The street can be seen only from the roof's edge."""
        if place := now.view.place_at(now.me.cell):
            (x, y), roof = place.building.doors[0], place.building.rect.raised(storey(now.me.cell))
            above_the_door = x - place.building.rect.x + roof.x, y
            if now.range_to(above_the_door) > 1:
                yield Order("go", cell=above_the_door)
