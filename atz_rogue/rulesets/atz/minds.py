"""Seeing the dead feed for the first time, and the Sanity table."""

from attrs import define

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Fate, Role, Step
from atz_rogue.procedures.pools import Pool
from atz_rogue.rulesets.atz.firefight import Obey
from atz_rogue.rulesets.atz.harm import put_out
from atz_rogue.rulesets.atz.morale import give_up
from atz_rogue.rulesets.atz.nerve import Trial, roll_trial, trial, undergo
from atz_rogue.rulesets.atz.state import Nerve, figure_of, upright
from atz_rogue.rulesets.atz.tables import Outcome
from atz_rogue.world.character import Mind
from atz_rogue.world.components import Id


def witness_feast(game: Game, zombie: Id, cell: Cell) -> None:
    world = game.world
    untried = (f for f in world.living() if world.people[f].mind is Mind.UNTRIED)
    game.push(*(Witness(f, zombie) for f in untried if world.sight.sees(world.bodies[f].cell, cell)))


@define
class Witness(Step):
    tag = "atz.witness"
    actor: Id
    zombie: Id

    def run(self, game: Game) -> None:
        person = game.world.people[self.actor]
        if not upright(game, self.actor) or person.mind is not Mind.UNTRIED:
            return
        person.mind = Mind.HARDENED
        outcome, _ = undergo(
            game, self.actor, trial(game, self.actor, "see_zombie_death", "any"), self.zombie
        )
        if outcome is not Outcome.STAY:
            game.push(Obey(self.actor, "see_zombie_death", outcome, [self.zombie]), Sanity(self.actor))


@define
class Sanity(Step):
    """Not a reaction test: there is no third die, no Hero and no Free Will."""

    tag = "atz.sanity"
    actor: Id

    def run(self, game: Game) -> None:
        conduct = game.state.conduct[self.actor]
        fled = conduct.fate is Fate.LEFT and conduct.role is not Role.STRANGER
        if not (fled or upright(game, self.actor)):
            return
        actor, figure, person = self.actor, figure_of(game, self.actor), game.world.people[self.actor]
        test = Trial("sanity", "any", Pool(2, person.rep), ())
        outcome = test.reads(roll_trial(game, actor, test, None).count)
        if fled:  # only madness outlasts the encounter
            person.mind = Mind.INSANE if outcome is Outcome.COLLAPSES else person.mind
            return
        if outcome is Outcome.RATTLED:
            figure.rattled = True
            return
        figure.nerve = Nerve.HUDDLED
        if outcome is Outcome.HUDDLES:
            give_up(game, actor)
        else:
            person.mind, figure.beyond_rallying = Mind.INSANE, True
            put_out(game, actor, wounds=0)
