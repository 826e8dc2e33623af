"""Tables of where each piece could go, in which a set of squares is the sum of their bits.

They are for the largest board. A smaller one has walls on the squares that it lacks.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from msgspec import Struct

from arbitro_games.contrabando.actions import Move
from arbitro_games.contrabando.edition import (
    ARRIVAL_ROW,
    BIT,
    FIRST_FIELD_ROW,
    bits_of,
    column_of,
    name,
    row_of,
)
from arbitro_games.contrabando.state import Kind

Moves = tuple[Move, ...]

# Clockwise from the left of whoever plays the piece, which is the order that the knob offers.
_DIRECTIONS: dict[Kind, tuple[tuple[int, int], ...]] = {
    "smuggler": ((1, 0), (0, -1), (-1, 0)),
    "dog": ((-1, 1), (1, 1), (1, -1), (-1, -1)),
    "guard": ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)),
}


class Fan(dict[int, Moves]):
    """A piece's moves onto some `squares`, by which of those are in the way.

    `ways` has, for any target of the piece, the squares that it passes and lands on.
    """

    __slots__ = ("_moves", "squares", "ways")

    def __init__(self, moves: Sequence[Move], ways: dict[str, int]) -> None:
        self._moves, self.ways, self.squares = moves, ways, bits_of(move.target for move in moves)

    def __missing__(self, obstacles: int) -> Moves:
        free = tuple(move for move in self._moves if not self.ways[move.target] & obstacles)
        return self.setdefault(obstacles, free)


class Reach(Struct, frozen=True):
    """By square. A dog has a fan each way, since a whole one would have too much to keep."""

    smuggler: dict[str, Fan]
    guard: dict[str, Fan]
    dog: dict[str, tuple[Fan, ...]]


@cache
def reach_of(seat: int) -> Reach:
    field = [square for square in BIT if row_of(square) >= FIRST_FIELD_ROW]
    return Reach(
        {square: _fans(seat, "smuggler", square)[0] for square in field},
        {square: _fans(seat, "guard", square)[0] for square in field},
        {square: _fans(seat, "dog", square) for square in field},
    )


def _fans(seat: int, kind: Kind, square: str) -> tuple[Fan, ...]:
    rays = [list(_ray(kind, square, *direction)) for direction in _DIRECTIONS[kind]]
    ways = {target: bits_of(ray[:far]) for ray in rays for far, target in enumerate(ray, 1)}
    parts = [rays[:2], rays[2:]] if kind == "dog" else [rays]
    return tuple(Fan([Move(seat, square, to) for to in chain(*part)], ways) for part in parts)


def _ray(kind: Kind, square: str, across: int, up: int) -> Iterator[str]:
    lowest_row = ARRIVAL_ROW if kind == "smuggler" else FIRST_FIELD_ROW
    column, row = column_of(square) + across, row_of(square) + up
    while column and row >= lowest_row and (target := name(column, row)) in BIT:
        yield target
        if kind != "dog":
            return
        column, row = column + across, row + up
