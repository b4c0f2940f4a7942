"""A player's progress in words."""

from twenty48.game.records.progress import FEWEST_REPORTS, Aim, Trend
from twenty48.words.language import Plural, _, decimal


def aim(aim: Aim) -> str:
    return _("Next, aim for {tile}").format(tile=aim.tile)


def how_often(aim: Aim) -> str:
    if not aim.games:
        return _("Finish a game to see how close you are.")
    if aim.games == 1:
        return _("Your last game did not reach it.")
    if not aim.reached:
        return Plural(
            "You reached it in none of your last {count} game.",
            "You reached it in none of your last {count} games.",
        ).format(aim.games)
    return Plural(
        "You reached it in {number} of your last {count} game.",
        "You reached it in {number} of your last {count} games.",
    ).format(aim.games, number=aim.reached)


def trends_note(reports: int, trends: list[Trend]) -> str:
    if not reports:
        return Plural(
            "Finish and review {count} game to see which of your mistakes are shrinking or"
            " growing.",
            "Finish and review {count} games to see which of your mistakes are shrinking or"
            " growing.",
        ).format(FEWEST_REPORTS)
    if reports < FEWEST_REPORTS:
        return Plural(
            "Finish and review {count} more game to see which of your mistakes are shrinking or"
            " growing.",
            "Finish and review {count} more games to see which of your mistakes are shrinking or"
            " growing.",
        ).format(FEWEST_REPORTS - reports)
    if not trends:
        return Plural(
            "No kind of mistake has clearly shrunk or grown over {count} review.",
            "No kind of mistake has clearly shrunk or grown over {count} reviews.",
        ).format(reports)
    return Plural(
        "From {count} of your reviews. Changes that could be chance are left out.",
        "From {count} of your reviews. Changes that could be chance are left out.",
    ).format(reports)


def trend(trend: Trend) -> str:
    if trend.shrinking:
        said = _("Fewer mistakes: from {before} to {after} in 100 moves")
    else:
        said = _("More mistakes: from {before} to {after} in 100 moves")
    return said.format(before=decimal(trend.before), after=decimal(trend.now))
