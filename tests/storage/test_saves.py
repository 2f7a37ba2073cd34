import json
from itertools import islice
from pathlib import Path

import pytest

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.campaign.state import Stage
from atz_rogue.core.errors import UserError
from atz_rogue.engine.game import Game
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Encoder, Save, encode, read_save, seal_of
from atz_rogue.storage.folder import claim_free_slot, saved_games
from atz_rogue.storage.formats import Format
from atz_rogue.storage.slot import InUseError, Slot
from atz_rogue.storage.snapshot import checksum
from atz_rogue.storage.tape import Mode, Recorder, Tape
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.encounter.screen import play as play_table
from tests.support.mutations import bomb
from tests.support.playing_on import play_on
from tests.support.screen import Screen


def in_a_fight(rules="atz"):
    campaign = new_campaign("saves", rules)
    game = flow.begin(campaign, flow.offers(campaign)[0])
    list(islice(play(Seat(game), BOTS["careful"]("saves")), 80))
    game.run()
    return Save(campaign, [Entry(1, "Zoë fires. 射", "plain", "6 6")]), game


@pytest.fixture
def slot(tmp_path):
    slot = Slot(tmp_path, "mine")
    slot.write(in_a_fight()[0])
    slot.release()
    return slot


@pytest.mark.parametrize("rules", RULESETS)
def test_a_fight_resumes_at_the_same_decision(tmp_path, rules):
    save, game = in_a_fight(rules)
    Slot(tmp_path, "mine").write(save)
    loaded = Slot(tmp_path, "mine").read()
    resumed = flow.resume(loaded.campaign)
    assert resumed.run() == []
    assert resumed.decision == game.decision is not None
    assert checksum(loaded.campaign) == checksum(save.campaign)
    assert loaded.journal == save.journal


def resealed(change):
    """An edit made by someone who also knows how to mend the checksum."""

    def edit(data):
        document = json.loads(data)
        change(document["campaign"])
        document["checksum"] = seal_of(document)
        return json.dumps(document).encode()

    return edit


def first_body(campaign):
    return campaign["encounter"]["world"]["bodies"][0][1]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: b"[" * 100_000, "cut short"),
        (lambda data: b"[1, 2]", "not a campaign save"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer version"),
        (lambda data: data.replace(b'"rep":5', b'"rep":7'), "checksum"),
        (resealed(lambda c: first_body(c).update(cell=[900, 900])), "off the map|impossible"),
        (resealed(lambda c: first_body(c).update(facing=1.5)), "whole number"),
        (resealed(lambda c: first_body(c).update(posture="flying")), "unknown posture"),
        (resealed(lambda c: c["encounter"]["agenda"].append({"tag": "os.system"})), "unknown tag"),
        (resealed(lambda c: c["encounter"]["rules"].update(figures=[])), "impossible"),
        (resealed(lambda c: first_body(c).update(facing=True)), "whole number"),
        (resealed(lambda c: first_body(c).update(size=10**6)), "size: impossible"),
        (resealed(lambda c: c["encounter"]["rules"].update(stunned=[9999])), "unknown id"),
        (resealed(lambda c: c["encounter"].update(dealings=999)), "unknown dealings"),
        (resealed(lambda c: c["encounter"]["world"]["level"]["lit"].update(cells=bomb())), "too many cells"),
        (lambda data: data.replace(b'"tone":"plain"', b'"tone":"bad"'), "checksum"),
        (lambda data: b'{"a":[' + b"[]," * 600_000 + b"0]}", "too large"),
        (resealed(lambda c: c.update(history=[1] * 200_000)), "not a table with the keys"),
        (resealed(lambda c: c.update(ruleset="chess")), "unknown rule set"),
        (resealed(lambda c: c.update(roster=[])), "nobody is left"),
    ],
)
def test_trial_8_a_bad_save_is_refused_by_cause_and_left_alone(slot, damage, cause):
    damaged = damage(slot.path.read_bytes())
    slot.path.write_bytes(damaged)
    with pytest.raises(UserError, match=cause):
        slot.read()
    assert slot.path.read_bytes() == damaged


@pytest.mark.parametrize("resave", [lambda d: b"\xef\xbb\xbf" + d, lambda d: d.replace(b"\n", b"\r\n")])
def test_a_save_that_passed_through_an_editor_still_opens(slot, resave):
    before = checksum(slot.read().campaign)
    slot.path.write_bytes(resave(slot.path.read_bytes()))
    assert checksum(slot.read().campaign) == before


def test_the_backup_replaces_a_damaged_save_which_is_kept(slot):
    whole = checksum(slot.read().campaign)
    slot.path.write_bytes(b"{")
    reopened = Slot(slot.path.parent, "mine")
    reopened.restore(reopened.read_backup())
    assert checksum(reopened.read().campaign) == whole
    assert slot.path.with_name("mine.save.damaged").read_bytes() == b"{"


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [Killed(), OSError(28, "No space left on device")], ids=["kill", "full"])
@pytest.mark.parametrize("point", ["unlink", "open", "write", "replace", "replaced"])
def test_trial_11_the_old_or_the_new_save_loads_wherever_writing_stops(slot, monkeypatch, fault, point):
    name = {"write": "open", "replaced": "replace"}.get(point, point)
    real, old, new = getattr(Path, name), slot.read().campaign, new_campaign("other", "atz")

    def stop(path, *given, **named):
        monkeypatch.undo()
        if point == "write":
            with real(path, *given) as file:
                file.write(b'{"kind":')
        elif point == "replaced":
            real(path, *given)
        raise fault

    monkeypatch.setattr(Path, name, stop)
    with pytest.raises(Killed) if isinstance(fault, Killed) else pytest.raises(UserError, match="No space"):
        slot.write(Save(new))
    assert checksum(slot.read().campaign) == checksum(new if point == "replaced" else old)
    assert checksum(slot.read_backup().campaign) == checksum(old)
    slot.write(Save(new))
    slot.release()
    assert checksum(slot.read_backup().campaign) == checksum(new)
    assert not list(slot.path.parent.glob("*.tmp"))


def test_the_text_that_a_slot_keeps_between_saves_is_never_stale():
    campaign, encoder = new_campaign("kept text", "atz"), Encoder()
    save = Save(campaign, tape=Tape(Mode.CAMPAIGN, campaign.seed, True, "atz"))
    while campaign.stage is Stage.CAMP and len(campaign.history) < 2:
        game = flow.begin(campaign, flow.offers(campaign)[0])
        for step, _ in enumerate(play(Recorder(save.tape).seat(game), BOTS["careful"]("kept text"))):
            save.journal[-1:] = [Entry(1, str(step), "plain")] * (1 + step % 2)
            assert step % 40 or encoder(save) == encode(save)
        save.journal.clear()
        play_on(campaign)
        assert encoder(save) == encode(save)


def test_a_fault_of_the_games_own_does_not_lock_the_player_out(slot, monkeypatch):
    monkeypatch.setattr(Game, "submit", lambda *_: 1 / 0)
    assert slot.read().campaign.encounter
    slot.backup.unlink()  # as with a file from someone else
    with pytest.raises(UserError, match="cannot go on"):
        slot.read()


def test_an_older_format_goes_through_each_later_migration():
    form = Format(
        "x", "thing", (lambda old: old.update(b=old.pop("a")), lambda old: old.update(c=old["b"] + 1))
    )
    assert form.upgraded({"kind": "x", "format": 1, "a": 1}, "f") == {
        "kind": "x",
        "format": 3,
        "b": 1,
        "c": 2,
    }
    assert form.upgraded({"kind": "x", "format": 2, "b": 5}, "f")["c"] == 6
    with pytest.raises(UserError, match="not in the format"):
        form.upgraded({"kind": "x", "format": 1}, "f")


def test_trial_9_a_campaign_opens_in_one_place_at_a_time(slot):
    slot.lock()
    second = Slot(slot.path.parent, "mine")
    with pytest.raises(InUseError):
        second.lock()
    slot.release()
    second.lock()


def test_trial_12_any_name_stays_text_inside_the_folder(tmp_path):
    names = ["../up", "a/b", "a%2Fb", ".", "..", ".hidden", "Zoë", "生存者", "esc\x1b[2J", "a\\b", "tab\t"]
    names += ["con", "NUL.x", "Connie"]
    for name in names:
        Slot(tmp_path, name).write(Save(new_campaign(name, "atz")))
    found = saved_games(tmp_path)
    assert {"%63on.save", "%4EUL.x.save", "Connie.save"} <= {slot.path.name for slot in found}
    assert sorted(slot.name for slot in found) == sorted(names)
    assert all(
        slot.path.parent == tmp_path and read_save(slot.path).campaign.seed == slot.name for slot in found
    )


@pytest.mark.parametrize("name", ["", "   ", "x" * 300])
def test_a_name_that_cannot_be_a_file_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="name"):
        Slot(tmp_path, name)


def test_a_lone_raid_never_takes_the_name_of_another(tmp_path):
    running = claim_free_slot(tmp_path, "raid")
    Slot(tmp_path, "raid-2").write_report("finished")
    assert (running.name, claim_free_slot(tmp_path, "raid").name) == ("raid-1", "raid-3")


def test_trial_11_a_new_table_and_a_silent_roll_are_saved_before_the_next_key(monkeypatch):
    campaign = new_campaign("silent", "atz")
    game, saved = flow.begin(campaign, flow.offers(campaign)[0]), []
    game.run()
    monkeypatch.setattr(Seat, "submit", lambda *_: game.dice().die() and [])
    screen = Screen()
    screen._typed_ahead += [".", "x"]  # so that it never pauses
    with pytest.raises(Interrupted):
        play_table(screen.display, Seat(game), "", [], lambda: saved.append(len(screen._typed_ahead)))
    assert saved == [2, 1]
