"""The guide teaches the plan in its own words, with the lessons and figures as they are."""

import re

import pytest

from tools.site.pages import add_diagrams, source
from twenty48.game.goals import STEPS
from twenty48.plan.choosing import in_priority
from twenty48.plan.habits import HABITS
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.words import plan as words
from twenty48.words.lessons import LESSONS, lessons_on

GUIDE = source("guide.html")
SECTIONS = dict(re.findall(r'<section id="(.*?)">(.*?)</section>', GUIDE, re.DOTALL))
FIGURES = {
    int(re.search(r"#lesson=(\d+)", figure)[1]): figure
    for figure in re.findall(r"<figure.*?</figure>", add_diagrams(GUIDE), re.DOTALL)
}

each_figure = pytest.mark.parametrize("number", FIGURES)
each_habit = pytest.mark.parametrize("habit", HABITS)


def marked(tag, html):
    return [text.lower() for text in re.findall(rf"<{tag}>(.*?)</{tag}>", html)]


def test_its_habits_come_in_the_order_of_learning():
    assert tuple(SECTIONS)[: len(HABITS)] == HABITS


@each_habit
def test_a_habit_has_the_plans_name_and_sentence(habit):
    assert f"<h2>{HABITS.index(habit) + 1}. {words.HABITS[habit].name}</h2>" in SECTIONS[habit]
    assert f'<p class="rule">{words.HABITS[habit].advice}</p>' in SECTIONS[habit]


@pytest.mark.parametrize("goal", STEPS[4:])
def test_a_later_idea_has_its_step_name_and_sentence(goal):
    idea = IDEA_OF_STEP[goal]
    assert f"<h2>{goal}: {words.IDEAS[idea].name}</h2>" in SECTIONS[idea]
    assert f'<p class="rule">{words.IDEAS[idea].advice}</p>' in SECTIONS[idea]


@pytest.mark.parametrize("habit", words.IDEAS)
def test_a_habit_shows_its_first_lesson_and_links_only_to_its_own(habit):
    own = lessons_on(habit)
    linked = [int(number) for number in re.findall(r"#lesson=(\d+)", SECTIONS[habit])]
    assert linked == own
    assert own[0] in FIGURES


def test_each_gain_is_a_model_players_and_leads_on_from_the_last_to_the_whole_plans():
    rates = {}  # by tile, with the habits so far
    for habit in HABITS:
        gain = re.search(r'<p class="gain">.*?</p>', SECTIONS[habit])[0]
        tile, (before, after) = re.search(r"making (\d+)", gain)[1], marked("b", gain)
        assert "model players" in gain
        assert before == rates.get(tile, "0%")
        assert int(after[:-1]) > int(before[:-1])
        rates[tile] = after
    assert marked("b", re.search(r'<p id="measured">.*?</p>', GUIDE)[0]) == [rates["2048"]]


def test_it_applies_the_habits_in_the_plans_order():
    steps = re.findall(r'<li><a href="#(\w+)">(.*?)</a>', SECTIONS["each-swipe"])
    assert steps == [
        (habit, words.HABITS[habit].name) for habit in [habit.name for habit in in_priority()]
    ]


def test_it_leads_to_the_guided_game():
    assert 'href="./#guided"' in GUIDE


def test_it_links_to_every_lesson_by_its_title():
    links = re.findall(r'href="\./#lesson=(\d+)">(?:Practise: )?(.*?)</a>', GUIDE)
    assert sorted((int(number), text.lower()) for number, text in links) == [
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
