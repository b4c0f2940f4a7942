"""A month of dailies and their medals, in the records panel."""

from datetime import date, timedelta

from js import Element
from twenty48.browser.dom import by_id, copy_of, enable, set_text, with_text
from twenty48.game.goals import medals_won
from twenty48.game.records import dates
from twenty48.words import daily
from twenty48.words.language import month_name, week

_DAYS_A_WEEK = 7


def draw_calendar(tiles: dict[date, int], months_back: int) -> None:
    """`tiles` holds the largest of each daily that was played."""
    today = dates.today()
    year, month = divmod(12 * today.year + today.month - 1 - months_back, 12)
    first = date(year, month + 1, 1)
    set_text("calendar-month", month_name(first))
    enable("month-before", min(tiles, default=first) < first)
    enable("month-after", months_back)
    by_id("calendar-days").replaceChildren(*(with_text("th", name) for name in week().values()))
    weeks = by_id("calendar-weeks")
    week_start = first - timedelta(list(week()).index(first.weekday()))
    weeks.replaceChildren()
    while week_start <= first or week_start.month == first.month:
        row = weeks.insertRow()
        for day in (week_start + timedelta(offset) for offset in range(_DAYS_A_WEEK)):
            if day.month == first.month:
                row.append(_cell(day, tiles.get(day, 0), day == today))
            else:
                row.insertCell()
        week_start += timedelta(_DAYS_A_WEEK)


def _cell(day: date, tile: int, is_today: bool) -> Element:
    cell = copy_of("day-template")
    cell.querySelector("span").textContent = str(day.day)
    if tile:
        cell.setAttribute("data-medals", str(medals_won(tile)))
        cell.querySelector("b").textContent = str(tile)
        cell.querySelector(".visually-hidden").textContent = daily.medal(tile)
    if is_today:
        cell.setAttribute("aria-current", "date")
    return cell
