"""Each lesson is passed by what it teaches, and missed by the mistake that it warns of."""

import pytest

from twenty48.coach.judgement import FAULTS, error_at
from twenty48.game.history import History
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.words.lessons import LESSONS
from twenty48.words.plan import HABITS
from twenty48.words.reasons import KINDS

LONGEST_TEXT = 150  # three lines on a small phone
CLEARLY = 1.5  # times the coach's error
SPARE_MOVES = 2

each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def tries_along(task, moves):
    """The try before each of these moves, and after the last."""
    tries = [History.begin(task.start)]
    for move in moves:
        assert not task.is_spent(tries[-1]), f"the lesson ends before move {len(tries)}"
        assert move in tries[-1].game.legal_moves
        tries.append(tries[-1].play(move))
    return tries


def judged(coach, task, history, move):
    game = history.game
    return coach.judge(game.rows, move, game.play(move).rows, task.goal)


def passes(coach, task, choose):
    """Whether a player who chooses so from each board passes at the first try."""
    history = History.begin(task.start)
    while not task.is_spent(history):
        move = choose(history.game)
        if judged(coach, task, history, move).label in FAULTS:
            return False
        history = history.play(move)
    return task.is_met(history)


def test_every_habit_has_a_lesson():
    assert {lesson.habit for lesson in LESSONS.values()} == HABITS.keys()


@each_lesson
def test_its_text_fits_a_phone(lesson):
    assert 0 < len(lesson.text) <= LONGEST_TEXT


@each_lesson
def test_its_board_is_what_a_move_and_a_new_tile_leave(lesson):
    cells = lesson.task.start.cells
    # Each tile gets a number of its own, so that a push can close gaps but merge nothing.
    numbered = [at + 1 if tile else 0 for at, tile in enumerate(cells)]
    new = [at for at, tile in enumerate(cells) if tile in (2, 4)]
    slid = [(*numbered[:at], 0, *numbered[at + 1 :]) for at in new]
    assert any(slide(board, move).cells == board for board in slid for move in DIRECTIONS)


@each_lesson
def test_its_line_passes_it(coach, lesson):
    task = lesson.task
    *before, end = tries_along(task, lesson.line)
    assert task.is_met(end)
    for history, move in zip(before, lesson.line, strict=True):
        judgement = judged(coach, task, history, move)
        # Stricter than the label, which also forgives a move that is the hint for another goal.
        assert judgement.chance_lost <= error_at(judgement.chance), (history.played, move)
        assert judgement.label in ("best", "good", "forced")


@each_lesson
def test_a_tile_to_make_leaves_moves_to_spare(lesson):
    assert not lesson.task.make or len(lesson.line) + SPARE_MOVES <= lesson.task.moves


@each_lesson
def test_its_mistake_is_clearly_a_fault_of_its_habit(coach, lesson):
    task = lesson.task
    played = zip(tries_along(task, lesson.mistake), lesson.mistake, strict=False)
    *sound, mistake = (judged(coach, task, history, move) for history, move in played)
    assert not [judgement for judgement in sound if judgement.label in FAULTS]
    assert mistake.label in FAULTS
    assert mistake.chance_lost >= CLEARLY * error_at(mistake.chance)
    assert KINDS[mistake.fault].habit == lesson.habit


@each_lesson
def test_every_fault_along_its_line_has_a_reason(coach, lesson):
    for history in tries_along(lesson.task, lesson.line)[:-1]:
        for move in history.game.legal_moves:
            judgement = judged(coach, lesson.task, history, move)
            assert judgement.reason or judgement.label not in FAULTS, (history.played, move)


@each_lesson
def test_hints_pass_it(coach, lesson):
    assert passes(coach, lesson.task, lambda game: coach.hint(game.rows, lesson.task.goal).move)


@each_lesson
def test_going_left_at_every_chance_passes_only_the_first_which_teaches_it(coach, lesson):
    def thoughtless(game):
        return min(game.legal_moves, key=("left", "down", "right", "up").index)

    assert passes(coach, lesson.task, thoughtless) == (lesson is LESSONS[1])
