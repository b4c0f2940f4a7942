"""Boards in every form that people and their tools write, made without our own writers."""

import csv
import io
import json
import random
from typing import NamedTuple

import numpy as np

BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"


def random_rows(chance: random.Random):
    """From nearly empty to full, often with blank edges, and 4×4 more than any other size."""
    size = chance.choice([3, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8])
    top_power = chance.choice([3, 7, 10 if size == 3 else 14])
    fullness = chance.choice([0.15, 0.5, 0.8, 1])
    rows = [
        [
            2 ** chance.randint(1, top_power) if chance.random() < fullness else 0
            for _ in range(size)
        ]
        for _ in range(size)
    ]
    lines = range(size)
    if chance.random() < 0.25:
        edge_row, edge_column = chance.choices([0, -1], k=2)
        for at in lines:
            rows[edge_row][at] = rows[at][edge_column] = 0
        lines = lines[1:-1]
    rows[chance.choice(lines)][chance.choice(lines)] = 2
    return rows


def code(rows, between=""):
    def character(tile):
        return BASE_36[tile.bit_length() - 1] if tile else "0"

    return between.join("".join(map(character, row)) for row in rows)


def grid(rows, mark, empty="0", number="{}", line="{}", between="\n"):
    def cell(tile):
        return number.format(tile) if tile else empty

    return between.join(line.format(mark.join(map(cell, row))) for row in rows)


def spreadsheet(rows, empty="0", **dialect):
    file = io.StringIO()
    cells = [[f"{tile:,}" if tile else empty for tile in row] for row in rows]
    csv.writer(file, **dialect).writerows(cells)
    return file.getvalue()


def with_margins(rows, empty="0"):
    """With a blank column after the board, and a blank row under it."""
    return grid(rows, ",", empty, line="{},") + "\n" + "," * len(rows)


def markdown(rows, header, empty="0", dashes="---"):
    size = len(rows)
    head = f"|{'|'.join(header[:size])}|\n|{'|'.join([dashes] * size)}|\n"
    return head + grid(rows, " | ", empty, line="| {} |")


# Each of these marks its empty cells, and can be written with rows of unequal length.
PLAIN_FORMS = {
    "code": code,
    "code in capitals": lambda rows: code(rows).upper(),
    "code in groups": lambda rows: code(rows, " "),
    "code on lines": lambda rows: code(rows, "\n"),
    "code with slashes": lambda rows: code(rows, "/"),
    "slashes": lambda rows: grid(rows, ",", between="/"),
    "flat list": lambda rows: str([tile for row in rows for tile in row]),
    "json": lambda rows: json.dumps(rows, indent=1),
    "json with null": lambda rows: json.dumps([[tile or None for tile in row] for row in rows]),
    "matlab": lambda rows: f"[{grid(rows, ' ', between='; ')}]",
    "spaces": lambda rows: grid(rows, " "),
    "floats": lambda rows: grid(rows, " ", f"{0:.18e}", "{:.18e}"),
    "excel": lambda rows: "sep=;\r\n" + grid(rows, ";", between="\r\n"),
    "dots": lambda rows: grid(rows, " ", ".", "{:5}"),
    "two tabs": lambda rows: grid(rows, "\t\t"),
    "dashes": lambda rows: grid(rows, " ", "-"),
    "padded": lambda rows: grid(rows, " ", "_____0", "{:_>6}"),
    "padded, with strokes for none": lambda rows: grid(rows, " ", "______", "{:_>6}"),
    "padded, between bars": lambda rows: grid(rows, "|", "______", "{:_>6}", line="|{}|"),
    "wide commas": lambda rows: grid(rows, "\uff0c"),
    "ideographic commas": lambda rows: grid(rows, "\u3001", between="/"),
    "csv": spreadsheet,
    "csv, all quoted": lambda rows: spreadsheet(rows, quoting=csv.QUOTE_ALL),
    "csv with last commas": lambda rows: grid(rows, ",", line="{},"),
    "german csv": lambda rows: grid(rows, ";", number="{:,}").replace(",", "."),
    "french cells": lambda rows: grid(rows, "\t", number="{:,}").replace(",", "\u202f"),
    "markdown, blank header": lambda rows: markdown(rows, " " * 8),
    "markdown, lettered": lambda rows: markdown(rows, "ABCDEFGH", dashes=":-:"),
    "markdown, short dashes": lambda rows: markdown(rows, " " * 8, "-", dashes="-"),
}
SQUARE_ONLY_FORMS = {"numpy": lambda rows: repr(np.array(rows, np.uint32))}
# The margins of these are known by a 0 on the board, so a full board cannot be written so.
MARGIN_FORMS = {
    "csv with margins": with_margins,
    "csv from cell B2": lambda rows: "," * len(rows) + "\n" + grid(rows, ",", line=",{}"),
}

# How each layout joins the rows. None of these has margins, so none may leave a cell blank.
LISTS = {"one list": "", "slashes": "/", "semicolons": "; ", "[]": ",\n ", "{}": ",", "()": ", "}
GRIDS = ["lines", "lines", "last marks", "frame", "box", "markdown"]


class Style(NamedTuple):
    """One of the many thousand ways to write the same board."""

    layout: str
    mark: str
    empty: str
    number: str
    line_end: str
    wrapping: str

    @classmethod
    def pick(cls, chance):
        layout = chance.choice([*LISTS, *GRIDS, *GRIDS])
        marks = [",", ", ", ",\t", "\uff0c", "\t", "|", " | ", ":", " ", "   ", ";", "/"]
        if layout in ("frame", "box", "markdown"):
            marks = ["|", " | "]
        mark = chance.choice(marks[:-2] if layout in ("slashes", "semicolons") else marks)
        blanks = ["", "", "", " "] if mark.strip(" ") else []
        return cls(
            layout,
            mark,
            chance.choice(["0", "0", ".", "-", "_", "null", *blanks]),
            chance.choice(["{}", "{}", "{:,}", '"{}"', "{}.0"]),
            chance.choice(["\n", "\r\n", "\r", "\n\n"]),
            chance.choice(["{}", "{}\n", "\n{}", "```\n{}\n```", "`{}`", "\ufeff{}"]),
        )

    @property
    def is_blank(self):
        return not self.empty.strip()

    def cells(self, rows):
        return [[self.number.format(tile) if tile else self.empty for tile in row] for row in rows]

    def write(self, cells):
        lines, size = [self.mark.join(row) for row in cells], len(cells)
        framed, rule = [f"|{line}|" for line in lines], "+---" * size + "+"
        match self.layout:
            case "[]" | "{}" | "()":
                enclose = f"{self.layout[0] * 2}%s{self.layout[1] * 2}"
                text = enclose % (self.layout[1] + LISTS[self.layout] + self.layout[0]).join(lines)
            case "one list" | "slashes" | "semicolons":
                text = (LISTS[self.layout] or self.mark).join(lines)
            case "lines":
                text = "\n".join(lines)
            case "last marks":
                text = "\n".join(line + self.mark for line in lines)
            case "frame":
                text = "\n".join(framed)
            case "box":
                text = f"\n{rule}\n".join(["", *framed, ""]).strip()
            case "markdown":
                text = "\n".join(["| " * size + "|", "|---" * size + "|", *framed])
        return self.wrapping.format(text.replace("\n", self.line_end))
