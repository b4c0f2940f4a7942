"""What surrounds the board on each screen, as plain values."""

from itertools import zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple, assert_never

from twenty48.app.app import App, Screen
from twenty48.app.exercise import Exercise
from twenty48.app.opening import Opening
from twenty48.app.play import Play
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.game.goals import first_goal
from twenty48.game.history import History
from twenty48.game.place import PlaceKind
from twenty48.game.records.totals import Best
from twenty48.game.rules import Direction
from twenty48.saving.kinds import BEST
from twenty48.words import coaching, endings, games, studying

if TYPE_CHECKING:
    from twenty48.coach.hints import Hint

State = Literal["playing", "won", "over"]

_WORTH_BEATING = 200  # points: a lower Best is from a few moves to try the game out


class Banner(NamedTuple):
    title: str
    detail: str
    won: bool
    over: bool


class View(NamedTuple):
    kind: PlaceKind | Literal["replay", "position"]
    state: State
    best: int
    name: str
    moves: str = ""
    notes: str = ""
    # The line above the board shows the first of these six that is there.
    banner: Banner | None = None
    progress: tuple[str, float] | None = None
    hint: "Hint | None" = None
    verdict: tuple[str, str] | None = None
    offer: str = ""
    tagline: str = ""
    # Marks on the board.
    won: bool = False
    spot: int | None = None  # a ringed cell
    best_move: Direction | None = None
    worse_move: Direction | None = None


def view(app: App) -> View:
    screen, game = app.screen, app.screen.history.game
    state: State = "over" if game.over else "playing"
    best = (app.library.read(BEST, game.size) or Best()).score
    match screen:
        case Play():
            shown = _play_view(screen, state)
        case Study():
            shown = _study_view(screen, state, best)
        case Setup():
            shown = View(
                "position", "playing", best, studying.SETUP, tagline=studying.HOW_TO_SET_UP
            )
        case Exercise():
            from twenty48.app.exercise_view import exercise_view  # play does not need it

            shown = exercise_view(screen, View("position", state, best, ""))
        case Opening():
            progress = (studying.OPENING, screen.progress)
            shown = View("replay", state, best, studying.REPLAY, progress=progress)
        case _:
            assert_never(screen)
    if app.waking is not None and not _is_reading(screen):
        shown = shown._replace(progress=(coaching.WAKING, app.waking))
    if shown.hint:
        shown = shown._replace(best_move=shown.hint.move, worse_move=None)
    return shown


def _is_reading(screen: Screen) -> bool:
    """Whether the coach is waking only so as to be ready."""
    return isinstance(screen, Exercise) and not (screen.history.cursor or screen.hinting)


def pictured(screen: Screen) -> History:
    return screen.pictured if isinstance(screen, Study) else screen.history


def _play_view(play: Play, state: State) -> View:
    game, won, over = play.history.game, play.attempt.just_won, state == "over"
    result, goal, banner = play.attempt.result, games.tile_to_make(game), None
    note = games.goal_note(goal)
    if won or over:
        words = endings.banner(game, won, over, play.best.score if result.counts else None)
        banner, note = Banner(*words, won, over), endings.streak(play.streak) or note
    return View(
        play.place.kind,
        "won" if won and not over else state,
        play.best.score,
        games.place_name(play.place),
        games.moves_made(play.history),
        games.notes(games.ASSISTED * result.was_helped, note),
        banner,
        hint=play.hint,
        won=won,
        offer=games.offer(play.slot.previous_score) if play.slot.previous else "",
        tagline=games.tagline(goal),
    )


def _study_view(study: Study, state: State, best: int) -> View:
    history, moves = study.history, len(study.line.moves)
    if study.by_coach:
        name, tagline = studying.AUTO_PLAY, studying.auto_play_tagline(history.game)
    elif study.branch:
        name, tagline = studying.TRY, studying.try_tagline(history.game)
    elif moves:
        name = studying.REVIEW if study.reviewing else studying.REPLAY
        tagline = studying.replay_tagline(study.final_score)
    else:
        name, tagline = studying.STUDY, studying.HOW_TO_STUDY
    if study.free_cells:
        tagline = studying.HOW_TO_PLACE if study.placing else studying.HOW_TO_CHANGE
    counted = games.moves_made(history) if study.branch or not moves else studying.move_of(history)
    shown = View("replay" if moves else "position", state, best, name, counted)
    shown = shown._replace(hint=study.hint, tagline=tagline)
    if not study.reviewing:
        return shown
    from twenty48.app.review_view import review_view

    return review_view(study, shown)


def feats(before: Screen, after: Screen) -> str:
    """What the move from one to the other did that the player had never done, if anything."""
    if not (isinstance(before, Play) and isinstance(after, Play)):
        return ""
    old, new = before.best, after.best
    is_first = new.tile > old.tile and 2 * new.tile >= first_goal(after.place.size)
    # A game that holds the Best raises it at every merge.
    is_best = new.holder != old.holder and old.score >= _WORTH_BEATING
    return " ".join([endings.first_tile(new.tile)] * is_first + [endings.NEW_BEST] * is_best)


def announcement(before: Screen, move: Direction | None, app: App, shown: View) -> str:
    """What a screen reader should say of a change of screen, and of the move that made it."""
    screen = app.screen
    old, new = before.history, screen.history
    if app.refused:
        return games.refusal(app.refused, shown.state == "won")
    arrived = type(before) is not type(screen) or old.start != new.start
    if (old.game == new.game and not arrived) or (isinstance(screen, Study) and screen.playing):
        return ""
    if shown.banner:
        return endings.ending_report(shown.banner.title, shown.banner.detail, new.game)
    if move and new.cursor == old.cursor + 1:
        return games.move_report(old.game, move, new.game)
    if not isinstance(screen, Play) and type(before) is type(screen) and old.cursor == new.cursor:
        pairs = enumerate(zip_longest(old.game.cells, new.game.cells))
        if len(changed := [cell for cell, (was, now) in pairs if was != now]) == 1:
            return studying.cell_name(new.game, changed[0])
    return f"{shown.name}. " * arrived + games.position_report(new)
