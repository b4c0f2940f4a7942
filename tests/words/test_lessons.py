"""The lessons' order, texts and boards."""

import re

import pytest

from tests.games import DRILLS, ENDGAMES
from twenty48.game.goals import STEPS
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.plan import HOMES
from twenty48.plan.ideas import IDEA_OF_STEP, IDEAS
from twenty48.words.lessons import LESSONS, TEACHING_ORDER, lessons_on

LONGEST_TEXT = 150  # three lines on a small phone

each_lesson = pytest.mark.parametrize("number", LESSONS)
each_drill = pytest.mark.parametrize("number", DRILLS)


# The lessons as data


def test_every_idea_has_a_lesson_and_they_are_taught_step_by_step():
    taught = [LESSONS[number].habit for number in TEACHING_ORDER if number in DRILLS]
    assert list(dict.fromkeys(taught)) == list(IDEAS)
    assert [LESSONS[lessons_on(idea)[0]].step for idea in IDEA_OF_STEP.values()] == list(STEPS)
    assert [(number, LESSONS[number].step) for number in ENDGAMES] == [
        (12, 4096),
        (13, 8192),
        (14, 4096),
        (15, 8192),
    ]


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
