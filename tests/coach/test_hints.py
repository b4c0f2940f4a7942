"""Chances, and hints that agree with them, with the corner and with the review."""

from itertools import islice

import pytest

from tests.coach.claims import stuck
from tests.coach.positions import rows
from tools import players
from twenty48 import Game
from twenty48.coach import CHANCES, WEIGHTS, Coach
from twenty48.coach.formation import is_cornered
from twenty48.coach.ranking import error_at
from twenty48.game.goals import GOALS, whose_chances
from twenty48.game.rules import slide


@pytest.fixture(scope="module")
def games():
    """Positions from a beginner's games and a good player's."""
    field = [(players.corner_habit, 4), (players.heuristic_search, 4), (players.corner_habit, 3)]
    turns = (islice(players.turns(player, "kiwi", size), 5, 900, 7) for player, size in field)
    crowded_opening = Game.from_rows(rows("4,2,4/8,8,2/2,4,0"), seed="kiwi")
    return [crowded_opening, *(before for each in turns for before, _, _ in each)]


@pytest.mark.parametrize("size", GOALS)
def test_a_new_game_is_an_even_bet_for_each_goal_but_the_coachs_own(coach, size):
    board = Game.new(size, "kiwi").rows
    *fallible, own = (max(coach.chances(board, goal).values()) for goal in GOALS[size])
    assert all(0.4 < chance < 0.68 for chance in fallible)
    assert 0 < own < 0.68


def test_making_the_goal_is_certain_even_if_it_ends_the_game_and_losing_is_hopeless(coach):
    won_and_lost = rows("1024,1024,8,16/4,32,64,128/8,16,32,64/4,32,64,128")
    assert coach.chances(won_and_lost, goal=2048) == {"right": 1, "left": 1}
    assert coach.chances(won_and_lost, goal=4096)["left"] == 0
    assert coach.chances(rows("2,4,2/4,2,4/2,4,2")) == {}


def test_goals_past_the_last_that_was_learned_still_rank_moves(coach):
    chances = coach.chances(rows("0,0,0,0/2,0,0,0/8,4,2,0/131072,65536,32768,16"))
    assert 0 < chances["up"] < chances["right"] < 1


@pytest.mark.parametrize("goal", [256, 1000, 0, -512, 512.0, "2048", True, 2**200])
def test_a_bad_goal_is_refused(coach, goal):
    with pytest.raises(ValueError, match="a goal is a tile from 512 up"):
        coach.chances(Game.new().rows, goal)


def test_the_data_fits_its_budget_and_damage_is_named():
    sizes = [path.stat().st_size for path in CHANCES.values()]
    assert sum(sizes) <= 600_000
    with pytest.raises(ValueError, match="damaged"):
        Coach.from_bytes(WEIGHTS[3].read_bytes(), CHANCES[3].read_bytes()[:-9])


def test_a_hint_shows_the_top_chance_and_a_reason_and_reviews_pass_it(coach, games):
    for game in games:
        hint = coach.hint(game.rows)
        assert hint.chances[hint.move] == max(hint.chances.values())
        assert hint.chances.keys() == set(game.legal_moves)
        assert hint.reason
        after = game.play(hint.move).rows
        for goal in GOALS[game.size][:4]:
            judgement = coach.judge(game.rows, hint.move, after, goal)
            # A risk that is worth taking for one goal may be needless for another.
            assert not judgement.is_fault or (goal != hint.goal and stuck(game, hint.move, 3) > 0)


def test_moves_that_show_as_equal_are_the_ones_that_a_review_passes(coach, games):
    for game in games[::3]:
        shown = coach.hint(game.rows).chances
        for move, chance in shown.items():
            judgement = coach.judge(game.rows, move, game.play(move).rows)
            assert judgement.is_fault == (chance < max(shown.values()))


def test_among_equals_a_hint_keeps_the_corner(coach, games):
    preferred = 0
    for game in games:
        if any(stuck(game, move, 3) for move in game.legal_moves):
            continue  # survival comes before the corner
        hint, chances = coach.hint(game.rows), coach.chances(game.rows)
        top = max(chances.values())
        keepers = [move for move in chances if is_cornered(slide(game.cells, move).cells)]
        if max(game.cells) >= 16 and any(top - chances[move] <= error_at(top) for move in keepers):
            assert hint.move in keepers
            preferred += max(chances, key=chances.get) not in keepers
    assert preferred


def test_a_hint_that_gives_up_the_corner_says_why(coach):
    hint = coach.hint(rows("4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512"))
    assert (hint.situation, hint.why.kind) == ("unseats", "stuck")


def test_other_sizes_get_the_coachs_own_move_and_no_chances(coach):
    board = Game.new(5, "kiwi").play("left").rows
    assert coach.hint(board).move == coach.best_move(board)
    assert coach.hint(board).goal == 0
    with pytest.raises(ValueError, match="only 4×4 and 3×3"):
        coach.chances(board)


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("2,0,0,0/4,16,0,0/4096,2,0,2/4096,2,4,0", "down"),
        ("4,2,2,0/2,0,32,0/32,4,4,4/1024,1024,64,32", "left"),
    ],
)
def test_a_hint_makes_the_next_tile_in_the_corner_without_delay(coach, board, move):
    assert coach.hint(rows(board)).move == move


def test_a_hint_on_a_large_board_has_a_reason_from_the_rules(coach):
    board = rows("0,0,0,0,0/0,0,0,0,0/2,0,0,0,0/8,4,2,0,0/256,64,32,16,8")
    assert (coach.hint(board).why.kind, coach.hint(board).why.figure) == ("left-corner", 256)


@pytest.mark.parametrize(
    ("board", "goal"),
    [
        ("0,0,0,0/2,0,0,0/8,4,2,0/32768,64,32,16", 65536),
        ("0,0,0,0/2,0,0,0/8,4,2,0/8192,64,32,16", 131072),
        ("0,0,0/4,2,0/1024,64,32", 2048),
    ],
)
def test_chances_that_were_never_measured_show_only_as_an_order(coach, board, goal):
    game = Game.from_rows(rows(board), seed="kiwi")
    hint = coach.hint(game.rows, goal)
    assert hint.labels[hint.move] == "Best"
    assert hint.heading == ""
    assert "%" not in hint.spoken
    for move in game.legal_moves:
        judgement = coach.judge(game.rows, move, game.play(move).rows, goal)
        assert "%" not in judgement.explanation
        assert "%" not in judgement.better_explanation


@pytest.mark.parametrize(("size", "last"), [(3, 1024), (4, 32768)])
def test_chances_are_shown_up_to_the_last_goal_that_was_learned(size, last):
    whose = [whose_chances(size, goal) for goal in (last // 2, last, 2 * last)]
    assert whose == ["player", "coach", ""]
    assert not whose_chances(5, last)


@pytest.mark.parametrize("size", [3, 4])
def test_before_there_is_a_corner_hints_lead_to_the_bottom_left(coach, size):
    openings = (Game.new(size, str(seed)) for seed in range(30))
    hints = [coach.hint(game.rows).move for game in openings if not is_cornered(game.cells)]
    assert set(hints) >= {"down", "left"}
    assert "up" not in hints
