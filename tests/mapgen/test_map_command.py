import json

from atz_rogue.cli.map_command import run
from atz_rogue.content.setting import Area
from atz_rogue.mapgen.generate import generate


def printed(capsys, seed="s", count=1, as_json=False, colour="auto", ascii_only=False):
    run(Area.RURAL, seed, count, as_json, colour, ascii_only)
    return capsys.readouterr().out


def test_json_is_one_map_a_line_and_each_seed_makes_its_map_again(capsys):
    maps = [json.loads(line) for line in printed(capsys, count=3, as_json=True).splitlines()]
    assert [found["seed"] for found in maps] == ["s", "s/1", "s/2"]
    assert json.loads(printed(capsys, seed="s/2", as_json=True)) == maps[2]
    for found in maps:
        assert found["area"] == "rural"
        assert [len(row) for row in found["rows"]] == [found["width"]] * found["height"]
        assert {building["floors"] for building in found["buildings"]} == {1}
        assert all(vehicle["type"] for vehicle in found["vehicles"])


def test_the_drawing_shows_signs_and_lists_places(capsys):
    text, level = printed(capsys), generate(Area.RURAL, "s")
    assert "\x1b" not in text
    assert all(building.sign in text and building.name in text for building in level.buildings)


def test_colour_can_be_forced_into_a_pipe(capsys):
    assert "\x1b[38;2;" in printed(capsys, colour="truecolor")


def test_ascii_applies_to_the_drawing_and_to_json(capsys):
    assert printed(capsys, seed="é", ascii_only=True).isascii()
    assert "".join(json.loads(printed(capsys, as_json=True, ascii_only=True))["rows"]).isascii()
