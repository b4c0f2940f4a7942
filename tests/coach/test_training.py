import re
from statistics import fmean

from tools.train import recipe
from tools.train.__main__ import main
from twenty48 import Game
from twenty48.coach import Coach
from twenty48.coach.network import Network


def train(folder, *options):
    main(["--folder", str(folder), "--keep", "20000", "--checkpoint-every", "1000", *options])


def greedy_score(coach, seed):
    game = Game.new(seed=seed)
    while values := coach.values(game.rows, depth=1):
        game = game.play(max(values, key=values.get))
    return game.score


def test_a_few_seconds_of_training_learn_and_resume_to_the_same_weights(
    tmp_path, monkeypatch, capsys
):
    stages = (
        recipe.Stage(3, 1.0, split=False),
        recipe.Stage(1, 0.5, early_only=True),
        recipe.Stage(2, 0.3, prunes=True),
    )
    monkeypatch.setattr(recipe, "STAGES", stages)
    train(tmp_path / "unbroken", "--round-moves", "150000")
    scores = re.findall(r"average ([\d,]+)", capsys.readouterr().out)
    first, _, third, *_ = (int(score.replace(",", "")) for score in scores)
    assert third > 1.5 * first

    packed = (tmp_path / "unbroken/weights.bin").read_bytes()
    assert 10_000 < len(Network(packed).tails) <= 20_000
    coach = Coach.from_bytes(packed)
    assert fmean(greedy_score(coach, str(seed)) for seed in range(10)) > 6000  # untrained: 3,000

    train(tmp_path / "paused", "--round-moves", "150000", "--stop-after", "5")
    assert not (tmp_path / "paused/weights.bin").exists()
    train(tmp_path / "paused", "--round-moves", "150000")
    assert capsys.readouterr().out.count("round") == 6
    assert (tmp_path / "paused/weights.bin").read_bytes() == packed
