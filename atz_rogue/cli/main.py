"""The `atz-rogue` command."""

import gc
import os
import sys

from atz_rogue.core.errors import UserError
from atz_rogue.core.names import printable

_BROKEN_PIPE, _INTERRUPTED = 141, 130  # as a shell reports SIGPIPE and SIGINT
_ALLOCATIONS_PER_COLLECTION = 100_000  # at the default of 700, launch spends 15 ms finding no garbage


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle workers would spin during launch
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        from atz_rogue.cli.commands import dispatch  # only now, since it loads numpy

        dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except UserError as error:
        print(f"atz-rogue: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit's flush would fail too
        return _BROKEN_PIPE
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
