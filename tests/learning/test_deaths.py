"""The chain of rolls behind a death."""

from contextlib import suppress
from functools import cache

import pytest
from attrs import evolve

from atz_rogue.bots import BOTS
from atz_rogue.bots.bot import play as bot_play
from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Pace
from atz_rogue.campaign.founding import new_campaign, new_raid
from atz_rogue.campaign.records import Finding, Verdict
from atz_rogue.content.setting import Area
from atz_rogue.engine.events import Clashed, Harmed, Shot
from atz_rogue.engine.events import Tested as Rolled
from atz_rogue.engine.journal import Entry
from atz_rogue.engine.seat import Seat
from atz_rogue.procedures.casualties import die
from atz_rogue.rulesets import RULESETS
from atz_rogue.storage.document import Save
from atz_rogue.storage.slot import Slot
from atz_rogue.ui.app import App, Wishes
from atz_rogue.ui.backend import Interrupted
from atz_rogue.ui.camp.aftermath import ending
from atz_rogue.ui.camp.report import report
from atz_rogue.ui.encounter.narration import Narrator
from atz_rogue.ui.encounter.screen import turn_the_page
from atz_rogue.ui.encounter.words import Words
from atz_rogue.ui.keymap import load_keymap
from atz_rogue.ui.learning.hindsight import chance_of
from atz_rogue.ui.learning.inquest import Inquest, inquest_words
from atz_rogue.ui.learning.obituary import deaths, obituaries, own_score
from atz_rogue.ui.text import runs_of
from tests.support.screen import Screen


def text_of(lines):
    return " ".join(" ".join("".join(piece for piece, _ in runs_of(line)) for line in lines).split())


@cache
def fatal_raid(rules):
    """A settled raid in which the Star was lost, and its journal."""
    for number in range(30):
        raid, journal = new_raid(f"d{number}", rules, area=Area.URBAN), []
        seat = Seat(flow.begin(raid, raid.one_off))
        narrator = Narrator(seat, Words(seat, load_keymap()), journal)
        for events in bot_play(seat, BOTS["reckless"](str(number))):
            narrator.tell(events, seat.turn)
        settled = flow.conclude(raid)
        if [finding.name for finding in deaths(settled)][:1] == [settled.party[0].name]:
            return raid, journal
    raise AssertionError("the Star never died")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_stars_death_is_told_with_dice_and_odds_on_screen_and_in_the_report(rules):
    raid, journal = fatal_raid(rules)
    name = raid.aftermath.party[0].name
    screen = Screen(size=(80, 60))
    first = screen.run_out(ending, raid, "", (), journal)
    assert f"{name} is dead" in first and "Turn " in first and "[" in first and "Chance" in first
    told = text_of(obituaries(raid.aftermath, journal, rules))
    assert told.startswith(f"How {name} died") and told in " ".join(report(raid, "x", journal).split())


def test_a_rule_sets_own_score_is_on_the_aftermath():
    scored = [rules for rules in RULESETS if own_score(fatal_raid(rules)[1], rules)]
    assert scored
    for rules in scored:
        raid, journal = fatal_raid(rules)
        assert "Victory points: " in Screen("enter").run_out(ending, raid, "", (), journal)


def line(turn, key, tone="plain", actor="", target="", zombies=()):
    return Entry(turn, f"<{turn} {key} {actor}>", tone, key=key, actor=actor, target=target, zombies=zombies)


CHAIN = [
    line(1, "stirred.opening", "warn", zombies=(7, 8)),
    line(3, "shot.miss", actor="Walt", zombies=(7,)),
    line(3, "stirred.noise", "warn", zombies=(9,)),
    line(4, "news.only_them", "warn"),
    line(6, "news.only_them", "warn"),
    line(6, "being_charged.stay", actor="Pris", zombies=(9,)),
    line(6, "melee.lose", "quiet", actor="Walt", zombies=(8,)),
    line(6, "melee.lose", "quiet", actor="Pris", zombies=(9,)),
    line(6, "harmed.down", "bad", "the zombie", "Walt", (8,)),
    line(6, "harmed.dead", "bad", "the zombie", "Pris", (9,)),
]


def test_the_chain_is_the_noise_that_drew_the_killer_and_what_then_went_wrong_for_the_victim():
    inquest = Inquest(CHAIN, "Pris", inquest_words("atz"))
    assert inquest.links() == [2, 4, 5, 7, 9]
    assert "Walt had fired. Pris's attacker came this way." in text_of(inquest.lines())


def test_a_pursuit_does_not_wipe_it_out():
    journal = [*CHAIN]
    turn_the_page(journal)
    assert Inquest([*journal, line(1, "opening")], "Pris", inquest_words("atz")).links() == [2, 4, 5, 7, 9]


@pytest.mark.parametrize(
    ("finding", "told"),
    [
        (Finding(Verdict.DIED_OF_WOUNDS, dice=(5, 6), against=4), "them through. Chance 11%."),
        (Finding(Verdict.TURNED, dice=(1,), against=4), "had to reach 7. Chance 33%."),
        (Finding(Verdict.ABANDONED), "must be carried off"),
    ],
)  # fmt: skip
def test_the_roll_that_comes_afterwards_is_the_last_link(finding, told):
    settled = fatal_raid(RULESETS[0])[0].aftermath
    settled = evolve(settled, findings=[evolve(finding, name=settled.party[0].name)])
    assert told in text_of(obituaries(settled, [], RULESETS[0]))


@pytest.mark.parametrize(
    ("event", "reading", "chance"),
    [
        (Clashed(1, 2, (5, 6), 3, (2,), 2, "lose", ()), "fewer_passes d6", 1 / 4 * 1 / 3),
        (Clashed(1, 2, (2,), 3, (5,), 5, "lost", ()), "lower_total d6", 10 / 36),
        (Rolled(1, "surprise", (6, 2), 4, 1, "startled"), "few_passes d6", 1 - 4 / 9),
        (Rolled(1, "dodge", (17,), 8, 0, "failed"), "over d20", 0.6),
        (Rolled(1, "blow", (2, 5), 5, 1, "hit"), "any_at_least d6", 5 / 9),
        (Shot(1, "pistol", (2,), (6, 1), (5, 5), 1, "hit", (), (0, 0), ()), "ranked d6", 5 / 9),
        (Shot(1, "pistol", (2, 3), (6, 1), (6, 5), 1, "hit", (), (0, 0), ()), "ranked d6", 12 / 36),
        (Shot(1, "pistol", (2,), (3,), (8,), 1, "hit", (), (0, 0), ()), "first_at_most d20", 0.4),
        (Harmed(1, 2, "dead", (0, 0), (5,), 1), "at_least_with_bonus d6 6", 1 / 3),
        (Harmed(1, 2, "dead", (0, 0), (6, 5)), "all_at_least d6 5", 1 / 9),
        (Harmed(1, 2, "dead", (0, 0), (6,), 0, ("armour",)), "all_at_least d6 5", None),
    ],
)
def test_the_chance_of_a_roll_that_bad(event, reading, chance):
    assert chance_of(event, reading, None) == pytest.approx(chance)


def test_a_death_in_mid_raid_is_shown_until_it_has_been_read_however_often_the_game_is_killed(tmp_path):
    campaign = new_campaign("mourn", RULESETS[0], Pace.SEASONS)
    game = flow.begin(campaign, flow.offers(campaign)[0])
    game.run()
    name = game.world.people[star := game.leader()].name
    die(game, star, None, "melee")
    blow = Entry(1, f"{name} is killed!", "bad", "to kill 1", "Chance 17%.", "harmed.dead", "", name)
    slot = Slot(tmp_path, "c")
    slot.lock()
    slot.write(Save(campaign, [blow]))
    slot.release()

    def resumed(*keys):
        screen = Screen(*keys)
        with suppress(Interrupted):
            App(screen.display, tmp_path).campaign("c", Wishes())
        return screen.text

    for _ in range(2):
        assert all(part in resumed() for part in (f"{name} is dead", "[to kill 1]", "The raid goes on"))
    assert "leads now" in resumed("enter")
    assert "The raid goes on" not in resumed()
