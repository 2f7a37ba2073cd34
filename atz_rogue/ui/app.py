"""The way into each kind of game: from the title menu, or from the command line."""

from pathlib import Path
from typing import NamedTuple

from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, planned_raid
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.state import Campaign
from atz_rogue.campaign.tables import Difficulty, Length
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import random_seed
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save
from atz_rogue.storage.folder import claim_free_slot, saved_games
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.tape import Mode, Tape
from atz_rogue.storage.trail import TRAIL, text_of
from atz_rogue.ui.display import Display
from atz_rogue.ui.learning.learned import is_newcomer
from atz_rogue.ui.sitting import Sitting, save_words
from atz_rogue.ui.widgets import confirm, page
lazy from atz_rogue.runs.records import suspended_runs
lazy from atz_rogue.ui.camp import raid_setup, setup
lazy from atz_rogue.ui.camp.fame import show_fame
lazy from atz_rogue.ui.camp.skyline import skyline
lazy from atz_rogue.ui.camp.title import title
lazy from atz_rogue.ui.learning.tutorial import tutorial
lazy from atz_rogue.ui.running.menu import pick_challenge
lazy from atz_rogue.ui.running.race import Race


class Wishes(NamedTuple):
    """What the command line asked of a campaign. None is whatever it has, or the default."""

    seed: str | None = None
    rules: str | None = None
    pace: Pace | None = None
    quick: bool = False
    timed: bool = False
    length: Length | None = None
    difficulty: Difficulty | None = None


class App:
    def __init__(self, display: Display, folder: Path) -> None:
        self.display = display
        self.folder = folder

    def raid(self, raid: Campaign, tape: Tape | None = None) -> bool:
        return Sitting(self.display, self.folder, Save(raid, tape=tape), None).run()

    def race(self, blank: Tape, by_turns: bool = False) -> bool:
        """A challenge or a scenario. False if the player saved and quit."""
        return Race(self.display, self.folder, blank, by_turns).run()

    def campaign(self, name: str, wishes: Wishes) -> bool:
        """Resume the campaign of this name, or start it. True if it was played to its end."""
        slot = Slot(self.folder, name)
        slot.lock()
        try:
            save = self._load(slot, wishes) if slot.path.exists() else self._found(wishes)
            return save is not None and Sitting(self.display, self.folder, save, slot).run(wishes.quick)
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
        made = setup.new_campaign(self.display, seed, rules, pace, None, length, difficulty)
        return made and Save(made[1])

    def _load(self, slot: Slot, wishes: Wishes) -> Save:
        words = save_words()
        TRAIL.begin(self.folder, text_of(slot.path), quick=wishes.quick)
        try:
            save = slot.read()
        except UserError as error:
            if (backup := slot.read_backup()) is None or not confirm(
                self.display,
                words("damaged.text", reason=error),
                title=words("damaged.title"),
                backdrop=skyline,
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
            return save_words()("name_taken") if Slot(self.folder, name).taken else None
        except UserError as error:
            return f"{str(error).capitalize()}."

    def _from_the_title(self, choice: str, name: str) -> bool:
        """False if the player saved and quit."""
        if choice == "continue":
            kept = self._unfinished()[name]
            return self.campaign(name, Wishes()) if kept is None else self.race(kept)
        if choice == "tutorial":
            return self._tutorial()
        if choice == "challenges":
            return self._challenges()
        if choice == "fame":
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
        return Sitting(self.display, self.folder, Save(made[1]), slot).run()

    def _tutorial(self) -> bool:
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
            games += suspended_runs(self.folder)
            games.sort(key=lambda game: game[0].stat().st_mtime_ns, reverse=True)
        return {name: blank for _, name, blank in games}

    def menu(self) -> None:
        while (picked := title(self.display, list(self._unfinished()), is_newcomer(self.folder)))[
            0
        ] != "quit":
            try:
                if not self._from_the_title(*picked):
                    return
            except UserError as error:
                page(self.display, save_words()("cannot_open"), str(error), backdrop=skyline)
