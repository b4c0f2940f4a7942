"""What a move costs: from a key to its frame, and in memory."""

import argparse
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tools.bench.pages import browser_and_host, page_with, percentile_95, report
from tools.games import round_and_round, storage_with
from twenty48.game.history import History

_PRESSES = 100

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
    frames: int  # the target, at 60 a second


def time_presses(browser: Browser, url: str, case: Case) -> list[list[float]]:
    """For each, the milliseconds until it is saved and in the DOM, and until it is painted."""
    page = page_with(browser, url, storage_with(case.history))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": case.slowdown})
    times: list[list[float]] = page.evaluate(_TIME_PRESSES, _PRESSES)
    moves = int((page.text_content("#move-count") or "").split()[0].replace(",", ""))
    if moves < case.history.cursor + 0.9 * _PRESSES:
        raise RuntimeError("too few of the presses were moves")
    page.context.close()
    return times


def report_keys(browser: Browser, url: str, case: Case, runs: int) -> None:
    presses = (press for _ in range(runs) for press in time_presses(browser, url, case))
    saved, painted = zip(*presses, strict=True)
    print(case.name)
    report("  key to frame, median", f"{median(painted):.1f} ms", f"{case.frames / 0.06:.0f} ms")
    report("  key to frame, 95th percentile", f"{percentile_95(painted):.1f} ms", "none")
    report("  key to save and DOM, median", f"{median(saved):.1f} ms", "none")
    report("  the first key to its frame", f"{median(painted[::_PRESSES]):.1f} ms", "none")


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
    runs, long = parser.parse_args().runs, round_and_round(20_000)
    cases = [
        Case("4×4 from move 0, CPU slowed 4×", round_and_round(0, size=4), 4, frames=2),
        Case("8×8 from move 0, CPU slowed 4×", round_and_round(0), 4, frames=2),
        Case("8×8 from move 20,000, CPU slowed 4×", long, 4, frames=2),
        Case("8×8 from move 20,000, full speed", long, 1, frames=1),
    ]
    with browser_and_host() as (browser, host):
        for case in cases:
            report_keys(browser, host.url, case, runs)
        report_memory(browser, host.url)


if __name__ == "__main__":
    main()
