"""What a review says of the board in a view. Each function gives that view, with its verdict."""

from twenty48.app.screens.review.takeaway import Takeaway
from twenty48.app.view import Message, View, after_last_move
from twenty48.coach.judgement import Judgement
from twenty48.game.history import AWAITED, History
from twenty48.words import coaching, games, studying
from twenty48.words import reviewing as words
from twenty48.words.language import sentences

_LAST_MOVES = 5


def of_game(shown: View, takeaway: Takeaway) -> View:
    """A diagnosis can be read while the moves are still being judged."""
    shown = shown._replace(moves=games.moves_made(shown.history))
    if not takeaway.heading:
        return shown
    detail = sentences(takeaway.evidence, takeaway.advice)
    done = shown.message.done if shown.message else None
    verdict = Message("verdict", takeaway.heading, detail, *takeaway.offer, done=done)
    return shown._replace(message=verdict, is_being_read=True)


def question(shown: View, judgement: Judgement, is_turn: bool) -> View:
    heading = words.question(shown.history.cursor, _gravity(shown.history, judgement, is_turn))
    return _before_move(shown).saying(Message("verdict", heading, words.ASK))


def habit_question(shown: View, slip: Judgement, habit: str) -> View:
    """It cost nothing, so the question names the habit: the one to work on, if it shows that."""
    heading = words.habit_question(
        shown.history.cursor, habit if slip.shows(habit) else slip.breaks[0]
    )
    return _before_move(shown).saying(Message("verdict", heading, words.ASK))


def of_move(shown: View, judgement: Judgement) -> View:
    name, move = words.move_name(shown.history.cursor), judgement.move
    return _before_move(shown).saying(
        Message("verdict", coaching.verdict(name, move, judgement.grade), judgement.explanation),
        rings=tuple(judgement.cells),
        best_move=judgement.better,
        worse_move=None if move == judgement.better else move,
    )


def of_try(shown: View, judgement: Judgement, is_found: bool) -> View:
    if is_found and judgement.slip:  # of a habit that the player has yet to learn
        heading = coaching.verdict(words.FOUND, judgement.move, "good")
        return shown.saying(Message("verdict", heading, words.better_later(judgement.better)))
    whose = words.FOUND if is_found else studying.TRY
    heading = coaching.verdict(whose, judgement.move, judgement.grade)
    rings = after_last_move(shown.history, judgement.cells)
    return shown.saying(Message("verdict", heading, judgement.explanation), rings=rings)


def of_board_after(shown: View, judgement: Judgement, is_better: bool) -> View:
    move = judgement.better if is_better else judgement.move
    detail = judgement.better_explanation if is_better else judgement.explanation
    after = shown.history.play(move, AWAITED)
    return shown._replace(
        history=after,
        message=Message("verdict", words.board_after(move, is_better), detail),
        moves=studying.after_move(shown.history),
        rings=after_last_move(after, judgement.cells),
        best_move=None,
    )


def _before_move(shown: View) -> View:
    return shown._replace(moves=studying.before_move(shown.history))


def _gravity(game: History, judgement: Judgement, is_turn: bool) -> words.Gravity:
    is_late = len(game.moves) - game.cursor <= _LAST_MOVES and game.to_end().game.over
    if is_late and judgement.chance_after < judgement.chance / 3:
        return "fatal"
    return "turn" if is_turn else "setback"
