"""Every path through every lesson, from every home, checked against the rules of the game alone."""

import re
from dataclasses import replace
from functools import cache

import pytest

from tests.games import DRILLS, ENDGAMES
from tests.plan import claims
from tools.lessons import THOUGHTLESS
from twenty48.app.screens.exercise.drill import Drill
from twenty48.coach.judgement import error_at
from twenty48.game.history import History
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.plan import HABITS, HOMES, STANDARD, preferred
from twenty48.words.lessons import LESSONS, RIGHT_IN_A_ROW, TEACHING_ORDER

LONGEST_TEXT = 150  # three lines on a small phone
CLEARLY = 1.5  # times the coach's error
SPARE_MOVES = 2

each_lesson = pytest.mark.parametrize("number", LESSONS)
each_drill = pytest.mark.parametrize("number", DRILLS)
each_endgame = pytest.mark.parametrize("number", ENDGAMES)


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
}
OWN_WORDS = {
    "corner": "corner|away from your row",
    "row": "your row",
    "merge": "in two swipes|chain of merges",
    "order": "snake|chain of merges",
    "ahead": "no safe swipe",
    "room": "ending the game",
}


def keeps_idea(drill, move):
    game, measure = drill.history.game, MEASURES[drill.lesson.habit]
    best = max(measure(game.cells, other, drill.home) for other in game.legal_moves)
    return measure(game.cells, move, drill.home) == best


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
    drills = [Drill.of(number, home)]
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
    for before, move, after in tries(Drill.of(number, STANDARD)):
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
            (better,) = set(re.findall(r"(?i)(?:swip\w+) (\w+)", after.fault.text)) & (
                set(DIRECTIONS) - {move}
            )
            assert not before.move(better).fault


@each_drill
def test_practice_never_faults_the_whole_plan(number):
    for before, move, after in every_try(number):
        if not before.is_example and preferred(before.history.game.cells, before.home) == (move,):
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
    start = Drill.of(number, STANDARD).next_position()
    for player in THOUGHTLESS:
        drill = start
        for _ in range(len(drill.lesson.practice) + RIGHT_IN_A_ROW):
            drill = play_position(drill, player)
            assert drill.phase == "solved"
            drill = drill.next_position()


@each_drill
def test_hints_solve_the_example_by_its_line_and_each_gives_a_reason(number):
    drill = Drill.of(number, STANDARD)
    for move in LESSONS[number].line:
        assert drill.hint.move == move
        assert drill.hint.reason
        drill = drill.move(move)
    assert drill.phase == "solved"


@each_drill
def test_the_mistake_that_an_example_warns_of_is_a_miss(number):
    drill = Drill.of(number, STANDARD)
    for move in LESSONS[number].mistake:
        assert drill.phase == "open"
        drill = drill.move(move)
    assert drill.phase == "missed"


# The lessons as data


def test_every_habit_has_a_lesson_up_to_2048_and_they_are_taught_in_the_plans_order():
    taught = [LESSONS[number].habit for number in TEACHING_ORDER[: len(DRILLS)]]
    assert taught == sorted(taught, key=HABITS.index)
    assert set(taught) == set(HABITS)
    assert TEACHING_ORDER[len(DRILLS) :] == ENDGAMES


@each_lesson
def test_its_texts_fit_a_phone(number):
    lesson = LESSONS[number]
    for text in (lesson.rule, *map(lesson.text_for, HOMES)):
        assert 0 < len(text) <= LONGEST_TEXT


@each_drill
def test_its_texts_are_true_from_any_home_and_practice_names_no_move(number):
    lesson = LESSONS[number]
    fixed = r"\b(left|right|down|(?<!line )(?<!lines )up|above|below|under|bottom|top|column)\b"
    assert not re.search(fixed, re.sub(r"\{\w+\}", "", lesson.text))
    assert not re.search(fixed, lesson.rule)
    assert f"{{{lesson.line[0]}}}" in lesson.text


@each_lesson
def test_its_boards_are_what_a_move_and_a_new_tile_leave(number):
    for task in (LESSONS[number].task, *LESSONS[number].practice):
        cells = task.start.cells
        # Each tile gets a number of its own, so that a push can close gaps but merge nothing.
        numbered = [at + 1 if tile else 0 for at, tile in enumerate(cells)]
        new = [at for at, tile in enumerate(cells) if tile in (2, 4)]
        slid = [(*numbered[:at], 0, *numbered[at + 1 :]) for at in new]
        assert any(slide(board, move).cells == board for board in slid for move in DIRECTIONS)


# The endgames, which the coach judges


def tries_along(task, moves):
    """The try before each of these moves, and after the last."""
    histories = [History.begin(task.start)]
    for move in moves:
        assert not task.is_spent(histories[-1]), f"the lesson ends before move {len(histories)}"
        assert move in histories[-1].game.legal_moves
        histories.append(histories[-1].play(move))
    return histories


def judged(coach, task, history, move):
    game = history.game
    return coach.judge(game.rows, move, game.play(move).rows, task.goal)


def passes(coach, task, choose):
    """Whether a player who chooses so from each board passes at the first try."""
    history = History.begin(task.start)
    while not task.is_spent(history):
        move = choose(history.game)
        if task.breaks_formation(history.game.cells, move):
            return False
        if judged(coach, task, history, move).is_fault:
            return False
        history = history.play(move)
    return task.is_met(history)


@each_endgame
def test_an_endgames_line_passes_it_with_moves_to_spare(coach, number):
    lesson, task = LESSONS[number], LESSONS[number].task
    *before, end = tries_along(task, lesson.line)
    assert task.is_met(end)
    assert len(lesson.line) + SPARE_MOVES <= task.moves
    for history, move in zip(before, lesson.line, strict=True):
        judgement = judged(coach, task, history, move)
        # Stricter than the label, which also forgives a move that is the hint for another goal.
        assert judgement.chance_lost <= error_at(judgement.chance), (history.played, move)
        assert not judgement.is_fault
        assert not task.breaks_formation(history.game.cells, move)


@each_endgame
def test_an_endgames_mistake_is_clearly_a_fault(coach, number):
    lesson, task = LESSONS[number], LESSONS[number].task
    played = zip(tries_along(task, lesson.mistake), lesson.mistake, strict=False)
    *sound, mistake = (judged(coach, task, history, move) for history, move in played)
    assert not [judgement for judgement in sound if judgement.is_fault]
    assert mistake.is_fault
    assert mistake.chance_lost >= CLEARLY * error_at(mistake.chance)


@each_endgame
def test_every_fault_along_an_endgames_line_has_a_reason(coach, number):
    lesson = LESSONS[number]
    for history in tries_along(lesson.task, lesson.line)[:-1]:
        for move in history.game.legal_moves:
            judgement = judged(coach, lesson.task, history, move)
            assert judgement.reason or not judgement.is_fault, (history.played, move)


@each_endgame
def test_a_move_that_takes_a_large_tile_out_of_an_endgames_shape_breaks_it(number):
    lesson = LESSONS[number]
    shape = {12, 13, 14, 15} if lesson.habit == "order" else {12}
    broken = 0
    for history in tries_along(lesson.task, lesson.line)[:-1]:
        cells = history.game.cells
        for move in history.game.legal_moves:
            targets = slide(cells, move).targets
            if targets[12] != 12 or any(
                cells[at] >= 512 and targets[at] not in shape for at in shape
            ):
                assert lesson.task.breaks_formation(cells, move)
                broken += 1
    assert broken


@each_endgame
def test_hints_pass_an_endgame(coach, number):
    task = LESSONS[number].task
    assert passes(coach, task, lambda game: coach.hint(game.rows, task.goal).move)


@each_endgame
def test_going_left_at_every_chance_passes_no_endgame(coach, number):
    def thoughtless(game):
        return min(game.legal_moves, key=("left", "down", "right", "up").index)

    assert not passes(coach, LESSONS[number].task, thoughtless)
