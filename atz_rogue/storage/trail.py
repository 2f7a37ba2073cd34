"""How the player got here, kept in memory in case the game fails: a starting point, and the keys since."""

from contextlib import suppress
from pathlib import Path

from attrs import Factory, define

from atz_rogue.core.errors import UserError
from atz_rogue.storage.formats import read_bytes


def text_of(path: Path) -> str:
    with suppress(UserError, ValueError):
        return read_bytes(path, "game's file").decode()
    return ""


@define
class Trail:
    seed: str = ""
    save: str = ""  # as the latest camp, encounter or other stage began
    tape: str = ""  # or as the latest table of a challenge or scenario did. With neither, it is the launch
    quick: bool = False  # that camp was passed through without being shown
    preferences: dict[str, str] = Factory(dict)  # the settings and keys files as they were then
    answers: list[tuple[str, int, int]] = Factory(list)  # each key that a screen took, and the screen's size

    def begin(self, folder: Path, save: str = "", tape: str = "", quick: bool = False) -> None:
        self.save, self.tape, self.quick, self.answers = save, tape, quick, []
        self.preferences = {path.name: text_of(path) for path in folder.glob("*.toml")}


TRAIL = Trail()
