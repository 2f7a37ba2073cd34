"""What the help key says about a screen."""

from atz_rogue.content.text import Wording


def explain(screen: str) -> str:
    return Wording("text/help.toml")(screen)
