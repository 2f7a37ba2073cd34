"""How a Grunt spends an activation under standing orders. It knows only what the party knows."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from attrs import evolve

from atz_rogue.core.geometry import INCH, WHOLE_TABLE, Cell, around, clearance, distance, neighbours
from atz_rogue.engine.decisions import Order, Plan
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import A_CROWD, threats
from atz_rogue.engine.state import Fire, Stance
from atz_rogue.procedures import tactics
from atz_rogue.procedures.errands import STRAGGLING
from atz_rogue.procedures.kit import casualties_beside, piles_in_reach
from atz_rogue.procedures.marksmanship import fair_price, local_draws_on, shot_worth, worthwhile_shot
from atz_rogue.procedures.peril import Outlook, caution
from atz_rogue.procedures.tactics import safe_attack
from atz_rogue.procedures.targets import clear_line, enemies_in_view
from atz_rogue.procedures.travel import EVADE
from atz_rogue.world.components import Id, Posture
from atz_rogue.world.reach import Danger
from atz_rogue.world.world import NO_FOOTING

_UP_CLOSE = 12
_SAFE_MELEE = 0.08  # the most risk of losing a round that a Grunt takes by choice
_AT_HEEL = 2
_POUNCE = 3  # the longest charge, and the least room that a follower leaves an enemy
_LAGGING = 5  # this far behind, catching up comes before anything that would slow it
_RESCUE_RANGE = 10
_STANDS_UP_TO = 3.5  # zombies, for a Grunt with no cause for caution
_PER_ZOMBIE = 20  # inches farther from the leader that are worth facing one fewer


class _Grunt:
    def __init__(self, game: Game, actor: Id) -> None:
        self.game, self.world, self.actor = game, game.world, actor
        self._plans: dict[Order, Plan] = {}
        self.here, self.orders = self._cell(actor), game.state.orders[actor]
        leader = game.leader()
        self.leader = actor if leader is None else leader
        if len(seen := self.world.known.in_sight) > A_CROWD:
            seen = sorted(self.world.census.near(self.here, WHOLE_TABLE, self.world.known.visible, A_CROWD))
        upright = [f for f in seen if f in self.world.zombies and not self.world.bodies[f].down]
        dangers = [
            Danger(cell, game.rules.reach(game, enemy))
            for enemy in upright
            for cell in self.world.bodies[enemy].cells
        ]
        self.outlook = Outlook(self.world.known.tiles, game.rules.prices, self.here, dangers)
        near = (self.world.bodies[enemy] for enemy in threats(self.world, actor))
        self.threats = [cell for body in near if not body.down for cell in body.cells]
        self.move = game.rules.allowance(game, actor)
        self.lagging = self.orders.stance is Stance.FOLLOW and self.world.apart(actor, self.leader) > _LAGGING

    def plan(self, order: Order) -> Plan:
        """Kept, since an order is weighed, compared and then checked."""
        return self._plans.get(order) or self._plans.setdefault(order, self.game.plan(self.actor, order))

    def intentions(self) -> Iterator[Order]:
        """Orders worth giving, best first."""
        stance = self.orders.stance
        if self.world.level.terrain_at(self.here).ablaze:
            yield from (Order("go", cell=cell) for cell in self._spots_seen_from(self.here, _LAGGING)[:1])
        yield from self._close_quarters()
        yield from self._stay_with_the_vehicle()
        if self.world.ride_of(self.actor):
            yield from tactics.readiness(self.world.people[self.actor])
            yield from self._attacks()
            return
        if self.lagging:
            yield from self._rescue()
            yield from self._follow(hurry=True)
        elif stance is Stance.FOLLOW and not self.move.fresh:  # an attack may forfeit the rest of a move
            yield from self._follow(hurry=False)
        yield from tactics.succour(self.plan, calm=not self.threats)
        if not self.lagging:
            yield from tactics.readiness(self.world.people[self.actor])
        yield from self._attacks()
        if stance is Stance.COVER:
            yield Order("cover")
        elif stance is Stance.FALL_BACK and self.threats:
            yield from self._fall_back()
        elif stance is not Stance.HOLD:
            yield from self._rescue()
            if not (self.threats or self.lagging) and piles_in_reach(self.game, self.actor):
                yield Order("take")
            if stance is Stance.SEARCH and not self.threats:
                yield Order("search")
                yield Order("explore")
            yield from self._follow(hurry=True)

    def _cell(self, figure: Id) -> Cell:
        return self.world.bodies[figure].cell

    def _spots_seen_from(self, centre: Cell, radius: int) -> list[Cell]:
        """Places to stand, nearest the centre first."""
        world = self.world
        sees = world.sight.view_from(centre).item
        return [c for c in around(centre, radius) if world.vacant(c) and sees(c) and not world.unopened(c)]

    def _stay_with_the_vehicle(self) -> Iterator[Order]:
        """A follower rides when the leader does, and takes a second vehicle wherever the first is going."""
        own, leaders = self.world.ride_of(self.actor), self.world.ride_of(self.leader)
        if self.orders.stance is not Stance.FOLLOW or own is leaders:
            return
        if own is None:
            yield Order("board")
        elif (
            leaders is None and not own.speed and self.world.apart(self.actor, self.leader) <= 2 * STRAGGLING
        ):
            yield Order("alight")
        elif own.course is None:
            yield Order("start_engine")
            yield Order("drive", cell=self._cell(self.leader))

    def _close_quarters(self) -> Iterator[Order]:
        world = self.world
        touching = world.enemies_beside(self.actor)
        yield from tactics.finishing(enemy for enemy in touching if world.bodies[enemy].down)
        if foes := [enemy for enemy in touching if not world.bodies[enemy].down]:
            keen = not self.lagging and self.orders.stance is not Stance.FALL_BACK
            steps = tactics.ways_out(self.here, self.threats, [self._cell(f) for f in world.party()])
            known = [step for step in steps if step.cell and not world.unopened(step.cell)]
            yield from tactics.in_contact(self.plan, foes, known, _SAFE_MELEE if keen else 0)

    def _attacks(self) -> Iterator[Order]:
        world, at_will = self.world, self.orders.fire is Fire.AT_WILL
        if self.orders.fire is Fire.IF_FORCED:
            return
        everyone = enemies_in_view(world, self.actor)
        clear_of_us = [enemy for enemy in everyone if world.apart(self.actor, enemy) >= _LAGGING]
        yield from tactics.bombing(self.plan, world.people[self.actor], clear_of_us)
        gunmen = [e for e in everyone if e in world.people and self.game.rules.takes_orders(self.game, e)]
        if gunmen and (shot := worthwhile_shot(self.plan, gunmen, 0)):
            yield shot.order
        near = (e for e in everyone if at_will or world.apart(self.actor, e) <= _UP_CLOSE)
        if not (in_view := [enemy for enemy in near if enemy in world.zombies]):
            return
        pressing = any(self.outlook.exposure(self._cell(friend)) for friend in world.party())
        price = 0 if at_will else fair_price(local_draws_on(self.game), pressing)
        shot = worthwhile_shot(self.plan, in_view, price)
        lone = self.outlook.exposure(self.here) == 1 and world.apart(self.actor, in_view[0]) <= _POUNCE
        if lone and self.orders.stance is Stance.FOLLOW and not self.lagging:
            charge = safe_attack(self.plan, in_view[0], _SAFE_MELEE)
            if charge and shot_worth(charge, price) > (shot_worth(shot, price) if shot else 0):
                yield charge.order
        if shot:
            at_heel = (
                self.orders.stance is not Stance.FOLLOW or world.apart(self.actor, self.leader) <= _POUNCE
            )
            settled = at_heel and not self.outlook.exposure(self.here)
            yield from tactics.steadied(shot.order) if settled else [shot.order]
        elif self.orders.stance is Stance.FOLLOW and self.move.fresh and pressing:
            yield from self._step_aside(in_view[0])

    def _step_aside(self, enemy: Id) -> Iterator[Order]:
        """To a place close by, and no more exposed, if somebody is in the line of fire."""
        world, target = self.world, self._cell(enemy)

        if self.plan(Order("fire", enemy)).refusal == "model_in_the_way":
            exposed = self.outlook.exposure(self.here)
            spots = (
                c
                for c in self._spots_seen_from(self.here, _AT_HEEL)
                if clear_line(world, self.actor, c, target)
            )
            safe = (
                c for c in spots if self.outlook.exposure(c) <= exposed and clearance(c, self.threats) > 1
            )
            yield from (Order("go", cell=cell) for cell in islice(safe, 1))

    def _rescue(self) -> Iterator[Order]:
        world = self.world
        if self.actor in world.carrying:
            return
        if casualties_beside(self.game, self.actor):
            yield from tactics.tending(self.plan, calm=not self.threats)
            return
        for friend in world.party():
            there = self._cell(friend)
            fallen = world.bodies[friend].posture is Posture.OUT and not world.carried(friend)
            if not fallen or max(world.apart(f, friend) for f in (self.actor, self.leader)) > _RESCUE_RANGE:
                continue
            tended = any(f != self.leader and not world.bodies[f].down for f in world.friends_beside(friend))
            if not tended and clearance(there, self.threats) > _AT_HEEL:
                sides = [c for c in neighbours(there) if world.vacant(c) and world.level.touching(c, there)]
                for side in sorted(sides, key=partial(distance, self.here))[:1]:
                    yield from self._heading(side)

    def _heading(self, goal: Cell) -> Iterator[Order]:
        """Go there, at a sprint if a walk would fall well short, and never by way of a strange building."""
        walk = self.plan(Order("go", cell=goal))
        if not (walk.refusal or walk.warning) and not any(self.world.unopened(cell) for cell in walk.path):
            if len(walk.path) - walk.covered > 1 and self.outlook.worth_a_sprint(walk):
                yield Order("sprint")
            yield walk.order

    def _follow(self, *, hurry: bool) -> Iterator[Order]:
        """Come to heel, unless that would end the move within an enemy's reach."""
        stop = self.here
        for order in self._to_heel():
            if order.verb != "sprint":
                stop = tactics.stopping_place(self.here, self.plan(order))
                if not self._too_exposed(stop):
                    yield order
            elif hurry:
                yield order
        if self._too_exposed(stop):
            yield from self._keep_clear(hurry)

    def _too_exposed(self, cell: Cell) -> bool:
        enemies, person = self.outlook.exposure(cell), self.world.people[self.actor]
        return enemies > 0 and enemies * caution(person, self.game.rules.melee_odds) > _STANDS_UP_TO

    def _keep_clear(self, hurry: bool) -> Iterator[Order]:
        """Stay as near the leader as the enemy's reach allows."""
        world, there = self.world, self._cell(self.leader)

        def trouble(cell: Cell) -> float:
            awkward = world.level.terrain_at(cell).going in NO_FOOTING
            gap = max(_AT_HEEL, distance(cell, there))
            return _PER_ZOMBIE * self.outlook.peril(cell) + gap + awkward + max(0, gap - _LAGGING)

        if hurry and self._too_exposed(self.here):
            yield Order("sprint")
        spots = [cell for cell in self.outlook.spots(self.move.left) if world.vacant(cell)]
        in_touch = max(STRAGGLING, distance(self.here, there))  # or it would stop being activated
        known = [cell for cell in spots if not world.unopened(cell) and distance(cell, there) <= in_touch]
        yield from (
            evolve(move, option=EVADE) for move in tactics.best_move(self.plan, self.here, known, trouble)
        )

    def _to_heel(self) -> Iterator[Order]:
        world, there = self.world, self._cell(self.leader)

        def room(cell: Cell) -> int:
            return min(clearance(cell, self.threats), _POUNCE)

        near = distance(self.here, there) <= _AT_HEEL and world.sees(self.leader, self.actor)
        if near and world.level.terrain_at(self.here).going not in NO_FOOTING:
            return
        # In a corridor or a doorway there may be no room at heel.
        spots = self._spots_seen_from(there, _AT_HEEL) or self._spots_seen_from(there, _LAGGING)
        if spots:
            yield from self._heading(
                min(
                    spots,
                    key=lambda cell: (self.outlook.exposure(cell), -room(cell), distance(cell, self.here)),
                )
            )
        elif not near:
            yield from self._heading(there)

    def _fall_back(self) -> Iterator[Order]:
        reach = self.move.left // INCH
        room = partial(clearance, others=self.threats)
        best = max(self._spots_seen_from(self.here, reach), key=room, default=self.here)
        if room(best) > room(self.here):
            yield Order("go", cell=best)


def choose(game: Game, actor: Id) -> Plan:
    grunt = _Grunt(game, actor)
    return tactics.first_legal(grunt.plan, grunt.intentions())
