"""Which key gives which command, and how to tell the player so."""

from functools import lru_cache
from pathlib import Path

from atz_rogue.ui import palette
from atz_rogue.ui.settings.keys import LABELS, Bindings, Command, read_bindings, standard_descriptions
from atz_rogue.ui.text import Run


def key_label(key: str) -> str:
    """A key as it is printed on a keyboard."""
    return key if len(key) == 1 else "+".join(LABELS.get(part, part.title()) for part in key.split("+"))


def character_of(key: str) -> str:
    """What a key types in a text field, if anything."""
    return " " if key == "space" else key if len(key) == 1 else ""


class Keymap:
    def __init__(self, bindings: Bindings, descriptions: dict[str, dict[str, str]]) -> None:
        self.bindings = bindings
        self.descriptions = descriptions
        self._index()

    def _index(self) -> None:
        self._hints = lru_cache(self._hint_runs)  # one is wanted on every key
        self._commands = {
            context: {key: command for command, keys in commands.items() for key in keys}
            for context, commands in self.bindings.items()
        }

    def rebind(self, changes: dict[Command, tuple[str, ...]]) -> None:
        for (context, command), keys in changes.items():
            self.bindings[context][command] = keys
        self._index()

    def command(self, key: str | None, *contexts: str) -> str | None:
        """What `key` does in the first of `contexts` that binds it."""
        for context in contexts:
            if key and key in self._commands[context]:
                return self._commands[context][key]
        return None

    def keys(self, context: str, command: str) -> tuple[str, ...]:
        return self.bindings[context].get(command, ())

    def row_key(self, given: str) -> str:
        """The key of a command written as "camp.kit". Anything else is a key already."""
        context, _, command = given.partition(".")
        return "".join(self.keys(context, command)[:1]) if command else given

    def label(self, context: str, command: str) -> str:
        """The command's first key, or "" if the player has unbound it."""
        keys = self.keys(context, command)
        return key_label(keys[0]) if keys else ""

    def hints(self, context: str, *commands: str | tuple[str, str]) -> list[Run]:
        """A hint line. Each of `commands` is a name, or a name and the words to show for it.

        A name alone shows its description up to the first colon. "more/fewer" shows two keys as one hint.
        """
        return list(self._hints(context, commands))

    def _hint_runs(self, context: str, commands: tuple[str | tuple[str, str], ...]) -> list[Run]:
        runs: list[Run] = []
        for entry in commands:
            names, words = (entry, "") if isinstance(entry, str) else entry
            together = names.split("/")
            words = words or self.descriptions[context][together[0]].partition(":")[0]
            if keys := "/".join(filter(None, (self.label(context, name) for name in together))):
                runs += [(keys, palette.ACCENT), (f" {words}   ", palette.DIM)]
        return runs

    def help_rows(self, context: str) -> list[tuple[str, str]]:
        """All the keys of each bound command, and its description."""
        return [
            (" ".join(map(key_label, keys)), self.descriptions[context][command])
            for command, keys in self.bindings[context].items()
            if keys
        ]


def load_keymap(override: Path | None = None) -> Keymap:
    """The standard keys, with any commands that the file `override` rebinds. It need not exist."""
    return Keymap(read_bindings(override), standard_descriptions())
