"""Draws a game's board."""

from functools import partial

from arbitro.screen.area import Area
from arbitro.screen.canvas import Canvas
from arbitro.screen.easel import Easel
from arbitro.screen.look import Ink
from arbitro_games.core.panels import Cell, Grid, Ground, Piece

_SHORTEST_LABEL = 16
_FINE_CELL = 14
"""A smaller one is drawn in strokes of one pixel, whatever the panel."""

Box = tuple[int, int, int, int]


class GridDrawing:
    """`width` is what it takes of the room. The cells shrink, so far, for it to be `is_whole`."""

    def __init__(self, grid: Grid, easel: Easel, room: Area, *, beside: bool = False) -> None:
        self._grid, look = grid, easel.look
        largest = min((room.height - 1) // grid.rows, look.small.pitch + 3 * look.unit)
        faces = [face for face in look.faces[1:] if face.pitch <= largest] or [look.faces[-1]]
        for self._font in faces[: 1 + look.spare if beside else None]:
            labels = (easel.label_width(label, self._font) + 2 * look.unit for label in grid.labels)
            wanted = max(labels, default=0)
            least = min(self._font.height + 1, largest) if wanted else 0
            self.is_whole = wanted + least * grid.columns <= room.width
            if self.is_whole:
                break
        wanted = wanted if self.is_whole else _SHORTEST_LABEL * look.unit
        self._size = max(min((room.width - wanted) // grid.columns, largest), 2)
        self._margin = wanted if self.is_whole else room.width - self._size * grid.columns
        self.width = self._margin + self._size * grid.columns

    def draw(self, canvas: Canvas, area: Area, cursor: str | None = None) -> None:
        grid, size = self._grid, self._size
        stroke = canvas.look.unit if size >= _FINE_CELL else 1
        # Rules and the cursor go in the gutter. At size 7 it is wider, to leave a middle pixel.
        gutter = 2 if size == 7 else stroke
        side, x = size - gutter, area.x + (area.width - self.width) // 2
        left, top = x + self._margin, area.y + (area.height - size * grid.rows + gutter + 1) // 2
        boxes = [
            (cell, (at_x, at_y, at_x + side - 1, at_y + side - 1))
            for cell in grid.cells
            for at_x, at_y in [(left + cell.column * size, top + cell.row * size)]
        ]
        spots = {cell.spot: box for cell, box in boxes if cell.spot}
        for row, label in enumerate(grid.labels):
            canvas.label(label, Area(x, top + row * size - 1, self._margin - 1, size), self._font)
        for row in grid.rules:
            canvas.rule(Area(left, top + row * size - gutter, size * grid.columns, 1))
        pointer = canvas.inks.urgent
        if grid.arrow is not None and all(spot in spots for spot in grid.arrow):
            _arrow(canvas, spots[grid.arrow[0]], spots[grid.arrow[1]], stroke)
        for cell, box in boxes:
            _cell(canvas, cell, box, stroke)
        if cursor in spots:
            x0, y0, x1, y1 = spots[cursor]
            reach = stroke if size > 7 else 2
            right, bottom = min(x1 + reach, area.right - 1), min(y1 + reach, area.bottom - 1)
            frame = (x0 - reach, max(y0 - reach, area.y), right, bottom)
            canvas.pen.rectangle(frame, outline=pointer, width=stroke)
        if grid.caption is not None:
            hollow = Area(left + size, area.y, size * (grid.columns - 2), area.height)
            words = canvas.easel.speak(grid.caption)
            canvas.text(words, hollow.middle(canvas.look.small.height), align="centre")


def _arrow(canvas: Canvas, origin: Box, target: Box, stroke: int) -> None:
    line = partial(canvas.pen.line, fill=canvas.inks.urgent, width=stroke)
    ends = [((box[0] + box[2]) // 2, (box[1] + box[3]) // 2) for box in (origin, target)]
    line(ends)
    # The target's piece hides a head, so the tail is what shows the direction.
    (x, y), reach = ends[0], 2 * stroke - 1
    line((x - reach, y, x + reach, y))
    line((x, y - reach, x, y + reach))


def _cell(canvas: Canvas, cell: Cell, box: Box, stroke: int) -> None:
    x0, y0, x1, y1 = box
    roomy = x1 - x0 >= 7
    occupied = cell.piece is not None or bool(cell.letter)
    framed = cell.ground == "solid" or (cell.ground == "box" and roomy)
    if not occupied or framed:
        _ground(canvas, cell.ground, box)
    ink = canvas.inks.paper if cell.ground == "solid" else canvas.inks.text
    if cell.piece is not None:
        inset = (2 if framed and roomy else int(roomy or (framed and x1 - x0 > 3))) * stroke
        inset -= stroke > 1
        if not framed:
            canvas.pen.rectangle(box, canvas.inks.paper)
        _piece(canvas, cell.piece, (x0 + inset, y0 + inset, x1 - inset, y1 - inset), ink, stroke)
    elif cell.letter:
        side = x1 - x0 + 1
        canvas.text(cell.letter, Area(x0, y0, side, side), align="centre", ink=ink)


def _ground(canvas: Canvas, ground: Ground, box: Box) -> None:
    x0, y0, x1, y1 = box
    inks = canvas.inks
    match ground:
        case "dot":
            x, y, reach = (x0 + x1) // 2, (y0 + y1) // 2, canvas.look.unit - 1
            canvas.pen.rectangle((x, y, x + reach, y + reach), inks.text)
        case "box":
            canvas.pen.rectangle(box, outline=inks.text)
        case "solid":
            canvas.pen.rectangle(box, inks.text)
        case "shaded":
            canvas.rule(Area(x0, y0, x1 - x0 + 1, y1 - y0 + 1))


def _piece(canvas: Canvas, piece: Piece, box: Box, ink: Ink, stroke: int) -> None:
    x0, y0, x1, y1 = box
    left, right = (x0 + x1) // 2, (x0 + x1 + 1) // 2
    upper, lower = (y0 + y1) // 2, (y0 + y1 + 1) // 2
    # Three pixels are too few for a circle, and Pillow makes a diamond of six.
    radius = (0, 0, 0, 1, 1, 1)[x1 - x0] if x1 - x0 < 6 else (x1 - x0) // 2
    round_shape = partial(canvas.pen.rounded_rectangle, radius=radius)
    match piece:
        case "disc":
            round_shape(box, fill=ink)
        case "ring":
            round_shape(box, outline=ink, width=stroke)
        case "square":
            canvas.pen.rectangle(box, fill=ink)
        case "diamond":
            points = [(left, y0), (right, y0), (x1, upper), (x1, lower)]
            points += [(right, y1), (left, y1), (x0, lower), (x0, upper)]
            canvas.pen.polygon(points, fill=ink)
        case "triangle":
            canvas.pen.polygon([(left, y0), (right, y0), (x1, y1), (x0, y1)], fill=ink)
        case "cross":
            canvas.pen.line((x0, y0, x1, y1), ink, stroke)
            canvas.pen.line((x0, y1, x1, y0), ink, stroke)
