"""Long games and long memories: moves, resuming, seeking, memory and records."""

from collections.abc import Iterator
from itertools import cycle
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.pages import browser_and_host, load, new_page, percentile_95, report, store
from twenty48 import Game
from twenty48.game.attempt import Attempt
from twenty48.game.history import History
from twenty48.game.links import recording_fragment
from twenty48.game.place import Place
from twenty48.game.replay_code import Recording
from twenty48.game.rules import Direction
from twenty48.saving.data import to_text
from twenty48.saving.games import Saved
from twenty48.saving.kinds import BEST, GAME, SETTINGS, SLOT, Settings, Slot

RUNS = 5
SIZE = 8  # the dearest board to draw, and one on which any player lasts
ROUND: list[Direction] = ["left", "down", "right", "up"]

# These two give the milliseconds from each event until its handlers have returned.
_PRESS = """async ([presses, eachFrame]) => {
    const times = [];
    for (let press = 0; press < presses; press++) {
        const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][press % 4];
        if (document.body.dataset.state === "won") document.getElementById("keep-going").click();
        if (eachFrame || press % 200 === 0) await new Promise(done => setTimeout(done, 30));
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await null; // PyScript's own observer looks at each new element
        times.push(performance.now() - start);
    }
    return times;
}"""
_SEEK = """async () => {
    const slider = document.getElementById("player-position"), times = [];
    for (let seek = 1; seek <= 100; seek++) {
        await new Promise(requestAnimationFrame);
        slider.value = seek * 7919 % slider.max;
        const start = performance.now();
        slider.dispatchEvent(new Event("input"));
        times.push(performance.now() - start);
    }
    return times;
}"""
_CLICK_TO_PAINT = """async id => {
    const start = performance.now();
    document.getElementById(id).click();
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""
_WATCH_WASM_MEMORY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    const values = [...Object.values(made.instance.exports), ...Object.values(given[1].env)];
    window.wasmMemory = values.find(value => value instanceof WebAssembly.Memory);
    return made;
};
"""
_WATCH_FIRST_READ = """addEventListener("py:ready", () => {
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        Storage.prototype.getItem = getItem;
        times.firstRead = performance.now();
        return getItem.call(this, key);
    };
});"""


def game_of(moves: int, size: int = SIZE) -> History:
    history, turns = History.begin(Game.new(size, "long")), cycle(ROUND)
    while history.cursor < moves:
        history = history.play(next(turns))
    return history


def storage_with(history: History) -> dict[str, str]:
    size = history.start.size
    attempt = (
        Attempt.begin(Place("own", size, history.start.seed), 1)
        .moved_to(history, 2)
        .with_win_seen()
    )
    values = {
        SETTINGS.key(): SETTINGS.encode(Settings(size), {}),
        BEST.key(size): BEST.encode(history.game.score, {}),
        SLOT.key(Place("own", size).name): SLOT.encode(Slot(attempt.result.id), {}),
        GAME.key(attempt.result.id): GAME.encode(Saved(*attempt), {}),
    }
    return {key: to_text(data) for key, data in values.items()}


def old_results(count: int) -> Iterator[tuple[str, str]]:
    history = game_of(50, size=4)
    for number in range(count):
        when = 1_800_000_000_000 + number * 3_600_000
        result = Attempt.begin(Place("own", 4), when).moved_to(history, when).result
        yield f"game:{result.id}", to_text(GAME.encode(Saved(result._replace(score=number)), {}))


def page_with(browser: Browser, url: str, storage: dict[str, str]) -> Page:
    page = new_page(browser)
    page.add_init_script(_WATCH_WASM_MEMORY + _WATCH_FIRST_READ)
    store(page, url, storage)
    load(page, url)
    return page


def key_times(browser: Browser, url: str, history: History) -> tuple[float, float]:
    """The slowest of a visit's first 20 presses, and the 95th percentile of the next 100."""
    page = page_with(browser, url, storage_with(history))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = page.evaluate(_PRESS, [120, True])
    if page.get_attribute("body", "data-state") == "over":
        raise RuntimeError("the game ended, so some presses were not moves")
    page.context.close()
    return max(times[:20]), percentile_95(times[20:])


def resume_time(browser: Browser, url: str, history: History) -> float:
    """From Python's first read of storage until a move is accepted."""
    page = page_with(browser, url, storage_with(history))
    time: float = page.evaluate("times.ready - times.firstRead")
    page.context.close()
    return time


def memory(page: Page) -> float:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heaps = devtools.send("Runtime.getHeapUsage")
    wasm = page.evaluate("wasmMemory.buffer.byteLength")
    return float(wasm + heaps["usedSize"] + heaps["embedderHeapUsedSize"]) / 1e6


def main() -> None:
    new, long, longest = game_of(0), game_of(19_980), game_of(30_000)
    with browser_and_host() as (browser, host):
        url = host.url
        games = {"4×4, move 20": game_of(0, 4), "8×8, move 20": new, "8×8, move 20,000": long}
        runs = [[key_times(browser, url, game) for game in games.values()] for _ in range(RUNS)]
        for name, times in zip(games, zip(*runs, strict=True), strict=True):
            first, usual = map(median, zip(*times, strict=True))
            result = f"95% under {usual:.1f} ms (at first {first:.0f})"
            report(f"key to DOM, CPU slowed 4×, {name}", result, "16 ms")

        added = [
            resume_time(browser, url, longest) - resume_time(browser, url, new) for _ in range(RUNS)
        ]
        report("resuming 30,000 moves", f"adds {median(added):.0f} ms", "50 ms")

        page = page_with(browser, url, storage_with(new))
        page.evaluate(_PRESS, [1_000, False])
        early = memory(page)
        page.evaluate(_PRESS, [19_000, False])
        late, moves = memory(page), page.text_content("#move-count")
        report(
            f"memory after {moves}",
            f"{late / early - 1:+.1%} ({early:.1f} to {late:.1f} MB)",
            "10%",
        )

        page.evaluate("hash => location.hash = hash", recording_fragment(Recording.of(longest)))
        page.get_by_text("of 30,000").wait_for()
        report(
            "seeking in 30,000 moves",
            f"slowest of 100: {max(page.evaluate(_SEEK)):.0f} ms",
            "50 ms",
        )
        page.context.close()

        storage = storage_with(game_of(20, size=4)) | dict(old_results(10_000))
        openings = []
        for _ in range(RUNS):
            page = page_with(browser, url, storage)
            openings.append(page.evaluate(_CLICK_TO_PAINT, "open-records"))
            games_shown = page.text_content("#records-games")
            page.context.close()
        report(
            f"opening Records with {games_shown} games", f"{median(openings):.0f} ms", "1,000 ms"
        )


if __name__ == "__main__":
    main()
