"""What a move costs: from a key to its frame, beside an earlier release; and in memory."""

import argparse
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tools.bench.earlier import site_at
from tools.bench.pages import browser_and_host, page_with, percentile_95, report
from tools.games import round_and_round, storage_with
from tools.host import Host
from twenty48.game.history import History

_EARLIER = "fe1e043"
_TARGET = "0.75×"  # of that release's median
_TURNS, _PRESSES_A_TURN = 5, 20

# A browser hands keys over at the start of a frame. A message posted then arrives once that frame
# has been styled, laid out and painted.
_TIME_PRESSES = """async presses => {
    const times = [], { port1, port2 } = new MessageChannel();
    await new Promise(done => setTimeout(done, 500)); // nobody presses sooner
    for (let press = 0; press < presses; press++) {
        const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][press % 4];
        await new Promise(done => setTimeout(done, 100));
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        const handled = performance.now();
        await new Promise(done => { port1.onmessage = done; port2.postMessage(0) });
        times.push([handled - start, performance.now() - start]);
    }
    return times;
}"""
_PLAY = """async presses => {
    for (let press = 0; press < presses; press++) {
        const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][press % 4];
        if (document.body.dataset.state === "won") document.getElementById("keep-going").click();
        if (press % 200 === 0) await new Promise(done => setTimeout(done, 30));
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
}"""
# WebAssembly's own size is mostly reserve, so ask its allocator how much is in use.
_WATCH_ALLOCATOR = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given), { exports } = made.instance;
    const memory = [...Object.values(exports), ...Object.values(given[1].env)]
        .find(value => value instanceof WebAssembly.Memory);
    window.bytesInUse = () => {
        const info = exports.malloc(40);
        exports.mallinfo(info);
        exports.free(info);
        return new Uint32Array(memory.buffer, info, 10)[7];
    };
    return made;
};
"""


class Case(NamedTuple):
    name: str
    history: History
    slowdown: int


class Visit:
    """A page, and how many milliseconds each of its presses took."""

    def __init__(self, browser: Browser, url: str, case: Case) -> None:
        self._case = case
        self._page = page_with(browser, url, storage_with(case.history))
        self._devtools = self._page.context.new_cdp_session(self._page)
        self.saved: list[float] = []
        self.painted: list[float] = []

    def take_turn(self) -> None:
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": self._case.slowdown})
        for saved, painted in self._page.evaluate(_TIME_PRESSES, _PRESSES_A_TURN):
            self.saved.append(saved)
            self.painted.append(painted)
        # A slowed page keeps a core busy, even while it waits.
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def end(self) -> None:
        moves = int((self._page.text_content("#move-count") or "").split()[0].replace(",", ""))
        if moves < self._case.history.cursor + 0.9 * len(self.painted):
            raise RuntimeError("too few of the presses were moves")
        self._page.context.close()


class Pair(NamedTuple):
    ours: Visit
    earlier: Visit


def visit_both(browser: Browser, our_url: str, earlier_url: str, case: Case) -> Pair:
    """They play the same moves in turns, so that a busy spell on the machine slows both."""
    pair = Pair(Visit(browser, our_url, case), Visit(browser, earlier_url, case))
    for turn in range(_TURNS):
        for visit in reversed(pair) if turn % 2 else pair:
            visit.take_turn()
    for visit in pair:
        visit.end()
    return pair


def report_keys(pairs: list[Pair]) -> None:
    def compare(figure: str, measure: Callable[[Visit], float], target: str = "none") -> None:
        ratios = [measure(pair.ours) / measure(pair.earlier) for pair in pairs]
        ours = median(measure(pair.ours) for pair in pairs)
        earlier = median(measure(pair.earlier) for pair in pairs)
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        result = f"{median(ratios):.2f}× ({spread}); {ours:.1f} ms, was {earlier:.1f}"
        report(f"  {figure}", result, target)

    compare("key to frame, median", lambda visit: median(visit.painted), _TARGET)
    compare("key to frame, 95th percentile", lambda visit: percentile_95(visit.painted))
    compare("key to save and DOM, median", lambda visit: median(visit.saved))
    compare("the first key to its frame", lambda visit: visit.painted[0])


def megabytes(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heaps = devtools.send("Runtime.getHeapUsage")
    in_use = page.evaluate("bytesInUse()") + heaps["usedSize"] + heaps["embedderHeapUsedSize"]
    return float(in_use) / 1e6


def report_memory(browser: Browser, url: str) -> None:
    page = page_with(browser, url, storage_with(round_and_round(0)), _WATCH_ALLOCATOR)
    page.evaluate(_PLAY, 1_000)
    early = megabytes(page)
    page.evaluate(_PLAY, 19_000)
    late, moves = megabytes(page), page.text_content("#move-count")
    change = f"{late / early - 1:+.1%} ({early:.1f} to {late:.1f} MB)"
    report(f"memory after {moves}, against 1,000", change, "10%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--against", type=Path, help=f"a built site, in place of {_EARLIER}'s")
    options = parser.parse_args()
    long = round_and_round(20_000)
    cases = [
        Case("4×4 from move 0, CPU slowed 4×", round_and_round(0, size=4), 4),
        Case("8×8 from move 0, CPU slowed 4×", round_and_round(0), 4),
        Case("8×8 from move 20,000, CPU slowed 4×", long, 4),
        Case("8×8 from move 20,000, full speed", long, 1),
    ]
    earlier_site = nullcontext(options.against) if options.against else site_at(_EARLIER)
    with earlier_site as site, browser_and_host() as (browser, host):
        earlier = Host(site)
        for case in cases:
            print(f"{case.name}, against {options.against or _EARLIER}")
            runs = range(options.runs)
            report_keys([visit_both(browser, host.url, earlier.url, case) for _ in runs])
        earlier.stop()
        report_memory(browser, host.url)


if __name__ == "__main__":
    main()
