"""Erase all and Bring it back, while a second tab follows storage as it changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SAVED

# A tab hears of writes in the order that they were made, so it has heard all that came before.
_SAY = "word => localStorage.word = word"
_HEAR = "word => localStorage.word === word"


def catch_up(speaker, hearer, word):
    speaker.page.evaluate(_SAY, word)
    hearer.page.wait_for_function(_HEAR, arg=word, polling=20)


def settled_storage(first, second, round_name):
    catch_up(first, second, f"{round_name} there")
    catch_up(second, first, f"{round_name} back")
    return {key: text for key, text in first.storage.items() if key.startswith("twenty48:")}


@pytest.mark.parametrize("elsewhere", ["", "#daily=2027-01-31"], ids=["same game", "a daily"])
def test_bringing_back_is_exact_with_a_second_tab_open(visit, elsewhere):
    first = visit(storage=SAVED)
    first.menu("4×4")
    first.click("Play again")
    first.play(20)
    second = visit(elsewhere, beside=first)
    storage = settled_storage(first, second, "start")
    position, other_position, best = first.position, second.position, first.best
    for round_number in range(4):
        first.menu("Erase all")
        first.click("Erase everything")
        expect(second["#best"]).to_have_text("0")
        first.click("Bring it back")
        assert settled_storage(first, second, round_number) == storage
        assert first.position == position
        assert first.best == best
        assert second.position == other_position
        assert second.best == best
