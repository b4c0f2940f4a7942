"""The records panel."""

from collections.abc import Sequence
from dataclasses import replace

from js import Element
from twenty48.app import panels
from twenty48.app.app import App
from twenty48.browser.bindings import Part
from twenty48.browser.board import face
from twenty48.browser.chart import draw_dots, draw_line
from twenty48.browser.dom import Id, by_id, choose, copy_of, set_text, show
from twenty48.browser.panels.calendar import draw_calendar
from twenty48.browser.panels.step import draw_step
from twenty48.game.goals import LADDER_SIZE
from twenty48.game.place import DAILY_AND_RACE_SIZE
from twenty48.game.records.dates import day_at
from twenty48.game.records.ladder import step_of
from twenty48.game.records.races import RACE_GOALS
from twenty48.game.records.totals import batches, daily_tiles, totals_for
from twenty48.words import games, racing
from twenty48.words.language import day_name, number

_MOST_POINTS = 60


def _draw(app: App, panel: panels.RecordsOfSize) -> None:
    records = totals_for(panel.size, panel.results)
    finished, played = records.finished, records.finished or records.unfinished or records.races
    choose("records-size", panel.size)
    dailies = daily_tiles(panel.results, app.library.dailies())
    show("calendar", dailies and panel.size == DAILY_AND_RACE_SIZE)
    draw_calendar(dailies, panel.today, panel.months_back)
    _draw_races(app, panel.size)
    show("records-empty", not played)
    show("records-body", played)
    show("records-step", panel.size == LADDER_SIZE)
    draw_step("records-standing", step_of(panel.results))
    set_text("records-games", number(len(finished)))
    set_text("records-wins", number(records.wins))
    set_text("records-average", "–" if records.average is None else number(records.average))
    set_text("records-best", number(max(records.best, app.library.best(panel.size).score)))
    set_text("records-unassisted", number(records.best_unassisted))
    set_text("records-note", games.records_note(records))
    _draw_trend("score-trend", games.SCORE, [(r.started, r.score) for r in finished])
    reviewed = [(r.started, r.report.accuracy) for r in finished if r.report]
    _draw_trend("accuracy-trend", games.ACCURACY, reviewed)
    most = max((count for _, count in records.tiles), default=1)
    show("tile-counts", finished)
    by_id("records-tiles").replaceChildren(*(_tile_row(*row, most) for row in records.tiles))


def _draw_races(app: App, size: int) -> None:
    goals, table = RACE_GOALS if size == DAILY_AND_RACE_SIZE else (), by_id("race-rows")
    bests = {goal: best for goal in goals if (best := app.library.best_race(goal))}
    show("race-records", bests)
    table.replaceChildren()
    for goal, best in bests.items():
        row = table.insertRow()
        for text in (str(goal), racing.time(best.time), racing.speed(best.moves, best.time)):
            row.insertCell().textContent = text


def _tile_row(tile: int, count: int, most: int) -> Element:
    row = copy_of("tile-count-template")
    row.querySelector(".badge").append(face(tile))
    row.querySelector(".bar").style.width = f"{100 * count / most:.1f}%"
    row.querySelector(".count").textContent = games.games_played(count)
    return row


def _draw_trend(section_id: Id, name: str, dated: Sequence[tuple[int, float]]) -> None:
    """A chart, and the same numbers as a table. Many games are averaged in runs."""
    show(section_id, dated)
    if not dated:
        return
    runs = batches(len(dated), _MOST_POINTS)
    values = [sum(dated[index][1] for index in run) / len(run) for run in runs]
    days = [day_name(day_at(dated[run[-1]][0])) for run in runs]
    trend = copy_of("trend-template")
    chart = trend.querySelector(".chart")
    draw_dots(chart.querySelector(".dots"), draw_line(chart, values, 1.25 * max(values)))
    chart.querySelector(".ceiling").textContent = games.trend_ceiling(max(values), len(runs[0]))
    chart.setAttribute("aria-label", games.trend_summary(name, len(dated), values[0], values[-1]))
    first, last = trend.querySelector(".axis").children
    first.textContent, last.textContent = day_name(day_at(dated[0][0])), days[-1]
    trend.querySelector("th:last-child").textContent = name
    table = trend.querySelector("tbody")
    for run, day, value in zip(runs, days, values, strict=True):
        row = table.insertRow()
        numbers = (
            f"{number(run.start + 1)}–{number(run.stop)}" if len(run) > 1 else number(run.stop)
        )
        for text in (numbers, day, number(round(value))):
            row.insertCell().textContent = text
    by_id(section_id).replaceChildren(by_id(section_id).firstElementChild, trend)


def _choose_size(app: App, size: str) -> None:
    if isinstance(app.panel, panels.RecordsOfSize):
        app.open(replace(app.panel, size=int(size)))


def _turn_calendar(app: App, months_back: int) -> None:
    if isinstance(app.panel, panels.RecordsOfSize):
        app.open(replace(app.panel, months_back=app.panel.months_back + months_back))


PART = Part(
    _draw,
    presses={
        "month-before": lambda app: _turn_calendar(app, 1),
        "month-after": lambda app: _turn_calendar(app, -1),
    },
    choices={"records-size": _choose_size},
)
