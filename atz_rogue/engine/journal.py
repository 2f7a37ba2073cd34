"""The worded record of an encounter. It is saved beside the state, and no rule reads it."""

from attrs import field, frozen, validators

TONES = ("quiet", "plain", "good", "warn", "bad")


@frozen
class Entry:
    turn: int
    text: str
    tone: str = field(validator=validators.in_(TONES))
    dice: str = ""
    detail: str = ""  # the table's row and each modifier
    key: str = ""  # of the event that it tells of
    actor: str = ""  # who did it, and to whom, as the line calls them
    target: str = ""
    zombies: tuple[int, ...] = ()  # those that it names, or that it brought to the table
    by_stranger: bool = False
