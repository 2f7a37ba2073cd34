"""A small program over the terminal layer, for the tests to drive: demo.py [COLOUR [ascii]].

It lists the keys it has read. F2 to F5 open the widgets, F6 drops keys typed ahead and F7 crashes.
"""

import sys

from atz_rogue.cli.main import speak_the_locale
from atz_rogue.core.errors import UserError
from atz_rogue.ui import palette
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.display import Display
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.settings.record import Settings
from atz_rogue.ui.terminal.session import open_terminal
from atz_rogue.ui.widgets import Row, ask_text, choose, confirm, page

ROWS = [
    Row("Fire the shotgun", ["hit 89%", "noise 3"], key="f", detail="Loud enough to draw more of them."),
    Row("Reload", disabled="the clip is full", detail="Takes the rest of this activation."),
    Row("Search the pharmacy", ["1 turn"], detail="Shelves, drawers and the back room. " * 4),
]


def play(display):
    heard = []

    def draw(canvas):
        canvas.text(0, 0, f"Demo {canvas.width}x{canvas.height}", palette.ACCENT)
        canvas.text(0, 1, f"Heard [{' '.join(heard)}]")
        canvas.text(0, 2, "♣ ─ Zoë 李雷 \x1b[2J|", palette.GOOD)
        canvas.text(0, 3, "chosen", palette.BRIGHT, palette.SELECTION)
        canvas.text(canvas.width - 3, canvas.height - 1, "end")
        canvas.cursor = 5, 3

    actions = {
        "f2": lambda: choose(display, "Actions", ROWS, intro="Pris has 5 inches left.", backdrop=draw),
        "f3": lambda: ask_text(display, "Name", intro="Who leads the squad?", backdrop=draw),
        "f4": lambda: page(display, "Log", [f"Turn {n}: " + "the dead walk. " * (n % 9) for n in range(99)]),
        "f5": lambda: confirm(display, "Walt is down. Leave him behind?", backdrop=draw),
        "f6": display.drop_keys,
        "f7": lambda: 1 / 0,
    }
    while (key := display.key(draw)) != "q":
        heard.append(f"{key}={actions[key]()}" if key in actions else key)


def main(colour="auto", glyphs="unicode"):
    speak_the_locale()
    try:
        with open_terminal(Settings(colour=colour, ascii=glyphs == "ascii"), lambda: {"♣": "T"}) as backend:
            play(Display(backend, load_keymap()))
    except Interrupted:
        return 3
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
