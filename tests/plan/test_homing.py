"""Whose corner it is: from a player's moves, or from a position alone."""

from itertools import groupby

import pytest

from tests.plan.boards import board, games_of
from tools import players, pupils
from twenty48 import plan
from twenty48.game.history import Turn
from twenty48.plan import HOMES, STANDARD, Home
from twenty48.plan.homing import Homes, homes_shown, kept_home, usual_home

each_home = pytest.mark.parametrize("home", HOMES, ids=str)
KEEPER = pupils.pupil(["corner", "row"])


def homes_through(game, first=STANDARD):
    """As the game showed them while it was played, without repeats."""
    homes, seen = Homes(first), []
    for cursor in range(game.cursor + 1):
        seen.append(homes.at(game.seek(cursor).without_undone(), cursor))
    return [home for home, _ in groupby(seen)]


@each_home
def test_the_home_goes_once_to_the_one_that_a_player_keeps_and_stays(home):
    (game,) = games_of(pupils.pupil(plan.up_to("merge")), 1, home)
    assert homes_through(game.seek(200)) == list(dict.fromkeys([STANDARD, home]))


@pytest.mark.parametrize("player", [players.at_random, pupils.greedy])
def test_a_player_with_no_corner_yet_is_given_the_bottom_left(player):
    games = games_of(player, 9)
    assert {usual_home(games[first : first + 3]) for first in range(7)} == {STANDARD}


def test_swiping_down_and_left_alike_does_not_stand_the_row_upright():
    games = games_of(pupils.masher, 6)
    assert usual_home(games) == STANDARD
    assert not any(Home("left", "down") in homes_through(game) for game in games)


@pytest.mark.parametrize(
    ("ups", "rights", "edge"), [(2, 0, "down"), (9, 4, "down"), (9, 0, "left")]
)
def test_the_row_turns_only_for_someone_who_plainly_avoids_leaving_the_other(ups, rights, edge):
    cells = board("0,0,0,0/0,0,0,0/8,4,0,0/64,8,0,0")
    moves = ["up"] * ups + ["right"] * rights + ["down", "left"] * 15
    assert kept_home([Turn(cells, move, cells) for move in moves], STANDARD).edge == edge


@each_home
def test_one_game_elsewhere_does_not_change_the_usual_home(home):
    stray = games_of(KEEPER, 1, HOMES[HOMES.index(home) - 2], seed="stray")
    assert usual_home(games_of(KEEPER, 2, home) + stray) == home


def test_looking_back_a_game_opens_in_the_home_that_it_went_on_to_keep():
    home = Home("up", "right")
    (game,) = games_of(KEEPER, 1, home)
    assert Homes(STANDARD).at(game, 5) == home


def test_moves_that_were_undone_and_replaced_count_for_nothing():
    homes, (kept,) = Homes(STANDARD), games_of(KEEPER, 1, Home("up", "right"))
    (other,) = games_of(KEEPER, 1)
    assert other.start == kept.start
    assert homes.at(kept, 100) != STANDARD
    assert homes.at(other, 100) == STANDARD


@each_home
@pytest.mark.parametrize(
    "position",
    [
        "0,0,0,0/8,8,0,2/2,4,4,0/64,32,8,4",
        "0,0,0,0/0,0,0,0/0,0,2,4/0,0,128,64",
        "8,8,4,2/2,4,8,4/64,32,0,0/0,0,2,0",
        "0,0,0,0/0,0,0,4/0,8,16,2/2,128,64,4",
    ],
    ids=["at home", "slid", "lifted", "blocked"],
)
def test_a_position_shows_its_home(position, home):
    assert homes_shown(home.turn_board(board(position))) == [home]


@each_home
@pytest.mark.parametrize("last", HOMES, ids=str)
def test_the_home_follows_a_player_who_has_built_a_row_elsewhere(home, last):
    cells = home.turn_board(board("0,0,0,0/2,0,0,0/4,2,0,0/128,64,16,8"))
    assert plan.follow_home(cells, last) == home


@each_home
@pytest.mark.parametrize(
    "slipped",
    [
        "128,64,16,8/0,0,0,0/0,0,2,0/0,0,0,0",  # the whole row went up
        "0,0,0,0/0,0,2,0/0,0,0,64/0,0,0,128",  # it slid along to the next corner
        "0,0,0,0/0,0,0,0/0,0,4,2/2,128,64,16",  # a new tile took the corner
        "0,0,0,0/2,0,0,0/64,4,0,0/128,16,8,2",  # the second tile is beside the row for now
        "0,0,0,2/0,0,0,0/0,0,0,0/0,2,0,0",
    ],
)
def test_the_home_stays_when_a_tile_has_only_slipped(home, slipped):
    assert plan.follow_home(home.turn_board(board(slipped)), home) == home
