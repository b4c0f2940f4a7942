"""What a move costs: the time from a key to its frame, and memory over a long visit."""

from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.pages import browser_and_host, page_with, percentile_95, report
from tools.games import round_and_round, storage_with
from twenty48.game.history import History

RUNS = 5
PRESSES = 100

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


def key_times(browser: Browser, url: str, history: History, slowdown: int) -> tuple[float, ...]:
    """The first press to its frame; then 95th percentiles, to the save and to the frame."""
    page = page_with(browser, url, storage_with(history))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    handled, painted = zip(*page.evaluate(_TIME_PRESSES, PRESSES), strict=True)
    moves = int((page.text_content("#move-count") or "").split()[0].replace(",", ""))
    if moves < history.cursor + 0.9 * PRESSES:
        raise RuntimeError("too few of the presses were moves")
    page.context.close()
    return painted[0], percentile_95(handled), percentile_95(painted)


def megabytes(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heaps = devtools.send("Runtime.getHeapUsage")
    in_use = page.evaluate("bytesInUse()") + heaps["usedSize"] + heaps["embedderHeapUsedSize"]
    return float(in_use) / 1e6


def main() -> None:
    new, long = round_and_round(0), round_and_round(20_000)
    cases = [
        ("4×4 from move 0, CPU slowed 4×", round_and_round(0, size=4), 4),
        ("8×8 from move 0, CPU slowed 4×", new, 4),
        ("8×8 from move 20,000, CPU slowed 4×", long, 4),
        ("8×8 from move 20,000, full speed", long, 1),
    ]
    with browser_and_host() as (browser, host):
        for name, history, slowdown in cases:
            runs = [key_times(browser, host.url, history, slowdown) for _ in range(RUNS)]
            first, handled, painted = map(median, zip(*runs, strict=True))
            result = f"95% in {painted:.1f} ms (saved in {handled:.1f}; first {first:.0f})"
            report(f"key to frame, {name}", result, "16 ms")

        page = page_with(browser, host.url, storage_with(new), _WATCH_ALLOCATOR)
        page.evaluate(_PLAY, 1_000)
        early = megabytes(page)
        page.evaluate(_PLAY, 19_000)
        late, moves = megabytes(page), page.text_content("#move-count")
        change = f"{late / early - 1:+.1%} ({early:.1f} to {late:.1f} MB)"
        report(f"memory after {moves}, against 1,000", change, "10%")


if __name__ == "__main__":
    main()
