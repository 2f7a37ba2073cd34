"""Meeting other survivors indoors: who they are, who is quicker, and what comes of it."""

from collections.abc import Sequence

from attrs import define

from atz_rogue.core.dice import Dice
from atz_rogue.core.geometry import Cell, Rect, adjacent, bearing, distance, storey
from atz_rogue.engine.decisions import Answer, Decision, OptionDecision
from atz_rogue.engine.events import Announced, Did, Tested, Visited
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Step
from atz_rogue.procedures import army
from atz_rogue.procedures.casualties import depart
from atz_rogue.procedures.occupants import rooms_from
from atz_rogue.procedures.pacts import free_gang, take_in, walk_the_walk
from atz_rogue.procedures.parley import (
    PAST,
    Accord,
    Speaker,
    Terms,
    advantages,
    clout,
    outnumbers,
    roll_talks,
    talk_odds,
)
from atz_rogue.procedures.pools import Pool, reaction_dice, roll_pool
from atz_rogue.procedures.searching import strike_off
from atz_rogue.procedures.setup import enlist
from atz_rogue.world.components import Body, Id, Side
from atz_rogue.world.grunts import Dealer, unused_name

_THE_USUAL = 2  # dice in a test


def _spot(game: Game, dice: Dice, index: int, entrant: Id) -> Cell | None:
    """One die in from the entrance and one along the wall, moved to the nearest place in plain view."""
    world, body = game.world, game.world.bodies[entrant]
    depth, along = dice.roll(2)
    inside = world.level.floor(index, body.cell).grown(-1)
    plotted = plot(inside, body.cell, depth, along)
    in_view = [cell for cell in rooms_from(world, index, body.cell) if world.sight.sees(body.cell, cell)]
    return min(in_view, key=lambda c: (adjacent(c, body.cell), distance(c, plotted)), default=None)


def plot(room: Rect, entrance: Cell, depth: int, along: int) -> Cell:
    """`depth` inches from the wall nearest the entrance, and `along` from the wall on the left."""
    west, north, east, south = room.x - 1, room.y - 1, room.x + room.width, room.y + room.height
    by_gap = (
        (entrance[0] - west, (west + depth, north + along)),
        (entrance[1] - north, (east - along, north + depth)),
        (east - entrance[0], (east - depth, south - along)),
        (south - entrance[1], (west + along, south - depth)),
    )
    return min(by_gap)[1]


def _deal(game: Game, index: int, entrant: Id, count: int, gang: Side) -> list[Id]:
    world, strangers = game.world, []
    band = game.state.neighbour.band if game.state.neighbour else ""
    dice = game.state.streams.fixed("strangers", index, *range(storey(world.bodies[entrant].cell)))
    dealer, soldiers = Dealer(dice), not band and army.are_soldiers(game, dice)
    for _ in range(count):
        taken = [known.name for known in world.people.values()]
        person = dealer.grunt(unused_name(dice, taken, game.state.names_elsewhere))
        army.equip([person] * soldiers)
        if band:
            person, game.state.neighbour = game.state.neighbour or person, None  # the leader comes first
            person.band = band
        if cell := _spot(game, dice, index, entrant):
            figure = enlist(game, person, Body(cell, gang, bearing(cell, world.bodies[entrant].cell)))
            game.state.conduct[figure].innocent = not person.guns  # only a Joker has none
            world.known.in_sight.append(figure)
            game.rules.admit(game, figure)
            strangers.append(figure)
    return strangers


def _roll(game: Game, figure: Id, check: str, pool: Pool, results: Sequence[str]) -> int:
    game.tally(check)
    passed = roll_pool(game.dice(), pool)
    game.emit(Tested(figure, check, passed.rolled, pool.target, passed.count, results[passed.count]))
    return passed.count


def _quickness(game: Game, figure: Id) -> int:
    """Dice passed for In Sight, which here only settles who speaks or shoots first."""
    rep = game.world.people[figure].rep
    if game.world.side_of(figure) is not Side.PARTY:
        pool = Pool(_THE_USUAL + ("shot" in game.state.checks), rep)
        aware = _roll(game, figure, "awareness", pool, ("surprised", "unaware", "aware"))
        if not aware:
            return 0
        rep -= aware == 1
    pool = Pool(reaction_dice(game.world.people[figure], leads=figure == game.leader()), rep)
    return _roll(game, figure, "first_sight", pool, ("slow", "ready", "quick"))


@define
class Meet(Step):
    tag = "meet"
    actor: Id
    building: int
    count: int
    floor: int = 0

    def run(self, game: Game) -> None:
        world, gang = game.world, free_gang(game.world)
        rect = world.level.buildings[self.building].rect.raised(self.floor)
        inside = [
            f
            for f in world.standing(Side.PARTY)
            if world.bodies[f].cell in rect and game.rules.takes_orders(game, f)
        ]
        entrant = self.actor if self.actor in inside else next(iter(inside), None)
        if entrant is None or not gang or not (them := _deal(game, self.building, entrant, self.count, gang)):
            game.emit(Announced("slipped_out"))
            return
        game.state.errands.clear()
        game.emit(Visited(entrant, self.building, "strangers", count=len(them)))
        if world.people[them[0]].band:
            game.emit(Did(them[0], f"recalls_{PAST[game.state.dealings] or 'nothing'}"))
        if all(game.state.conduct[stranger].innocent for stranger in them):
            take_in(game, them, for_good=True)
            return
        armed = [stranger for stranger in them if not game.state.conduct[stranger].innocent]
        ranks = {f: (_quickness(game, f), world.people[f].rep) for f in (*armed, *inside)}
        chief, best = max(armed, key=ranks.__getitem__), max(ranks[f] for f in inside)
        speaker = max(inside, key=lambda f: (f == game.leader(), world.people[f].rep))
        parley = Parley(speaker, chief, self.building, not ranks[chief][0], not best[0])
        if best > ranks[chief]:
            game.push(parley)
        else:
            parley.answer(game, _their_opening(game, chief, parley.terms(game)))


def _their_opening(game: Game, chief: Id, terms: Terms) -> str:
    """At heavy odds either way a steady leader talks. In a fair fight, a steady leader shoots."""
    us, them, _ = terms
    die, lopsided = game.dice().die(), outnumbers(us.heads, them.heads) or outnumbers(them.heads, us.heads)
    choice = "talk" if (die <= them.rep) == lopsided else "attacked"
    game.tally("first_move")
    game.emit(Tested(chief, "first_move", (die,), them.rep, int(die <= them.rep), choice))
    return choice


@define
class Parley(Step):
    """The party has the first word."""

    tag = "parley"
    actor: Id
    chief: Id
    building: int
    our_drop: bool
    their_drop: bool

    def terms(self, game: Game) -> Terms:
        """Only the friends whom the strangers can see count for anything (house rule)."""
        world, them = game.world, game.world.friends(self.chief)
        backing = sum(
            f == self.actor or any(world.sees(f, s) for s in them) for f in world.standing(Side.PARTY)
        )
        known = bool(world.people[self.chief].band)  # and so has a home of its own to go back to
        past = PAST[game.state.dealings] if known else ""
        ours = Speaker(world.people[self.actor].rep, backing, self.our_drop, past)
        theirs = Speaker(world.people[self.chief].rep, len(them), self.their_drop, past)
        return Terms(ours, theirs, game.state.vacancies > 0 and not known)

    def run(self, game: Game) -> Decision:
        odds, them = (talk_odds(self.terms(game)), (), ()), tuple(game.world.friends(self.chief))
        return OptionDecision(self.actor, "meeting", ("talk", "attack", "withdraw"), odds, them)

    def answer(self, game: Game, answer: Answer) -> None:
        them, gang = game.world.friends(self.chief), game.world.side_of(self.chief)
        accord = (
            self._talk(game) if answer == "talk" else Accord.PART if answer == "withdraw" else Accord.FIGHT
        )
        if accord is Accord.PART:
            game.emit(Did(self.chief, "part"))
            for stranger in them:
                depart(game, stranger)
            strike_off(game, self.actor, self.building)
        elif accord is not Accord.FIGHT:
            take_in(game, them, for_good=accord is Accord.JOIN)
        else:
            take_in(game, [f for f in them if game.state.conduct[f].innocent], for_good=True)
            game.state.leads[gang] = game.world.bodies[self.actor].cell
            if answer == "talk":
                walk_the_walk(game, self.actor, self.chief)
            else:
                game.rules.seize(game, Side.PARTY if answer == "attack" else gang)

    def _talk(self, game: Game) -> Accord:
        us, them, _ = terms = self.terms(game)
        talks = roll_talks(game.dice(), terms)
        lead = talks.ours.count - talks.theirs.count
        game.tally("talk_the_talk")
        for figure, other, speaker, listener, passed, result in (
            (self.chief, self.actor, them, us, talks.theirs, "theirs"),
            (self.actor, self.chief, us, them, talks.ours, "won" if lead > 0 else "lost" if lead else "tied"),
        ):
            numbers = passed.rolled, clout(speaker, listener), passed.count
            game.emit(Tested(figure, "talk_the_talk", *numbers, result, advantages(speaker, listener), other))
        if talks.accord is Accord.FIGHT or talks.temper:
            result = "lost" if talks.accord is Accord.FIGHT else "kept"
            game.emit(Tested(self.chief, "temper", (talks.temper,) * bool(talks.temper), them.rep, 0, result))
        if talks.cooperation:
            game.tally("cooperation")
            needed, agreed = clout(us, them) if lead > 0 else clout(them, us), talks.accord is not Accord.PART
            result = "agreed" if agreed else "refused"
            game.emit(Tested(self.chief, "cooperation", (talks.cooperation,), needed, int(agreed), result))
        return talks.accord
