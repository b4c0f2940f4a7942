import random
from itertools import islice

import pytest

from tests.coach.positions import outcomes, rows
from twenty48 import Game
from twenty48.coach import BOOK, WEIGHTS, Coach
from twenty48.coach.board import symmetries
from twenty48.coach.book import CERTAIN, Book, book_worth, find_formation
from twenty48.coach.network import SAFE
from twenty48.game.cells import pack_cells, rows_from_cells, unpack_cells

PERIMETER = "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2"
SNAKE = "16384,8192,4096,2048/2,4,512,1024/2,0,0,0/0,0,0,0"
LOWER_PERIMETER = "8192,2048,512,0/4096,1024,256,0/2,4,0,0/2,0,0,0"
LOWER_SNAKE = "8192,4096,2048,1024/2,4,256,512/2,0,0,0/0,0,0,0"
OFF_THE_BOOK = "16384,8192,1024,2/4096,2048,512,64/2,32,2,0/128,4,256,16"


@pytest.fixture(scope="module")
def book():
    return Book(BOOK.read_bytes())


def board(text):
    return pack_cells(Game.from_text(text).cells)


def coachs_game(coach, text):
    game = Game.from_rows(rows(text), seed="kiwi")
    while find_formation(pack_cells(game.cells)) and (move := coach.best_move(game.rows)):
        yield game
        game = game.play(move)


def test_the_book_fits_its_budget():
    assert BOOK.stat().st_size <= 6_000_000


def test_the_hard_perimeter_has_its_published_chance_however_it_is_turned(coach):
    for turned in symmetries(board(PERIMETER)):
        turned_rows = rows_from_cells(unpack_cells(turned))
        hint = coach.hint(turned_rows)
        assert hint.chances[hint.move] == pytest.approx(0.8118, abs=1 / CERTAIN)
        assert hint.chances == coach.chances(turned_rows)
        assert hint.move == coach.best_move(turned_rows)
        assert "Exact" in hint.heading


def test_a_code_with_f_for_the_large_tiles_gets_the_same_figures(coach):
    coded, written = (
        coach.hint(Game.from_text(text).rows) for text in ("fff0fff087211111", PERIMETER)
    )
    assert (coded.move, coded.heading) == (written.move, written.heading)
    for move in written.chances.keys() - written.estimated:
        assert coded.labels[move] == written.labels[move]


@pytest.mark.parametrize("start", [SNAKE, PERIMETER, LOWER_SNAKE, LOWER_PERIMETER])
def test_each_chance_is_the_average_of_the_best_after_every_new_tile(coach, book, start):
    checked = 0
    for game in islice(coachs_game(coach, start), 0, 120, 3):
        for move, chance in book.chances(pack_cells(game.cells)).items():
            then = [
                (book.chances(pack_cells(Game.from_rows(each).cells)), odds)
                for each, odds in outcomes(game, move)
            ]
            if all(chances for chances, _ in then):
                average = sum(odds * max(chances.values()) for chances, odds in then)
                assert chance == pytest.approx(average, abs=1.1 / CERTAIN)
                checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    "text",
    [
        OFF_THE_BOOK,
        PERIMETER.replace("1024", "512"),  # the large tiles can merge
        PERIMETER.replace("512", "256"),
        "16384,8192,1024,512/4096,0,2048,0/256,128,4,2/2,2,2,2",
    ],
)
def test_a_board_that_the_book_lacks_gets_the_coachs_own_chances(coach, text):
    hint = coach.hint(rows(text))
    assert (hint.whose, hint.estimated) == ("coach", [])
    assert "Coach’s" in hint.heading


@pytest.mark.parametrize(("start", "tile"), [(SNAKE, 512), (LOWER_SNAKE, 256)])
def test_an_exact_chance_names_the_tile_that_it_is_of(coach, book, start, tile):
    hint = coach.hint(rows(start))
    assert hint.whose == "exact"
    assert str(tile) in hint.heading
    assert hint.chances[hint.move] == max(book.chances(board(start)).values())


def test_a_256_that_is_far_from_the_goal_guides_the_coach_but_is_not_its_chance(coach, book):
    start, followed = LOWER_SNAKE.replace("8192", "16384"), 0
    assert coach.hint(rows(start)).whose == "coach"
    for game in islice(coachs_game(coach, start), 0, 100, 3):
        exact = book.chances(pack_cells(game.cells))
        for depth in (2, None) if exact else ():
            values = coach.values(game.rows, depth)
            in_order = [exact[move] for move in sorted(exact, key=values.get)]
            assert in_order == sorted(in_order)
            followed += 1
    assert followed > 40


def test_a_move_that_shifts_a_large_tile_is_never_called_exact(coach):
    game = Game.from_rows(rows(PERIMETER), seed="kiwi")
    hint, judged = coach.hint(game.rows), coach.review(game, ["right"]).moves[0]
    assert [move for move, label in hint.labels.items() if "≈" in label] == ["right"]
    assert "exact" not in judged.explanation.lower()


def test_such_a_move_is_worse_only_as_far_as_the_search_finds_it_so():
    def worth(safety):
        return book_worth(-1, int(safety * SAFE), 0.8, SAFE // 2) / SAFE

    assert [*map(worth, (0.25, 0.5, 0.6, 0.9))] == pytest.approx([0.4, 0.8, 0.8, 0.9])
    assert book_worth(0.8, SAFE // 2, 0.8, SAFE // 2) / SAFE > worth(0.6)


def test_a_review_measures_a_loss_and_luck_by_the_book(coach):
    game = Game.from_rows(rows(PERIMETER), seed="kiwi")
    chances = coach.chances(game.rows)
    worst = min(chances.keys() - {"right"}, key=chances.get)
    (judged,) = coach.review(game, [worst]).moves
    assert (judged.label, judged.best) == ("inaccuracy", coach.best_move(game.rows))
    assert judged.chance_lost == chances[judged.best] - chances[worst]
    assert "exact chance" in judged.explanation
    lucks = [
        (coach.judge(game.rows, judged.best, after).chance_luck, odds)
        for after, odds in outcomes(game, judged.best)
    ]
    assert any(luck for luck, _ in lucks)
    assert sum(luck * odds for luck, odds in lucks) == pytest.approx(0, abs=2 / CERTAIN)


def test_without_the_book_the_coach_still_answers(monkeypatch, tmp_path):
    monkeypatch.setattr("twenty48.coach.BOOK", tmp_path / "missing")
    assert Coach.load().hint(rows(PERIMETER)).whose == "coach"


def test_a_damaged_book_is_refused():
    file = BOOK.read_bytes()
    at = random.Random(0).randrange(len(file))
    for damaged in (file[:-1], file[:30], file[:at] + bytes([file[at] ^ 1]) + file[at + 1 :]):
        with pytest.raises(ValueError, match="book is damaged"):
            Coach.from_bytes(WEIGHTS[3].read_bytes(), damaged)
