"""A newcomer's first visit on a slow phone: what the starter gains, and what it costs."""

import argparse
from collections import defaultdict
from itertools import cycle
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page

from tools.bench.pages import browser_and_host, load, new_page, report, wait_for_offline_copy
from tools.host import Host
from tools.site.build import DIST

_SLOWDOWN = 4
_SWIPES_AFTER_ARRIVAL = 10
_WATCH_FRAMES = """() => {
    let last = performance.now();
    window.longestFrame = 0;
    requestAnimationFrame(function frame() {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(frame);
    });
}"""
_HAS_ARRIVED = "document.getElementById('loading-bar').value > 0.899"
_BYTES_BEFORE_FIRST_MOVE = """() => performance.getEntries()
    .filter(entry => entry.transferSize && entry.startTime < times.early)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


class Link(NamedTuple):
    name: str
    bits_a_second: int
    latency: float
    target: float  # the first move's share of the time until the whole game runs

    def host(self) -> Host:
        return Host(DIST, self.bits_a_second, self.latency)


LINKS = [Link("1.6 Mbit/s", 1_600_000, 0.150, 0.1), Link("10 Mbit/s", 10_000_000, 0.040, 0.2)]


def slow_down(page: Page) -> CDPSession:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    return devtools


def idle_visit(
    browser: Browser, host: Host, newcomer: bool, locale: str = "en"
) -> dict[str, float]:
    page = new_page(browser, newcomer=newcomer, locale=locale)
    slow_down(page)
    figures = load(page, host.url)
    figures["sent"] = page.evaluate(_BYTES_BEFORE_FIRST_MOVE)
    page.context.close()
    host.stop()
    return figures


def longest_frame(browser: Browser, host: Host) -> float:
    """While a thumb swipes without a pause, from the first move until after Pyodide has arrived."""
    page = new_page(browser, newcomer=True)
    devtools = slow_down(page)
    page.goto(host.url + "#seed=kiwi", wait_until="commit")
    page.wait_for_selector("body[data-state=early]", state="attached")
    page.evaluate(_WATCH_FRAMES)
    swipes_left = _SWIPES_AFTER_ARRIVAL
    for across, down in cycle([(-1, 0), (0, 1), (1, 0), (0, -1)]):
        for distance in (0, 20, 40, 60):
            kind = "touchMove" if distance else "touchStart"
            point = {"x": 195 + across * distance, "y": 400 + down * distance}
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(250)
        if page.get_attribute("body", "data-state") != "early":
            raise RuntimeError("the whole game took over from a thumb that was swiping")
        if page.evaluate(_HAS_ARRIVED):
            swipes_left -= 1
        if not swipes_left:
            break
    longest: float = page.evaluate("longestFrame")
    page.context.close()
    host.stop()
    return longest


def return_visit(browser: Browser) -> float:
    host, page = Host(DIST), new_page(browser, offline_copy=True)
    load(page, host.url)
    wait_for_offline_copy(page)
    host.stop()
    context = page.context
    page.close()
    slow_down(page := context.new_page())
    ready = load(page, host.url)["ready"]
    context.close()
    return ready


def measure(browser: Browser, link: Link, runs: int) -> None:
    samples: dict[str, list[float]] = defaultdict(list)
    for _ in range(runs):
        for name, value in idle_visit(browser, link.host(), newcomer=True).items():
            samples[name].append(value)
        samples["without"].append(idle_visit(browser, link.host(), newcomer=False)["ready"])
        samples["frame"].append(longest_frame(browser, link.host()))
    found = {name: median(values) for name, values in samples.items()}
    first, whole, without = found["early"], found["ready"], found["without"]
    share = f"{first / whole:.3f} ({first:,.0f} ms of {whole:,.0f})"
    report(f"{link.name}: first move", share, str(link.target))
    report(f"{link.name}: sent before it", f"{found['sent'] / 1e6:.2f} MB", "0.45 MB")
    report(f"{link.name}: longest frame while swiping", f"{found['frame']:,.0f} ms", "200 ms")
    delay = f"{whole - without:+,.0f} ms ({without:,.0f} with no starter)"
    report(f"{link.name}: the whole game, with no input", delay, "+3,000 ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with browser_and_host() as (browser, _host):
        idle_visit(browser, Host(DIST), newcomer=True)  # which warms the server's gzip cache
        for link in LINKS:
            measure(browser, link, runs)
        ready = median(return_visit(browser) for _ in range(runs))
    report("a return visit, offline", f"{ready:,.0f} ms", "none")


if __name__ == "__main__":
    main()
