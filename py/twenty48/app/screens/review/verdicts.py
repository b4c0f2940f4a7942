"""What a review says of the board in a view. Each function gives that view, with its verdict."""

from twenty48.app.view import Verdict, View
from twenty48.coach.judgement import Judgement
from twenty48.coach.moments import Moment
from twenty48.coach.review import Review
from twenty48.game.history import AWAITED, History
from twenty48.game.rules import slide
from twenty48.words import coaching, studying
from twenty48.words import reviewing as words

_LAST_MOVES = 5


def place_in(review: Review, moment: Moment | None) -> str:
    if moment:
        return words.moment_of(review.moments.index(moment) + 1, len(review.moments))
    return words.accuracy_note(review.accuracy)


def question(shown: View, moment: Moment, judgement: Judgement) -> View:
    heading = words.question(moment.move, _gravity(shown.history, moment, judgement))
    verdict = Verdict(heading, words.ASK)
    return shown._replace(verdict=verdict, moves=studying.before_move(shown.history))


def of_move(shown: View, moment: Moment | None, judgement: Judgement) -> View:
    index, move = shown.history.cursor, judgement.move
    if moment and moment.kind == "find":
        verdict = Verdict(words.best_find(index, move), judgement.explanation)
    else:
        heading = coaching.verdict(words.move_name(index), move, judgement.label)
        verdict = Verdict(heading, judgement.explanation)
    shown = shown._replace(verdict=verdict, moves=studying.before_move(shown.history))
    if judgement.is_fault:
        return shown._replace(best_move=judgement.best, worse_move=move)
    return shown._replace(best_move=move)


def of_luck(shown: View, moment: Moment, judgement: Judgement) -> View:
    before, cells = shown.history.seek(moment.move), shown.history.game.cells
    pushed = slide(before.game.cells, judgement.move).cells
    spot = next(cell for cell, tile in enumerate(cells) if tile != pushed[cell])
    heading = words.bad_luck(moment.move, _gravity(shown.history, moment, judgement))
    detail = words.unkind_tile(cells[spot])
    verdict = Verdict(heading, detail)
    return shown._replace(verdict=verdict, spot=spot, moves=studying.after_move(before))


def of_try(shown: View, judgement: Judgement, is_found: bool) -> View:
    whose = words.FOUND if is_found else studying.TRY
    heading = coaching.verdict(whose, judgement.move, judgement.label)
    return shown._replace(verdict=Verdict(heading, judgement.explanation))


def of_board_after(shown: View, judgement: Judgement, is_better: bool) -> View:
    move = judgement.best if is_better else judgement.move
    detail = judgement.best_explanation if is_better else judgement.explanation
    return shown._replace(
        history=shown.history.play(move, AWAITED),
        verdict=Verdict(words.board_after(move, is_better), detail),
        moves=studying.after_move(shown.history),
        hint=None,
    )


def _gravity(game: History, moment: Moment, judgement: Judgement) -> words.Gravity:
    is_late = len(game.moves) - moment.move <= _LAST_MOVES and game.to_end().game.over
    if is_late and judgement.chance_after < judgement.chance / 3:
        return "fatal"
    return "turn" if moment.turn else "setback"
