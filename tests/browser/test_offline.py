"""The offline copy, and going from one release to the next."""

import threading
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.releases import CHECK_FOR_UPDATE, HINT, edited_site, later_site, wait_until
from tests.browser.tab import PHONE
from tools.site.build import DIST
from tools.site.release import (
    APP,
    BOOK,
    SERVICE_WORKER,
    STARTER_FILES,
    STDLIB,
    WASM,
    WEIGHTS,
    language_of,
    unstamped,
)

CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
KEPT = """async () => {
    const names = (await caches.keys()).filter(name => name.startsWith("twenty48:"));
    const keys = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
    return keys.flat().map(key => key.url).sort();
}"""
IS_WAITING = "registration.waiting === serviceWorker"
NOTE_STATE_AT_COPYING = """const { register } = ServiceWorkerContainer.prototype;
ServiceWorkerContainer.prototype.register = function (...given) {
    window.stateAtCopying = document.body.dataset.state;
    return register.apply(this, given);
}"""
BROKEN_COACH = {"py/worker.py": "\ndef answer(request): raise ValueError\n"}


@pytest.fixture
def tab(visit, host):
    """A first visit, once its offline copy is whole."""
    host.moved.add("guide.html")
    tab = visit(service_workers="allow", script=NOTE_STATE_AT_COPYING)
    tab.ready_offline()
    assert tab.page.evaluate("stateAtCopying") == "playing"  # sooner, it would slow the start
    return tab


def running(tab):
    """The name of a later release, or None for the built one. Page and Python must agree."""
    page = tab.started().page
    name = page.evaluate("document.querySelector('meta[name=page]')?.content")
    assert page.evaluate("document.body.dataset.release") == name
    return name


def wait_until_kept(tab, site):
    """Until the offline copy is exactly this site, less the starter, book and other languages."""
    paths = [file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()]
    left_out = [SERVICE_WORKER, BOOK, *STARTER_FILES]
    paths = [path for path in paths if unstamped(path) not in left_out and not language_of(path)]
    urls = sorted(tab.url + path for path in paths)
    wait_until(tab, lambda: tab.page.evaluate(KEPT) == urls)


def go_offline(tab, host):
    tab.devtools("Network.clearBrowserCache")
    host.stop()


def expect_hint_and_guide(tab):
    tab.button("Hint").click()
    expect(tab[HINT]).to_be_visible()
    tab.page.goto(tab.url + "guide.html")
    expect(tab["h1"]).to_have_text("How to win at 2048")


def test_the_book_comes_only_for_a_board_that_needs_it_and_then_works_offline(tab, host, errors):
    def expect_a_hint_for_the_perimeter(headed):
        tab.visit("#board=16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2").reload()
        tab.button("Hint").click()
        expect(tab["#hint strong"]).to_contain_text(headed)

    tab.button("Hint").click()
    expect(tab[HINT]).to_be_visible()
    assert BOOK not in host.asked
    host.missing.add(BOOK)
    expect_a_hint_for_the_perimeter(headed="Coach")
    errors.clear()
    host.missing.clear()
    expect_a_hint_for_the_perimeter(headed="Exact")
    wait_until(tab, lambda: any("/py/book." in url for url in tab.page.evaluate(KEPT)))
    assert [path for path, size in host.sent if size].count(BOOK) == 1
    go_offline(tab, host)
    expect_a_hint_for_the_perimeter(headed="Exact")


def test_after_one_visit_everything_works_with_the_server_gone(tab, host):
    paths = [path for path, _ in host.sent]
    assert len(paths) == len(set(paths)), "something was sent twice"
    assert paths[-1] in WEIGHTS
    go_offline(tab, host)
    tab.button("Hint").click()  # in the page that came before the service worker
    expect(tab[HINT]).to_be_visible()
    tab.visit("?from=friend").play()
    assert tab.moves > 4
    expect_hint_and_guide(tab)


@pytest.mark.parametrize(("seed", "address"), [(2, "#daily"), (3, "index.de.html")])
def test_once_its_files_have_arrived_a_first_visit_opens_offline_whatever_was_played(
    new_tab, host, pyodide, seed, address
):
    tab, chance = new_tab(newcomer=True, service_workers="allow", **PHONE), Random(seed)
    tab.page.goto(tab.url + address)
    expect(tab["body"]).to_have_attribute("data-state", "early")
    assert SERVICE_WORKER not in host.asked, "it would delay the first move"
    tab["#board"].dispatch_event("pointerdown", {"pointerId": 7})  # so there is never a pause
    tab.press(*chance.choices([*"wasd" * 3, *"uhr?"], k=20), *"wasd")
    tab[chance.choice(["#open-menu", "#undo", "#to-how-to-play"])].dispatch_event("click")
    pyodide.set()
    wait_until(tab, lambda: sum("weights" in url for url in tab.page.evaluate(KEPT)) > 1)
    assert tab.state == "early"
    paths = [path for path, _ in host.sent]
    assert len(paths) == len(set(paths)), "something was sent twice"
    seen, link = (tab.cells, tab.score, tab["html"].get_attribute("lang")), tab.page.url

    go_offline(tab, host)
    later = new_tab(beside=tab)
    tab.page.close()
    later.page.goto(link, wait_until="domcontentloaded")
    assert (later.cells, later.score, later["html"].get_attribute("lang")) == seen
    assert later.started().cells == seen[0]


def test_a_link_that_drops_during_the_weights_leaves_the_game_and_the_coach_follows(
    visit, host, errors
):
    host.stalled.add(WEIGHTS[-1])
    tab = visit(service_workers="allow")
    wait_until(tab, lambda: WEIGHTS[-1] in dict(host.sent))
    assert tab.url + "index.html" in tab.page.evaluate(KEPT)
    tab.page.evaluate("navigator.serviceWorker.ready")
    host.drop_link()
    tab.devtools("Network.clearBrowserCache")
    assert tab["#toast"].count() == 0
    tab.reload().play()
    assert tab.moves > 4
    errors.clear()

    host.stalled.clear()
    host.restore_link()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_kept(tab, DIST)
    go_offline(tab, host)
    expect_hint_and_guide(tab.reload())


def test_an_update_whose_weights_do_not_arrive_leaves_the_old_coach(tab, host, tmp_path, errors):
    host.deploy(later_site(tmp_path, additions={WEIGHTS[-1]: "trained again"}))
    host.missing.add(WEIGHTS[-1])
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    go_offline(tab, host)
    assert running(tab.reload()) is None
    expect_hint_and_guide(tab)


def test_an_update_sends_only_what_changed_and_is_taken_at_one_press(tab, host, tmp_path):
    tab.play()
    host.deploy(later_site(tmp_path, additions={STDLIB: "moves the whole runtime's folder"}))
    host.sent.clear()
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert {path for path, _ in host.sent} == {SERVICE_WORKER, "index.html", APP, STDLIB}
    tab.play()
    position = tab.position

    # Browsers swap workers only when the old one is idle, so an update must not depend on that.
    host.held["py/busy/"] = threading.Event()
    tab.page.evaluate("void fetch('py/busy.00000000/', { keepalive: true }).catch(() => {})")
    with tab.page.expect_navigation():
        tab.button("Update").click()
    assert running(tab) == "next"
    assert tab.position == position
    go_offline(tab, host)
    assert running(tab.reload()) == "next"
    tab.button("Hint").click()
    expect(tab[HINT]).to_be_visible()  # by now, it has also heard from the service worker
    tab.play(4)  # a hint would cover the offer
    expect(tab.button("Update")).to_be_hidden()
    expect(tab["#toast"]).to_have_count(0)


def test_a_tab_left_behind_runs_its_own_release_until_it_closes(tab, new_tab, host, tmp_path):
    others = ["another app", f"twenty48:{tab.url}beta/"]
    for name in [*others, f"twenty48:{tab.url}:left over"]:
        tab.page.evaluate("name => caches.open(name)", name)
    site = later_site(tmp_path, additions=BROKEN_COACH)
    host.deploy(site)
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    other = new_tab(beside=tab).visit()
    assert running(other) == "next"
    expect(tab.button("Update")).to_be_visible()
    go_offline(tab, host)
    tab.button("Hint").click()
    expect(tab[HINT]).to_be_visible()

    last = new_tab(beside=tab)
    (worker,) = [each for each in tab.page.context.service_workers if each.evaluate(IS_WAITING)]
    tab.page.close()
    other.page.close()
    wait_until(last, lambda: not worker.evaluate(IS_WAITING))
    last.page.goto(last.url + "guide.html")
    wait_until_kept(last, site)
    expected = {*others, f"twenty48:{last.url}"}
    wait_until(last, lambda: set(last.page.evaluate("caches.keys()")) == expected)


@pytest.mark.parametrize("fault", ["missing", "altered"])
def test_half_an_update_is_no_update(tab, host, tmp_path, errors, fault):
    site = later_site(tmp_path)
    (app,) = (file for file in site.glob("py/*") if unstamped(f"py/{file.name}") == APP)
    whole = app.read_bytes()
    if fault == "missing":
        app.unlink()
    else:
        app.write_bytes(whole[::-1])
    host.deploy(site)
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    expect(tab.button("Update")).to_be_hidden()
    assert running(tab.reload()) is None
    app.write_bytes(whole)
    # A check that began before the file was mended may still fail.
    wait_until(tab, lambda: tab.page.evaluate(CHECK_FOR_UPDATE) == "installed")
    expect(tab.button("Update")).to_be_visible()
    errors.clear()


def test_a_copy_that_another_app_cleared_heals_in_one_visit(tab, host):
    tab.page.evaluate(CLEAR_CACHES)
    wait_until_kept(tab.reload(), DIST)
    expect(tab["#toast"]).to_have_count(0)
    go_offline(tab, host)
    expect_hint_and_guide(tab.reload())


def test_after_a_cleared_copy_and_a_deploy_the_new_release_loads(tab, host, tmp_path):
    tab.page.evaluate(CLEAR_CACHES)
    host.deploy(later_site(tmp_path))
    tab.page.goto("about:blank")
    assert running(tab.visit()) == "next"
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    go_offline(tab, host)
    expect(tab.button("Update")).to_be_hidden()
    assert running(tab.reload()) == "next"


def test_a_release_that_cannot_start_is_rescued_by_the_next(tab, host, tmp_path, errors):
    host.deploy(edited_site(tmp_path / "broken", {APP: "x" * 100_000}))
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    tab.page.reload()
    expect(tab["body"]).to_have_attribute("data-state", "failed")
    host.deploy(later_site(tmp_path / "mended"))
    wait_until(tab, lambda: tab.page.evaluate(CHECK_FOR_UPDATE) == "installed")
    with tab.page.expect_navigation():
        tab["#retry"].click()
    assert running(tab) == "next"
    errors.clear()


def test_a_stalled_download_does_not_end_the_offline_copy(visit, host, tmp_path):
    site = edited_site(tmp_path, {})
    script = (site / SERVICE_WORKER).read_text(encoding="utf-8")
    hurried = script.replace("}, 1000);", "}, 100);")  # its clock is out of the test's reach
    assert hurried != script
    (site / SERVICE_WORKER).write_text(hurried, encoding="utf-8")
    host.deploy(site)
    host.stalled.add(WEIGHTS[0])
    tab = visit(service_workers="allow")
    wait_until(tab, lambda: WEIGHTS[0] in dict(host.sent))
    expect(tab["#toast"]).to_have_count(0)
    host.stalled.clear()
    tab.ready_offline()


def test_a_download_through_the_service_worker_shows_progress(tab, host):
    tab.page.evaluate(CLEAR_CACHES)
    tab.devtools("Network.clearBrowserCache")
    host.stalled.add(WASM)
    tab.page.reload(wait_until="domcontentloaded")
    tab.page.wait_for_function("() => document.getElementById('loading-bar').value > 0.3")
    assert tab["#loading-bar"].evaluate("bar => bar.value") < 0.8
