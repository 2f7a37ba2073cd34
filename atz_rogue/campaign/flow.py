"""From camp to encounter to aftermath and back. The screens and the bots both play through this.

while campaign.stage is Stage.CAMP:
    kit.share_out(campaign)
    game = begin(campaign, offers(campaign)[0])
    ...  # play until game.over
    leave_table(campaign)
    ...  # while the stage is PURSUIT, call `pursue`; play any game that it gives, and leave that table too
    return_to_camp(campaign)
"""

from copy import deepcopy

from atz_rogue.campaign import captivity, homelife, trouble, wounds
from atz_rogue.campaign.aftermath import medicine_for, settle
from atz_rogue.campaign.founding import attributes_on_offer, enrol
from atz_rogue.campaign.records import Aftermath, Ending, Finding, Member, Outcome, Verdict
from atz_rogue.campaign.state import Campaign, Stage
from atz_rogue.campaign.tables import tables
from atz_rogue.content.people import Attribute
from atz_rogue.core.dice import Dice
from atz_rogue.engine.briefing import Briefing, Goal
from atz_rogue.engine.game import Game
from atz_rogue.engine.mission import Cast
from atz_rogue.procedures.setup import start_encounter
from atz_rogue.rulesets import ruleset
from atz_rogue.world.grunts import Dealer, teach
lazy from atz_rogue.campaign import chase, missions, territory, war
lazy from atz_rogue.campaign.chase import Option


def offers(campaign: Campaign) -> list[Briefing]:
    """The encounters to choose from at this date, the default first."""
    if campaign.one_off:
        return [campaign.one_off]
    return missions.offers(campaign)


def _cast(campaign: Campaign, briefing: Briefing) -> tuple[list[Member], Cast]:
    """The captives who take part, and copies of all that the encounter needs besides the party."""
    hold, captives, goal = campaign.hold, [], briefing.goal
    if hold and goal in (Goal.RESCUE, Goal.ESCAPE):
        captives, hold.captives = hold.captives, []
    spare = bool(campaign.takes_spare and campaign.vehicle and campaign.supplies.vehicles)
    campaign.supplies.vehicles -= spare
    campaign.takes_spare = False
    held = campaign.prisoners if goal is Goal.GUARD else [member.sheet for member in captives]
    kit = hold.kit if hold and goal in (Goal.RESCUE, Goal.RECLAIM) else []
    cast = deepcopy(Cast(held, campaign.gang, kit, campaign.vehicle, spare))
    place = campaign.region.named(briefing.name)
    return captives, cast._replace(scars=place.scars if place else None)


def begin(campaign: Campaign, briefing: Briefing) -> Game:
    """Set out. The game gets copies of the sheets, so the campaign shows everything as it left camp."""
    assert campaign.stage is Stage.CAMP
    if briefing in (on_offer := offers(campaign)):
        campaign.passed_over = [offer for offer in on_offer if offer != briefing]
    homelife.break_camp(campaign)
    vacancies = max(0, tables().group.most - len(campaign.everyone))
    wounds.leave_resting(campaign)
    party = [deepcopy(member.sheet) for member in campaign.roster]
    captives, cast = _cast(campaign, briefing)
    band = homelife.opponents(campaign, briefing)
    cast = cast._replace(chief=homelife.leader(band, briefing), names_elsewhere=campaign.names)
    game = start_encounter(ruleset(campaign.ruleset), briefing, party, campaign.options, cast)
    figures = {id(sheet): figure for figure, sheet in game.world.people.items()}
    members = [*campaign.roster, *captives]
    for member, sheet in zip(members, [*party, *cast.captives], strict=False):
        member.figure = figures.get(id(sheet))
    campaign.at_home += [member for member in members if member.figure is None]
    campaign.roster = sorted((m for m in members if m.figure is not None), key=lambda m: not m.sheet.star)
    game.state.vacancies = vacancies
    game.state.haul = medicine_for(campaign, briefing)
    campaign.encounter = game.state
    homelife.set_out(campaign, game.state, band)
    return game


def resume(campaign: Campaign) -> Game:
    """The encounter of a campaign that has just been loaded."""
    assert campaign.encounter
    return Game(campaign.encounter, ruleset(campaign.encounter.ruleset))


def _remember_table(campaign: Campaign) -> None:
    if campaign.encounter and not campaign.one_off:
        territory.remember(campaign, campaign.encounter)


def leave_table(campaign: Campaign) -> None:
    """From a finished encounter to a pursuit, of which each date has one at most, or to the aftermath."""
    if campaign.chase:
        campaign.chase.fighting = False
        goes_on = chase.current_band(campaign.chase) is not None
    else:
        campaign.chase = chase.give_chase(resume(campaign), campaign.dice("lead"))
        if goes_on := campaign.chase is not None:
            _remember_table(campaign)
    if not goes_on:
        conclude(campaign)


def pursue(campaign: Campaign, option: Option) -> Game | None:
    """Take one of `chase.options`. It may lead to a fight, or to the aftermath."""
    assert campaign.chase
    game = chase.take(campaign, option)
    if option.move in (chase.Move.GO_HOME, chase.Move.GIVE_UP) and not chase.current_band(campaign.chase):
        conclude(campaign)
    return game


def conclude(campaign: Campaign, dice: Dice | None = None) -> Aftermath:
    """Apply everything that follows a finished encounter, and turn the calendar, in one step."""
    assert campaign.encounter and not campaign.encounter.agenda
    dice = dice or campaign.dice("aftermath")
    if not campaign.chase:
        _remember_table(campaign)
    shift = _tide(campaign)
    aftermath = settle(campaign, campaign.encounter, dice)
    homelife.come_home(campaign, campaign.encounter, aftermath)
    campaign.options = campaign.encounter.options
    campaign.encounter, campaign.chase, campaign.aftermath = None, None, aftermath
    if campaign.one_off or not campaign.everyone:
        campaign.ending = Ending(aftermath)
    else:
        _close_date(campaign, aftermath.findings, shift, dice)
        if campaign.war and campaign.date.slot == campaign.dates[-1]:
            fought = campaign.dates != campaign.war_dates
            won = aftermath.briefing.goal is Goal.BATTLE and aftermath.record.outcome is Outcome.SUCCESS
            campaign.ending = Ending(aftermath, campaign.war.winner, won if fought else None)
        else:
            _turn_calendar(campaign, aftermath.findings, aftermath.record.outcome, dice)
    if campaign.ending:
        captivity.give_up(campaign)
        homelife.close_the_book(campaign, aftermath.findings)
    return aftermath


def may_skip(campaign: Campaign) -> bool:
    """Not with trouble at the door, and not on a date that decides the war or the city."""
    decisive = campaign.date.slot in (campaign.war_dates[-1], campaign.dates[-1])
    return not (decisive or campaign.one_off or campaign.trouble or campaign.star_is_held)


def skip(campaign: Campaign) -> list[Finding]:
    """Let a date go by, and every mission with it."""
    assert campaign.stage is Stage.CAMP and may_skip(campaign)
    campaign.passed_over, findings, dice = offers(campaign), list[Finding](), campaign.dice("aftermath")
    homelife.break_camp(campaign)
    _close_date(campaign, findings, _tide(campaign), dice)
    _turn_calendar(campaign, findings, None, dice)
    return findings


def _tide(campaign: Campaign) -> int:
    if campaign.one_off:
        return 0
    return war.modifier(campaign)


def _close_date(campaign: Campaign, findings: list[Finding], shift_before: int, dice: Dice) -> None:
    findings += territory.neglect(campaign, campaign.passed_over)
    campaign.passed_over = []
    if (shift := war.modifier(campaign)) != shift_before:
        findings.append(Finding(Verdict.TIDE, against=shift_before, number=shift))
    if campaign.date.slot == campaign.war_dates[-1]:
        findings.append(war.decide(campaign, dice))


def _turn_calendar(campaign: Campaign, findings: list[Finding], outcome: Outcome | None, dice: Dice) -> None:
    """`outcome` is None after a date that was skipped."""
    campaign.date = campaign.date.following()
    findings += captivity.let_time_pass(campaign)
    group, last = tables().group, campaign.date.slot == campaign.dates[-1]
    if not campaign.star_is_held:
        if len(campaign.roster) < group.drifters_below and len(campaign.everyone) < group.most:
            findings.append(_await_drifter(campaign, outcome, dice))
        findings += [] if last else trouble.brew(campaign, campaign.dice("trouble"))
    homelife.pass_time(campaign, findings, quiet=outcome is None)
    findings += [] if last else territory.stir(campaign, campaign.dice("region"))
    wounds.rest_by_default(campaign)
    homelife.share_duties(campaign)


def attribute_choices(campaign: Campaign) -> list[Attribute]:
    """What the Star may learn before returning to camp. Usually nothing."""
    if campaign.ending or campaign.star_is_held or not campaign.roster[0].may_choose:
        return []
    return attributes_on_offer(campaign.roster[0].sheet.attributes)


def return_to_camp(campaign: Campaign, attribute: Attribute | None = None) -> None:
    """Leave the aftermath. A Star who has a choice learns `attribute`, or else the default."""
    if choices := attribute_choices(campaign):
        star = campaign.roster[0]
        teach(star.sheet, attribute or choices[0])
        star.may_choose = False
    campaign.aftermath = None


def _await_drifter(campaign: Campaign, outcome: Outcome | None, dice: Dice) -> Finding:
    """House rule: a lone survivor or a pair may be joined between encounters, more often after a success."""
    group, die = tables().group, dice.die()
    needed = group.drifter_after_success if outcome is Outcome.SUCCESS else group.drifter_after_failure
    if die > needed:
        return Finding(Verdict.NOBODY_CAME, dice=(die,), against=needed)
    name = campaign.fresh_name(campaign.dice("names"))
    drifter = Dealer(dice).grunt(name)
    enrol(campaign, drifter)
    return Finding(Verdict.JOINED, name, (die,), needed, drifter.rep, attribute=drifter.attributes[0])
