"""The book's optional infection: a roll for each bite, then three timers."""

from atz_rogue.engine.events import Did, Tested
from atz_rogue.engine.game import Game
from atz_rogue.procedures.casualties import die, fall
from atz_rogue.rulesets.akula.settings import infection_spreads
from atz_rogue.rulesets.akula.state import Fever, akula, survivor_of
from atz_rogue.rulesets.akula.tables import tables
from atz_rogue.world.components import Body, Id, Posture, Side, Zombie


def risk_infection(game: Game, victim: Id) -> None:
    survivor, table, dice = survivor_of(game, victim), tables().infection, game.dice()
    if survivor.fever or not infection_spreads(game):
        return
    game.tally("infection")
    if (face := dice.die()) < table.on:
        game.emit(Tested(victim, "infection", (face,), table.on, 1, "clean"))
        return
    start_fever(game, victim, (face,))


def start_fever(game: Game, victim: Id, rolled: tuple[int, ...] = ()) -> None:
    table, dice = tables().infection, game.dice()
    waking, lingering = dice.roll(table.passes_out), dice.roll(table.dies)
    passes_out = game.state.turn + sum(waking)
    survivor_of(game, victim).fever = Fever(passes_out, passes_out + sum(lingering))
    game.state.conduct[victim].infected = True
    rolled += waking + lingering
    game.emit(Tested(victim, "infection", rolled, table.on, 0, "caught", amount=sum(waking)))


def comatose(game: Game, person: Id) -> bool:
    fever = survivor_of(game, person).fever
    return fever is not None and game.state.turn >= fever.passes_out


def run_its_course(game: Game) -> None:
    """Once for each red card."""
    world, state = game.world, akula(game)
    for grave in state.rising:
        if cell := world.vacancy_near(grave):
            game.emit(Did(world.spawn(Body(cell, Side.DEAD, 0), Zombie("shambler")), "rises"))
    state.rising = []
    for person, survivor in state.survivors.items():
        if person not in world.bodies or survivor.fever is None or not comatose(game, person):
            continue
        if game.state.turn >= survivor.fever.dies:
            state.rising.append(world.bodies[person].cell)
            game.emit(Did(person, "succumbs"))
            die(game, person, None, "turned")
        elif not world.beaten(person):
            game.emit(Did(person, "passes_out"))
            fall(game, person, Posture.OUT)
