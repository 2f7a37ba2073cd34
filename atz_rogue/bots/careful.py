"""Plays as a good player would: does the job quietly, keeps the squad together, and goes home."""

from collections.abc import Iterator, Sequence

from atz_rogue.bots.bot import Bot
from atz_rogue.bots.enterprise import Burglar, likely
from atz_rogue.bots.footwork import advance, give_ground, open_ground, stand_off
from atz_rogue.bots.missions import follow_guidance
from atz_rogue.bots.motoring import at_the_wheel, motoring
from atz_rogue.bots.scavenging import Scavenger
from atz_rogue.bots.situation import DOWN, SAFE_MELEE, Situation
from atz_rogue.campaign.prospects import danger
from atz_rogue.core.geometry import adjacent, neighbours
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import END, Order
from atz_rogue.engine.events import Event
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fire
from atz_rogue.procedures.marksmanship import fair_price, worthwhile_shot
from atz_rogue.procedures.tactics import (
    bombing,
    finishing,
    in_contact,
    readiness,
    succour,
    tending,
    ways_out,
)
from atz_rogue.world.components import Posture

_FAIR_GAMBLE = 0.05
_SHOOTING_RANGE = 12
_WORTH_THINNING = 2  # more zombies than this are outrun, since gunfire would only add to them
_TIME_TO_GET_OUT = 6  # turns before the horde
_OVERRUN = 20  # zombies near enough to matter
_YARD = 5  # inches round a building
_RESCUE_RANGE = 16
_TOO_MANY_TO_RESCUE = 3


class CarefulBot(Bot):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._scavenger = Scavenger()
        self._burglar = Burglar(climbs=False)
        self._going_home = False

    def choose_raid(self, offers: Sequence[Briefing], survivors: int) -> Briefing:
        """The camp's own advice, unless the group is too small for the danger."""
        bearable = [offer for offer in offers if danger(offer) <= survivors + 1 + offer.extra]
        return bearable[0] if bearable else min(offers, key=danger)

    def notice(self, events: Sequence[Event]) -> None:
        self._scavenger.notice(events)

    def steering(self, seat: Seat) -> Iterator[Order]:
        return at_the_wheel(seat, self._going_home)

    def intentions(self, now: Situation) -> Iterator[Order]:
        self._going_home |= _time_to_go(now)
        aim = now.view.guidance.aim
        hunting = aim is Aim.CULL and not self._going_home
        yield from now.set_fire_discipline(
            Fire.UP_CLOSE if hunting or now.gunmen or _needs_guns(now) else Fire.IF_FORCED
        )
        leaving = self._going_home or aim is Aim.LEAVE
        if now.me.ride:
            yield from _close_quarters(now)
            yield from motoring(now, leaving)
        if now.view.turn == 1 and not now.enemies and aim in (Aim.SEARCH, Aim.CULL):
            yield from open_ground(now)
        yield from _close_quarters(now)
        if now.outlook.exposure(now.me.cell) <= 1:  # handling a gun can rule out a sprint
            yield from readiness(now.me.sheet)
        yield from bombing(now.plan, now.me.sheet, [enemy.id for enemy in now.threats])
        if len(now.gunmen) == 1:
            yield from likely(now, "intimidate", _FAIR_GAMBLE)
        if aim is Aim.HOLD and now.view.place_at(now.me.cell):
            yield from likely(now, "bar_door", _FAIR_GAMBLE)
        if shot := worthwhile_shot(now.plan, [gunman.id for gunman in now.gunmen], 0):
            yield shot.order
        if not now.threats:
            yield Order("take")
            yield from succour(now.plan, calm=True)
            yield from _rescue(now)
            if not (now.enemies or _short_of_time(now)):
                yield from self._burglar.intentions(now)
        if not self._going_home and not (now.wary and now.outlook.peril(now.me.cell) >= 1):
            yield Order("search")
        if now.enemies:
            yield from give_ground(now)
            yield from _shot(now, hunting)
            yield from _rescue(now)
        if hunting and not now.threats:
            yield from _mop_up(now)
        if hunting and now.enemies:
            if not now.threats:
                yield Order("go", cell=now.enemies[0].cell)
            elif all(enemy.status for enemy in now.threats):  # they are not coming
                yield from advance(now, Order("go", cell=now.threats[0].cell))
            yield from stand_off(now)
        if not self._going_home:
            yield from follow_guidance(now)
            yield from self._scavenger.intentions(now)
        self._going_home = True  # nothing is left that is worth the risk
        yield from motoring(now, leaving=True)
        yield from advance(now, Order("leave"))


def _short_of_time(now: Situation) -> bool:
    return 2 * now.view.turn > now.view.clock


def _time_to_go(now: Situation) -> bool:
    view = now.view
    able = sum(member.posture is not Posture.OUT for member in view.party)
    last_of_many = able == 1 and len(view.party) + len(view.absent) > 2
    too_late = view.turn >= view.clock - _TIME_TO_GET_OUT
    return view.progress == view.needed or last_of_many or too_late or len(now.threats) >= _OVERRUN


def _needs_guns(now: Situation) -> bool:
    """Where melee is dangerous, the squad shoots to hold a building, or to be rid of a few."""
    held = any(place.entered and now.me.cell in place.building.rect.grown(_YARD) for place in now.view.places)
    return now.wary and (held or 0 < now.outlook.enemies_within(THREAT_RANGE) <= _WORTH_THINNING)


def _close_quarters(now: Situation) -> Iterator[Order]:
    yield from finishing(enemy.id for enemy in now.touching if enemy.posture in DOWN)
    if foes := [enemy for enemy in now.touching if enemy.posture not in DOWN]:
        steps = ways_out(now.me.cell, [e.cell for e in now.threats], [f.cell for f in now.friends])
        yield from in_contact(now.plan, [foe.id for foe in foes], list(steps), SAFE_MELEE)


def _shot(now: Situation, hunting: bool) -> Iterator[Order]:
    pressing = any(now.outlook.exposure(member.cell) for member in now.view.party)
    cornered = now.view.place_at(now.me.cell) is not None
    if hunting or (pressing and (cornered or now.outlook.enemies_within(THREAT_RANGE) <= _WORTH_THINNING)):
        targets = [e.id for e in now.enemies if hunting or now.range_to(e.cell) <= _SHOOTING_RANGE]
        if shot := worthwhile_shot(now.plan, targets, fair_price(now.view.draws_on, pressing=True)):
            yield shot.order


def _mop_up(now: Situation) -> Iterator[Order]:
    """A zombie that is down for good counts only once it is finished off."""
    downed = [e.cell for e in now.view.enemies if e.posture is Posture.OUT and not e.sheet]
    yield from (Order("go", cell=cell) for cell in sorted(downed, key=now.range_to)[:1])


def _rescue(now: Situation) -> Iterator[Order]:
    """Pick up the fallen, and stay by the stunned, unless it would only add to the dead."""
    for friend in now.friends:
        near = friend.posture in DOWN and now.range_to(friend.cell) <= _RESCUE_RANGE
        if not near or now.outlook.exposure(friend.cell) >= _TOO_MANY_TO_RESCUE:
            continue
        if friend.posture is Posture.STUNNED:
            yield from stand_off(now)
        elif now.me.carrying is None and adjacent(now.me.cell, friend.cell):
            yield from tending(now.plan, calm=not now.threats)
            yield END
        elif now.me.carrying is None:
            taken = {figure.cell for figure in now.friends} | {enemy.cell for enemy in now.enemies}
            sides = [cell for cell in neighbours(friend.cell) if now.footing(cell) and cell not in taken]
            yield from (Order("go", cell=cell) for cell in sorted(sides, key=now.range_to)[:1])
