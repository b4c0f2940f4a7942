"""The records panel."""

from collections.abc import Callable

from twenty48.browser.parts.board import face
from twenty48.browser.parts.chart import draw_dots, draw_line
from twenty48.browser.parts.dates import day_at
from twenty48.browser.parts.dom import (
    Element,
    by_id,
    choose,
    copy_of,
    on,
    on_press,
    open_dialog,
    set_text,
    show,
)
from twenty48.game.attempt import Result
from twenty48.game.records import batches, records_for
from twenty48.game.session import Session
from twenty48.game.wording import count, day_name

_MOST_POINTS = 60


class RecordsPanel:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._results: list[Result] = []
        on_press("open-records", self._open)
        on(by_id("records-size"), "change", lambda event: self._draw(int(event.target.value)))
        on(by_id("records"), "close", lambda _: self._results.clear())

    def _open(self) -> None:
        self._results = [entry.result for entry in self._session.library.entries()]
        size = self._session.shown.game.size
        choose("records-size", size)
        self._draw(size)
        open_dialog("records")

    def _draw(self, size: int) -> None:
        records = records_for(size, self._results)
        show("records-empty", not records.results)
        show("records-body", records.results)
        set_text("records-games", f"{len(records.results):,}")
        set_text("records-wins", f"{records.wins:,}")
        set_text("records-average", f"{records.average:,}")
        set_text("records-best", f"{max(records.best, self._session.library.best(size) or 0):,}")
        set_text("records-unassisted", f"{records.best_unassisted:,}")
        reviewed = [result for result in records.results if result.accuracy is not None]
        _draw_trend("score-trend", "Score", records.results, lambda result: result.score)
        _draw_trend("accuracy-trend", "Accuracy", reviewed, lambda result: result.accuracy or 0)
        most = max((games for _, games in records.tiles), default=1)
        by_id("records-tiles").replaceChildren(*(_tile_row(*row, most) for row in records.tiles))


def _tile_row(tile: int, games: int, most: int) -> Element:
    row = copy_of("tile-count")
    row.querySelector(".badge").append(face(tile))
    row.querySelector(".bar").style.width = f"{100 * games / most:.1f}%"
    row.querySelector(".count").textContent = count(games, "game")
    return row


def _draw_trend(
    section_id: str, name: str, results: list[Result], figure: Callable[[Result], float]
) -> None:
    """A chart, and the same numbers as a table. Many games are averaged in runs."""
    show(section_id, results)
    if not results:
        return
    runs = batches(len(results), _MOST_POINTS)
    values = [sum(figure(results[index]) for index in run) / len(run) for run in runs]
    days = [day_name(day_at(results[run[-1]].started)) for run in runs]
    trend = copy_of("trend")
    chart = trend.querySelector(".chart")
    draw_dots(chart.querySelector(".dots"), draw_line(chart, values, 1.25 * max(values)))
    averaged = f", averaging {len(runs[0]):,} games a point" if len(runs[0]) > 1 else ""
    chart.querySelector(".ceiling").textContent = f"Up to {max(values):,.0f}{averaged}"
    summary = f"{name} over {count(len(results), 'game')}: {values[0]:,.0f} to {values[-1]:,.0f}"
    chart.setAttribute("aria-label", summary)
    first, last = trend.querySelector(".axis").children
    first.textContent, last.textContent = day_name(day_at(results[0].started)), days[-1]
    trend.querySelector("th:last-child").textContent = name
    table = trend.querySelector("tbody")
    for run, day, value in zip(runs, days, values, strict=True):
        row = table.insertRow()
        games = f"{run.start + 1:,}–{run.stop:,}" if len(run) > 1 else f"{run.stop:,}"
        for text in (games, day, f"{value:,.0f}"):
            row.insertCell().textContent = text
    by_id(section_id).replaceChildren(by_id(section_id).firstElementChild, trend)
