"""Lines vary, fold, and keep what matters in view."""

import pytest

from atz_rogue.engine.events import Did, Harmed, Shot
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Role
from atz_rogue.storage.snapshot import checksum
from atz_rogue.ui.encounter.messages import folded, full_log, strip
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.keymap import load_keymap
from tests.support.scene import Scene
from tests.ui.encounter.test_map_screen import played, scene


class Telling:
    def __init__(self, rules="atz"):
        self.scene = Scene("ABC.<<<", rules=rules)
        self.seat, self.journal = Seat(self.scene.game), []
        self.words = Words(self.seat, load_keymap())
        self.people, self.zombies = self.scene.world.party(), self.scene.zombies
        self.reload()

    def reload(self):
        self.narrator = Narrator(self.seat, self.words, self.journal)

    def tell(self, *events):
        self.narrator.tell(events, 1)

    def miss(self, actor):
        self.tell(Shot(actor, "pistol", (self.zombies[0],), (2,), (4,), 0, "miss", (), (0, 0), ()))

    def texts(self):
        return [entry.text for entry in self.journal]


def test_wordings_change_without_dice_and_go_on_the_same_after_a_reload():
    straight, reloaded = Telling(), Telling()
    before = checksum(straight.scene.state)
    for _ in range(5):
        straight.miss(straight.people[0])
        reloaded.miss(reloaded.people[0])
        reloaded.reload()
    assert len(set(straight.texts())) == 5 and reloaded.texts() == straight.texts()
    assert checksum(straight.scene.state) == before


def test_a_line_is_not_folded_past_other_news_of_its_actor_or_with_a_strangers():
    t = Telling()
    a, b, c = t.people
    t.miss(a)
    t.tell(Did(a, "get_up"))
    t.miss(b)
    t.scene.state.conduct[c].role = Role.STRANGER
    t.miss(c)
    assert [entry.actor for entry in folded(t.journal, t.words)] == ["A", "A", "B", "C"]


@pytest.mark.parametrize(
    "result", ["foe_dead", "friend_dead", "foe_too_tough", "larger_than_life", "cheats_death", "no_worse"]
)
def test_harm_to_a_person_is_not_explained_by_the_rule_for_zombies(result):
    t = Telling()
    t.tell(Harmed(*t.people[:2], result, (0, 0), (3, 6), 1))
    assert t.journal[-1].detail and "destroys" not in t.journal[-1].detail


def test_like_lines_fold_under_the_map_and_not_in_the_log():
    t = Telling()
    for person, zombie in zip(t.people, t.zombies, strict=True):
        t.miss(person)
        t.tell(Did(zombie, "get_up"))
    lines = [entry.text for entry in folded(t.journal, t.words)]
    assert lines == ["A, B and C fire, and miss.", "Three zombies get back up."]
    assert str(list(full_log(t.journal, t.words))).count("[to hit 2]") == 3


def test_a_friend_who_is_shot_gets_a_line_of_their_own():
    t = Telling()
    gunman, victim = t.people[:2]
    shot = Shot(gunman, "pistol", (victim,), (6,), (4,), 1, "hit", (), (0, 0), ())
    t.tell(shot, Harmed(victim, gunman, "friend_dead", (1, 0), (1,)))
    assert (t.journal[-1].text, t.journal[-1].target) == ("B is killed by A!", "B")


@pytest.mark.parametrize(
    ("key", "tone"), [("harmed.dead", "bad"), ("harmed.down", "bad"), ("news.only_them", "warn")]
)
def test_a_death_a_wound_or_a_lost_turn_outlasts_ten_later_alarms(key, tone):
    alarms = [
        Entry(1, f"Survivor number {n} turns and runs for the hills!", "bad", key="did.run_away")
        for n in range(10)
    ]
    rows, left_out = strip([Entry(1, "THIS.", tone, key=key), *alarms], 0, 80, 4, Telling().words)
    assert left_out and "THIS." in str(rows)


def test_zombies_that_move_up_are_one_line():
    s = scene("...........< A..........< ...........<")
    played(s, ".", dice=[2, 3])
    assert [entry.text for entry in s.journal if entry.key == "closing_in"] == ["Three zombies close in."]


def test_bad_news_has_a_row_of_its_own_among_lines_that_are_run_together():
    journal = [Entry(1, f"Line {number}.", "plain") for number in range(8)]
    journal.insert(4, Entry(1, "Ann is killed!", "bad"))
    rows, hidden = strip(journal, 0, 80, 4)
    assert ["".join(text for text, _ in row).strip() for row in rows][1] == "Ann is killed!" and not hidden


def test_each_outcome_of_a_volley_says_whom_it_befell():
    t = Telling()
    shooter, results = t.people[0], ("zombie_dead", "zombie_dead", "zombie_down")
    shot = Shot(shooter, "smg", tuple(t.zombies), (6, 6, 6), (4, 4, 4), 3, "hit", (), (0, 0), ())
    t.tell(shot, *(Harmed(z, shooter, result, (4, 0)) for z, result in zip(t.zombies, results, strict=True)))
    assert t.texts()[0].endswith("Two are destroyed. Another is knocked flat.")


def test_a_modifier_that_counts_twice_is_said_once():
    assert Telling().words.tallied(["Far: -1.", "Dark: -1.", "Far: -1."]) == ["Far: -1 ×2.", "Dark: -1."]
