"""What keeps a move quick, as facts that need no clock. tools/bench/moves.py has the times."""

import json

from tests.browser.tab import PHONE, board


def test_a_move_that_scores_does_not_lay_out_the_whole_page(browser, visit):
    tab = visit(board("2,2,0,0/4,0,0,0/16,16,0,0"), **PHONE)
    tab.page.evaluate("document.fonts.ready.then(() => {})")
    tab.press("left")  # a game's first move also changes the buttons
    tab.hearing().settle()
    tab.laid_out()
    before = tab.score
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.press("up")
    tab.laid_out()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    layouts = [event["args"]["beginData"] for event in events if event["name"] == "Layout"]
    assert tab.score > before
    assert layouts
    assert all(layout["partialLayout"] for layout in layouts)
