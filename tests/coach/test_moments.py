"""Which moves of a game a review shows, and the habit that it ends on."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.coach.positions import label_at
from twenty48 import Game
from twenty48.coach.judgement import Judgement, Teaching
from twenty48.coach.moments import Moment
from twenty48.coach.review import Review
from twenty48.game.history import MOVE_BY_LETTER
from twenty48.plan import Reason

KINDS_BY_HABIT = {
    "corner": ("left-corner", "left-home", "missed-home"),
    "row": ("open-row", "broken-row", "short-row"),
    "merge": ("missed-chain", "pair-apart"),
    "room": ("less-room", "stuck-soon"),
}


def habit_of(kind):
    return next(habit for habit, kinds in KINDS_BY_HABIT.items() if kind in kinds)


def judgement(chance, loss, luck, fault="", slip="", merit="", figure=0, better_figure=0, **taught):
    """Of up. Left was better, unless it has a merit."""
    why, moves = None, ("up", "left") if merit else ("left", "up")
    if kind := fault or slip or merit:
        why = Reason(kind, habit_of(kind), *moves, (), figure, better_figure)
    best, shown = "left" if loss else "up", (chance - loss, chance)
    label = label_at(loss, chance)
    return Judgement("up", label, best, why, 512, chance, loss, luck, 0, shown, Teaching(**taught))


def game(events, length=200, lost=True, cornered_until=0):
    """A game that stays at even odds, but for the events at some of its moves.

    An event may have a `gain` before the move, the move's `loss`, its new tile's `luck`, and any
    arguments of `judgement`.
    """
    chance, moves = 0.5, []
    for index in range(length):
        fields = dict(events.get(index, {}))
        chance += fields.pop("gain", 0)
        loss, luck = fields.pop("loss", 0), fields.pop("luck", 0)
        if lost and index == length - 1:
            luck = loss - chance
        fields = {"fault": "less-room" if loss else "", "cornered": index < cornered_until} | fields
        moves.append(judgement(chance, loss, luck, **fields))
        chance += luck - loss
    return Review(moves)


def test_an_episode_has_one_moment_and_a_game_four_faults_at_most():
    events = {50: {"loss": 0.08}, 52: {"loss": 0.2}, 55: {"loss": 0.07}, 58: {"gain": 0.35}}
    assert game(events, lost=False).key_moments == [52]
    for index, loss in zip(range(70, 190, 20), (0.1, 0.07, 0.12, 0.08, 0.11, 0.03), strict=True):
        events |= {index: {"loss": loss}, index + 1: {"gain": loss}}
    assert game(events, lost=False).key_moments == [52, 70, 110, 150]


def test_a_fault_with_no_reason_counts_for_all_that_it_cost():
    events = {at: {"gain": 0.08, "loss": 0.08} for at in (20, 40, 60, 80)}
    review = game(events | {100: {"loss": 0.12, "fault": ""}, 120: {"loss": 0.2}}, lost=False)
    assert {100, 120} <= set(review.key_moments)


def test_an_earlier_fault_does_not_hide_the_costliest(coach):
    letters = "rurdldurdrudurrdlrdudrrdruduldrdldllrdrduudulr"
    review = coach.review(Game.new(3, "083x14"), [MOVE_BY_LETTER[letter] for letter in letters])
    assert 45 in review.key_moments


def test_a_fault_just_after_the_luck_that_turned_the_game_is_shown_but_is_not_the_turn():
    review = game({50: {"luck": -0.3}, 51: {"loss": 0.05}})
    assert review.moments == [Moment(51, turn=False)]


def turns_of(review):
    return [moment for moment in review.moments if moment.turn]


def test_the_turn_is_the_first_large_fall_that_was_never_made_up():
    events = {20: {"loss": 0.2}, 25: {"gain": 0.21}, 100: {"loss": 0.1}, 153: {"loss": 0.28}}
    assert turns_of(game(events)) == [Moment(100, turn=True)]
    assert turns_of(game(events | {160: {"gain": 0.2}}, lost=False)) == []


def test_a_fall_that_was_made_up_even_briefly_is_not_the_turn():
    events = {100: {"loss": 0.1}, 150: {"gain": 0.3}, 153: {"loss": 0.28}}
    assert turns_of(game(events)) == [Moment(153, turn=True)]


def test_a_game_that_had_already_slid_away_has_no_turn():
    sliding = {index: {"luck": -0.01} for index in range(40)}
    assert turns_of(game(sliding | {100: {"loss": 0.07}})) == []


def test_a_game_with_no_chart_has_no_turn():
    moves = game({100: {"loss": 0.3}}).moves
    assert turns_of(Review(move._replace(shown=(None, None)) for move in moves)) == []


EVENTS = st.dictionaries(
    st.integers(0, 58),
    st.fixed_dictionaries(
        {"loss": st.sampled_from([0, 0.03, 0.05, 0.07]), "gain": st.sampled_from([0, 0, 0.07])},
        optional={"fault": st.just("")},
    ),
    max_size=7,
)


@given(EVENTS, st.integers(0, 60))
def test_the_costliest_fault_is_shown_and_the_chart_never_rises_past_the_turn(events, cornered):
    review = game(events | {30: {"loss": 0.04}}, length=60, cornered_until=cornered)
    losses = [move.chance_lost for move in review.moves]
    assert losses.index(max(losses)) in review.key_moments
    assert len(review.key_moments) <= 4
    chances = [move.chance for move in review.moves]
    for turn in turns_of(review):
        assert chances[turn.move] == max(chances[turn.move :])


def test_the_turn_is_where_the_corner_went_for_good_if_that_was_sooner():
    events = {59: {"loss": 0.03, "fault": "left-corner"}, 61: {"gain": 0.02}, 150: {"loss": 0.3}}
    assert game(events, cornered_until=60).moments[0] == Moment(59, turn=True)
    recovered = events | {61: {"gain": 0.1}}
    assert turns_of(game(recovered, cornered_until=60)) == [Moment(150, turn=True)]
    assert game(events, cornered_until=200).moments[0] == Moment(150, turn=True)


def test_bad_luck_and_a_good_find_are_no_moments():
    review = game({30: {"merit": "missed-chain"}, 120: {"luck": -0.3}})
    assert review.moments == []
    assert review.takeaway == ""
    assert review.fortune < -1


def test_the_takeaway_is_the_habit_that_cost_most_in_all():
    small = {index: {"loss": 0.05, "fault": "open-row"} for index in (10, 30)}
    review = game(small | {50: {"loss": 0.05, "fault": "broken-row"}, 70: {"loss": 0.12}})
    assert review.takeaway == "row"
    assert review.habits == {"row": [10, 30, 50], "room": [70]}


def test_a_trifle_is_no_moment_beside_a_disaster():
    assert game({20: {"loss": 0.03}}, lost=False).key_moments == [20]
    assert game({20: {"loss": 0.03}, 90: {"loss": 0.3}}, lost=False).key_moments == [90]


def test_a_small_fault_just_before_a_disaster_does_not_hide_it():
    assert game({190: {"loss": 0.1}, 191: {"loss": 0.35}}).moments == [Moment(191, turn=True)]


def test_one_pair_kept_apart_for_long_is_one_story():
    apart = {"loss": 0.1, "fault": "pair-apart", "figure": 256}
    assert game({100: apart, 130: apart, 190: apart}, lost=False).key_moments == [100, 190]


def shown(review, habit):
    return [moment.move for moment in review.shown(habit)]


def of_row(loss, **fields):
    """With a gain that makes up for it, so that the game has no turn."""
    return {"gain": loss, "loss": loss, "fault": "open-row"} | fields


def test_the_three_costliest_mistakes_come_first_and_then_an_example_of_the_habit():
    events = {index: {"gain": 0.1, "loss": 0.1 + index / 1000} for index in (40, 60, 80, 100)}
    review = game(events | {20: of_row(0.03)}, lost=False)
    assert shown(review, "row") == [100, 80, 60, 20]
    assert shown(review, "") == [100, 80, 60, 40]


def test_small_faults_of_the_habit_come_before_others_and_from_other_episodes():
    events = {20: of_row(0.03), 40: of_row(0.05), 60: of_row(0.04), 65: of_row(0.035)}
    events |= {80: {"loss": 0.055, "gain": 0.055}, 100: {"loss": 0.3}}
    assert shown(game(events, lost=False), "row") == [100, 40, 60, 20]


def test_a_blunder_with_no_reason_is_shown_beside_a_costlier_one_and_is_a_puzzle():
    events = {at: of_row(0.03) for at in (20, 40, 60)} | {192: {"loss": 0.2, "fault": ""}}
    review = game(events | {199: {"loss": 0.3}})
    assert shown(review, "row")[:2] == [199, 192]
    assert review.puzzles("row") == [192]


@pytest.mark.parametrize("goal", [4096, 16384])
def test_past_2048_only_what_cost_most_is_shown(goal):
    events = {20: slip("short-row", 64, 128), 40: of_row(0.03), 100: {"loss": 0.3}}
    assert shown(game(events), "row") == [100, 40, 20]
    assert shown(Review(move._replace(goal=goal) for move in game(events).moves), "row") == [100]


@pytest.mark.parametrize(
    ("index", "fields"),
    [
        (198, {}),
        (150, {"unseats": True}),
        (150, {"planned": "up"}),
        (150, {"fault": "stuck-soon", "figure": 60, "better_figure": 40}),
    ],
    ids=["a last guess", "gives up the corner", "against the plan", "a coin toss"],
)
def test_what_teaches_nothing_is_no_example_and_no_puzzle(index, fields):
    small = {at: {"gain": 0.05, "loss": 0.05} for at in (20, 40, 60)}
    odd_one = {index: {"gain": 0.055, "loss": 0.055} | fields}
    assert shown(game(small | odd_one | {80: of_row(0.3)}), "room") == [80, 20, 40, 60]
    assert shown(game(odd_one), "room") == [index]
    assert game(odd_one).puzzles("room") == []


def test_a_break_of_the_plans_own_rule_is_the_better_example():
    events = {at: of_row(0.1) for at in (20, 40, 60)} | {80: of_row(0.3)}
    assert 100 in shown(game(events | {100: of_row(0.05, planned="left")}), "row")


def test_a_puzzle_needs_a_clear_loss():
    review = game({20: of_row(0.03), 40: of_row(0.05), 60: of_row(0.2, fault="")})
    assert shown(review, "row") == [60, 40, 20]
    assert review.puzzles("row") == [60, 40]


def test_a_shown_move_says_whether_it_is_the_turn():
    review = game({20: of_row(0.05), 23: {"gain": 0.01}, 100: {"loss": 0.3}})
    assert review.shown("row")[0] == Moment(100, turn=True)


def test_a_faultless_game_shows_nothing_and_an_unknown_habit_is_refused():
    assert game({}).shown("row") == []
    with pytest.raises(ValueError, match="a habit is one of"):
        game({}).shown("snake")


def slip(kind, figure, better_figure=0, **fields):
    usual = {"planned": "left", "cornered": True, "breaks": [habit_of(kind)]}
    return {"slip": kind, "figure": figure, "better_figure": better_figure} | usual | fields


def test_slips_fill_the_places_that_the_habits_faults_leave_from_the_plainest():
    events = {20: slip("missed-home", 128), 40: slip("left-home", 32), 60: slip("left-home", 16)}
    events |= {80: slip("left-home", 64), 100: {"loss": 0.2}}
    events |= {140: {"loss": 0.03, "fault": "left-corner"}}
    assert shown(game(events), "corner") == [100, 140, 80, 40]


def test_a_slip_is_shown_with_no_fault_and_is_no_key_moment_turn_or_puzzle():
    review = game({20: slip("left-home", 128, luck=-0.3)})
    assert review.shown("corner") == [Moment(20, turn=False)]
    assert review.shown("merge") == []
    assert review.key_moments == []
    assert review.puzzles("corner") == []


@pytest.mark.parametrize(
    ("index", "event"),
    [
        (20, slip("short-row", 64, 128, excused=True)),
        (20, slip("short-row", 64, 128, cornered=False)),
        (20, slip("short-row", 64, 66)),
        (198, slip("short-row", 64, 128)),
    ],
    ids=["the coach likes it more", "no row yet", "a trifle", "a last guess"],
)
def test_a_slip_that_would_teach_nothing_is_not_shown(index, event):
    assert shown(game({index: event}), "row") == []


def test_a_small_tile_that_leaves_its_corner_is_not_shown():
    assert shown(game({20: slip("left-home", 8)}), "corner") == []


def test_one_slight_slip_is_shown_and_only_if_nothing_clearer_is():
    slight = {20: slip("short-row", 64, 68), 40: slip("short-row", 64, 72)}
    assert shown(game(slight), "row") == [40]
    assert shown(game(slight | {60: slip("short-row", 64, 96)}), "row") == [60]


def test_a_tile_pulled_from_its_corner_shows_the_row_if_that_broke_too():
    events = {20: {"loss": 0.03, "fault": "left-corner", "breaks": ["corner", "row"]}}
    events |= {40: slip("left-home", 64, breaks=["corner", "row"]), 60: slip("left-home", 64)}
    assert shown(game(events | {100: {"loss": 0.3}}), "row") == [100, 20, 40]
