"""Rounds of melee on the table, and popping the weasel."""

from collections.abc import Collection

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
from atz_rogue.rulesets.atz.harm import Hurt, blow_on, harm_person, harm_zombie, roll_harm
from atz_rogue.rulesets.atz.minds import witness_feast
from atz_rogue.rulesets.atz.shooting import spend_rounds
from atz_rogue.rulesets.atz.state import FreeWill, fears, figure_of, scorched, standing_foes, upright, will_of
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id, Side

_ARMOUR_HOLDS = 3  # a die of this or less turns a narrow loss into a miss


def _impact(game: Game, figure: Id) -> int:
    person = game.world.people.get(figure)
    return max((weapon.kind.impact for weapon in person.hand_weapons), default=0) if person else 0


def fighter_of(game: Game, figure: Id, enemies: Collection[Id]) -> Fighter:
    person, state = game.world.people[figure], figure_of(game, figure)
    return fighter(
        person.rep,
        state.traits,
        [weapon.kind for weapon in person.hand_weapons],
        len(enemies),
        nauseous=state.drunk is Drunk.NAUSEOUS,
        afraid=any(fears(game, figure, enemy) for enemy in enemies),
        scorched=scorched(game, enemies),
        enemy_impact=max(_impact(game, enemy) for enemy in enemies),
        most_dice=state.phase.melee_dice,
    )


def pool_against(game: Game, enemy: Id, joining: Id) -> Pool:
    """An enemy's dice against everyone that it is fighting, `joining` among them."""
    if enemy in game.world.people:
        return fighter_of(game, enemy, {joining, *standing_foes(game, enemy)}).pool
    fighting = (f for f in game.world.living() if upright(game, f) and enemy in standing_foes(game, f))
    opponents = {joining, *fighting}
    return zombie_pool(max(_impact(game, opponent) for opponent in opponents), len(opponents))


def armour_may_hold(game: Game, victim: Id, margin: int) -> float:
    """The chance that it turns a blow."""
    person = game.world.people.get(victim)
    return _ARMOUR_HOLDS / 6 if person and person.armour and margin == 1 else 0.0


def _pop_pool(game: Game, actor: Id, gun: Weapon) -> Pool:
    return Pool(gun.kind.rounds[0], game.world.people[actor].rep)


def _pop_gun(game: Game, actor: Id) -> Weapon | None:
    return next((gun for gun in game.world.people[actor].in_hand if gun.ready), None)


def follow_through(game: Game, actor: Id, enemy: Id, impact: int) -> tuple[Weapon | None, float]:
    """How a winner finishes without being asked: the gun if any, and the chance that it kills."""
    by_hand = chance(roll_harm, blow_on(game, enemy, impact), lambda harm: harm.hurt is Hurt.DEAD)
    if enemy in game.world.people or not (gun := _pop_gun(game, actor)):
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
    """The winner's blow on a zombie, or a shot at point blank instead."""

    tag = "atz.strike"
    actor: Id
    zombie: Id
    impact: int  # a chainsaw that stalls in this round still cuts in it

    def run(self, game: Game) -> Decision | None:
        if self.zombie not in game.world.bodies:
            return None
        gun, _ = follow_through(game, self.actor, self.zombie, self.impact)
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
            harm_zombie(
                game, self.zombie, self.actor, blow_on(game, self.zombie, pool.target), popped.harm, "on_rep"
            )
            spend_rounds(game, self.actor, gun, pool.dice, popped.emptied)
        else:
            blow = blow_on(game, self.zombie, self.impact)
            harm_zombie(game, self.zombie, self.actor, blow, roll_harm(game.dice(), blow), "on_impact")


@define
class Wound(Step):
    """The winner's blow on a person. It lands even if the winner fell to someone else in the same round."""

    tag = "atz.wound"
    attacker: Id
    victim: Id
    impact: int
    margin: int

    def run(self, game: Game) -> None:
        world, attacker, victim = game.world, self.attacker, self.victim
        if victim not in world.bodies:
            return
        cell = world.bodies[victim].cell
        if armour_may_hold(game, victim, self.margin) and (die := game.dice().die()) <= _ARMOUR_HOLDS:
            game.emit(Harmed(victim, attacker, "armour_holds", cell, (die,), _ARMOUR_HOLDS))
            return
        blow = blow_on(game, victim, self.impact)
        harm_person(game, victim, attacker, blow, roll_harm(game.dice(), blow))
        if victim not in world.bodies and attacker in world.zombies and upright(game, attacker):
            world.zombies[attacker].feeding = game.dice().half_d6()
            witness_feast(game, attacker, cell)


@define
class Melee(Step):
    """One round. Everyone rolls once, and is compared with each enemy."""

    tag = "atz.melee"
    fighters: list[Id]
    only_zombies: bool = False  # in the zombies' phase, the living do not fight each other

    def _pairs(self, game: Game) -> list[tuple[Id, Id]]:
        """Each fight once, with one of the party first if it has one."""
        world, pairs = game.world, []
        for figure in (f for f in self.fighters if upright(game, f) and not figure_of(game, f).phase.fought):
            for foe in standing_foes(game, figure):
                if foe in world.zombies or not self.only_zombies:
                    pairs.append((foe, figure) if world.side_of(foe) is Side.PARTY else (figure, foe))
        return list(dict.fromkeys(pairs))

    def run(self, game: Game) -> None:
        world, pairs = game.world, self._pairs(game)
        people = [figure for pair in pairs for figure in pair if figure in world.people]
        fighters = {figure: fighter_of(game, figure, standing_foes(game, figure)) for figure in people}
        pools = {figure: own.pool for figure, own in fighters.items()}
        pools |= {foe: pool_against(game, foe, figure) for figure, foe in pairs if foe in world.zombies}
        rolls = {figure: roll_pool(game.dice(), pool) for figure, pool in pools.items()}
        strikes: list[Step] = []
        wounds: list[Step] = []
        for figure, foe in pairs:
            margin = rolls[figure].count - rolls[foe].count
            result = "win" if margin > 0 else "lose" if margin else "tie"
            numbers = rolls[figure].rolled, pools[figure].target, rolls[foe].rolled, pools[foe].target
            game.emit(Clashed(figure, foe, *numbers, result, fighters[figure].modifiers))
            winner, loser = (figure, foe) if margin > 0 else (foe, figure)
            impact = (fighters[winner].impact or IMPROVISED) if winner in fighters else tables().zombie.impact
            if margin and loser in world.zombies:
                strikes.append(Strike(winner, loser, impact))
            elif margin:
                wounds.append(Wound(winner, loser, impact, abs(margin)))
        for figure in fighters:
            game.tally("melee")
            state, body = figure_of(game, figure), world.bodies[figure]
            state.phase.fought = state.turn.done = game.state.conduct[figure].fought = True
            state.phase.melee_dice, state.hidden = None, False
            body.facing = bearing(body.cell, world.bodies[standing_foes(game, figure)[0]].cell)
            strain_motor(game, figure, rolls[figure].ones)
        game.push(*strikes, *wounds)
