"""Scores the bots of docs/bots.md, from the very code that it shows."""

import re
from typing import Any

from tools.bench.estimates import average, rate
from tools.site.node import ROOT
from twenty48 import play_out

GAMES = {"corner": 200, "expectimax": 20}


def documented() -> dict[str, Any]:
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    names: dict[str, Any] = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    return names


def main() -> None:
    bots = documented()
    for name, games in GAMES.items():
        ends = [play_out(bots[name], seed=f"bench-{number}").end for number in range(games)]
        scores, wins = average([end.score for end in ends]), sum(end.won for end in ends)
        print(f"{name}, {games} games: average {scores}; 2048 in {rate(wins, games)}", flush=True)


if __name__ == "__main__":
    main()
