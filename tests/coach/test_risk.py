"""A hint takes no needless risk of game over, and nothing calls such a move fine."""

from itertools import permutations

import pytest

from tests.coach.claims import near, stuck
from tests.coach.positions import crowded_games, rows
from tests.games import figures
from twenty48 import Game
from twenty48.coach.board import moves
from twenty48.coach.risk import risk_of
from twenty48.game.cells import pack_cells
from twenty48.game.goals import can_review, next_goal

OUT_OF_REACH = 0.01


def extra_risk(game, move, other):
    """By how much it is clearly likelier to end the game, at the next tile or within three."""
    now, soon = (stuck(game, move, tiles) - stuck(game, other, tiles) for tiles in (1, 3))
    is_clear = (now > 0.09 or soon > 0.11) and now + soon > 0.02
    return max(now, soon) if is_clear else 0


def needless_risks(game, chances):
    """A chance counts the risk of losing, so any real gain in it has paid for that risk."""
    return {
        move
        for move, other in permutations(game.legal_moves, 2)
        if (risk := extra_risk(game, move, other))
        if chances[move] - chances[other] <= max(0.004, risk / 21)
    }


def assert_none_is_fine(hint, needless):
    for move in needless:
        assert move != hint.move
        assert "fine" not in hint.reason
        assert hint.labels[move] not in (hint.labels[hint.move], "Equal")
        assert hint.chances[move] < hint.chances[hint.move] or hint.chances[hint.move] == 0


@pytest.mark.parametrize("size", [3, 4])
def test_a_needless_risk_is_neither_hinted_nor_called_fine(coach, size):
    in_reach = out_of_reach = 0
    for game in crowded_games(250, size):
        for goal in (next_goal(game.cells), 4 * next_goal(game.cells)):
            chances = coach.chances(game.rows, goal)
            needless = needless_risks(game, chances)
            assert_none_is_fine(coach.hint(game.rows, goal), needless)
            for move in needless:
                assert coach.judge(game.rows, move, game.play(move).rows, goal).is_fault
            if max(chances.values()) < OUT_OF_REACH:
                out_of_reach += len(needless)
            else:
                in_reach += len(needless)
    assert in_reach > 10
    assert out_of_reach > 10


@pytest.mark.parametrize("size", [5, 6, 7, 8])
def test_on_a_size_with_no_chances_survival_always_decides(coach, size):
    assert not can_review(size)
    seen = 0
    for game in crowded_games(15, size):
        needless = needless_risks(game, dict.fromkeys(game.legal_moves, 0))
        hint = coach.hint(game.rows)
        assert_none_is_fine(hint, needless)
        assert {hint.labels[move] for move in needless} <= {"Risky"}
        seen += len(needless)
    assert seen > 3


@pytest.mark.parametrize(
    ("board", "percent"),
    [("512,64,2/128,32,16/2,4,4", []), ("4,32,2,2/2,128,512,64/64,2048,128,32/4,16,256,4", [90])],
    ids=["certain", "likely"],
)
def test_where_the_goal_is_out_of_reach_a_fatal_move_gets_a_warning(coach, board, percent):
    game = Game.from_rows(rows(board), seed="kiwi")
    hint = coach.hint(game.rows)
    assert hint.move == "right"
    assert "left ends the game" in hint.reason
    assert figures(hint.reason) == percent
    assert hint.chances["right"] < OUT_OF_REACH
    assert hint.labels["left"] == "Risky" != hint.labels["right"]
    (left,) = coach.review(game, ["left"]).moves
    assert left.label == "blunder"
    assert left.fault == "stuck"


@pytest.mark.parametrize("size", [3, 4, 6])
def test_the_coachs_risks_are_those_of_the_rules(size):
    risky = 0
    for game in crowded_games(60, size):
        for move, after in moves(pack_cells(game.cells)).items():
            risk = risk_of(after)
            assert near(risk.now, stuck(game, move, 1))
            assert near(risk.soon, stuck(game, move, 3))
            risky += risk.soon > risk.now
    assert risky > 20


def test_of_two_moves_that_make_the_goal_the_one_that_ends_the_game_is_a_fault(coach):
    game = Game.from_rows(rows("1024,1024,8,16/4,32,64,128/8,16,32,64/4,32,64,128"), seed="kiwi")
    assert stuck(game, "left", 1) == 1
    assert coach.hint(game.rows).move == "right"
    assert coach.review(game, ["left"]).moves[0].label == "blunder"


def test_moves_that_all_end_the_game_are_not_called_fine(coach):
    assert coach.hint(rows("8,8,64/32,256,128/8,16,32")).situation == "lost"
