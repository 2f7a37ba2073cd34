"""The word lists that towns, streets and buildings are named from."""

import re
from functools import cache

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.setting import Area

BLANK = re.compile(r"\{(\w+)\}")
"""A place in a name for a word from another list."""


@cache
def place_words() -> dict[str, list[str]]:
    file = "text/places.toml"
    lists = load(file, dict[str, str])
    require_all(
        file, (f"{area}{part}" for area in Area for part in ("", "_street", "_avenue")), lists, "list"
    )
    plain = [name for name, text in lists.items() if not BLANK.search(text)]
    require_known(file, BLANK.findall("".join(lists.values())), plain, "list of plain words")
    return {name: [word.strip() for word in text.split(",")] for name, text in lists.items()}
