"""The game that the flags of `raid` or `challenge` ask for."""

import argparse

from atz_rogue.campaign.plans import RaidPlan, goal_of
from atz_rogue.content.setting import Area, Light, Weather
from atz_rogue.core.errors import UserError
from atz_rogue.rulesets import RULESETS
lazy from atz_rogue.scenarios.reading import as_data, read_scenario
lazy from atz_rogue.storage.tape import Mode, Tape


def raid_plan(args: argparse.Namespace) -> RaidPlan:
    return RaidPlan(
        Area(args.area),
        args.phase,
        Light(args.light),
        Weather(args.weather),
        getattr(args, "zombies", None),
        goal_of(args.encounter, args.side),
        args.vehicle,
        args.points,
        gang_points=args.gang_points,
    )


def blank_tape(args: argparse.Namespace, seed: str) -> Tape:
    """What a `raid` or a `challenge` is a game of."""
    chosen = args.seed is not None
    if "scenario" not in args:
        return Tape(Mode.CHALLENGE, seed, chosen or args.daily, args.name)
    if args.scenario is None:
        return Tape(Mode.RAID, seed, chosen, args.rules or RULESETS[0], plan=raid_plan(args))
    if raid_plan(args) != RaidPlan():
        raise UserError("--scenario goes only with --seed and --rules: the file decides the rest")
    scenario = as_data(read_scenario(args.scenario))
    if scenario["seed"] and not chosen:
        seed, chosen = scenario["seed"], True
    return Tape(Mode.SCENARIO, seed, chosen, scenario=scenario | {"rules": args.rules or scenario["rules"]})
