"""What RAGE shows beside the map: the deck, the actions left and the data card."""

from collections.abc import Mapping
from functools import cache

from attrs import asdict

from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Badge
from atz_rogue.rulesets.rage.datacards import DataCard, card_of
from atz_rogue.rulesets.rage.sightlines import engaged_with
from atz_rogue.rulesets.rage.state import ACTIONS, model_of, rage
from atz_rogue.world.components import Id, Side


def _tracks(card: DataCard) -> str:
    return "●" * card.tracks_left + "○" * card.damage


@cache
def _stats(card: DataCard) -> Mapping[str, int | str]:
    return asdict(card, recurse=False) | {"pips": _tracks(card)}


def panel(game: Game) -> tuple[Phrase, ...]:
    state, actor = rage(game), next((f for f in game.state.active if f in game.world.party()), game.leader())
    ours = state.deck.count(Side.PARTY)
    whose = "none" if state.drawn is None else "ours" if state.drawn is Side.PARTY else "theirs"
    deck = Phrase(f"panel.drawn_{whose}", {"ours": ours, "theirs": len(state.deck) - ours})
    if actor is None:
        return (deck,)
    activation, stats = model_of(game, actor).activation, _stats(card_of(game, actor))
    pips = "●" * activation.actions + "○" * (ACTIONS - activation.actions)
    note = "spent" if activation.combat_spent else "focused" if activation.focused else "left"
    return (
        deck,
        Phrase(f"panel.actions_{note}", {"pips": pips}),
        Phrase("panel.guard", stats),
        Phrase("panel.attack", stats),
    )


def _status(game: Game, survivor: Id) -> str:
    model, body = model_of(game, survivor), game.world.bodies.get(survivor)
    if body is None or body.down:
        return ""
    statuses = {
        "routed": model.routed,
        "shaken": model.shaken,
        "in_melee": bool(engaged_with(game, survivor)),
        "acted": body.side is Side.PARTY and survivor not in (*rage(game).unused, *game.state.active),
        "drunk": model.drunk is not None,
    }
    return next((status for status, applies in statuses.items() if applies), "")


def badge(game: Game, figure: Id) -> Badge:
    card = card_of(game, figure)
    stats = _stats(card)
    if figure in game.world.zombies:
        tough = (Phrase("card.tough", stats),) if card.tough else ()
        return Badge(_tracks(card), card=(Phrase("card.zombie", stats), *tough))
    return Badge(_tracks(card), _status(game, figure), (Phrase("card.survivor", stats),))
