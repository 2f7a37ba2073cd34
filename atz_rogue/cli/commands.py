"""From parsed flags to the code that does the work. Each command imports only what it needs."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.tables import Difficulty, Length
from atz_rogue.challenges import CHALLENGES
from atz_rogue.cli.arguments import parse
from atz_rogue.cli.plans import blank_tape, raid_plan
from atz_rogue.content.weapons import weapons
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import random_seed
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.trail import TRAIL
lazy from atz_rogue import __version__
lazy from atz_rogue.challenges.catalogue import daily_seed
lazy from atz_rogue.cli import (
    challenge_command,
    map_command,
    odds_command,
    play_command,
    replay_command,
    reproduce_command,
    show_command,
    simulate_command,
)
lazy from atz_rogue.cli.play_command import saves_folder
lazy from atz_rogue.cli.recording import play_scenario
lazy from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion
lazy from atz_rogue.runs.file import is_run


def _odds(args: Namespace) -> None:
    attributes = tuple(args.attribute)
    if args.kind == "melee":
        odds_command.melee(
            args.rules, MeleeQuestion(args.rep, args.weapon, args.zombies, attributes), args.json
        )
        return
    if weapons()[args.weapon].charges:
        raise UserError(f"{args.weapon} is an explosive: its odds are shown as you aim it in the game")
    if not weapons()[args.weapon].ranged:
        raise UserError(f"{args.weapon} is a melee weapon: use odds melee")
    situation = {
        flag: getattr(args, flag)
        for flag in ("target_rep", "cover", "protected", "prone", "fast", "facing_away")
    }
    question = ShotQuestion(
        args.rep, args.weapon, args.range, attributes, args.target == "human", **situation
    )
    odds_command.shoot(args.rules, question, args.json)


def _simulate(args: Namespace, seed: str) -> None:
    batch = {"seed": seed, "bot": args.bot, "games": args.games, "jobs": args.jobs, "as_json": args.json}
    if args.kind == "challenge" or (args.kind == "raid" and args.scenario):
        if args.kind == "challenge" and args.name is None:
            raise UserError(f"name the challenge: {', '.join(CHALLENGES)}")
        play = partial(play_scenario, blank := blank_tape(args, seed), args.bot, args.record)
        simulate_command.report(play, blank.mode, blank.name or str(args.scenario), **batch)
        return
    setting = raid_plan(args) if args.kind == "raid" else Pace(args.pace or Pace.SEASONS)
    rules = args.rules or RULESETS[0]
    if args.kind == "campaign":
        batch |= {"length": args.length or Length.FULL, "difficulty": args.difficulty or Difficulty.NORMAL}
    simulate_command.run(setting, rules=rules, record=args.record, **batch)


def _among_the_saves(args: Namespace) -> Path:
    """A bare name may be of a save or of a run file, with or without its suffix."""
    folder = saves_folder(args.saves)
    runs, name = folder / "runs", args.file
    places: list[Path] = [runs / name, folder / name, folder / f"{name}.save", runs / f"{name}.run"]
    return next(filter(os.path.lexists, places), args.file)


def _show(args: Namespace) -> None:
    (replay_command.show if is_run(args.file) else show_command.run)(args.file, args.json)


def dispatch(argv: list[str]) -> None:
    args = parse(argv)
    seed = random_seed() if getattr(args, "seed", None) is None else args.seed
    if getattr(args, "daily", False):
        seed = daily_seed()
    TRAIL.seed = seed
    if args.command in ("replay", "show") and not os.path.lexists(args.file):
        args.file = _among_the_saves(args)
    if args.version:
        print(f"atz-rogue {__version__}")
    elif args.command == "reproduce":
        reproduce_command.run(args.file)
    elif args.command == "show":
        _show(args)
    elif args.command == "replay" and (args.verify or args.export):
        replay_command.run(args.file, args.verify, args.export)
    elif args.command == "challenge" and args.name is None:
        challenge_command.list_them(play_command.saves_folder(args.saves))
    elif args.command == "map":
        if "window" in args:
            raise UserError("map prints its maps, so it has no --window")
        colour, ascii_only = getattr(args, "colour", "auto"), getattr(args, "ascii", False)
        map_command.run(args.area, seed, args.count, args.json, colour, ascii_only)
    elif args.command == "odds":
        _odds(args)
    elif args.command == "simulate":
        _simulate(args, seed)
    else:
        play_command.run(args, seed)
