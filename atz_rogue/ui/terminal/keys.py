"""Turning what a terminal sends into key names."""

import re

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.keys import Keys

from atz_rogue.ui.backend import NAMED_KEYS, PASTE
from atz_rogue.ui.terminal.signals import SIGNAL_KEYS

_ESCAPE = "\x1b"
_ESCAPE_PATIENCE = 0.04
_SEQUENCE_PATIENCE = 0.5

# prompt_toolkit's parser would hand over an unknown sequence as Esc and then letters, each of them a
# command here. So input is cut into whole sequences by their grammar, and only then looked up.
_TOKEN = re.compile(
    r"""
      \x1b\[200~ (?P<pasted> .*? ) \x1b\[201~
    | \x1b\[ [0-9]\$  # rxvt's shifted keys, which the grammar would call unfinished
    | (?P<unfinished> \x1b (?: \[200~.* | \[\[ | \[[0-?]*[ -/]* | O[0-9;]* | [\]P_^][^\a\x1b]*\x1b? )? \Z )
    | \x1b (?: \[\[[A-E] | \[[0-?]*[ -/]*[@-~] | O[0-9;]*[@-~] | [\]P_^][^\a\x1b]*(?:\a|\x1b\\) | \t )
    | .
    """,
    re.VERBOSE | re.DOTALL,
)

_NAMES = {
    **{
        sequence: name
        for sequence, key in ANSI_SEQUENCES.items()
        if isinstance(key, Keys)
        and (name := key.value.replace("c-", "ctrl+").replace("s-", "shift+")) in (*NAMED_KEYS, *SIGNAL_KEYS)
    },
    " ": "space",
    "\t": "tab",
    "\r": "enter",
    "\n": "enter",
    "\b": "backspace",
    "\x7f": "backspace",
    **{f"\x1b[{code}$": f"shift+{key}" for code, key in enumerate(("pageup", "pagedown", "home", "end"), 5)},
    # The keypad in application mode, and its centre key with Num Lock off.
    **{f"\x1bO{code}": key for code, key in zip("pqrstuvwxyjkmnoX", "0123456789*+-./=", strict=True)},
    "\x1bOM": "enter",
    "\x1bOE": "5",
    "\x1b[E": "5",
    "\x1b[G": "5",
}


class KeyParser:
    def __init__(self) -> None:
        self._unfinished = ""

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for the rest of a sequence before giving up, if one has begun."""
        if not self._unfinished:
            return None
        return _ESCAPE_PATIENCE if self._unfinished == _ESCAPE else _SEQUENCE_PATIENCE

    def feed(self, text: str) -> list[str]:
        keys = []
        text, self._unfinished = self._unfinished + text, ""
        for token in _TOKEN.finditer(text):
            if token["unfinished"]:
                self._unfinished = token[0]
            elif token["pasted"] is not None:
                keys.append(PASTE + token["pasted"])
            elif token[0] in _NAMES:
                keys.append(_NAMES[token[0]])
            elif token[0].isprintable():
                keys.append(token[0])
        return keys

    def give_up(self) -> list[str]:
        """Nothing followed: it was the Esc key, or else a broken sequence."""
        unfinished, self._unfinished = self._unfinished, ""
        return ["escape"] if unfinished == _ESCAPE else []
