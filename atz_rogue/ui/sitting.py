"""One campaign or lone raid, until it ends or the player quits: its screens, and when it is saved."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.state import Stage
from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.engine.game import Game
from atz_rogue.storage.document import Save, encode
from atz_rogue.storage.folder import claim_free_slot
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.tape import Recorder
from atz_rogue.storage.trail import TRAIL
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.words import date_text
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.screen import play, turn_the_page
from atz_rogue.ui.learning.hints import Coach
from atz_rogue.ui.running.timekeeper import Timekeeper
from atz_rogue.ui.widgets import page
lazy from atz_rogue.ui.camp.aftermath import aftermath, ending
lazy from atz_rogue.ui.camp.camp import camp
lazy from atz_rogue.ui.camp.fame import enter_fame
lazy from atz_rogue.ui.camp.pursuit import PursuitScreen
lazy from atz_rogue.ui.camp.report import raid_report, report
lazy from atz_rogue.ui.camp.skyline import skyline


def save_words() -> Wording:
    return Wording("text/saves.toml")


class Sitting:
    def __init__(self, display: Display, folder: Path, save: Save, slot: Slot | None) -> None:
        self._keeper = keeper = save.tape and Timekeeper(
            display, folder, save.tape, bool(save.campaign.ending)
        )
        self._recorder = keeper.recorder if keeper else Recorder()
        self._display, self._folder = keeper.display if keeper else display, folder
        self._save = save
        self._campaign = save.campaign
        if slot:
            self.slot = slot

    @cached_property
    def slot(self) -> Slot:
        """A lone raid takes a name only once it has something to save."""
        return claim_free_slot(self._folder, "raid")

    def _write(self) -> None:
        self.slot.write(self._save)

    def _write_or_say(self) -> None:
        try:
            self._write()
        except UserError as error:
            title, text = save_words()("unsaved.title"), save_words()("unsaved.text", reason=error)
            page(self._display, title, text, backdrop=skyline)

    def _fight(self, game: Game) -> bool:
        campaign = self._campaign
        seat, brisk = self._recorder.seat(game), bool(self._keeper and self._keeper.timed)
        date, coach = date_text(campaign.date), None if brisk else Coach(self._folder)
        play(self._display, seat, date, self._save.journal, self._write, brisk=brisk, coach=coach)
        if game.over:
            flow.leave_table(campaign)
            self._write_or_say()
        return game.over

    def _pursuit(self) -> bool:
        campaign = self._campaign
        screen = PursuitScreen(self._display, campaign)
        while campaign.stage is Stage.PURSUIT:
            if (option := screen.ask()) is None:
                return False
            self._recorder.pursues(campaign, option)
            if game := flow.pursue(campaign, option):
                turn_the_page(self._save.journal)
                return self._fight(game)
            self._write_or_say()
        return True

    def _camp(self, quick: bool) -> bool:
        campaign = self._campaign
        if quick or campaign.one_off:
            kit.share_out(campaign)
            briefing = flow.offers(campaign)[0]
        else:
            self._write_or_say()
            if (chosen := camp(self._display, campaign, self._write_or_say)) is None:
                return False
            briefing = chosen
        self._save.journal.clear()
        self._recorder.sets_out(campaign, briefing)
        return self._fight(flow.begin(campaign, briefing))

    def _file_report(self, text: str, raid: int | None = None) -> str:
        """Where it went. The game goes on without a report that cannot be written."""
        try:
            return str(self.slot.write_report(text, raid))
        except UserError:
            return ""

    def _aftermath(self) -> None:
        campaign, journal = self._campaign, self._save.journal
        if self._keeper:
            self._keeper.settled(campaign)
        if not campaign.one_off:
            self._file_report(raid_report(campaign, self.slot.name, journal), len(campaign.history))
        flow.return_to_camp(campaign, aftermath(self._display, campaign, journal))

    def _ending(self) -> None:
        campaign, name, keeper = self._campaign, self.slot.name, self._keeper
        if keeper:
            keeper.settled(campaign)
        else:
            self._write_or_say()
        fame = [] if campaign.one_off else enter_fame(self._folder, name, campaign)
        written = self._file_report(report(campaign, name, self._save.journal))
        with self._run_file_written(keeper) if keeper else nullcontext("") as note:
            ending(self._display, campaign, written, fame, self._save.journal, note)
        if campaign.one_off:
            self.slot.remove()

    @contextmanager
    def _run_file_written(self, keeper: Timekeeper) -> Iterator[str]:
        """While the player reads. Until it is, the save stays as it was, so that a crash loses no run."""
        try:
            yield (promised := keeper.note)
            keeper.finish()
            if keeper.note != promised:
                page(self._display, save_words()("run_file"), keeper.note, backdrop=skyline)
        except Interrupted:
            keeper.finish()
            raise
        finally:
            if not keeper.writing:
                self._save.tape = None
                self._write_or_say()

    def run(self, quick: bool = False) -> bool:
        """True if it was played to its end."""
        campaign, playing = self._campaign, True
        try:
            while playing and campaign.stage is not Stage.ENDED:
                TRAIL.seed = campaign.seed
                if TRAIL.answers:  # or it leads here already, and the first frame need not wait
                    # The slot's own has most of the text already.
                    encoder = self.slot.encode if "slot" in vars(self) else encode
                    TRAIL.begin(self._folder, encoder(self._save).decode(), quick=quick)
                if campaign.stage is Stage.CAMP:
                    playing = self._camp(quick)
                elif campaign.stage is Stage.ENCOUNTER:
                    playing = self._fight(flow.resume(campaign))
                elif campaign.stage is Stage.PURSUIT:
                    playing = self._pursuit()
                else:
                    self._aftermath()
                quick = False
            if playing:
                self._ending()
            return playing
        finally:
            if "slot" in vars(self):
                self.slot.release()
