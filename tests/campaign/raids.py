"""Campaigns whose encounters end as a test says, without being played."""

import json

from attrs import evolve

from atz_rogue.campaign import flow
from atz_rogue.campaign.calendar import Date, Pace
from atz_rogue.campaign.founding import enrol
from atz_rogue.campaign.state import Campaign
from atz_rogue.content.setting import Area
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.storage.snapshot import as_json, dump, load_campaign
from atz_rogue.world.character import Character, Weapon
from tests.support.dice import Script

NAMES = ("Pris", "Trixie", "Walt", "Ada")
QUIET_RAID = Briefing("quiet", Area.RURAL, goal=Goal.CULL)
NO_DRIFTER = 6


def survivor(name="Pris", rep=4, *weapons, **sheet):
    person = Character(name, rep, **sheet)
    for weapon in weapons:
        person.receive(Weapon.fresh(weapon))
    return person


def group(*reps, rules="atz"):
    """Each has a pistol, and the first is the Star."""
    campaign = Campaign("test", rules, Date(Pace.SEASONS), [])
    for name, rep in zip(NAMES, reps or (5, 4, 4, 3), strict=False):
        enrol(campaign, survivor(name, rep, "pistol", star=not campaign.roster))
    return campaign


def reloaded(campaign):
    return load_campaign(json.loads(as_json(dump(campaign))))


def names(members):
    return [member.sheet.name for member in members]


def verdicts(aftermath):
    return [(finding.name, finding.verdict) for finding in aftermath.findings if finding.name]


class Raid:
    def __init__(self, campaign, briefing=QUIET_RAID):
        self.campaign = campaign
        self.state = flow.begin(campaign, briefing).state
        self.state.agenda.clear()
        self.figures = {member.sheet.name: member.figure for member in campaign.roster}

    def sheet(self, name):
        return self.state.world.people[self.figures[name]]

    def tell(self, *who, **conduct):
        for figure in map(self.figures.get, who):
            self.state.conduct[figure] = evolve(self.state.conduct[figure], **conduct)
        return self

    def kill(self, count):
        self.state.kills = self.state.scoring_kills = count
        return self

    def end(self, *faces):
        """The aftermath must roll exactly these dice."""
        dice = Script(*faces)
        aftermath = flow.conclude(self.campaign, dice)
        assert not dice.faces
        return aftermath

    def go_home(self, *faces):
        aftermath = self.end(*faces)
        flow.return_to_camp(self.campaign)
        return aftermath
