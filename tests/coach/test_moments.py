"""Which moves of a game a review shows, and the habit that it ends on."""

from twenty48.coach.judgement import Judgement, label_for
from twenty48.coach.moments import Moment
from twenty48.coach.review import Review


def game(events, length=200, lost=True, cornered_until=0):
    """A game at even odds but for events: at a move, its loss, luck or gain, and other fields."""
    chance, moves = 0.5, []
    for index in range(length):
        fields = dict(events.get(index, {}))
        chance += fields.pop("gain", 0)
        loss, luck = fields.pop("loss", 0), fields.pop("luck", 0)
        if lost and index == length - 1:
            luck = loss - chance
        fields = {"fault": "less-room" if loss else "", "cornered": index < cornered_until} | fields
        label = label_for(loss, chance)
        moves.append(
            Judgement(
                "up", label, "left", chance=chance, chance_lost=loss, chance_luck=luck, **fields
            )
        )
        chance += luck - loss
    return Review(moves)


def test_an_episode_has_one_moment_and_a_game_four_faults_at_most():
    events = {50: {"loss": 0.08}, 52: {"loss": 0.2}, 55: {"loss": 0.07}, 58: {"gain": 0.35}}
    assert game(events, lost=False).key_moments == [52]
    for index, loss in zip(range(70, 190, 20), (0.1, 0.07, 0.12, 0.08, 0.11, 0.03), strict=True):
        events |= {index: {"loss": loss}, index + 1: {"gain": loss}}
    assert game(events, lost=False).key_moments == [52, 70, 110, 150]


def test_of_an_episodes_faults_one_that_can_be_explained_is_shown():
    review = game({50: {"loss": 0.08}, 52: {"loss": 0.12, "fault": ""}}, lost=False)
    assert review.key_moments == [50]


def test_the_turn_is_the_first_large_fall_that_was_never_made_up():
    made_up = {20: {"loss": 0.2}, 25: {"gain": 0.2}}
    briefly = {100: {"loss": 0.1}, 150: {"gain": 0.3}, 153: {"loss": 0.28}}
    turns = [moment for moment in game(made_up | briefly).moments if moment.turn]
    assert turns == [Moment(100, "fault", turn=True)]
    assert not any(moment.turn for moment in game(made_up | briefly, lost=False).moments)


def test_the_turn_is_where_the_corner_went_for_good_if_that_was_sooner():
    events = {59: {"loss": 0.03, "fault": "left-corner"}, 61: {"gain": 0.1}, 150: {"loss": 0.3}}
    assert game(events, cornered_until=60).moments[0] == Moment(59, "fault", turn=True)
    assert game(events, cornered_until=200).moments[0] == Moment(150, "fault", turn=True)


def test_bad_luck_and_the_best_find_are_shown_but_are_no_key_moments():
    obvious, subtle = {"merit": "stuck", "margin": 0.4}, {"merit": "missed-chain", "margin": 0.1}
    review = game({30: obvious, 60: subtle, 120: {"luck": -0.3}})
    assert review.moments == [Moment(60, "find"), Moment(120, "luck", turn=True)]
    assert (review.key_moments, review.takeaway) == ([], "")
    assert review.fortune < -1


def test_the_takeaway_is_the_habit_that_cost_most_in_all():
    small = {index: {"loss": 0.05, "fault": "open-row"} for index in (10, 30)}
    review = game(small | {50: {"loss": 0.05, "fault": "broken-row"}, 70: {"loss": 0.12}})
    assert (review.takeaway, review.habits) == ("row", {"row": [10, 30, 50], "room": [70]})


def test_a_trifle_is_no_moment_beside_a_disaster():
    assert game({20: {"loss": 0.03}}, lost=False).key_moments == [20]
    assert game({20: {"loss": 0.03}, 90: {"loss": 0.3}}, lost=False).key_moments == [90]


def test_a_slip_just_before_a_disaster_does_not_hide_it():
    assert game({190: {"loss": 0.1}, 191: {"loss": 0.35}}).moments == [Moment(191, "fault", True)]


def test_one_pair_kept_apart_for_long_is_one_story():
    apart = {"loss": 0.1, "fault": "pair-apart", "figure": 256}
    assert game({100: apart, 130: apart, 190: apart}, lost=False).key_moments == [100, 190]
