import json
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.coach.positions import any_rows, label_at, outcomes, rows
from tools import players
from tools.players import reviewed
from tools.symmetries import every_view
from twenty48 import Game
from twenty48.coach.judge import fault_label
from twenty48.coach.judgement import LABELS, Judgement
from twenty48.coach.ranking import error_at
from twenty48.coach.review import Review
from twenty48.words.reasons import WORTH_THE_CORNER


@st.composite
def turns(draw):
    game = Game.from_rows(draw(any_rows(sizes=[3, 4])), seed="kiwi")
    assume(not game.over)
    return game, draw(st.sampled_from(game.legal_moves))


def judged(lost):
    return Judgement("up", label_at(lost, 0.5), "left", None, 512, 0.5, lost, 0, random_loss=0.03)


@settings(max_examples=30)
@given(turns())
def test_the_new_tile_changes_only_luck_which_averages_zero(coach, turn):
    game, move = turn
    seen = [(coach.judge(game.rows, move, after), odds) for after, odds in outcomes(game, move)]
    assert len({json.dumps(judgement._replace(chance_luck=0)) for judgement, _ in seen}) == 1
    assert abs(sum(judgement.chance_luck * odds for judgement, odds in seen)) < 1e-8


@settings(max_examples=50)
@given(turns())
def test_turning_or_mirroring_a_position_changes_nothing(coach, turn):
    game, move = turn
    views = [coach.judge(*view) for view in every_view(game.rows, move, game.play(move).rows)]
    assert len({view.move for view in views}) == 4
    for field in ("label", "chance", "chance_lost", "chance_luck", "shown"):
        assert len({getattr(view, field) for view in views}) == 1, field


@settings(max_examples=30)
@given(turns())
def test_a_judgement_is_in_the_chances_that_the_coach_gives(coach, turn):
    game, move = turn
    goal = max(2048, 2 * max(game.cells))
    chances = coach.chances(game.rows, goal=goal)
    (judgement,) = coach.review(game, [move], goal=goal).moves
    assert judgement.goal == goal
    assert judgement.chance == max(chances.values())
    assert judgement.chance_lost == judgement.chance - chances[move]
    assert judgement.is_fault or not judgement.fault


@pytest.mark.parametrize(
    ("board", "goal"),
    [
        ("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", 512),
        ("1024,2,2,0/0,0,0,0/0,0,0,0/0,0,0,0", 2048),
        ("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0", 2048),
        ("2,2,0/0,0,0/0,0,0", 128),
    ],
)
def test_the_goal_is_the_tile_that_the_last_move_was_played_for(coach, board, goal):
    assert coach.review(Game.from_rows(rows(board)), ["left"]).goal == goal


def test_a_needless_risk_is_a_blunder_with_its_reason(coach):
    game = Game.from_rows(rows("4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512"), seed="kiwi")
    (move,) = coach.review(game, ["right"]).moves
    assert move.label == "blunder"
    assert move.best == "up"
    assert move.fault == "stuck"
    assert "90%" in move.reason
    assert move.reason.endswith(WORTH_THE_CORNER)
    assert Judgement.from_json(json.loads(json.dumps(move))) == move


def test_a_forced_move_counts_for_nothing(coach):
    game = Game.from_rows(rows("0,0,0,0/0,0,0,0/2,4,2,4/4,2,4,2"))
    (forced,) = coach.review(game, ["up"]).moves
    assert forced.label == "forced"
    assert Review([judged(0.1), forced]).accuracy == Review([judged(0.1)]).accuracy


def test_accuracy_ranks_players_by_strength(coach):
    def accuracy(player):
        games = (islice(players.turns(player, seed), 300) for seed in "ab")
        return sum(reviewed(coach, turns).accuracy for turns in games) / 2

    field = (players.at_random, players.corner_habit, players.heuristic_search)
    careless, habitual, careful = map(accuracy, field)
    assert careless < habitual < 50 < careful


@pytest.mark.parametrize(
    ("lost", "risk", "label"),
    [
        (0.059, 0, "inaccuracy"),
        (0.061, 0, "mistake"),
        (0.151, 0, "blunder"),
        (0, 10, "inaccuracy"),
        (0, 30, "mistake"),
        (0, 90, "blunder"),
    ],
)
def test_a_fault_is_as_grave_as_the_chance_lost_or_the_needless_risk(lost, risk, label):
    assert fault_label(lost, risk) == label


def test_the_error_narrows_near_certainty():
    assert error_at(0.5) == pytest.approx(0.02)
    assert error_at(0.99) < 0.005
    assert error_at(0.01) < 0.005


def test_one_disaster_is_not_hidden_by_a_thousand_easy_moves():
    assert Review([judged(0)] * 1000 + [judged(0.5)]).accuracy < 97


def test_accuracy_runs_from_faultless_to_random_and_below():
    assert Review([]).accuracy == Review([judged(0), judged(0.01)]).accuracy == 100
    assert Review([judged(0), judged(0.06)] * 50).accuracy == pytest.approx(10)
    assert 0 <= Review([judged(0.4)] * 50).accuracy < 1


def test_a_review_counts_its_labels():
    counts = Review([judged(0), judged(0.01), judged(0.2)]).counts
    assert counts == dict.fromkeys(LABELS, 0) | {"best": 1, "good": 1, "blunder": 1}


@pytest.mark.parametrize("game", [[[2, 0, 0]] * 3, None, "#seed=kiwi", 4], ids=repr)
def test_a_review_of_something_else_says_what_it_needs(coach, game):
    with pytest.raises(ValueError, match="a Game or a Replay"):
        coach.review(game, ["right"])


@pytest.mark.parametrize("moves", ["left", "ldr", b"l", None, 2048], ids=repr)
def test_moves_that_are_no_list_are_refused(coach, moves):
    with pytest.raises(ValueError, match="a list of directions"):
        coach.review(Game.new(seed="kiwi"), moves)


def test_what_cannot_be_judged_names_its_cause(coach):
    game = Game.from_rows(rows("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), seed="kiwi")
    with pytest.raises(ValueError, match="left moves nothing"):
        coach.review(game, ["left"])
    with pytest.raises(ValueError, match="a direction is"):
        coach.review(game, ["sideways"])
    with pytest.raises(ValueError, match="one new tile"):
        coach.judge(game.rows, "right", game.play("down").rows)
    with pytest.raises(ValueError, match="only 4×4"):
        coach.review(Game.new(size=5), ["left"])
