"""Playing an encounter: draw, save, wait for a key."""

from collections.abc import Callable
from itertools import takewhile

from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.engine.decisions import Answer, OptionDecision, Order
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate
from atz_rogue.ui import palette, preloading
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter import controls, menus
from atz_rogue.ui.encounter.narration import TOLD, Narrator
from atz_rogue.ui.encounter.playback import Playback
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.settings.answers import StandingAnswers
from atz_rogue.ui.widgets import page
lazy from atz_rogue.ui.learning.hints import Coach
lazy from atz_rogue.ui.learning.inquest import Inquest

_PURSUIT = "pursuit"  # the key of the journal's line between two tables
_PAUSE = 0.25  # seconds without a key before a run of plain steps is saved


class _Session:
    def __init__(self, stage: Stage, save: Callable[[], None], coach: Coach | None) -> None:
        self._stage = stage
        self._save = save
        self._coach = coach
        self.unsaved = not stage.journal  # an encounter that has only just begun
        self._playback = Playback(stage)
        self._narrator = Narrator(stage.seat, stage.words, stage.journal)
        self._mourned = stage.brisk
        if stage.journal[-1].key == _PURSUIT:
            self.unsaved, stage.fresh_from = True, len(stage.journal)
            self._narrator.set_the_scene(stage.view)
        self._rolls_saved = None if self.unsaved else stage.seat.rolls
        self._standing = StandingAnswers(stage.display.settings, stage.seat, self.unsaved and stage.own_way)

    def _play(self, answer: Answer | None = None) -> None:
        stage = self._stage
        before, turn = {enemy.id: enemy.cell for enemy in stage.threats}, stage.view.turn
        self._playback.play(answer)
        stage.forget_arrivals()
        if before and not stage.seat.over:
            turn = max(turn, stage.journal[-1].turn)
            self._narrator.tell_of_approach(before, stage.threats, stage.eye, turn)
        if not self._mourned:
            for star in (sheet for sheet, fate in stage.view.absent if sheet.star and fate is Fate.DEAD):
                self._mourn(star.name)
        if self._coach and not stage.seat.over:
            self._coach.advise(stage)

    def _mourn(self, name: str) -> None:
        """The death is saved before it is shown, and noted as shown only once it has been read."""
        stage, words, self._mourned = self._stage, self._stage.words, True
        if any(entry.key == TOLD for entry in stage.journal):
            return
        heir = None if stage.seat.over else stage.view.member(stage.view.leader)
        names = {"name": name, "heir": heir and heir.sheet.name}
        inquest = Inquest(stage.journal, name, words)
        text = [*inquest.last_blow(), *[words("inquest.goes_on", **names)] * bool(heir), "", *inquest.lines()]
        self.unsaved = True
        self._saved()
        stage.display.drop_keys()
        title, about = words("inquest.title", name=name), words("inquest.about")
        page(stage.display, title, text, backdrop=stage.picture(), about=about)
        told = words("inquest.heir" if heir else "inquest.last", **names)
        stage.journal.append(Entry(stage.view.turn, told, "warn" if heir else "quiet", key=TOLD))
        self.unsaved = True

    def _saved(self) -> bool:
        """Save if there is need. A failure is put on the screen, and play can go on."""
        try:
            if self.unsaved:
                self._save()
        except UserError as error:
            self._stage.notice = self._stage.words("screen.unsaved", reason=error), palette.DANGER
            return False
        self.unsaved = self._playback.rolled = False
        self._rolls_saved = self._stage.seat.rolls
        return True

    def _key(self, picture: Draw) -> str:
        """Saving, importing and looking ahead come after the frame, so that they never delay one."""
        display = self._stage.display
        display.show(picture)
        if (self._playback.rolled or self._stage.seat.rolls != self._rolls_saved) and not self._saved():
            display.show(picture)
        for cell in takewhile(lambda _: not display.key_waiting(), self._stage.likely_steps()):
            self._stage.seat.look_ahead(cell)
        if (self.unsaved or preloading.outstanding()) and not display.key_waiting(_PAUSE):
            if not self._saved():
                display.show(picture)
            preloading.preload(display)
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

    def _is_attack(self, order: Order) -> bool:
        """Or whatever takes the place of one."""
        is_task = "task_done" in dict(self._stage.seat.plan(order).odds)
        return is_task or order.verb in ("fire", "attack", "throw")

    def _note(self, order: Order) -> None:
        """What the hints and menus need to remember of it."""
        stage = self._stage
        if self._is_attack(order):
            stage.has_attacked = stage.view.turn, stage.actor.id
        elif order.verb in ("explore", "go"):
            stage.risks_taken = frozenset()  # no longer leaving
        if order.verb == "go" and order.cell:
            stage.bound_for[stage.actor.id] = order.cell
        elif order.verb in ("explore", "leave"):
            stage.bound_for.pop(stage.actor.id, None)

    def run(self) -> None:
        stage = self._stage
        self._play()
        while not stage.seat.over:
            answer = self._answer()
            if answer is controls.QUIT:
                if self._saved():
                    return
            elif answer is not None:
                if isinstance(answer, Order):
                    self._note(answer)
                self.unsaved = True
                self._play(answer)
        if stage.won or stage.journal[-1].key == TOLD:  # the death screen was the last look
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
    coach: Coach | None = None,
) -> None:
    """Returns when the encounter is over, or when the player has saved and quit."""
    if not seat.over:
        stage = Stage(display, seat, date, journal)
        stage.brisk = brisk
        play_on(stage, save, coach)


def turn_the_page(journal: list[Entry]) -> None:
    """A pursuit leads to another table. What happened on the last is kept, since it may have cost a life."""
    line = Wording("text/rolls.toml")("inquest.pursuit")
    journal.append(Entry(journal[-1].turn if journal else 1, line, "quiet", key=_PURSUIT))


def play_on(stage: Stage, save: Callable[[], None], coach: Coach | None = None) -> None:
    stage.display.ruleset = stage.seat.ruleset
    session = _Session(stage, save, coach)
    try:
        session.run()
    except Interrupted:
        if session.unsaved:
            save()
        raise
    finally:
        if coach:
            coach.close(stage)
