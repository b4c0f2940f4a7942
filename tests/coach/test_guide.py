"""Each lesson of the strategy guide recommends the move that the coach would play."""

import re
from pathlib import Path

import pytest

from tests.coach.positions import rows

GUIDE = (Path(__file__).parents[2] / "guide.html").read_text(encoding="utf-8")
LESSONS = re.findall(r'<figure class="lesson">(.*?)</figure>', GUIDE, re.DOTALL)


def test_every_practice_link_is_in_a_lesson():
    assert len(LESSONS) == GUIDE.count('class="practise"') > 0


@pytest.mark.parametrize("lesson", LESSONS, ids=range(1, len(LESSONS) + 1))
def test_the_coach_agrees(coach, lesson):
    board, best = re.search(r'#board=([\d,/]+)" data-best="(\w+)"', lesson).groups()
    assert f"<strong>{best}</strong>" in lesson.lower()
    assert coach.best_move(rows(board)) == best
