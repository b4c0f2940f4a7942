import json
from itertools import chain, islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.coach.positions import any_rows, outcomes, rows
from tools.bench import players
from tools.bench.grading import reviewed
from tools.bench.symmetries import every_view
from twenty48 import Game
from twenty48.coach.review import Judgement, Review, label_for


@st.composite
def turns(draw):
    game = Game.from_rows(draw(any_rows(sizes=[4])), seed="kiwi")
    assume(not game.over)
    return game, draw(st.sampled_from(game.legal_moves))


def judged(cost, outlook=100_000, luck=0):
    return Judgement("up", label_for(cost, outlook), "left", outlook, cost, 3000, luck, "")


@settings(max_examples=30)
@given(turns())
def test_the_new_tile_changes_only_luck_which_averages_zero(coach, turn):
    game, move = turn
    seen = [(coach.judge(game.rows, move, after), odds) for after, odds in outcomes(game, move)]
    assert len({judgement._replace(luck=0) for judgement, _ in seen}) == 1
    assert abs(sum(judgement.luck * odds for judgement, odds in seen)) <= 0.51  # from rounding


@settings(max_examples=50)
@given(turns())
def test_turning_or_mirroring_a_position_changes_nothing(coach, turn):
    game, move = turn
    views = [coach.judge(*view) for view in every_view(game.rows, move, game.play(move).rows)]
    assert len({view.move for view in views}) == 4
    assert len({(view.label, view.outlook, view.cost, view.luck) for view in views}) == 1


@settings(max_examples=30)
@given(turns())
def test_a_hint_is_never_faulted(coach, turn):
    game, _ = turn
    review = coach.review(game, [coach.best_move(game.rows)])
    assert review.moves[0].label in ("forced", "best", "good")
    assert review.accuracy == 100


def test_a_needless_risk_is_a_blunder_with_its_reason(coach):
    game = Game.from_rows(rows("4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512"), seed="kiwi")
    (move,) = coach.review(game, ["right"]).moves
    assert move.label == "blunder"
    assert move.best == "up"
    assert "9 in 10" in move.reason
    assert Judgement(**json.loads(json.dumps(move._asdict()))) == move


def test_a_forced_move_counts_for_nothing(coach):
    game = Game.from_rows(rows("0,0,0,0/0,0,0,0/2,4,2,4/4,2,4,2"))
    (forced,) = coach.review(game, ["up"]).moves
    assert (forced.label, forced.cost) == ("forced", 0)
    assert Review([judged(2000), forced]).accuracy == Review([judged(2000)]).accuracy


def test_accuracy_ranks_players_by_strength(coach):
    def accuracy(player):
        games = (islice(players.turns(player, seed), 300) for seed in "abc")
        return reviewed(coach, chain.from_iterable(games)).accuracy

    field = (players.at_random, players.corner_habit, players.heuristic_search)
    careless, habitual, careful = map(accuracy, field)
    assert careless < habitual < 70 < careful


def test_labels_follow_the_share_of_the_outlook_given_up():
    costs = (0, 1000, 1001, 3001, 10_001)
    labels = ["best", "good", "inaccuracy", "mistake", "blunder"]
    assert [label_for(cost, 100_000) for cost in costs] == labels
    assert label_for(3001, 100_000, opening=True) == "good"
    assert label_for(8, outlook=12) == "good"


def test_one_disaster_is_not_hidden_by_a_thousand_easy_moves():
    assert Review([judged(0)] * 1000 + [judged(90_000)]).accuracy < 95


def test_accuracy_runs_from_faultless_to_random_and_below():
    assert Review([]).accuracy == Review([judged(0), judged(900)]).accuracy == 100
    assert Review([judged(0), judged(6000)] * 50).accuracy == pytest.approx(10)
    assert 0 <= Review([judged(20_000)] * 50).accuracy < 1


def test_a_review_adds_up():
    review = Review([judged(0, luck=70), judged(500, luck=-100), judged(20_000)])
    assert (review.cost, review.luck) == (20_000, -30)
    assert {label: n for label, n in review.counts.items() if n} == {
        "best": 1,
        "good": 1,
        "blunder": 1,
    }


@pytest.mark.parametrize(
    ("costs", "moments"),
    [
        ([], []),
        ([0, 500, 2000], [2]),
        ([1100, 1500, 1200, 1400, 1300], [1, 3, 4]),
        ([9000, 4000, 0, 50_000, 5000, 6000, 7000], [0, 3, 4, 5, 6]),
    ],
)
def test_key_moments_are_the_costliest_faults_in_order_of_play(costs, moments):
    assert Review(map(judged, costs)).key_moments == moments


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
