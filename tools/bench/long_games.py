"""Long games and long memories: resuming, opening, seeking, importing and Records."""

from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.pages import browser_and_host, page_with, report
from tools.games import round_and_round, saved_at, storage_with, verse_text, with_given_tiles
from twenty48.game.history import History
from twenty48.saving.export import write_file
from twenty48.saving.fields import to_text
from twenty48.saving.kinds import GAME, Record, RecordsByKey
from twenty48.saving.stored_game import Saved

RUNS = 3

_SEEK = """async () => {
    const slider = document.getElementById("player-position"), times = [];
    for (let seek = 1; seek <= 100; seek++) {
        await new Promise(requestAnimationFrame);
        slider.value = seek * 7919 % slider.max;
        const start = performance.now();
        slider.dispatchEvent(new Event("input"));
        times.push(performance.now() - start);
    }
    return Math.max(...times);
}"""
_CLICK_TO_PAINT = """async id => {
    const start = performance.now();
    document.getElementById(id).click();
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""
# Gives the time until something matches the selector, and the longest wait for a frame.
_CHOOSE_FILE = """async ([text, selector]) => {
    const picker = document.getElementById("import-file"), chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(text, c => c.charCodeAt())], "file"));
    picker.files = chosen.files;
    const start = performance.now();
    picker.dispatchEvent(new Event("input"));
    let last = start, longest = 0;
    while (!document.querySelector(selector)) {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }
    return [last - start, longest];
}"""
_FILL_STORAGE = """() => { for (let size = 2 ** 22; size >= 1; size /= 2) try {
    localStorage.other = (localStorage.other ?? "") + "x".repeat(size) } catch {} }"""
_WATCH_FIRST_READ = """addEventListener("py:ready", () => {
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        Storage.prototype.getItem = getItem;
        times.firstRead = performance.now();
        return getItem.call(this, key);
    };
});"""


def past_games(count: int, history: History, keep_moves: bool) -> RecordsByKey:
    records = {}
    for number in range(count):
        saved = saved_at(history, 1_800_000_000_000 + number * 3_600_000)
        saved = saved if keep_moves else Saved(saved.result)
        records[GAME.key(saved.result.id)] = Record(saved, GAME.encode(saved, {}))
    return records


def resume_time(browser: Browser, url: str, history: History) -> float:
    """From Python's first read of storage until a move is accepted."""
    page = page_with(browser, url, storage_with(history), _WATCH_FIRST_READ)
    time: float = page.evaluate("times.ready - times.firstRead")
    page.context.close()
    return time


def opening_times(page: Page, replay: str) -> tuple[float, float, float]:
    opened, longest_frame = page.evaluate(_CHOOSE_FILE, [replay, "[data-screen=study]"])
    slowest_seek = page.evaluate(_SEEK)
    page.context.close()
    return opened, longest_frame, slowest_seek


def import_time(page: Page, file: str, full: bool) -> float:
    if full:
        page.evaluate(_FILL_STORAGE)
    time, _ = page.evaluate(_CHOOSE_FILE, [file, "#notice" if full else "#toast"])
    page.context.close()
    return float(time)


def main() -> None:
    new, lost = round_and_round(0), round_and_round(1_000, size=4)
    with browser_and_host() as (browser, host):
        url, long = host.url, round_and_round(30_000)
        added = [
            resume_time(browser, url, long) - resume_time(browser, url, new) for _ in range(RUNS)
        ]
        report("resuming 30,000 moves", f"adds {median(added):.0f} ms", "50 ms")

        replay = verse_text(with_given_tiles(round_and_round(60_000)))
        runs = [opening_times(page_with(browser, url, {}), replay) for _ in range(RUNS)]
        opened, frame, seek = map(median, zip(*runs, strict=True))
        result = f"{opened:,.0f} ms; longest frame {frame:.0f} ms"
        report("opening a 2048verse replay of 60,000 moves", result, "3,000 ms")
        report("seeking in it", f"slowest of 100: {seek:.0f} ms", "50 ms")

        for count, full in [(1_000, False), (1_000, True), (4_000, False)]:
            file = write_file(past_games(count, lost, keep_moves=True))
            times = [import_time(page_with(browser, url, {}), file, full) for _ in range(RUNS)]
            name = f"importing {count:,} games{' into a full store' * full}"
            report(name, f"{median(times):,.0f} ms", f"{2 * count:,} ms")

        results = past_games(10_000, lost, keep_moves=False)
        storage = storage_with(lost) | {key: to_text(data) for key, (_, data) in results.items()}
        openings = []
        for _ in range(RUNS):
            page = page_with(browser, url, storage)
            page.dispatch_event("#open-menu", "click")
            openings.append(page.evaluate(_CLICK_TO_PAINT, "open-records"))
            shown = page.text_content("#records-games")
            page.context.close()
        report(f"opening Records with {shown} games", f"{median(openings):.0f} ms", "1,000 ms")


if __name__ == "__main__":
    main()
