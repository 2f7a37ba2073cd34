"""From camp to encounter to aftermath and back. The screens and the bots both play through this.

while campaign.stage is Stage.CAMP:
    kit.share_out(campaign)
    game = begin(campaign, offers(campaign)[0])
    ...  # play until game.over
    aftermath = conclude(campaign)
    return_to_camp(campaign)
"""

from copy import deepcopy

from atz_rogue.campaign import wounds
from atz_rogue.campaign.aftermath import settle
from atz_rogue.campaign.founding import attributes_on_offer, enrol
from atz_rogue.campaign.records import Aftermath, Ending, Finding, Outcome, Verdict, Winner
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import RAIDS, Briefing
from atz_rogue.engine.game import Game
from atz_rogue.procedures.setup import start_encounter
from atz_rogue.rulesets import ruleset
from atz_rogue.world.grunts import Dealer, teach, unused_name


def offers(campaign: Campaign) -> list[Briefing]:
    """The raids to choose from at this date, the default first."""
    if campaign.one_off:
        return [campaign.one_off]
    table, date, dice = tables().offers, campaign.date, campaign.dice("offers")
    variety = None if date.slot else 1
    return [
        Briefing(
            f"{campaign.seed}/{date.slot}/{area}",
            area,
            date.phase,
            dice.pick(table.light[:variety]),
            dice.pick(table.weather[:variety]),
            dice.pick(RAIDS),
        )
        for area in table.areas
    ]


def begin(campaign: Campaign, briefing: Briefing) -> Game:
    """Set out. The game gets copies of the sheets, so the campaign shows everything as it left camp."""
    assert campaign.stage is Stage.CAMP
    wounds.leave_resting(campaign)
    party = [deepcopy(member.sheet) for member in campaign.roster]
    game = start_encounter(ruleset(campaign.ruleset), briefing, party, campaign.options)
    for member, figure in zip(campaign.roster, game.world.party(), strict=True):
        member.figure = figure
    game.state.vacancies = max(0, tables().group.most - len(campaign.roster) - len(campaign.at_home))
    game.state.haul.medical, game.state.haul.cure = campaign.supplies.medical, campaign.supplies.cure
    campaign.encounter = game.state
    return game


def resume(campaign: Campaign) -> Game:
    """The encounter of a campaign that has just been loaded."""
    assert campaign.encounter
    return Game(campaign.encounter, ruleset(campaign.encounter.ruleset))


def conclude(campaign: Campaign, dice: Dice | None = None) -> Aftermath:
    """Apply everything that follows a finished encounter, and turn the calendar, in one step."""
    assert campaign.encounter and not campaign.encounter.agenda
    dice = dice or campaign.dice("aftermath")
    aftermath = settle(campaign, campaign.encounter, dice)
    campaign.options = campaign.encounter.options
    campaign.encounter, campaign.aftermath = None, aftermath
    if campaign.one_off or not campaign.roster:
        campaign.ending = Ending(aftermath)
    elif campaign.date.last:
        campaign.ending = Ending(aftermath, *who_wins(dice))
    else:
        campaign.date = campaign.date.following()
        if len(campaign.roster) < tables().group.drifters_below:
            aftermath.findings.append(_await_drifter(campaign, aftermath.record.outcome, dice))
        wounds.rest_by_default(campaign)
    return aftermath


def attribute_choices(campaign: Campaign) -> list[Attribute]:
    """What the Star may learn before returning to camp. Usually nothing."""
    if campaign.ending or not campaign.roster[0].may_choose:
        return []
    return attributes_on_offer(campaign.roster[0].sheet.attributes)


def return_to_camp(campaign: Campaign, attribute: Attribute | None = None) -> None:
    """Leave the aftermath. A Star who has a choice learns `attribute`, or else the default."""
    if choices := attribute_choices(campaign):
        star = campaign.roster[0]
        teach(star.sheet, attribute or choices[0])
        star.may_choose = False
    campaign.aftermath = None


def who_wins(dice: Dice) -> tuple[Winner, tuple[int, ...]]:
    table, rolled = tables().who_wins, dice.roll(2)
    living = sum(rolled) > table.tie
    if sum(rolled) == table.tie:
        rolled += dice.roll(1)
        living = rolled[-1] >= table.tie_break
    return Winner.LIVING if living else Winner.DEAD, rolled


def _await_drifter(campaign: Campaign, outcome: Outcome, dice: Dice) -> Finding:
    """House rule: a lone survivor or a pair may be joined between encounters, more often after a success."""
    group, die = tables().group, dice.die()
    needed = group.drifter_after_success if outcome is Outcome.SUCCESS else group.drifter_after_failure
    if die > needed:
        return Finding(Verdict.NOBODY_CAME, dice=(die,), against=needed)
    name = unused_name(campaign.dice("names"), [member.sheet.name for member in campaign.roster])
    drifter = Dealer(dice).grunt(name)
    enrol(campaign, drifter)
    return Finding(Verdict.JOINED, name, (die,), needed, drifter.rep, attribute=drifter.attributes[0])
