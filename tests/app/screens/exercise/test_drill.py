"""Every path through every drill, from every home, checked against the rules of the game alone."""

import re
from dataclasses import replace
from functools import cache

import pytest

from tests.games import DRILLS
from tests.plan import claims
from tools.lessons import THOUGHTLESS
from twenty48.app.screens.exercise.drill import Drill
from twenty48.game.history import History
from twenty48.game.rules import DIRECTIONS
from twenty48.plan import HABITS, HOMES, STANDARD, preferred
from twenty48.words.lessons import LESSONS, RIGHT_IN_A_ROW

each_drill = pytest.mark.parametrize("number", DRILLS)


def drill_of(number, home):
    return Drill(number=number, home=home, played=History.begin(LESSONS[number].task.start))


# What each idea means


def corner_kept(cells, move, home):
    after, corner = claims.after(cells, move), claims.corner_of(home)
    is_near = any(claims.after(after, back)[corner] >= max(after) for back in home)
    return after[corner] == max(after), is_near, move != claims.OPPOSITE[home.edge]


MEASURES = {
    "corner": corner_kept,
    "row": lambda cells, move, home: claims.row_total(claims.after(cells, move), home),
    "merge": lambda cells, move, home: claims.two_swipes(cells, move),
    "order": lambda cells, move, home: claims.turn_total(claims.after(cells, move), home),
    "ahead": lambda cells, move, home: not claims.can_be_trapped(cells, move, home),
    "room": lambda cells, move, home: -claims.risk(cells, move),
    **claims.IDEA_MEASURES,
}
OWN_WORDS = {
    "corner": "corner|off the edge",
    "row": "your row",
    "merge": "in two moves|chain of merges",
    "order": "snake|chain of merges",
    "ahead": "no safe move",
    "room": "ending the game",
    "feed": "snake|second row",
    "free": "shut in|behind",
    "mend": "stuck between|breaks a row",
    "still": "out of place",
}


def keeps_idea(drill, move):
    game, measure = drill.history.game, MEASURES[drill.lesson.habit]
    is_later = drill.lesson.habit not in HABITS  # such an idea takes the corner for granted
    rivals = [other for other in game.legal_moves if not (is_later and is_grave(drill, other))]
    best = max(measure(game.cells, other, drill.home) for other in rivals)
    return measure(game.cells, move, drill.home) >= best


def gives_up_corner(cells, move, home):
    corner = claims.corner_of(home)
    return cells[corner] == max(cells) > claims.after(cells, move)[corner]


def is_grave(drill, move):
    game = drill.history.game
    harms = {
        other: (claims.risk(game.cells, other), gives_up_corner(game.cells, other, drill.home))
        for other in game.legal_moves
    }
    return harms[move] > min(harms.values())


def can_make(task, history):
    """Whether the tile can still be made in the moves that are left, with the corner kept."""
    if task.is_met(history) or history.cursor == task.moves:
        return task.is_met(history)
    return any(
        can_make(task, history.play(move))
        for move in history.game.legal_moves
        if not gives_up_corner(history.game.cells, move, STANDARD)
    )


# Every path


def positions(number, home):
    """The worked example, and each practice position."""
    drills = [drill_of(number, home)]
    for _ in LESSONS[number].practice:
        drills.append(replace(drills[-1].next_position(), streak=0))
    return drills


def tries(drill):
    """Each move that can be tried from here, between the lesson before it and the lesson after."""
    for move in drill.history.game.legal_moves:
        after = drill.move(move)
        yield drill, move, after
        if after.phase == "open":
            yield from tries(after)


@cache
def every_try(number, homes=HOMES):
    return [each for home in homes for drill in positions(number, home) for each in tries(drill)]


@each_drill
def test_a_move_is_right_if_it_keeps_the_idea_and_is_not_grave_and_only_then(number):
    marks = set()
    for before, move, after in every_try(number):
        if not before.task.make:
            is_right = keeps_idea(before, move) and not is_grave(before, move)
            assert (after.phase != "missed") == is_right, (before.history.game.rows, move)
            marks.add(is_right)
    assert marks == {True, False}


@pytest.mark.parametrize("number", [number for number in DRILLS if LESSONS[number].task.make])
def test_a_move_in_a_chain_is_right_if_the_tile_can_still_be_made_and_only_then(number):
    for before, move, after in tries(drill_of(number, STANDARD)):
        is_kept = not gives_up_corner(before.history.game.cells, move, STANDARD)
        assert (after.phase != "missed") == (is_kept and can_make(after.task, after.played))
        assert after.phase != "solved" or after.task.is_met(after.played)


@each_drill
def test_every_home_sees_the_same_tiles_turned_and_gets_the_same_marks(number):
    def seen_from(home):
        return {
            (
                after.dealt,
                after.played.moves,
                home.unturn_board(after.history.game.cells),
                after.phase,
            )
            for _, _, after in every_try(number, (home,))
        }

    assert all(seen_from(home) == seen_from(STANDARD) for home in HOMES)


@each_drill
def test_a_move_that_breaks_the_idea_is_told_the_lessons_own_reason(number):
    for before, move, after in every_try(number):
        if after.fault and not before.task.make and not keeps_idea(before, move):
            assert re.search(OWN_WORDS[before.lesson.habit], after.fault.text)


@each_drill
def test_a_wrong_move_has_tiles_ringed_and_is_told_a_move_that_is_right(number):
    for before, move, after in every_try(number):
        if after.fault:
            assert after.fault.cells
            assert all(before.history.game.cells[cell] for cell in after.fault.cells)
            (better,) = set(re.findall(r"(?i)(?:mov|swip)ing (\w+)", after.fault.text)) & (
                set(DIRECTIONS) - {move}
            )
            assert not before.move(better).fault


@each_drill
def test_practice_never_faults_the_whole_plan(number):
    for before, move, after in every_try(number):
        is_practice = not before.is_example and before.lesson.habit in HABITS
        if is_practice and preferred(before.history.game.cells, before.home) == (move,):
            assert not after.fault


@each_drill
def test_the_coach_faults_nothing_that_a_lesson_takes_for_right(coach, number):
    for before, move, after in every_try(number, (STANDARD,)):
        if not after.fault:
            rows = before.history.game.rows
            assert not coach.judge(rows, move, after.history.game.rows).is_fault, (rows, move)


@each_drill
def test_a_practice_position_has_one_right_answer_among_several(number):
    for drill in positions(number, STANDARD)[1:]:
        phases = [after.phase for _, _, after in tries(drill)]
        assert phases.count("solved") == 1
        assert "missed" in phases


# Players


def play_position(drill, choose):
    """The player's choice first; after a miss, each direction in turn until one is right."""
    while drill.phase == "open":
        guesses = (choose(drill.history.game), *drill.history.game.legal_moves)
        for guess in guesses:
            drill = drill.move(guess)
            if drill.phase != "missed":
                break
            drill = drill.again()
    return drill


@each_drill
def test_no_thoughtless_player_passes_even_by_guessing_on(number):
    start = drill_of(number, STANDARD).next_position()
    games = {before.history.game for before, _, _ in every_try(number, (STANDARD,))}
    for player in {tuple(map(each, games)): each for each in THOUGHTLESS}.values():  # none alike
        drill = start
        for _ in range(len(drill.lesson.practice) + RIGHT_IN_A_ROW):
            drill = play_position(drill, player)
            assert drill.phase == "solved"
            drill = drill.next_position()


@each_drill
def test_hints_solve_the_example_by_its_line_and_each_gives_a_reason(number):
    drill = drill_of(number, STANDARD)
    for move in LESSONS[number].line:
        hinted, reason, _ = drill.hint
        assert hinted == move
        assert reason
        drill = drill.move(move)
    assert drill.phase == "solved"


@each_drill
def test_the_mistake_that_an_example_warns_of_is_a_miss(number):
    drill = drill_of(number, STANDARD)
    for move in LESSONS[number].mistake:
        assert drill.phase == "open"
        drill = drill.move(move)
    assert drill.phase == "missed"
