"""Turning SDL's events into the key names that a terminal gives."""

from tcod.event import KeyDown, KeySym, Modifier

from atz_rogue.ui.backend import NAMED_KEYS

_NAMED = {
    **{KeySym[name.upper()]: name for name in ("up", "down", "left", "right", "home", "end", "pageup")},
    **{KeySym[name.upper()]: name for name in ("pagedown", "escape", "tab", "backspace", "delete", "insert")},
    **{KeySym[f"F{number}"]: f"f{number}" for number in range(1, 13)},
    KeySym.RETURN: "enter",
    KeySym.KP_ENTER: "enter",
}
_KEYPAD = ("insert", "end", "down", "pagedown", "left", "5", "right", "home", "up", "pageup")
_KEYPAD_DIGITS = {KeySym[f"KP_{digit}"]: digit for digit in range(10)}


def key_of(event: KeyDown) -> str | None:
    """None for a key that types: it arrives as text, in the player's own layout. The keypad does both."""
    shift, ctrl = event.mod & Modifier.SHIFT, event.mod & Modifier.CTRL
    if event.mod & (Modifier.ALT | Modifier.GUI):  # Windows reports AltGr as Ctrl and Alt
        return None
    if event.sym in _KEYPAD_DIGITS:
        digit = _KEYPAD_DIGITS[event.sym]
        name = str(digit) if event.mod & Modifier.NUM and not (shift or ctrl) else _KEYPAD[digit]
    elif ctrl and ord("a") <= event.sym <= ord("z"):
        return f"ctrl+{chr(event.sym)}"
    elif event.sym in _NAMED:
        name = _NAMED[event.sym]
    else:
        return None
    held = f"{'ctrl' if ctrl else 'shift'}+{name}"
    return held if (ctrl or shift) and held in NAMED_KEYS else name


def also_types(event: KeyDown) -> bool:
    return event.sym in _KEYPAD_DIGITS
