"""Rounds of melee on the table, and popping the weasel."""

from attrs import define

from atz_rogue.core.geometry import bearing
from atz_rogue.core.odds import chance
from atz_rogue.engine.decisions import Answer, Decision, OptionDecision
from atz_rogue.engine.events import Clashed, Did, Harmed
from atz_rogue.engine.game import Game
from atz_rogue.engine.state import Fire, Step
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.marksmanship import local_noise_price
from atz_rogue.procedures.pools import Pool, roll_pool
from atz_rogue.rulesets.atz.brawl import IMPROVISED, Fighter, fighter, roll_pop, zombie_pool
from atz_rogue.rulesets.atz.chainsaw import strain_motor
from atz_rogue.rulesets.atz.harm import Blow, Hurt, harm_zombie, maul, roll_harm
from atz_rogue.rulesets.atz.minds import witness_feast
from atz_rogue.rulesets.atz.reactions import will_of
from atz_rogue.rulesets.atz.shooting import spend_rounds
from atz_rogue.rulesets.atz.state import FreeWill, figure_of, standing_foes, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id

_ARMOUR_HOLDS = 3  # a die of this or less turns a narrow loss into a miss


def fighter_of(game: Game, figure: Id, enemies: int) -> Fighter:
    person, state = game.world.people[figure], figure_of(game, figure)
    kinds = [weapon.kind for weapon in person.hand_weapons]
    nauseous = state.drunk is Drunk.NAUSEOUS
    return fighter(
        person.rep, state.traits, kinds, enemies, nauseous=nauseous, most_dice=state.phase.melee_dice
    )


def opponents(game: Game, zombie: Id) -> list[Id]:
    return [f for f in game.world.party() if upright(game, f) and zombie in standing_foes(game, f)]


def pool_against(game: Game, zombie: Id, joining: Id) -> Pool:
    """A zombie's die against everyone that it is fighting, `joining` among them."""
    enemies = {joining, *opponents(game, zombie)}
    return zombie_pool(max(fighter_of(game, enemy, 1).impact for enemy in enemies), len(enemies))


def _blow(kills_on: int) -> Blow:
    return Blow(1, kills_on, kills_on, tables().zombie.rep, on_zombie=True, shot=False)


def _pop_pool(game: Game, actor: Id, gun: Weapon) -> Pool:
    return Pool(gun.kind.rounds[0], game.world.people[actor].rep)


def _pop_gun(game: Game, actor: Id) -> Weapon | None:
    return next((gun for gun in game.world.people[actor].in_hand if gun.ready), None)


def follow_through(game: Game, actor: Id, impact: int) -> tuple[Weapon | None, float]:
    """How a winner finishes without being asked: the gun if any, and the chance that it kills."""
    by_hand = chance(roll_harm, _blow(impact), lambda harm: harm.hurt is Hurt.DEAD)
    if not (gun := _pop_gun(game, actor)):
        return None, by_hand
    pool = _pop_pool(game, actor, gun)
    by_gun = chance(roll_pop, pool, lambda popped: popped.harm.hurt is Hurt.DEAD)
    noise = 0 if gun.kind.primitive else pool.dice
    keeps_quiet = will_of(game, actor) is FreeWill.QUIET or game.state.orders[actor].fire is Fire.IF_FORCED
    if (noise and keeps_quiet) or by_gun - noise * local_noise_price(game) <= by_hand:
        return None, by_hand
    return gun, by_gun


@define
class Strike(Step):
    """The winner's blow, or a shot at point blank instead."""

    tag = "atz.strike"
    actor: Id
    zombie: Id
    impact: int  # a chainsaw that stalls in this round still cuts in it

    def run(self, game: Game) -> Decision | None:
        if self.zombie not in game.world.bodies:
            return None
        gun, _ = follow_through(game, self.actor, self.impact)
        options = ("pop", "strike") if gun else ("strike", "pop")
        if will_of(game, self.actor) is FreeWill.ASK and _pop_gun(game, self.actor):
            return OptionDecision(self.actor, "pop_the_weasel", options)
        self.answer(game, options[0])
        return None

    def answer(self, game: Game, answer: Answer) -> None:
        if answer == "pop" and (gun := _pop_gun(game, self.actor)):
            game.tally("pop_the_weasel")
            pool = _pop_pool(game, self.actor, gun)
            popped = roll_pop(game.dice(), pool)
            game.emit(Did(self.actor, "pop", self.zombie, gun.id))
            harm_zombie(game, self.zombie, self.actor, _blow(pool.target), popped.harm, "on_rep")
            spend_rounds(game, self.actor, gun, pool.dice, popped.emptied)
        else:
            blow = _blow(self.impact)
            harm_zombie(game, self.zombie, self.actor, blow, roll_harm(game.dice(), blow), "on_impact")


@define
class Bite(Step):
    """A zombie has won. Its blow lands even if it fell to someone else in the same round."""

    tag = "atz.bite"
    zombie: Id
    victim: Id

    def run(self, game: Game) -> None:
        world = game.world
        if self.victim not in world.bodies:
            return
        person, cell = world.people[self.victim], world.bodies[self.victim].cell
        # A zombie has one die, so it never wins by the two that would get past armour.
        if person.protected and (die := game.dice().die()) <= _ARMOUR_HOLDS:
            game.emit(Harmed(self.victim, self.zombie, "armour_holds", cell, (die,), _ARMOUR_HOLDS))
            return
        impact = tables().zombie.impact
        maul(game, self.victim, self.zombie, Blow(1, impact, impact, person.rep, on_zombie=False, shot=False))
        if self.victim not in world.bodies and upright(game, self.zombie):
            world.zombies[self.zombie].feeding = game.dice().half_d6()
            witness_feast(game, self.zombie, cell)


@define
class Melee(Step):
    """One round. Everyone rolls once, and is compared with each enemy."""

    tag = "atz.melee"
    fighters: list[Id]

    def run(self, game: Game) -> None:
        world, dice = game.world, game.dice()
        ready = [f for f in self.fighters if upright(game, f) and not figure_of(game, f).phase.fought]
        foes = {figure: zombies for figure in ready if (zombies := standing_foes(game, figure))}
        fighters = {figure: fighter_of(game, figure, len(zombies)) for figure, zombies in foes.items()}
        pools = {zombie: pool_against(game, zombie, figure) for figure in foes for zombie in foes[figure]}
        rolls = {figure: roll_pool(dice, own.pool) for figure, own in fighters.items()}
        rolls |= {zombie: roll_pool(dice, pool) for zombie, pool in pools.items()}
        strikes: list[Step] = []
        bites: list[Step] = []
        for figure, own in fighters.items():
            game.tally("melee")
            state, body, mine = figure_of(game, figure), world.bodies[figure], rolls[figure]
            state.phase.fought = state.turn.done = game.state.conduct[figure].fought = True
            state.phase.melee_dice = None
            body.facing = bearing(body.cell, world.bodies[foes[figure][0]].cell)
            for zombie in foes[figure]:
                its, margin = rolls[zombie], mine.count - rolls[zombie].count
                result = "win" if margin > 0 else "lose" if margin else "tie"
                numbers = mine.rolled, own.pool.target, its.rolled, pools[zombie].target
                game.emit(Clashed(figure, zombie, *numbers, result, own.modifiers))
                if margin > 0:
                    strikes.append(Strike(figure, zombie, own.impact or IMPROVISED))
                elif margin:
                    bites.append(Bite(zombie, figure))
            strain_motor(game, figure, mine.ones)
        game.push(*strikes, *bites)
