"""From one screen to another. The address follows from the app's entry and the screen's fragment.

Start-up pays only for play, so every other screen is imported where it is first opened.
"""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from twenty48.app import panels
from twenty48.app.app import App, Screen
from twenty48.app.screens.play import Play, in_play
from twenty48.game.cells import check_size
from twenty48.game.formats import links, reading
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.problems import CODE_OR_TILES
from twenty48.game.records import dates
from twenty48.game.rules import Game
from twenty48.saving.fields import Data, field, from_text
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import ENTRY, FOLLOWED
from twenty48.words import daily, games, notices

if TYPE_CHECKING:
    from twenty48.app.screens.study.state import Study


def arrive(app: App, fragment: str, entry: str | None) -> None:
    """Show what the address asks for: at an entry that we have been to, or by a followed link."""
    app.add_entry(entry)
    note = _restore_note(app)
    try:
        target = links.read_link(fragment, dates.today())
        _open(app, target, note, afresh=not entry)
    except ValueError as error:
        refuse(app, error)
    else:
        if not entry:
            _remark_on(app, fragment, fragment, target)


def go(app: App, target: links.Link, *, afresh: bool = False) -> None:
    """Show a place, a recorded game or position, a lesson, or with None the player's own game.

    Raises ValueError, having changed nothing, for a replay or a lesson that cannot be.
    """
    entry, left = app.entry, app.screen
    _open(app, target, {}, afresh)
    app.add_entry()
    if left.name == app.screen.name == "play" and left.fragment == app.screen.fragment:
        app.entry = entry  # Back has nowhere else to lead


def follow(app: App, target: links.Link, pasted: str) -> None:
    """Go where some pasted text leads. Raises ValueError."""
    go(app, target, afresh=True)
    _remark_on(app, pasted, links.link_within(pasted), target)


def take_next_step(app: App) -> None:
    """The one that the screen's message offers."""
    if message := app.screen.view(app).message:
        go(app, message.link, afresh=True)


def take_suggestion(app: App) -> None:
    if (message := app.screen.view(app).message) and not message.link:
        take_step_on_path(app)
    else:
        go(app, Place.daily(dates.today()))


def take_step_on_path(app: App) -> None:
    from twenty48.app.path import Path

    go(app, Path(app.library).next_offer.link, afresh=True)


def go_on(app: App) -> None:
    """To the next position of a lesson or, once an exercise is passed, to whatever follows it."""
    from twenty48.app.screens.exercise.drill import Drill
    from twenty48.app.screens.exercise.screen import Exercise

    match app.screen:
        case Drill(is_between_positions=True) as drill:
            app.screen = drill.next_position()
        case Exercise(result="passed") as exercise:
            _, later = exercise.following(app.library)
            if isinstance(later, Exercise):
                app.show(later)
            elif later:
                go(app, later, afresh=True)
            else:
                app.open("learn")


def refuse(app: App, error: ValueError) -> None:
    _open(app, None, {}, afresh=False)
    app.tell("link", notices.bad_link(error))


# Games to play


def go_to_my_game(app: App) -> None:
    """To the game that was left for this screen. From practice or a link, to the player's own."""
    if app.screen.name == "play" or app.place.kind == "practice":
        go(app, None)
    else:
        play_at(app, app.place)


def play_at(app: App, place: Place) -> None:
    if place.kind == "own":
        choose_size(app, place.size)
    else:
        go(app, place)


def choose_size(app: App, size: int) -> None:
    _keep_size(app, size)
    go(app, None)


def play_again(app: App) -> None:
    """After another day's daily comes today's, unless that is done too."""
    today = Place.daily(dates.today())
    if app.place.kind == "daily" and app.place != today and today.day not in app.library.dailies():
        go(app, today)
        app.cheer(daily.TODAYS)
    else:
        in_play(InProgress.new_game)(app)


def begin_at(app: App, place: Place) -> None:
    """With a new game, whatever is in progress there."""
    go(app, place)
    in_play(InProgress.new_game)(app)


def play_seed(app: App, text: str) -> None:
    """Raises ValueError."""
    follow(app, links.read_typed(text, app.screen.history.game.size, dates.today()), text)


def practise(app: App, game: Game) -> None:
    if not game.over:
        begin_at(app, Place.practice(game))


def switch_coach(app: App) -> None:
    """On or off, in practice."""
    from twenty48.app.screens.coached import Coached

    def switched(play: Play) -> Play:
        return play.switched() if isinstance(play, Coached) else Coached.restored(play.stored, {})

    app.act(Play, switched)


def open_stored(app: App, how: str, attempt_id: str) -> None:
    """To "resume", "watch" or "review"."""
    attempt = app.library.attempt(attempt_id)
    if attempt is None:  # it went, in another tab, since the list was drawn
        app.open(panels.Recent.of(app.library))
    elif how == "resume":
        play_at(app, attempt.place)
        in_play(lambda stored: stored.switched_to(attempt))(app)
    elif how == "watch":
        watch(app, attempt.history.to_end())
    else:
        review(app, attempt.history.to_end())


# Games to look at, as far as their cursor


def watch(app: App, history: History) -> None:
    from twenty48.app.screens.study.screen import Studying

    app.show(Studying.at(history.without_undone().seek(0)))


def resume_following(app: App) -> None:
    from twenty48.app.screens.study.following import Following

    if history := app.library.read(FOLLOWED):
        app.show(Following.resumed(history))


def auto_play(app: App, history: History) -> None:
    from twenty48.app.screens.study.screen import Studying
    from twenty48.app.screens.study.state import Study

    app.show(Studying(Study.of(history).auto_play()))


def review(app: App, history: History) -> None:
    from twenty48.app.screens.study.state import Study

    review_study(app, Study.of(history))


def review_study(app: App, study: "Study") -> None:
    from twenty48.app.screens.review.screen import Reviewing

    app.show(Reviewing.of(study))


def set_up(app: App, history: History) -> None:
    from twenty48.app.screens.setup import Setup

    app.show(Setup.of(history.game.cells))


def _open(app: App, target: links.Link, note: Data, afresh: bool) -> None:
    """Raises ValueError, having changed nothing."""
    if isinstance(target, Recording):
        from twenty48.app.screens.opening import Opening

        app.screen = Opening.of(target, partial(_studied, note=note), partial(refuse, app))
    elif isinstance(target, links.Topic):
        from twenty48.app.screens.exercise.opening import exercise_on

        if not (exercise := exercise_on(app.library, target, note)):
            _open(app, None, {}, afresh=False)
            app.open("learn")
            return
        app.screen = exercise
    else:
        if note and not target and app.place.kind == "own":  # Back finds the size that was left
            _keep_size(app, app.place.size)
        app.place = target or Place("own", app.library.settings().size)
        stored = InProgress.at(app.library, app.place)
        app.screen = _playing(app, stored, note, afresh)
    app.panel = None
    app.notices.pop("link", None)


def _playing(app: App, stored: InProgress, note: Data, afresh: bool) -> Play:
    match stored.place.kind:
        case "guided":
            from twenty48.app.screens.guided import Guided

            return Guided.entered(stored) if afresh else Guided.restored(stored, note)
        case "race":
            from twenty48.app.screens.race import Racing

            return Racing.entered(stored, app.clock) if afresh else Racing(stored, clock=app.clock)
        case "practice" if "coach" in note and not afresh:
            from twenty48.app.screens.coached import Coached

            return Coached.restored(stored, note)
        case kind:
            return Play(stored.new_game() if afresh and kind == "practice" else stored)


def _studied(history: History, note: Data) -> Screen:
    if not any(history.start.cells):
        from twenty48.app.screens.setup import Setup

        return Setup.of(history.start.cells).restored(note)
    from twenty48.app.screens.study.screen import Studying

    study = Studying.at(history).study.restored(note)
    if "following" in note:
        from twenty48.app.screens.study.following import Following

        return Following(study, kept=study.history)
    if "review" not in note:
        return Studying(study)
    from twenty48.app.screens.review.screen import Reviewing

    return Reviewing.restored(study, note)


def _restore_note(app: App) -> Data:
    """The entry's note, whose place becomes the app's. A new entry has none, and keeps it."""
    with suppress(ValueError):
        note = from_text(app.tab.get(ENTRY + app.entry) or "")
        left = links.read_link(field(note, "place", str), dates.today())
        app.place = left if isinstance(left, Place) else Place("own", check_size(note.get("size")))
        return note
    return {}


def _keep_size(app: App, size: int) -> None:
    app.library.change_settings(app.library.settings()._replace(size=size))


def _remark_on(app: App, text: str, fragment: str, target: links.Link) -> None:
    """Where the text could have meant something else."""
    if isinstance(target, Place) and target.seed:  # which is no board, though it may look like one
        if meant := links.unpunctuated(fragment, target):
            text, label = notices.doubtful_seed(target.seed), notices.open_seed(meant.seed)
            app.tell("link", text, {label: partial(go, app, meant)})
    elif isinstance(target, Place | Recording) and (remark := reading.remark_on(text)):
        as_tiles = {notices.READ_AS_TILES: lambda: go(app, links.as_tiles(target), afresh=True)}
        app.tell("link", notices.problem(remark), as_tiles if remark is CODE_OR_TILES else {})
    if isinstance(app.screen, Play) and app.screen.stored.has_lapsed:  # it is about to give way
        lapsed = {games.place_name(app.place): partial(begin_at, app, app.place)}
        app.tell("link", daily.TODAYS, lapsed)
