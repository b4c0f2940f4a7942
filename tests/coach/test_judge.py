"""A hint, a judgement and their figures agree on the same board and goal."""

import json
import re
from itertools import islice

import pytest

from tests.coach.claims import PLAN_KINDS, ROW_KINDS, holds, rings_its_tiles
from tests.coach.positions import crowded_games, rows
from tools import players
from twenty48 import Game
from twenty48.coach.hints import Hint
from twenty48.coach.judgement import Judgement
from twenty48.game.goals import next_goal

LONGEST_REASON = 80  # characters: two lines on a phone


def stored(judgement):
    """As the page keeps it."""
    fields = [round(field, 4) if isinstance(field, float) else field for field in judgement]
    return Judgement.from_json(json.loads(json.dumps(fields)))


def chances_in(explanation):
    """The figures of its sentences about the goal."""
    about_the_goal = re.search(r"[Cc]hance of \d+.*", explanation)
    return re.findall(r"[<>]?\d+%", about_the_goal[0]) if about_the_goal else []


@pytest.fixture(scope="module", params=[3, 4])
def answers(request, coach):
    """For crowded boards and a beginner's, with a near goal and a far one: hint and judgements."""
    size, found = request.param, []
    played = islice(players.turns(players.corner_habit, "kiwi", size), 0, 200, 3)
    for game in [*crowded_games(120, size), *(turn.before for turn in played)]:
        for goal in (next_goal(game.cells), 4 * next_goal(game.cells)):
            turns = ((game.rows, move, game.play(move).rows) for move in game.legal_moves)
            judgements = [stored(coach.judge(*turn, goal)) for turn in turns]
            found.append((game, coach.hint(game.rows, goal), judgements))
    return found


def test_the_better_move_is_the_hint_and_its_reason_is_true(answers):
    faults = [(game, hint, each) for game, hint, judged in answers for each in judged]
    faults = [(game, hint, each) for game, hint, each in faults if each.is_fault]
    assert len(faults) > 100
    for game, hint, judgement in faults:
        assert judgement.move != hint.move
        assert judgement.best == hint.move
        why = judgement.fault, judgement.figure, judgement.better_figure
        assert not judgement.fault or holds(why, game, judgement.move, hint.move, hint.goal)
        if judgement.fault:
            assert rings_its_tiles(judgement.fault, judgement.figure, game, judgement.cells)


def test_a_move_is_a_fault_just_where_the_hint_shows_it_as_worse(answers):
    for _, hint, judgements in answers:
        for judgement in judgements:
            move = judgement.move
            is_worse = hint.chances[move] < hint.chances[hint.move] or move in hint.risky
            assert is_worse == (judgement.is_fault or bool(judgement.teaching.hinted_for))


def test_an_explanation_gives_the_hints_figures(answers):
    figures = 0
    for _, hint, judgements in answers:
        for judgement in judgements:
            own, best = hint.labels[judgement.move], hint.labels[hint.move]
            if "%" not in own or (judgement.is_fault and own == best):
                expected = []
            else:
                expected = [best, own] if judgement.is_fault else [own]
            assert chances_in(judgement.explanation) == expected
            if judgement.is_fault and hint.has_chances:
                assert chances_in(judgement.better_explanation) == [best]
            figures += len(expected)
    assert figures > 300


def test_a_hint_is_plain_json_and_its_reason_fits_a_line(answers):
    for _, hint, _ in answers:
        assert Hint.from_json(json.loads(json.dumps(hint))) == hint
        assert 0 < len(hint.reason) <= LONGEST_REASON


def test_a_hint_rings_the_tiles_that_it_names(answers):
    ringed = 0
    for game, hint, _ in answers:
        named = hint.why and re.search(r"(?:the|no|up to) (\d+)", hint.reason)
        if named and hint.why.kind not in PLAN_KINDS:
            assert rings_its_tiles(hint.why.kind, int(named[1]), game, hint.cells)
            ringed += 1
        elif named:
            assert sum(game.cells[cell] for cell in hint.cells) >= int(named[1])
        elif hint.cells:
            assert hint.why.kind in (*PLAN_KINDS, *ROW_KINDS, "stuck")
    assert ringed > 20


def test_the_better_move_among_equals_is_the_one_that_the_hint_picks(coach):
    game = Game.from_rows(rows("0,0,0,2/0,2,4,4/0,8,128,8/1024,256,128,32"), seed="kiwi")
    assert coach.hint(game.rows).move == "down"
    assert coach.review(game, ["up"]).moves[0].best == "down"


def test_a_move_that_served_a_nearer_goal_is_explained_with_its_own_chance(coach):
    game = Game.from_rows(rows("64,4,4/32,32,2/2,0,2"), seed="kiwi")
    (left,) = coach.review(game, ["left"], goal=512).moves
    assert left.teaching.hinted_for == 128
    assert "128" in left.explanation
    assert chances_in(left.explanation) == [coach.hint(game.rows, 512).labels["left"]]
