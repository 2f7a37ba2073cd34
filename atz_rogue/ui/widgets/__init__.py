"""Menus, questions and pages. Each blocks until answered, and floats over `backdrop` if given one."""

from atz_rogue.ui.widgets.field import ask_text
from atz_rogue.ui.widgets.menu import choose, confirm
from atz_rogue.ui.widgets.pager import page, show_help
from atz_rogue.ui.widgets.rows import Row

__all__ = ["Row", "ask_text", "choose", "confirm", "page", "show_help"]
