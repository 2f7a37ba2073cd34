import pytest

from atz_rogue.bots import BOTS
from atz_rogue.bots.racing import race
from atz_rogue.content.files import DATA
from atz_rogue.content.weapons import weapon_named, weapons
from atz_rogue.core.errors import UserError
from atz_rogue.engine.decisions import END, Order
from atz_rogue.procedures.casualties import die
from atz_rogue.rulesets import RULESETS
from atz_rogue.runs.course import ScenarioCourse
from atz_rogue.scenarios.reading import as_data, read_scenario, scenario_from
from atz_rogue.scenarios.staging import start_scenario
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.tape import Mode, Tape

EXAMPLE = DATA / "scenarios" / "pharmacy.toml"
YARD = """
.........
.@.1...2.
.#####...
.#...+...
.#####...
"""
INDOORS = YARD.replace("@", ".").replace("#...+", "#.@.+")


def yard(*goals, drawing=YARD, **more):
    given = {"title": "Yard", "squad": {"name": "Al", "rep": 6}, "map": {"drawing": drawing}} | more
    return scenario_from(given | {"goals": [{"kind": kind, "count": count} for kind, count in goals]}, "yard")


def played(scenario, *orders):
    """Ends its activations once the orders run out."""
    course, orders = ScenarioCourse(scenario, "x"), list(orders)
    game = course.next_table()
    while not game.over:
        if not game.decision:
            game.advance()
        elif orders and not game.plan(game.decision.actor, orders[0]).refusal:
            game.submit(orders.pop(0))
        else:
            game.submit(game.decision.default)
    return course


@pytest.fixture
def edited(tmp_path):
    def read(old, new):
        text = EXAMPLE.read_text()
        assert old in text
        (tmp_path / "mine.toml").write_text(text.replace(old, new, 1))
        return read_scenario(tmp_path / "mine.toml")

    return read


def test_the_example_is_laid_out_as_drawn():
    world = start_scenario(read_scenario(EXAMPLE), "x", "atz").world
    assert [(world.people[f].name, world.bodies[f].cell) for f in world.party()] == [
        ("Mara", (4, 5)),
        ("Tom", (5, 5)),
    ]
    assert [world.bodies[zombie].cell for zombie in world.zombies] == [(10, 2), (36, 3), (31, 4), (19, 7)]
    (shop,) = world.level.buildings
    assert (shop.type, shop.rect.size, shop.doors) == ("retail_store", (10, 6), ((24, 4), (33, 5)))
    assert [world.level.terrain_at(cell).name for cell in ((25, 2), (27, 2))] == ["floor", "shelves"]


def test_marks_line_endings_case_and_spaces_make_no_difference(tmp_path):
    lines = []
    for line in EXAMPLE.read_text().splitlines():
        keeps_case = line.startswith(("title", "about", "name", "say", "waves")) or "=" not in line[:10]
        drawn = line.startswith("..")
        lines.append("  " + (" ".join(line.upper()) if drawn else line if keeps_case else line.upper()) + " ")
    (tmp_path / "odd.toml").write_bytes(b"\xef\xbb\xbf" + "\r\n".join(lines).encode())
    tables = (start_scenario(read_scenario(path), "x", "atz") for path in (EXAMPLE, tmp_path / "odd.toml"))
    assert len({checksum(game.state) for game in tables}) == 1


def test_a_scenario_reads_back_from_its_data():
    scenario = read_scenario(EXAMPLE)
    assert scenario_from(as_data(scenario), "x") == scenario


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("light =", "ligth =", "unknown key 'ligth'; did you mean light"),
        ('"dusk"', '"dusky"', "light: unknown light 'dusky'; did you mean dusk"),
        ('"atz"', '"atzz"', "rules: unknown rule set 'atzz'; did you mean atz"),
        ("pump shotgun", "pump shotgn", r"squad\[1\].weapons: .*did you mean pump_shotgun"),
        ("crack shot", "crak shot", r"squad\[0\].attributes\[0\]: .*did you mean crack_shot"),
        ("rep = 5", "rep = 9", r"squad\[0\].rep: 9 is not from 1 to 7; the nearest is 7"),
        ("rep = 5", "rep = 4.5", "rep: expected a whole number"),
        ("shelves =", "shelfs =", "map.legend: .*did you mean shelves"),
        ('pier = "p"', 'pier = "z"', "map.legend.pier: expected one character that is not in use"),
        ("..t...", "..|...", r"row 1, column 3: unknown mark '\|'; did you mean #"),
        ("..t...", "..t..", "row 1 has 42 cells, and the others 43"),
        ("@s", ".s", "no @ shows"),
        ("@s.", "@ss", "row 6, column 7: one s too many"),
        ("count = 1", "count = 2", r"goals\[1\].count: the drawing has no place marked 2"),
        ('"search"', '"beat"', r"goals\[0\]: beat needs a \[\[gang\]\]"),
        ('"search"', '"leave"', "leave needs to be the last goal"),
        ("count = 3", "count = 9999999", "the nearest is 5000"),
        ('title = "The Pharmacy"', "", "title: required field missing"),
        ('title = "The', "title = The", "line 2"),
        ('"dusk"', "dusk", 'line .*text needs "quotes"'),
        ("[map]", "[map]\nphase = 2", "map: phase does not belong here; move it above"),
        ("..t...", "." * 300, "from 5 to 224"),
        ("# Play", "#" * 300_000, "too large"),
        ('"atz"', "[" * 5000 + "]" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_and_the_place(edited, old, new, message):
    with pytest.raises(UserError, match=f"mine.toml: .*{message}"):
        edited(old, new)


def test_a_weapon_may_be_called_what_the_screen_calls_it(edited):
    assert edited('"edged"', '" Machete"').squad[0].weapons[1] == "edged"
    assert all(weapon_named(kind.name) == weapon_named(name) == name for name, kind in weapons().items())


def test_goals_count_only_in_order_and_the_last_ends_the_game():
    there, back = Order("go", cell=(7, 1)), Order("go", cell=(3, 1))
    course = played(yard(("reach", 2), ("reach", 1)), there, back)
    assert [split.name for split in course.splits] == ["Reach place 2", "Reach place 1"]
    assert course.result().won and course.game.world.bodies[1].cell == (3, 1)


def test_leaving_with_a_goal_undone_is_a_failure():
    assert played(yard(("reach", 2), ("leave", 1)), Order("leave")).result().outcome == "failure"
    assert played(yard(("leave", 1)), Order("leave")).result().won


def test_it_is_lost_at_once_when_too_few_are_alive_to_leave():
    game = start_scenario(yard(("leave", 2), squad=[{"name": "Al"}, {"name": "Bo"}]), "x", "atz")
    die(game, 2, None)
    assert game.run()[-1].key == "news.too_few" and game.over and game.state.turn == 1


def test_being_timed_off_the_map_is_not_leaving_it():
    walled = "#####\n#####\n##@##\n#####\n#####"
    assert not played(yard(("leave", 1), drawing=walled)).result().won


def test_a_house_is_held_by_staying_in_it():
    scenario = yard(("hold", 3), drawing=INDOORS, start="house")
    held = played(scenario, END).result()
    assert held.won and held.turns == 4
    assert not played(scenario, Order("go", cell=(7, 3))).result().won


def test_waves_come_at_the_end_of_their_turns():
    waves = [{"turn": 1, "count": 2}, {"turn": 9, "count": 5}]
    course = played(yard(("hold", 1), drawing=INDOORS, start="house", zombies={"waves": waves}))
    assert len(course.game.world.zombies) == 2


def test_each_rule_set_gets_a_leg_and_a_split():
    course, tape = ScenarioCourse(yard(("reach", 1), rules="each"), "x"), Tape(Mode.SCENARIO, "x", True)
    assert race(course, BOTS["careful"], tape).score == len(course.splits) == len(RULESETS)
    assert course.game.rules.id == RULESETS[-1]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_drawn_gang_and_vehicle_can_be_played_under_any_rules(rules):
    drawing = "\n".join(["." * 30] * 3 + [".@s.....v..........z......g..."] + ["." * 30] * 6)
    people = [{"name": name, "weapons": "pistol"} for name in ("Al", "Bo")]
    scenario = yard(("beat", 1), drawing=drawing, rules=rules, squad=people, gang=people[0], vehicle="sedan")
    course = ScenarioCourse(scenario, "x")
    result = race(course, BOTS["reckless"], Tape(Mode.SCENARIO, "x", True))
    assert course.over and result.decisions and len(course.game.mission.gang) == 1


def test_the_example_in_the_manual_can_be_won(tmp_path):
    manual = (DATA.parent / "docs" / "scenarios.md").read_text()
    (path := tmp_path / "yard.toml").write_text(manual.split("```toml")[1].split("```")[0])
    courses = (ScenarioCourse(read_scenario(path), seed) for seed in "abcde")
    assert any(race(c, BOTS["careful"], Tape(Mode.SCENARIO, "", True)).outcome == "success" for c in courses)
