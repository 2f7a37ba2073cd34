"""What the settings screens share: their wording, and saying that a change was not written."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from atz_rogue.content.text import Wording
from atz_rogue.core.errors import UserError
from atz_rogue.ui.canvas import Draw
from atz_rogue.ui.display import Display
from atz_rogue.ui.widgets import page


@cache
def wording() -> Wording:
    return Wording("text/settings.toml")


def say(key: str, /, **values: object) -> str:
    return wording()(key, **values)


@contextmanager
def saving(display: Display, backdrop: Draw) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        page(display, say("unsaved"), say("unsaved_text", reason=error), backdrop=backdrop)
