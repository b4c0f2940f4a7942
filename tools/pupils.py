"""Model players who know some habits and lack others. Each plays for the standard home."""

import random
from collections.abc import Callable, Collection, Mapping

from tools.players import Player
from twenty48 import Game, plan
from twenty48.game.cells import Cells
from twenty48.game.history import History
from twenty48.game.rules import Direction
from twenty48.plan.choosing import in_priority, narrowed
from twenty48.plan.habits import HABITS, PLAN, Liking
from twenty48.plan.home import CORNER, SIZE, STANDARD, Home
from twenty48.plan.reason import Option, options_on
from twenty48.plan.shapes import (
    keeps_a_safe_move,
    percent_risk,
    points_in_two_moves,
    row_run,
    snake_turn,
    total,
)


def played(player: Player, seed: str, home: Home = STANDARD) -> History:
    """One game from this home, to its end or its first 2048. The seed fixes the whims too."""
    history, rng = History.begin(Game.new(seed=seed)), random.Random(seed)
    while not (history.game.over or history.game.won):
        seen = Game(home.unturn_board(history.game.cells), "decoy")
        move = home.turn_move(player(seen, rng))
        before, history = history, history.play(move)
        if history is before:
            raise ValueError(f"the player chose {move}, which moves nothing")
    return history


def tried(player: Player, start: Cells, goal: int, rng: random.Random) -> History:
    """One try alone from a practice position in the standard home, to the goal or a loss."""
    history = History.begin(Game(start, str(rng.random())))
    while not (history.game.over or max(history.game.cells) >= goal):
        history = history.play(player(Game(history.game.cells, "decoy"), rng))
    return history


def pupil(habits: Collection[str] = HABITS, forgets: Mapping[str, float] = {}) -> Player:
    """Picks at random among the moves that its habits leave, forgetting each at its own rate."""

    def player(game: Game, rng: random.Random) -> Direction:
        options = options_on(game.cells)
        for habit in in_priority(habits):
            if rng.random() >= forgets.get(habit.name, 0):
                options = habit.liked(options)
        return rng.choice(options).move

    return player


def whole_plan(game: Game, rng: random.Random) -> Direction:
    return rng.choice(plan.moves(game.rows))


def without(*lacking: str) -> list[str]:
    return [habit for habit in HABITS if habit not in lacking]


def _whole_snake(option: Option) -> Liking:
    run = row_run(option.after)
    turn = snake_turn(option.after) if len(run) == SIZE else []
    return (total(option.after, run + turn),)


def cousin(habits: Collection[str] = HABITS) -> Player:
    """Has habits like the plan's, ranked differently. It mends nothing, and minds "up" little."""
    rules: dict[str, Callable[[Option], Liking]] = {
        "room": PLAN["room"].likes,
        "row": PLAN["row"].likes,
        "order": _whole_snake,
        "ahead": PLAN["ahead"].likes,
        "corner": lambda option: (option.move != "up",),
        "merge": PLAN["merge"].likes,
    }
    known = [rule for habit, rule in rules.items() if habit in habits]

    def player(game: Game, rng: random.Random) -> Direction:
        options = options_on(game.cells)
        return max(options, key=lambda it: ([rule(it) for rule in known], rng.random())).move

    return player


def weigher(habits: Collection[str] = HABITS) -> Player:
    """Ranks no habit above another: it adds up what each is worth in points, with some noise."""

    def worth(option: Option) -> float:
        after, largest = option.after, max(option.after)
        worths: dict[str, float] = {
            "corner": largest * ((after[CORNER] == largest) - (option.move == "up") / 2),
            "row": 8 * total(after, row_run(after)),
            "merge": points_in_two_moves(option),
            "order": 4 * total(after, snake_turn(after)),
            "ahead": largest / 2 * keeps_a_safe_move(after),
            "room": -largest * percent_risk(after),
        }
        return sum(worths[habit] for habit in habits)

    def player(game: Game, rng: random.Random) -> Direction:
        return max(options_on(game.cells), key=lambda it: worth(it) + rng.gauss(0, 1)).move

    return player


def careless(player: Player, move: Direction, rate: float) -> Player:
    """Makes this move without looking, on this share of the boards where it can."""

    def careless_player(game: Game, rng: random.Random) -> Direction:
        if rng.random() < rate and move in game.legal_moves:
            return move
        return player(game, rng)

    return careless_player


def slider(player: Player, rate: float) -> Player:
    """Slides a row that has a gap in it, on this share of the boards where it can."""

    def sliding_player(game: Game, rng: random.Random) -> Direction:
        is_open = game.cells[CORNER] and not all(game.cells[CORNER:])
        return "right" if is_open and rng.random() < rate else player(game, rng)

    return sliding_player


def in_spells(player: Player, other: Player) -> Player:
    """Plays as each of these in turn, for about fifty moves at a time."""

    def changing_player(game: Game, rng: random.Random) -> Direction:
        spell = sum(game.cells) // 110  # a move adds 2.2 to the board, on average
        return (other if spell % 2 else player)(game, rng)

    return changing_player


def greedy(game: Game, rng: random.Random) -> Direction:
    return max(options_on(game.cells), key=lambda option: (option.gained, rng.random())).move


def grabber(game: Game, rng: random.Random) -> Direction:
    """Has every habit but one: it takes the most points now, and plans no merge."""
    options = narrowed(options_on(game.cells), without("merge"))
    return max(options, key=lambda option: (option.gained, rng.random())).move


def masher(game: Game, rng: random.Random) -> Direction:
    """Down and left in no order; right if it must, and up as a last resort."""
    legal = game.legal_moves
    usual = [move for move in legal if move in ("down", "left")]
    if usual:
        return rng.choice(usual)
    return "right" if "right" in legal else "up"


def taught(player: Player, habits: Collection[str]) -> Player:
    """Plays as it always did, except where that would break one of these habits."""

    def taught_player(game: Game, rng: random.Random) -> Direction:
        options = narrowed(options_on(game.cells), habits)
        allowed, own = [option.move for option in options], player(game, rng)
        return own if own in allowed else rng.choice(allowed)

    return taught_player
