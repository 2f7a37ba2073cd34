"""From a terminal's bytes to key names."""

import os
import signal

import pytest

from atz_rogue.ui.backend import NAMED_KEYS, PASTE
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.terminal.keyboard import Keyboard
from atz_rogue.ui.terminal.keys import KeyParser
from tests.support.terminal import XTERM_KEYS


class Wire:
    """A keyboard on a pipe, so that a test decides where each read ends."""

    def __init__(self):
        self.ends = (*os.pipe(), *os.pipe())
        self.keyboard = Keyboard(self.ends[0], self.ends[2])

    def deliver(self, *pieces):
        for piece in pieces:
            os.write(self.ends[1], piece)
            self.keyboard.gather(0)
        return list(self.keyboard.keys)


@pytest.fixture
def wire():
    wire = Wire()
    yield wire
    for end in wire.ends:
        os.close(end)


def test_every_named_key_is_read_wherever_its_bytes_are_split():
    for key in set(NAMED_KEYS) - {"escape"}:
        sent = XTERM_KEYS[key]
        for cut in range(len(sent)):
            parser = KeyParser()
            assert parser.feed(sent[:cut]) + parser.feed(sent[cut:]) == [key]


@pytest.mark.parametrize(
    "sent",
    [
        "89632147",
        "\x1bOx\x1bOy\x1bOv\x1bOs\x1bOr\x1bOq\x1bOt\x1bOw",
        "\x1b[A\x1b[5~\x1b[C\x1b[6~\x1b[B\x1b[F\x1b[D\x1b[H",
        "\x1bOA\x1b[5~\x1bOC\x1b[6~\x1bOB\x1bOF\x1bOD\x1bOH",
        "\x1b[A\x1b[5~\x1b[C\x1b[6~\x1b[B\x1b[4~\x1b[D\x1b[1~",
    ],
    ids=["digits", "application keypad", "xterm", "application cursor", "linux"],
)
def test_each_kind_of_keypad_gives_the_eight_directions(sent):
    keymap = load_keymap()
    steps = [keymap.command(key, "move") for key in KeyParser().feed(sent)]
    assert steps == ["n", "ne", "e", "se", "s", "sw", "w", "nw"]


def test_a_shifted_key_from_rxvt_does_not_swallow_the_next():
    parser = KeyParser()
    assert parser.feed("\x1b[7$") + parser.feed("a") == ["shift+home", "a"]


@pytest.mark.parametrize(
    "unknown", ["\x1b[?62;4c", "\x1b[<0;3;4M", "\x1b[I", "\x1bOz", "\x1b]0;quit\a", "\x1bP1+r\x1b\\", "\0"]
)
def test_an_unknown_sequence_is_dropped_whole(unknown):
    assert KeyParser().feed(f"a{unknown}b") == ["a", "b"]


def test_escape_is_a_key_only_when_nothing_follows(wire):
    assert wire.deliver(b"\x1b", b"[", b"A", b"\x1b") == ["up"]
    wire.keyboard.gather(None)
    assert list(wire.keyboard.keys) == ["up", "escape"]


def test_a_broken_sequence_is_forgotten():
    parser = KeyParser()
    assert parser.feed("\x1b[1;") + parser.give_up() + parser.feed("A") == ["A"]


def test_a_paste_in_pieces_is_one_key(wire):
    assert wire.deliver(b"\x1b[200~a\x03", b"\x1b[A\x1b[20", b"1~") == [PASTE + "a\x03\x1b[A"]
    assert not wire.keyboard.signals


def test_ctrl_c_survives_dropping_keys(wire):
    wire.deliver(b"ab\x03cd")
    wire.keyboard.drop_keys()
    assert (list(wire.keyboard.keys), wire.keyboard.signals) == ([], {signal.SIGINT})


def test_an_escape_typed_ahead_does_not_arrive_after_the_drop(wire):
    wire.deliver(b"ab\x1b")
    wire.keyboard.drop_keys()
    assert wire.deliver(b"c") == ["c"]
