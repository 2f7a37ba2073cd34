"""Overlays and aiming say what the rules will do, from what the party knows."""

import re

import pytest

from atz_rogue.content.setting import Light
from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.core.geometry import COMPASS, adjacent, around, distance
from atz_rogue.engine.events import Blast, Shot
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.ui.encounter import marks
from atz_rogue.ui.scenery import ascii_glyphs
from atz_rogue.ui.terminal.colours import STYLES
from atz_rogue.world.components import Posture
from atz_rogue.world.sight import in_cover
from tests.support.scene import survivor
from tests.ui.encounter.test_map_screen import played, scene, under_cursor

DANGER, REACH, FIRE, COVER = ("X" * presses for presses in range(1, 5))
ZONES = (marks.DANGER_ZONE, marks.REACH_ZONE, marks.FIRE_ZONE, marks.COVER_ZONE)
PACKED = [("ch", "i4"), ("fg", "3u1"), ("bg", "3u1")]
YARD = """
    ..............
    ...|..::......
    ...|..::..-...
    .A.|......-...
    ......""..-...
    .&&...""......
"""


def cells_where(screen, test, cursor_on):
    (x, y), (at_x, at_y) = screen.cursor, cursor_on
    return {
        (column - x + at_x, row - y + at_y)
        for row in range(1, 19)
        for column in range(56)
        if test(screen.rgb[row, column]) and "  X" not in screen.lines[row][:56]
    }


def marked(s, keys, zone, **options):
    screen = played(s, *keys, **options)
    return cells_where(screen, lambda cell: tuple(cell["fg"]) == zone[1], s.cell(s.A))


def overheard(s):
    events, emit = [], s.game.emit
    s.game.emit = lambda event: (events.append(event), emit(event))
    return events


def test_the_key_goes_through_each_overlay_with_its_legend():
    legends = [
        "can get this far",
        "can attack here",
        "where A can get",
        "line of fire",
        "cover from",
        "are off",
    ]
    for presses, legend in enumerate(legends):
        assert legend in played(scene("A..........<"), *"X" * presses).text
    assert "∷" not in played(scene("A..........<"), *"XXXXX").text + played(scene("A")).text


def test_overlays_need_no_colour():
    for keys, zone in zip((DANGER, REACH, FIRE), ZONES, strict=False):
        assert played(scene("A..........<"), *keys, plain=True).text.count(zone[0]) > 20
    scrub = cells_where(
        played(scene('A."'), *COVER, plain=True), lambda cell: cell["bg"].max() >= 128, (0, 0)
    )
    assert (2, 0) in scrub
    stand_ins = {ascii_glyphs()[glyph] for glyph, _, _ in ZONES}
    assert len(stand_ins) == len({STYLES["16"](*zone[1:]) for zone in ZONES}) == len(ZONES)
    assert not stand_ins & set(".,'`")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_dead_reach_as_far_as_the_rule_set_says(rules):
    s = scene("A" + "." * 14 + "<", rules=rules)
    enemy = Seat(s.game).view().enemies[0]
    zone = marked(s, DANGER, marks.DANGER_ZONE)
    assert min((x for x, y in zone if not y), default=None) == (None if enemy.status else 15 - enemy.reach)


@pytest.mark.parametrize("rules", RULESETS)
def test_no_zombie_gets_to_a_figure_that_was_shown_to_be_safe(rules):
    outcomes = set()
    for gap in range(2, 14):
        s, moves = scene("A" + "." * gap + "<", rules=rules, under="_" * 16), {}
        s.world.zombies[s.zombie].heard = ((0, 0),)
        warned = "can get to A" in played(s).text

        def note(event, s=s, moves=moves):
            if event.topic == "moved" and event.actor == s.zombie:
                moves[s.state.turn] = event.cell

        s.game.emit = note
        played(s, *"....")
        outcomes |= {(warned, adjacent(end, (0, 0))) for end in list(moves.values())[:1]}
    assert (False, True) not in outcomes and {(True, True), (False, False)} <= outcomes


def test_danger_goes_round_walls_and_says_when_it_covers_the_figure():
    assert "can get to A" in played(scene("A...<")).text
    moat = scene("A.%.< " + "..%.. " * 11)
    assert min(x for x, _ in marked(moat, DANGER, marks.DANGER_ZONE)) == 3
    assert "can get to A" not in played(moat).text


def test_a_zombie_that_is_unseen_or_down_threatens_nothing():
    hidden, floored = scene("A|< .|. .|."), scene("A...<")
    floored.body(floored.zombie).posture = Posture.STUNNED
    for s in (hidden, floored):
        assert "none from the dead" in (text := played(s, *DANGER).text) and "∷" not in text


@pytest.mark.parametrize("rules", RULESETS)
def test_reach_has_every_cell_that_travel_gets_to_in_one_move_and_none_beyond_the_move(rules):
    s = scene(YARD, rules=rules)
    s.world.known.tiles[:] = s.world.level.tiles
    zone, left = marked(s, REACH, marks.REACH_ZONE), s.game.rules.allowance(s.game, s.A).left
    plans = {
        cell: s.plan("go", cell=cell) for cell in around(s.cell(s.A), left // 6) if cell in s.world.level
    }
    arrived = {cell for cell, plan in plans.items() if plan.path[: plan.covered][-1:] == (cell,)}
    assert arrived and arrived <= zone and len(zone - arrived) <= len(zone) // 10
    assert all(8 * distance(s.cell(s.A), cell) <= left for cell in zone)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_line_of_fire_is_this_figures_own_sight_within_its_range(rules):
    s = scene(YARD.replace("-...\n    .A", "-..B\n    .A"), rules=rules)
    zone, inches = marked(s, FIRE, marks.FIRE_ZONE), s.game.rules.gun_range(s.world.people[s.A].in_hand[0])
    assert all(s.world.sight.sees((1, 3), cell) and distance((1, 3), cell) <= inches for cell in zone)
    assert (2, 3) in zone and (5, 2) not in zone and s.world.known.visible[5, 2]


def test_cover_from_a_gunman_shows_by_itself():
    s = scene(
        YARD.replace("|", ".").replace("-...\n    ......", "-..B\n    ......"), gang="B", B=survivor(3, "smg")
    )
    assert "cover from B" in played(s).text
    zone = marked(s, COVER, marks.COVER_ZONE)
    assert {(9, 3), (6, 4)} <= zone and (11, 3) not in zone
    assert all(in_cover(s.world.level, cell, s.cell(s.B)) for cell in zone)


@pytest.mark.parametrize("light", Light)
def test_nothing_unseen_changes_the_picture(light):
    def frames(secrets):
        s = scene("...|.... .A.|.... ...|.... ...|.... .<.|....", size=(2, 2), light=light)
        unseen = [(x, y) for x in range(4, 8) for y in range(5)]
        assert all(s.world.known.tiles[cell] == UNKNOWN for cell in unseen)
        for cell, name in zip(unseen, secrets, strict=False):
            s.world.level.tiles[cell], s.world.sight.lit[cell] = terrain().codes[name], True
        if secrets:
            s.add_zombie((6, 2))
        return [played(s, *"X" * presses).rgb.astype(PACKED).tobytes() for presses in range(5)]

    assert frames(()) == frames(("lamp", "wall", "flames", "window", "scrub", "fire_barrel"))


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("order", ["BAz", "ABz"])
def test_in_a_line_in_any_direction_the_shot_does_what_the_preview_said(rules, order):
    for dx, dy in COMPASS:
        rows = [["."] * 11 for _ in range(11)]
        for mark, steps in zip(order, (-2, 0, 3), strict=True):
            rows[5 + dy * steps][5 + dx * steps] = mark.replace("z", "<")
        s = scene(" ".join(map("".join, rows)), size=(2, 2), rules=rules)
        target, events = s.cell(s.zombie), overheard(s)
        aiming = played(s, "f")
        if under_cursor(aiming) == "@":
            assert order == "ABz" and s.plan("fire", s.zombie).refusal
            played(s, "f", "f")
            assert not any(isinstance(event, Shot) and event.actor == s.A for event in events)
            continue
        line = cells_where(aiming, lambda cell: tuple(cell["bg"]) == marks.LINE_OF_FIRE, target)
        x, y = s.cell(s.A)
        between = {(x + dx * n, y + dy * n) for n in range(1, 5 if order == "ABz" else 3)}
        assert line == between - {s.cell(s.B)}
        stated = dict(re.findall(r"\b(hit|kill) [<>]?(\d+)%", aiming.text))
        plans = [s.plan("fire", s.zombie, count=count) for count in range(4)]
        (plan, *_) = (p for p in plans if all(abs(p.chance(k) * 100 - int(v)) < 1 for k, v in stated.items()))
        played(s, "f", "f")
        shot = next(event for event in events if isinstance(event, Shot))
        assert stated and (shot.actor, shot.targets, shot.cells) == (s.A, plan.targets, (target,))
        hurt = [event for event in events if event.topic == "harmed" and event.actor == s.A]
        assert plan.chance("hit_friend") or all(event.target == s.zombie for event in hurt)


def thrower(drawing, *kit, **given):
    return scene(drawing, A=survivor(5, *kit, star=True), **given)


def shaded(screen, cursor_on):
    return cells_where(screen, lambda cell: tuple(cell["bg"]) in (marks.BLAST, marks.TARGET), cursor_on)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_throw_opens_on_an_enemy_and_shades_what_it_would_catch(rules):
    s = thrower("...... " * 5 + "A....<", "molotov", rules=rules)
    screen, area = played(s, "T"), s.plan("throw", s.zombie).area
    assert "Molotov at" in screen.text and "%" in screen.text
    assert s.cell(s.zombie) in area and shaded(screen, (5, 5)) == set(area)
    played(s, "T", "escape")
    assert s.world.people[s.A].weapons and s.actor == s.A
    events = overheard(s)
    played(s, "T", "T")
    assert any(event.key == "did.throw" and event.target == s.zombie for event in events)


def test_a_molotov_can_be_aimed_at_the_ground_and_burns_what_was_shaded():
    s, keys = thrower("A", "molotov"), ("T", "L", "down", "down")
    promised, events = shaded(played(s, *keys), (5, 2)), overheard(s)
    played(s, *keys, "enter")
    assert promised == set(next(event for event in events if isinstance(event, Blast)).cells)


def test_a_throw_says_why_not_and_warns_of_a_friend():
    assert "Nothing to throw" in played(scene("A<"), "T").text
    assert "Too far" in played(thrower("A", "molotov"), "T", *"LLLL", "enter").text
    s = thrower("A...B<", "molotov", "pipe_bomb")
    assert "One of your own" in played(s, "T").text
    on_the_ground = [played(s, "T", "down", *keys).text for keys in ("", "w")]
    assert sorted("must be aimed at an enemy" in text for text in on_the_ground) == [False, True]
