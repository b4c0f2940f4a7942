"""Everything around the board that follows from the session: scores, caption and banner."""

from pyscript import document
from pyscript.ffi import to_js

from twenty48.browser.parts.dom import Element, by_id, enable, set_attribute, set_text, show
from twenty48.browser.parts.notices import announce
from twenty48.coach import NETWORK_SIZE
from twenty48.game.history import History
from twenty48.game.rules import goal_tile
from twenty48.game.session import Session
from twenty48.game.wording import count, move_report, place_name, position_report


class Status:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._shown: History | None = None
        self._ending = ""

    def draw(self) -> None:
        session = self._session
        history = session.shown
        self._draw_caption()
        _draw_number("score", history.game.score)
        _draw_number("best", session.shown_best)
        enable("undo", history.cursor)
        enable("redo", not history.at_end)
        show("offer", session.slot.previous and not session.replay)
        score = count(session.slot.previous_score, "point")
        set_text("take-back-label", f"Bring back last game ({score})")
        show("loading", False)
        before, self._shown = self._shown, history
        move = before and before.step_to(history)
        if before and move and not session.replay:
            _float_points(history.game.score - before.game.score)
            announce(move_report(before, move, history))
        elif before and before.start != history.start:
            announce(f"{by_id('game-name').textContent}. {position_report(history)}")
        elif before and before.game != history.game and not session.replay:
            announce(position_report(history))
        self._draw_banner(just_played=bool(move))
        set_attribute("page", "data-view", session.view)
        set_attribute("page", "data-state", session.state)

    def _draw_caption(self) -> None:
        session = self._session
        history, goal = session.shown, goal_tile(session.shown.game.size)
        moves = count(history.cursor, "move")
        if session.coach_plays:
            name, tagline = "Auto-play", "The coach plays a copy of your game."
            if history.game.over:
                tagline = f"The coach finished with {count(history.game.score, 'point')}."
        elif session.replay:
            name, moves = "Replay", f"Move {history.cursor:,} of {len(history.moves):,}"
            tagline = f"This game reaches {count(session.replay_score, 'point')}."
        else:
            notes = ["assisted"] * session.attempt.result.assisted + [f"goal\xa0{goal}"]
            name = place_name(session.place)
            set_text("game-notes", "".join(f" ·\xa0{note}" for note in notes))
            target = 2 * max(history.game.cells) if history.game.won else goal
            tagline = f"Join equal tiles to make {target}."
        set_text("game-name", name)
        show("game-notes", not session.replay)
        set_text("move-count", moves)
        set_text("tagline", tagline)

    def _draw_banner(self, just_played: bool) -> None:
        session = self._session
        game = session.shown.game
        won = session.attempt.just_won and not session.replay
        over = game.over and not session.replay
        show("review-game", over and game.size == NETWORK_SIZE and session.shown.cursor)
        show("share-result", over and session.place.kind != "practice")
        title = "You won!" if won else "Game over" if over else ""
        detail = "No moves left" if over else f"You made {goal_tile(game.size)}"
        ending = title and f"{title} {detail}"
        if ending == self._ending:
            return
        self._ending = ending
        show("banner", ending)
        set_attribute("banner", "data-won", "" if won else None)
        set_text("banner-title", title)
        set_text("banner-detail", detail)
        show("keep-going", not over)
        show("play-again", over)
        by_id("stamp").replaceChildren(*([_span(title)] if title and just_played else []))
        if ending:
            announce(f"{ending}. Score {game.score}.")
            by_id("play-again" if over else "keep-going").focus(to_js({"preventScroll": True}))


def _draw_number(element_id: str, number: int) -> None:
    text = f"{number:,}"
    if set_text(element_id, text):
        by_id(element_id).style.setProperty("--length", len(text))


def _float_points(points: int) -> None:
    if points:
        by_id("points").replaceChildren(_span(f"+{points:,}"))


def _span(text: str) -> Element:
    span = document.createElement("span")
    span.textContent = text
    return span
