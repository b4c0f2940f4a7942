"""What a review says of the board on screen. A key moment asks before it tells."""

from twenty48.app.study import Study
from twenty48.app.view import View
from twenty48.coach.moments import Moment
from twenty48.coach.review import Judgement
from twenty48.game.rules import slide
from twenty48.words import coaching, games, studying
from twenty48.words import reviewing as words
from twenty48.words.coaching import sentences

_LAST_MOVES = 5


def review_view(study: Study, shown: View) -> View:
    judgement, review, moves = study.judgement, study.review, len(study.line.moves)
    if review:
        note = words.accuracy_note(review.accuracy)
        if study.moment:
            note = words.moment_of(review.moments.index(study.moment) + 1, len(review.moments))
        shown = shown._replace(notes=games.notes(note))
    elif not judgement:
        judged = len(study.judgements or ())
        return shown._replace(progress=(words.progress(judged, moves), judged / moves))
    if study.until:
        return shown._replace(tagline=words.coach_goes_on(study.history.move_at(study.line.cursor)))
    if (moment := study.moment) and moment.kind == "luck" and review and not study.branch:
        return _of_luck(study, moment, review.moves[moment.move], shown)
    if not judgement:
        is_past = not (study.branch or study.line.at_end)
        return shown._replace(tagline=words.AFTER_THE_GOAL) if is_past else shown
    if study.is_varied:
        return shown._replace(verdict=_of_try(study, judgement))
    if study.comparing:
        verdict = _of_comparison(study, judgement)
        return shown._replace(verdict=verdict, hint=None, moves=studying.after_move(study.line))
    return _of_move(study, judgement, shown._replace(moves=studying.before_move(study.history)))


def _of_move(study: Study, judgement: Judgement, shown: View) -> View:
    index, moment, move = study.history.cursor, study.moment, judgement.move
    if moment and study.is_asking:
        question = words.question(index, moment.turn, _is_fatal(study, index, judgement))
        return shown._replace(verdict=(question, words.ASK))
    if moment and moment.kind == "find":
        verdict = words.best_find(index, move), judgement.find_explanation
    else:
        heading = coaching.verdict(words.move_name(index), move, judgement.label)
        verdict = heading, judgement.explanation
    if judgement.is_fault:
        return shown._replace(verdict=verdict, best_move=judgement.best, worse_move=move)
    return shown._replace(verdict=verdict, best_move=move)


def _of_luck(study: Study, moment: Moment, judgement: Judgement, shown: View) -> View:
    before, cells = study.line.seek(moment.move), study.line.game.cells
    pushed = slide(before.game.cells, judgement.move).cells
    spot = next(cell for cell, tile in enumerate(cells) if tile != pushed[cell])
    heading = words.bad_luck(moment.move, moment.turn, _is_fatal(study, moment.move, judgement))
    verdict = heading, sentences(words.unkind_tile(cells[spot]), judgement.luck_explanation)
    return shown._replace(verdict=verdict, spot=spot, moves=studying.after_move(before))


def _is_fatal(study: Study, index: int, judgement: Judgement) -> bool:
    is_late = len(study.line.moves) - index <= _LAST_MOVES and study.line.to_end().game.over
    return is_late and judgement.chance_after < judgement.chance / 3


def _of_try(study: Study, judgement: Judgement) -> tuple[str, str]:
    whose = words.FOUND if study.is_answering and not judgement.is_fault else words.TRY
    return coaching.verdict(whose, judgement.move, judgement.label), judgement.explanation


def _of_comparison(study: Study, judgement: Judgement) -> tuple[str, str]:
    if study.comparing == judgement.move:
        return words.board_after(judgement.move, is_better=False), judgement.explanation
    return words.board_after(judgement.best, is_better=True), judgement.best_explanation
