"""A reason is true of the two boards, by a check that shares no code with the coach."""

from itertools import islice, permutations

import pytest

from tests.coach.claims import holds, rings_its_tiles
from tests.coach.positions import crowded_games, rows
from tools import players
from tools.symmetries import every_view
from twenty48 import Game
from twenty48.coach.reasons import LONGEST_CHAIN, Fault, fault
from twenty48.coach.teaching import as_fault, preference
from twenty48.game.cells import cells_from_rows
from twenty48.game.goals import next_goal
from twenty48.words.reasons import KINDS, merit, reason


@pytest.fixture(scope="module")
def found():
    """For every two moves on the boards of some games, by careless players and a careful one."""
    field = [(players.at_random, 4), (players.corner_habit, 4), (players.heuristic_search, 4)]
    games = [
        before
        for player, size in [*field, (players.heuristic_search, 3)]
        for seed in "ab"
        for before, _, _ in islice(players.turns(player, seed, size), 40, 300)
    ]
    found = []
    for game in games:
        for move, better in permutations(game.legal_moves, 2):
            found.append(
                (fault(game.cells, move, better, next_goal(game.cells)), game, move, better)
            )
            if (plans_view := preference(game.cells, move, better)) and plans_view.move == better:
                found.append((as_fault(plans_view), game, move, better))
    return found


def facts(why):
    return why.kind, why.figure, why.better_figure


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_says_what_is_true(found, kind):
    cases = [(why, *choice) for why, *choice in found if why.kind == kind]
    assert cases
    for why, game, move, better in cases[:: len(cases) // 60 + 1]:
        assert holds(facts(why), game, move, better, next_goal(game.cells)), (
            why,
            game.rows,
            move,
            better,
        )
        assert "{" not in reason(*facts(why), better) + merit(*facts(why))
        assert rings_its_tiles(kind, why.figure, game, why.cells), (why, game.rows, move, better)


def test_a_reason_is_the_same_from_every_side_of_the_board(found):
    for _, game, move, better in found[::151]:
        why = fault(game.cells, move, better, next_goal(game.cells))
        sides = zip(
            *(every_view(game.rows, each, game.rows) for each in (move, better)), strict=True
        )
        for (view, seen_move, _), (_, seen_better, _) in sides:
            cells = cells_from_rows(view)
            assert facts(fault(cells, seen_move, seen_better, next_goal(cells))) == facts(why)


@pytest.mark.parametrize(
    ("board", "move", "better", "sentence"),
    [
        (
            "16,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512",
            "right",
            "up",
            "It ended the game, whichever tile came next.",
        ),
        (
            "4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512",
            "right",
            "up",
            "It risked game over at the next tile: a 90% chance.",
        ),
        (
            "0,0,0,0/2,0,0,0/8,4,2,0/256,64,32,16",
            "up",
            "right",
            "It pulled the largest tile, the 256, out of its corner.",
        ),
        (
            "0,0,0,0/0,0,0,0/4,64,0,0/512,64,8,2",
            "right",
            "down",
            "It parted two 64s. Moving down joins them.",
        ),
        (
            "4,2,4,2/4,2,8,2/8,32,4,32/512,256,8,8",
            "left",
            "down",
            "It leaves only 1 empty cell. Moving down leaves 3.",
        ),
    ],
)
def test_reasons_in_words(board, move, better, sentence):
    why = fault(cells_from_rows(rows(board)), move, better, 1024)
    assert reason(*facts(why), better) == sentence


def test_moves_that_are_alike_have_no_fault():
    cells = cells_from_rows(rows("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
    assert fault(cells, "right", "down", 1024) == Fault()


@pytest.mark.parametrize("kind", KINDS)
def test_no_figure_needs_another_article(kind):
    figure = 90 if kind == "stuck" else 8192  # its only risks are 10%, 90% and 100%
    assert " a 8" not in reason(kind, figure, 8, "up") + merit(kind, figure, 8)


@pytest.mark.parametrize("size", [5, 6, 8])
def test_reasons_are_true_on_large_boards(size):
    played = islice(players.turns(players.corner_habit, "kiwi", size), 40, 400, 9)
    kinds = set()
    for game in [*crowded_games(12, size), *(turn.before for turn in played)]:
        goal = next_goal(game.cells)
        for move, better in permutations(game.legal_moves, 2):
            if (why := fault(game.cells, move, better, goal)).kind:
                assert holds(facts(why), game, move, better, goal), (why, game.rows, move, better)
                kinds.add(why.kind)
    assert len(kinds) >= 10


def test_on_a_large_board_a_long_chain_is_followed_only_so_far():
    chain = "32768,16384,8192,4096,2048,1024,512,256/4,8,8,16,32,64,128,256"
    cells = cells_from_rows(rows(chain + "/0,0,0,0,0,0,0,0" * 6))
    why = fault(cells, "left", "up", 2**17)
    assert why._replace(cells=()) == Fault("missed-chain", 16384, LONGEST_CHAIN)


def test_a_tile_beside_only_its_equal_is_not_called_beside_a_larger_one():
    cells = cells_from_rows(rows("2,4,0,2/32,32,16,4/2,4,32,16/64,8,16,4"))
    assert fault(cells, "left", "up", 512).kind != "cut-off"


def test_a_slight_risk_is_not_given_as_the_cause_of_a_great_loss():
    cells = Game.from_rows(rows("16,64,16,0/2,256,64,8/64,128,8,4/2,8,2,2")).cells
    assert fault(cells, "up", "left", 512, share_lost=0.2) == Fault("stuck", 10, 0)
    assert fault(cells, "up", "left", 512, share_lost=0.8).kind not in ("", "stuck")
