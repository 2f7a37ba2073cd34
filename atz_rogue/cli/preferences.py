"""The settings file, with the flags laid over it, and the back end that they ask for."""

from argparse import Namespace
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path

from atz_rogue.core.errors import UserError
from atz_rogue.ui.backend import Backend
from atz_rogue.ui.scenery import ascii_glyphs
from atz_rogue.ui.settings.file import load_settings
from atz_rogue.ui.settings.record import CHOICES, Settings
lazy from atz_rogue.ui.terminal.session import open_terminal
lazy from atz_rogue.ui.window.session import open_window


def settings_for(args: Namespace, folder: Path) -> Settings:
    settings = load_settings(folder)
    for name in CHOICES:
        if name in args:
            setattr(settings, name, getattr(args, name))
    settings.window = "window" in args or not find_spec("termios")  # Windows has no such terminal
    if settings.window and getattr(args, "screen_reader", False):
        raise UserError("a screen reader cannot read the window: --screen-reader needs a Unix terminal")
    settings.screen_reader &= not settings.window
    return settings


def open_backend(settings: Settings) -> AbstractContextManager[Backend]:
    """Each is imported only if it is used: one is slow to load, and the other is not on every system."""
    if settings.window:
        return open_window(settings, ascii_glyphs)
    return open_terminal(settings, ascii_glyphs)
