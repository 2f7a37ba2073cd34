"""What ATZ shows beside the map."""

from atz_rogue.engine.decisions import Phrase
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Badge
from atz_rogue.rulesets.atz.state import Nerve, atz, figure_of, standing_foes, upright
from atz_rogue.rulesets.atz.tables import tables
from atz_rogue.rulesets.atz.turn import initiative, tied
from atz_rogue.world.components import Id, Side


def panel(game: Game) -> tuple[Phrase, ...]:
    ours, theirs = atz(game).dice or (0, 0)
    world, lines = game.world, [Phrase(f"panel.{initiative(game)}", {"ours": ours, "theirs": theirs})]
    in_sight = {world.side_of(enemy) for enemy in world.known.in_sight if not world.beaten(enemy)}
    for gang, die in atz(game).gang_dice.items():
        if gang in in_sight:
            when = "tied" if tied(game, die) else "before" if die > ours else "after"
            lines.append(Phrase(f"panel.gang_{when}", {"gang": gang.capitalize(), "die": die}))
    return tuple(lines[:3])


def _status(game: Game, survivor: Id) -> str:
    figure = figure_of(game, survivor)
    if figure.nerve is not Nerve.STEADY:
        return "broken" if figure.beyond_rallying else figure.nerve
    statuses = {
        "in_melee": upright(game, survivor) and bool(standing_foes(game, survivor)),
        "ducked": figure.ducked_from is not None,
        "hidden": figure.hidden,
        "not_activated": game.world.side_of(survivor) is Side.PARTY
        and bool(game.state.active)
        and survivor not in (*atz(game).activated, *game.state.active),
        "hero": figure.hero,
        "rattled": figure.rattled,
        "fast": figure.turn.fast,
        "drunk": figure.drunk is not None,
    }
    return next((status for status, applies in statuses.items() if applies), "")


def badge(game: Game, figure: Id) -> Badge:
    if figure in game.world.zombies:
        profile = tables().zombie
        numbers: dict[str, int | str] = {"rep": profile.rep, "move": profile.move, "sight": profile.sight}
        return Badge(str(profile.rep), card=(Phrase("card.zombie", numbers),))
    wounds = figure_of(game, figure).wounds
    card = (Phrase("card.wounds", {"count": wounds}),) if wounds else ()
    return Badge(str(game.world.people[figure].rep), _status(game, figure), card)
