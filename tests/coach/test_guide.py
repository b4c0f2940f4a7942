"""The strategy guide shows the lessons as they are, and teaches only best or equal moves."""

import re

import pytest

from tools.site.pages import add_diagrams, source
from twenty48.words.lessons import LESSONS

GUIDE = source("guide.html")
FIGURES = {
    int(re.search(r"#lesson=(\d+)", figure)[1]): figure
    for figure in re.findall(r"<figure.*?</figure>", add_diagrams(GUIDE), re.DOTALL)
}

each_figure = pytest.mark.parametrize("number", FIGURES)


def marked(tag, html):
    return [text.lower() for text in re.findall(rf"<{tag}>(.*?)</{tag}>", html)]


def test_it_links_to_every_lesson_in_order_and_by_its_title():
    links = re.findall(r'href="\./#lesson=(\d+)">(?:Practise: )?(.*?)</a>', GUIDE)
    assert [(int(number), text.lower()) for number, text in links] == [
        (number, lesson.title.lower()) for number, lesson in LESSONS.items()
    ]


def test_it_spells_out_moves_only_beside_a_board():
    assert marked("strong", GUIDE)
    assert marked("strong", GUIDE) == marked("strong", "".join(FIGURES.values()))


@each_figure
def test_a_diagram_is_its_lessons_board(number):
    shown = re.findall(r"<td><span[^>]*>(\w+)", FIGURES[number])
    assert shown == [str(tile or "empty") for tile in LESSONS[number].task.start.cells]


@each_figure
def test_a_caption_teaches_its_lessons_line_and_warns_of_its_mistake(number):
    lesson, moves = LESSONS[number], marked("strong", FIGURES[number])
    assert moves
    assert moves == lesson.line[: len(moves)]
    assert marked("em", FIGURES[number]) in ([], lesson.mistake)


@each_figure
def test_every_move_that_a_caption_teaches_is_best_or_equal(coach, number):
    game = LESSONS[number].task.start
    for move in marked("strong", FIGURES[number]):
        # For the board's next tile, as a hint in the reader's own game would be.
        assert not coach.judge(game.rows, move, game.play(move).rows).is_fault
        game = game.play(move)


@pytest.mark.parametrize("numbers", [[], [len(LESSONS) + 1], [1, 2]], ids=str)
def test_the_build_refuses_a_figure_without_one_real_lesson(numbers):
    links = "".join(f'<a href="./#lesson={number}"></a>' for number in numbers)
    with pytest.raises(ValueError, match="one lesson"):
        add_diagrams(f'<figure class="lesson">{links}</figure><a href="./#lesson=1"></a>')
