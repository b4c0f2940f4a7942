"""A month of dailies and their medals, in the records panel."""

from datetime import date, timedelta

from js import Element
from twenty48.browser.dom import by_id, copy_of, enable, set_text, show, with_text
from twenty48.game.goals import medals_won
from twenty48.game.records.totals import DailyTile
from twenty48.words import daily
from twenty48.words.language import month_name, week

_DAYS_A_WEEK = 7


def draw_calendar(tiles: dict[date, DailyTile], today: date, months_back: int) -> None:
    year, month = divmod(12 * today.year + today.month - 1 - months_back, 12)
    first = date(year, month + 1, 1)
    set_text("calendar-month", month_name(first))
    enable("month-before", min(tiles, default=first) < first)
    enable("month-after", months_back)
    untimely = (day.replace(day=1) for day, played in tiles.items() if not played.is_in_time)
    show("calendar-note", first in untimely)
    by_id("calendar-days").replaceChildren(*(with_text("th", name) for name in week().values()))
    weeks = by_id("calendar-weeks")
    week_start = first - timedelta(list(week()).index(first.weekday()))
    weeks.replaceChildren()
    while week_start <= first or week_start.month == first.month:
        row = weeks.insertRow()
        for day in (week_start + timedelta(offset) for offset in range(_DAYS_A_WEEK)):
            if day.month == first.month:
                row.append(_cell(day, tiles.get(day), day == today))
            else:
                row.insertCell()
        week_start += timedelta(_DAYS_A_WEEK)


def _cell(day: date, played: DailyTile | None, is_today: bool) -> Element:
    cell = copy_of("day-template")
    cell.querySelector("span").textContent = str(day.day)
    if played:
        said = [daily.medal(played.tile), "" if played.is_in_time else daily.NOT_IN_TIME]
        cell.setAttribute("data-medals", str(medals_won(played.tile)))
        cell.toggleAttribute("data-untimely", not played.is_in_time)
        cell.querySelector("b").textContent = str(played.tile)
        cell.querySelector(".visually-hidden").textContent = " · ".join(filter(None, said))
    if is_today:
        cell.setAttribute("aria-current", "date")
    return cell
