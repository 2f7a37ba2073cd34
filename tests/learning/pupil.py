"""Someone who reads the lesson on the screen, and presses the keys that it names."""

import re

from tests.support.screen import Screen

# For each lesson, which of the keys that it names are pressed, and any that it gives in words.
STEPS = {
    "1. Moving": [1],
    "5. Shooting": [0],
    "7. Standing orders": [0, "enter", "end", "up", "enter"],
    "8. Listening": [0, 1],
    "10. Running": [0, 1],
}


class Pupil(Screen):
    """Plays `keys` first. It stops at any menu that no lesson opened."""

    def __init__(self, *keys, **options):
        super().__init__(*keys, **options)
        self.taught = []
        self.typed = []

    def lesson(self):
        """Its title, and the keys that it names."""
        width = self._size[0] - 24
        for at, line in enumerate(self.lines):
            if title := re.match(r"─ (.+?) ──", line):
                text = " ".join(row[:width] for row in self.lines[at + 1 : -5])
                return title[1], [
                    key if len(key) == 1 else key.lower() for key in re.findall(r"\[(.+?)\]", text)
                ]
        return "", []

    def _type_next(self):
        title, named = self.lesson()
        if not self.script and title and "Enter choose" not in self.lines[-1] and len(self.typed) < 300:
            self.taught += [title] * (title not in self.taught)
            self.script += self._keys_for(title, named)
        elif (not self.script and "Esc/Enter close" in self.lines[-1]) or "Enter continue" in self.lines[-1]:
            self.script.append("enter")
        self.typed += list(self.script)[:1]
        super()._type_next()

    def _keys_for(self, title, named):
        if "Esc back" in self.lines[-1]:
            return ["enter"]
        if self.frames[-1] in self.frames[-12:-1] or not named:  # that did nothing
            return [self.display.keymap.keys("map", "end")[0]]
        return [named[step] if isinstance(step, int) else step for step in STEPS.get(title, [0])]
