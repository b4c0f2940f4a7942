"""Text either opens as the board that its writer meant, or is refused for the true cause."""

import random
from datetime import date
from urllib.parse import quote

import pytest

from tests.game.notation import writing
from tests.game.notation.writing import (
    BLANK_FORMS,
    MARGIN_FORMS,
    PLAIN_FORMS,
    SQUARE_ONLY_FORMS,
    random_rows,
)
from twenty48 import Game
from twenty48.game.formats.links import place_fragment, position_fragment, read_link
from twenty48.game.formats.reading import file_text, read_text, remark_on
from twenty48.game.notation import board_code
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


@pytest.mark.parametrize("name", BLANK_FORMS)
def test_a_board_with_blank_cells_opens_unless_its_edges_may_be_margins(name):
    opened = 0
    for rows, read, _ in samples(name, 100):
        text = BLANK_FORMS[name](rows)
        try:
            assert read(text) == rows, text
            opened += 1
        except ValueError as error:
            assert "write 0 in each empty cell" in str(error), text
            assert not any(rows[0]) or not any(rows[-1])
    assert opened > 85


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
