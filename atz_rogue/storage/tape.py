"""Every answer given in a game, with its time: all that it takes to play the game again."""

import base64
import zlib
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from attrs import Factory, asdict, define, frozen

from atz_rogue.campaign import flow
from atz_rogue.campaign.plans import RaidPlan
from atz_rogue.campaign.state import Campaign
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import Answer
from atz_rogue.engine.events import Event
from atz_rogue.engine.game import Game
from atz_rogue.engine.seat import Seat
from atz_rogue.storage.snapshot import as_json, dump
lazy from atz_rogue.campaign.chase import options


class Mode(StrEnum):
    CHALLENGE = auto()
    SCENARIO = auto()
    RAID = auto()
    CAMPAIGN = auto()


@frozen
class Split:
    name: str
    turn: int
    milliseconds: int


@define
class Tape:
    mode: Mode
    seed: str
    set_seed: bool  # the player chose it, and so may have seen it before
    name: str = ""  # of the challenge; for a raid or a campaign, of its rule set
    scenario: dict[str, Any] | None = None
    plan: RaidPlan | None = None
    player: str = "human"
    suspended: bool = False
    keys: int = 0
    splits: list[Split] = Factory(list)  # of a timed campaign, to show while it is played
    # Each is a time and then an option, an order, a place in a pursuit's list, or the camp as it was left.
    answers: list[tuple[int, Any]] = Factory(list)

    @property
    def milliseconds(self) -> int:
        """A run's time is that of its last answer, so a slow machine's last turn costs nothing."""
        return self.answers[-1][0] if self.answers else 0


class Recorder:
    """Writes to a tape whatever is done through it. With no tape, it only hands out seats."""

    def __init__(self, tape: Tape | None = None, clock: Callable[[], int] = lambda: 0) -> None:
        self.tape = tape
        self._clock = clock

    def note(self, answer: object) -> None:
        if self.tape:
            self.tape.answers.append((self._clock(), answer))

    def seat(self, game: Game) -> Seat:
        return _TapedSeat(game, self) if self.tape else Seat(game)

    def sets_out(self, campaign: Campaign, briefing: Briefing) -> None:
        """Choices in camp are not answers, so what came of them is kept instead."""
        if self.tape and not campaign.one_off:
            camp = as_json({"campaign": dump(campaign), "offer": flow.offers(campaign).index(briefing)})
            self.note({"camp": base64.b64encode(zlib.compress(camp.encode())).decode()})

    def pursues(self, campaign: Campaign, option: object) -> None:
        if self.tape and campaign.chase:
            self.note(next(at for at, offered in enumerate(options(campaign.chase)) if offered == option))


class _TapedSeat(Seat):
    def __init__(self, game: Game, recorder: Recorder) -> None:
        super().__init__(game)
        self._recorder = recorder

    def submit(self, answer: Answer) -> list[Event]:
        self._recorder.note(
            answer if isinstance(answer, str) else asdict(answer, filter=lambda field, v: v != field.default)
        )
        return super().submit(answer)
