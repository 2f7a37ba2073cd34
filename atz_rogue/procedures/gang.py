"""How a hostile survivor spends an activation, knowing only what the gang has seen or heard."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from attrs import define

from atz_rogue.content.people import Attribute
from atz_rogue.content.sites import activity
from atz_rogue.core.geometry import INCH, Cell, clearance, distance, neighbours
from atz_rogue.engine.decisions import Order, Refused
from atz_rogue.engine.events import Did
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threats
from atz_rogue.engine.state import Fate, Fire, Role, Stance, Step
from atz_rogue.procedures import tactics
from atz_rogue.procedures.activation import carry_out
from atz_rogue.procedures.casualties import depart, stand_down
from atz_rogue.procedures.driving.riding import boardable, kerbside
from atz_rogue.procedures.marksmanship import best_shot, local_noise_price, worthwhile_shot
from atz_rogue.procedures.mercy import at_their_mercy, show_mercy
from atz_rogue.procedures.parley import outnumbers
from atz_rogue.procedures.peril import Outlook
from atz_rogue.procedures.targets import clear_line
from atz_rogue.procedures.walking import in_melee
from atz_rogue.world.cars import Car
from atz_rogue.world.components import Id, Side
from atz_rogue.world.reach import Danger
from atz_rogue.world.routes import edge_cells, route
from atz_rogue.world.sight import in_cover

_MANOEUVRE = 6 * INCH  # how far it will go for a better firing position
_TARGETS_WEIGHED = 3
_OWN_NOISE = 8  # a noise nearer than this to one of the gang is taken for its own
_POUNCE = 8  # the longest charge worth trying
# What a place is worth, in inches of walking.
_A_SHOT, _COVER, _FLANKING, _PER_ZOMBIE = 40, 10, 14, 25


class _Gunman:
    def __init__(self, game: Game, actor: Id) -> None:
        world = self.world = game.world
        self.game, self.actor, self.person = game, actor, world.people[actor]
        self.here, self.side = world.bodies[actor].cell, world.side_of(actor)
        self.plan = partial(game.plan, actor)
        upright = [enemy for enemy in threats(world, actor) if not world.bodies[enemy].down]
        self.people = [enemy for enemy in upright if enemy in world.people]
        self.zombies = [enemy for enemy in upright if enemy in world.zombies]
        self.range = max((game.rules.gun_range(gun) for gun in self.person.guns if gun.clips), default=0)
        self.cowed = self.leaving and game.state.orders[actor].fire is Fire.IF_FORCED
        self.berserk = Attribute.PSYCHO in self.person.attributes and not self.cowed

    @property
    def leaving(self) -> bool:
        return self.game.state.orders[self.actor].stance is Stance.FALL_BACK

    def _cell(self, figure: Id) -> Cell:
        return self.world.bodies[figure].cell

    def take_stock(self) -> None:
        """Note where the living are, and give up the fight for good if it looks hopeless."""
        state, friends = self.game.state, self.world.standing(self.side)
        ours = [self._cell(friend) for friend in friends]
        heard = [noise.cell for noise in state.noises if clearance(noise.cell, ours) > _OWN_NOISE]
        if any(self.world.side_of(enemy) is Side.PARTY for enemy in self.people):
            state.conduct[self.actor].engaged = True
        if clues := [self._cell(enemy) for enemy in self.people] or heard:
            state.leads[self.side] = clues[0]
        elif (lead := state.leads.get(self.side)) and distance(lead, self.here) <= 1:
            del state.leads[self.side]
        overrun = len(self.zombies) >= activity().strangers.overrun_by * len(friends)
        hopeless = overrun or outnumbers(len(self.people), len(friends)) or not self.range
        if hopeless and not self.berserk and not self.leaving:
            state.orders[self.actor].stance = Stance.FALL_BACK
            self.game.emit(Did(self.actor, "pulls_out"))

    def victims(self) -> list[Id]:
        """The beaten in view, nearest first, once nobody is left standing over them."""
        world = self.world
        seen = [] if self.people or self.zombies else world.known_enemies(self.actor)
        beaten = (enemy for enemy in seen if enemy in world.people and at_their_mercy(self.game, enemy))
        return sorted(beaten, key=partial(world.apart, self.actor))

    def could_win(self) -> bool:
        """Two who can only ever tie would otherwise grapple until the clock ran out."""
        foes = self.world.enemies_beside(self.actor)
        return any(self.plan(Order("attack", foe)).chance("win") for foe in foes)

    def way(self) -> list[Cell]:
        return route(self.world, self.game.rules.prices, self.actor, self._goals()) or []

    def exits(self) -> list[Cell]:
        return list(self.game.state.mission.exits(self.game.state) or edge_cells(self.world))

    def _getaway(self) -> Car | None:
        """Any vehicle nearer than the edge. It would be driven off the nearest, so any edge must do."""
        if not self.world.cars or self.game.state.mission.exits(self.game.state):
            return None
        walk = clearance(self.here, edge_cells(self.world))
        return next(
            (c for c in boardable(self.game, self.actor)[:1] if distance(self.here, c.cell) < walk), None
        )

    def _motoring(self) -> Iterator[Order]:
        world = self.world
        if car := world.ride_of(self.actor):
            yield Order("alight" if car.crippled else "start_engine")
        elif self.leaving and (car := self._getaway()) and self.here in kerbside(world, car):
            yield Order("board")
        for order in self.game.orders(self.actor, "strafe"):
            if order.cell and (target := world.car_at(order.cell)) and target.running:
                yield order

    def _goals(self) -> list[Cell]:
        if self.world.ride_of(self.actor):
            return []
        if self.leaving:
            return kerbside(self.world, car) if (car := self._getaway()) else self.exits()
        if enemies := self.people or self.zombies:
            spot = None if self.berserk else self._firing_position(self._cell(enemies[0]))
            return [spot] if spot else self._beside(self._cell(enemies[0]))
        if victims := self.victims():
            return self._beside(self._cell(victims[0]))
        lead = self.game.state.leads.get(self.side)
        return [lead, *self._beside(lead)] if lead else []

    def _beside(self, cell: Cell) -> list[Cell]:
        level = self.world.level
        return [near for near in neighbours(cell) if near in level and level.touching(near, cell)]

    def _firing_position(self, target: Cell) -> Cell | None:
        """In cover, round the target's own, and clear of the dead. None if it must close in first."""
        world, rules, level = self.world, self.game.rules, self.world.level
        dangers = [Danger(self._cell(zombie), rules.reach(self.game, zombie)) for zombie in self.zombies]
        outlook = Outlook(level.tiles, rules.prices, self.here, dangers)

        def has_a_shot(cell: Cell) -> bool:
            return 1 < distance(cell, target) <= self.range and clear_line(world, self.actor, cell, target)

        def worth(cell: Cell) -> float:
            gains = _A_SHOT * has_a_shot(cell) - _PER_ZOMBIE * outlook.exposure(cell)
            if self.people:
                gains += _COVER * in_cover(level, cell, target) - _FLANKING * in_cover(level, target, cell)
            return gains - distance(self.here, cell)

        movement = min(_MANOEUVRE, rules.allowance(self.game, self.actor).left)
        best = max([self.here, *filter(world.vacant, outlook.spots(movement))], key=worth)
        return best if has_a_shot(best) or not self.people else None

    def intentions(self, moving: bool, has_fired: bool) -> Iterator[Order]:
        """It shoots on reaching its position or, if leaving, once before it runs. The cowed do not."""
        world = self.world
        touching = world.enemies_beside(self.actor)
        yield from (Order("finish", z) for z in touching if z in world.zombies and world.bodies[z].down)
        foes = [enemy for enemy in touching if not world.bodies[enemy].down]
        if foes and not (moving or self.cowed) and self.plan(Order("attack", foes[0])).chance("win"):
            yield Order("attack", foes[0])
        yield from tactics.readiness(self.person)
        yield from self._motoring()
        targets = sorted(self.people + self.zombies, key=partial(world.apart, self.actor))
        if self.berserk:
            yield from (Order("attack", e) for e in targets[:1] if world.apart(self.actor, e) <= _POUNCE)
        parting = self.leaving and not (has_fired or self.game.rules.moves_or_attacks)
        if (parting or not moving) and not self.cowed:
            yield from self._shot()
        if self.leaving and moving:
            yield Order("sprint")
        if not targets:
            yield Order("rally")

    def _shot(self) -> Iterator[Order]:
        """At the living even with no hope of a hit, since it may keep their heads down."""
        shot = best_shot(self.plan, self.people[:_TARGETS_WEIGHED], 0)
        if not shot and not self.leaving:
            shot = worthwhile_shot(self.plan, self.zombies, local_noise_price(self.game))
        if shot:
            yield shot.order


def _have_mercy(game: Game, victor: Id, victim: Id) -> None:
    show_mercy(game, victor, victim)
    conduct = game.state.conduct[victim]
    if conduct.role is Role.STRANGER and conduct.fate is Fate.CAPTURED:
        conduct.fate = Fate.ABANDONED  # a captured stranger would count as the party's prisoner


@define
class GangActs(Step):
    """One hostile survivor's activation, a step or an action at a time. The rule set has readied it."""

    tag = "gang_acts"
    actor: Id
    path: list[Cell] | None = None  # chosen as the activation begins
    has_fired: bool = False

    def run(self, game: Game) -> None:
        world, actor = game.world, self.actor
        upright = actor in world.bodies and not world.bodies[actor].down
        if self.path is None and upright and game.rules.takes_orders(game, actor):
            game.state.active.insert(0, actor)
        if actor not in game.state.active:
            return
        gunman = _Gunman(game, actor)
        if self.path is None:
            gunman.take_stock()
            stays_to_fight = in_melee(world, actor) and not gunman.leaving and gunman.could_win()
            self.path = [] if stays_to_fight else gunman.way()
        plans = (gunman.plan(order) for order in gunman.intentions(bool(self.path), self.has_fired))
        game.push(self)
        if gunman.leaving and world.level.on_edge(gunman.here) and gunman.here in gunman.exits():
            game.emit(Did(actor, "gets_away"))
            depart(game, actor)
        elif plan := next((plan for plan in plans if not (plan.refusal or plan.deferred)), None):
            self.has_fired |= plan.order.verb == "fire"
            carry_out(game, actor, plan)
        elif self.path:
            self._step(game, self.path)
        else:
            for victim in gunman.victims()[:1]:
                if victim in world.enemies_beside(actor):
                    _have_mercy(game, actor, victim)
            stand_down(game, actor)
            game.rules.end_activation(game, actor)

    def _step(self, game: Game, path: list[Cell]) -> None:
        cell, move = path.pop(0), game.rules.allowance(game, self.actor)
        with suppress(Refused):
            cost = game.rules.step_cost(game, self.actor, cell, move)
            if cost <= move.left and cell not in game.world.occupants:
                game.rules.step(game, self.actor, cell, cost)
        if self.actor not in game.world.occupants.get(cell, ()):
            path.clear()
