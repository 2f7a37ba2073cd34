import tomllib

import pytest

from atz_rogue.cli.arguments import parse
from atz_rogue.cli.preferences import settings_for
from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.settings import file
from atz_rogue.ui.settings.answers import BOOKS, questions
from atz_rogue.ui.settings.file import change, change_answer, load_settings
from atz_rogue.ui.settings.keys import keep_bindings, rivals
from atz_rogue.ui.settings.record import CHOICES, Settings
from tests.support.terminal import ROOT


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def loaded(path, text):
    path.write_bytes(text.encode())
    return load_settings(path.parent)


def test_the_file_that_the_game_starts_has_every_setting_at_its_default(path):
    text = (DATA / "settings.toml").read_text()
    assert loaded(path, text) == Settings(folder=path.parent)
    assert set(tomllib.loads(text)) == {"format", *CHOICES}


def test_every_setting_and_question_is_documented():
    manual = (ROOT / "docs/settings.md").read_text()
    names = [*CHOICES, *(name for book in BOOKS for name in questions(book))]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_a_mark_line_ends_case_and_spaces_read_like_a_clean_file(path):
    messy = '\ufeffFormat = 1\r\n Color = 256\r\n"Screen Reader" = " ON "\r\nPALETTE = "Color-Blind"\r\n'
    messy += 'animation = false\r\n[Answers.ALL]\r\nFire = "At Will "\r\n'
    clean = 'colour = "256"\nscreen_reader = true\npalette = "colour_blind"\nanimation = "off"\n'
    assert loaded(path, messy) == loaded(path, clean + 'answers.all.fire = "at_will"')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('animation = "slwo"', "animation: unknown value 'slwo'; did you mean slow?"),
        ('animaton = "slow"', "unknown setting 'animaton'; did you mean animation?"),
        ("hints = 1", "hints: unknown value '1'; choose from on, off"),
        ("hints = [true]", "hints: expected one of on, off"),
        ("colour = 16\ncolor = 256", "colour is given twice"),
        ("animation = slow", "line 1"),
        ('[answers.all]\nfire = "at_wil"', "answers.all.fire: unknown value 'at_wil'; did you mean at_will?"),
        ('[answers.all]\nfir = "at_will"', "answers.all: unknown question 'fir'; did you mean fire?"),
        ("[answers.all]\nhints = false", "hints belongs at the top"),
        ("[answers.al]", "answers: unknown rule set 'al'; did you mean all?"),
        ("answers = 3", "answers: expected a section"),
        ('[keys.map]\nfire = "x"', "keys.toml"),
        ("format = 2", "newer version"),
        ('format = "one"', "format: expected 1"),
        pytest.param("#" * 64_001, "too large; the limit is 64,000", id="too large"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_never_written_over(path, text, message):
    with pytest.raises(UserError) as raised:
        loaded(path, text)
    assert str(raised.value).startswith(f"{path}: ") and message in str(raised.value)
    settings = Settings(folder=path.parent)
    with pytest.raises(UserError):
        change(settings, "ascii", "on")
    assert settings.ascii and path.read_text() == text


def test_a_change_keeps_everything_else_that_the_player_typed(path):
    before = (
        '\ufeff# mine\r\nColor   = "16"  # for tmux\r\n\r\n[Answers.All]  # tactics\r\nfire = "at will"\r\n'
    )
    settings = loaded(path, before)
    change(settings, "colour", "256")
    assert path.read_bytes().decode() == before.replace('"16"', '"256"')
    change(settings, "hints", "off")
    change_answer(settings, "all", "stance", "manual")
    change_answer(settings, "all", "fire", None)
    assert load_settings(path.parent) == settings
    assert all(comment in path.read_text() for comment in ("# mine", "# for tmux", "# tactics"))


@pytest.mark.parametrize(
    "text", ["", 'answers.all.fire = "at_will"', 'answers = { all = { fire = "at_will" } }']
)
def test_every_answer_is_kept_however_the_file_nests_them(path, text):
    settings = loaded(path, text)
    for book in BOOKS:
        for name, question in questions(book).items():
            change_answer(settings, book, name, question.choices[-1])
    assert load_settings(path.parent) == settings


def test_an_edit_made_while_the_game_runs_and_a_link_both_survive(path, tmp_path):
    (dotfile := tmp_path / "dotfile").write_text("")
    path.symlink_to(dotfile)
    settings = load_settings(tmp_path)
    dotfile.write_text("ascii = true\n")
    change(settings, "animation", "slow")
    assert path.is_symlink() and dotfile.read_text() == 'ascii = true\nanimation = "slow"\n'


def test_a_flag_overrides_the_file_and_never_gets_into_it(path):
    path.write_text('ascii = true\nanimation = "slow"\ncolour = "16"\n')
    settings = settings_for(parse(["--no-ascii", "raid", "--animation", "off", "--keep-keys"]), path.parent)
    assert (settings.ascii, settings.animation, settings.colour, settings.drop_keys) == (
        False,
        "off",
        "16",
        False,
    )
    change(settings, "hints", "off")
    assert path.read_text() == 'ascii = true\nanimation = "slow"\ncolour = "16"\nhints = false\n'


def test_an_older_format_is_migrated_when_read_and_when_written(path, monkeypatch):
    monkeypatch.setattr(file, "MIGRATIONS", {1: lambda table: table.update(animation=table.pop("speed"))})
    settings = loaded(path, '# mine\nspeed = "slow"\n')
    assert settings.animation == "slow"
    change(settings, "hints", "off")
    assert tomllib.loads(path.read_text()) == {"format": 2, "animation": "slow", "hints": False}


def test_a_change_of_keys_keeps_the_comments_inside_a_list(tmp_path):
    path = tmp_path / "keys.toml"
    path.write_text('[MAP]\nLook = [\n  "x",  # usual\n  "f2",\n]\nfire = { keys = ["f"], does = "bang" }\n')
    keep_bindings(tmp_path, {("map", "look"): ("f3", "x"), ("map", "fire"): ("f2",), ("aim", "more"): ("*",)})
    keymap = load_keymap(path)
    assert [keymap.keys("map", "look"), keymap.keys("map", "fire")] == [("f3", "x"), ("f2",)]
    assert "# usual" in path.read_text() and "bang" in path.read_text()


def test_a_spare_command_or_a_row_gives_up_its_key_to_the_file(tmp_path):
    (path := tmp_path / "keys.toml").write_text('[map]\nexplore = "O"\n[menu]\ndown = "s"')
    keymap = load_keymap(path)
    assert keymap.command("O", "map") == "explore"
    assert keymap.keys("map", "settings") == keymap.keys("camp", "share") == ()


def test_no_two_standard_keys_clash():
    bindings = load_keymap().bindings
    bound = [(c, name, key) for c in bindings for name, keys in bindings[c].items() for key in keys]
    assert [each for each in bound if any(rivals(bindings, *each))] == []
