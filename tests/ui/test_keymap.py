import pytest

from atz_rogue.content.files import DATA
from atz_rogue.core.errors import UserError
from atz_rogue.ui.keymap import load_keymap


@pytest.fixture
def rebound(tmp_path):
    def load(text):
        path = tmp_path / "keys.toml"
        path.write_bytes(text.encode())
        return load_keymap(path)

    return load


def hint(keymap, context, *commands):
    return "".join(string for string, _ in keymap.hints(context, *commands)).strip()


def test_the_first_context_that_binds_a_key_decides(tmp_path):
    keymap = load_keymap(tmp_path / "absent.toml")
    assert keymap.command("s", "aim", "map") == "spread"
    assert keymap.command("k", "aim", "move") == "n"
    assert keymap.command("~", "map") is None


def test_a_rebound_key_replaces_the_old_one_in_hints_and_help(rebound):
    keymap = rebound('[map]\nfire = ["f2", "é"]')
    assert [keymap.command(key, "map") for key in ("f", "f2", "é", "r")] == [None, "fire", "fire", "reload"]
    assert hint(keymap, "map", "fire") == "F2 fire"
    assert ("F2 é", "fire: aim at the likeliest target") in keymap.help_rows("map")


def test_an_unbound_command_has_no_hint(rebound):
    keymap = rebound("[aim]\nmore = []\nspread = []")
    assert hint(keymap, "aim", "spread", ("more/fewer", "rounds")) == "- rounds"


def test_two_commands_may_swap_keys(rebound):
    keymap = rebound('[move]\nn = "f"\n[map]\nfire = "k"\n[aim]\nfire = "k"')
    assert (keymap.command("f", "move"), keymap.command("k", "map")) == ("n", "fire")


def test_a_copy_of_the_standard_file_changes_nothing(rebound):
    copied = rebound((DATA / "keys.toml").read_text(encoding="utf-8"))
    assert copied.help_rows("map") == load_keymap().help_rows("map")


def test_a_byte_order_mark_line_ends_case_and_spaces_are_forgiven(rebound):
    keymap = rebound(
        '\ufeff[MOVE]\r\n"Run N" = [" Ctrl + PgUp ", "shift+w", " Q ", "F9", "CTRL+Page Down"]\r\n'
    )
    assert keymap.keys("move", "run_n") == ("ctrl+pageup", "W", "Q", "f9", "ctrl+pagedown")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[map]\nfire = "r"', "key 'r' is bound to both map.fire and map.reload"),
        ('[aim]\nmore = "k"', "key 'k' is bound to both aim.more and move.n"),
        ('[mop]\nfire = "f"', "unknown section 'mop'; did you mean map?"),
        ('[map]\nfier = "f"', "unknown map command 'fier'; did you mean fire?"),
        ('[map]\nfire = "entr"', "map.fire: unknown key 'entr'; did you mean enter?"),
        ('[map]\nfire = "ctrl+c"', "map.fire: the terminal has its own use for 'ctrl+c'"),
        ('[map]\nfire = ""', "map.fire: unknown key ''"),
        ("[map]\nfire = 8", "map.fire: expected keys in quotes"),
        ('[typing]\nback = "q"', "typing.back: 'q' would type itself"),
        ("[map]\nfire = f", "line 2"),
        ('fire = "f"', "fire"),
    ],
)
def test_a_mistake_is_named_with_its_file(rebound, tmp_path, text, message):
    with pytest.raises(UserError) as raised:
        rebound(text)
    assert str(raised.value).startswith(str(tmp_path / "keys.toml"))
    assert message in str(raised.value).removeprefix(str(tmp_path))


@pytest.mark.parametrize("key", "/<>ADORTVXw")
def test_a_key_that_the_player_has_taken_stays_theirs(rebound, key):
    assert rebound(f'[map]\nexplore = "{key}"').command(key, "map") == "explore"
