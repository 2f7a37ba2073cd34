"""Why someone died: the chain of rolls, picked out of the journal."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from atz_rogue.content.text import Wording
from atz_rogue.engine.journal import Entry
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.words import in_a_list, learning_files, part_of
from atz_rogue.ui.text import Line, Run, wrap
from atz_rogue.ui.widgets.window import PROSE_WIDTH

_MOST_LINKS = 8
_MARGIN = 9
_HARMS = ("wound", "death")
_TURNS = ("lost_turn", "their_turn")


def inquest_words(ruleset: str) -> Wording:
    return Wording(*learning_files("rolls", ruleset))


class Inquest:
    def __init__(self, journal: Sequence[Entry], name: str, words: Wording) -> None:
        self._journal, self._name, self._words = journal, name, words
        self._parts = [part_of(entry, words) for entry in journal]
        self._harms = [at for at, part in enumerate(self._parts) if part in _HARMS and self._suffers(at)]

    def _suffers(self, at: int) -> bool:
        """Of two people named, harm is done to the target."""
        entry = self._journal[at]
        return entry.target == self._name or (
            entry.actor == self._name and bool(entry.zombies or not entry.target)
        )

    def _is_setback(self, at: int, harm: Entry) -> bool:
        entry, part = self._journal[at], self._parts[at]
        if part == "attack":
            aimed = entry.target == self._name or (entry.key == "shot.hit" and entry.actor == harm.actor)
            return aimed and not any(
                sequel.key.endswith(".passed") for sequel in self._journal[at + 1 : at + 2]
            )
        if part == "failure":
            return entry.actor == self._name
        return entry.tone in ("warn", "bad") and self._name in (entry.actor, entry.target)

    def _lead_up(self, harm: int) -> Iterator[int]:
        """What went wrong in its turn and the one before, the latest first."""
        blow, explained = self._journal[harm], set()
        for at in range(harm - 1, -1, -1):
            entry, part = self._journal[at], self._parts[at]
            if not 0 <= blow.turn - entry.turn <= 1:
                return
            if part in _TURNS and not entry.actor:
                matters = part == "lost_turn" or (blow.zombies and entry.turn == blow.turn)
                if matters and entry.turn not in explained:
                    explained.add(entry.turn)
                    yield at
            elif part not in _HARMS and self._is_setback(at, blow):
                yield at

    def _arrivals(self) -> list[int]:
        culprits = {zombie for at in self._harms[-2:] for zombie in self._journal[at].zombies}
        arrivals = (at for at, part in enumerate(self._parts) if part == "arrival")
        return [at for at in arrivals if culprits.intersection(self._journal[at].zombies)]

    def links(self) -> list[int]:
        """Places in the journal. If there are too many, those nearest to the death are kept."""
        latest = self._harms[::-1]
        causes = [list(self._lead_up(harm)) for harm in latest]
        wanted = [*latest[:3], *self._arrivals()[-1:]]
        wanted += [at for lead_up in causes[:3] for at in lead_up[:1]]
        wanted += [at for at in (causes or [[]])[0] if self._parts[at] == "lost_turn"][:1]
        wanted += [at for harm, lead_up in zip(latest, causes, strict=True) for at in (harm, *lead_up)]
        return sorted(list(dict.fromkeys(wanted))[:_MOST_LINKS])

    def _explained(self, at: int) -> str:
        entry, words = self._journal[at], self._words
        if at not in self._arrivals():
            return entry.detail
        earlier = (each for each in self._journal[:at] if each.turn == entry.turn)
        names = list(
            dict.fromkeys(each.actor for each in earlier if each.key.startswith(("shot", "did.pop")))
        )
        fired = words("inquest.fired", names=in_a_list(names)) * bool(names and entry.key == "stirred.noise")
        return " ".join(filter(None, (fired, entry.detail, words("inquest.culprit", name=self._name))))

    def last_blow(self) -> list[Line]:
        return [[(self._journal[at].text, palette.DANGER)] for at in self._harms[-1:]]

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        turn = None
        for at in self.links():
            entry, part = self._journal[at], self._parts[at]
            label = "" if entry.turn == turn else self._words("inquest.turn", turn=entry.turn)
            colour = palette.DANGER if part == "death" else palette.WARN if part == "wound" else palette.TEXT
            dice = f" [{entry.dice}]" * bool(entry.dice)
            lines += link(label, [(entry.text, colour), (dice, palette.INFO)], self._explained(at))
            turn = entry.turn
        return lines


def link(label: str, what: Sequence[Run], why: str) -> list[Line]:
    """Wrapped here, so that the labels keep a column to themselves."""
    margins = chain([label.ljust(_MARGIN)], repeat(" " * _MARGIN))
    rows = [
        *wrap(what, PROSE_WIDTH - _MARGIN),
        *(wrap(f"  {why}", PROSE_WIDTH - _MARGIN, palette.DIM) if why else ()),
    ]
    return [[(margin, palette.ACCENT), *row] for margin, row in zip(margins, rows, strict=False)]
