"""Draws a board. It says which tile went where, and css/board.css does the moving."""

from twenty48.browser.parts.dom import Element, copy_of
from twenty48.game.history import History
from twenty48.game.rules import Cells, Direction, Game, slide


class Board:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._table = root.querySelector("tbody")
        self._layer = root.querySelector(".tiles")
        self._pointer = root.querySelector(".pointer")
        self._size = 0
        self._cells: list[Element] = []
        self._values: Cells = ()
        self._tiles: dict[int, Element] = {}
        self._leaving: list[Element] = []
        self._arriving: list[Element] = []
        self._shown: History | None = None

    def draw(self, history: History) -> None:
        shown, self._shown = self._shown, history
        if shown and shown.game == history.game:
            return
        self._finish_last_move()
        if shown and (move := shown.step_to(history)):
            self._slide_forward(shown.game, move, history.game)
        elif shown and (move := history.step_to(shown)):
            self._slide_back(history.game, move)
        else:
            self._lay_out(history.game, dealt=shown is not None and not history.moves)
        self._fill_table(history.game.cells)

    def point(self, direction: Direction | None) -> None:
        if direction:
            self._pointer.setAttribute("data-direction", direction)
        else:
            self._pointer.removeAttribute("data-direction")

    def bump(self, direction: Direction) -> None:
        """Show that a press was heard, though nothing could move."""
        cue = copy_of("bump")
        cue.setAttribute("data-direction", direction)
        self._root.querySelector(".cue").replaceChildren(cue)

    def _finish_last_move(self) -> None:
        """Input never waits: what was still to fade in or out does so at once."""
        while self._leaving:
            self._leaving.pop().remove()
        while self._arriving:
            self._arriving.pop().className = "face"

    def _slide_forward(self, before: Game, move: Direction, after: Game) -> None:
        tiles: dict[int, Element] = {}
        for source, target in slide(before.cells, move).targets.items():
            tile = self._tiles[source]
            if source != target:
                self._place(tile, target)
            if twin := tiles.get(target):
                self._dismiss(twin, "absorbed")
                # The old face stays for the slide, so that no tile is ever blank.
                self._leaving.append(tile.lastChild)
                tile.append(self._arrival(after.cells[target], "merged"))
            tiles[target] = tile
        for cell, value in enumerate(after.cells):
            if value and cell not in tiles:
                tiles[cell] = self._add_tile(cell, self._arrival(value, "dealt"))
        self._tiles = tiles

    def _slide_back(self, before: Game, move: Direction) -> None:
        slid = slide(before.cells, move)
        later, self._tiles = self._tiles, {}
        for source, target in slid.targets.items():
            value = before.cells[source]
            if tile := later.pop(target, None):
                self._place(tile, source)
                if value != slid.cells[target]:
                    tile.replaceChildren(face(value))
            else:
                tile = self._add_tile(source, face(value))
                tile.className = "tile split"
                self._place(tile, target, "from-")
            self._tiles[source] = tile
        for tile in later.values():
            self._dismiss(tile, "undealt")

    def _lay_out(self, game: Game, dealt: bool) -> None:
        if game.size != self._size:
            self._build_table(game.size)
        self._layer.replaceChildren()
        self._tiles = {
            cell: self._add_tile(cell, self._arrival(value, "dealt") if dealt else face(value))
            for cell, value in enumerate(game.cells)
            if value
        }

    def _build_table(self, size: int) -> None:
        self._size, self._values = size, (-1,) * size**2
        self._root.setAttribute("data-size", size)
        self._table.replaceChildren()
        rows = [self._table.insertRow() for _ in range(size)]
        self._cells = [row.appendChild(copy_of("cell")) for row in rows for _ in range(size)]

    def _fill_table(self, values: Cells) -> None:
        for cell, old, new in zip(self._cells, self._values, values, strict=True):
            if old != new:
                cell.setAttribute("data-cell", str(new))
                cell.firstChild.textContent = str(new or "empty")
        self._values = values

    def _add_tile(self, cell: int, tile_face: Element) -> Element:
        tile = copy_of("tile")
        tile.append(tile_face)
        self._place(tile, cell)
        self._layer.append(tile)
        return tile

    def _place(self, tile: Element, cell: int, prefix: str = "") -> None:
        row, column = divmod(cell, self._size)
        style = tile.style
        style.setProperty(f"--{prefix}x", column)
        style.setProperty(f"--{prefix}y", row)

    def _arrival(self, value: int, how: str) -> Element:
        element = face(value)
        element.className = f"face {how}"
        self._arriving.append(element)
        return element

    def _dismiss(self, tile: Element, how: str) -> None:
        tile.className = f"tile {how}"
        self._leaving.append(tile)


def face(value: int) -> Element:
    """The coloured square with the number."""
    element = copy_of("face")
    element.textContent = text = str(value)
    element.setAttribute("data-power", value.bit_length() - 1)
    element.setAttribute("data-digits", len(text))
    return element
