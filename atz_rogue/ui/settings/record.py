"""The player's settings. One record is shared and changed in place, so read it at each use."""

from pathlib import Path

from attrs import Factory, define

SWITCH = ("on", "off")
CHOICES = {
    "animation": ("off", "fast", "slow"),
    "hints": SWITCH,
    "drop_keys": SWITCH,
    "palette": ("standard", "colour_blind"),
    "colour": ("auto", "truecolor", "256", "16", "none"),
    "ascii": SWITCH,
    "screen_reader": SWITCH,
    "font": ("small", "medium", "large", "huge"),
}
"""Each plain setting, and what it may be."""


@define
class Settings:
    animation: str = "fast"
    hints: bool = True
    drop_keys: bool = True
    palette: str = "standard"
    colour: str = "auto"
    ascii: bool = False
    screen_reader: bool = False
    font: str = "medium"
    answers: dict[str, dict[str, str]] = Factory(dict)  # by rule set, or "all", and then by question

    # These describe this sitting, and are not in the file.
    folder: Path | None = None  # where changes are kept
    window: bool = False

    def chosen(self, name: str) -> str:
        """Which of its `CHOICES` a setting has."""
        value: str | bool = getattr(self, name)
        return value if isinstance(value, str) else SWITCH[not value]

    def choose(self, name: str, choice: str) -> None:
        setattr(self, name, choice == "on" if CHOICES[name] is SWITCH else choice)
