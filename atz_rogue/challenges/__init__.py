"""The scenarios that come with the game to be raced. Each is data/challenges/NAME.toml."""

CHALLENGES = (
    "dash", "supply-run", "last-stand", "body-count", "silent-night", "breakout", "gridlock", "gauntlet",
)  # fmt: skip
