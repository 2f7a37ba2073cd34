"""Writes the reference out as Markdown."""

import argparse
from pathlib import Path

from atz_rogue.core.errors import UserError
from atz_rogue.reference.library import books
from atz_rogue.reference.markdown import page

parser = argparse.ArgumentParser(prog="python -m atz_rogue.reference", description=__doc__)
parser.add_argument("file", type=Path, help="docs/reference.md, to bring the manual up to date")
try:
    parser.parse_args().file.write_text(page(books()), encoding="utf-8")
except (UserError, OSError) as error:
    parser.exit(2, f"{error}\n")
