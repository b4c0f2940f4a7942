"""Boards in every form that people and their tools write, made without our own writers."""

import csv
import io
import json
import random

import numpy as np

BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"


def random_rows(chance: random.Random):
    """From nearly empty to full, and as often 4×4 as all the other sizes together."""
    size = chance.choice([3, 4, 4, 4, 4, 4, 5, 5, 6, 8])
    top_power = chance.choice([3, 7, 10 if size == 3 else 14])
    fullness = chance.choice([0.15, 0.5, 0.8, 1])
    rows = [
        [
            2 ** chance.randint(1, top_power) if chance.random() < fullness else 0
            for _ in range(size)
        ]
        for _ in range(size)
    ]
    rows[chance.randrange(size)][chance.randrange(size)] = 2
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


def boxed(rows):
    rule = "+-----" * len(rows) + "+\n"
    return rule + grid(rows, "|", "     ", "{:5}", line="|{}|\n" + rule, between="")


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
SQUARE_ONLY_FORMS = {
    "numpy": lambda rows: repr(np.array(rows, np.uint32)),
    "boxed": boxed,
    "markdown, blank cells": lambda rows: markdown(rows, " " * 8, ""),
}
# The margins of these are known by a 0 on the board, so a full board cannot be written so.
MARGIN_FORMS = {
    "csv with margins": with_margins,
    "csv from cell B2": lambda rows: "," * len(rows) + "\n" + grid(rows, ",", line=",{}"),
}
# These leave an empty cell blank, so empty edges look like margins.
BLANK_FORMS = {
    "csv": lambda rows: spreadsheet(rows, ""),
    "tabs": lambda rows: grid(rows, "\t", ""),
    "csv with last commas": lambda rows: grid(rows, ",", "", line="{},"),
}
