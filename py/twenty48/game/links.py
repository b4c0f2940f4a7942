"""Links, written to survive chat apps, and read as people and those apps leave them."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from urllib.parse import unquote

from twenty48.game.place import Place
from twenty48.game.replay_code import Recording, decode_replay, encode_replay
from twenty48.game.rules import MAX_GIVEN_POWER, Game, check_size
from twenty48.game.seeds import clean_seed

MAX_LINK_LENGTH = 110_000

Link = Place | Recording | None  # None asks for the player's own game

_NAMES = ("board", "score", "seed", "size", "daily", "replay")
_MAX_DIGITS = len(str(2**MAX_GIVEN_POWER)) + 2  # room for the score that such a tile takes
_PUNCTUATION = ".,;:!?)]}>\"'*…’”»。"  # of the sentence that a link stood in
_TRACKING = r"(?i)[?&](utm_\w+|(fb|g|ms|tt|tw|y|d)clid|igsh(id)?|mibextid|mc_[ce]id|si)=[^&]*"
# Joiners are part of some words and emoji, so those go only from the ends of a value.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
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


@lru_cache(1)
def replay_fragment(recording: Recording) -> str:
    return f"replay={encode_replay(recording)}"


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


def read_typed(text: str, size: int, today: date) -> Link:
    """What was typed or pasted as a seed: a link of ours, or else a seed. Raises ValueError."""
    if link := re.search(rf"(?i)#(?:{'|'.join(_NAMES)})(?:=|%3d)\S*|/#daily\b", text):
        return read_link(link[0].removeprefix("/"), today)
    return Place("challenge", size, clean_seed(_visible(text)))


def unpunctuated(fragment: str, place: Place) -> Place | None:
    """The challenge that was meant, if the end of its seed may be a sentence's and not its own."""
    as_written = _visible(re.sub(_TRACKING, "", fragment.replace("&amp;", "&")))
    seed = (place.seed or "").rstrip(_PUNCTUATION).strip()
    if as_written.endswith(tuple(_PUNCTUATION)) and seed not in ("", place.seed):
        return place._replace(seed=seed)
    return None


def _fields(fragment: str) -> dict[str, str]:
    """By name. Any but a seed loses the punctuation that follows it."""
    fragment = fragment.removeprefix("#")
    if "=" not in fragment:  # some apps percent-encode the whole fragment
        fragment = _decoded(fragment)
    fields: dict[str, str] = {}
    for field in re.sub(_TRACKING, "", fragment.replace("&amp;", "&")).split("&"):
        written, _, value = (_visible(_decoded(text)) for text in field.partition("="))
        name = written.lower().rstrip(_PUNCTUATION)
        if name in fields:
            raise ValueError(f"it gives “{_excerpt(written)}” twice")
        if name or value:
            fields[name] = value if name == "seed" else value.rstrip(_PUNCTUATION)
    return fields


def _decoded(text: str) -> str:
    """Without percent-encoding, even if an app encoded it again."""
    with suppress(UnicodeError):
        return unquote(re.sub(r"%(?:25){1,3}(?=[0-9a-fA-F]{2})", "%", text), errors="strict")
    return unquote(text, errors="strict")


def _visible(text: str) -> str:
    return re.sub(_LOOSE_JOINERS, "", re.sub(_INVISIBLE, "", text).strip()).strip()


def _target(fields: dict[str, str], today: date) -> Link:
    match sorted(fields):
        case []:
            return None
        case ["board"] | ["board", "score"]:
            score = _number(fields.get("score", "0"))
            return Place.practice(replace(_board(fields["board"]), score=score))
        case ["seed"] | ["seed", "size"]:
            size = check_size(_number(fields.get("size", "4")))
            return Place("challenge", size, clean_seed(fields["seed"]))
        case ["daily"]:
            return Place.daily(_date(fields["daily"]) if fields["daily"] else today)
        case ["replay"]:
            return decode_replay("".join(fields["replay"].split()))
    for name in fields:
        if name not in _NAMES:
            raise ValueError(f"“{_excerpt(name)}” is not board, seed, daily or replay")
    raise ValueError(f"“{'&'.join(fields)}” is not a kind of link")


def _board(text: str) -> Game:
    if not text:
        raise ValueError("the board is empty")
    rows = [[_number(cell) for cell in row.split(",")] for row in text.strip("/").split("/")]
    if len(rows) != len(rows[0]):
        raise ValueError(f"a board is square, but this is {len(rows[0])} by {len(rows)} cells")
    return Game.from_rows(rows)


def _number(text: str) -> int:
    text = text.strip()
    if not text.isdecimal():
        raise ValueError(f"“{_excerpt(text)}” is not a number" if text else "a number is missing")
    if len(text) > _MAX_DIGITS:
        raise ValueError(f"a number is larger than the limit, 2^{MAX_GIVEN_POWER}")
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"“{_excerpt(text)}” is not a date such as 2027-01-31") from None


def _excerpt(text: str) -> str:
    return text if len(text) <= 24 else text[:24] + "…"
