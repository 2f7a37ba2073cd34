"""Campaigns with a home life, and ways to make time pass in them."""

from atz_rogue.campaign import homelife
from atz_rogue.campaign.rivals import bands
from atz_rogue.campaign.safehouse.records import Note
from tests.campaign.raids import group


def household(*reps, food=20):
    campaign = group(*reps)
    homelife.move_in(campaign)
    bands.introduce(campaign)
    campaign.home.notes.clear()
    campaign.supplies.food = food
    return campaign


def noted(campaign):
    return [note.key for note in campaign.home.notes]


def cue(campaign, key, who="", other="", band=None):
    """Make this event wait for an answer."""
    name, chief = (band.name, band.chief.name) if band else ("", "")
    campaign.home.pending = [Note(campaign.date.slot, key, who, other, name, chief)]
    return campaign
