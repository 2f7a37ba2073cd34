"""Playing an encounter: draw, save, wait for a key."""

from collections.abc import Callable
from itertools import takewhile

from atz_rogue.core.errors import UserError
from atz_rogue.engine.decisions import Answer, OptionDecision, Order
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.ui import palette
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter import controls, menus
from atz_rogue.ui.encounter.playback import Playback
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.settings.answers import StandingAnswers

_PAUSE = 0.25  # seconds without a key before a run of plain steps is saved


class _Session:
    def __init__(self, stage: Stage, save: Callable[[], None]) -> None:
        self._stage = stage
        self._save = save
        self.unsaved = not stage.journal  # an encounter that has only just begun
        self._playback = Playback(stage)
        self._standing = StandingAnswers(stage.display.settings, stage.seat, self.unsaved and stage.own_way)

    def _saved(self) -> bool:
        """Save if there is need. A failure is put on the screen, and play can go on."""
        try:
            if self.unsaved:
                self._save()
        except UserError as error:
            self._stage.notice = self._stage.words("screen.unsaved", reason=error), palette.DANGER
            return False
        self.unsaved = self._playback.rolled = False
        return True

    def _key(self, picture: Draw) -> str:
        """Saving and looking ahead come after the frame, so that they never delay one."""
        display = self._stage.display
        display.show(picture)
        if self._playback.rolled and not self._saved():
            display.show(picture)
        for cell in takewhile(lambda _: not display.key_waiting(), self._stage.likely_steps()):
            self._stage.seat.look_ahead(cell)
        due = self.unsaved and not display.key_waiting(_PAUSE)
        if due and not self._saved():
            display.show(picture)
        key = display.wait(picture)
        self._stage.notice = None
        return key or ""

    def _look_around(self) -> Order | None:
        """Show the map until Enter or Esc, or until the player asks to quit."""
        stage, keymap = self._stage, self._stage.display.keymap
        hints = keymap.hints("map", ("confirm", stage.words("hint.go_on")), "log", "overview", "help")
        while (command := keymap.command(self._key(stage.picture(hints)), "map")) not in ("confirm", "back"):
            if quitting := controls.consult(stage, command):
                return quitting
        return None

    def _answer(self) -> Answer | None:
        stage = self._stage
        while order := self._standing.owed():
            unread, self.unsaved = stage.fresh_from, True
            self._playback.play(order)
            stage.fresh_from = unread
        decision = stage.seat.decision
        if isinstance(decision, OptionDecision):
            self._saved()
            return menus.question(stage, decision) or self._look_around()
        return controls.order_for(stage, self._key(stage.picture(controls.hints(stage))))

    def run(self) -> None:
        stage = self._stage
        self._playback.play()
        while not stage.seat.over:
            answer = self._answer()
            if answer is controls.QUIT:
                if self._saved():
                    return
            elif answer is not None:
                if isinstance(answer, Order) and answer.verb in ("fire", "attack"):
                    stage.has_attacked = stage.view.turn, stage.actor.id
                self.unsaved = True
                self._playback.play(answer)
        if stage.won:
            return
        if stage.view.party or any(entry.tone == "bad" for entry in stage.journal[stage.fresh_from :]):
            stage.notice = stage.words("screen.ended"), palette.DANGER
            self._look_around()


def play(
    display: Display,
    seat: Seat,
    date: str,
    journal: list[Entry],
    save: Callable[[], None],
    *,
    brisk: bool = False,
) -> None:
    """Returns when the encounter is over, or when the player has saved and quit."""
    if not seat.over:
        stage = Stage(display, seat, date, journal)
        stage.brisk = brisk
        play_on(stage, save)


def play_on(stage: Stage, save: Callable[[], None]) -> None:
    stage.display.ruleset = stage.seat.ruleset
    session = _Session(stage, save)
    try:
        session.run()
    except Interrupted:
        if session.unsaved:
            save()
        raise
