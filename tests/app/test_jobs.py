"""The scheduler, and what follows when the coach fails."""

import asyncio
from typing import NamedTuple

from tests.games import AppTab, link_to, played
from twenty48.app.app import App
from twenty48.app.jobs import Scheduler
from twenty48.app.screens.play import Play
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import Study


class Endless(NamedTuple):
    name: str
    needs_coach: bool

    async def run(self, ask):
        await asyncio.Event().wait()


HINT, REVIEW, BEAT = Endless("hint", True), Endless("review", True), Endless("beat", False)


def test_the_most_urgent_job_has_the_coach_and_the_others_run_beside_it():
    async def follow():
        scheduler = Scheduler(ask=None, on_end=None)
        scheduler.follow([REVIEW, BEAT])
        first = dict(scheduler.running)
        await asyncio.sleep(0)
        scheduler.follow([HINT, REVIEW, BEAT])
        second = dict(scheduler.running)
        await asyncio.sleep(0)
        assert second.keys() == {HINT, BEAT}
        assert second[BEAT] is first[BEAT]
        assert first[REVIEW].cancelled()

    asyncio.run(follow())


def test_a_failure_is_told_once_and_waits_for_a_retry(ask, silent):
    tab = AppTab()
    tab.do(Play.ask_hint)
    tab.work(silent)
    assert "stopped answering" in tab.told
    assert tab.analysis.pending == []
    tab.run(App.answer_notice, "Retry")
    tab.work(ask)
    assert tab.said("hint")
    assert tab.told == ""


def test_a_failure_stands_through_playback_and_until_the_coach_answers(ask, silent):
    tab = AppTab(fragment=link_to(played(60)))
    tab.do(Study.toggle_hints)
    tab.work(silent)
    tab.do(Study.play_or_pause)
    tab.work(silent, most=1)
    assert tab.history.cursor == 1
    assert "stopped answering" in tab.told
    tab.do(Study.paused)
    tab.work(ask)
    assert tab.told == ""


def test_an_answer_belongs_to_its_position_whichever_screen_asked(ask):
    tab = AppTab().play(9)
    tab.do(Play.ask_hint)
    tab.work(ask)
    hint = tab.said("hint")
    tab.show(Studying(Study.of(tab.history)))
    tab.do(Study.toggle_hints)
    assert tab.said("hint").detail == hint.detail
    assert len(ask.questions) == 1
