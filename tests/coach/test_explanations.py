"""What hints and judgements say explains, at every stage and from every home."""

import re
from itertools import islice

import pytest

from tests.coach import claims
from tests.coach.positions import late_games, rows
from tests.plan.claims import STEPS, after, corner_of, names_what_is_there, row_of
from tools import players, pupils
from twenty48 import Game, plan
from twenty48.coach.sequel import sequel_of
from twenty48.coach.teaching import homes_for
from twenty48.game.cells import cells_from_rows, rows_from_cells
from twenty48.plan.reason import Option
from twenty48.words.coaching import RISKY
from twenty48.words.reasons import then


@pytest.fixture(scope="module")
def answers(coach):
    """A game, its home, its hint, and the judgement of each move."""
    field = (players.at_random, pupils.masher, pupils.pupil(plan.up_to("merge")))
    early = [
        turn.before for each in field for turn in islice(players.turns(each, "fig"), 0, 400, 5)
    ]
    homes = [plan.HOMES[number % len(plan.HOMES)] for number in range(len(early))]
    turned = [
        (Game(home.turn_board(game.cells), "fig"), home)
        for game, home in zip(early, homes, strict=True)
    ]
    return [
        (
            game,
            home,
            coach.hint(game.rows, home=home),
            [coach.judge(game.rows, it, game.play(it).rows, home=home) for it in game.legal_moves],
        )
        for game, home in [*turned, *late_games("fig")]
    ]


def is_true(why, game, goal):
    return claims.holds(
        (why.kind, why.figure, why.better_figure), game, why.worse, why.better, goal
    )


def gives_up(cells, move, home):
    """The corner; or else a large tile from the row, or one of six in the snake or perimeter."""
    new, corner = after(cells, move), corner_of(home)
    if not cells[corner] == max(cells) >= 16:
        return False, False
    six = [cell for cell, tile in enumerate(cells) if tile >= 512]
    has_six = len(six) == 6 and (corner - STEPS[home.edge] in six or row_of(home)[-1] in six)
    held = six if has_six else row_of(home)
    was, now = (sum(board[cell] for cell in held if board[cell] >= 16) for board in (cells, new))
    return new[corner] < cells[corner], now < was


def test_a_hints_reason_is_false_of_the_move_that_would_tempt_a_player(answers):
    explained = [(game, home, hint) for game, home, hint, _ in answers if hint.why]
    assert len({hint.why.kind for _, _, hint in explained}) >= 15
    for game, home, hint in explained:
        assert hint.why.better == hint.move != hint.why.worse
        assert is_true(hint.why, game, hint.goal), (game.rows, hint)
        runner_up = list(hint.chances)[1]
        if hint.situation == "better" and not any(gives_up(game.cells, runner_up, home)):
            assert hint.why.worse == runner_up, (game.rows, hint)


def test_a_judgements_reason_is_true_of_one_move_and_false_of_the_other(answers):
    found = [(game, each) for game, _, _, judged in answers for each in judged if each.why]
    assert len(found) > 300
    for game, judgement in found:
        assert is_true(judgement.why, game, judgement.goal), (game.rows, judgement)
        assert judgement.habit in ("", *plan.HABITS)


def test_no_row_or_snake_is_named_on_a_board_that_has_none(answers):
    named = 0
    for game, given, hint, judged in answers:
        (home,) = homes_for(game.cells, given)
        for line in (hint.reason, *(each.explanation for each in judged)):
            assert names_what_is_there(line, game.cells, home), (game.rows, line)
            named += "your row" in line
    assert named > 50


def test_no_move_that_gives_up_what_the_hint_keeps_is_called_as_good(answers):
    warned = set()
    for game, home, hint, judged in answers:
        assert "fine" not in hint.reason
        for judgement in judged:
            move = judgement.move
            if gives_up(game.cells, move, home) > gives_up(game.cells, hint.move, home):
                assert hint.labels[move].lstrip("≈") != hint.labels[hint.move], (game.rows, hint)
                assert judgement.grade not in ("best", "good"), (game.rows, judgement)
                if not judgement.is_fault:
                    warned.add(game.won)
    assert warned == {False, True}


def test_a_judgement_never_faults_the_hint(answers):
    for game, _, hint, judged in answers:
        (own,) = (judgement for judgement in judged if judgement.move == hint.move)
        assert own.grade in ("forced", "best", "good"), game.rows
        assert all(judgement.best == hint.move for judgement in judged if judgement.is_fault)


def test_with_no_reason_there_is_a_line_and_it_is_true_or_says_that_it_may_be(answers):
    lines = [
        (game, hint.move, hint.reason)
        for game, _, hint, _ in answers
        if hint.situation == "better" and not hint.why
    ]
    for game, _, _, judged in answers:
        faults = [each for each in judged if each.is_fault and not each.fault]
        assert all(
            each.praise in each.reason and each.reason in each.explanation for each in faults
        )
        lines += [(game, each.best, each.praise) for each in faults]
    shapes = set()
    for game, first, line in lines:
        moves, tiles = re.findall(r"\b(?:up|right|down|left)\b", line), re.findall(r"\d+", line)
        assert moves[0] == first
        if tiles:
            joined = claims.joins_in_line(game, moves, int(tiles[0]))
            assert any(joined) if "may" in line else all(joined), (game.rows, line)
        else:
            assert any(moves[1] in landed.legal_moves for _, landed in game.outcomes(first))
        shapes.add((len(moves), "may" in line))
    assert shapes >= {(2, False), (3, True)}


@pytest.mark.parametrize(
    ("second", "is_sure"), [("0,0,8,0/0,0,0,0", True), ("0,0,0,0/0,0,8,0", False)]
)
def test_a_line_is_sure_only_if_no_new_tile_can_come_between_the_pair(second, is_sure):
    first = Option.of(cells_from_rows(rows(f"0,0,0,0/0,8,0,0/{second}")), "left")
    sequel = sequel_of(first, first._replace(targets={}), [plan.STANDARD], worth=lambda after: 1)
    assert sequel == (["left", "down"], 8, is_sure)
    assert ("may" in then(sequel)) != is_sure


def test_a_line_names_no_merge_that_the_rival_move_makes_at_once():
    cells = cells_from_rows(rows("0,0,4,4/0,0,0,16/4,4,16,64/1024,512,256,128"))
    down, right = Option.of(cells, "down"), Option.of(cells, "right")
    assert sequel_of(down, down, [plan.STANDARD], lambda after: 1, most=2).tile == 4
    assert sequel_of(down, right, [plan.STANDARD], lambda after: 1, most=2).tile == 0


@pytest.mark.parametrize("home", plan.HOMES)
def test_past_2048_a_hint_leads_back_to_the_home_that_is_given(coach, home):
    """From either corner of this edge the board is the same, so the coach has no preference."""
    cells = home.turn_board(cells_from_rows(rows("0,0,0,0/0,0,0,0/0,0,0,0/0,4096,0,0")))
    board = rows_from_cells(cells)
    hint = coach.hint(board, home=home)
    assert (hint.move, hint.why.kind) == (home.side, "missed-home")


@pytest.mark.parametrize(
    "board",
    [
        "0,0,0,0/0,0,0,0/2,0,0,0/2048,256,128,64",
        "0,0,0,0/0,0,0,0/8192,2048,512,0/16384,4096,1024,2",
        "0,0,0/2,0,0/128,32,16",
    ],
)
def test_where_every_move_makes_the_goal_lifting_the_row_is_still_not_as_good(coach, board):
    game, goal = Game.from_rows(rows(board), seed="kiwi"), 512 if "2048" in board else 128
    hint = coach.hint(game.rows, goal)
    assert (hint.move != "up", hint.labels["up"]) == (True, RISKY)
    assert coach.judge(game.rows, "up", game.play("up").rows, goal).grade == "off-plan"
