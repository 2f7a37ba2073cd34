"""Running the game from an answer to the next decision, and showing what happens on the way."""

from collections.abc import Iterable, Sequence

from atz_rogue.content.weapons import weapons
from atz_rogue.core.geometry import Cell, bearing, distance, shifted
from atz_rogue.engine.decisions import Answer, Order
from atz_rogue.engine.events import Blast, Clashed, Did, Event, Harmed, Mishap, Moved, Shot, Spotted
from atz_rogue.engine.lookout import THREAT_RANGE
from atz_rogue.engine.state import Noise
from atz_rogue.ui.encounter.board import Overlay
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.world.components import Id
lazy from atz_rogue.ui.encounter import effects

_BEATS = {"off": 0.0, "fast": 0.012, "slow": 0.035}  # seconds
# How many beats each thing is shown for.
_STRIDE, _LURCH, _BLOW, _BAD_NEWS = 1, 3, 9, 25
_ALARMING = ("warn", "bad")
# How the results of harm that draws blood end.
_BLOODY = ("dead", "out", "hurt", "wounded", "serious", "damaged", "infected", "critical", "eaten")


class Playback:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._narrator = Narrator(stage.seat, stage.words, stage.journal)
        if not stage.journal:
            self._narrator.set_the_scene(stage.view)
        self._animating = False
        self._strides = False
        self._alarmed = False
        self._noises: Sequence[Noise] = ()  # that have been shown
        self.rolled = False  # something has happened that quitting must not undo

    @property
    def _beat(self) -> float:
        return _BEATS[self._stage.display.animation]

    def play(self, answer: Answer | None = None) -> None:
        """Raises Refused, having changed nothing, if the answer is not legal."""
        stage, seat = self._stage, self._stage.seat
        turn = seat.turn
        if isinstance(answer, Order) and answer.verb in ("throw", "torch"):
            stage.hold_still()  # or the fire would be there before the bottle
        events = [] if answer is None else seat.submit(answer)
        if answer is not None:
            stage.fresh_from = len(stage.journal)
        self._animating, self._alarmed = bool(self._beat) and answer is not None, False
        self._noises = stage.view.noises
        self._strides = not (isinstance(answer, Order) and answer.verb == "step")
        self._present(events, turn)
        while not seat.decision and not seat.over:
            turn = seat.turn
            self._present(seat.advance(), turn)
            self.rolled |= seat.turn != turn
        stage.refresh()
        if self._alarmed and stage.display.settings.drop_keys:
            stage.display.drop_keys()

    def _present(self, events: Sequence[Event], turn: int) -> None:
        if not events:
            return
        journal, told = self._stage.journal, len(self._stage.journal)
        if self._animating:
            self._before_the_outcome(events)
        wounds = self._wounds(events)
        if wounds:
            self._stage.blood.spill(spot for cell, way in wounds for spot in (cell, shifted(cell, way)))
        self._narrator.tell(events, turn)
        self.rolled |= len(journal) > told
        alarming = any(entry.tone in _ALARMING for entry in journal[told:])
        self._alarmed |= alarming or any(isinstance(event, Spotted) for event in events)
        if self._animating:
            self._the_outcome(events, wounds, alarming)

    def _hold(self, beats: int, overlay: Overlay | None = None) -> None:
        """Any key skips the rest."""
        display = self._stage.display
        if self._animating and not display.key_waiting():
            display.show(self._stage.picture(overlay=overlay))
            self._animating = not display.key_waiting(beats * self._beat)

    def _show(self, frames: Iterable[tuple[int, Overlay]]) -> None:
        for beats, overlay in frames:
            self._hold(beats, overlay)
            if not self._animating:
                break

    def _cell_of(self, figure: Id | None) -> Cell | None:
        view = self._stage.view
        found = view.member(figure) or next((enemy for enemy in view.enemies if enemy.id == figure), None)
        return found.cell if found else None

    def _wounds(self, events: Sequence[Event]) -> list[tuple[Cell, int]]:
        """Where blood is drawn, and which way it flies."""
        wounds = []
        for event in events:
            if isinstance(event, Harmed | Mishap) and event.result.rpartition("_")[2] in _BLOODY:
                source = self._cell_of(event.actor) if isinstance(event, Harmed) else None
                if self._stage.view.visible.item(event.cell):
                    wounds.append((event.cell, bearing(source or self._stage.eye, event.cell)))
        return wounds

    def _before_the_outcome(self, events: Sequence[Event]) -> None:
        view, thrower = self._stage.view, None
        for event in events:
            if isinstance(event, Did) and event.result in ("throw", "launch"):
                thrower = self._cell_of(event.actor)
            elif isinstance(event, Shot | Blast):
                if isinstance(event, Shot):
                    self._show(effects.gunfire(view, event, not weapons()[event.weapon].primitive))
                else:
                    self._show(effects.flight(view, thrower, event.cell) if thrower else ())
                    self._show(effects.explosion(view, event))

    def _the_outcome(
        self, events: Sequence[Event], wounds: Sequence[tuple[Cell, int]], alarming: bool
    ) -> None:
        stage = self._stage
        party = {member.id for member in stage.view.party}
        moves = [event for event in events if isinstance(event, Moved)]
        paths: dict[Id, list[Cell]] = {}
        for move in moves:
            if move.actor not in party and distance(move.cell, stage.eye) <= THREAT_RANGE:
                paths.setdefault(move.actor, [move.origin]).append(move.cell)
        blows = {event.cell for event in events if isinstance(event, Harmed | Mishap)}
        clash = any(isinstance(event, Clashed) for event in events)
        striding = any(move.actor in party for move in moves) and (self._strides or bool(stage.threats))
        # The frame that ends the playback shows a new sighting; only news on the way needs a pause.
        news = not all(isinstance(event, Moved | Spotted) for event in events)
        alarming &= news
        if not (paths or news or (striding and not self._plain_step(moves))):
            return
        stage.refresh()
        stage.hold_still()
        for frame in range(max(map(len, paths.values()), default=0)):
            self._hold(
                _LURCH, Overlay(positions={f: path[min(frame, len(path) - 1)] for f, path in paths.items()})
            )
        noises = [noise for noise in stage.view.noises if not any(noise is old for old in self._noises)]
        self._noises = stage.view.noises
        if blows or noises:
            self._show(effects.wounds(stage.view, blows, wounds))
            self._show(effects.ripples(stage.view, noises))
        if alarming or clash or striding:
            self._hold(_BAD_NEWS if alarming else _BLOW if clash else _STRIDE)

    def _plain_step(self, moves: Sequence[Moved]) -> bool:
        """The step that the player asked for is drawn once, with no pause."""
        return not self._strides and moves[0].origin == self._stage.eye
