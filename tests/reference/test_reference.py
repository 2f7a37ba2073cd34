"""The rules reference: its sources, the manual's page, the search and the screens."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import evolve

from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_raid
from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError
from atz_rogue.engine.seat import Seat
from atz_rogue.reference import library
from atz_rogue.reference.books import Paragraph, Table
from atz_rogue.reference.library import books, read
from atz_rogue.reference.markdown import COMMAND, page
from atz_rogue.reference.search import search
from atz_rogue.rulesets import RULESETS
from atz_rogue.rulesets.atz import tables as atz_tables
from atz_rogue.ui.camp.title import title
from atz_rogue.ui.encounter.screen import play
from atz_rogue.ui.reference import show_reference
from atz_rogue.ui.text import width_of
from atz_rogue.ui.typesetting import column_widths, typeset
from atz_rogue.ui.widgets.window import PROSE_WIDTH
from tests.support.screen import Screen

DOCS = Path(__file__).parents[2] / "docs"


def blocks_of(tmp_path, text):
    (source := tmp_path / "book.md").write_text(f"# Book\n## Chapter\n{text}\n")
    return read(source, "atz").chapters[0].blocks


def test_the_manual_is_up_to_date():
    fresh = page(books()) == (DOCS / "reference.md").read_text(encoding="utf-8")
    assert fresh, f"run: {COMMAND}"


def test_the_command_writes_the_manual(tmp_path):
    subprocess.run([sys.executable, "-m", "atz_rogue.reference", tmp_path / "out.md"], check=True)
    assert (tmp_path / "out.md").read_text(encoding="utf-8") == page(books())


def test_links_into_the_manual_lead_to_a_heading():
    headings = re.findall(r"(?m)^#+ (.*)", page(books()))
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    pages = "".join(file.read_text(encoding="utf-8") for file in DOCS.glob("*.md"))
    assert set(re.findall(r"reference\.md#([\w-]+)", pages)) <= anchors


def test_a_number_in_the_data_reaches_the_text(monkeypatch):
    changed = evolve(atz_tables.tables(), fast_move=(8, 12, 17), group_link=5)
    monkeypatch.setattr(atz_tables, "tables", lambda: changed)
    text = page([read(DATA / "rulesets/atz/reference.md", "atz")])
    assert "| 2 | 17 |" in text and 'each within 5"' in text


def test_a_loop_filters_looks_up_and_styles(tmp_path):
    source = """@words gun: lmg = big
| A | B | C | D |
|---|---|---|---|
@for weapons if .ranged and not .pairs and not .primitive and not .shotgun
| {key:title} | {.rounds:span} {.impact:signed} | {points.weapons.$?} | {loot.weapons.$?}{.motor:=motor} |

{loot.weapons.17:gun}, and
{text.attribute.runt.name}."""
    table, paragraph = blocks_of(tmp_path, source)
    assert (table.rows[-1], paragraph) == (["LMG", "2-6 +3", "24", "-"], Paragraph("big, and Runt."))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{rules.clok}", "line 3: {rules.clok}: there is no 'clok'"),
        ("{rules.zombie}", "not a number"),
        ("{rules.clock:shouted}", "no 'shouted'"),
        ("{rules.clock:span}", "line 3"),
        ("{rules.__class__}", "no '__class__'"),
        ("@for rules.clock", "not a table"),
        ("@for weapons if .rnage", "nothing in weapons"),
        ("@each weapons", "expected '@for"),
        ("| A | B |\n| 1 |", "line 4: this row has 1 cells"),
    ],
)
def test_a_slip_in_a_source_is_named(tmp_path, text, problem):
    with pytest.raises(UserError, match=f"book.md: .*{re.escape(problem)}"):
        blocks_of(tmp_path, text)


@pytest.mark.parametrize("book", books(), ids=lambda book: book.title)
def test_everything_fits_a_small_screen_with_no_word_broken(book):
    for chapter in book.chapters:
        assert max(map(width_of, typeset(chapter, PROSE_WIDTH)[0])) <= PROSE_WIDTH
        for table in (block for block in chapter.blocks if isinstance(block, Table)):
            widths = column_widths(table, PROSE_WIDTH)
            cells = (pair for row in table.rows for pair in zip(row, widths, strict=True))
            assert [
                cell for cell, width in cells if any(len(w.strip("*`")) > width for w in cell.split())
            ] == []


@pytest.mark.parametrize(
    ("query", "rules", "found"),
    [
        ("POP weas", "atz", "A round"),
        ("received fire", "atz", "Received Fire"),
        ("crack shot", "atz", "All Things Zombie"),
        ("crack shot", "rage", "RAGE"),
        ("(H)", "atz", "The clock (H)"),
    ],
)
def test_a_search_puts_definitions_and_the_rules_in_play_first(query, rules, found):
    best = search(books(rules), query, rules)[0]
    assert found in (best.section, best.book.title)


@pytest.mark.parametrize("rules", RULESETS)
def test_help_on_the_map_leads_to_the_rules_in_play(rules):
    campaign = new_raid("reference", rules)
    seat, screen = Seat(flow.begin(campaign, campaign.one_off)), Screen("?", "/", "down", "enter")
    text = screen.run_out(play, seat, "today", [], lambda: None)
    assert f"{books(rules)[0].title}: {books(rules)[0].chapters[0].title}" in text
    assert books(rules)[0].ruleset == rules or not (DATA / "rulesets" / rules / "reference.md").exists()


def test_the_title_menu_opens_it_and_comes_back():
    screen = Screen("u", "end", "enter", "down", "enter", "escape", "escape", "escape", "q")
    assert title(screen.display, []) == ("quit", "")
    assert any(f"{books()[-1].title}: " in frame for frame in screen.frames)


def test_a_search_opens_deep_in_a_table_and_can_be_made_again_from_there():
    screen = Screen("/", *"wuss rally", "enter", "enter", "/", *"xyzzy", "enter")
    assert "No passage" in screen.run_out(show_reference)
    assert any("All Things Zombie: Attributes" in frame and "Wuss" in frame for frame in screen.frames)


def test_a_damaged_source_is_reported_and_play_goes_on(tmp_path, monkeypatch):
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference/bad.md").write_bytes(b"\xff")
    monkeypatch.setattr(library, "DATA", tmp_path)
    books.cache_clear()
    show_reference((screen := Screen("escape")).display)
    assert "UTF-8" in screen.text


def test_launch_does_not_import_it():
    code = "import sys, atz_rogue.ui.app, atz_rogue.ui.camp.title\n"
    code += "sys.exit('atz_rogue.reference' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
