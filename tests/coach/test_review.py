import json
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.coach.positions import any_rows, outcomes, rows
from tools.bench import players
from tools.bench.grading import reviewed
from tools.bench.symmetries import every_view
from twenty48 import Game
from twenty48.coach.judgement import label_for
from twenty48.coach.review import Judgement, Review


@st.composite
def turns(draw):
    game = Game.from_rows(draw(any_rows(sizes=[3, 4])), seed="kiwi")
    assume(not game.over)
    return game, draw(st.sampled_from(game.legal_moves))


def judged(lost, cost=0, luck=0):
    label = label_for(lost, 0.5)
    return Judgement("up", label, "left", cost=cost, luck=luck, chance_lost=lost, random_loss=0.03)


@settings(max_examples=30)
@given(turns())
def test_the_new_tile_changes_only_luck_which_averages_zero(coach, turn):
    game, move = turn
    seen = [(coach.judge(game.rows, move, after), odds) for after, odds in outcomes(game, move)]
    assert len({judgement._replace(luck=0, chance_luck=0) for judgement, _ in seen}) == 1
    assert abs(sum(judgement.chance_luck * odds for judgement, odds in seen)) < 1e-8
    assert abs(sum(judgement.luck * odds for judgement, odds in seen)) <= 0.51  # from rounding


@settings(max_examples=50)
@given(turns())
def test_turning_or_mirroring_a_position_changes_nothing(coach, turn):
    game, move = turn
    views = [coach.judge(*view) for view in every_view(game.rows, move, game.play(move).rows)]
    assert len({view.move for view in views}) == 4
    assert len({(view.label, view.chance, view.chance_lost, view.luck) for view in views}) == 1


@settings(max_examples=30)
@given(turns())
def test_a_judgement_is_in_the_chances_that_the_coach_gives(coach, turn):
    game, move = turn
    goal = max(2048, 2 * max(game.cells))
    chances = coach.chances(game.rows, goal=goal)
    (judgement,) = coach.review(game, [move], goal=goal).moves
    assert (judgement.goal, judgement.chance) == (goal, max(chances.values()))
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
    assert (move.fault, "90%" in move.reason) == ("stuck", True)
    assert move.reason.endswith("That matters more than the corner.")
    assert move.cost > 0.8 * move.outlook > 0
    assert Judgement(**json.loads(json.dumps(move._asdict()))) == move


def test_a_forced_move_counts_for_nothing(coach):
    game = Game.from_rows(rows("0,0,0,0/0,0,0,0/2,4,2,4/4,2,4,2"))
    (forced,) = coach.review(game, ["up"]).moves
    assert (forced.label, forced.cost) == ("forced", 0)
    assert Review([judged(0.1), forced]).accuracy == Review([judged(0.1)]).accuracy


def test_accuracy_ranks_players_by_strength(coach):
    def accuracy(player):
        games = (islice(players.turns(player, seed), 400) for seed in "abc")
        return sum(reviewed(coach, turns).accuracy for turns in games) / 3

    field = (players.at_random, players.corner_habit, players.heuristic_search)
    careless, habitual, careful = map(accuracy, field)
    assert careless < habitual < 50 < careful


def test_labels_follow_the_chance_given_up_and_the_error_narrows_near_certainty():
    labels = ["best", "good", "inaccuracy", "mistake", "blunder"]
    assert [label_for(lost, 0.5) for lost in (0, 0.019, 0.021, 0.061, 0.151)] == labels
    assert label_for(0.01, 0.99) == label_for(0.01, 0.01) == "inaccuracy"


def test_one_disaster_is_not_hidden_by_a_thousand_easy_moves():
    assert Review([judged(0)] * 1000 + [judged(0.5)]).accuracy < 97


def test_accuracy_runs_from_faultless_to_random_and_below():
    assert Review([]).accuracy == Review([judged(0), judged(0.01)]).accuracy == 100
    assert Review([judged(0), judged(0.06)] * 50).accuracy == pytest.approx(10)
    assert 0 <= Review([judged(0.4)] * 50).accuracy < 1


def test_a_review_adds_up():
    review = Review([judged(0, luck=70), judged(0.01, 500, luck=-100), judged(0.2, 20_000)])
    assert (review.cost, review.luck) == (20_000, -30)
    assert {label: n for label, n in review.counts.items() if n} == {
        "best": 1,
        "good": 1,
        "blunder": 1,
    }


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
