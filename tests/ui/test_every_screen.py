"""Every screen, by keyboard: nothing is clipped, help opens, the cursor is placed, and there is a way out.

A new screen fails this test until one of these routes opens it.
"""

import re
from functools import partial

import pytest

from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.founding import new_campaign, new_raid, planned_raid
from atz_rogue.campaign.plans import ENCOUNTERS, RaidPlan
from atz_rogue.campaign.tables import Length
from atz_rogue.core.errors import UserError
from atz_rogue.core.streams import Streams
from atz_rogue.engine.seat import Seat
from atz_rogue.engine.state import Fate
from atz_rogue.procedures.driving.placing import park
from atz_rogue.procedures.meeting import Parley
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save
from atz_rogue.storage.slot import Slot
from atz_rogue.storage.tape import Mode, Tape
from atz_rogue.ui import app, reference
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.camp.aftermath import aftermath
from atz_rogue.ui.camp.camp import camp
from atz_rogue.ui.encounter.screen import play
from atz_rogue.world.components import Posture
from tests.campaign.homes import household
from tests.campaign.raids import Raid, group
from tests.campaign.test_events import staged
from tests.support.inspector import Tour, every_row, screens, until
from tests.support.scene import Scene, survivor
from tests.support.screen import row

BACK = "escape"
LANE = {
    "title": "Lane",
    "squad": {"name": "Al", "rep": 6},
    "map": {"drawing": ".....\n.....\n.@1..\n.....\n....."},
    "goals": [{"kind": "reach", "name": "Gate"}],
}


def menu(folder):
    return lambda display: App(display, folder).menu()


def on_the_map(drawing, prepare=lambda scene: None, **given):
    scene = Scene(drawing, size=(70, 12), **{"A": survivor(5, "pistol", "molotov", star=True)} | given)
    prepare(scene)
    scene.state.streams = Streams("tour")
    return lambda display: play(display, Seat(scene.game), "spring of year 2", [], lambda: None)


def leaving(screen):
    """The next key of a player who wants only to get off the map."""
    if re.search("Enter (choose|close|continue|do it)", screen.text):
        return "y" if "Stay" in screen.text else "enter"
    return "." if re.search("No movement|within reach|in melee", screen.text) else "E"


def setting_up(walk, folder):
    walk(menu(folder), "n", every_row(but=["Begin"]))
    shop = (row("Squad"), "b", "a", every_row(but=["Body", "Dismiss"]), until("Lone raid ─", BACK))
    budget = (row("Enemy gang"), "o", until("Lone raid ─", BACK))
    walk(
        menu(folder),
        "r",
        every_row(but=["The", "Country", "City", "Outskirts", "Urban", "Rural"]),
        *shop,
        *budget,
    )
    walk(menu(folder), "s", "a", "c", until("New campaign", BACK), "f")


def reading_the_rules(walk, folder):
    walk(menu(folder), "u", "a", "/", *"noise", "enter", "enter")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reference, "books", partial(_refuse, "a slip in the reference"))
        walk(menu(folder), "u")


def _refuse(reason, *_):
    raise UserError(reason)


def changing_settings(walk, folder):
    answers = (row("Standing"), every_row(), BACK)
    clash = (row("Menus"), row("down"), row("Add"), "k", "y", row("choose"), row("Remove Space"))
    walk(menu(folder), "O", row("Animation"), BACK, *answers, row("Keys"), every_row(but=["Standard"]))
    needed = (row("up"), row("Add"), "enter", "enter", BACK)
    walk(menu(folder), "O", row("Keys"), *clash, *needed, row("Standard"), "y")
    (folder / "settings.toml").mkdir()
    walk(menu(folder), "O", row("First-time"), folder=folder)


def in_camp(walk, folder):
    def camped(campaign):
        return lambda display: camp(display, campaign, list)

    home = until("Save and quit", BACK)
    kit = ("i", "a", "a", home)
    chores = ("w", home, "v", "a", home, "r", home, "m", every_row(), home, "z", "enter", "enter")
    walk(camped(household(food=30)), "down", "tab", *kit, *chores)
    walk(camped(household(food=1)), "z")
    walk(camped(staged("radio")), "enter", "enter")


def fighting(walk, folder):
    home = until("a actions", BACK)
    opened = [step for key in "fTxgacCiwmpDAXXXXXXzt/" for step in (key, home)]
    walk(on_the_map("AB......<", B=survivor(4, "rifle")), *opened, "c", "a", home, "g", "g", home, BACK)
    fallen = on_the_map("A...B", lambda scene: setattr(scene.body(scene.B), "posture", Posture.OUT))
    walk(fallen, "E", "n")
    street = " ".join(["_" * 70] * 5 + ["________A" + "_" * 61] + ["_" * 70] * 5)
    walk(on_the_map(street, lambda scene: park(scene.world, "sedan", (10, 5), running=True)), "V", "right")

    def meeting(scene):
        scene.run(Parley(scene.A, scene.B, 0, False, False))

    walk(on_the_map("####### #A..B.+ #######", meeting, gang="B", B=survivor(3, "smg")), BACK, "S")
    doomed = on_the_map("vvv" + "." * 60 + "B >A< ^^^", A=survivor(1, star=True))
    walk(doomed, until("Esc/Enter close", "."))


def raiding(walk, folder):
    def raid(rules=RULESETS[0], **plan):
        return lambda display: App(display, folder).raid(new_raid("tour", rules, **plan))

    home = until("a actions", BACK)
    for rules in RULESETS:
        lists = [step for key in "mgfxicwDp" for step in (key, home)]
        walk(raid(rules), "o", home, ".", home, "a", *["down"] * 12, home, *lists)
    for sides in ENCOUNTERS.values():
        for goal in sides.values():
            walk(raid(goal=goal))
    walk(raid(), until("Aftermath", leaving))


def coming_home(walk, folder):
    promoted, bereft = group(), group()
    promoted.roster[0].points = 7
    Raid(promoted).tell("Pris", fought=True).end()
    walk(partial(aftermath, campaign=promoted), "enter", "enter")
    Raid(bereft).tell("Pris", fate=Fate.DEAD, cause="eaten").end()
    walk(partial(aftermath, campaign=bereft))
    last = new_campaign("last", "atz", Pace.YEARS, length=Length.WAR)
    last.date = Date(Pace.YEARS, last.dates[-1])
    Slot(folder, "last").write(Save(last))
    walk(menu(folder), until("Turn 1", "enter"), until("New campaign", leaving), "f")


def racing(walk, folder):
    lane = Tape(Mode.SCENARIO, "x", True, scenario=LANE)
    walk(lambda display: App(display, folder).race(lane), "right", "w")


def learning(walk, folder):
    walk(menu(folder), "t", "right", "S")
    walk(menu(folder), "t", "enter", until("Main menu", leaving))


def in_trouble(walk, folder):
    for name in ("older", "newer"):
        walk(lambda display, name=name: App(display, folder).campaign(name, Wishes("tour", quick=True)), ".")
    (folder / "newer.save").write_text('{"kind":')
    walk(menu(folder), "o", BACK, "c", "n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Slot, "write", partial(_refuse, "the disk is full"))
        walk(lambda display: App(display, folder).campaign("full", Wishes("tour")), "enter")
    (folder / "runs").touch()  # so that no run file can be written
    plan = RaidPlan()
    taped = planned_raid("tour", RULESETS[0], plan), Tape(Mode.RAID, "tour", True, RULESETS[0], plan=plan)
    walk(lambda display: App(display, folder).raid(*taped), until("The run file", leaving))


ROUTES = (
    *(setting_up, reading_the_rules, changing_settings, in_camp, fighting),
    *(raiding, coming_home, racing, learning, in_trouble),
)


def toured(folder, monkeypatch, **manner):
    tour = Tour(monkeypatch, **manner)
    monkeypatch.setattr(app, "random_seed", lambda: "tour")
    for route in ROUTES:
        (folder / route.__name__).mkdir()
        route(tour.walk, folder / route.__name__)
    return tour


@pytest.mark.parametrize(
    "manner",
    [{"size": (80, 24), "thorough": True}, {"size": (160, 50)}, {"size": (80, 24), "ascii_only": True}],
    ids=["80x24, with trial 1 and a screen reader", "160x50", "ASCII"],
)
def test_every_screen_is_whole_and_has_a_way_out(tmp_path, monkeypatch, manner):
    tour = toured(tmp_path, monkeypatch, **manner)
    assert not tour.faults, "\n\n".join(f"{fault}\n{frame}" for fault, frame in tour.faults.items())
    assert sorted(set(screens().values()) - tour.met) == [], "no route opens these"
