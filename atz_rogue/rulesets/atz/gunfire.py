"""The arithmetic of shooting, as checks that play, tests and previews all run."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from attrs import evolve, field, frozen

from atz_rogue.content.people import Attribute
from atz_rogue.content.weapons import WeaponKind
from atz_rogue.core.dice import Dice
from atz_rogue.core.odds import chance, spread
from atz_rogue.rulesets.atz.harm import Blow, Harm, Hurt, roll_harm
from atz_rogue.rulesets.atz.tables import tables


class Shooter(NamedTuple):
    rep: int
    traits: tuple[Attribute, ...] = ()
    fast: bool = False
    two_guns: bool = False
    carrying: bool = False
    nauseous: bool = False


class Quarry(NamedTuple):
    zombie: bool
    rep: int
    range: int
    facing: bool  # toward the shooter
    prone: bool = False
    cover: bool = False
    protected: bool = False
    fast: bool = False
    feared: bool = False
    tough: bool = False


class Salvo(NamedTuple):
    """One gun's dice."""

    dice: int
    needed: tuple[int, ...]  # the face that each kept die must show, best die first
    aimed_at: tuple[int, ...]  # which target each kept die is for
    every_die_drains: bool


@frozen
class Hits:
    on_target: tuple[int, ...]
    emptied: bool
    rolled: tuple[int, ...] = field(eq=False)


class Gunfire(NamedTuple):
    salvo: Salvo
    blows: tuple[Blow, ...]  # by target, for one hit


GunResult = tuple[Hits, tuple[Harm | None, ...]]


def hindrances(shooter: Shooter, kind: WeaponKind, quarry: Quarry) -> tuple[str, ...]:
    facts = {
        "cover": quarry.cover and not quarry.zombie,
        "carrying": shooter.carrying,
        "protected": quarry.protected and not quarry.zombie,
        "prone": quarry.prone,
        "fast": shooter.fast and Attribute.AGILE not in shooter.traits,
        "fast_target": quarry.fast,
        "feared": quarry.feared,
        "nauseous": shooter.nauseous,
        "two_guns": shooter.two_guns and Attribute.AMBIDEXTROUS not in shooter.traits,
        "primitive": kind.primitive,
    }
    return tuple(name for name, applies in facts.items() if applies)


def steady_shot(quarry: Quarry) -> bool:
    """Whether a hit on this zombie kills on the shooter's Rep instead of the weapon's Impact."""
    return quarry.zombie and (quarry.range > tables().zombie.steady_shot_beyond or not quarry.facing)


def most_targets(kind: WeaponKind, rounds: int, nearest: int) -> int:
    if kind.shotgun and nearest <= tables().to_hit.shotgun_spreads_beyond:
        return 1
    return min(kind.target, rounds * kind.shots)


def _total_needed(reasons: tuple[str, ...], place: int) -> int:
    to_hit = tables().to_hit
    if place >= 2 or "cover" in reasons or "carrying" in reasons:
        return to_hit.covered
    return to_hit.hindered if reasons or place else to_hit.easy


def aim(shooter: Shooter, kind: WeaponKind, rounds: int, quarries: Sequence[Quarry]) -> Gunfire:
    """Shots are shared evenly, and the first target takes the odd ones and the best dice."""
    shots = rounds * kind.shots
    quarries = quarries[: most_targets(kind, rounds, quarries[0].range)]
    aimed_at = tuple(sorted(shot % len(quarries) for shot in range(shots)))
    totals = [_total_needed(hindrances(shooter, kind, q), place) for place, q in enumerate(quarries)]
    knack = (Attribute.CRACK_SHOT in shooter.traits) + (kind.knife and Attribute.KNIFEMAN in shooter.traits)
    needed = tuple(totals[place] - shooter.rep for place in aimed_at)
    return Gunfire(
        Salvo(rounds * kind.dice + knack * shots, needed, aimed_at, kind.pump),
        tuple(
            Blow(
                1, kind.impact, shooter.rep if steady_shot(q) else kind.impact, q.rep, q.zombie, True, q.tough
            )
            for q in quarries
        ),
    )


def roll_hits(dice: Dice, salvo: Salvo) -> Hits:
    rolled = sorted(dice.roll(salvo.dice), reverse=True)
    on_target = [0] * (salvo.aimed_at[-1] + 1)
    for die, needed, target in zip(rolled, salvo.needed, salvo.aimed_at, strict=False):
        on_target[target] += die >= needed
    draining = rolled if salvo.every_die_drains else rolled[: len(salvo.needed)]
    return Hits(tuple(on_target), draining.count(1) >= 2, tuple(rolled))


def roll_gun(dice: Dice, gun: Gunfire) -> GunResult:
    hits = dice.check(roll_hits, gun.salvo)
    landed = zip(gun.blows, hits.on_target, strict=True)
    return hits, tuple(dice.check(roll_harm, evolve(blow, hits=n)) if n else None for blow, n in landed)


def roll_volley(dice: Dice, guns: tuple[Gunfire, ...]) -> tuple[GunResult, ...]:
    return tuple(dice.check(roll_gun, gun) for gun in guns)


def _worst(results: tuple[GunResult, ...], place: int) -> Hurt | None:
    hurts = [harm.hurt for _, harms in results for harm in harms[place : place + 1] if harm]
    return next((hurt for hurt in (Hurt.DEAD, Hurt.OUT, Hurt.DOWN) if hurt in hurts), None)


@lru_cache(maxsize=2048)
def volley_odds(guns: tuple[Gunfire, ...]) -> tuple[dict[str, float], float]:
    """The odds against the first target, and how many of them all to expect to put out of the fight."""
    places = range(max(len(gun.blows) for gun in guns))
    fates = [spread(roll_volley, guns, partial(_worst, place=place)) for place in places]
    odds = {
        "hit": chance(roll_volley, guns, lambda results: any(hits.on_target[0] for hits, _ in results)),
        "kill": fates[0][Hurt.DEAD],
        **({} if guns[0].blows[0].on_zombie else {"out": fates[0][Hurt.OUT]}),
        "down": fates[0][Hurt.DOWN],
        "empty": chance(roll_volley, guns, lambda results: any(hits.emptied for hits, _ in results)),
    }
    return odds, sum(fate[Hurt.DEAD] + fate[Hurt.OUT] for fate in fates)
