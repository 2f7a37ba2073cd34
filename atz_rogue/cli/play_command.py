"""The commands that open the game: the menu, `campaign`, `raid`, `challenge` and `replay`."""

import os
from argparse import Namespace
from contextlib import nullcontext, suppress
from pathlib import Path

lazy from platformdirs import user_data_path

from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import planned_raid
from atz_rogue.cli.plans import blank_tape
from atz_rogue.cli.preferences import open_backend, settings_for
from atz_rogue.content.checking import check_data
from atz_rogue.core.errors import UserError
from atz_rogue.storage.folder import name_meant
from atz_rogue.storage.trail import TRAIL
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Backend, Interrupted
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import load_keymap
lazy from atz_rogue.runs.file import read_run
lazy from atz_rogue.ui.replay.player import watch


def saves_folder(given: Path | None) -> Path:
    if folder := given or os.environ.get("ATZ_ROGUE_SAVES"):
        return Path(folder).expanduser()
    return user_data_path("atz-rogue", appauthor=False)


def run(args: Namespace, seed: str, typist: Backend | None = None) -> None:
    """`typist` stands in for the screen and the player."""
    folder = saves_folder(args.saves)
    if folder.exists() and not folder.is_dir():
        raise UserError(f"cannot keep saves in {folder}: it is not a folder")
    settings, keymap = settings_for(args, folder), load_keymap(folder / "keys.toml")
    check_data()
    if args.command == "campaign" and args.timed and args.pace not in (None, Pace.YEARS):
        raise UserError("a --timed campaign has one encounter a year; leave out --pace")
    if args.command == "campaign" and args.timed and (args.length or args.difficulty):
        raise UserError("every --timed campaign is the same race; leave out --length and --difficulty")
    tape = blank_tape(args, seed) if args.command in ("raid", "challenge") else None
    raid = planned_raid(seed, tape.name, tape.plan) if tape and tape.plan else None
    if args.command == "replay":
        film = read_run(args.file)
    TRAIL.begin(folder)
    with nullcontext(typist) if typist else open_backend(settings) as backend, suppress(Interrupted):
        app = App(Display(backend, keymap, settings), folder)
        if raid:
            app.raid(raid, tape)
        elif tape and args.command == "challenge":
            app.race(tape, args.against == "turns")
        elif tape:
            app.race(tape)
        elif args.command == "tutorial":
            app.tutorial()
        elif args.command == "replay":
            watch(app.display, film, str(args.file))
        elif args.command == "campaign":
            kind = {"length": args.length, "difficulty": args.difficulty}
            app.campaign(
                name_meant(folder, args.name),
                Wishes(args.seed, args.rules, args.pace, args.quick, args.timed, **kind),
            )
        else:
            app.menu()
