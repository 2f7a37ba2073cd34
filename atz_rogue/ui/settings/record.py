"""The player's settings. One record is shared and changed in place, so read it at each use."""

from attrs import Factory, define


@define
class Settings:
    animation: str = "fast"
    hints: bool = True
    drop_keys: bool = True
    palette: str = "standard"
    colour: str = "auto"
    ascii: bool = False
    screen_reader: bool = False
    answers: dict[str, dict[str, str]] = Factory(dict)  # by rule set and verb


CHOICES = {
    "animation": ("off", "fast", "slow"),
    "palette": ("standard", "colour_blind"),
    "colour": ("auto", "truecolor", "256", "16", "none"),
}
"""What each setting that is not a switch may be."""
