"""Finds a link of ours in a message, and reads its fields as people and chat apps leave them."""

import re
from contextlib import suppress
from urllib.parse import unquote

from twenty48.game import problems
from twenty48.game.notation.boards import read_board
from twenty48.game.notation.text import Reading, excerpt, read_number, without_invisible
from twenty48.game.problems import InputError

Fields = dict[str, str]

MAX_LINK_LENGTH = 500_000
PUNCTUATION = ".,;:!?)]}>\"'*…’”»。"  # of the sentence that a link stood in

_KINDS = ("board", "study", "seed", "daily", "race", "replay", "lesson", "puzzles", "guided")
_DETAILS = ("score", "size", "ms", "move")
# A value ends at a space, at a quote or a tag in HTML, or at the `](` in a link in Markdown.
_LINK = r"""(?ix)
    \#replay=[12]\.[\w\s-]+\.(?:\s*[0-9a-f]){8}  # up to its checksum: mail may have wrapped it
        (?:&(?:amp;)?move=[0-9]+)?
    | \#(?:board|study)(?:=|%3d)
        (?: [0-9a-z]{3}(?:\ [0-9a-z]{3}){2}\b    # a board may hold spaces: in a 3×3 code,
          | [0-9a-z]{4}(?:\ [0-9a-z]{4}){3}\b    # in a 4×4 code,
          | [0-9]+(?:[\ /]+[0-9]+){8,}           # between all of its tiles,
        )?
        (?: (?!\]\()[^\s"<]
          | (?<=[,/])\ (?=[0-9])                 # or after each comma and slash
        )*+
    | \#(?:score|seed|size|daily|replay|lesson|race)(?:=|%3d) (?:(?!\]\()[^\s"<])*+
    | (?:(?<=/)|\A) \#(?:daily|study|puzzles|guided)\b  # with no value, and not a hashtag
"""
_TRACKING = r"""(?ix) [?&]
    (?: utm_\w+ | (?:fb|g|ms|tt|tw|y|d)clid | igsh(?:id)? | mibextid | mc_[ce]id | si )
    =[^&]*
"""
_ENCODED_AGAIN = r"%(?:25){1,3}(?=[0-9a-fA-F]{2})"  # as %2520 is, for %20
# Joiners are part of some words and emoji, so those go only from the ends of a value.
_JOINERS = "\u200c\u200d"
_OPENING_BY_CLOSING = {")": "(", "]": "[", "}": "{"}
_MOST_MARKS = 5  # of punctuation after a board: too few to be the blanks of a larger one


def link_within(text: str) -> str:
    """The fragment of the first link of ours in a message, or ""."""
    link = re.search(_LINK, text.strip())
    return link[0].removeprefix("#") if link else ""


def read_fields(fragment: str) -> Fields:
    """By name. Most lose the punctuation that follows them. Raises ValueError."""
    if len(fragment) > MAX_LINK_LENGTH:
        raise InputError(problems.TOO_LONG.given(count=MAX_LINK_LENGTH))
    fragment = fragment.removeprefix("#")
    if "=" not in fragment:  # some apps percent-encode the whole fragment
        fragment = _percent_decoded(fragment)
    fields: Fields = {}
    for field in untracked(fragment).split("&"):
        written_name, _, value = map(_decoded, field.partition("="))
        name = trimmed(written_name).lower().rstrip(PUNCTUATION)
        if name in fields:
            raise InputError(problems.REPEATED_FIELD.given(text=excerpt(written_name.strip())))
        if name in ("board", "study"):
            fields[name] = value.rstrip(" \r\n" + _JOINERS)  # a tab may stand for an empty cell
        elif name == "seed":
            fields[name] = trimmed(value)
        elif name or value.strip():
            fields[name] = trimmed(value).rstrip(PUNCTUATION)
    if unknown := [name for name in fields if name not in _KINDS + _DETAILS]:
        raise InputError(problems.UNKNOWN_FIELD.given(text=excerpt(unknown[0])))
    return fields


def position_in(fields: Fields) -> Reading | None:
    """None unless these are the fields of a link to a position. Raises ValueError."""
    name = "board" if "board" in fields else "study"
    is_bare = list(fields) == ["study"] and not fields["study"].rstrip(PUNCTUATION)
    if is_bare or fields.keys() - {"score"} != {name}:
        return None
    score = read_number(fields.get("score", "0"))
    try:
        return _board_before_punctuation(fields[name])._replace(score=score)
    except InputError as error:
        example = problems.LINK_THAT_WORKS.given(link=f"#{name}=0000100022102655")
        raise InputError(*error.problems, example) from None


def untracked(fragment: str) -> str:
    return re.sub(_TRACKING, "", fragment.replace("&amp;", "&"))


def trimmed(text: str) -> str:
    """Without invisible characters, and without spaces or joiners at its ends."""
    return without_invisible(text).strip().strip(_JOINERS).strip()


def _decoded(text: str) -> str:
    """Without percent-encoding, even if an app encoded it again."""
    try:
        decoded = _percent_decoded(re.sub(_ENCODED_AGAIN, "%", text))
    except ValueError:  # so its %25 was a real percent sign
        decoded = _percent_decoded(text)
    return without_invisible(decoded)


def _percent_decoded(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        raise InputError(problems.GARBLED) from None


def _board_before_punctuation(text: str) -> Reading:
    """Failing that, with the punctuation: it may be the board's own after all."""
    bare = text
    while len(text) - len(bare) < _MOST_MARKS and _may_end_as_a_sentence(bare):
        bare = bare[:-1]
    for end in range(len(bare), len(text) + 1):
        with suppress(ValueError):
            return read_board(text[:end])
    return read_board(bare)  # which raises the cause


def _may_end_as_a_sentence(text: str) -> bool:
    """Not if its last mark is plainly the board's own: cutting that off would misread it."""
    mark = text[-1:]
    if mark in _OPENING_BY_CLOSING:
        return text.count(mark) > text.count(_OPENING_BY_CLOSING[mark])
    ends_a_cell = re.search(r"[\r\n].*[,;:]\Z|[ ,\t]\.\Z", text) and text.count(mark) > 1
    return text.endswith(tuple(PUNCTUATION)) and not ends_a_cell
