"""How a move is drawn. tools/bench/moves.py has the times."""

import json

from playwright.sync_api import expect

from tests.browser.tab import PHONE, board
from twenty48.words import playing


def test_a_move_slides_pops_deals_and_scores_by_css(visit):
    tab = visit(board("0,16,0,16"))
    running = tab.page.evaluate(
        """() => {
            document.querySelector("[aria-label='Move left']").click();
            return document.getAnimations().map(a => a.animationName ?? a.transitionProperty);
        }"""
    )
    assert {"transform", "pop", "deal", "float-up"} <= set(running)


def test_a_press_that_moves_nothing_gets_a_cue(visit):
    tab = visit(board("2,4,0,0"))
    tab.press("left")
    expect(tab["#board .bump"]).to_have_attribute("data-direction", "left")
    expect(tab["#announcer"]).to_have_text(playing.refusal("left", at_banner=False))
    assert tab.moves == 0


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
