"""The messages in a page, and that page with other words in their place.

A message is an attribute that people read, or a whole run of text with the inline tags inside it.
Translators see those tags bare, as `<a>`, and a second kind of the same name as `<a2>`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

TAG = re.compile(r"(<[^<>]*>)")

_INLINE = ("a", "b", "code", "em", "kbd", "strong")
_VOID = ("input", "link", "meta")
_WORDLESS = ("script", "style", "svg")
_READ_ATTRIBUTE = r'\s(?:aria-label|title|placeholder|name="description" content)="([^"]+)"'


class Phrase(NamedTuple):
    start: int  # in the page
    end: int
    context: str | None  # from `data-context`
    english: str
    tags: dict[str, str]  # as the page has them, by their bare forms
    place: str  # a hint for translators

    def written(self, translation: str) -> str:
        """As markup, in which nothing but the page's own tags is a tag."""
        return "".join(self.tags.get(part) or escape(part) for part in TAG.split(translation))


@dataclass
class _Node:
    """An element or, with no name, a text."""

    name: str
    start: int
    end: int
    opening: str = ""
    attributes: dict[str, str | None] = field(default_factory=dict)
    children: list["_Node"] = field(default_factory=list)


def phrases(page: str) -> list[Phrase]:
    """In the page's order."""
    return sorted(_phrases_in(_Parser(page).root, page, ""), key=lambda phrase: phrase.start)


def translated(page: str, translation_of: Callable[[Phrase], str | None]) -> str:
    pieces, copied_to = [], 0
    for phrase in phrases(page):
        if translation := translation_of(phrase):
            pieces += [page[copied_to : phrase.start], phrase.written(translation)]
            copied_to = phrase.end
    return "".join(pieces) + page[copied_to:]


def _phrases_in(element: _Node, page: str, nearest_id: str) -> Iterator[Phrase]:
    if element.name in _WORDLESS:
        return
    nearest_id = f"#{element.attributes['id']}" if "id" in element.attributes else nearest_id
    context, place = element.attributes.get("data-context"), f"<{element.name}> {nearest_id}"
    for found in re.finditer(_READ_ATTRIBUTE, element.opening):
        start, end = (element.start + offset for offset in found.span(1))
        yield Phrase(start, end, context, unescape(found[1]), {}, f"a label of {place}".strip())
    if element.attributes.get("translate") == "no":
        return
    for _, group in groupby(element.children, key=_is_part_of_a_sentence):
        run = list(group)
        texts = (page[node.start : node.end] for node in run if not node.name)
        if any(re.search("[A-Za-z]", text) for text in texts):
            yield _sentence(page, run[0].start, run[-1].end, context, place.strip())
        else:
            for node in run:
                yield from _phrases_in(node, page, nearest_id)


def _is_part_of_a_sentence(node: _Node) -> bool:
    """An empty element is not: Python fills it."""
    return not node.name or (node.name in _INLINE and bool(node.children))


def _sentence(page: str, start: int, end: int, context: str | None, place: str) -> Phrase:
    source = page[start:end].strip()
    start = page.index(source, start)
    tags: dict[str, str] = {}
    english = ""
    for part in TAG.split(source):
        if TAG.fullmatch(part):
            english += (bare := _bare(part, tags))
            tags[bare] = part
        else:
            english += unescape(part)
    return Phrase(start, start + len(source), context, " ".join(english.split()), tags, place)


def _bare(tag: str, tags: dict[str, str]) -> str:
    name = tag[1:-1].split()[0]
    forms = (f"<{name}{number if number > 1 else ''}>" for number in range(1, len(tags) + 2))
    return next(form for form in forms if tags.get(form, tag) == tag)


class _Parser(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._page = page
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", page))]
        self.root = _Node("", 0, len(page))
        self._open = [self.root]
        self.feed(page)

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start, opening = self._offset(), self.get_starttag_text() or ""
        element = _Node(tag, start, start + len(opening), opening, dict(attrs))
        self._open[-1].children.append(element)
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self._open.pop().end = self._page.index(">", self._offset()) + 1

    def handle_data(self, data: str) -> None:
        start = self._offset()
        self._open[-1].children.append(_Node("", start, self._page.find("<", start)))
