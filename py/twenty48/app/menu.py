"""The commands of the menu, and of the panels behind it."""

from typing import Any

from twenty48.app import panels
from twenty48.app.app import App
from twenty48.app.play import Play
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.game.formats import links
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import AWAITED, History
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.words import endings, games


def open_daily(app: App) -> None:
    app.go(Place.daily(dates.today()))


def play_seed(app: App, text: str) -> None:
    """Raises ValueError."""
    app.follow(links.read_typed(text, app.screen.history.game.size, dates.today()), text)


def open_recent(app: App) -> None:
    app.panel = panels.Recent([saved for saved in app.library.games() if saved.result.moves])


def open_records(app: App) -> None:
    results = [saved.result for saved in app.library.games()]
    app.panel = panels.Records(results, app.screen.history.game.size)


def pass_through_size(app: App, size: int) -> None:
    """Arrow keys choose each size on their way to the one that is wanted, so the menu stays."""
    panel = app.panel
    app.choose_size(size)
    app.open(panel)


def change_setting(app: App, **change: Any) -> None:
    app.library.change_settings(app.library.settings()._replace(**change))


def watch(app: App, history: History) -> None:
    app.show(Study.of(history).seek(0))


def review(app: App, history: History) -> None:
    app.show(Study.of(history).toggle_review())


def game_on_screen(app: App) -> History:
    """A played game ends at its cursor, since the rest was undone. A studied one goes on."""
    history = app.screen.history
    if not isinstance(app.screen, Study):
        return history
    end = history.to_end()
    return end.seek(end.cursor - 1) if end.last_tile == AWAITED else end


def auto_play(app: App) -> None:
    if not isinstance(app.screen, Study):
        app.show(Study.of(app.screen.history))
    app.act(Study, Study.auto_play)
    app.close_panel()


def back_to_line(app: App) -> None:
    """As a new step, so that Back returns to the other moves: they may have taken an hour."""
    if isinstance(app.screen, Study) and app.screen.branch:
        app.show(app.screen.back_to_line())


def set_up(app: App) -> None:
    game = app.screen.history.game
    app.show(Setup(game.cells, score=game.score if isinstance(app.screen, Study) else 0))


def study_setup(app: App) -> None:
    app.show(Study.of(app.screen.history))


def act_on_recent(app: App, action: str, attempt_id: str) -> None:
    attempt = app.library.attempt(attempt_id)
    if attempt is None:  # it went, in another tab, since the list was drawn
        open_recent(app)
    elif action == "resume":
        if attempt.result.kind == "own":
            app.choose_size(attempt.result.size)
        else:
            app.go(attempt.place)
        app.act(Play, lambda play: play.switched_to(attempt))
        app.library.save(attempt)  # its moves may just have gone to make room for its slot
    elif action == "watch":
        watch(app, attempt.history.to_end())
    else:
        review(app, attempt.history.to_end())


# What to share: a sentence, and a link's fragment.


def challenge(app: App) -> tuple[str, str]:
    start = app.screen.history.start
    return games.CHALLENGE, links.place_fragment(Place.dealing(start))


def result(app: App) -> tuple[str, str]:
    play = app.screen
    assert isinstance(play, Play)  # no other screen has a banner
    return endings.shared_result(play.attempt, play.streak), challenge(app)[1]


def replay(app: App) -> tuple[str, str]:
    """The game as it is shown, with any other moves that are being tried."""
    history = app.screen.history
    text = games.shared_replay(history.to_end().game.score)
    return text, links.recording_fragment(Recording.of(history))
