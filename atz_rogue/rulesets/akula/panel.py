"""What Akula shows beside the map: the cards, who may move first, and the actions left."""

from collections import Counter

from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Badge
from atz_rogue.rulesets.akula.contact import is_held
from atz_rogue.rulesets.akula.infection import comatose
from atz_rogue.rulesets.akula.skills import talents_of
from atz_rogue.rulesets.akula.state import akula, markers_on, survivor_of, zed_of
from atz_rogue.rulesets.akula.tables import Card, tables, total
from atz_rogue.rulesets.akula.zeds import pace
from atz_rogue.world.components import Id

_BLACK = (Card.NUMBER, Card.ROYAL, Card.ACE)


def _pips(left: int, most: int) -> str:
    return "●" * left + "○" * (most - left)


def cards_left(game: Game) -> Counter[Card]:
    return Counter(tables().cards[face] for face in akula(game).deck or tables().faces)


def comes_first(left: Counter[Card], card: Card) -> float:
    """The chance of such a card before the next red one. A Joker puts them all back."""
    such, reds = (len(tables().deck.get(each, ())) for each in (card, Card.RED))
    afresh = such / (such + reds)
    return (left[card] + left[Card.JOKER] * afresh) / (left[card] + left[Card.RED] + left[Card.JOKER])


def panel(game: Game) -> tuple[Phrase, ...]:
    drawn, left, party = akula(game).drawn, cards_left(game), game.world.party()
    lines = [
        Phrase("panel.drawn", {"cards": " ".join(drawn)}) if drawn else Phrase("panel.undrawn"),
        Phrase("panel.risk"),
        Phrase("panel.first", {card.value: round(100 * comes_first(left, card)) for card in _BLACK}),
    ]
    if (actor := next((f for f in game.state.active if f in party), None)) is None:
        return (*lines, Phrase("panel.waiting"))
    go = survivor_of(game, actor).go
    key = "panel.aimed" if go.aimed else "panel.actions"
    return (*lines, Phrase(key, {"pips": _pips(go.actions, tables().actions)}))


def _zed_badge(game: Game, zombie: Id) -> Badge:
    zed, kind = zed_of(game, zombie), game.world.zombies[zombie].kind
    lives = _pips(zed.lives - markers_on(game, zombie), zed.lives)
    moves = Phrase(f"card.moves_{zed.card}", {"inches": pace(game, zombie)})
    return Badge(lives, card=(moves, Phrase(f"card.{kind}", {"pips": lives})))


def badge(game: Game, figure: Id) -> Badge:
    if figure in game.world.zombies:
        return _zed_badge(game, figure)
    survivor, talents, most = survivor_of(game, figure), talents_of(game, figure), tables().markers
    scores = {
        "shoot": total(talents.shooting()),
        "fight": total(talents.fighting(game.world.people[figure].weapons)),
        "injuries": talents.injuries,
    }
    card = [Phrase("card.survivor", scores)]
    card += [Phrase("card.rerolls", {"count": survivor.rerolls})] * bool(survivor.rerolls)
    if fever := survivor.fever:
        stage, turn = ("dies", fever.dies) if comatose(game, figure) else ("passes_out", fever.passes_out)
        card.append(Phrase(f"card.{stage}", {"turn": turn}))
    statuses = {
        "held": figure in game.world.bodies and is_held(game, figure),
        "infected": survivor.fever is not None,
        "drunk": survivor.drunk is not None,
    }
    status = next((status for status, applies in statuses.items() if applies), "")
    return Badge(_pips(most - talents.injuries, most), status, tuple(card))
