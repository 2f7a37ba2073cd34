"""The command line's commands, and the flags of each."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.plans import ENCOUNTERS, FEWEST_POINTS, MOST_POINTS, ON_FOOT, SIDES, RaidPlan
from atz_rogue.campaign.tables import Difficulty, Length
from atz_rogue.challenges import CHALLENGES
from atz_rogue.cli.values import Parser, choice, name_from, number, typed
from atz_rogue.content.people import HIGHEST_REP, LOWEST_REP, Attribute
from atz_rogue.content.setting import PHASES, VEHICLE_TYPES, Area, Light, Weather
from atz_rogue.content.weapons import weapon_named
from atz_rogue.procedures.noise import MOST_FIGURES
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.settings.record import CHOICES

_BOTS = ("random", "reckless", "careful")
_MOST_IN_MELEE = 8  # as many as can touch one figure
_MOST_GAMES, _MOST_JOBS, _LONGEST_RANGE = 1_000_000, 256, 1000

_SWITCHES = {
    "--ascii": "draw with ASCII only",
    "--screen-reader": "print plain lines in place of the screen",
    "--hints": "explain each thing the first time that it happens",
}
_DEFAULTS = {"saves": None}
"""It may stand before or after the command's name, so no parser can hold its default."""


def _everywhere(parser: argparse.ArgumentParser, draws: bool) -> None:
    unset = argparse.SUPPRESS
    parser.add_argument(
        "--saves", type=Path, metavar="DIR", default=unset, help="where saves and settings are kept"
    )
    if draws:
        parser.add_argument("--window", action="store_true", default=unset, help="play in a window")
        choice(parser, "--colour --color", CHOICES["colour"], "colour depth", unset)
        choice(parser, "--palette", CHOICES["palette"], "which colours", unset)
        choice(parser, "--animation", CHOICES["animation"], "how long things are shown", unset)
        for flag, about in _SWITCHES.items():
            parser.add_argument(flag, action=argparse.BooleanOptionalAction, default=unset, help=about)
        parser.add_argument(
            "--keep-keys",
            action="store_false",
            dest="drop_keys",
            default=unset,
            help="do not drop keys typed ahead of bad news",
        )


def _seed(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--seed", metavar="S", help="any text (default: a random one)")


def _rules(parser: argparse.ArgumentParser, default: str | None = RULESETS[0]) -> None:
    choice(parser, "--rules", RULESETS, "the rule set", default)


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _raid(parser: argparse.ArgumentParser) -> None:
    usual, points = RaidPlan(), number(FEWEST_POINTS, MOST_POINTS)
    choice(parser, "--area", Area, "where", usual.area)
    phase = number(PHASES[0], PHASES[-1])
    parser.add_argument("--phase", type=phase, default=usual.phase, metavar="1|2|3", help="of the outbreak")
    choice(parser, "--light", Light, "the time of day", usual.light)
    choice(parser, "--weather", Weather, "the weather", usual.weather)
    choice(
        parser, "--encounter", ENCOUNTERS, "its kind (default: a loot, medicine or destroy raid, by the seed)"
    )
    choice(parser, "--side", SIDES, "the side that you play (default: raiders, captives or runners)")
    choice(parser, "--vehicle", (*VEHICLE_TYPES, ON_FOOT), "what to drive, if the roll gives you anything")
    parser.add_argument("--points", type=points, metavar="N", help="buy the squad with this many")
    parser.add_argument("--gang-points", type=points, metavar="N", help="buy an enemy gang with this many")
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="play the one in this TOML file")
    _seed(parser)
    _rules(parser, None)


def _campaign(parser: argparse.ArgumentParser) -> None:
    """No defaults here: a saved campaign has its own."""
    _seed(parser)
    _rules(parser, None)
    choice(parser, "--pace", Pace, "one encounter a year, season (default) or month")
    choice(parser, "--length", Length, "years 2-23 (full, the default), 2-20, 2-10 or 17-23")
    choice(parser, "--difficulty", Difficulty, "normal by default")


def _simulation(parser: argparse.ArgumentParser) -> None:
    choice(parser, "--bot", _BOTS, "who plays", "careful")
    parser.add_argument(
        "--games", type=number(1, _MOST_GAMES), default=1, metavar="N", help="how many to play"
    )
    parser.add_argument("--jobs", type=number(1, _MOST_JOBS), default=1, metavar="J", help="processes to use")
    parser.add_argument("--record", type=Path, metavar="DIR", help="write a run file there for each game")
    _json(parser)


def _fighter(parser: argparse.ArgumentParser, needs_weapon: bool) -> None:
    _rules(parser)
    parser.add_argument("--rep", type=number(LOWEST_REP, HIGHEST_REP), required=True, metavar="N")
    parser.add_argument("--weapon", type=typed(weapon_named), required=needs_weapon, metavar="W")
    attribute = name_from(Attribute, "attribute")
    parser.add_argument(
        "--attribute", type=attribute, action="append", default=[], metavar="A", help="may be repeated"
    )
    _json(parser)


def _shot(parser: argparse.ArgumentParser) -> None:
    _fighter(parser, needs_weapon=True)
    parser.add_argument(
        "--range", type=number(0, _LONGEST_RANGE), required=True, metavar="N", help="in inches"
    )
    choice(parser, "--target", ("zombie", "human"), "what is shot at", "zombie")
    parser.add_argument(
        "--target-rep", type=number(LOWEST_REP, HIGHEST_REP), default=4, metavar="N", help="of a human"
    )
    for flag, about in (
        ("cover", "the target is in cover"),
        ("protected", "the target wears body armour"),
        ("prone", "the target is prone"),
        ("fast", "the shooter is moving fast"),
        ("facing-away", "the target is facing away"),
    ):
        parser.add_argument(f"--{flag}", action="store_true", help=about)


def _play_campaign(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="kept as NAME.save")
    parser.add_argument("--quick", action="store_true", help="take every default and the first mission")
    parser.add_argument(
        "--timed", action="store_true", help="race it: one encounter a year, against the clock"
    )
    _campaign(parser)


def _named_challenge(parser: argparse.ArgumentParser) -> None:
    name = name_from(CHALLENGES, "challenge")
    parser.add_argument("name", nargs="?", type=name, metavar="NAME", help=", ".join(CHALLENGES))
    seeds = parser.add_mutually_exclusive_group()
    _seed(seeds)
    seeds.add_argument("--daily", action="store_true", help="the seed of today's date in UTC")


def _play_challenge(parser: argparse.ArgumentParser) -> None:
    _named_challenge(parser)
    choice(
        parser, "--against", ("time", "turns"), "the personal best that splits and the ghost follow", "time"
    )


def _tutorial(parser: argparse.ArgumentParser) -> None:
    """It has only the flags of every command that draws."""


def _replay(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--verify", action="store_true", help="play its answers through the rules again")
    parser.add_argument("--export", type=Path, metavar="OUT.cast|OUT.lss", help="for asciinema or LiveSplit")


def _reproduce(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="REPORT")


def _show(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    _json(parser)


def _map(parser: argparse.ArgumentParser) -> None:
    choice(parser, "--area", Area, "where", required=True)
    _seed(parser)
    parser.add_argument("--count", type=number(1, _MOST_GAMES), default=1, metavar="N", help="how many")
    _json(parser)


def _melee(parser: argparse.ArgumentParser) -> None:
    _fighter(parser, needs_weapon=False)
    parser.add_argument("--zombies", type=number(1, _MOST_IN_MELEE), default=1, metavar="N")


def _simulate_raid(parser: argparse.ArgumentParser) -> None:
    _raid(parser)
    parser.add_argument("--zombies", type=number(0, MOST_FIGURES), metavar="N", help="start with this many")
    _simulation(parser)


def _simulate_campaign(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="ignored: nothing is saved")
    parser.add_argument("--quick", action="store_true", help="ignored: a bot takes every default")
    _campaign(parser)
    _simulation(parser)


def _simulate_challenge(parser: argparse.ArgumentParser) -> None:
    _named_challenge(parser)
    _simulation(parser)


_Commands = dict[str, tuple[str, "Callable[[argparse.ArgumentParser], None] | _Commands"]]

_COMMANDS: _Commands = {
    "tutorial": ("learn the game in a ten-minute raid", _tutorial),
    "campaign": ("resume a campaign, or start it", _play_campaign),
    "raid": ("play one raid", _raid),
    "challenge": ("race a challenge, or list them", _play_challenge),
    "replay": ("watch, verify or export a run file", _replay),
    "show": ("describe a save or a run file", _show),
    "reproduce": ("play a crash report again", _reproduce),
    "map": ("print generated maps", _map),
    "odds": (
        "exact odds of an attack",
        {
            "shoot": ("one full-rate volley at one stationary target", _shot),
            "melee": ("the first round against some zombies", _melee),
        },
    ),
    "simulate": (
        "let a bot play",
        {
            "raid": ("single raids", _simulate_raid),
            "campaign": ("whole campaigns", _simulate_campaign),
            "challenge": ("one challenge", _simulate_challenge),
        },
    ),
}
_DRAWING = (_tutorial, _play_campaign, _raid, _play_challenge, _replay, _map)


def _add_commands(
    parser: argparse.ArgumentParser, commands: _Commands, level: str, argv: Sequence[str]
) -> None:
    group = parser.add_subparsers(dest=level, metavar=level.upper(), required=level != "command")
    for name, (about, contents) in commands.items():
        command = group.add_parser(name, help=about, description=about)
        if name not in argv:  # declaring the flags of every command would cost launch 6 ms
            continue
        _everywhere(command, draws=contents in _DRAWING)
        if isinstance(contents, dict):
            _add_commands(command, contents, "kind", argv)
        else:
            contents(command)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    top = Parser(prog="atz-rogue", description="A squad zombie roguelike. With no command, opens the menu.")
    top.add_argument("--version", action="store_true", help="print the version and exit")
    _everywhere(top, draws=True)
    _add_commands(top, _COMMANDS, "command", argv)
    return argparse.Namespace(**_DEFAULTS | vars(top.parse_args(argv)))
