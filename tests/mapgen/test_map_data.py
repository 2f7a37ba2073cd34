"""A mistake in the map's data files is reported by file and key."""

import shutil

import pytest

from atz_rogue.content import files
from atz_rogue.content.land import land
from atz_rogue.content.places import place_words
from atz_rogue.content.prefabs import faces, legend, lot_kinds
from atz_rogue.content.scenery import style
from atz_rogue.content.setup import setup_tables
from atz_rogue.core.errors import UserError

HOUSE = "prefabs/buildings/house.toml"


@pytest.mark.parametrize(
    ("reader", "file", "old", "new", "complaint"),
    [
        (faces, HOUSE, "#bb.#:::kc#", "#bb.#:::k#", "bungalow.plan: needs rows of one length"),
        (faces, HOUSE, "#bb.#:::kc#", "#bb.#:::k?#", "bungalow.plan: '?' is not in legend.toml"),
        (faces, HOUSE, "#bb.#:::kc#", ".bb.#:::kc#", "bungalow.plan: needs a wall all round"),
        (faces, HOUSE, '"garden"', '"gardn"', "did you mean garden?"),
        (faces, HOUSE, "{surname}", "{surnam}", "did you mean surname?"),
        (legend, "prefabs/legend.toml", "'h'", "'c'", "counter: needs one ASCII character of its own"),
        (lot_kinds, "prefabs/lots.toml", '"hedge"', '"hedg"', "did you mean hedge?"),
        (land, "prefabs/land.toml", "streets = 3", "streets = 0", "towns.urban.streets: needs at least 1"),
        (place_words, "text/places.toml", "rural_street", "rural_road", "rural_street is missing"),
        (setup_tables, "common/setup.toml", "sedan = 8", "sedna = 8", "did you mean sedan?"),
        (style, "common/scenery.toml", '"#1f3319"', '"green"', "looks.grass: needs colours like"),
        (style, "common/scenery.toml", 'glyphs = "♣"', 'glyphs = "♦"', "looks.tree: ♦ needs a stand-in"),
    ],
)
def test_a_bad_file_is_named(monkeypatch, tmp_path, reader, file, old, new, complaint):
    arguments = ["house"] if reader is faces else []
    reader(*arguments)  # so that the files it refers to are already read
    (tmp_path / file).parent.mkdir(parents=True)
    broken = shutil.copy(files.DATA / file, tmp_path / file)
    broken.write_text(broken.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(files, "DATA", tmp_path)
    with pytest.raises(UserError) as refusal:
        reader.__wrapped__(*arguments)
    assert broken.name in str(refusal.value)
    assert complaint in str(refusal.value)
