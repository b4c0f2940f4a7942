"""What surrounds the board on each screen, as plain values."""

from typing import Literal, NamedTuple

from twenty48.app.app import App, Screen
from twenty48.app.play import Play
from twenty48.app.study import Opening, Study
from twenty48.game.place import Kind
from twenty48.saving.kinds import BEST
from twenty48.words import games

State = Literal["playing", "won", "over"]


class Banner(NamedTuple):
    title: str
    detail: str
    won: bool
    over: bool


class View(NamedTuple):
    kind: Kind | Literal["opening", "replay", "auto"]
    state: State
    best: int
    name: str
    moves: str
    tagline: str
    notes: str = ""
    banner: Banner | None = None
    offer: str = ""


def view(app: App) -> View:
    screen = app.screen
    history, game = screen.history, screen.history.game
    state: State = "over" if game.over else "playing"
    if isinstance(screen, Play):
        return _play_view(screen, state)
    best = app.library.read(BEST, game.size) or 0
    match screen:
        case Opening():
            return View("opening", state, best, games.REPLAY, "", "")
        case Study(branch=None):
            tagline = games.replay_tagline(screen.final_score)
            return View("replay", state, best, games.REPLAY, games.move_of(history), tagline)
        case Study():
            tagline = games.auto_play_tagline(game)
            return View("auto", state, best, games.AUTO_PLAY, games.moves_made(history), tagline)


def _play_view(play: Play, state: State) -> View:
    game, won, over = play.history.game, play.attempt.just_won, state == "over"
    goal = games.next_goal(game)
    return View(
        play.place.kind,
        "won" if won and not over else state,
        play.best,
        games.place_name(play.place),
        games.moves_made(play.history),
        games.tagline(goal),
        games.notes(goal, play.attempt.result.assisted),
        Banner(*games.banner(game, won, over), won, over) if won or over else None,
        games.offer(play.slot.previous_score) if play.slot.previous else "",
    )


def announcement(before: Screen, screen: Screen, shown: View) -> str:
    """What a screen reader should say of a change of screen, if anything."""
    old, new = before.history, screen.history
    if isinstance(screen, Play) and screen.refused and screen is not before:
        return games.refusal(screen.refused, shown.state == "won")
    if old.game == new.game or (isinstance(screen, Study) and screen.playing):
        return ""
    if shown.banner:
        return games.ending_report(shown.banner.title, shown.banner.detail, new.game)
    if isinstance(screen, Play) and (move := old.step_to(new)):
        return games.move_report(old.game, move, new.game)
    return f"{shown.name}. " * (old.start != new.start) + games.position_report(new)
