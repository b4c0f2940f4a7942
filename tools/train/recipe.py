"""The schedules that made the shipped weights, book and chances."""

from typing import NamedTuple


class Phase(NamedTuple):
    rounds: int
    rate: float
    band_rate: float = 0.0
    horizon: float = 1000.0  # moves that safety looks ahead, on average
    foreign: float = 0.3  # the share of starts
    endgames: float = 0.0  # the share of all starts that are perimeter endgames, before that
    grown: float = 0.4  # see `foreign_board`
    hardness: float = 1.4  # how much more often a start is chosen, for each tile in its way
    early: float = 3.0  # the same, for a start before the 2048 tile
    corner_risk: float = 0.0  # a pretended chance of losing, at each early move out of the corner
    keep: int = 0  # if not 0, it starts by pruning to this many tuples
    keep_bands: int = 0  # and this many bands
    reopens: bool = False  # whether it starts from the weights as a file holds them
    age: float = 0.0  # if not 0, it starts by multiplying the weights' experience by this


ROUND_MOVES = 20_000_000
OUTLOOK_GAMES = {3: 2000, 4: 200}
# A weight whose errors add up to this size is stored in full. At a quarter of it, it loses a bit.
FINE_ERRORS = {3: 200.0, 4: 1500.0}
_WITH_BANDS = Phase(0, 6.0, band_rate=18.0, endgames=0.1, hardness=1.7, corner_risk=1e-4)
PHASES = {
    3: (
        Phase(4, 10.0, horizon=100.0, foreign=0.15, hardness=1.0, early=1.0),
        Phase(1, 3.0, horizon=100.0, foreign=0.15, hardness=1.0, early=1.0, keep=300_000),
    ),
    4: (
        Phase(18, 10.0, grown=0.0, corner_risk=1e-4),
        # More of the late game, in every formation.
        Phase(14, 10.0, foreign=0.6, hardness=2.0, early=8.0, corner_risk=1e-4),
        # The perimeter's last moves, at a low rate: their large errors unsettle shared weights.
        Phase(12, 4.0, endgames=0.45, corner_risk=1e-4),
        # The weights that pruning leaves make up for the loss, and settle.
        Phase(4, 2.0, endgames=0.3, corner_risk=1e-4, keep=3_700_000),
        # Bands. A file has no totals of errors, so the other weights first stand still to get some.
        _WITH_BANDS._replace(rounds=2, rate=0.0, reopens=True),
        _WITH_BANDS._replace(rounds=25, age=9.0),
        _WITH_BANDS._replace(
            rounds=3, rate=2.0, band_rate=6.0, endgames=0.2, keep=3_500_000, keep_bands=1_700_000
        ),
    ),
}

BOOK_STARTS = 300_000  # of each aim and formation
BOOK_AFTERSTATES = 3_300_000  # in all


class Course(NamedTuple):
    """How one goal's chances are learned."""

    share: float  # of `CHANCE_MOVES`
    trace: float  # the moves that a result reaches back, on average
    exploring: float = 0.02  # the share of moves made at random, to learn what they are worth
    small_network: bool = True
    settlings: int = 1  # the curves are the mean of this many, as those of a few games are noisy

    def settling(self) -> "Course":
        """Then the curves alone learn, from results that reach far back and so are unbiased."""
        return Course(0.4 * self.share, 6 * self.trace, self.exploring / 4, small_network=False)


CHANCE_MOVES = 20_000_000
COACH_THRIFT = 4  # the coach plays for its own chances on this fraction of its budget, to save time
# At its full size, the small network's own errors spoil the large one's ranking of moves.
SMALL_NETWORK_TRUST = 0.35
# Only the network's own style makes the largest goals, and a small network would learn its quirks.
CHANCES = {
    3: {
        128: Course(0.3, 3.0),
        256: Course(0.3, 5.0),
        512: Course(0.2, 10.0, 0.005, small_network=False),
        1024: Course(0.2, 20.0, 0.002, small_network=False),
    },
    4: {
        512: Course(0.7, 8.0),
        1024: Course(1.0, 10.0),
        2048: Course(1.2, 12.0),
        4096: Course(0.6, 20.0, 0.01),
        8192: Course(0.5, 60.0, 0.003, small_network=False),
        16384: Course(0.6, 100.0, 0.001, small_network=False),
        32768: Course(0.05, 200.0, 0.0, small_network=False, settlings=13),
    },
}
