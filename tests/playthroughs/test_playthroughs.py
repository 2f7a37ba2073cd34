"""One whole raid under each rule set, by the careful bot, kept as text beside this file.

After a deliberate change to the rules, the squad or the bot, rewrite the files and read the diff:

    python -m tests.playthroughs.test_playthroughs
"""

from pathlib import Path

import pytest
from attrs import asdict, fields

from atz_rogue.bots import BOTS
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing
from atz_rogue.engine.decisions import Order
from atz_rogue.engine.seat import Seat
from atz_rogue.procedures.setup import empty_table, enlist
from atz_rogue.rulesets import RULESETS, ruleset
from atz_rogue.world.components import Body, Side
from tests.support.scene import EAST, drawn_level, survivor

# Drawn, not generated, so that tuning the map generator changes nothing here.
HAMLET = """
    ..............................................
    ..................&&&.........###=#####.......
    ......###=####....&&&&........#.......#.......
    ......#......#.....&&.........=.......#.......
    ......#......=................#.......#.......
    ......#......#................####+####.......
    ......###+####................................
    ..............................................
    ..............................................
    ....................-----.....................
    ..............................................
    ..............................................
    .......................||.....................
    ..............................................
    ..............................................
    ..................####+#####........::::......
    ..................#........#.......::::::.....
    ...&&&............=........+........::::......
    ..&&&&&...........#........#..................
    ...&&&............#####=####..................
"""
NAMES_A_FIGURE = ("actor", "target")


def hamlet_raid(rules):
    briefing = Briefing("playthrough", Area.OUTSKIRTS)
    game = empty_table(ruleset(rules), briefing, drawn_level(HAMLET, size=(0, 28), area=briefing.area))
    party = {
        "Pris": survivor(5, "heavy_pistol", "edged", star=True),
        "Walt": survivor(4, "pump_shotgun"),
        "Trixie": survivor(3, "rifle"),
    }
    for row, (name, sheet) in enumerate(party.items(), start=10):
        sheet.name = name
        enlist(game, sheet, Body((2, row), Side.PARTY, EAST))
    game.rules.open(game)
    return game


def details(seat, record, leave_out):
    """The fields that say something, with figures by name."""
    defaults = {field.name: field.default for field in fields(type(record))}
    for name, value in asdict(record, recurse=False).items():
        if name not in leave_out and value not in (defaults[name], ()):
            if name in NAMES_A_FIGURE:
                value = label(seat, value)
            yield f"{name}={','.join(map(str, value)) if isinstance(value, tuple) else value}"


def label(seat, figure):
    name, person = seat.name_of(figure)
    return name if person else f"{name}{figure}"


def playthrough(rules):
    seat, bot, turn = Seat(hamlet_raid(rules)), BOTS["careful"]("playthrough"), 0
    while not seat.over:
        if seat.turn != turn:
            turn, view = seat.turn, seat.view()
            party = ", ".join(f"{member.sheet.name} {member.cell}" for member in view.party)
            yield f"Turn {turn}: {party}; {len(view.enemies)} in sight"
        if seat.decision:
            answer = bot.answer(seat)
            words = [answer.verb, *details(seat, answer, ["verb"])] if isinstance(answer, Order) else [answer]
            yield f"  > {label(seat, seat.decision.actor)}: {' '.join(words)}"
        events = seat.submit(answer) if seat.decision else seat.advance()
        bot.notice(events)
        for event in (event for event in events if event.topic != "moved"):
            told = details(seat, event, ("result", "check", "cell", "cells", "origin"))
            yield " ".join(["   ", event.key, *told])
    view = seat.view()
    fates = ", ".join(f"{sheet.name} {fate}" for sheet, fate in view.absent)
    yield f"Objective {view.progress}/{view.needed}, {view.kills} kills; {fates}"


def golden_file(rules):
    return Path(__file__).with_name(f"{rules}.txt")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_playthrough_is_unchanged(rules):
    assert list(playthrough(rules)) == golden_file(rules).read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for name in RULESETS:
        golden_file(name).write_text("".join(f"{line}\n" for line in playthrough(name)), encoding="utf-8")
