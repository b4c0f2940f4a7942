"""Finishes the HTML pages."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from tools.site.node import ROOT
from twenty48.game.cells import Rows
from twenty48.words.lessons import LESSONS

PAGES = ("index.html", "guide.html")
MANIFEST = "manifest.webmanifest"
BODY_END = "<script>language.translate();</script>"  # a translation replaces all before it

_COMMENTS = {".css": r"(?s)/\*.*?\*/", ".js": r"(?m)^ *//.*\n"}
_STYLES = re.compile(r'(?:\s*<link rel="stylesheet" href="css/[^"]+">)+')
_SCRIPT = re.compile(r'<script src="(js/[^"]+)"([^>]*)></script>')
_FIGURE = re.compile(r'(<figure class="lesson">)(.*?</figure>)', re.DOTALL)
_LESSON_LINK = re.compile(r'href="\./#lesson=(\d+)"')


def source(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def uncommented(path: str) -> str:
    """Without the comments that are easy to be sure of."""
    return re.sub(_COMMENTS[Path(path).suffix], "", source(path))


def english_page(path: str) -> str:
    return add_diagrams(source(path))


def digest(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def fill(page: str, blank: str, filled: str) -> str:
    if page.count(blank) != 1:
        raise ValueError(f"the page must hold {blank} once")
    return page.replace(blank, filled)


def inline(page: str) -> str:
    """One request then paints the page. Its policy admits what is inlined by hash, and no more."""

    def text(path: str) -> str:
        return uncommented(path).replace("../runtime/", "./runtime/")  # the font, from css/

    def styles(links: re.Match[str]) -> str:
        return f"\n<style>{''.join(map(text, re.findall(r'css/[a-z.]+', links[0])))}</style>"

    page = _STYLES.sub(styles, page)
    page = _SCRIPT.sub(lambda script: f"<script{script[2]}>{text(script[1])}</script>", page)
    for tag in ("style", "script"):
        bodies = re.findall(rf"<{tag}(?: type=.module.)?>(.*?)</{tag}>", page, re.DOTALL)
        hashes = " ".join(f"'sha256-{digest(body.encode())}'" for body in bodies)
        page = fill(page, f"{tag}-src 'self'", f"{tag}-src 'self' {hashes}")
    return page


def add_diagrams(guide: str) -> str:
    """Draw each figure from the lesson that it links to, so that the two cannot differ."""

    def drawn(figure: re.Match[str]) -> str:
        numbers = [int(number) for number in _LESSON_LINK.findall(figure[2])]
        if len(numbers) != 1 or numbers[0] not in LESSONS:
            raise ValueError(f"a figure must link to one lesson that exists, not to {numbers}")
        return figure[1] + _diagram(LESSONS[numbers[0]].task.start.rows) + figure[2]

    return _FIGURE.sub(drawn, guide)


def _diagram(rows: Rows) -> str:
    table = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return (
        f'<div class="board" data-size="{len(rows)}">'
        f'<table class="cells" role="table" aria-label="The position">{table}</table></div>'
    )


def _cell(tile: int) -> str:
    if not tile:
        return '<td><span class="visually-hidden">empty</span></td>'
    power, digits = tile.bit_length() - 1, len(str(tile))
    attributes = f'class="face" translate="no" data-power="{power}" data-digits="{digits}"'
    return f"<td><span {attributes}>{tile}</span></td>"
