"""The player's side of the table. The keyboard, bots and tests all play through this."""

from itertools import islice

from atz_rogue.core.geometry import Cell
from atz_rogue.engine.decisions import Answer, Decision, Order, Plan
from atz_rogue.engine.events import Event
from atz_rogue.engine.game import Game
from atz_rogue.engine.rules import Badge
from atz_rogue.engine.state import Role
from atz_rogue.engine.table_odds import MeleeOdds
from atz_rogue.engine.view import View, view_of
from atz_rogue.world.components import Id


class Seat:
    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def ruleset(self) -> str:
        """Names the folder of text that words this game."""
        return self._game.rules.id

    @property
    def decision(self) -> Decision | None:
        return self._game.decision

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def turn(self) -> int:
        return self._game.state.turn

    @property
    def rolls(self) -> int:
        """Changes with each die that is rolled, seen or not, and says nothing of the dice to come."""
        return hash(tuple(stream.state for stream in self._game.state.streams.running.values()))

    @property
    def verbs(self) -> list[str]:
        return list(self._game.rules.actions)

    def view(self) -> View:
        return view_of(self._game)

    def plan(self, order: Order) -> Plan:
        """What this order would do, for the figure that the decision is about."""
        return self._game.preview(order)

    def offers(self, *verbs: str) -> list[Plan]:
        """Plans for these verbs, or for all of them. Refused ones carry their reason."""
        assert self.decision
        actor = self.decision.actor
        return [self.plan(order) for verb in verbs or self.verbs for order in self._game.orders(actor, verb)]

    def submit(self, answer: Answer) -> list[Event]:
        return self._game.submit(answer)

    def advance(self) -> list[Event]:
        return self._game.advance()

    def run(self) -> list[Event]:
        return self._game.run()

    def badge(self, enemy: Id) -> Badge:
        """What the rule set shows about an enemy in sight."""
        assert enemy in self._game.world.known.in_sight
        return self._game.rules.badge(self._game, enemy)

    @property
    def melee_odds(self) -> MeleeOdds:
        """What anyone could work out from the rules."""
        return self._game.rules.melee_odds

    def name_of(self, figure: Id) -> tuple[str, bool]:
        """For a figure that an event names: a person's name and True, or a zombie's kind and False."""
        world = self._game.world
        if figure in world.people:
            return world.people[figure].name, True
        return (world.zombies.get(figure) or world.remains[figure]).kind, False

    def is_stranger(self, figure: Id | None) -> bool:
        """Whether a figure that an event names is one of the living, and not with the party."""
        conduct = self._game.state.conduct
        return figure in conduct and conduct[figure].role is Role.STRANGER

    def newest_zombies(self, count: int) -> tuple[Id, ...]:
        """Those that an event has just brought to the table."""
        return tuple(islice(reversed(self._game.world.zombies), count))

    def building_name(self, index: int) -> str:
        return self._game.world.level.buildings[index].name

    def look_ahead(self, cell: Cell) -> None:
        """Work out the view from a cell that a figure may step to, so that the step is quicker."""
        if cell in self._game.world.level:
            self._game.world.sight.view_from(cell)
