"""Data files as people really save them, and what a mistake in one says."""

import pytest
from attrs import frozen

from atz_rogue.content.files import load, require_all, require_known
from atz_rogue.content.records import Name
from atz_rogue.content.setting import Area
from atz_rogue.content.weapons import WeaponKind
from atz_rogue.core.errors import UserError


@frozen
class Sample:
    head_count: int
    area: Area = Area.URBAN
    weapon: Name | None = None
    armed: bool = False


def loaded(tmp_path, content, kind=Sample):
    path = tmp_path / "sample.toml"
    path.write_bytes(content)
    return load(path, kind)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b'\xef\xbb\xbfhead_count = 2\narea = "rural"\nweapon = "heavy_pistol"', id="bom"),
        pytest.param(b'head_count = 2\r\narea = "rural"\r\nweapon = "heavy_pistol"\r\n', id="crlf"),
        pytest.param(b'Head-Count = 2\nAREA = "Rural"\nweapon = "Heavy-Pistol"', id="case"),
        pytest.param(b'" head count " = 2  \n area = " rural "\nweapon = " heavy  pistol"', id="spaces"),
    ],
)
def test_untidy_files_load(tmp_path, content):
    assert loaded(tmp_path, content) == Sample(2, Area.RURAL, "heavy_pistol")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"head_count = 3.9", "head_count: expected a whole number"),
        (b"head_count = true", "head_count: expected a whole number"),
        (b'head_count = 1\narmed = "false"', "armed: expected true or false"),
        (b'head_count = 1\narea = "rurel"', "did you mean rural"),
        (b"head_count = 1\ncolour = 2", "colour"),
        (b"head_count = 1\nHead_Count = 2", "head_count is given twice"),
        (b"", "head_count: required field missing"),
        (b"head_count = 1\n= 2", "line 2"),
        ("head_count = 1".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, content, complaint):
    with pytest.raises(UserError, match=f"sample.toml: .*{complaint}"):
        loaded(tmp_path, content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match="absent"):
        load(tmp_path / "absent.toml", Sample)


def test_an_impossible_weapon_is_named(tmp_path):
    content = b'gun = { name = "gun", impact = 1, worth = 1, rounds = [3, 2] }'
    with pytest.raises(UserError, match="gun: rounds must rise"):
        loaded(tmp_path, content, dict[str, WeaponKind])


def test_references_between_tables_are_checked():
    with pytest.raises(UserError, match="did you mean pistol"):
        require_known("loot.toml", ["pistle"], ["pistol", "rifle"], "weapon")
    with pytest.raises(UserError, match="area rural is missing"):
        require_all("loot.toml", ["rural"], ["urban"], "area")
