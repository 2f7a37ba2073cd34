"""Changing keys by pressing them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from atz_rogue.ui import palette
from atz_rogue.ui.canvas import Canvas, Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import character_of, key_label
from atz_rogue.ui.settings.keys import ROW_KEYS, Command, keep_bindings, rivals, standard_keys
from atz_rogue.ui.settings.words import saving, say, wording
from atz_rogue.ui.text import Line, Text, wrap_all
from atz_rogue.ui.widgets import Row, choose, confirm, page
from atz_rogue.ui.widgets.window import Window

_CANCEL = "escape"  # never rebound, since every other key has to be free to be pressed
_PROMPT_WIDTH = 52
_NEEDED = ("back", "confirm", "up", "down")  # without a key for one of these, a screen could not be left


def _section(context: str) -> str:
    return say(key) if (key := f"section.{context}") in wording() else context.capitalize()


def _listed(keys: Iterable[str]) -> str:
    return " ".join(map(key_label, keys)) or say("keys.none")


class _Rebinder:
    def __init__(self, display: Display, backdrop: Draw) -> None:
        self._display, self._keymap, self._backdrop = display, display.keymap, backdrop

    def _choose(self, title: str, rows: Sequence[Row], start: int | None = 0, intro: Text = "") -> int | None:
        return choose(self._display, title, rows, intro=intro, start=start or 0, backdrop=self._backdrop)

    def _name(self, command: Command) -> str:
        return self._keymap.descriptions[command[0]][command[1]].partition(":")[0]

    def _changed(self, *contexts: str) -> list[Command]:
        commands = ((context, name) for context in contexts for name in self._keymap.bindings[context])
        return [command for command in commands if self._keymap.keys(*command) != standard_keys(*command)]

    def _apply(self, changes: dict[Command, tuple[str, ...]]) -> None:
        self._keymap.rebind(changes)
        if folder := self._display.settings.folder:
            with saving(self._display, self._backdrop):
                keep_bindings(folder, changes)

    def sections(self) -> None:
        contexts = list(self._keymap.bindings)
        chosen: int | None = 0
        while chosen is not None:
            counts = (len(self._changed(context)) for context in contexts)
            notes = (say("keys.changed", count=count) * bool(count) for count in counts)
            rows = [Row(_section(context), [note]) for context, note in zip(contexts, notes, strict=True)]
            changed = self._changed(*contexts)
            rows.append(Row(say("keys.reset_all"), disabled="" if changed else say("keys.all_standard")))
            chosen = self._choose(say("keys.title"), rows, chosen)
            if chosen is not None and chosen < len(contexts):
                self._commands(contexts[chosen])
            elif chosen and confirm(self._display, say("keys.reset_all_ask"), backdrop=self._backdrop):
                self._apply({command: standard_keys(*command) for command in changed})

    def _row(self, command: Command) -> Row:
        keys = self._keymap.keys(*command)
        ink = (
            palette.WARN if not keys else palette.BRIGHT if keys == standard_keys(*command) else palette.GOOD
        )
        return Row(self._name(command), [[(_listed(keys), ink)]])

    def _commands(self, context: str) -> None:
        commands = [(context, name) for name in self._keymap.bindings[context]]
        chosen: int | None = 0
        while (chosen := self._choose(_section(context), [*map(self._row, commands)], chosen)) is not None:
            self._command(commands[chosen])

    def _command(self, command: Command) -> None:
        keys, standard = self._keymap.keys(*command), standard_keys(*command)
        choices: list[tuple[Row, Callable[[], None]]] = []
        if command[0] not in ROW_KEYS or not keys:
            choices.append((Row(say("keys.add")), partial(self._ask, command, keys)))
        if keys:
            choices.append((Row(say("keys.replace")), partial(self._ask, command, ())))
        for key in keys:
            needed = say("keys.needed") * (command[1] in _NEEDED and len(keys) == 1)
            rest = tuple(kept for kept in keys if kept != key)
            row = Row(say("keys.remove", key=key_label(key)), disabled=needed)
            choices.append((row, partial(self._apply, {command: rest})))
        if keys != standard:
            choices.append(
                (Row(say("keys.reset", keys=_listed(standard))), partial(self._give, command, standard))
            )
        does = self._keymap.descriptions[command[0]][command[1]]
        intro: list[Line] = [does, [(say("keys.now", keys=_listed(keys)), palette.BRIGHT)]]
        if (chosen := self._choose(_section(command[0]), [row for row, _ in choices], 0, intro)) is not None:
            choices[chosen][1]()

    def _prompt(self, text: Text, canvas: Canvas) -> None:
        hints = [(say("keys.press_hint", key=key_label(_CANCEL)), palette.DIM)]
        height = len(wrap_all(text, _PROMPT_WIDTH))
        area = Window(say("keys.title"), self._backdrop).draw(canvas, _PROMPT_WIDTH, height, hints)
        canvas.wrapped(area, text)
        canvas.cursor = area.x - 1, area.y

    def _ask(self, command: Command, kept: tuple[str, ...]) -> None:
        text: list[Line] = [say("keys.press", command=self._name(command))]
        while (key := self._display.key(partial(self._prompt, text)) or _CANCEL) != _CANCEL:
            if command[0] != "typing" or not character_of(key):
                self._give(command, tuple(dict.fromkeys((key, *kept))))
                return
            text[1:] = [[(say("keys.types", key=key_label(key)), palette.WARN)]]

    def _give(self, command: Command, keys: tuple[str, ...]) -> None:
        """Other commands give up these keys, if the player agrees."""
        changes: dict[Command, tuple[str, ...]] = {}
        lines: list[Line] = []
        for key in keys:
            for rival in rivals(self._keymap.bindings, *command, key):
                changes[rival] = left = tuple(kept for kept in self._keymap.keys(*rival) if kept not in keys)
                taken = say(
                    "keys.taken", key=key_label(key), command=self._name(rival), section=_section(rival[0])
                )
                if not left and rival[1] in _NEEDED:
                    text = [taken, say("keys.cannot_take")]
                    page(self._display, say("keys.clash"), text, backdrop=self._backdrop)
                    return
                lines.append(
                    [(f"{taken} ", palette.TEXT), (say("keys.leaves_none") * (not left), palette.WARN)]
                )
        title, yes, no = (say(f"keys.{part}") for part in ("clash", "take", "keep"))
        if not lines or confirm(self._display, lines, title=title, yes=yes, no=no, backdrop=self._backdrop):
            self._apply(changes | {command: keys})


def rebind_keys(display: Display, backdrop: Draw) -> None:
    _Rebinder(display, backdrop).sections()
