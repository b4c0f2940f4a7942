"""Starting, failing to start, offline play and updates."""

import json
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SAVED
from tools.site.build import DIST, WEIGHTS, write_service_worker
from tools.site.node import ROOT

WASM = "runtime/pyodide/pyodide.asm.wasm"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
    return worker?.state ?? "redundant";
}"""


@pytest.fixture
def next_release(tmp_path):
    site = shutil.copytree(DIST, tmp_path / "site")
    page = site / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<title>", b"<title>Next "))
    with (site / "py/main.py").open("a") as main:
        main.write("by_id('page').dataset.release = 'next'\n")
    write_service_worker(site)
    return site


def expect_failure(tab, words):
    expect(tab["body"]).to_have_attribute("data-state", "failed")
    expect(tab["#failure"]).to_be_visible()
    expect(tab["#failure"]).to_contain_text(words)


def test_while_loading_the_saved_game_shows_and_keys_do_nothing(new_tab, host):
    host.held[WASM] = release = threading.Event()
    tab = new_tab(storage=SAVED)
    tab.page.goto(tab.url, wait_until="domcontentloaded")
    tab.page.wait_for_function("() => document.getElementById('loading-bar').value > 0")
    assert tab["#loading-bar"].evaluate("bar => bar.value") < 0.5
    picture = (tab.cells, tab.seen_tiles(), tab.score, tab.best)
    tab.play()
    tab.press("down")
    assert tab.state == "loading"
    release.set()
    tab.started()
    assert (tab.cells, tab.cells, tab.score, tab.best) == picture
    assert (tab.moves, tab.page.evaluate("scrollY")) == (149, 0)


def test_a_key_that_queued_up_while_python_started_is_not_played(visit):
    script = "window.early = new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true })"
    tab = visit("#seed=kiwi", script=script)
    tab.page.evaluate("document.body.dispatchEvent(early)")
    assert tab.moves == 0
    tab.press("left")
    assert tab.moves == 1


@pytest.mark.parametrize(
    ("fault", "path"),
    [
        ("missing", WASM),
        ("cut", WASM),
        ("cut", "runtime/pyodide/python_stdlib.zip"),
        ("missing", "runtime/pyodide/pyodide.asm.mjs"),
        ("missing", "runtime/pyscript/core.js"),
        ("cut", "py/twenty48.zip"),
        ("missing", "py/main.py"),
    ],
)
def test_a_failed_download_gets_a_message_and_a_retry_that_works(
    new_tab, host, errors, fault, path
):
    getattr(host, fault).add(path)
    tab = new_tab()
    tab.page.goto(tab.url + "#seed=kiwi")
    expect_failure(tab, "could not be loaded")
    getattr(host, fault).clear()
    with tab.page.expect_navigation():
        tab["#retry"].click()
    expect(tab.started()["#game-name"]).to_contain_text("kiwi")
    errors.clear()


def test_a_stalled_download_is_not_an_endless_wait(new_tab, host):
    host.held[WASM] = threading.Event()
    tab = new_tab()
    tab.page.clock.install()
    tab.page.goto(tab.url, wait_until="domcontentloaded")
    for _ in range(100):  # each byte that does arrive puts the deadline back
        if tab.state == "loading":
            tab.page.clock.fast_forward(60_000)
    expect_failure(tab, "could not be loaded")
    tab.page.clock.resume()
    assert not tab.accessibility_faults()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete Array.prototype.toSorted", "too old"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(new_tab, script, words):
    tab = new_tab(script=script)
    tab.page.goto(tab.url)
    expect_failure(tab, words)


def test_without_javascript_the_page_says_so_and_still_reads(new_tab):
    tab = new_tab(java_script_enabled=False)
    tab.page.goto(tab.url)
    expect(tab["#failure"]).to_contain_text("needs JavaScript")
    expect(tab["#failure"]).to_be_visible()
    expect(tab["#loading"]).to_be_hidden()
    assert tab["article h2"].all_text_contents() == [
        "How to play",
        "Five tips",
        "History",
        "Questions",
    ]


def test_a_file_or_an_unbuilt_checkout_says_what_to_do(new_tab, host, errors):
    tab = new_tab()
    tab.page.goto((DIST / "index.html").as_uri())
    expect_failure(tab, "cannot start from a file")
    host.deploy(ROOT)
    tab.page.goto(tab.url)
    expect_failure(tab, "make run")
    errors.clear()


def test_after_one_visit_everything_works_with_the_server_gone(visit, host):
    tab = visit(service_workers="allow")
    tab.ready_offline()
    paths = [path for path, _ in host.sent]
    assert len(paths) == len(set(paths)), "something was sent twice"
    assert paths[-1] == WEIGHTS
    tab.devtools("Network.clearBrowserCache")
    host.stop()
    tab.reload().visit("?from=friend").play()
    assert tab.moves > 4
    expect(tab["#toast"]).to_be_empty()
    tab.button("Hint").click()
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.page.get_by_role("link", name="strategy guide").click()
    expect(tab["h1"]).to_have_text("How to win at 2048")


def test_an_update_waits_to_be_taken_and_sends_only_what_changed(visit, host, next_release):
    tab = visit(service_workers="allow")
    tab.ready_offline()
    tab.page.evaluate("caches.open('another app')")
    tab.play()
    host.deploy(next_release)
    host.sent.clear()
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert {path for path, _ in host.sent} == {"service-worker.js", "index.html", "py/main.py"}
    tab.play()
    position = tab.position
    host.stop()
    tab.button("Update").click()
    expect(tab["body"]).to_have_attribute("data-release", "next")
    assert (tab.page.title()[:4], tab.position) == ("Next", position)
    names = tab.page.evaluate("caches.keys()")
    assert len(names) == 2
    assert "another app" in names


@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_half_an_update_is_no_update(visit, host, next_release, errors, fault):
    tab = visit(service_workers="allow")
    tab.ready_offline()
    tab.play()
    position = tab.position
    host.deploy(next_release)
    getattr(host, fault).add("py/main.py")
    assert tab.page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    assert tab.reload().position == position
    assert tab.page.title().startswith("twenty48")
    getattr(host, fault).clear()
    tab.page.wait_for_function(f"async () => await ({CHECK_FOR_UPDATE})() === 'installed'")
    expect(tab.button("Update")).to_be_visible()
    errors.clear()


def test_the_page_can_be_installed(visit):
    tab = visit(service_workers="allow")
    manifest = tab.devtools("Page.getAppManifest")
    assert not manifest["errors"]
    icons = json.loads(manifest["data"])["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    apple = {"src": tab["link[rel=apple-touch-icon]"].get_attribute("href"), "sizes": "180x180"}
    measure = """async src => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    for icon in [*icons, apple]:
        assert tab.page.evaluate(measure, icon["src"]) == icon["sizes"]


def test_the_policy_is_strict_and_a_violation_fails_a_test(visit, errors):
    tab = visit()
    policy = tab["meta[http-equiv=Content-Security-Policy]"].get_attribute("content")
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    unhashed = {source for source in sources if not source.startswith("'sha256-")}
    assert unhashed == {"'none'", "'self'", "'wasm-unsafe-eval'", "blob:"}
    with tab.page.expect_console_message(lambda line: "Policy violation" in line.text):
        tab.page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), { text: '1' }))"
        )
    assert errors
    errors.clear()
