"""Moves that have been paid for."""

from atz_rogue.procedures import walking
from atz_rogue.procedures.occupants import Occupants
from atz_rogue.procedures.walking import Dash
from tests.support.scene import Scene


def test_a_dash_stops_short_of_a_friend_in_melee():
    s = Scene("A.B. ..^.")
    s.run(Dash(s.A, [(1, 0), (2, 0), (3, 0)]))
    assert (s.cell(s.A), s.cell(s.B)) == ((1, 0), (2, 0))


def test_a_dash_stops_where_it_is_ambushed(monkeypatch):
    s = Scene(".##### A'...# .#####")
    monkeypatch.setattr(walking, "occupants", lambda game, index, floor: Occupants(1, 0, ()))
    monkeypatch.setattr(walking, "note_entry", lambda game, actor: None)
    s.run(Dash(s.A, [(x, 1) for x in range(1, 5)]))
    assert s.cell(s.A) == (2, 1)
