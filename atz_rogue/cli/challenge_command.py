"""`challenge` with no name: the list, with targets and records."""

from pathlib import Path
from textwrap import fill

from atz_rogue.challenges.catalogue import daily_seed
from atz_rogue.core.names import printable
from atz_rogue.ui.running.listing import challenges
from atz_rogue.ui.running.words import say

_MARGIN, _WIDTH = 14, 80


def list_them(folder: Path) -> None:
    for listed in challenges(folder):
        label = listed.name
        for line in filter(None, (listed.about, listed.medals, *listed.records())):
            print(
                fill(
                    printable(line),
                    _WIDTH,
                    initial_indent=label.ljust(_MARGIN),
                    subsequent_indent=" " * _MARGIN,
                )
            )
            label = ""
    print("", say("list.usage"), say("list.today", daily=daily_seed()), sep="\n")
