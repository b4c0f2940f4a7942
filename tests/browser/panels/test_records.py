"""The records panel."""

from playwright.sync_api import expect

from tests.games import AppTab, played
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt, Report

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def test_records_show_the_step_and_only_todays_grading(visit):
    app, history = AppTab(), played(1000)
    for number in range(14):
        attempt = Attempt.begin(Place("own", 4, "kiwi"), number).moved_to(history, number)
        report = Report(70, history.cursor)
        result = attempt.result._replace(report=report, accuracy=30 if number < 2 else None)
        app.library.save(attempt._replace(result=result))
    tab = visit(storage=app.store.data, **SMALL_PHONE)
    tab.menu("Records")
    expect(tab["#records-standing p"]).to_contain_text("256 in 0 of your last 5")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(["70"] * 14)
    assert not tab.accessibility_faults()
    tab.press("Escape")
    tab.menu("Recent games")
    expect(tab["#recent li"].last).to_contain_text("accuracy 30 by the earlier grading")


def test_records_count_an_attempt_once_and_only_when_it_is_finished(visit):
    tab, scores = visit("#seed=kiwi&size=3"), []
    for undone in (0, 2):
        tab.play_to_the_end()
        scores.append(tab.score)
        tab.press(*"u" * undone)
        tab.reload().click("New Game")
        tab.press("right")
    tab.play(4)
    tab.menu("Records")
    figures = [tab.number(f"#records-{name}") for name in ("games", "wins", "best", "average")]
    assert figures == [2, 0, max(scores), sum(scores) / 2]
    expect(tab["#records-note"]).to_contain_text("1 unfinished game")
    assert tab["#score-trend td:last-child"].all_text_contents() == list(map(str, scores))
    tab.settle()
    tabs = tab["#records-size"].bounding_box()
    tab.hearing()["#records"].get_by_text("5×5").click()
    expect(tab["#records-empty"]).to_be_visible()
    assert tab["#records-size"].bounding_box() == tabs
