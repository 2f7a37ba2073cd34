"""The game from title to ending: which screen comes next, and when it is saved."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from atz_rogue.campaign import flow, kit
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.campaign.tables import Difficulty, Length
from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import random_seed
from atz_rogue.engine.game import Game
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save, encode
from atz_rogue.storage.folder import claim_free_slot, saved_games
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.tape import Mode, Recorder, Tape
from atz_rogue.storage.trail import TRAIL, text_of
from atz_rogue.ui.camp.words import date_text
from atz_rogue.ui.canvas import Canvas
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.screen import play, turn_the_page
from atz_rogue.ui.learning.hints import Coach
from atz_rogue.ui.learning.learned import is_newcomer
from atz_rogue.ui.running.timekeeper import Timekeeper
from atz_rogue.ui.widgets import confirm, page

# The screens between encounters are imported where they are used: a raid opens without them.


class Wishes(NamedTuple):
    """What the command line asked of a campaign. None is whatever it has, or the default."""

    seed: str | None = None
    rules: str | None = None
    pace: Pace | None = None
    quick: bool = False
    timed: bool = False
    length: Length | None = None
    difficulty: Difficulty | None = None


def _words() -> Wording:
    return Wording("text/saves.toml")


def _town(canvas: Canvas) -> None:
    from atz_rogue.ui.camp.skyline import skyline

    skyline(canvas)


class _Sitting:
    """One campaign or lone raid, from now until it ends or the player quits."""

    def __init__(self, app: "App", save: Save, slot: Slot | None) -> None:
        self._keeper = keeper = save.tape and Timekeeper(app.display, app.folder, save.tape)
        self._recorder = keeper.recorder if keeper else Recorder()
        self._app = App(keeper.display, app.folder) if keeper else app
        self._save = save
        self._campaign = save.campaign
        if slot:
            self.slot = slot

    @cached_property
    def slot(self) -> Slot:
        """A lone raid takes a name only once it has something to save."""
        return claim_free_slot(self._app.folder, "raid")

    def _write(self) -> None:
        self.slot.write(self._save)

    def _write_or_say(self) -> None:
        try:
            self._write()
        except UserError as error:
            title, text = _words()("unsaved.title"), _words()("unsaved.text", reason=error)
            page(self._app.display, title, text, backdrop=_town)

    def _fight(self, game: Game) -> bool:
        app, campaign = self._app, self._campaign
        seat, brisk = self._recorder.seat(game), bool(self._keeper and self._keeper.timed)
        date, coach = date_text(campaign.date), None if brisk else Coach(app.folder)
        play(app.display, seat, date, self._save.journal, self._write, brisk=brisk, coach=coach)
        if game.over:
            flow.leave_table(campaign)
            self._write_or_say()
        return game.over

    def _pursuit(self) -> bool:
        from atz_rogue.ui.camp.pursuit import PursuitScreen

        campaign = self._campaign
        screen = PursuitScreen(self._app.display, campaign)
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
            from atz_rogue.ui.camp.camp import camp

            self._write_or_say()
            if (chosen := camp(self._app.display, campaign, self._write_or_say)) is None:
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
        from atz_rogue.ui.camp.aftermath import aftermath
        from atz_rogue.ui.camp.report import raid_report

        campaign, journal = self._campaign, self._save.journal
        if self._keeper:
            self._keeper.settled(campaign)
        if not campaign.one_off:
            self._file_report(raid_report(campaign, self.slot.name, journal), len(campaign.history))
        flow.return_to_camp(campaign, aftermath(self._app.display, campaign, journal))

    def _ending(self) -> None:
        from atz_rogue.ui.camp.aftermath import ending
        from atz_rogue.ui.camp.fame import enter_fame
        from atz_rogue.ui.camp.report import report

        if self._keeper:
            note, self._save.tape = self._keeper.finish(self._campaign), None
        self._write_or_say()
        campaign, name = self._campaign, self.slot.name
        fame = [] if campaign.one_off else enter_fame(self._app.folder, name, campaign)
        written = self._file_report(report(campaign, name, self._save.journal))
        where = written and f"{written}  {note}" if self._keeper else written
        ending(self._app.display, campaign, where, fame, self._save.journal)
        if self._campaign.one_off:
            self.slot.remove()

    def run(self, quick: bool = False) -> bool:
        """True if it was played to its end."""
        campaign, playing = self._campaign, True
        try:
            while playing and campaign.stage is not Stage.ENDED:
                TRAIL.seed = campaign.seed
                if TRAIL.answers:  # or it leads here already, and the first frame need not wait
                    TRAIL.begin(self._app.folder, encode(self._save).decode(), quick=quick)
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


class App:
    def __init__(self, display: Display, folder: Path) -> None:
        self.display = display
        self.folder = folder

    def raid(self, raid: Campaign, tape: Tape | None = None) -> bool:
        return _Sitting(self, Save(raid, tape=tape), None).run()

    def race(self, blank: Tape, by_turns: bool = False) -> bool:
        """A challenge or a scenario. False if the player saved and quit."""
        from atz_rogue.ui.running.race import Race

        return Race(self.display, self.folder, blank, by_turns).run()

    def campaign(self, name: str, wishes: Wishes) -> bool:
        """Resume the campaign of this name, or start it. True if it was played to its end."""
        slot = Slot(self.folder, name)
        slot.lock()
        try:
            save = self._load(slot, wishes) if slot.path.exists() else self._found(wishes)
            return save is not None and _Sitting(self, save, slot).run(wishes.quick)
        finally:
            slot.release()

    def _found(self, wishes: Wishes) -> Save | None:
        seed = random_seed() if wishes.seed is None else wishes.seed
        rules, pace = wishes.rules or RULESETS[0], wishes.pace or Pace.SEASONS
        if wishes.timed:
            tape = Tape(Mode.CAMPAIGN, seed, wishes.seed is not None, rules)
            return Save(new_campaign(seed, rules, Pace.YEARS), tape=tape)
        length, difficulty = wishes.length or Length.FULL, wishes.difficulty or Difficulty.NORMAL
        if wishes.quick:
            return Save(new_campaign(seed, rules, pace, None, length, difficulty))
        from atz_rogue.ui.camp import setup

        made = setup.new_campaign(self.display, seed, rules, pace, None, length, difficulty)
        return made and Save(made[1])

    def _load(self, slot: Slot, wishes: Wishes) -> Save:
        words = _words()
        TRAIL.begin(self.folder, text_of(slot.path), quick=wishes.quick)
        try:
            save = slot.read()
        except UserError as error:
            if (backup := slot.read_backup()) is None or not confirm(
                self.display,
                words("damaged.text", reason=error),
                title=words("damaged.title"),
                backdrop=_town,
            ):
                raise
            slot.restore(save := backup)
        campaign = save.campaign
        for flag, wished, kept in (
            ("seed", wishes.seed, campaign.seed),
            ("pace", wishes.pace, campaign.date.pace),
            ("length", wishes.length, campaign.length),
            ("difficulty", wishes.difficulty, campaign.difficulty),
        ):
            if wished not in (None, kept):
                raise UserError(
                    f"{slot.name!r} was started with --{flag} {kept}; leave that out, or choose a new name"
                )
        if wishes.timed and not (save.tape or campaign.ending):
            raise UserError(
                f"{slot.name!r} was started without --timed; leave that out, or choose a new name"
            )
        if save.tape and wishes.rules not in (None, campaign.ruleset):
            raise UserError(f"{slot.name!r} is being recorded under {campaign.ruleset}; leave out --rules")
        campaign.ruleset = wishes.rules or campaign.ruleset
        return save

    def _name_problem(self, name: str) -> str | None:
        try:
            return _words()("name_taken") if Slot(self.folder, name).taken else None
        except UserError as error:
            return f"{str(error).capitalize()}."

    def _from_the_title(self, choice: str, name: str) -> bool:
        """False if the player saved and quit."""
        from atz_rogue.ui.camp import raid_setup, setup

        if choice == "continue":
            kept = self._unfinished()[name]
            return self.campaign(name, Wishes()) if kept is None else self.race(kept)
        if choice == "tutorial":
            return self._tutorial()
        if choice == "challenges":
            return self._challenges()
        if choice == "fame":
            from atz_rogue.ui.camp.fame import show_fame

            show_fame(self.display, self.folder)
            return True
        if choice == "raid":
            chosen = raid_setup.raid_choices(self.display, seed := random_seed(), RULESETS[0])
            if chosen is None:
                return True
            rules, plan = chosen
            return self.raid(planned_raid(seed, rules, plan), Tape(Mode.RAID, seed, False, rules, plan=plan))
        made = setup.new_campaign(self.display, random_seed(), RULESETS[0], Pace.SEASONS, self._name_problem)
        if made is None:
            return True
        slot = Slot(self.folder, made[0])
        slot.lock()
        return _Sitting(self, Save(made[1]), slot).run()

    def _tutorial(self) -> bool:
        from atz_rogue.ui.learning.tutorial import tutorial

        match tutorial(self.display, self.folder):
            case "raid":
                seed, rules, plan = random_seed(), RULESETS[0], RaidPlan()
                return self.raid(
                    planned_raid(seed, rules, plan), Tape(Mode.RAID, seed, False, rules, plan=plan)
                )
            case "campaign":
                return self._from_the_title("new", "")
            case choice:
                return choice != "quit"

    def tutorial(self) -> None:
        if self._tutorial():
            self.menu()

    def _challenges(self) -> bool:
        from atz_rogue.ui.running.menu import pick_challenge

        by_turns = False
        while entry := pick_challenge(self.display, self.folder, by_turns):
            name, seed, by_turns = entry
            if name is None:
                (slot := claim_free_slot(self.folder, "timed")).release()
                finished = self.campaign(slot.name, Wishes(seed, timed=True))
            else:
                finished = self.race(Tape(Mode.CHALLENGE, seed or random_seed(), bool(seed), name), by_turns)
            if not finished:
                return False
        return True

    def _unfinished(self) -> dict[str, Tape | None]:
        """By name, the latest first. A suspended run comes with what it is a run of."""
        games: list[tuple[Path, str, Tape | None]]
        games = [(slot.path, slot.name, None) for slot in saved_games(self.folder) if not slot.finished]
        if any(self.folder.glob("*.suspended")):
            from atz_rogue.runs.records import suspended_runs

            games += suspended_runs(self.folder)
            games.sort(key=lambda game: game[0].stat().st_mtime_ns, reverse=True)
        return {name: blank for _, name, blank in games}

    def menu(self) -> None:
        from atz_rogue.ui.camp.title import title

        while (picked := title(self.display, list(self._unfinished()), is_newcomer(self.folder)))[
            0
        ] != "quit":
            try:
                if not self._from_the_title(*picked):
                    return
            except UserError as error:
                page(self.display, _words()("cannot_open"), str(error), backdrop=_town)
