"""A player's progress in words."""

from twenty48.game.records.progress import FEWEST_REPORTS, Aim, Trend
from twenty48.words.games import count


def aim(aim: Aim) -> str:
    return f"Next, aim for {aim.tile}"


def how_often(aim: Aim) -> str:
    if not aim.games:
        return "Finish a game to see how close you are."
    if aim.games == 1:
        return "Your last game did not reach it."
    return f"You reached it in {aim.reached or 'none'} of your last {aim.games} games."


def trends_note(reports: int, trends: list[Trend]) -> str:
    if reports < FEWEST_REPORTS:
        more = count(FEWEST_REPORTS - reports, "more game" if reports else "game")
        return f"Finish and review {more} to see which of your mistakes are shrinking or growing."
    if not trends:
        return f"No kind of mistake has clearly shrunk or grown over {reports} reviews."
    return f"From {reports} of your reviews. Changes that could be chance are left out."


def trend(trend: Trend) -> str:
    way = "Fewer" if trend.shrinking else "More"
    return f"{way} mistakes: from {trend.before:.1f} to {trend.now:.1f} in 100 moves"
