"""Games and storage that benchmarks and tests start from."""

import random
import string
from itertools import cycle

from twenty48 import Game
from twenty48.game.history import History, given_tile
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt
from twenty48.game.records.totals import Best
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.saving.fields import to_text
from twenty48.saving.kinds import BEST, GAME, SETTINGS, SLOT, Settings, Slot
from twenty48.saving.stored_game import Saved


def round_and_round(moves: int, size: int = 8) -> History:
    """8×8 is the dearest board to draw and to save, and any player lasts on it."""
    game = start = Game.new(size, "long")
    letters: list[str] = []
    for direction in cycle(reversed(DIRECTIONS)):
        if len(letters) == moves or game.over:
            break
        before, game = game, game.play(direction)
        letters += direction[0] * (game is not before)
    return History.begin(start).extended("".join(letters))


def with_given_tiles(seeded: History) -> History:
    """The same game from a bare position, as if it came from 2048verse."""
    game, tiles = seeded.start, bytearray()
    for move in map(seeded.move_at, range(seeded.cursor)):
        pushed, game = slide(game.cells, move).cells, game.play(move)
        tiles.extend(given_tile(at, new) for at, new in enumerate(game.cells) if new != pushed[at])
    start = Game(seeded.start.cells, "2048verse")
    return History.begin(start).extended(seeded.played, bytes(tiles))


def verse_text(history: History, header: str = "") -> str:
    """A game with given tiles as 2048verse writes one, with made-up times."""
    digits = string.digits + string.ascii_letters + "".join(map(chr, range(0xC0, 0x100))) + "¤¾"
    size, times = history.start.size, random.Random(0)
    tiles = [given_tile(cell, tile) for cell, tile in enumerate(history.start.cells) if tile]
    text = [header or f"{size}x{size}-1_"]
    for letter, tile in zip("uu" + history.moves, [*tiles, *history.tiles], strict=True):
        (row, column), is_four = divmod((tile - 2) // 2, size), tile % 2
        record = "udlr".index(letter) | is_four << 2 | column << 4 | row << 7
        record |= times.randrange(2048) << 10
        text += [digits[record >> shift & 127] for shift in (14, 7, 0)]
    return "".join(text)


def saved_at(history: History, when: int) -> Saved:
    place = Place("own", history.start.size, history.start.seed)
    return Saved(*Attempt.begin(place, when).moved_to(history, when).with_win_seen())


def storage_with(history: History) -> dict[str, str]:
    """With this as the player's own game in progress."""
    size, saved = history.start.size, saved_at(history, 1)
    values = {
        SETTINGS.key(): SETTINGS.encode(Settings(size), {}),
        BEST.key(size): BEST.encode(Best(history.game.score, max(history.game.cells)), {}),
        SLOT.key(Place("own", size).name): SLOT.encode(Slot(saved.result.id), {}),
        GAME.key(saved.result.id): GAME.encode(saved, {}),
    }
    return {key: to_text(data) for key, data in values.items()}
