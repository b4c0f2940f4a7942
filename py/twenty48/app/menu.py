"""The commands of the menu, and of the panels behind it."""

from typing import Any

from twenty48.app import dates, panels
from twenty48.app.app import App
from twenty48.app.play import Play
from twenty48.app.study import Study
from twenty48.game import links
from twenty48.game.place import Place
from twenty48.words import games


def open_daily(app: App) -> None:
    app.go(Place.daily(dates.today()))


def play_seed(app: App, text: str) -> None:
    """Raises ValueError."""
    app.go(links.read_typed(text, app.screen.history.game.size, dates.today()), afresh=True)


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


def review_shown(app: App) -> None:
    app.open(panels.Review(app.screen.history.to_end()))


def choose_moment(app: App, index: str) -> None:
    app.act_on_panel(panels.Review, lambda review: review.choose(int(index)))


def play_on_from_review(app: App) -> None:
    if isinstance(app.panel, panels.Review):
        app.practise(app.panel.position.game)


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
        app.go(attempt.history.to_end())
    else:
        app.open(panels.Review(attempt.history.to_end()))


# What to share: a sentence, and a link's fragment.


def challenge(app: App) -> tuple[str, str]:
    start = app.screen.history.start
    return games.CHALLENGE, links.place_fragment(Place.dealing(start))


def result(app: App) -> tuple[str, str]:
    text, fragment = challenge(app)
    return games.shared_result(app.screen.attempt) if isinstance(
        app.screen, Play
    ) else text, fragment


def replay(app: App) -> tuple[str, str]:
    score = app.screen.final_score if isinstance(app.screen, Study) else 0
    return games.shared_replay(score), app.screen.fragment
