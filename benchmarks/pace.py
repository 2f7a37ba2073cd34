"""Keys and prompts in whole raids, played through the real screens.

    python -m benchmarks.pace [--games N] [--rules R] [--area A]

The player steers only the Star and leaves the Grunts on their default orders. It explores and leaves with the
travel keys, fires at what is close, and takes the first row of any question. Every key is counted,
from the first frame of the map to the last of the ending, including those that the game refuses.
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tcod.console import Console

from atz_rogue.campaign.founding import new_raid
from atz_rogue.campaign.records import Outcome
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import Area
from atz_rogue.core.geometry import Cell, adjacent, bearing, distance
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Aim
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.ui.app import App
from atz_rogue.ui.display import Display
from atz_rogue.ui.encounter.pointing import DIRECTIONS
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.settings.record import Settings
from atz_rogue.world.components import Posture

BUDGET = 150
_MOST_KEYS = 3000
_CLOSE = 8  # inches within which a zombie is shot at
_A_CROWD = 4  # near enough to matter: these are outrun
_TIME_TO_GO = 8  # turns before the horde


class Player:
    """A back end that reads the screen for what is being asked, and the fogged view for what to do."""

    plain = False

    def __init__(self, raid: Campaign, on_foot: bool = False) -> None:
        """`on_foot`: it presses a direction for each step that a travel key would take."""
        self._raid, self._keymap, self._on_foot = raid, load_keymap(), on_foot
        self._hints = self._screen = ""
        self._tried: set[str] = set()  # at this decision
        self._moment: object = None
        self.keys: Counter[str] = Counter()  # by what asked for them
        self.pressed: list[str] = []

    def size(self) -> Cell:
        return 80, 24

    def present(self, console: Console, cursor: Cell | None) -> None:
        rows = ["".join(map(chr, row)) for row in console.ch.tolist()]
        self._hints, self._screen = rows[-1], "\n".join(rows)

    def say(self, lines: object) -> None:
        return

    def drop_keys(self) -> None:
        return

    def read_key(self, timeout: float | None = None) -> str | None:
        if timeout is not None:
            return None
        if self.keys.total() > _MOST_KEYS:
            raise RuntimeError(f"seed {self._raid.seed}: stuck at\n{self._screen}")
        kind, key = self._choose()
        self.keys[kind] += 1
        self.pressed.append(key)
        return key

    def _choose(self) -> tuple[str, str]:
        if "Esc/Enter close" in self._hints:
            return "page", "enter"
        if "Enter choose" in self._hints:
            return "question", "y" if " y  " in self._screen else "enter"
        if "Esc back" in self._hints:
            return "odds", "enter"
        if (state := self._raid.encounter) is None or not state.agenda:
            return "page", "enter"
        game = Game(state, ruleset(state.ruleset))
        game.decision = OrderDecision(state.active[0] if state.active else state.world.party()[0])
        seat = Seat(game)
        view = seat.view()
        me = view.member(game.decision.actor)
        assert me
        if (
            moment := (view.turn, me.id, me.cell, me.move, view.panel, view.noise, view.kills)
        ) != self._moment:
            self._moment, self._tried = moment, set()
        refused = bool(self._tried)
        command = next((each for each in self._wishes(seat) if each not in self._tried), "end")
        self._tried.add(command)
        keys = self._keymap.keys("move" if command in DIRECTIONS else "map", command)
        return "again" if refused else "order", min(keys, key=len) if command in DIRECTIONS else keys[0]

    def _wishes(self, seat: Seat) -> list[str]:
        """Commands, best first. A shot or a move that the screen shows to be spent is not tried."""
        assert seat.decision
        view = seat.view()
        me = view.member(seat.decision.actor)
        assert me
        foes = [e for e in view.enemies if e.posture is not Posture.OUT and distance(e.cell, me.cell) <= 16]
        going = view.progress >= view.needed or view.turn >= view.clock - _TIME_TO_GO
        going |= len(view.party) == 1 and len(view.absent) > 1
        hunting = view.guidance.aim is Aim.CULL and not going
        close = [
            e for e in foes if hunting or e.sheet or (distance(e.cell, me.cell) <= _CLOSE and not e.down)
        ]
        touching = [e for e in foes if adjacent(e.cell, me.cell) and not e.down]
        attacks = [Order("fire", e.id) for e in close] + [Order("attack", e.id) for e in touching]
        wishes = []
        if touching or hunting or len(foes) < _A_CROWD or view.place_at(me.cell):
            wishes += ["fire"] * any(not seat.plan(attack).refusal for attack in attacks)
        if (
            close
            and not all(gun.ready for gun in me.sheet.in_hand)
            and not seat.plan(Order("reload")).refusal
        ):
            wishes.append("reload")
        travel = (
            "leave" if going or seat.plan(Order("explore")).refusal == "nothing_to_explore" else "explore"
        )
        spent = bool(foes) and not (me.move and me.move.left)
        path = seat.plan(Order(travel)).path if self._on_foot else ()
        step = [list(DIRECTIONS)[bearing(me.cell, path[0])]] if path and adjacent(me.cell, path[0]) else []
        return wishes if spent or touching else [*wishes, *step, travel]


class Raid(NamedTuple):
    keys: Counter[str]
    turns: int
    won: bool
    pressed: list[str]


def play(seed: str, rules: str, area: Area, on_foot: bool = False) -> Raid:
    raid = new_raid(seed, rules, area=area)
    player = Player(raid, on_foot)
    with TemporaryDirectory() as folder:
        App(Display(player, load_keymap(), Settings(animation="off")), Path(folder)).raid(raid)
    return Raid(
        player.keys, raid.history[-1].turns, raid.history[-1].outcome is Outcome.SUCCESS, player.pressed
    )


def _row(rules: str, raids: list[Raid]) -> str:
    totals = sorted(raid.keys.total() for raid in raids)
    won = [raid.keys.total() for raid in raids if raid.won]
    cells = [
        statistics.median(totals),
        totals[(9 * len(totals) - 1) // 10],
        statistics.median(won) if won else 0,
        len(won),
        statistics.median(raid.turns for raid in raids),
    ]
    means = [
        statistics.mean(raid.keys[kind] for raid in raids) for kind in ("odds", "question", "page", "again")
    ]
    return (
        " | ".join([f"| {rules}", *(f"{cell:.0f}" for cell in cells), *(f"{mean:.1f}" for mean in means)])
        + " |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rules", choices=RULESETS, action="append")
    parser.add_argument("--area", type=Area, choices=list(Area), default=Area.OUTSKIRTS)
    args = parser.parse_args()
    print(
        f"{args.games} {args.area} raids each; the budget is a median of {BUDGET} keys. Prompts are means.\n"
    )
    print("| Rules | Keys | 90th centile | When won | Won | Turns | Odds | Questions | Pages | Refused |")
    print("|---" * 10 + "|")
    for rules in args.rules or RULESETS:
        print(_row(rules, [play(f"pace {n}", rules, args.area) for n in range(args.games)]), flush=True)


if __name__ == "__main__":
    main()
