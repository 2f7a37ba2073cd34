"""The `atz-rogue` command."""

import gc
import io
import os
import sys
from importlib.util import find_spec, module_from_spec

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import printable
lazy from atz_rogue.cli.commands import dispatch  # only now, since it loads numpy
lazy from atz_rogue.cli.crash import write_report

_BROKEN_PIPE, _INTERRUPTED = 141, 130  # as a shell reports SIGPIPE and SIGINT
_CRASHED = 70  # EX_SOFTWARE
_ALLOCATIONS_PER_COLLECTION = 100_000  # by default, launch spends its time finding no garbage


def _trim_start_up() -> None:
    """Launch is mostly imports, and these spare it work that the game never uses."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle workers would spin
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    # tcod's __init__ only imports its submodules, and 35 ms of those are for SDL windows. With the package
    # registered but not run, each submodule still loads when it is imported by name.
    if "tcod" not in sys.modules and (tcod := find_spec("tcod")):
        sys.modules["tcod"] = module_from_spec(tcod)


def speak_the_locale() -> None:
    """Python takes every stream for UTF-8, which a Latin-1 terminal shows as noise. Windows translates."""
    encoding = None if sys.platform == "win32" else "locale"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a seed or a name may be in any script
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def main(argv: list[str] | None = None) -> int:
    _trim_start_up()
    speak_the_locale()
    argv = sys.argv[1:] if argv is None else argv
    try:
        dispatch(argv)
        sys.stdout.flush()
    except UserError as error:
        print(f"atz-rogue: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit's flush would fail too
        return _BROKEN_PIPE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:  # the terminal has been given back by now, and nothing has been saved since
        print(write_report(error, argv), file=sys.stderr)
        return _CRASHED
    return 0
