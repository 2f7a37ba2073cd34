"""Data cards: a model's stats, which fall along its damage tracks."""

from functools import cache

from attrs import frozen

from atz_rogue.engine.game import Game
from atz_rogue.rulesets.rage.state import rage
from atz_rogue.rulesets.rage.tables import tables
from atz_rogue.world.components import Id


@frozen(cache_hash=True)
class DataCard:
    """The column for a model's present damage."""

    tracks: int
    damage: int
    mov: int
    dis: int
    dv: int
    mav: int
    rav: int
    attacks: int = 1
    tough: int = 0

    @property
    def tracks_left(self) -> int:
        return self.tracks - self.damage


@cache
def survivor_card(rep: int, protected: bool, damage: int = 0) -> DataCard:
    by_rep, column = tables().survivors, rep - 1
    dv, attack = by_rep.dv[column] + protected * by_rep.armour, by_rep.attack[column]
    stats = by_rep.mov[column], by_rep.dis[column], dv, attack, attack
    return DataCard(by_rep.tracks[column], damage, *(stat - damage for stat in stats))


@cache
def zombie_card(kind: str, damage: int = 0) -> DataCard:
    row = tables().zombies[kind]
    mov, dv, mav = (stat - damage for stat in (row.mov, row.dv, row.mav))
    return DataCard(row.tracks, damage, max(1, mov), 0, dv, mav, 0, row.attacks, row.tough)


def card_of(game: Game, model: Id) -> DataCard:
    world, damage = game.world, rage(game).damage.get(model, 0)
    if zombie := world.zombies.get(model):
        return zombie_card(zombie.kind, damage)
    person = world.people[model]
    return survivor_card(person.rep, person.armour > 0, damage)
