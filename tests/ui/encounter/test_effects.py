"""Effects are brief, give nothing away, and leave only blood behind."""

import pytest

from atz_rogue.content.setting import Light
from atz_rogue.content.weapons import weapons
from atz_rogue.engine.events import Blast, Shot
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Noise
from atz_rogue.ui.encounter import effects, marks
from tests.support.scene import survivor
from tests.support.vision import difference
from tests.ui.encounter.test_map_screen import played, scene

KILL = [6, 2, 3]
RANGE = "......... " * 4 + "A........<"


def bloody(screen):
    red, green, _ = screen.rgb["bg"][1:19, :56].astype(int).transpose(2, 0, 1)
    return {*zip(*(red > 1.7 * green).nonzero(), strict=True)}


def test_a_shot_flashes_streaks_sprays_and_rings_out_in_that_order():
    frames = played(scene(RANGE), "f", "f", dice=KILL, animation="fast").frames
    firsts = [next(n for n, text in enumerate(frames) if sign in text) for sign in ("@*", "──", "∴", "◦")]
    assert firsts == sorted(set(firsts)) and len(frames) < 20
    assert not any(sign in frames[-1] for sign in ("*", "──", "∴", "◦"))


def test_there_are_none_with_animation_off_and_any_key_skips_them():
    assert len(played(scene(RANGE), "f", "f", dice=KILL).frames) == 3
    skipped = played(scene(RANGE), "f", ["f", "F2"], dice=KILL, animation="slow")
    assert not any("◦" in frame or "@*" in frame for frame in skipped.frames)


def test_a_bow_has_no_flash_and_no_noise():
    bow = next(name for name, kind in weapons().items() if kind.primitive and kind.ranged)
    frames = "".join(played(scene(RANGE, A=survivor(5, bow, star=True)), "f", "f", animation="fast").frames)
    assert "──" in frames and "@*" not in frames and "◦" not in frames


def test_a_bomb_flies_and_bursts():
    s = scene(RANGE.replace("A...", "...A"), A=survivor(5, "pipe_bomb", star=True))
    frames = "".join(played(s, "T", "T", animation="fast").frames)
    assert "•" in frames and "▒▒" in frames


def test_the_fire_waits_for_the_bottle():
    s = scene(RANGE.replace("A...", "...A"), A=survivor(5, "molotov", star=True))
    frames = played(s, "T", "T", animation="fast").frames
    assert "▲" in frames[-1] and ["▲" in frame for frame in frames if "•" in frame] == [False] * 3


def test_blood_stays_and_is_there_after_a_reload():
    s = scene(RANGE)
    fresh, reloaded = bloody(played(s, "f", "f", dice=KILL)), bloody(played(s))
    assert 2 <= len(reloaded) <= len(fresh) and reloaded <= fresh
    assert not bloody(played(scene(RANGE.replace("<", "."))))


@pytest.mark.parametrize("light", Light)
def test_blood_is_too_dark_and_dull_to_hide_a_zombie(light):
    s = scene(RANGE, light=light)
    played(s, "f", "f", dice=KILL)
    screen = played(s)
    x, y = screen.cursor
    pool = screen.rgb["bg"][y, x + 9]
    assert screen.lines[y][x + 9] == "%"
    assert min(difference(pool, foe) for foe in (marks.ZOMBIE_PAPER, marks.FLOORED_PAPER)) > 18


def test_blood_that_flies_off_the_map_is_no_trouble_from_a_roof():
    s = scene(RANGE, size=(2, 2), above=["?????????? " * 5])
    assert "Turn" in played(s, "f", "f", "x", "<", dice=KILL).text and s.zombie not in s.world.bodies


def test_no_effect_is_drawn_out_of_sight():
    s = scene("...|.... " * 3 + ".A.|.... " + "...|.... " * 3, size=(2, 2))
    view, unseen = Seat(s.game).view(), (6, 3)
    shot = Shot(0, "pistol", (), (), (), 0, "", (), unseen, ((0, 3),))
    frames = [
        *effects.gunfire(view, shot, True),
        *effects.flight(view, unseen, (0, 0)),
        *effects.explosion(view, Blast("bang", unseen, (unseen, (2, 2)))),
        *effects.wounds(view, [unseen], [(unseen, 6)]),
        *effects.ripples(view, [Noise((1, 3), 0, 2)]),
    ]
    touched = {cell for _, overlay in frames for cell in (*overlay.marks, *overlay.glow)}
    assert touched and all(view.visible[cell] for cell in touched)


def test_noise_is_not_shown_going_farther_than_it_is_heard():
    view = Seat(scene("A").game).view()
    cells = [cell for _, ring in effects.ripples(view, [Noise((0, 0), 0, 9, reach=7)]) for cell in ring.marks]
    assert max(x for x, _ in cells) == 6
