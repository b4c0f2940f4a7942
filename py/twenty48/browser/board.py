"""Draws a board. It says which tile went where, and css/board.css does the moving.

Looking up JavaScript objects is most of what a move costs, so those that it needs are kept.
MicroPython runs this too: see docs/starter.md.
"""

from functools import cache
from math import isqrt, log2

from js import Attr, Element
from twenty48.browser.dom import copy_of
from twenty48.game.cells import Cells
from twenty48.game.history import History
from twenty48.game.sliding import Direction, slide
from twenty48.words.playing import EMPTY_CELL


def face(value: int) -> Element:
    """The coloured square with the number."""
    return _model_face(value, "face").cloneNode(True)


@cache
def _model_face(value: int, classes: str) -> Element:
    model = copy_of("face-template")
    model.className = classes
    model.textContent = text = str(value)
    model.setAttribute("data-power", round(log2(value)))
    model.setAttribute("data-digits", len(text))
    return model


class _Tile:
    """What slides. It carries a face, and for the length of a merge the next face too."""

    def __init__(self, first_face: Element) -> None:
        self.element, self.face = copy_of("tile-template"), first_face
        self.style = self.element.style
        self.element.append(first_face)


class Board:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._layer = root.querySelector(".tiles")
        self._places: list[str] = []  # for each cell, the transform that puts a tile there
        # Each cell's `data-cell` and label. No text node is kept: translating a page replaces them.
        self._cells: list[tuple[Attr, Element]] = []
        self._values: Cells = ()
        self._tiles: dict[int, _Tile] = {}
        self._leaving: list[Element] = []
        self._arriving: list[Element] = []
        self._shown: History | None = None

    def draw(self, history: History, move: Direction | None) -> None:
        """`move` leads here from what was last drawn, if one move does."""
        shown, self._shown = self._shown, history
        if shown and shown.game == history.game:
            return
        cells = history.game.cells
        if shown and move:
            self.slide_forward(move, cells)
        elif shown and (undone := history.step_to(shown)):
            self._slide_back(undone, cells)
        else:
            is_new_game = bool(shown and history.start.dealt and not history.moves)
            self.lay_out(cells, dealt=is_new_game)

    def bump(self, direction: Direction) -> None:
        """Show that a press was heard, though nothing could move."""
        cue = copy_of("bump-template")
        cue.setAttribute("data-direction", direction)
        self._root.querySelector(".cue").replaceChildren(cue)

    def crown(self, value: int | None) -> None:
        """Single out the tile that has won, or none."""
        for cell, tile in self._tiles.items():
            tile.element.toggleAttribute("data-crowned", self._values[cell] == value)

    def _finish_last_move(self) -> None:
        """Input never waits: what was still to fade in or out does so at once."""
        while self._leaving:
            self._leaving.pop().remove()
        while self._arriving:
            self._arriving.pop().className = "face"

    def slide_forward(self, move: Direction, after: Cells) -> None:
        self._finish_last_move()
        tiles: dict[int, _Tile] = {}
        targets = slide(self._values, move).targets
        # Of two tiles that merge, the one that comes from further away lands on the other.
        for source in sorted(targets, reverse=move in ("right", "down")):
            tile, target = self._tiles[source], targets[source]
            if source != target:
                tile.style.transform = self._places[target]
            if twin := tiles.get(target):
                self._dismiss(twin, "absorbed")
                self._leaving.append(tile.face)
                tile.face = self._arrival(after[target], "merged")
                tile.element.append(tile.face)
            tiles[target] = tile
        for cell, value in enumerate(after):
            if value and cell not in tiles:
                tiles[cell] = self._add_tile(self._places[cell], self._arrival(value, "dealt"))
        self._tiles = tiles
        self._fill_table(after)

    def _slide_back(self, move: Direction, before: Cells) -> None:
        self._finish_last_move()
        slid = slide(before, move)
        later, self._tiles = self._tiles, {}
        for source, target in slid.targets.items():
            value, place = before[source], self._places[source]
            if tile := later.pop(target, None):
                tile.style.transform = place
                if value != slid.cells[target]:
                    tile.face = face(value)
                    tile.element.replaceChildren(tile.face)
            else:
                tile = self._add_tile(place, face(value))
                tile.style.setProperty("--from", self._places[target])
                tile.element.className = "tile split"
            self._tiles[source] = tile
        for tile in later.values():
            self._dismiss(tile, "undealt")
        self._fill_table(before)

    def lay_out(self, cells: Cells, dealt: bool) -> None:
        self._finish_last_move()
        if len(cells) != len(self._values):
            self._build_table(isqrt(len(cells)))
        self._layer.replaceChildren()
        self._tiles = {
            cell: self._add_tile(
                self._places[cell], self._arrival(value, "dealt") if dealt else face(value)
            )
            for cell, value in enumerate(cells)
            if value
        }
        self._fill_table(cells)

    def _build_table(self, size: int) -> None:
        self._values = (0,) * size**2
        shifts = [f"{100 * index}%" for index in range(size)]
        self._places = [f"translate({across}, {down})" for down in shifts for across in shifts]
        self._root.setAttribute("data-size", size)
        table = self._root.querySelector("tbody")
        table.replaceChildren()
        rows = [table.insertRow() for _ in range(size)]
        cells = [row.appendChild(copy_of("cell-template")) for row in rows for _ in range(size)]
        self._cells = [
            (cell.getAttributeNode("data-cell"), cell.firstElementChild) for cell in cells
        ]

    def _fill_table(self, values: Cells) -> None:
        for cell, new in enumerate(values):
            if new != self._values[cell]:
                attribute, label = self._cells[cell]
                attribute.value = text = str(new)
                label.textContent = text if new else EMPTY_CELL
        self._values = values

    def _add_tile(self, place: str, first_face: Element) -> _Tile:
        tile = _Tile(first_face)
        tile.style.transform = place
        self._layer.append(tile.element)
        return tile

    def _arrival(self, value: int, how: str) -> Element:
        element = _model_face(value, f"face {how}").cloneNode(True)
        self._arriving.append(element)
        return element

    def _dismiss(self, tile: _Tile, how: str) -> None:
        tile.element.className = f"tile {how}"
        self._leaving.append(tile.element)
