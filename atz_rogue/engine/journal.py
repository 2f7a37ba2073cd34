"""The worded record of an encounter. It is saved beside the state, and no rule reads it."""

from attrs import frozen


@frozen
class Entry:
    turn: int
    text: str
    tone: str
    dice: str = ""
    detail: str = ""  # the table's row and each modifier
