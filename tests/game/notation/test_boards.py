"""Text either opens as the board that its writer meant, or is refused for the true cause."""

import random
import re
from collections import Counter
from datetime import date
from itertools import chain
from urllib.parse import quote

import pytest

from tests.game.notation import writing
from tests.game.notation.writing import (
    LISTS,
    MARGIN_FORMS,
    PLAIN_FORMS,
    SQUARE_ONLY_FORMS,
    Style,
    random_rows,
)
from twenty48 import Game
from twenty48.game.formats.links import place_fragment, position_fragment, read_link
from twenty48.game.formats.reading import file_text, read_text, remark_on
from twenty48.game.notation.boards import board_code
from twenty48.game.place import Place

FORMS = PLAIN_FORMS | SQUARE_ONLY_FORMS
ROW_BY_ROW = [name for name in PLAIN_FORMS if name not in ("code", "code in capitals", "flat list")]
NUMBERED = [name for name in FORMS if not name.startswith("code")]


def from_text(text):
    return Game.from_text(text).rows


def from_file(text):
    return read_text(file_text(f"{text}\r\n".encode("utf-8-sig")), date.min).start.rows


def from_link(text):
    return read_link(f"#board={quote(text)}", date.min).deal().rows


def from_link_in_a_sentence(text):
    return from_text(f"Look (https://example.com/#study={quote(text)}).")


READERS = [from_text, from_file, from_link, from_link_in_a_sentence]


def samples(name, count=40):
    """Each is a board, a way in for its text, and the chance that made them."""
    chance = random.Random(name)
    return [(random_rows(chance), chance.choice(READERS), chance) for _ in range(count)]


@pytest.mark.parametrize("name", FORMS)
def test_a_board_in_any_form_opens_as_that_board(name):
    for rows, read, _ in samples(name):
        text = FORMS[name](rows)
        assert read(text) == rows, text
        assert remark_on(text) is None


def outcome(read, text):
    try:
        return read(text)
    except ValueError as error:
        return str(error)


def could_be_another_size(rows, style):
    """As docs/formats.md has it."""
    size, tiles = len(rows), sum(map(bool, chain(*rows)))
    if style.layout == "last marks" and size == 4 and not any(row[0] for row in rows):
        return True
    if style.layout not in ("lines", "frame", "last marks") or (size == 4 and tiles != 9):
        return False
    if style.layout == "last marks" and size not in (4, 8):
        return tiles < size**2
    columns = list(zip(*rows, strict=True))
    return size > 3 and all(not any(lines[0]) or not any(lines[-1]) for lines in (rows, columns))


def test_a_board_written_in_any_style_opens_as_that_board_or_is_asked_for_its_zeros():
    ends = Counter()
    for rows, read, chance in samples("any style", 2500):
        style = Style.pick(chance)
        text = style.write(style.cells(rows))
        found, is_blank = outcome(read, text), style.is_blank and not all(chain(*rows))
        if is_blank and could_be_another_size(rows, style):
            assert re.match("with blanks at its edges.* write 0", str(found)), text
            ends["unclear"] += 1
        elif is_blank and style.layout in LISTS:
            assert isinstance(found, str), text
            ends["blank in a list"] += 1
        else:
            assert found == rows, text
            ends["blank" if is_blank else "marked"] += 1
    assert len(ends) == 4
    assert min(ends.values()) > 50


@pytest.mark.parametrize("slip", ["too few", "too many", "46", "x", "doubled mark"])
def test_a_slip_in_any_style_is_refused_with_its_row(slip):
    named = 0
    for rows, read, chance in samples(slip, 300):
        style, row = Style.pick(chance), chance.randrange(len(rows))
        column = chance.randrange(1, len(rows) - 1)
        rows[row][column] = 4
        cells = style.cells(rows)
        if style.is_blank and (style.layout in LISTS or could_be_another_size(rows, style)):
            continue
        if slip == "too few":
            del cells[row][column]
        elif slip in ("46", "x"):
            cells[row][column] = slip
        else:
            cells[row].insert(column, "4" if slip == "too many" else "")
        text = style.write(cells)
        # After a link, a last dot may be a sentence's.
        found = outcome(from_file if style.empty == "." else read, text)
        if slip == "doubled mark" and found == rows:
            continue
        if slip in ("46", "x"):
            cause = rf"“?{slip}”? is not a .*; see row {row + 1}\b"
        elif style.layout == "one list" and slip != "doubled mark":
            cause = f"a board has .* cells, but this has {sum(map(len, cells))}"
        else:
            cause = rf"(a number is missing in )?row {row + 1}\b"
        assert re.match(cause, str(found)), text
        named += 1
    assert named > 80


@pytest.mark.parametrize("name", MARGIN_FORMS)
def test_a_board_with_zeros_is_read_without_its_margins(name):
    for rows, read, _ in samples(name):
        rows[0][:2] = [0, 2]
        assert read(MARGIN_FORMS[name](rows)) == rows
        rows[1].append(4)
        with pytest.raises(ValueError, match=f"^row 2 has {len(rows) + 1} cells"):
            read(MARGIN_FORMS[name](rows))


def test_margins_never_make_a_board_of_four_or_more_any_larger():
    for rows, read, _ in samples("margins"):
        if len(rows) in (4, 5, 6):
            with pytest.raises(ValueError, match=f"could be .* or {len(rows)}×{len(rows)}"):
                read(writing.with_margins(rows, empty=""))


@pytest.mark.parametrize("name", ROW_BY_ROW)
@pytest.mark.parametrize("slip", ["a cell too few", "a cell too many"])
def test_a_row_of_the_wrong_length_is_named(name, slip):
    for rows, read, chance in samples(name + slip, 20):
        at = chance.randrange(len(rows))
        rows[at] = rows[at][1:] if slip == "a cell too few" else [*rows[at], 4]
        with pytest.raises(ValueError, match=f"^row {at + 1} "):
            read(FORMS[name](rows))


@pytest.mark.parametrize("name", NUMBERED)
def test_a_number_that_is_no_tile_is_named(name):
    for rows, read, chance in samples(name, 20):
        wrong = chance.choice([6, 46, 265, 1042, 2084])
        chance.choice(rows)[chance.randrange(len(rows))] = wrong
        with pytest.raises(ValueError, match=rf"^“?({wrong}|{wrong // 1000}.{wrong % 1000:03})\b"):
            read(FORMS[name](rows))


@pytest.mark.parametrize(("digit", "letter"), [("0", "O"), ("0", "o"), ("1", "l"), ("1", "I")])
def test_a_letter_typed_for_a_digit_of_a_code_is_named(digit, letter):
    refused = 0
    for rows, read, chance in samples(letter):
        code = writing.code(rows, chance.choice(["", " ", "\n"]))
        if digit in code:
            with pytest.raises(ValueError, match=f"“{letter}”"):
                read(code.replace(digit, letter, 1))
            refused += 1
    assert refused > 20


def test_a_code_with_a_character_too_few_is_counted_truly():
    for rows, read, _ in samples("short"):
        code = writing.code(rows)[1:]
        with pytest.raises(ValueError, match=f"characters, but this has {len(code)}"):
            read(code)


def test_the_codes_and_links_that_we_write_read_back_whatever_the_tiles():
    chance, codes = random.Random(0), []
    for _ in range(300):
        size = chance.choice([3, 4, 4, 4, 5, 8])
        powers = [0, 1, 7, 15, chance.randint(1, 24), chance.choice([2, 10, 15, 33, 65])]
        tiles = [2**power if power else 0 for power in chance.choices(powers, k=size**2 - 1)]
        game = Game((2, *tiles), "kiwi")
        assert from_text("#" + position_fragment(game)) == game.rows
        assert from_text("#" + place_fragment(Place.practice(game))) == game.rows
        codes.append(board_code(game.cells))
        if codes[-1]:
            assert from_text(codes[-1]) == game.rows
    assert 50 < codes.count(None) < 250


def test_an_endgame_tools_large_tiles_are_unlike_and_beyond_the_rest():
    chance = random.Random(0)
    for _ in range(100):
        large = chance.sample(range(16), chance.randint(3, 9))
        code = "".join("f" if at in large else chance.choice("00012345789b") for at in range(16))
        cells = Game.from_text(code).cells
        rest = [tile for at, tile in enumerate(cells) if at not in large]
        assert writing.code([rest]) == code.replace("f", "")
        assert len({cells[at] for at in large}) == len(large)
        assert min(cells[at] for at in large) > sum(rest)
        assert "never merges" in remark_on(code).sentence
