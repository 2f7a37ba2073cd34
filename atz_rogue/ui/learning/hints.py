"""Hints that appear once, the first time that a thing happens."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from atz_rogue.content.files import DATA, load
from atz_rogue.core.errors import UserError
from atz_rogue.scenarios.cues import CUES
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import learning_files
from atz_rogue.ui.learning.aside import Aside
from atz_rogue.ui.learning.learned import learn, learned

_LETTERS_A_SECOND = 40  # a skim: a hint that went sooner than this allows will be shown again
_USUAL_RANK = 5


class Hint(NamedTuple):
    rank: int  # a lower one comes first, and takes the place of a higher
    name: str  # as it is remembered
    title: str
    when: list[list[str]]  # all the cues of any one list
    say: str


def hints_for(ruleset: str) -> list[Hint]:
    """A rule set's hint replaces a shared one of the same name. One that says nothing removes it."""
    hints: dict[str, Hint] = {}
    for owner, file in zip(("", f"{ruleset}."), learning_files("hints", ruleset), strict=False):
        for name, hint in load(file, dict[str, dict[str, str]]).items():
            try:
                when = [cues.split() for cues in hint.get("when", "").split(",")]
                rank = int(hint.get("rank", _USUAL_RANK))
                title, say = (hint["title"], hint["say"]) if hint else ("", "")
                hints[name] = Hint(rank, owner + name, title, when, say)
            except (KeyError, ValueError) as error:
                raise UserError(
                    f"{DATA / file}: {name}: expected a title, when, say and a whole rank"
                ) from error
    return sorted((hint for hint in hints.values() if hint.say), key=lambda hint: hint.rank)


def _shown_now(stage: Stage) -> set[str]:
    """The keys of the fresh lines, and of the words in the panel and on the map."""
    view = stage.view
    return {
        *(entry.key for entry in stage.journal[stage.fresh_from :]),
        *(phrase.key for phrase in view.panel),
        *(f"status.{member.badge.status}" for member in view.party),
        *(f"status.{enemy.status}" for enemy in stage.threats),
        *(f"kind.{enemy.kind}" for enemy in stage.threats),
        *(f"marker.{marker.key}" for marker in view.markers if view.visible[marker.cell]),
    }


class Coach:
    """Shows one hint at a time. It takes no key, and stays until there has been time to read it."""

    def __init__(self, folder: Path, clock: Callable[[], float] = monotonic) -> None:
        self._folder, self._clock = folder, clock
        self._unseen: list[Hint] | None = None
        self._showing: Hint | None = None
        self._read_by = 0.0

    def advise(self, stage: Stage) -> None:
        """Call when the game has come to a new decision."""
        self.close(stage, keep_unread=stage.display.settings.hints)
        if not stage.display.settings.hints:
            return
        if self._unseen is None:
            seen = learned(self._folder)
            self._unseen = [hint for hint in hints_for(stage.seat.ruleset) if hint.name not in seen]
        if hint := self._due(
            stage, [h for h in self._unseen if not self._showing or h.rank < self._showing.rank]
        ):
            self._showing, self._read_by = hint, self._clock() + len(hint.say) / _LETTERS_A_SECOND
            title = stage.words("screen.hint", title=hint.title)
            stage.aside = Aside(title, hint.say, stage.display.keymap)

    def _due(self, stage: Stage, hints: list[Hint]) -> Hint | None:
        if not hints:
            return None
        view, me, shown, known = stage.view, stage.actor, _shown_now(stage), dict[str, bool]()

        def holds(cue: str) -> bool:
            if cue in CUES and cue not in known:
                known[cue] = CUES[cue](view, me)
            return known.get(cue, cue in shown)

        return next((hint for hint in hints if any(all(map(holds, cues)) for cues in hint.when)), None)

    def close(self, stage: Stage, keep_unread: bool = False) -> None:
        if not (hint := self._showing):
            return
        if self._clock() >= self._read_by:
            learn(self._folder, hint.name)
            self._unseen = [each for each in self._unseen or () if each is not hint]
        elif keep_unread:
            return
        self._showing = stage.aside = None
