"""Gathers every message into locales/messages.pot."""

import io
import json
import re
from datetime import UTC, datetime
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from tools.languages.markup import phrases
from tools.site.node import ROOT
from tools.site.pages import MANIFEST, PAGES, english_page, source

LOCALES = ROOT / "locales"
TEMPLATE = LOCALES / "messages.pot"
GLOSSARY = "glossary"  # the context of terms that only translators see

_LESSONS = "py/twenty48/words/lessons.json"
_KEYWORDS: dict[str, Any] = {
    "_": (1,),
    "pgettext": ((1, "c"), 2),
    "Plural": (1, 2),
    "Problem": {1: (1,), 2: (1, 2), 3: (1, 2)},  # by its arguments; a last comma adds one
}
_TERMS = {
    "tile": "A numbered square. Its number is its name, as in “the 512”.",
    "cell": "A place on the board, which may be empty.",
    "merge": "Two equal tiles become one. “Join” means the same.",
    "move": "One push of all the tiles. “Swipe” is the same thing, as a finger does it.",
    "corner": "A corner of the board, where the largest tile is kept.",
    "row": "“Your row” is the line of large tiles from that corner. It can be upright.",
    "snake": "Tiles in falling order along the row, and back along the next.",
    "hint": "The move that the coach advises.",
    "streak": "Days in a row on which the daily was played.",
    "daily": "The day’s game, which is the same for everyone.",
    "coach": "The program that advises and judges moves.",
    "habit": "One of six rules of good play.",
    "review": "The coach’s look back over a game.",
    "assisted": "Said of a game that had an undo, a hint or other help.",
    "seed": "A word that decides which tiles come.",
}
_DIRECTION_FIELD = r"\{(?:move|better|rival|other|away|up|right|down|left)\}"
_DIRECTION_NOTE = "A field for a direction takes its word from the context “direction”."
_LESSON_NOTE = "Lessons are turned to the player’s corner, so {left} can be any direction."
_FIXED_DATE = datetime(2026, 12, 31, tzinfo=UTC)  # so that the same messages give the same file


def extract() -> Catalog:
    template = Catalog(
        project="twenty48",
        version="",
        header_comment="# twenty48. docs/languages.md says how to translate it.",
        msgid_bugs_address=" ",
        creation_date=_FIXED_DATE,
        fuzzy=False,
    )

    def add(english: str | tuple[str, ...], context: str | None, file: str, *notes: str) -> None:
        if re.search(_DIRECTION_FIELD, str(english)):
            notes = (*notes, _LESSON_NOTE if file == _LESSONS else _DIRECTION_NOTE)
        # With no line numbers, only a change of words makes the template stale.
        message = template.add(english, None, [(file, 0)], auto_comments=notes, context=context)
        message.flags.discard("python-format")  # Babel takes “55% of” for a field

    for term, meaning in _TERMS.items():
        add(term, GLOSSARY, "docs/languages.md", meaning)
    for page in PAGES:
        for phrase in phrases(english_page(page)):
            is_known = template.get(phrase.english, phrase.context)
            add(phrase.english, phrase.context, page, *([] if is_known else [phrase.place]))
    add(json.loads(source(MANIFEST))["description"], None, MANIFEST)
    for lesson in json.loads(source(_LESSONS)):
        for text in filter(None, map(lesson.get, ("title", "text", "rule"))):
            add(text, None, _LESSONS)
    for file in sorted(ROOT.glob("py/**/*.py")):
        found = extract_from_file("python", file, _KEYWORDS, ["Translators:"], None, True)
        for _, english, notes, context in found:
            add(english, context, file.relative_to(ROOT).as_posix(), *notes)
    return template


def as_text(catalogue: Catalog) -> str:
    file = io.BytesIO()
    write_po(file, catalogue, width=79, ignore_obsolete=True, include_previous=True)
    return file.getvalue().decode().rstrip() + "\n"
