"""Whatever happens can be told, and whatever is pressed can be drawn."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

import atz_rogue
from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play as bot_play
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.setting import Area, Light
from atz_rogue.core.streams import Stream
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.encounter.messages import strip
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.encounter.words import Words, percent
from atz_rogue.ui.keymap import load_keymap
from tests.conformance.games import gang_fight
from tests.support.screen import Screen

SOURCE = Path(atz_rogue.__file__).parent
KEYS = [*"hjklyubnHJKLfffoooo..gacrsixmzvFtedp?+-w", "enter", "enter", "enter", "escape", "tab", "down", "up"]


def raid(seed, rules, **where):
    campaign = new_raid(seed, rules, **where)
    return Seat(flow.begin(campaign, campaign.one_off))


@pytest.mark.parametrize("rules", RULESETS)
def test_every_refusal_and_verb_has_its_words(rules):
    seat = raid("words", rules)
    words = Words(seat, load_keymap())
    files = [
        *SOURCE.glob("engine/*.py"),
        *SOURCE.glob("procedures/*.py"),
        *SOURCE.glob(f"rulesets/{rules}/*.py"),
    ]
    raised = [call for file in files for call in re.findall(r"Refused\((.*)\)", file.read_text())]
    wanted = {f"refusal.{reason}" for call in raised for reason in re.findall(r'"(\w+)"', call)}
    wanted |= {f"verb.{verb}.does" for verb in seat.verbs if verb not in ("step", "run")}
    assert len(wanted) > 50
    assert [key for key in sorted(wanted) if key not in words] == []


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("bot", ["random", "reckless"])
def test_every_event_becomes_a_sentence(rules, bot):
    journal = []
    seats = [raid(seed, rules) for seed in "abcd"] + [Seat(gang_fight(rules, number)) for number in range(3)]
    for seed, seat in zip("abcdefg", seats, strict=True):
        narrator = Narrator(seat, Words(seat, load_keymap()), journal)
        for events in bot_play(seat, BOTS[bot](seed)):
            narrator.tell(events, seat.turn)
    assert len(journal) > 100
    assert [entry.text for entry in journal if not re.fullmatch(r'["A-Z0-9][^{}|]*[.!"]', entry.text)] == []


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(
    ("size", "plain", "light"), [((80, 24), True, Light.DAY), ((160, 50), False, Light.NIGHT)]
)
def test_random_keys_always_leave_a_whole_screen(rules, size, plain, light):
    dice = Stream.seeded(rules, light)
    screen = Screen(*(dice.pick(KEYS) for _ in range(250)), size=size, plain=plain)
    while screen.script:
        with suppress(Interrupted):
            seat = raid(str(dice.bits()), rules, area=Area.RURAL, light=light)
            screen.display.settings.animation = "fast"
            play(screen.display, seat, "spring of year 2", [], lambda: None)
    on_the_map = [frame for frame in screen.frames if "spring of year 2" in frame]
    assert len(on_the_map) > 100
    assert all(re.search(r"Turn \d", frame) or "┌" in frame for frame in on_the_map)


def test_only_a_certainty_is_shown_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_line_that_matters_is_never_the_one_left_out():
    chatter = [Entry(1, f"Someone fires shot number {n} and misses.", "plain", "1 2") for n in range(30)]
    rows, left_out = strip([*chatter[:3], Entry(1, "Walt is killed!", "bad"), *chatter[3:]], 0, 80, 4)
    assert len(rows) == 4 and left_out > 0
    assert "Walt is killed!" in "".join(text for row in rows for text, _ in row)
