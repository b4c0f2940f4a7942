"""Links, written to survive chat apps, and read as people and those apps leave them."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from twenty48.game.formats.replay_code import Recording, decode_replay, encode_replay
from twenty48.game.notation import INVISIBLE, excerpt, read_board, read_number
from twenty48.game.place import Place
from twenty48.game.rules import Cells, Game, check_size
from twenty48.game.seeds import clean_seed

MAX_LINK_LENGTH = 500_000


class Topic(NamedTuple):
    lesson: int | None = None  # None asks for the player's puzzles


Link = Place | Recording | Topic | None  # None asks for the player's own game

_NAMES = ("board", "study", "score", "seed", "size", "daily", "replay", "lesson", "puzzles")
_LINK = r"""(?ix)
    \#replay=[12]\.[\w\s-]+\.(?:\s*[0-9a-f]){8}  # which mail may have wrapped
    | \#(?:board|study)(?:=|%3d)(?:(?!\]\()[^\s"<]|(?<=[,/])\ (?=[0-9]))*+
    | \#(?:score|seed|size|daily|replay|lesson)(?:=|%3d)(?:(?!\]\()[^\s"<])*+
    | (?:(?<=/)|\A)\#(?:daily|study|puzzles)\b
"""
_MOST_MARKS = 5
_PUNCTUATION = ".,;:!?)]}>\"'*…’”»。"  # of the sentence that a link stood in
_TRACKING = r"(?i)[?&](utm_\w+|(fb|g|ms|tt|tw|y|d)clid|igsh(id)?|mibextid|mc_[ce]id|si)=[^&]*"
# Joiners are part of some words and emoji, so those go only from the ends of a value.
_LOOSE_JOINERS = r"^[\u200c\u200d]+|(?<![\u200c\u200d])[\u200c\u200d]+$"


class LinkError(ValueError):
    """A link that cannot be opened. The message names the cause."""


@lru_cache(1)  # asked for at every move
def place_fragment(place: Place) -> str:
    """The link to a place, after the `#`. The player's own game has none."""
    if place.kind == "own":
        return ""
    # Escape what a reader would take for double encoding, and a last mark that apps would cut.
    risky = r"(?<=%25)[0-9a-fA-F]{2}|[._~-]$"
    return re.sub(risky, lambda found: "".join(f"%{ord(c):X}" for c in found[0]), place.name)


@lru_cache(1)  # a long game takes a while
def recording_fragment(recording: Recording) -> str:
    """The link to a game or, if it has no moves, to its position."""
    if recording.moves or recording.start.dealt:
        return f"replay={encode_replay(recording)}"
    return position_fragment(recording.start)


def position_fragment(game: Game) -> str:
    if not any(game.cells):
        return "study"
    return "study" + Place.practice(game).name.removeprefix("board")


def position(cells: Cells, score: int = 0) -> Game:
    """A board to study. Its seed deals nothing, since a study gives its own new tiles."""
    return Game(cells, "study", score)


def read_link(fragment: str, today: date) -> Link:
    """What a URL's fragment asks for. Raises LinkError."""
    if len(fragment) > MAX_LINK_LENGTH:
        raise LinkError(f"it is longer than the limit of {MAX_LINK_LENGTH:,} characters")
    try:
        return _target(_fields(fragment), today)
    except UnicodeError as error:
        raise LinkError("it holds a garbled character") from error
    except ValueError as error:
        raise LinkError(str(error)) from error


def link_within(text: str) -> str:
    """The fragment of the first link of ours in a message, or ""."""
    link = re.search(_LINK, text.strip())
    return link[0].removeprefix("#") if link else ""


def read_typed(text: str, size: int, today: date) -> Link:
    """What was typed or pasted as a seed: a link of ours, or else a seed. Raises ValueError."""
    if fragment := link_within(text):
        return read_link(fragment, today)
    return Place("challenge", size, clean_seed(_visible(text)))


def unpunctuated(fragment: str, place: Place) -> Place | None:
    """The challenge that was meant, if the end of its seed may be a sentence's and not its own."""
    as_written = _visible(_untracked(fragment))
    seed = (place.seed or "").rstrip(_PUNCTUATION).strip()
    if as_written.endswith(tuple(_PUNCTUATION)) and seed not in ("", place.seed):
        return place._replace(seed=seed)
    return None


def _fields(fragment: str) -> dict[str, str]:
    """By name. Most lose the punctuation that follows them."""
    fragment = fragment.removeprefix("#")
    if "=" not in fragment:  # some apps percent-encode the whole fragment
        fragment = unquote(fragment, errors="strict")
    fields: dict[str, str] = {}
    for field in _untracked(fragment).split("&"):
        written, _, value = (re.sub(INVISIBLE, "", _decoded(text)) for text in field.partition("="))
        name = _visible(written).lower().rstrip(_PUNCTUATION)
        if name in fields:
            raise ValueError(f"it gives “{excerpt(written.strip())}” twice")
        if name in ("board", "study"):
            fields[name] = value.rstrip(" \r\n\u200c\u200d")  # a tab may stand for an empty cell
        elif name or value.strip():
            fields[name] = _visible(value).rstrip("" if name == "seed" else _PUNCTUATION)
    return fields


def _untracked(fragment: str) -> str:
    return re.sub(_TRACKING, "", fragment.replace("&amp;", "&"))


def _decoded(text: str) -> str:
    """Without percent-encoding, even if an app encoded it again."""
    with suppress(UnicodeError):
        return unquote(re.sub(r"%(?:25){1,3}(?=[0-9a-fA-F]{2})", "%", text), errors="strict")
    return unquote(text, errors="strict")


def _visible(text: str) -> str:
    return re.sub(_LOOSE_JOINERS, "", re.sub(INVISIBLE, "", text).strip()).strip()


def _target(fields: dict[str, str], today: date) -> Link:
    match sorted(fields):
        case []:
            return None
        case ["board"] | ["board", "score"]:
            return Place.practice(_board(fields, "board"))
        case ["study"] if not fields["study"].rstrip(_PUNCTUATION):
            return Recording(position((0,) * 16))
        case ["study"] | ["score", "study"]:
            return Recording(_board(fields, "study"))
        case ["seed"] | ["seed", "size"]:
            size = check_size(read_number(fields.get("size", "4")))
            return Place("challenge", size, clean_seed(fields["seed"]))
        case ["daily"]:
            return Place.daily(_date(fields["daily"]) if fields["daily"] else today)
        case ["replay"]:
            return decode_replay("".join(fields["replay"].split()))
        case ["lesson"]:
            return Topic(read_number(fields["lesson"]))
        case ["puzzles"] if not fields["puzzles"]:
            return Topic()
    for name in fields:
        if name not in _NAMES:
            raise ValueError(
                f"“{excerpt(name)}” is not board, study, seed, daily, replay or lesson"
            )
    raise ValueError(f"“{'&'.join(fields)}” is not a kind of link")


def _board(fields: dict[str, str], name: str) -> Game:
    """A bracket or a full stop at its end may be the board's own, or the sentence's."""
    text, score = fields[name], read_number(fields.get("score", "0"))
    for _ in range(_MOST_MARKS):
        if text.endswith(tuple(_PUNCTUATION)):
            with suppress(ValueError):
                return position(read_board(text), score)
            text = text[:-1]
    try:
        return position(read_board(text), score)
    except ValueError as error:
        raise ValueError(f"{error} (“#{name}=0000100022102655” is a link that works)") from None


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"“{excerpt(text)}” is not a date such as 2027-01-31") from None
