"""Action points: what a figure may take from its side's pool, and what they buy."""

from atz_rogue.content.people import Attribute
from atz_rogue.core.geometry import INCH
from atz_rogue.engine.decisions import Order, Phrase, Plan, Refused
from atz_rogue.engine.game import Game
from atz_rogue.engine.lookout import threatened
from atz_rogue.engine.rules import Action, Allowance, Effort
from atz_rogue.procedures.activation import steered
from atz_rogue.procedures.drink import Drunk
from atz_rogue.procedures.targets import enemies_in_view
from atz_rogue.rulesets.outbreak.sightlines import lying
from atz_rogue.rulesets.outbreak.skills import seriously_hurt
from atz_rogue.rulesets.outbreak.state import Activation, fighter_of, outbreak
from atz_rogue.rulesets.outbreak.tables import Nerve, tables
from atz_rogue.world.components import Id, Side

ROOTED = (Nerve.FIRM, Nerve.PINNED)


def priced(points: int) -> str:
    """The key of a cost."""
    return f"points_{points}"


def most(game: Game, actor: Id) -> int:
    """All that it could still spend in this activation, leaving a point for each friend yet to act."""
    state, world = outbreak(game), game.world
    activation, bodies = state.fighters[actor].activation, world.bodies
    if not activation.share:
        return 0
    side = bodies[actor].side
    kept = len([f for f in state.waiting if f != actor and f in bodies and bodies[f].side is side])
    allowed = tables().pools.most_each - activation.spent
    return max(0, min(allowed, state.pools.get(side, 0) - kept))


def spare(game: Game, actor: Id) -> int:
    """What is left of its share, which is all that moving takes unasked."""
    activation = fighter_of(game, actor).activation
    return (unspent := activation.share - activation.spent) and min(unspent, most(game, actor))


def at_call(game: Game, actor: Id) -> int:
    """Left to itself, a figure goes beyond its share only for the first thing that it does."""
    free_hand = steered(game, actor) or not fighter_of(game, actor).activation.spent
    return most(game, actor) if free_hand else spare(game, actor)


def afford(game: Game, actor: Id, points: int) -> str:
    if points > at_call(game, actor):
        raise Refused("not_now")
    return priced(points)


def commit(game: Game, actor: Id) -> None:
    """The activation is this figure's now: the others who might have taken it wait for theirs."""
    state = outbreak(game)
    if actor in state.waiting:
        state.waiting.remove(actor)
    if not state.marching and game.world.side_of(actor) is Side.PARTY:
        for other in game.state.active:
            if other != actor:
                state.fighters[other].activation = Activation()
        game.state.active[:] = [figure for figure in game.state.active if figure == actor]


def spend(game: Game, actor: Id, points: int) -> None:
    """What was left of the last move is lost."""
    commit(game, actor)
    activation, pools, side = (
        fighter_of(game, actor).activation,
        outbreak(game).pools,
        game.world.side_of(actor),
    )
    pools[side] = pools.get(side, 0) - points
    activation.spent += points
    activation.share, activation.move_left = max(activation.share, activation.spent), 0


def spend_attack(game: Game, actor: Id, points: int) -> None:
    fighter = fighter_of(game, actor)
    spend(game, actor, points)
    fighter.attacks, fighter.activation.aim = fighter.attacks + 1, 0


def pace(game: Game, actor: Id, *, run: bool, crawl: bool = False) -> int:
    """How far one point goes, in eighths of an inch."""
    fighter, paces = fighter_of(game, actor), tables().paces
    slow = Attribute.SLOW in fighter.traits or fighter.drunk is Drunk.STAGGERING
    inches = (
        paces.crawling if crawl else paces.running if run and not seriously_hurt(fighter) else paces.walking
    )
    return max(INCH, (inches - slow) * INCH // (2 if fighter.countdown else 1))


def present_pace(game: Game, actor: Id) -> int:
    return pace(game, actor, run=fighter_of(game, actor).runs, crawl=lying(game.world, actor))


def attack_cost(game: Game, actor: Id, *, auto: bool = False) -> int:
    """Raises Refused if it has given up its attack to get away."""
    fighter, costs = fighter_of(game, actor), tables().costs
    if fighter.activation.slipped:
        raise Refused("broke_off")
    return costs.attack if fighter.attacks < 1 + auto else costs.second_attack


def automatic(game: Game, actor: Id) -> bool:
    """Whether a second shot comes cheap (house rule)."""
    guns = [gun for gun in game.world.people[actor].in_hand if gun.ready]
    paired = len(guns) > 1 and Attribute.AMBIDEXTROUS in fighter_of(game, actor).traits
    return paired or any(tables().weapons[gun.id].auto for gun in guns[:1])


def can_act(game: Game, actor: Id) -> bool:
    """Whether its share holds an attack, and there is something to make it on."""
    world, fighter = game.world, fighter_of(game, actor)
    if fighter.activation.slipped or not threatened(world, actor) or not (points := spare(game, actor)):
        return False
    if world.enemies_beside(actor) and points >= attack_cost(game, actor):
        return True
    guns = [] if fighter.nerve is Nerve.PINNED else world.people[actor].in_hand
    reach = max((tables().weapons[gun.id].range for gun in guns if gun.ready), default=0)
    affordable = points >= attack_cost(game, actor, auto=automatic(game, actor))
    return bool(reach and affordable and enemies_in_view(world, actor, reach))


def allowance(game: Game, actor: Id) -> Allowance:
    """Walking buys moves as it goes, but stops short of a last point that an attack could use."""
    fighter, points = fighter_of(game, actor), spare(game, actor)
    activation, stride = fighter.activation, present_pace(game, actor)
    full = max(1, activation.share) * stride
    if fighter.nerve in ROOTED or activation.caught:
        return Allowance(0, full, not activation.moved)
    kept = (points > 1 or activation.moved) and not fighter.runs and can_act(game, actor)
    left = activation.move_left + (points - kept) * stride
    return Allowance(left if left >= INCH else 0, max(full, left), not activation.move_left)


def _price_of(game: Game, actor: Id, effort: Effort) -> int:
    if effort is Effort.ATTACK:
        return attack_cost(game, actor)
    costs = tables().costs
    return {Effort.SEARCH: costs.search, Effort.TEND: costs.pick_up}.get(effort, costs.brief)


def cost(game: Game, actor: Id, effort: Effort) -> str:
    return afford(game, actor, _price_of(game, actor, effort))


def pay(game: Game, actor: Id, effort: Effort) -> None:
    (spend_attack if effort is Effort.ATTACK else spend)(game, actor, _price_of(game, actor, effort))


def _plan_push(game: Game, actor: Id, order: Order) -> Plan:
    if most(game, actor) <= spare(game, actor):
        raise Refused("pool_spoken_for")
    return Plan(order, facts=(Phrase("fact.push", {"points": most(game, actor)}),))


def _push(game: Game, actor: Id, plan: Plan) -> None:
    activation = fighter_of(game, actor).activation
    activation.share = activation.spent + most(game, actor)


PUSH = Action("push", _plan_push, _push)
