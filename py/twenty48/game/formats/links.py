"""Links: what each one opens, and how ours are written so that they survive chat apps."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from twenty48.game import problems
from twenty48.game.cells import Cells, check_size, pack_cells
from twenty48.game.formats.replay_code import Recording, decode_replay, encode_replay
from twenty48.game.goals import STEPS
from twenty48.game.notation.fragments import (
    PUNCTUATION,
    Fields,
    position_in,
    read_fields,
    trimmed,
    untracked,
)
from twenty48.game.notation.fragments import link_within as link_within
from twenty48.game.notation.text import excerpt, read_number
from twenty48.game.place import GUIDED, Place
from twenty48.game.problems import InputError
from twenty48.game.records.races import RACE_GOALS
from twenty48.game.rules import Game
from twenty48.game.seeds import clean_seed

LONGEST_RACE = 366 * 24 * 3_600_000  # milliseconds

_EASILY_MANGLED = r"""(?x)
    (?<=%25)[0-9a-fA-F]{2}  # after a percent sign, these would be read as encoded twice
    | [._~-]$               # apps cut a last mark off
"""


class Topic(NamedTuple):
    lesson: int | None = None  # None asks for the player's puzzles


Link = Place | Recording | Topic | None  # None asks for the player's own game


@lru_cache(1)  # asked for at every move
def place_fragment(place: Place) -> str:
    """The link to a place, after the `#`. The player's own game has none."""
    if place.kind == "own":
        return ""
    return re.sub(_EASILY_MANGLED, _percent_encoded, place.name)


def _percent_encoded(found: re.Match[str]) -> str:
    return "".join(f"%{ord(character):X}" for character in found[0])


@lru_cache(1)  # a long game takes a while
def recording_fragment(recording: Recording) -> str:
    """The link to a game or, if it has no moves, to its position."""
    if recording.moves or recording.start.dealt:
        move = f"&move={recording.cursor}" if recording.cursor else ""
        return f"replay={encode_replay(recording)}{move}"
    return position_fragment(recording.start)


def position_fragment(game: Game) -> str:
    if not any(game.cells):
        return "study"
    return "study" + Place.practice(game).name.removeprefix("board")


def position(cells: Cells, score: int = 0) -> Game:
    """A board to study. Its seed deals nothing, since a study gives its own new tiles."""
    return Game(cells, "study", score)


def read_link(fragment: str, today: date) -> Link:
    """What a URL's fragment asks for. Raises ValueError."""
    try:
        return _target(read_fields(fragment), today)
    except UnicodeError as error:
        raise InputError(problems.GARBLED) from error


def read_typed(text: str, size: int, today: date) -> Link:
    """What was typed or pasted as a seed: a link of ours, or else a seed. Raises ValueError."""
    if fragment := link_within(text):
        return read_link(fragment, today)
    return Place("challenge", size, clean_seed(trimmed(text)))


def unpunctuated(fragment: str, place: Place) -> Place | None:
    """The challenge that was meant, if the end of its seed may be a sentence's and not its own."""
    as_written = trimmed(untracked(fragment))
    seed = (place.seed or "").rstrip(PUNCTUATION).strip()
    if as_written.endswith(tuple(PUNCTUATION)) and seed not in ("", place.seed):
        return place._replace(seed=seed)
    return None


def as_tiles(coded: Place | Recording) -> Place | Recording:
    """The position that was meant, if the digits of a board code were tiles and not powers."""
    if isinstance(coded, Place):
        return coded._replace(cells=tuple(pack_cells(coded.cells)))
    return Recording(position(tuple(pack_cells(coded.start.cells)), coded.start.score))


def _target(fields: Fields, today: date) -> Link:
    if reading := position_in(fields):
        game = position(reading.cells, reading.score)
        return Place.practice(game) if "board" in fields else Recording(game)
    match sorted(fields):
        case []:
            return None
        case ["study"]:  # with no board, it asks for an empty one to set up
            return Recording(position((0,) * 16))
        case ["seed"] | ["seed", "size"]:
            size = check_size(read_number(fields.get("size", "4")))
            return Place("challenge", size, clean_seed(fields["seed"]))
        case ["daily"]:
            return Place.daily(_date(fields["daily"]) if fields["daily"] else today)
        case ["race"] | ["race", "seed"] | ["ms", "race"] | ["ms", "race", "seed"]:
            return _race(fields)
        case ["replay"] | ["move", "replay"]:
            recording = decode_replay("".join(fields["replay"].split()))
            return recording._replace(cursor=read_number(fields.get("move", "0")))
        case ["lesson"]:
            return Topic(read_number(fields["lesson"]))
        case ["puzzles"] if not fields["puzzles"]:
            return Topic()
        case ["guided"]:
            return _step(fields["guided"]) if fields["guided"] else GUIDED
    raise InputError(problems.NO_KIND_OF_LINK.given(text="&".join(fields)))


def _step(text: str) -> Place:
    if (goal := read_number(text)) not in STEPS:
        raise InputError(problems.NO_SUCH_STEP.given(text=excerpt(text)))
    return Place.guided(goal)


def _race(fields: Fields) -> Place:
    goal, to_beat = read_number(fields["race"]), read_number(fields.get("ms", "0"))
    if goal not in RACE_GOALS:
        raise InputError(problems.NO_SUCH_RACE.given(text=excerpt(fields["race"])))
    if to_beat > LONGEST_RACE:
        raise InputError(problems.RACE_TOO_LONG)
    return Place.race(goal, clean_seed(fields["seed"]) if "seed" in fields else None, to_beat)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            problems.NOT_A_DATE.given(text=excerpt(text), example="2027-01-31")
        ) from None
