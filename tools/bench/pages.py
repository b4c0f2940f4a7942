"""What the browser benchmarks share."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from statistics import quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from tools.host import AS_IF_BEEN_HERE, Host
from tools.site.build import DIST
from twenty48.words.notices import READY_OFFLINE

# Notes when the board is first drawn, when the starter takes moves, and when the whole game does.
STOPWATCH = """
window.times = {};
window.ready = new Promise(done => new MutationObserver((_, observer) => {
    if (!times.picture && document.querySelector("#board .tile")) {
        times.picture = Infinity;
        requestAnimationFrame(() => times.picture = performance.now());
    }
    const state = document.body?.dataset.state ?? "loading";
    if (state === "early") times.early ??= performance.now();
    if (state === "loading" || state === "early") return;
    times.ready = performance.now();
    observer.disconnect();
    done(times);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] }));
"""


@contextmanager
def browser_and_host() -> Iterator[tuple[Browser, Host]]:
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        print(f"Chromium {browser.version}")
        host = Host(DIST)
        yield browser, host
        host.stop()


def load(page: Page, url: str) -> dict[str, float]:
    """Milliseconds from navigation to each of the stopwatch's moments."""
    page.goto(url, wait_until="commit")
    times: dict[str, float] = page.evaluate("ready")
    if page.get_attribute("body", "data-state") == "failed":
        raise RuntimeError(f"{url} failed to start")
    return times


def wait_for_offline_copy(page: Page) -> None:
    page.locator("#toast", has_text=READY_OFFLINE).wait_for()


def new_page(
    browser: Browser, *, offline_copy: bool = False, newcomer: bool = False, locale: str = "en"
) -> Page:
    """In a fresh profile. Only a newcomer gets the starter."""
    context = browser.new_context(
        viewport={"width": 390, "height": 844},
        locale=locale,
        service_workers="allow" if offline_copy else "block",
    )
    context.add_init_script(STOPWATCH)
    if not newcomer:
        context.add_init_script(AS_IF_BEEN_HERE)
    context.set_default_timeout(120_000)
    return context.new_page()


def page_with(browser: Browser, url: str, storage: dict[str, str], script: str = "") -> Page:
    """The game, started with these values in its localStorage."""
    page = new_page(browser)
    page.add_init_script(script)
    page.goto(url + "guide.html")
    values = {f"twenty48:{key}": text for key, text in storage.items()}
    page.evaluate("values => { Object.assign(localStorage, values) }", values)
    load(page, url)
    return page


def percentile_95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20)[-1]


def report(figure: str, result: str, target: str) -> None:
    print(f"{figure:<52}{result:<46}target: {target}", flush=True)
