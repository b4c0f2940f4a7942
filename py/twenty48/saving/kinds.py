"""Every kind of record, declared once. Export, import, erase and damage notices follow from this.

A reader is given the whole stored object, its version in "v". A writer gives the fields that it
knows, and the others are kept.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Generic, NamedTuple

from twenty48.game.cells import SIZES
from twenty48.game.goals import STEPS
from twenty48.game.history import History
from twenty48.game.records.puzzles import Learning
from twenty48.game.records.races import RACE_GOALS, BestRace, splits_to
from twenty48.game.records.totals import Best, Days, highest_tile_within
from twenty48.saving.fields import (
    Data,
    T,
    check_version,
    choice,
    field,
    matching,
    number,
    numbers,
    overlaid,
    spaced,
    wrong,
)
from twenty48.saving.stored_game import (
    ID,
    SEED,
    check_game,
    read_game,
    read_history,
    write_game,
    write_history,
)
from twenty48.saving.stored_learning import read_learning, write_learning

# What each setting can be. The first is the default.
CHOICES = {
    "theme": ("system", "light", "dark"),
    "motion": ("normal", "slow", "fast", "off"),
    "pad": ("shown", "hidden"),
    "sound": ("off", "on"),
    "haptics": ("off", "on"),
    "letters": ("wasd", "hjkl", "none"),
}
# How keys start that hold no record, and are never exported.
ERASED = "erased:"  # in a tab's own storage: what Erase all took
ENTRY = "step:"  # in a tab's own storage: how far a screen in the browser's history had got
KEPT = "kept:"  # see kept.py

# A Best has this in `recounted` once it and the streak have been checked against every game.
# Raise it when the rules of either change, and all that is stored is counted again.
COUNTING = 2


class Kind(NamedTuple, Generic[T]):
    prefix: str  # of its keys
    read: Callable[[Data], T]
    write: Callable[[T], Data]
    merge: Callable[[T, T], T] = lambda ours, theirs: ours  # when an import brings another
    check: Callable[[T], None] = lambda value: None  # too slow for reading thousands at once
    version: int = 1  # the newest that it can read

    def key(self, name: object = "") -> str:
        return f"{self.prefix}:{name}" if name else self.prefix

    def decode(self, data: Data) -> "Record[T]":
        check_version(data, self.version)
        return Record(self.read(data), data)

    def encode(self, value: T, old: Data) -> Data:
        return overlaid(old, {"v": 1} | self.write(value))


class Record(NamedTuple, Generic[T]):
    value: T
    data: Data  # as stored, with any fields that this release does not know


RecordsByKey = dict[str, Record[Any]]


# How many moves of a game the player has been shown, by the prefix of its attempts' ids.
Seen = dict[str, int]
_SEEN_GAME = r"[0-9a-f]{8}-:[0-9]{1,10}"
_MOST_SEEN = 300


class Slot(NamedTuple):
    """Which attempt is in progress at a place, and which one New Game displaced."""

    current: str
    previous: str = ""
    previous_score: int = 0


class Settings(NamedTuple):
    size: int = 4
    theme: str = CHOICES["theme"][0]
    motion: str = CHOICES["motion"][0]
    pad: str = CHOICES["pad"][0]
    sound: str = CHOICES["sound"][0]
    haptics: str = CHOICES["haptics"][0]
    letters: str = CHOICES["letters"][0]  # the letter keys that move
    language: str = ""  # a tag such as "pt-BR", or "" for the browser's


def _read_slot(data: Data) -> Slot:
    current = matching(data, "current", ID)
    return Slot(current, field(data, "previous", str), number(data, "previous_score"))


def _read_best(data: Data) -> Best:
    score = number(data, "score")
    if "tile" not in data:  # better to miss a first tile than to call an old one the first
        return Best(score, highest_tile_within(score))
    return Best(score, number(data, "tile"), field(data, "holder", str))


def _write_best(best: Best) -> Data:
    return best._asdict() | {"recounted": COUNTING}


def _read_days(data: Data) -> Days:
    try:
        return frozenset(map(date.fromisoformat, field(data, "days", str).split()))
    except ValueError:
        raise wrong("days") from None


def _write_days(days: Days) -> Data:
    return {"days": " ".join(map(str, sorted(days)))}


def _read_settings(data: Data) -> Settings:
    """One that an earlier release did not have takes its default."""
    chosen = {name: choice(data, name, CHOICES[name]) for name in CHOICES if name in data}
    if "language" in data:  # any will do, since a later release may have more
        chosen["language"] = matching(data, "language", "[A-Za-z0-9-]{0,35}")
    return Settings(choice(data, "size", tuple(SIZES)), **chosen)


def _read_best_race(goal: int, data: Data) -> BestRace:
    splits = numbers(data, "splits")
    if len(splits) != splits_to(goal) or list(splits) != sorted(splits):
        raise wrong("splits")
    return BestRace(splits, number(data, "moves"))


def _write_best_race(race: BestRace) -> Data:
    return {"splits": spaced(race.splits), "moves": race.moves}


def _read_followed(data: Data) -> History:
    size, seed = choice(data, "size", tuple(SIZES)), matching(data, "seed", SEED)
    return read_history(data, size, seed, dealt=0)


def _write_followed(history: History) -> Data:
    start = history.start
    return {"size": start.size, "seed": start.seed, "tiles": ""} | write_history(history)


def _read_seen(data: Data) -> Seen:
    entries = matching(data, "games", rf"(?:{_SEEN_GAME}(?: {_SEEN_GAME})*)?").split()
    parts = (entry.partition(":") for entry in entries)
    return {prefix: int(moves) for prefix, _, moves in parts}


def _write_seen(seen: Seen) -> Data:
    return {"games": " ".join(f"{prefix}:{moves}" for prefix, moves in seen.items())}


def _merge_seen(ours: Seen, theirs: Seen) -> Seen:
    further = {prefix: moves for prefix, moves in theirs.items() if moves > ours.get(prefix, 0)}
    return dict(list((ours | further).items())[-_MOST_SEEN:])


SEEN = Kind[Seen]("seen", _read_seen, _write_seen, _merge_seen)
GAME = Kind("game", read_game, write_game, check=check_game, version=2)
SLOT = Kind("slot", _read_slot, Slot._asdict)
BEST = Kind("best", _read_best, _write_best, Best.raised_to)
BEST_RACES = {
    goal: Kind(f"race:{goal}", partial(_read_best_race, goal), _write_best_race, BestRace.or_faster)
    for goal in RACE_GOALS
}
DAILIES = Kind[Days]("dailies", _read_days, _write_days, frozenset.union)
LEARNING = Kind("learning", read_learning, write_learning, Learning.merged)
# The tile of the player's step on the ladder, so that start-up need not read their games.
STEP = Kind[int]("ladder", lambda data: choice(data, "goal", STEPS), lambda goal: {"goal": goal})
FOLLOWED = Kind("followed", _read_followed, _write_followed)  # a game on another device
SETTINGS = Kind("settings", _read_settings, Settings._asdict)

_KINDS: list[Kind[Any]] = [GAME, SLOT, SEEN, BEST, DAILIES, LEARNING, STEP, SETTINGS, FOLLOWED]
_KINDS += BEST_RACES.values()
_KIND_BY_PREFIX = {kind.prefix: kind for kind in _KINDS}
# A later release's kind of record is carried along as it is.
_UNKNOWN = Kind[Data]("", dict, dict)


def kind_of(key: str) -> Kind[Any]:
    return _KIND_BY_PREFIX.get(key.partition(":")[0]) or _KIND_BY_PREFIX.get(key, _UNKNOWN)
