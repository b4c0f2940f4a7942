"""Starting, and failing to start."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.releases import HINT, edited_site, tick_until
from tests.browser.tab import PHONE, SAVED, SWIPES
from tools.site.build import DIST, read_site
from tools.site.node import ROOT
from tools.site.pages import source, uncommented
from tools.site.release import APP, STDLIB, WASM
from twenty48 import Game

NO_TICKS = "setInterval = () => {}"  # so that only noticing a fault, not a stall, can report it


def expect_failure(tab, words):
    expect(tab["body"]).to_have_attribute("data-state", "failed")
    expect(tab["#failure"]).to_be_visible()
    expect(tab["#failure"]).to_contain_text(words)


@pytest.mark.parametrize("by", ["swipe", "key"])
def test_while_loading_the_saved_game_shows_and_takes_one_move(new_tab, pyodide, by):
    tab = new_tab(storage=SAVED, **PHONE)
    tab.page.goto(tab.url, wait_until="domcontentloaded")
    tab.page.wait_for_function("() => document.getElementById('loading-bar').value > 0")
    assert tab["#loading-bar"].evaluate("bar => bar.value") < 0.5
    cells, score, best = tab.cells, tab.score, tab.best
    assert tab.seen_tiles() == cells
    tab.swipe(tab.centre("#board"), (60, 61))
    tab.press("r", "Alt+ArrowUp")
    tab.swipe(tab.centre("#board"), SWIPES["down"]) if by == "swipe" else tab.press("s")
    tab.play()
    assert not tab.key_down(key=" ", code="Space")
    expect(tab["[aria-busy=true]"]).to_have_attribute("aria-label", "Move down")
    assert tab.state == "loading"
    pyodide.set()
    assert tab.started().moves == 150
    expect(tab["#announcer"]).to_contain_text("Down.")
    tab.press("u")
    assert (tab.cells, tab.score, tab.best) == (cells, score, best)
    assert tab.scrolled == 0


def test_how_to_play_scrolls_while_loading_and_the_challenge_still_opens(new_tab, pyodide):
    tab = new_tab()
    tab.page.goto(tab.url + "#seed=kiwi", wait_until="domcontentloaded")
    tab["#to-how-to-play"].click()
    expect(tab["#how-to-play"]).to_be_in_viewport()
    pyodide.set()
    assert tab.started().cells == Game.new(4, "kiwi").cells
    assert tab.page.url.endswith("#seed=kiwi")


def test_of_keys_that_queued_up_while_python_started_only_one_at_a_saved_board_is_played(visit):
    script = """window.early = ["ArrowLeft", "ArrowDown"]
        .map(key => new KeyboardEvent("keydown", { key, bubbles: true }))"""
    deliver = "early.forEach(event => document.body.dispatchEvent(event))"
    tab = visit("#seed=kiwi", script=script)
    tab.page.evaluate(deliver)
    assert tab.moves == 0
    tab.press("right")
    tab.reload().page.evaluate(deliver)
    assert tab.cells == Game.new(4, "kiwi").play("right").play("left").cells


@pytest.mark.parametrize(
    ("fault", "path"),
    [
        ("missing", WASM),
        ("cut", WASM),
        ("cut", STDLIB),
        ("missing", "runtime/pyodide/pyodide.asm.mjs"),
        ("missing", "runtime/pyscript/core.js"),
        ("cut", APP),
    ],
)
def test_a_failed_download_gets_a_message_and_a_retry_that_works(
    new_tab, host, errors, fault, path
):
    getattr(host, fault).add(path)
    tab = new_tab(script=NO_TICKS)
    tab.page.goto(tab.url + "#seed=kiwi")
    expect_failure(tab, "Check your connection")
    getattr(host, fault).clear()
    with tab.page.expect_navigation():
        tab["#retry"].click()
    expect(tab.started()["#game-name"]).to_contain_text("kiwi")
    errors.clear()


@pytest.mark.parametrize("extension", [".wasm", ".mjs"])
def test_a_host_that_mislabels_code_is_named_as_the_cause(new_tab, host, errors, extension):
    host.types[extension] = "text/plain"
    tab = new_tab(script=NO_TICKS)
    tab.page.goto(tab.url)
    expect_failure(tab, f"labels {extension} files as “text/plain”")
    errors.clear()


def test_an_error_in_our_python_is_not_an_endless_wait(new_tab, host, tmp_path, errors):
    host.deploy(edited_site(tmp_path, {"py/main.py": "\n)"}))
    tab = new_tab(script=NO_TICKS)
    tab.page.goto(tab.url)
    expect_failure(tab, "could not be loaded")
    errors.clear()


@pytest.mark.parametrize("path", [WASM, "runtime/pyodide/pyodide.asm.mjs"])
def test_a_stall_is_not_an_endless_wait_and_sleep_is_not_a_stall(new_tab, host, errors, path):
    host.stalled.add(path)
    tab = new_tab()
    tab.page.clock.install()
    tab.page.goto(tab.url, wait_until="domcontentloaded")
    tab.page.wait_for_function("() => document.getElementById('loading-bar').value > 0.3")
    for _ in range(5):
        tab.page.clock.fast_forward(3_600_000)
    assert tab.state == "loading"
    tick_until(tab, lambda: tab.state != "loading")
    expect_failure(tab, "could not be loaded")
    assert not tab.accessibility_faults()
    errors.clear()


def test_a_slow_download_is_never_given_up(new_tab):
    tab = new_tab()
    tab.page.clock.install()
    tab.page.goto(tab.url + "guide.html")
    tab.page.evaluate(
        f"""() => {{
            const body = new ReadableStream({{ start: feed => {{ window.feed = feed }} }});
            const fetch = async (_, {{ signal }}) => (window.stall = signal, new Response(body));
            {source("js/download.js")}
            download("", 1000, "default").content().catch(() => {{}});
        }}"""
    )
    for _ in range(5):
        tab.page.evaluate("feed.enqueue(new Uint8Array(1))")
        tab.page.clock.run_for(15_000)
    assert not tab.page.evaluate("stall.aborted")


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


def test_the_page_needs_none_of_the_common_features_that_the_oldest_browsers_lack():
    """Only current engines are tested, so they would pass there."""
    too_new = {
        "css": r"\dr?lh\b|:has\(|&|light-dark\(|color-mix\(|subgrid|@scope|@starting-style",
        "js": r"withResolvers|groupBy|fromAsync|AbortSignal\.any|URL\.(?:parse|canParse)|Popover",
    }
    for kind, pattern in too_new.items():
        files = list(ROOT.glob(f"{kind}/*.{kind}"))
        assert files
        for file in files:
            assert not re.findall(pattern, uncommented(f"{kind}/{file.name}")), file.name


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
    assert "Settings → Pages" in tab["#failure"].text_content()
    errors.clear()


@pytest.mark.parametrize(("touch_points", "is_ipad"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodide_knows_an_ipad_in_the_coachs_worker_as_in_the_page(visit, touch_points, is_ipad):
    runtime = read_site()["runtime/pyodide/pyodide.asm.mjs"].decode()
    pyodides_own_test = re.search(r"getPyEMTrampolinePtr\(\)\{let isIOS=(.*?);", runtime)[1]
    safari = f"""Object.defineProperties(navigator, {{
        platform: {{ value: "MacIntel" }}, maxTouchPoints: {{ value: {touch_points} }} }})"""
    tab = visit(script=safari)
    tab.click("Hint")
    expect(tab[HINT]).to_be_visible()
    (worker,) = tab.page.workers
    assert tab.page.evaluate(pyodides_own_test) == is_ipad
    assert worker.evaluate(pyodides_own_test) == is_ipad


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
    policy = re.search(r'Security-Policy" content="(.*?)"', read_site()["index.html"].decode())[1]
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    unhashed = {source for source in sources if not source.startswith("'sha256-")}
    assert unhashed == {"'none'", "'self'", "'wasm-unsafe-eval'", "blob:"}
    with tab.page.expect_console_message(lambda line: "Policy violation" in line.text):
        tab.page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), { text: '1' }))"
        )
    assert errors
    errors.clear()
