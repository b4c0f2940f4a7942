"""The coach in the browser: hints, auto-play and review."""

import random
import time
from statistics import median

from playwright.sync_api import Page

from tools.bench.pages import browser_and_host, load, new_page, percentile_95, report
from twenty48 import Game
from twenty48.coach import Coach
from twenty48.game.cells import SIZES
from twenty48.game.formats.links import place_fragment, recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import Place

RUNS = 3
HINTS = 40

_TIME_HINT = """async fragment => {
    await new Promise(done => { onpopstate = done; location.hash = fragment });
    await new Promise(done => setTimeout(done, 50));
    const start = performance.now();
    document.getElementById("ask-hint").click();
    await new Promise(done => new MutationObserver(() => window.hint && done())
        .observe(message, { childList: true }));
    return performance.now() - start;
}"""
_TIME_AUTO_PLAY = """async () => {
    document.querySelector("[data-open=studies]").click();
    document.getElementById("start-auto-play").click();
    const speed = Object.assign(document.getElementById("player-speed"), { value: "inf" });
    speed.dispatchEvent(new Event("input"));
    const start = performance.now();
    let last = start, longestFrame = 0;
    while (last - start < 5000 && document.body.dataset.state !== "over") {
        await new Promise(requestAnimationFrame);
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
    }
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
    return [1000 * document.getElementById("player-position").value / (last - start), longestFrame];
}"""


def fallible_game(coach: Coach, size: int, moves: int) -> History:
    """A game with one move in a hundred at random; the longest of a few, if none lasts."""
    longest = History.begin(Game.new(size))
    for number in range(20):
        history, dice = History.begin(Game.new(size, f"page {number}")), random.Random(number)
        while history.cursor < moves and not history.game.over:
            values = coach.values(history.game.rows, depth=1)
            best = max(values, key=values.__getitem__)
            history = history.play(dice.choice(list(values)) if dice.random() < 0.01 else best)
        longest = max(longest, history, key=lambda game: game.cursor)
        if longest.cursor == moves:
            break
    return longest


def hint_times(page: Page, history: History) -> list[float]:
    positions = [history.seek(step * history.cursor // HINTS).game for step in range(HINTS)]
    places = [Place.practice(game) for game in positions]
    return [page.evaluate(_TIME_HINT, place_fragment(place)) for place in places]


def review_seconds(page: Page, history: History) -> tuple[float, float]:
    """To its first result, and to its last."""
    # Or the last run's review would be recalled, from storage or from the page's memory.
    page.evaluate("localStorage.clear(); location.hash = ''")
    page.reload()
    page.wait_for_selector("[data-state=playing]")
    page.evaluate(_TIME_HINT, "seed=wake")
    page.evaluate("hash => location.hash = hash", recording_fragment(Recording.of(history)))
    page.wait_for_selector("[data-screen=study]")
    start = time.perf_counter()
    page.dispatch_event("#review-replay", "click")
    page.wait_for_function("() => document.querySelector(`#progress progress`)?.value > 0")
    first = time.perf_counter() - start
    page.wait_for_selector("#next-moment:not([aria-disabled])", state="attached")
    return first, time.perf_counter() - start


def main() -> None:
    coach = Coach.load()
    with browser_and_host() as (browser, host):
        page = new_page(browser)
        load(page, host.url)
        first = page.evaluate(_TIME_HINT, "seed=first")
        report("first hint, the worker's start included", f"{first:,.0f} ms", "none")
        for size in SIZES:
            times = hint_times(page, fallible_game(coach, size, 3_000))
            report(
                f"a hint on {size}×{size}", f"95% within {percentile_95(times):.0f} ms", "200 ms"
            )

        runs = []
        for run in range(RUNS):
            page.evaluate(_TIME_HINT, f"seed=auto{run}")
            runs.append(page.evaluate(_TIME_AUTO_PLAY))
        speed, frame = map(median, zip(*runs, strict=True))
        report(
            "auto-play at full speed",
            f"{speed:.0f} moves/s; longest frame {frame:.0f} ms",
            "200 moves/s",
        )

        for moves, target in [(1_000, "5 s"), (3_000, "in proportion")]:
            history = fallible_game(coach, 4, moves)
            reviews = [review_seconds(page, history) for _ in range(RUNS)]
            first, whole = map(median, zip(*reviews, strict=True))
            report("a review's first result", f"{first:.2f} s", "1 s")
            report(f"reviewing {history.cursor:,} moves", f"{whole:.1f} s", target)


if __name__ == "__main__":
    main()
