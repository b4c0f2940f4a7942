"""Games, moves and results in words."""

from datetime import date

from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records.attempt import Result
from twenty48.game.records.totals import Totals
from twenty48.game.rules import Direction, Game
from twenty48.words import daily, playing, racing
from twenty48.words.language import Plural, _, day_name, headed, number, pgettext, sentences
from twenty48.words.playing import notes as notes
from twenty48.words.playing import refusal as refusal

SCORE, ACCURACY = _("Score"), _("Accuracy")
ASSISTED = _("assisted")
CHALLENGE = _("Try this game of twenty48.")
# By what is at stake.
COST_OF_ADVICE = {
    "": "",
    "game": _("A review, a hint or auto-play marks this unfinished game as assisted."),
    "race": _("After a review, a hint or auto-play, these tiles give no new best time."),
}
_PRACTICE = _("Practice")


def place_name(place: Place) -> str:
    match place.kind:
        case "own":
            return playing.OWN_GAME
        case "challenge":
            return playing.challenge_name(place.seed or "")
        case "daily":
            return playing.daily_name(place.day)
        case "practice":
            return _PRACTICE
        case "guided":
            return _("Practice for {tile}").format(tile=place.goal)
        case "race":
            return racing.name(place.goal)


def moves_made(history: History) -> str:
    return playing.moves_made(history.cursor)


def games_played(games: int) -> str:
    return Plural("{count} game", "{count} games").format(games)


def accuracy(out_of_100: float) -> str:
    return _("accuracy {number}").format(number=round(out_of_100))


def offer(score: int) -> str:
    said = Plural("Bring back last game ({count} point)", "Bring back last game ({count} points)")
    return said.format(score)


def position_report(history: History) -> str:
    # Translators: How far into its game a position is.
    move = _("Move {number}.").format(number=number(history.cursor))
    return sentences(move, playing.score_report(history.game.score))


def move_report(before: Game, move: Direction, after: Game) -> str:
    return playing.move_report(before.cells, move, after.cells, after.score)


def shared_replay(final_score: int) -> str:
    said = Plural("A game of twenty48: {count} point.", "A game of twenty48: {count} points.")
    return said.format(final_score)


def about(result: Result, day: date, has_moves: bool) -> str:
    """A game's line in Recent games."""
    unplaced = _("From elsewhere") if result.kind == "outside" else _PRACTICE
    name = place_name(result.place) if result.place else unplaced
    facts = [
        name,
        f"{result.size}×{result.size}",
        playing.moves_made(result.end.moves),
        _outcome(result),
        ASSISTED if result.was_helped else "",
        daily.lateness(result),
    ]
    if result.score > result.end.score:
        facts.append(_("reached {score} in another try").format(score=number(result.score)))
    if result.report:
        facts.append(accuracy(result.report.accuracy))
    if result.accuracy is not None:
        earlier = _("accuracy {number} by the earlier grading")
        facts.append(earlier.format(number=round(result.accuracy)))
    facts += [day_name(day), "" if has_moves else _("moves no longer kept")]
    return " · ".join(filter(None, facts))


def _outcome(result: Result) -> str:
    if result.race and result.race.is_won:
        return racing.time(result.race.time)
    if result.is_a_win:
        return pgettext("a game", "won")
    return pgettext("a game", "finished") if result.finished else pgettext("a game", "unfinished")


def records_note(totals: Totals) -> str:
    """What the figures in Records are of."""
    others = Plural("{count} unfinished game not counted.", "{count} unfinished games not counted.")
    return sentences(
        _("Games, wins, the average and the charts are of games won or lost."),
        others.format(totals.unfinished) if totals.unfinished else "",
        _("Races count only for best scores and the ladder.") if totals.races else "",
    )


def trend_ceiling(highest: float, games_a_point: int) -> str:
    if games_a_point == 1:
        # Translators: The top of a chart.
        return _("Up to {number}").format(number=number(round(highest)))
    # Translators: The top of a chart, on which each dot is the average of some games.
    return Plural(
        "Up to {number}, averaging {count} game a point",
        "Up to {number}, averaging {count} games a point",
    ).format(games_a_point, number=number(round(highest)))


def trend_summary(name: str, games: int, first: float, last: float) -> str:
    change = Plural(
        "From {first} to {last} over {count} game.", "From {first} to {last} over {count} games."
    )
    return headed(name, change.format(games, first=number(round(first)), last=number(round(last))))
