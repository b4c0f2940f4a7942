"""The starter's modules, on the interpreter that players get, agree with CPython."""

import json
import subprocess
from datetime import date
from pathlib import Path

import pytest

from tests.games import SAMPLES, MemoryStore, played
from tools.site.starter import starter_modules
from twenty48.game.formats.links import read_link
from twenty48.game.rules import Game
from twenty48.saving.early_games import adopt_text
from twenty48.saving.in_progress import InProgress
from twenty48.saving.library import Library
from twenty48.words import games


def in_micropython(script, given=None):
    """The script's `result`. It has `given`, `json` and `EarlyGame`."""
    given = json.dumps(given, ensure_ascii=False)
    script = (
        f"import json\nfrom starter.game import EarlyGame\ngiven = json.loads({given!r})\n"
        f"{script}\nprint(json.dumps(result))"
    )
    command = ["node", Path(__file__).with_name("in_micropython.mjs")]
    task = json.dumps({"modules": starter_modules(), "script": script})
    return json.loads(subprocess.check_output(command, input=task, encoding="utf-8"))


def test_the_golden_games():
    pinned = json.loads((SAMPLES / "golden-games.json").read_bytes())
    script = """
def rows(game):
    return [game.cells[row * game.size : (row + 1) * game.size] for row in range(game.size)]

result = {}
for name in given:
    size, seed = name.split(" ", 1)
    game = EarlyGame("size=" + size, json.dumps({"seed": seed}))
    start = rows(game)
    for turn in range(1000):
        game.play(["left", "down", "right", "down", "up"][turn % 5])
    result[name] = [start, rows(game), game.score]
"""
    assert in_micropython(script, list(pinned)) == pinned


def test_each_move_is_announced_in_the_same_words():
    history = played(100)
    script = """
from twenty48.words.playing import move_report
game, result = EarlyGame("seed=kiwi"), []
for move in given:
    before = game.cells
    game.play(move)
    result.append(move_report(before, move, game.cells, game.score))
"""
    moves = [history.move_at(index) for index in range(history.cursor)]
    expected = [
        games.move_report(history.seek(index).game, move, history.seek(index + 1).game)
        for index, move in enumerate(moves)
    ]
    assert in_micropython(script, moves) == expected


@pytest.mark.parametrize("link", ["seed=kiwi", "seed=a%20b-c_2&size=7", "daily=2027-03-09"])
def test_a_linked_game_has_the_same_name_and_tiles_and_is_read_back_at_its_place(link):
    script = """
game = EarlyGame(given)
for move in ("left", "down", "right"):
    game.play(move)
result = {"name": game.name, "cells": game.cells, "text": game.to_text()}
"""
    early, place = in_micropython(script, link), read_link(link, date.min)
    expected = place.deal().play("left").play("down").play("right")
    assert early["name"] == games.place_name(place)
    assert tuple(early["cells"]) == expected.cells
    library = Library(MemoryStore())
    adopt_text(library, early["text"])
    assert InProgress.at(library, place).history.game == expected


def test_each_visit_has_a_seed_of_its_own():
    first, second = (in_micropython("result = EarlyGame('own=4').seed") for _ in range(2))
    assert first != second
    assert Game.new(seed=first).seed == first


def test_every_module_of_the_game_that_the_starter_takes_says_so():
    """Whoever edits one must know that it has to stay within MicroPython."""
    sources = Path(__file__).parents[2] / "py"
    marked = {
        file.relative_to(sources).as_posix()
        for file in sources.glob("twenty48/**/*.py")
        if "MicroPython runs this too" in file.read_text(encoding="utf-8")
    }
    assert {path for path in starter_modules() if path.startswith("twenty48/")} == marked
