"""What Outbreak shows beside the map: the pools, the markers, the score and each figure's state."""

from collections.abc import Iterator

from atz_rogue.core.geometry import WHOLE_TABLE
from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Badge, Marker
from atz_rogue.rulesets.outbreak.budget import most, spare
from atz_rogue.rulesets.outbreak.morale import base_morale
from atz_rogue.rulesets.outbreak.pouncing import lies_in_wait
from atz_rogue.rulesets.outbreak.sightlines import engaged_with
from atz_rogue.rulesets.outbreak.skills import armour_save, combat_skill, level_for, seriously_hurt
from atz_rogue.rulesets.outbreak.state import Gait, fighter_of, gait_of, kind_of, outbreak
from atz_rogue.rulesets.outbreak.tables import Nerve, tables
from atz_rogue.rulesets.outbreak.victory import victory_points
from atz_rogue.world.components import Id, Side


def markers(game: Game) -> Iterator[Marker]:
    for noise in sorted(game.state.noises, key=lambda noise: noise.reach):
        yield Marker(noise.cell, "very_loud" if noise.reach == WHOLE_TABLE else "loud")


def _points(game: Game, actor: Id) -> Phrase:
    """Its share, what more it could take from the pool, and the rest of the three."""
    fighter, own, limit = fighter_of(game, actor), spare(game, actor), most(game, actor)
    pips = ("●" * own + "○" * (limit - own)).ljust(tables().pools.most_each, "·")
    aim = fighter.activation.aim * tables().modifiers["aim"]
    note = "aimed" if aim else Gait.RUNNING if fighter.runs else fighter.gait
    return Phrase(f"panel.points_{note}", {"pips": pips, "aim": aim})


def _score(game: Game) -> Phrase:
    """A friend's countdown matters more."""
    world = game.world
    if doomed := [(left, f) for f in world.party() if (left := fighter_of(game, f).countdown)]:
        return Phrase(
            "panel.countdown", {"name": world.people[min(doomed)[1]].name, "phases": min(doomed)[0]}
        )
    loudest = [marker.key for marker in markers(game)][-1:] or ["quiet"]
    return Phrase(f"panel.score_{loudest[0]}", {"points": victory_points(game.state)})


def panel(game: Game) -> tuple[Phrase, ...]:
    pools = outbreak(game).pools
    surging = pools.get(Side.DEAD) == 0
    values = {"ours": pools.get(Side.PARTY, 0), "theirs": pools.get(Side.DEAD, 0)}
    actor = next((f for f in game.state.active if f in game.world.party()), game.leader())
    return (
        Phrase("panel.surge" if surging else "panel.pools", values),
        *([] if actor is None else [_points(game, actor)]),
        _score(game),
    )


def _status(game: Game, person: Id) -> str:
    fighter, body = fighter_of(game, person), game.world.bodies.get(person)
    if body is None or body.down:
        return ""
    statuses = {
        "infected": fighter.countdown > 0,
        fighter.nerve: fighter.nerve is not Nerve.STEADY,
        "in_melee": body.side is Side.PARTY and bool(engaged_with(game.world, person)),
        "serious": seriously_hurt(fighter),
        "wounded": fighter.damage > 0,
        "acted": body.side is Side.PARTY and person not in (*outbreak(game).waiting, *game.state.active),
        "drunk": fighter.drunk is not None,
    }
    return next((status for status, applies in statuses.items() if applies), "")


def badge(game: Game, figure: Id) -> Badge:
    gait = Phrase(f"card.{gait_of(game, figure)}")
    if figure in game.world.zombies:
        kind = kind_of(game, figure)
        card = Phrase("card.zombie", {"points": kind.points, "pace": kind.pace, "spot": kind.spot})
        reaction = Phrase("card.poised" if lies_in_wait(game, figure) else "card.acted")
        free = not (game.world.bodies[figure].down or game.world.enemies_beside(figure))
        return Badge("", card=(card, gait, *[reaction] * free))
    rep, skill = game.world.people[figure].rep, combat_skill(game, figure).needed
    stats = {"skill": skill, "morale": base_morale(rep), "save": armour_save(game, figure)}
    hurt = {"damage": fighter_of(game, figure).damage, "dead": tables().damage.dead}
    cards = Phrase(f"card.{level_for(rep)}"), Phrase("card.survivor", stats | hurt), gait
    return Badge(f"{skill:2}", _status(game, figure), cards)
