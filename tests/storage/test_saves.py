import json
from itertools import islice
from pathlib import Path

import pytest

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play
from atz_rogue.campaign import flow
from atz_rogue.campaign.founding import new_campaign
from atz_rogue.core.errors import UserError
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save, read_save, seal_of
from atz_rogue.storage.folder import claim_free_slot, saved_games
from atz_rogue.storage.slot import InUseError, Slot
from atz_rogue.storage.snapshot import checksum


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
        (resealed(lambda c: c.update(ruleset="chess")), "unknown rule set"),
        (resealed(lambda c: c.update(roster=[])), "nobody is left"),
    ],
)
def test_a_bad_save_is_refused_by_cause_and_left_alone(slot, damage, cause):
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


def test_a_failed_write_is_reported_and_keeps_the_old_save(slot, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    before = slot.path.read_bytes()
    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(UserError, match="No space left"):
        slot.write(Save(new_campaign("other", "atz")))
    assert slot.path.read_bytes() == before
    assert not list(slot.path.parent.glob("*.tmp"))


def test_a_campaign_opens_in_one_place_at_a_time(slot):
    slot.lock()
    second = Slot(slot.path.parent, "mine")
    with pytest.raises(InUseError):
        second.lock()
    slot.release()
    second.lock()


def test_any_name_stays_text_inside_the_folder(tmp_path):
    names = ["../up", "a/b", "a%2Fb", ".", "..", ".hidden", "Zoë", "生存者", "esc\x1b[2J", "a\\b", "tab\t"]
    for name in names:
        Slot(tmp_path, name).write(Save(new_campaign(name, "atz")))
    found = saved_games(tmp_path)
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
