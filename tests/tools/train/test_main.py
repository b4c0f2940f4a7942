import re
from statistics import fmean

import numpy as np
import pytest

from tools.train import players, recipe
from tools.train.__main__ import main
from tools.train.bitboard import ranks_of, tile_sum
from tools.train.foreign import foreign_board
from twenty48 import Game
from twenty48.coach import Coach
from twenty48.coach.weights import read_weights


def train(folder, *options):
    sizes = ["--size", "3", "--round-moves", "400000", "--outlook-games", "300"]
    sizes += ["--chance-moves", "500000"]
    main(["--folder", str(folder), "--checkpoint-every", "1000", *sizes, *options])


def score(coach, seed):
    game = Game.new(3, seed)
    while values := coach.values(game.rows, depth=2):
        game = game.play(max(values, key=values.get))
    return game.score


def test_a_few_seconds_of_training_learn_and_resume_to_the_same_weights(
    tmp_path, monkeypatch, capsys
):
    phase = recipe.PHASES[3][0]._replace(rounds=2)
    monkeypatch.setitem(recipe.PHASES, 3, (phase, phase._replace(keep=20_000)))
    monkeypatch.setattr(players, "TUNING_GAMES", 200)
    train(tmp_path / "unbroken")
    first, *_, last = re.findall(r"average ([\d,]+)", capsys.readouterr().out.replace(",", ""))
    assert int(last) > int(first)

    packed = (tmp_path / "unbroken/weights-3.bin").read_bytes()
    assert 10_000 < len(read_weights(packed).tuples.tail_gaps) <= 20_000
    coach = Coach.from_bytes(packed)
    scored = fmean(score(coach, str(seed)) for seed in range(30))
    assert scored > 2500  # untrained: under 1,000
    outlook = max(coach.values(Game.new(3, "kiwi").rows, depth=2).values())
    assert outlook == pytest.approx(scored, rel=0.2)

    chances = (tmp_path / "unbroken/chances-3.bin").read_bytes()
    learned = Coach.from_bytes(packed, chances).chances
    fresh, nearly = Game.new(3, "kiwi").rows, [[64, 32, 16], [0, 8, 8], [0, 0, 0]]
    at_first, near_the_goal = (max(learned(rows, 128).values()) for rows in (fresh, nearly))
    assert 0.35 < at_first < 0.6
    assert near_the_goal > 0.7

    train(tmp_path / "paused", "--stop-after", "3")
    assert not (tmp_path / "paused/weights-3.bin").exists()
    train(tmp_path / "paused")
    assert capsys.readouterr().out.count("round") == 4
    assert (tmp_path / "paused/weights-3.bin").read_bytes() == packed
    assert (tmp_path / "paused/chances-3.bin").read_bytes() == chances


def test_foreign_boards_have_the_sum_asked_for_in_many_formations():
    rng, total = np.random.default_rng(0), 0b111111 << 8
    boards = [foreign_board(total, 4, 0.4, rng) for _ in range(1000)]
    assert all(total <= tile_sum(board) < total + 512 for board in boards)
    places = {tuple(map(ranks_of(board).find, range(13, 7, -1))) for board in boards}
    snake, perimeter = (0, 1, 2, 3, 7, 6), (0, 4, 1, 5, 2, 6)
    assert {snake, perimeter} < places
    assert {cells[0] for cells in places} > {-1, 0, 1, 5}  # in halves, or in any sort of cell
