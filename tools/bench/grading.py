"""Whether a review means something: reviews of model players whose styles it never learned."""

import argparse
import re
from collections import Counter
from itertools import chain, count, islice
from statistics import fmean

import numpy as np

from tools import players, pupils
from tools.bench import compiled
from tools.bench.estimates import average, rate
from tools.players import reviewed
from tools.train.bitboard import from_cells, slide, with_new_tile
from tools.train.packing import unpack
from tools.train.players import OTHER_STYLES, Player, half_the_time, makes_goal, new_player
from twenty48 import Game, Replay
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.hints import Hint
from twenty48.coach.judgement import Judgement
from twenty48.coach.review import Review
from twenty48.game.goals import GOALS
from twenty48.game.rules import DIRECTIONS, Direction
from twenty48.plan import HOMES, up_to

PLAYOUTS = 300
LAST_MOVES = 5
GAMES_DIAGNOSED = 3
LATE_MOVES = 4000  # of each player, past 2048
HINT_EVERY = 15  # moves
FIGURE_OR_MOVE = r"\d+|(?<!lines )\b(up(?! to)|right|down|left)\b"
BEGINNERS = {
    "random": players.at_random,
    "takes the most points": pupils.greedy,
    "a careless up": pupils.careless(pupils.pupil(), "up", 0.05),
    "corner bot": players.corner_habit,
    "taught up to corner": pupils.pupil(up_to("corner")),
    "taught up to row": pupils.pupil(up_to("row")),
    "taught up to merge": pupils.pupil(up_to("merge")),
    "taught up to order": pupils.pupil(up_to("order")),
    "taught up to ahead": pupils.pupil(up_to("ahead")),
}


def real_chance(
    player: Player, game: Game, move: Direction, goal: int, rng: np.random.Generator
) -> float:
    after = slide(from_cells(game.cells), DIRECTIONS.index(move), game.size)
    boards = (with_new_tile(after, game.size, rng) for _ in range(PLAYOUTS))
    return fmean(makes_goal(player, board, goal, rng) for board in boards)


def report(coach: Coach, name: str, player: Player, level: int, games: int) -> list[Review]:
    """Gains are of the games whose goal is the tile that this player makes half the time."""
    rng, reviews, said, real = np.random.default_rng(level), [], [], []
    moments = explained = late = 0
    for number in range(games):
        size = player.searcher.size
        turns = list(
            players.turns(compiled.modelled(player, level), f"{name}-{level}-{number}", size)
        )
        reviews.append(review := reviewed(coach, turns))
        for index in review.key_moments:
            move, game = review.moves[index], turns[index].before
            moments += 1
            explained += bool(move.fault)
            late += index >= len(turns) - LAST_MOVES
            if review.goal == level and player.depth < 3 and level <= 2048:
                better, played = (
                    real_chance(player, game, each, level, rng) for each in (move.best, move.move)
                )
                said.append(100 * move.chance_lost)
                real.append(100 * (better - played))
    gains = f"gain said {fmean(said):.1f}, real {average(real, 1)}; " if len(real) > 1 else ""
    print(
        f"{name}, {level} half the time: accuracy {average([r.accuracy for r in reviews])};"
        f" {gains}with a reason {rate(explained, moments)}; late {rate(late, moments)}",
        flush=True,
    )
    return reviews


def report_shown(coach: Coach, name: str, player: players.Player, games: int) -> None:
    """Whether a lost game's review shows the habit that its player is told to work on."""
    home = HOMES[list(BEGINNERS).index(name) % len(HOMES)]
    replays: list[Replay] = []
    habits: Counter[str] = Counter()
    with_fault = with_example = with_puzzle = 0
    for number in range(games):
        replays.append(Replay(pupils.played(player, f"shown-{name}-{number}", home)))
        habit = coach.diagnose(replays[-GAMES_DIAGNOSED:]).habit
        if habit and not replays[-1].end.won:
            review = coach.review(replays[-1])
            habits[habit] += 1
            shown = [review.moves[moment.move] for moment in review.shown(habit)]
            with_example += any(move.shows(habit) for move in shown)
            with_fault += any(move.shows(habit) and move.is_fault for move in shown)
            with_puzzle += bool(review.puzzles(habit))
    print(
        f"{name}, told {dict(habits)}: the habit is shown in {with_example} of {habits.total()}"
        f" lost games, by a fault in {with_fault}, and {with_puzzle} give a puzzle",
        flush=True,
    )


def late_players() -> dict[str, players.Player]:
    """They often pass 2048, each in a style of its own."""
    model = unpack(WEIGHTS[4].read_bytes())
    styled = {
        name: new_player(style, model, 3, haste=0.002) for name, style in OTHER_STYLES.items()
    }
    return {
        "six habits": pupils.pupil(),
        "like habits": pupils.cousin(),
        **{name: compiled.modelled(player, goal=4096) for name, player in styled.items()},
    }


def report_reasons(coach: Coach) -> None:
    """Past 2048: how many mistakes have a reason, and how alike the hints' reasons are."""
    everyone: list[tuple[list[Judgement], list[Hint]]] = []
    for name, player in late_players().items():
        played = (turn for n in count() for turn in players.turns(player, f"reasons-{name}-{n}"))
        turns = list(islice((turn for turn in played if turn.before.won), LATE_MOVES))
        judged = (coach.judge(before.rows, move, after.rows) for before, move, after in turns)
        grave = [move for move in judged if move.label in ("mistake", "blunder")]
        hints = [hint for turn in turns[::HINT_EVERY] if (hint := coach.hint(turn.before.rows))]
        print_reasons(name, grave, hints)
        everyone.append((grave, hints))
    graves, hinted = zip(*everyone, strict=True)
    print_reasons("all", list(chain(*graves)), list(chain(*hinted)))


def print_reasons(name: str, grave: list[Judgement], hints: list[Hint]) -> None:
    kinds = Counter(hint.why.kind for hint in hints if hint.why)
    lines = Counter(re.sub(FIGURE_OR_MOVE, "…", hint.reason) for hint in hints)
    ((kind, of_kind),), ((line, of_line),) = kinds.most_common(1), lines.most_common(1)
    print(
        f"{name}, past 2048: of {len(grave)} mistakes and blunders, with a reason"
        f" {rate(sum(bool(move.fault) for move in grave), len(grave))}; of {len(hints)} hints,"
        f" with none {1 - kinds.total() / len(hints):.0%}, {kind} {of_kind / len(hints):.0%},"
        f" “{line}” {of_line / len(hints):.0%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="of each player up to 2048")
    parser.add_argument("--only-reasons", action="store_true", help="run only the quickest part")
    parser.add_argument("--only-beginners", action="store_true", help="run only their reviews")
    parser.add_argument("--only-models", action="store_true", help="run only the slow part")
    parser.add_argument("--highest", type=int, default=16384, help="tile that a model may make")
    arguments, coach, rng = parser.parse_args(), Coach.load(), np.random.default_rng(1)
    games = arguments.games
    if not (arguments.only_models or arguments.only_beginners):
        report_reasons(coach)
    if arguments.only_reasons:
        return
    if not arguments.only_models:
        for name, beginner in BEGINNERS.items():
            report_shown(coach, name, beginner, games)
    if arguments.only_beginners:
        return
    everything = []
    for size in (4, 3):
        model = unpack(WEIGHTS[size].read_bytes())
        for name, simple in (("random", players.at_random), ("corner bot", players.corner_habit)):
            played = (players.turns(simple, f"{name}-{n}", size) for n in range(games))
            accuracy = average([reviewed(coach, turns).accuracy for turns in played])
            print(f"{size}×{size}, {name}: accuracy {accuracy}")
        levels = (GOALS[size][0] // 2, *GOALS[size][:-1])
        for level in (level for level in levels if level <= arguments.highest):
            tuned = {n: half_the_time(s, model, level, rng) for n, s in OTHER_STYLES.items()}
            if not any(tuned.values()):  # only the network's own style gets this far
                tuned = {"network": half_the_time(None, model, level, rng)}
            for name, player in tuned.items():
                if player:
                    some = max(4, games * 2048 // max(level, 2048))
                    everything += report(coach, name, player, level, some)
    moves = [move for review in everything for move in review.moves]
    kinds = Counter(review.moves[at].fault for review in everything for at in review.key_moments)
    faults = [bool(move.fault) for move in moves if move.is_fault]
    print(f"kinds of key moment: {dict(kinds.most_common())}")
    print(f"all faults with a reason: {rate(sum(faults), len(faults))}")
    luck = average([100 * move.chance_luck for move in moves], digits=3)
    print(f"luck, over all {len(moves):,} moves: {luck} percentage points a move")


if __name__ == "__main__":
    main()
