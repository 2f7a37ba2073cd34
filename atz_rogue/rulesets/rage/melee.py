"""Close combat: attacks, defensive strikes and support. All the damage lands together."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import modifiers
from atz_rogue.core.geometry import Cell
from atz_rogue.engine.events import Event, Modifiers, Rolled
from atz_rogue.engine.game import Game
from atz_rogue.procedures.noise import make_noise
from atz_rogue.rulesets.rage.damage import harm_model, harm_survivor
from atz_rogue.rulesets.rage.datacards import card_of
from atz_rogue.rulesets.rage.rolls import Strike, Struck, roll_strike, shares, strike_at
from atz_rogue.rulesets.rage.shooting import condition
from atz_rogue.rulesets.rage.sightlines import friends_touching
from atz_rogue.rulesets.rage.state import model_of
from atz_rogue.rulesets.rage.tables import Profile, tables, total
from atz_rogue.world.character import Weapon
from atz_rogue.world.components import Id


@frozen
class Swung(Event):
    topic = "swing"
    actor: Id
    target: Id
    dice: Rolled
    needed: Rolled
    hits: int
    result: str
    modifiers: Modifiers


class Blow(NamedTuple):
    attacker: Id
    target: Id
    strike: Strike
    reasons: tuple[str, ...]
    defensive: bool


def armament(weapons: Sequence[Weapon], traits: Sequence[Attribute]) -> tuple[Profile, tuple[str, ...]]:
    """The best thing to hand for a fight, as a melee profile, and the knacks that go with it."""
    usable = [w for w in weapons if w.held or (w.kind.melee and w.clips)]
    best = max(usable, key=lambda w: (tables().weapons[w.id].mav, w.kind.knife), default=None)
    profile = Profile() if best is None else tables().weapons[best.id]
    by_gun = best is None or best.kind.ranged
    knacks = modifiers(
        brawler=Attribute.BRAWLER in traits,
        knifeman=Attribute.KNIFEMAN in traits and best is not None and best.kind.knife and not by_gun,
        runt=Attribute.RUNT in traits,
    )
    return Profile(mav=profile.mav) if by_gun else profile, knacks


def support(allies: int, target_traits: Sequence[Attribute] = ()) -> tuple[str, ...]:
    ignored = Attribute.SIDEWALK_DEMON in target_traits
    return modifiers(support=max(0, min(allies, tables().most_support) - ignored))


def _weapon_of(game: Game, survivor: Id) -> tuple[Profile, tuple[str, ...]]:
    return armament(game.world.people[survivor].weapons, model_of(game, survivor).traits)


def melee_dice(game: Game, model: Id) -> int:
    return card_of(game, model).attacks if model in game.world.zombies else _weapon_of(game, model)[0].dice


def melee_noise(game: Game, survivor: Id) -> int:
    return _weapon_of(game, survivor)[0].noise


def blow(
    game: Game, attacker: Id, target: Id, dice: int, *, defensive: bool = False, at: Cell | None = None
) -> Blow:
    """`at`: where the target will be standing, if it has yet to charge."""
    world, cell = game.world, at or game.world.bodies[target].cell
    allies = friends_touching(world, attacker, cell)
    if at:  # a preview of a charge counts only the enemies in sight
        allies = [ally for ally in allies if ally in world.known_enemies(target)]
    stunned, mav = world.bodies[target].down, card_of(game, attacker).mav
    traits = model_of(game, target).traits if target in world.people else []
    reasons = support(len(allies), traits) + modifiers(stunned_target=stunned)
    if attacker in world.people:
        profile, knacks = _weapon_of(game, attacker)
        fear = modifiers(afraid=Attribute.TERRIFYING in traits)
        mav, reasons = mav + profile.mav, reasons + knacks + fear + condition(game, attacker)
    card = card_of(game, target)
    return Blow(attacker, target, strike_at(card, stunned, [mav + total(reasons)] * dice), reasons, defensive)


def defence(game: Game, defender: Id, attackers: Sequence[Id], at: Cell | None = None) -> list[Blow]:
    """A model that is not Stunned strikes back with its dice in all, however many attack it."""
    if game.world.bodies[defender].down:
        return []
    dice = melee_dice(game, defender)
    struck_at = attackers[:dice]
    split = zip(struck_at, shares(dice, len(struck_at)), strict=True)
    return [blow(game, defender, attacker, share, defensive=True, at=at) for attacker, share in split]


def exchange(game: Game, attacks: Sequence[Blow]) -> None:
    """Roll these attacks and the strikes back at them, then let all the damage land."""
    world, attackers = game.world, dict[Id, list[Id]]()
    for attack in attacks:
        attackers.setdefault(attack.target, []).append(attack.attacker)
    blows = [*attacks, *(back for defender, by in attackers.items() for back in defence(game, defender, by))]
    landed: list[tuple[Blow, Struck]] = []
    for each in blows:
        game.tally("melee")
        struck = roll_strike(game.dice(), each.strike)
        result = f"{'back_' * each.defensive}{'hit' if struck.damage else 'miss'}"
        game.emit(
            Swung(
                each.attacker,
                each.target,
                struck.faces,
                each.strike.needed,
                struck.damage,
                result,
                each.reasons,
            )
        )
        landed.append((each, struck))
    for survivor in dict.fromkeys(each.attacker for each in blows if each.attacker in world.people):
        game.state.conduct[survivor].fought = True
        make_noise(game, survivor, melee_noise(game, survivor))
    injuries: dict[Id, list[tuple[Id, int]]] = {}
    for each, struck in landed:
        if each.target in world.zombies:
            harm_model(game, each.target, each.attacker, struck)
        elif each.target in world.people and struck.damage:
            injuries.setdefault(each.target, []).append((each.attacker, struck.damage))
    for survivor, wounds in injuries.items():
        harm_survivor(game, survivor, wounds[0][0], sum(points for _, points in wounds))
