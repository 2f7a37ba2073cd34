"""Turning what a terminal sends into key names."""

import re
from string import ascii_lowercase

from atz_rogue.ui.backend import NAMED_KEYS, PASTE
from atz_rogue.ui.terminal.signals import SIGNAL_KEYS

_ESCAPE = "\x1b"
_ESCAPE_PATIENCE = 0.04
_SEQUENCE_PATIENCE = 0.5

# prompt_toolkit would hand over an unknown sequence as Esc and then letters, each of them a command here,
# and takes 0.1 s to import. So input is cut into whole sequences by their grammar, and then looked up.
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

_LETTERED = dict(
    zip("ABCDHFPQRS", ["up", "down", "right", "left", "home", "end", "f1", "f2", "f3", "f4"], strict=True)
)
_NUMBERED = dict(enumerate(["home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"], 1))
_NUMBERED |= {code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)}
_MODIFIERS = {"": "", ";2": "shift+", ";5": "ctrl+"}

_SPELLINGS = {
    **{chr(1 + n): f"ctrl+{letter}" for n, letter in enumerate(ascii_lowercase)},
    **{f"\x1b{lead}{code}": key for lead in "[O" for code, key in _LETTERED.items()},
    **{f"\x1b[1{m}{code}": held + key for m, held in _MODIFIERS.items() for code, key in _LETTERED.items()},
    **{f"\x1b[{code}{m}~": held + key for m, held in _MODIFIERS.items() for code, key in _NUMBERED.items()},
    **{f"\x1b[[{code}": f"f{n}" for n, code in enumerate("ABCDE", 1)},  # the Linux console
    **{f"\x1b[{code.lower()}": f"shift+{_LETTERED[code]}" for code in "ABCD"},  # rxvt
    "\x1b[Z": "shift+tab",
    "\x1b\t": "shift+tab",
}
_NAMES = {
    **{sequence: key for sequence, key in _SPELLINGS.items() if key in (*NAMED_KEYS, *SIGNAL_KEYS)},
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
