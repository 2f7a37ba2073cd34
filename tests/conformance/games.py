"""Games to examine under any rule set."""

import json

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.records import structure
from atz_rogue.content.setting import VEHICLE_TYPES, Area, Light, Weather
from atz_rogue.core.geometry import bearing, neighbours, projected, shifted
from atz_rogue.core.streams import Stream, Streams
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.game import Game
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import State
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.driving.riding import embark, has_room
from atz_rogue.procedures.noise import raise_zombie
from atz_rogue.procedures.setup import enlist
from atz_rogue.storage.codec import converter
from atz_rogue.storage.snapshot import checksum, dump
from atz_rogue.storage.soundness import encounter_claims
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import GANGS, Body
from atz_rogue.world.grunts import Dealer
from tests.support.scene import Scene

SETTINGS = (
    (Area.OUTSKIRTS, 1, Light.DAY, Weather.CLEAR),
    (Area.URBAN, 2, Light.NIGHT, Weather.CLEAR),
    (Area.RURAL, 2, Light.DUSK, Weather.FOG),
)


class RuledScene(Scene):
    """A scene whose zombies are of a kind that its rule set knows."""

    def add_zombie(self, cell, facing):
        scripted, self.state.streams = self.state.streams, Streams("kinds")
        zombie = raise_zombie(self.game, cell, shifted(cell, facing))
        self.state.streams = scripted
        return zombie


def raid(rules, number):
    campaign = new_raid(f"conformance/{number}", rules, *SETTINGS[number % len(SETTINGS)])
    return flow.begin(campaign, campaign.one_off)


def gang_fight(rules, number):
    """A raid that starts among two gangs, which are at war with each other too."""
    game = raid(rules, number)
    world, dealer = game.world, Dealer(Stream.seeded("gangs", number))
    centre = world.level.bounds.centre
    for gang, turn in zip(GANGS[:2], (-1, 1), strict=True):
        spot = projected(world.level.entry, bearing(world.level.entry, centre) + turn, 9)
        for name in ("Ash", "Bo", "Cy"):
            body = Body(world.vacancy_near(spot, 12), gang, bearing(spot, world.level.entry))
            game.rules.admit(game, enlist(game, dealer.grunt(name), body))
    return game


def road_trip(rules, number):
    """A raid that starts in a running vehicle, of a type that depends on the number."""
    game = raid(rules, number)
    world = game.world
    car = park(world, VEHICLE_TYPES[number % len(VEHICLE_TYPES)], world.level.entry, running=True)
    for figure in world.party():
        if not world.ride_of(figure) and has_room(world, car, figure):
            embark(world, car, figure)
    world.people[world.party()[0]].receive(Weapon.fresh("molotov"))
    return game


def steps(game, bot="random"):
    return play(Seat(game), BOTS[bot](game.state.briefing.seed))


def decisions(game, bot="random"):
    """The game itself, each time that it asks for an order."""
    return (game for _ in steps(game, bot) if isinstance(game.decision, OrderDecision))


def checksums_by_turn(game, bot):
    sums = {game.state.turn: None}
    for _ in steps(game, bot):
        if game.state.turn not in sums:
            sums[game.state.turn] = checksum(game.state)
    return [*sums.values(), checksum(game.state)]


def copy_of(game):
    """Saved as JSON and loaded again, at the same decision."""
    state = structure(converter, json.loads(json.dumps(dump(game.state))), State, "encounter")
    assert [fault for holds, fault in encounter_claims(state) if not holds] == []
    twin = Game(state, game.rules)
    assert twin.run() == []
    assert twin.decision == game.decision
    return twin


def every_order(game):
    """What menus offer, and the orders that take a cell, aimed near and far."""
    actor = game.decision.actor
    x, y = here = game.world.bodies[actor].cell
    orders = [order for verb in game.rules.actions for order in game.orders(actor, verb)]
    aimed = {order.verb for order in orders if game.plan(actor, order).refusal == "needs_cell"}
    cells = [*neighbours(here)[::3], (x + 9, y - 5), (x - 20, y + 14), (-1, -1)]
    return orders + [Order(verb, cell=cell) for verb in sorted({"step", "run", *aimed}) for cell in cells]
