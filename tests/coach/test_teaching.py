"""Before 2048 on 4×4, the coach speaks the plan."""

from itertools import islice

import pytest

from tests.coach.positions import rows
from tools import players, pupils
from twenty48 import Game, Replay, plan
from twenty48.game.cells import cells_from_rows, rows_from_cells
from twenty48.plan.homing import homes_shown
from twenty48.words import reasons

TIDY = "0,0,0,0/8,8,0,2/2,4,4,0/64,32,8,4"


def game_on(board, home=plan.STANDARD):
    cells = home.turn_board(cells_from_rows(rows(board)))
    return Game.from_rows(rows_from_cells(cells), seed="kiwi")


def judged(coach, game, move):
    return coach.judge(game.rows, move, game.play(move).rows)


@pytest.fixture(scope="module")
def games():
    field = (pupils.greedy, players.corner_habit, pupils.pupil(plan.up_to("merge")))
    turns = (islice(players.turns(player, "kiwi"), 0, 600, 4) for player in field)
    return [before for each in turns for before, _, _ in each]


@pytest.mark.parametrize("home", plan.HOMES)
def test_a_tile_that_has_slipped_is_led_back(coach, home):
    game = game_on("0,0,0,0/0,0,0,2/0,0,2,4/0,0,128,64", home)
    hint = coach.hint(game.rows)
    assert hint.move == home.side
    assert hint.why.kind == "missed-home"
    assert [game.cells[cell] for cell in hint.cells] == [128]


@pytest.mark.parametrize("home", plan.HOMES)
def test_a_home_that_is_given_outweighs_the_one_that_the_board_shows(coach, home):
    game = game_on("0,0,0,0/0,0,0,2/0,0,0,4/0,0,0,32", home)
    assert homes_shown(game.cells)[0].corner != home.corner
    hint = coach.hint(game.rows, home=home)
    assert (hint.move, hint.why.kind) == (home.side, "missed-home")
    assert not coach.judge(game.rows, home.side, game.play(home.side).rows, home=home).slip
    (away,) = coach.review(game, [home.away], home=home).moves
    assert (away.slip, away.better) == ("missed-home", home.side)


def test_a_review_finds_the_home_from_the_game_and_not_from_each_board(coach):
    game = pupils.played(players.at_random, "kiwi")
    slips = [
        (turn.before, judgement)
        for turn, judgement in zip(
            game.seek(0).turns(), coach.review(Replay(game)).moves, strict=True
        )
        if judgement.slip
    ]
    assert len({homes_shown(cells)[0] for cells, _ in slips}) > 1
    for cells, slip in slips:
        assert plan.preferred(cells, among=(slip.move, slip.better)) == (slip.better,)


@pytest.mark.parametrize("home", ["down left", ("down", "left"), plan.Home("down", "up")])
def test_a_bad_home_is_refused(coach, home):
    with pytest.raises(ValueError, match=r"plan\.HOMES"):
        coach.hint(Game.new().rows, home=home)


def test_among_equal_moves_a_hint_is_the_plans_with_its_reason(coach, games):
    planned = 0
    for game in games:
        hint, home = coach.hint(game.rows), homes_shown(game.cells)[0]
        equal = [move for move, chance in hint.chances.items() if chance == hint.chances[hint.move]]
        assert hint.teaches
        assert "fine" not in hint.reason
        assert hint.move in plan.preferred(game.cells, home, among=equal)
        why = hint.why and plan.reason_for(game.cells, hint.move, home, (hint.move, hint.why.worse))
        if why and hint.situation == "better" and why.kind != "moved-away":
            assert hint.reason == reasons.right(why)
            planned += 1
    assert planned > 100


def test_where_the_coach_overrules_the_plan_it_gives_its_own_reason(coach):
    game = game_on("0,4,2,4/8,16,64,4/16,32,128,64/512,256,2,4")
    hint = coach.hint(game.rows)
    assert hint.move not in plan.moves(game.rows)
    assert (hint.situation, hint.why.habit) == ("unseats", "merge")


@pytest.mark.parametrize(
    "board",
    [
        "0,0,0/4,2,0/64,32,8",
        "0,0,0,0/2,0,0,0/8,4,2,0/2048,64,32,16",
        "2,4,0,0,0" + "/0,0,0,0,0" * 4,
    ],
)
def test_other_boards_are_not_taught(coach, board):
    assert not coach.hint(rows(board)).teaches


@pytest.mark.parametrize("home", plan.HOMES)
def test_a_move_that_breaks_a_habit_is_not_approved_though_it_costs_nothing(coach, home):
    judgement = judged(coach, game_on(TIDY, home), home.away)
    assert not judgement.is_fault
    assert (judgement.grade, judgement.slip, judgement.figure) == ("off-plan", "left-home", 64)
    assert judgement.explanation.startswith(reasons.wrong(judgement.why))
    assert judgement.cells == [home.corner]


def test_a_slip_is_excused_if_the_coach_rates_it_above_the_plans_move(coach, games):
    seen = set()
    for game in games[::2]:
        chances = coach.chances(game.rows)
        for move in game.legal_moves:
            if (judgement := judged(coach, game, move)).slip:
                assert judgement.excused == (chances[move] > chances[judgement.better])
                assert judgement.habit in judgement.breaks
                seen.add(judgement.excused)
    assert seen == {True, False}


def test_a_hint_that_is_a_slip_for_a_later_goal_is_excused(coach):
    slips = []
    for game, _, _ in islice(players.turns(players.corner_habit, "plum"), 100, 300):
        move = coach.hint(game.rows).move
        judgement = coach.judge(game.rows, move, game.play(move).rows, goal=2048)
        if judgement.slip:
            slips.append(judgement)
    assert slips
    assert all(slip.excused for slip in slips)


def test_a_hint_is_never_said_to_break_a_habit(coach, games):
    for game in games[::2]:
        assert judged(coach, game, coach.hint(game.rows).move).grade != "off-plan"


def test_a_fault_has_the_habit_that_it_broke_and_the_better_move_kept(coach, games):
    seen = set()
    for game in games:
        home = homes_shown(game.cells)[0]
        for move in game.legal_moves:
            slip = plan.find_slip(game.cells, move, home)
            if not slip or slip.reason.kind == "moved-away":
                continue
            judgement = judged(coach, game, move)
            is_only_risky = move in coach.hint(game.rows).risky if judgement.is_fault else False
            if (
                judgement.is_fault
                and judgement.best in plan.preferred(game.cells, home)
                and not is_only_risky
            ):
                assert judgement.habit == slip.reason.habit
                seen.add(slip.reason.habit)
    assert seen >= {"corner", "row", "merge", "order"}


def test_a_diagnosis_is_the_plans_of_the_replays(coach):
    replays = [Replay(pupils.played(pupils.greedy, seed)) for seed in "abc"]
    assert coach.diagnose(iter(replays)).habit == "corner"
    assert coach.diagnose([]).habit == ""


@pytest.mark.parametrize(
    ("replays", "cause"),
    [
        (None, "a list of Replays, not of type NoneType"),
        ("#replay=", "a list of Replays, not of type str"),
        (Replay(pupils.played(players.at_random, "kiwi")), "a list of Replays, not of type Replay"),
        ([Game.new(seed="kiwi")], "is a Replay, not of type Game"),
    ],
)
def test_a_diagnosis_of_something_else_says_what_it_needs(coach, replays, cause):
    with pytest.raises(ValueError, match=cause):
        coach.diagnose(replays)
