"""The coach's worker: loading it, and each way in which that or a question can fail."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.releases import HINT, edited_site, later_site, tick_until, wait_until
from tools.site.release import WEIGHTS

WORKER = "py/worker.py"
SLOW_COACH = """
import js
def answer(request, answer=answer):
    pause = js.XMLHttpRequest.new()
    pause.open("GET", "{url}", False)
    pause.send()
    return answer(request)
"""
COACH_THAT_FAILS_ONCE = """
def answer(request, answer=answer, asked=[]):
    asked.append(request)
    assert len(asked) > 1
    return answer(request)
"""


@pytest.fixture
def tab(new_tab):
    """Not yet on the site, and with a clock that the test can put forward."""
    tab = new_tab()
    tab.page.clock.install()
    return tab


def retry_and_expect_a_hint(tab):
    expect(tab.notices).to_contain_text("The coach")
    tab.button("Retry").click()
    expect(tab[HINT]).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "path"), [("missing", WEIGHTS[-1]), ("cut", WEIGHTS[0]), ("missing", WORKER)]
)
def test_a_coach_that_cannot_load_says_so_and_can_be_retried(visit, host, errors, fault, path):
    getattr(host, fault).add(path)
    tab = visit("#seed=kiwi")
    tab.button("Hint").click()
    expect(tab.notices).to_contain_text("The coach")
    tab.play(4)
    assert tab.moves > 0
    getattr(host, fault).clear()
    retry_and_expect_a_hint(tab)
    errors.clear()


def test_weights_that_stall_show_progress_then_a_retry_that_works(tab, host, errors):
    host.stalled.add(WEIGHTS[-1])
    tab.visit().button("Hint").click()
    tab.page.wait_for_function(
        """() => [...document.querySelectorAll("progress")]
            .some(bar => bar.id !== "loading-bar" && bar.position > 0.3 && bar.position < 0.8)"""
    )
    tick_until(tab, tab.notices.count)
    host.stalled.clear()
    retry_and_expect_a_hint(tab)
    errors.clear()


def test_a_worker_that_has_died_is_replaced(tab):
    tab.visit("#seed=kiwi").button("Hint").click()
    expect(tab[HINT]).to_be_visible()
    tab.page.evaluate("document.querySelector('script[worker]').xworker.terminate()")
    tab.press("left", "h")
    tick_until(tab, tab.notices.count)
    retry_and_expect_a_hint(tab)


def test_time_asleep_is_not_time_waited(tab, host, tmp_path):
    host.deploy(edited_site(tmp_path, {WORKER: SLOW_COACH.format(url=host.url + "licences.txt")}))
    host.held["licences.txt"] = answer = threading.Event()
    tab.visit().button("Hint").click()
    wait_until(tab, lambda: "licences.txt" in host.asked)
    tab.page.clock.fast_forward(3_600_000)
    tab.page.clock.run_for(100)
    answer.set()
    expect(tab[HINT]).to_be_visible()
    expect(tab.notices).to_have_count(0)


def test_an_exception_is_not_silence_so_the_worker_is_kept(visit, host, tmp_path):
    host.deploy(edited_site(tmp_path, {WORKER: COACH_THAT_FAILS_ONCE}))
    tab = visit("#seed=kiwi")
    tab.button("Hint").click()
    expect(tab.notices).to_contain_text("The coach")
    tab.press("left", "h")
    expect(tab[HINT]).to_be_visible()


def test_with_no_offline_copy_a_replaced_release_offers_the_update(visit, host, tmp_path, errors):
    tab = visit()
    host.deploy(later_site(tmp_path, additions={WORKER: "\n"}))
    tab.button("Hint").click()
    expect(tab.notices).to_contain_text("The coach")
    assert not tab.page.workers
    tab.notices.get_by_role("button", name="Update").click()
    expect(tab["body"]).to_have_attribute("data-release", "next")
    errors.clear()
