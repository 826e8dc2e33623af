"""The board, and where the pieces start.

Squares are named as in chess: a letter for the column, and the row counted from the prison.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from string import ascii_lowercase
from sys import intern
from typing import Annotated

from msgspec import Meta

from arbitro_games.core.editing.faults import FieldError, placed, require_different
from arbitro_games.core.editing.keywords import Keyword
from arbitro_games.core.editions import Edition
from arbitro_games.core.messages import Catalogue, Message

say = Catalogue(__package__)  # `words` depends on this module.

SHARED_SQUARE = say("no two pieces may start on one square")
TOO_MANY_SMUGGLERS = say("there is room for at most one smuggler a column across the border")

PRISON_ROW, ARRIVAL_ROW, FIRST_FIELD_ROW = 1, 2, 3

_LONGEST_SIDE = 12
Length = Annotated[int, Meta(ge=5, le=_LONGEST_SIDE)]


def name(column: int, row: int) -> str:
    # Interned, since finding moves is mostly comparing names.
    return intern(f"{ascii_lowercase[column - 1]}{row}")


def column_of(square: str) -> int:
    return ascii_lowercase.index(square[0]) + 1


@lru_cache(maxsize=256)
def row_of(square: str) -> int:
    return int(square[1:])


def distance(origin: str, target: str) -> int:
    return max(abs(column_of(target) - column_of(origin)), abs(row_of(target) - row_of(origin)))


class ContrabandoEdition(Edition, frozen=True):
    columns: Length
    rows: Length
    guard: Keyword
    dogs: tuple[Keyword, ...]
    smugglers: Annotated[tuple[Keyword, ...], Meta(min_length=1)]
    idle_limit: Annotated[int, Meta(ge=2, le=100)]

    def __post_init__(self) -> None:
        field = self.squares(FIRST_FIELD_ROW)
        pieces = [
            (("guard",), self.guard),
            *placed("dogs", self.dogs),
            *placed("smugglers", self.smugglers),
        ]
        for piece, square in pieces:
            if square not in field:
                raise FieldError(outside_the_field(field[0], field[-1]), *piece)
        require_different(pieces, SHARED_SQUARE)
        if len(self.smugglers) > self.columns:
            raise FieldError(TOO_MANY_SMUGGLERS, "smugglers")

    @property
    def walls(self) -> int:
        """The bits of the squares that the largest board has, and this one lacks."""
        return _walls(self.columns, self.rows)

    def squares(self, first_row: int = 1) -> list[str]:
        return list(_squares(self.columns, first_row, self.rows))


@cache
def _squares(columns: int, first_row: int, last_row: int) -> tuple[str, ...]:
    rows = range(first_row, last_row + 1)
    return tuple(name(column, row) for row in rows for column in range(1, columns + 1))


BIT = {square: 1 << at for at, square in enumerate(_squares(_LONGEST_SIDE, 1, _LONGEST_SIDE))}
"""A set of squares is the sum of their bits."""


def bits_of(squares: Iterable[str]) -> int:
    return sum(map(BIT.__getitem__, squares))


@cache
def _walls(columns: int, rows: int) -> int:
    return bits_of(BIT) - bits_of(_squares(columns, 1, rows))


def outside_the_field(first: str, last: str) -> Message:
    return say("every piece starts in the field, {first} to {last}", first=first, last=last)
