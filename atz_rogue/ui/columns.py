"""Text as exactly one character per screen column, so that `len` measures it and slicing clips it.

A console cell holds one code point. A letter that is two columns wide, or that carries combining marks,
is therefore replaced by a private-use stand-in, which a back end spells out again with `CLUSTERS`.
"""

import re
import unicodedata
from functools import lru_cache

lazy from wcwidth import wcwidth  # slow to import, and most games never show such a letter

FIRST_NARROW = 0xF0000
FIRST_WIDE = 0x100000
TAIL = 0x10FFFD
"""The second column of a wide letter."""

CLUSTERS: dict[int, str] = {}
"""The text behind each stand-in."""

_stand_ins: dict[str, str] = {}

# Anything but Latin, Greek, punctuation, arrows, maths, boxes, shapes, suits and our own stand-ins.
_UNUSUAL = re.compile(
    r"[^ -~\xa1-\xac\xae-\u02af\u0391-\u03c9\u2010-\u2027\u2030-\u203a\u2190-\u2319\u2500-\u25fc"
    r"\u2605\u263c\u2660-\u2667\u271a\U000f0000-\U0010fffd]"
)
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


def columns(text: str) -> str:
    """`text` with one character per column, and without control characters."""
    return _measured(text) if _UNUSUAL.search(text) else text


def clipped(text: str, width: int) -> str:
    """`text` in at most `width` columns, ending in an ellipsis if it was cut."""
    text = columns(text)
    if len(text) <= width:
        return text
    return text[: width - 1] + "…" if width > 0 else ""


def _stand_in(cluster: str, wide: bool) -> str:
    if cluster not in _stand_ins:
        code = (FIRST_WIDE if wide else FIRST_NARROW) + len(CLUSTERS)
        CLUSTERS[code] = cluster
        _stand_ins[cluster] = chr(code) + chr(TAIL) * wide
    return _stand_ins[cluster]


@lru_cache(maxsize=1024)
def _measured(text: str) -> str:
    clusters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if category == "Cf" or ord(character) in _VARIATION_SELECTORS:
            continue  # terminals disagree on what these do to the width and order of their neighbours
        if character.isspace():
            clusters.append(" ")
        elif category in ("Cc", "Cs"):
            clusters.append("?")
        elif wcwidth(character) > 0:
            clusters.append(character)
        elif clusters:
            clusters[-1] += character
    wide = [wcwidth(cluster[0]) == 2 for cluster in clusters]
    return "".join(
        _stand_in(cluster, is_wide) if is_wide or len(cluster) > 1 else cluster
        for cluster, is_wide in zip(clusters, wide, strict=True)
    )
