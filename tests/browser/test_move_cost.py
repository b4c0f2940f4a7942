"""What keeps a move quick, as facts that need no clock. tools/bench/moves.py has the times."""

import json

from tests.browser.tab import PHONE, board

_NOTE_WATCHERS = """
window.pageWatchers = new Set();
const { observe, disconnect } = MutationObserver.prototype;
MutationObserver.prototype.observe = function (target, options) {
    if (target === document && options.subtree) pageWatchers.add(this);
    window.wasWatched ||= pageWatchers.size > 0;
    observe.call(this, target, options);
};
MutationObserver.prototype.disconnect = function () {
    pageWatchers.delete(this);
    disconnect.call(this);
};
"""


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


def test_once_the_game_runs_nothing_watches_every_change_to_the_page(visit):
    tab = visit(script=_NOTE_WATCHERS)
    assert tab.page.evaluate("wasWatched")
    tab.laid_out()  # the script that starts the game has ended by then
    assert tab.page.evaluate("pageWatchers.size") == 0
