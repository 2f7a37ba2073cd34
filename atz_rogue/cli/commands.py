"""From parsed flags to the code that does the work. Each command imports only what it needs."""

from argparse import Namespace

from atz_rogue.campaign.calendar import Pace
from atz_rogue.cli.arguments import parse, raid_plan
from atz_rogue.content.weapons import weapons
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import random_seed
from atz_rogue.rulesets import RULESETS


def _odds(args: Namespace) -> None:
    from atz_rogue.cli import odds_command
    from atz_rogue.engine.table_odds import MeleeQuestion, ShotQuestion

    attributes = tuple(args.attribute)
    if args.kind == "melee":
        odds_command.melee(
            args.rules, MeleeQuestion(args.rep, args.weapon, args.zombies, attributes), args.json
        )
        return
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
    from atz_rogue.cli import simulate_command

    setting = raid_plan(args) if args.kind == "raid" else Pace(args.pace or Pace.SEASONS)
    rules = args.rules or RULESETS[0]
    simulate_command.run(
        setting, rules=rules, seed=seed, bot=args.bot, games=args.games, jobs=args.jobs, as_json=args.json
    )


def dispatch(argv: list[str]) -> None:
    args = parse(argv)
    seed = random_seed() if getattr(args, "seed", None) is None else args.seed
    if args.version:
        from atz_rogue import __version__

        print(f"atz-rogue {__version__}")
    elif args.command == "show":
        from atz_rogue.cli import show_command

        show_command.run(args.file, args.json)
    elif args.command == "map":
        from atz_rogue.cli import map_command

        map_command.run(args.area, seed, args.count, args.json, args.colour, args.ascii)
    elif args.command == "odds":
        _odds(args)
    elif args.command == "simulate":
        _simulate(args, seed)
    else:
        from atz_rogue.cli import play_command

        play_command.run(args, seed)
