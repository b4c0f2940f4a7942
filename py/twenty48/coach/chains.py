"""A chain is a run of moves that each make a larger tile than the last, with no new tile's help."""

from itertools import pairwise
from typing import NamedTuple

from twenty48.plan.reason import Option, options_on


class Chain(NamedTuple):
    tile: int  # the last that it makes
    moves: int
    links: list[int]  # the cells of the tiles that add up to that one


def longest_chain(first: Option, most_moves: int) -> Chain:
    """The quickest way from this move to the largest tile."""
    made = largest_made(first)
    has_twins = any(2 * tile > made and first.after.count(tile) > 1 for tile in set(first.after))
    onward = options_on(first.after) if most_moves > 1 and has_twins else []
    chains = [longest_chain(each, most_moves - 1) for each in onward if largest_made(each) > made]
    if not chains:
        return Chain(made, 1, pairs_making(first, made))
    tile, moves, links = max(chains, key=lambda chain: (chain.tile, -chain.moves))
    return Chain(tile, moves + 1, first.sources(links))


def largest_made(option: Option) -> int:
    arrivals = pairwise(option.targets.values() if option.gained else ())  # lane by lane, in order
    return max((option.after[cell] for cell, other in arrivals if cell == other), default=0)


def pairs_making(option: Option, tile: int) -> list[int]:
    return [cell for cell in option.merged if option.after[option.targets[cell]] == tile]
