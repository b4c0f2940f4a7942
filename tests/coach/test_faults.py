"""A reason is true of the two boards, by a check that shares no code with the coach."""

import re
from itertools import combinations, islice, permutations

import pytest

from tests.coach.claims import holds, rings_its_tiles
from tests.coach.positions import crowded_games, late_games, rows
from tests.plan.claims import IDEA_KINDS
from tools import players
from tools.symmetries import every_view
from twenty48 import Game
from twenty48.coach.faults import LONGEST_CHAIN, find_fault
from twenty48.coach.teaching import homes_for, preference
from twenty48.game.cells import cells_from_rows
from twenty48.game.goals import next_goal
from twenty48.plan.reason import Choice, Reason
from twenty48.words.reasons import KINDS, right, wrong


def fault(cells, move, better, goal=None, share_lost=0, homes=()):
    choice = Choice.of(cells, better, move)
    return find_fault(choice, goal or next_goal(cells), share_lost, homes=homes)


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
    for game in games + [game for game, _ in late_games()]:
        homes = homes_for(game.cells, None)
        for pair in combinations(game.legal_moves, 2):
            reasons = (
                fault(game.cells, *each, None, game.won / 100, homes) for each in (pair, pair[::-1])
            )
            found += [(why, game) for why in (*reasons, preference(game.cells, pair, homes)) if why]
    return found


def facts(why):
    return why and (why.kind, why.figure, why.better_figure)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in IDEA_KINDS])
def test_each_kind_says_what_is_true_of_one_habit(found, kind):
    cases = [(why, game) for why, game in found if why.kind == kind]
    assert len({why.habit for why, _ in cases}) == 1
    for why, game in cases[:: len(cases) // 30 + 1]:
        assert holds(facts(why), game, why.worse, why.better, next_goal(game.cells)), (why, game)
        assert "{" not in wrong(why) + right(why)
        assert rings_its_tiles(kind, why.figure, game, why.cells), (why, game)


def test_a_reason_is_the_same_from_every_side_of_the_board(found):
    for case, game in found[::151]:
        pair = case.worse, case.better
        sides = zip(*(every_view(game.rows, each, game.rows) for each in pair), strict=True)
        for (view, seen_move, _), (_, seen_better, _) in sides:
            seen = fault(cells_from_rows(view), seen_move, seen_better)
            assert facts(seen) == facts(fault(game.cells, *pair))


@pytest.mark.parametrize(
    ("board", "move", "better", "kind", "figures"),
    [
        ("16,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512", "right", "up", "stuck", [100]),
        ("4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512", "right", "up", "stuck", [90]),
        ("0,0,0,0/2,0,0,0/8,4,2,0/256,64,32,16", "up", "right", "left-corner", [256]),
        ("0,0,0,0/0,0,0,0/4,64,0,0/512,64,8,2", "right", "down", "parted-pair", [64]),
        ("4,2,4,2/4,2,8,2/8,32,4,32/512,256,8,8", "left", "down", "less-room", [1, 3]),
    ],
)
def test_a_reason_states_its_figures(board, move, better, kind, figures):
    why = fault(cells_from_rows(rows(board)), move, better, 1024)
    assert why.kind == kind
    assert list(map(int, re.findall(r"\d+", wrong(why)))) == figures


def test_moves_that_are_alike_have_no_fault():
    cells = cells_from_rows(rows("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))
    assert fault(cells, "right", "down", 1024) is None


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in IDEA_KINDS])
def test_no_figure_needs_another_article(kind):
    figure = 90 if kind == "stuck" else 8192  # its only risks are 10%, 90% and 100%
    why = Reason(kind, "", "up", "down", (), figure, 8)
    assert " a 8" not in wrong(why) + right(why)


@pytest.mark.parametrize("size", [5, 6, 8])
def test_reasons_are_true_on_large_boards(size):
    played = islice(players.turns(players.corner_habit, "kiwi", size), 40, 400, 9)
    kinds = set()
    for game in [*crowded_games(12, size), *(turn.before for turn in played)]:
        goal = next_goal(game.cells)
        for move, better in permutations(game.legal_moves, 2):
            if why := fault(game.cells, move, better, goal):
                assert holds(facts(why), game, move, better, goal), (why, game.rows, move, better)
                kinds.add(why.kind)
    assert len(kinds) >= 10


def test_on_a_large_board_a_long_chain_is_followed_only_so_far():
    chain = "32768,16384,8192,4096,2048,1024,512,256/4,8,8,16,32,64,128,256"
    cells = cells_from_rows(rows(chain + "/0,0,0,0,0,0,0,0" * 6))
    why = fault(cells, "left", "up", 2**17)
    assert facts(why) == ("missed-chain", 16384, LONGEST_CHAIN)


def test_a_tile_beside_only_its_equal_is_not_called_beside_a_larger_one():
    cells = cells_from_rows(rows("2,4,0,2/32,32,16,4/2,4,32,16/64,8,16,4"))
    assert fault(cells, "left", "up", 512).kind != "cut-off"


def test_a_tile_that_a_move_makes_in_a_corner_is_not_said_to_be_kept_there():
    assert (
        fault(cells_from_rows(rows("8,2,4/8,4,0/8,16,8")), "right", "down").kind == "missed-corner"
    )


def test_a_slight_risk_is_not_given_as_the_cause_of_a_great_loss():
    cells = Game.from_rows(rows("16,64,16,0/2,256,64,8/64,128,8,4/2,8,2,2")).cells
    assert facts(fault(cells, "up", "left", 512, share_lost=0.2)) == ("stuck", 10, 0)
    assert fault(cells, "up", "left", 512, share_lost=0.8).kind != "stuck"
