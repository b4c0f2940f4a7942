"""Boards as other people's tools write them."""

from datetime import date
from urllib.parse import quote

import numpy as np
import pytest
from hypothesis import given, settings

from tests.games import boards, changed, given_game, link_to, played
from tools.games import verse_text
from twenty48 import Game
from twenty48.game.formats.links import read_link
from twenty48.game.formats.reading import file_text, read_text, remark_on
from twenty48.game.notation.boards import board_code, board_text, read_board

ROWS = [[0, 0, 0, 0], [2, 0, 0, 0], [4, 4, 2, 0], [4, 64, 32, 32]]
ARABIC = {ord(" "): "\u060c "} | {ord(str(digit)): 0x660 + digit for digit in range(10)}
FORMS = [
    "0,0,0,0/2,0,0,0/4,4,2,0/4,64,32,32",
    "0000100022102655",
    "`0000100022102655`",
    "0x0000100022102655",
    "0x0000_1000_2210_2655",
    "(0000100022102655)",
    "0000 1000 2210 2655",
    "0000\n1000\n2210\n2655",
    "0000-1000-2210-2655",
    "https://example.com/?board=0,0,0,0/2,0,0,0/4,4,2,0/4,64,32,32",
    "0,0,0,0\n2,0,0,0\n4,4,2,0\n4,64,32,32".replace(",", "\uff0c"),
    "___0 ___0 ___0 ___0\n___2 ___0 ___0 ___0\n___4 ___4 ___2 ___0\n___4 __64 __32 __32",
    "___0___0___0___0\n___2___0___0___0\n___4___4___2___0\n___4__64__32__32",
    "-- -- -- --\n 2 -- -- --\n 4  4  2 --\n 4 64 32 32",
    "0,0,0,0,\n2,0,0,0,\n4,4,2,0,\n4,64,32,32,\n,,,,",
    "| | | | |\n|---|---|---|---|\n| | | | |\n|2| | | |\n|4|4|2| |\n|4|64|32|32|",
    "| | | | |\n|-|-|-|-|\n|2| | | |\n|4|4|2| |\n|4|64|32|32|",
    "https://2048verse.com/p/0000100022102655",
    "https://example.com/2048-ai/?board=0000100022102655",
    "[0, 0, 0, 0, 2, 0, 0, 0, 4, 4, 2, 0, 4, 64, 32, 32]",
    "0 0 0 0 2 0 0 0 4 4 2 0 4 64 32 32",
    "(0, 0, 0, 0, 2, 0, 0, 0,\n 4, 4, 2, 0, 4, 64, 32, 32,)",
    "[[0,0,0,0],[2,0,0,0],[4,4,2,0],[4,64,32,32]]",
    "{0,0,0,0},{2,0,0,0},{4,4,2,0},{4,64,32,32}",
    "{{0, 0, 0, 0},\n {2, 0, 0, 0},\n {4, 4, 2, 0},\n {4, 64, 32, 32}};",
    "0/0/0/0\n2/0/0/0\n4/4/2/0\n4/64/32/32",
    "0;0;0;0;2;0;0;0;4;4;2;0;4;64;32;32",
    "0 0 0 0\n2 0 0 0\n4 4 2 0\n4 64 32 32".translate(ARABIC),
    ",,,\n2,0,,\n4,4,2,\n4,64,32,32",
    "|A|B|C|D|\n-|-|-|-\n|0|0|0|0|\n|2|0|0|0|\n|4|4|2|0|\n|4|64|32|32|",
    str(np.array(ROWS)),
    str(np.array(ROWS, float)),
    repr(np.array(ROWS, np.uint16)),
    repr(np.array(ROWS).flatten()),
    "0 0 0 0\n2 0 0 0\n4 4 2 0\n4 64 32 32",
    "```\n.  .  .  .\n2  .  .  .\n4  4  2  .\n4 64 32 32\n```",
    "- - - -\n\n2 - - -\n\n4 4 2 -\n\n4 64 32 32",
    "0, 0, 0, 0,\n2, 0, 0, 0,\n4, 4, 2, 0,\n4, 64, 32, 32",
    ",,,\n2,,,\n4,4,2,\n4,64,32,32",
    "0;0;0;0\n2;0;0;0\n4;4;2;0\n4;64;32;32",
    "+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+\n| 2|  |  |  |\n| 4| 4| 2|  |\n| 4|64|32|32|",
    "|.|.|.|.|\n|---|---|---|---|\n|2|.|.|.|\n|4|4|2|.|\n|4|64|32|32|",
    "┌─┬─┐\n│ │ │ │ │\n│2│ │ │ │\n├─┼─┤\n│4│4│2│ │\n│4│64│32│32│\n└─┴─┘",
]
SPREADSHEET = "\t\t\t\n2\t\t\t\n4\t4\t2\t\n4\t64\t32\t32"
OTHER_TEXTS = ["hello", "challenge", "line1\nline2", "name,age\nbob,31", "- milk\n- 2 eggs", "你好"]
GAME = given_game(200)


@pytest.mark.parametrize("text", [*FORMS, SPREADSHEET])
def test_every_form_of_a_board_as_people_paste_it(text):
    for pasted in (text, f"\ufeff{text}\n".replace("\n", "\r\n"), f"\n\n{text} \n"):
        assert Game.from_text(pasted).rows == ROWS


@pytest.mark.parametrize("text", [*FORMS, SPREADSHEET])
def test_every_form_of_a_board_in_a_link(text):
    for tail in ("", ".", ")."):
        place = read_link(f"#board={quote(text)}{tail}", date.min)
        recording = read_link(f"#study={quote(text)}{tail}", date.min)
        assert place.deal().rows == ROWS
        assert recording.start.rows == ROWS


def test_codes_of_any_size_and_case_and_a_spreadsheets_thousands():
    assert Game.from_text("12a246033").rows == [[2, 4, 1024], [4, 16, 64], [0, 8, 8]]
    assert Game.from_text("EDC1BA9187611110", "x") == Game.from_text("edc1ba9187611110", "x")
    assert Game.from_text("1,024\t2\t0\n0\t0\t0\n0\t0\t0").cells[:2] == (1024, 2)
    assert Game.from_text('"1,024",2,0\n0,0,0\n0,0,0').cells[:2] == (1024, 2)
    assert Game.from_text(str(np.array([1024.0, 2, *[0] * 7]))).cells[:2] == (1024, 2)
    assert Game.from_text("Look: example.com/#study=12a246033&score=36, nice").score == 36


@pytest.mark.parametrize("board", ["0000 1000 2210 2655", "0 0 0 0/2 0 0 0/4 4 2 0/4 64 32 32"])
def test_a_pasted_link_keeps_the_spaces_in_its_board(board):
    assert Game.from_text(f"See example.com/#study={board} and tell me").rows == ROWS


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("18ff07ff15ff1334", "2,256,8192,32768/0,128,2048,16384/2,32,1024,4096/2,8,8,16"),
        ("1200230011000fff", "2,4,0,0/4,8,0,0/2,2,0,0/0,8192,16384,32768"),
        ("012f321f456fffff", "0,2,4/8,4,2/16,32,64"),
    ],
)
def test_an_endgame_tools_f_is_no_32768_and_the_player_is_told(code, rows):
    for text in (code, f"`{code}`\n", f"2048verse.com/p/{code}", f"See x.org/#board={code}."):
        assert board_text(Game.from_text(text).cells) == rows
        assert "“f” stands for" in remark_on(text).sentence
    for fragment in (f"study={code}", f"#Board%3D{code.upper()}", f"score=8&board={code}"):
        assert remark_on(fragment) == remark_on(code)


@pytest.mark.parametrize(
    "code",
    [
        "fedc89ab76541123",
        "ff00120000000000",
        "hgfedcba98765432",
        "gfff120000000000",
        "fff" + "0" * 21 + "1",
        "qo" + "0" * 23,
        "a98567432",
    ],
)
def test_a_code_of_real_large_tiles_opens_as_written(code):
    cells = Game.from_text(code).cells
    assert cells == tuple(0 if power == "0" else 2 ** int(power, 36) for power in code)
    assert board_code(cells) == code
    assert remark_on(code) is None


@pytest.mark.parametrize(
    "text", ["", "seed=18ff07ff15ff1334", "study", "%ff", "32768,32768,32768/0,0,0/0,0,0"]
)
def test_other_text_gets_no_remark(text):
    assert remark_on(text) is None


@given(boards())
def test_what_we_write_we_read(rows):
    cells = Game.from_rows(rows).cells
    assert read_board(board_text(cells)).cells == cells
    assert read_board(board_code(cells)).cells == cells
    assert board_code((2**36, *cells[1:])) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("0" * 16, "empty"),
        ("000010002210265", "characters, but this has 15"),
        ("2 2 0 0 4", "cells, but this has 5"),
        ("2 2 0 0\n0 0 0 0", "4 by 2"),
        ("2 2 0\n0 0\n0 0 0", "row 2 has 2"),
        ("[[1,2,3],[0,0,0],[0,0,0]]", "1 is not a tile"),
        ("[[2,-2,0],[0,0,0],[0,0,0]]", "“-2” is not a number"),
        ("[[2,2,0],[0,0,0],[0,0,0], 4]", "“4” stands outside"),
        ("2 2 0\n0 O 0\n0 0 0", "“O” is not a number; see row 2"),
        ("2 " * 6000, "not twenty48 data, a board or"),
        (link_to(played(3)), "a whole game"),
        (None, "as text"),
        ("0000100O22102655", "“O” in this board code looks like a slip for 0"),
        ("OOOO1OOOOOOOOOO1", "“O” in this board code looks like a slip for 0"),
        ("h00010l022102655", "“l” in this board code looks like a slip for 1"),
        ("c12001000", "“c” in a board code is the tile 4096, which a 3×3 board"),
        ("0,0,0,0/2,,0,0,0/4,4,2,0/4,64,32,32", "missing in row 2"),
        ("\t2\t2\t\t\t\t4\t4\t2\t\t4\t2\t4\t\t\t4", "missing in row 1; write 0"),
        ("2\t4\t8\t" * 3 + "\t" * 6, "missing in row 4; write 0"),
        (",,2,\n,,,\n,,2,", "could be 4×4 or 3×3"),
        ("|||\n|2|4|8\n|4|8|2\n|2|4|8", "could be 4×4 or 3×3"),
        ("| | | | |\n| |2|4|8|\n| |4|8|2|\n| |2|4|8|", "could be 4×4 or 3×3"),
        ("||||\n|2|4|8|\n|4|8|2|\n|2|4|8|", "could be 5×5 or 4×4"),
        ("i000100022102655", "“i”"),
        ("b00000001", "“b”"),
        ("\u041e000100022102655", "“\u041e” is no part of a board code"),
        ("2048verse.com/p/000010002:2102655", "is not a tile"),
        ("My board\n2,,\n4,2,\n8,4,2", "“My” is not a number; see row 1"),
        ("0x100022102", "after “0x” a board code has 16 characters"),
        ("128 256 512", "cells, but this has 3"),
        ("0000 1000 221 2655", "row 3 of the board code has 3 characters"),
        ("0 0 0\n2 0 0 0\n4 4 2 0\n4 64 32 32", "row 1 has 3 cells, but row 2 has 4"),
        ("[[2,2,0],[0,0,0],[0,0", "never closed"),
        ("#board=[[2,2,0],[0,0,0],[0,0,3]]", "3 is not a tile"),
        ("https://example.com/p/holiday", "not twenty48 data"),
        ("2,n/a,0\n0,0,0\n0,0,0", "“n/a” is not a number"),
        ("0,0,0,0,\n2,0,0,0,2\n4,4,2,0,\n4,64,32,32,\n,,,,", "row 2 has 5 cells"),
        ("board.csv", "a file’s name"),
        (verse_text(GAME), "a whole game"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_text(text)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf\r\n", "it is empty"),
        ("\n".encode("utf-16"), "it is empty"),
        (b"<!doctype html>\n<title>2048</title>", "not twenty48 data, a board or"),
        (b'<!DOCTYPE html><a href="./#daily">Daily</a>', "not twenty48 data, a board or"),
        (b"<table><td>2</td></table>", "not twenty48 data, a board or"),
        (b"%PDF-1.7\n", "not twenty48 data, a board or"),
        (b"{\\rtf1 0000100022102655}", "not twenty48 data, a board or"),
        (b"\x89PNG\r\n\x1a\n", "not twenty48 data, a board or"),
        *((text.encode(), "not twenty48 data, a board or") for text in OTHER_TEXTS),
        (b"RPL1D\x00\x02\x10\x83", "another site’s format"),
        (b"REPLAY_v1RPL_B64_UlBMMUQA", "another site’s format"),
        (b"REPLAY_v4C_S00", "another site’s format"),
        (b"replay:abc", "older kind"),
        (b"replay3x3_abc", "older kind"),
    ],
)
def test_a_file_of_another_kind_is_refused_as_what_it_is(file, cause):
    with pytest.raises(ValueError, match=cause):
        read_text(file_text(file), date.min)
    with pytest.raises(ValueError, match=cause):
        Game.from_text(file_text(file))


def test_a_board_with_a_small_change_is_refused_or_is_nearly_that_board():
    read = []

    @settings(max_examples=600)
    @given(changed([form for form in FORMS if "https" not in form], "0248 ,.|-/[]\n\t"))
    def check(text):
        try:
            cells = Game.from_text(text).cells
        except ValueError:
            return
        read.append(cells)
        assert len(cells) == 16
        assert 32 in cells or 64 in cells

    check()
    assert len(read) > 100
    assert len(set(read)) > 5
