"""The map as plain lines: what a screen reader is told, and the lists of threats and surroundings."""

from collections.abc import Iterator, Sequence
from functools import cache

from atz_rogue.content.terrain import UNKNOWN, terrain
from atz_rogue.content.text import Wording
from atz_rogue.core.geometry import COMPASS, INCH, Cell, bearing, distance, on_storey, shifted, storey
from atz_rogue.engine.decisions import Order, OrderDecision
from atz_rogue.engine.view import Enemy, Member
from atz_rogue.ui import palette
from atz_rogue.ui.encounter.describing import kit_text, lettered_places, place_state
from atz_rogue.ui.encounter.panel import enemy_state, status_of
from atz_rogue.ui.encounter.prompts import default_shot
from atz_rogue.ui.encounter.stage import Stage
from atz_rogue.ui.encounter.words import percent, sentence
from atz_rogue.ui.learning.help import explain
from atz_rogue.ui.text import Line, runs_of
from atz_rogue.ui.transcript import Transcript
from atz_rogue.ui.widgets import page
from atz_rogue.world.components import Posture

_ALWAYS_SAID = 3  # enemies; the rest are a key away
_WITH_ODDS = 8
_MOST_LISTED = 40
_LOOKING_OUT = 12  # cells each way


@cache
def _wording() -> Wording:
    return Wording("text/speech.toml")


def _say(key: str, /, **values: object) -> str:
    return _wording()(key, **values)


def _way(stage: Stage, cell: Cell) -> str:
    return _say("here") if cell == stage.eye else _say("way", **stage.words.whereabouts(stage.eye, cell))


def _enemies(stage: Stage) -> list[Enemy]:
    return sorted(stage.view.enemies, key=lambda enemy: (enemy.down, distance(stage.eye, enemy.cell)))


def _head_count(stage: Stage) -> str:
    count = len(stage.view.enemies)
    return _say("clear" if not count else "enemies" if count == 1 else "enemies_many", count=count)


def _enemy(stage: Stage, enemy: Enemy) -> str:
    words, who = stage.words, stage.words(f"kind.{enemy.kind}")
    if enemy.sheet:
        who = ", ".join([enemy.sheet.name, who, *(gun.kind.name for gun in enemy.sheet.in_hand)])
    placed = _say("enemy", who=who, way=_way(stage, enemy.cell))
    facts = [words(f"look.enemy.{enemy_state(enemy, stage.eye)}", kind=placed).rstrip(".")]
    if enemy.status:
        facts.append(words(f"status.{enemy.status}"))
    elif 1 < distance(stage.eye, enemy.cell) <= enemy.reach and not (enemy.down or enemy.feeding):
        facts.append(_say("reach"))
    return sentence(", ".join(facts)) + "."


def _odds(stage: Stage, enemy: Enemy) -> Iterator[Line]:
    if not isinstance(stage.seat.decision, OrderDecision):
        return
    fight = stage.seat.plan(Order("attack", enemy.id))
    for key, plan in (("shot", default_shot(stage, [enemy])), ("fight", fight)):
        if plan and not plan.refusal:
            odds = "".join(text for text, _ in stage.words.odds(plan))
            yield [(f"  {_say(key, odds=odds)}", palette.DIM)]


def threats(stage: Stage) -> Iterator[Line]:
    view, enemies = stage.view, _enemies(stage)
    yield [(_head_count(stage), palette.BRIGHT)]
    for number, enemy in enumerate(enemies[:_MOST_LISTED]):
        yield _enemy(stage, enemy)
        yield from _odds(stage, enemy) if number < _WITH_ODDS else ()
    if len(enemies) > _MOST_LISTED:
        yield _say("more", count=len(enemies) - _MOST_LISTED)
    for cell in sorted(view.last_seen, key=lambda cell: distance(stage.eye, cell))[:_WITH_ODDS]:
        yield _say("last_seen", way=_way(stage, cell))
    for direction in sorted({bearing(stage.eye, cell) for cell in view.sounds}):
        yield _say("sound", direction=stage.words(f"direction.{direction}"))


def _ground(stage: Stage, cell: Cell) -> str:
    if on_storey(cell) not in stage.view.bounds or storey(cell) != storey(stage.eye):
        return _say("edge")
    return terrain().kinds[int(stage.view.tiles[cell])].name


def _underfoot(stage: Stage) -> str:
    view, eye, ground = stage.view, stage.eye, _ground(stage, stage.eye)
    if place := view.place_at(eye):
        name = place.building.name + (f", {stage.words.height(view, eye)}" if storey(eye) else "")
        return _say("inside", ground=ground, name=name) + "."
    street = next((street.name for street in view.streets if eye in street.rect), None)
    return _say("street" if street else "standing", ground=ground, name=street) + "."


def _is_open(stage: Stage, cell: Cell) -> bool:
    view = stage.view
    if on_storey(cell) not in view.bounds or storey(cell) != storey(stage.eye) or view.tiles[cell] == UNKNOWN:
        return False
    ground = terrain().kinds[view.tiles[cell]]
    landmark = ground.going in ("door", "window", "stairs", "ladder", "obstacle")
    return not (ground.solid or landmark or ground.ablaze)


def _each_way(stage: Stage) -> Iterator[str]:
    for direction in range(len(COMPASS)):
        cell, count = shifted(stage.eye, direction), 0
        while count < _LOOKING_OUT and _is_open(stage, cell):
            cell, count = shifted(cell, direction), count + 1
        key = "far" if count == _LOOKING_OUT else "open" if count else "beside"
        name = stage.words(f"direction.{direction}")
        yield sentence(_say(key, direction=name, count=count, ground=_ground(stage, cell))) + "."


def _friend(stage: Stage, member: Member) -> str:
    facts = _say("friend", name=member.sheet.name, way=_way(stage, member.cell))
    return ", ".join(filter(None, (facts, status_of(member, stage.view, stage.words)[0]))) + "."


def _places(stage: Stage) -> Iterator[str]:
    view, words = stage.view, stage.words
    for _, place in lettered_places(stage):
        door = min(place.building.doors, key=lambda door: distance(stage.eye, door))
        state = place_state(place, words)[0]
        yield _say("building", name=place.building.name, state=state, way=_way(stage, door)) + "."
    things = [(car.kind.name, car.cell) for car in view.cars] + [(_say("pile"), p.cell) for p in view.piles]
    yield from (sentence(_say("thing", name=name, way=_way(stage, cell))) + "." for name, cell in things)
    for marker in view.markers:
        yield f"{sentence(_way(stage, marker.cell))}: {words(f'marker.{marker.key}.look')}"


def _objective(stage: Stage) -> Iterator[str]:
    view, words, goal = stage.view, stage.words, stage.view.briefing.goal
    if view.progress >= view.needed > 0:
        text = words(own if (own := f"goal.met_{goal}") in words else "goal.met")
    else:
        text = words(f"goal.{goal}")
        text = _say("count", goal=text, progress=view.progress, needed=view.needed) if view.needed else text
    yield _say("goal", goal=text) + "."
    _, cell, status = view.guidance
    if status:
        yield (
            _say("lead", status=words.phrase(status), way=_way(stage, cell)) if cell else words.phrase(status)
        )


def surroundings(stage: Stage) -> Iterator[Line]:
    yield from (_underfoot(stage), *_objective(stage), _head_count(stage))
    friends = [_friend(stage, member) for member in stage.view.party if member.cell != stage.eye]
    for heading, lines in (
        ("ways", [*_each_way(stage)]),
        ("friends", friends),
        ("places", [*_places(stage)]),
    ):
        if lines:
            yield ""
            yield [(_say(heading), palette.ACCENT)]
            yield from lines


def show_list(stage: Stage, which: str) -> None:
    lines = threats(stage) if which == "threats" else surroundings(stage)
    page(stage.display, _say(which), list(lines), backdrop=stage.picture(), about=explain("list"))


def _situation(stage: Stage) -> Iterator[str]:
    view, words, decision = stage.view, stage.words, stage.seat.decision
    yield words(
        "panel.overtime" if view.turn >= view.clock else "panel.turn", turn=view.turn, clock=view.clock
    )
    yield from map(words.phrase, view.panel)
    yield from _objective(stage)
    for member in view.party:
        status, ink = status_of(member, view, words)
        if ink != palette.DIM or member.posture is Posture.PRONE:
            yield _say("status", name=member.sheet.name, status=status.lower()) + "."
    if actor := view.member(decision.actor if decision else None):
        name, move = actor.sheet.name, actor.move
        yield _say("weapon", name=name, kit=kit_text(actor.sheet, words)) + "."
        if stage.threats:
            yield _say("move" if move else "acting", name=name, range=move and move.left // INCH) + "."
        if car := actor.ride:
            state = "speed" if car.speed else "idling" if car.running else "parked"
            yield sentence(
                words(f"panel.{state}", vehicle=car.kind.name, speed=car.speed, top=car.kind.speed)
            )
    if view.noise:
        yield words("panel.noise", dice=view.noise, chance=percent(view.draw_chance(view.noise)))
    yield _head_count(stage)


def recite(stage: Stage, transcript: Transcript, hints: Line, prompt: Sequence[Line] | None) -> None:
    """The news first. Only what has changed since the last frame is heard."""
    if prompt is None:
        for number, entry in enumerate(stage.journal[stage.fresh_from :], stage.fresh_from):
            transcript.say(entry.text * (entry.tone != "quiet"), number)
        transcript.say(_underfoot(stage), stage.eye)  # so that every step is heard
        transcript.say(list(_situation(stage)))
        for enemy in _enemies(stage)[:_ALWAYS_SAID]:
            transcript.say(_enemy(stage, enemy), enemy.id)
        transcript.say(stage.aside.text if stage.aside else "")
        transcript.keep()
    else:
        transcript.say(prompt, transcript.keys_read)
    transcript.say([[stage.notice]] if stage.notice else [], transcript.keys_read)
    lists = stage.display.keymap.hints("map", "threats", "around") if prompt is None else []
    transcript.hints = [*runs_of(hints), *lists]
