"""Draws each of the guide's lessons from its practice link."""

import re

_LESSON = re.compile(r'(<figure class="lesson">)(.*?#board=([\d,/]+))', re.DOTALL)


def add_diagrams(guide: str) -> str:
    return _LESSON.sub(lambda lesson: lesson[1] + _diagram(lesson[3]) + lesson[2], guide)


def _diagram(board: str) -> str:
    rows = ["".join(map(_cell, row.split(","))) for row in board.split("/")]
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        f'<div class="board" data-size="{len(rows)}">'
        f'<table class="cells" aria-label="The position">{table}</table></div>'
    )


def _cell(tile: str) -> str:
    if tile == "0":
        return '<td><span class="visually-hidden">empty</span></td>'
    power = int(tile).bit_length() - 1
    return (
        f'<td><span class="face" data-power="{power}" data-digits="{len(tile)}">{tile}</span></td>'
    )
