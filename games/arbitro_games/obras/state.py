"""A match of Obras de Arte at one moment, and what a seat knows of it."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec import Struct

from arbitro_games.core.events import PUBLIC
from arbitro_games.core.game import public_fields
from arbitro_games.core.seating import NOBODY
from arbitro_games.obras.edition import ObrasEdition
from arbitro_games.obras.house import House
from arbitro_games.obras.phases import Counting, CountingNotes, Over, Phase

# Where a painting is when no seat owns it.
IN_PILE, ON_TOP, SOLD = 0, -1, -2


class Position(Struct, frozen=True, kw_only=True):
    """All that is in plain sight. Tuples hold an item a seat, or an item a painting.

    `mover` is `NOBODY` until play starts. A pawn is on 0 until it is placed. `witnesses` has,
    for each painting, the viewers who have seen its value. Seats that have left are `gone`.
    """

    edition: ObrasEdition
    board_in_box: bool
    cards_in_box: bool
    phase: Phase
    mover: int
    cash: tuple[int, ...]
    owes_turn: tuple[bool, ...]
    pawns: tuple[int, ...]
    owners: tuple[int, ...]
    witnesses: tuple[frozenset[int], ...]
    house: House = House()
    gone: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, len(self.cash) + 1)

    @property
    def playing(self) -> tuple[int, ...]:
        return self.others(NOBODY)

    @property
    def is_being_counted(self) -> bool:
        return isinstance(self.phase, Counting | CountingNotes | Over)

    @property
    def top(self) -> int:
        return self.owners.index(ON_TOP) + 1

    @property
    def left_in_pile(self) -> int:
        return self.owners.count(IN_PILE) + self.owners.count(ON_TOP)

    @property
    def held(self) -> list[int]:
        """The paintings that any seat holds."""
        return self.held_by_others(NOBODY)

    def held_by(self, owner: int) -> list[int]:
        return [painting for painting, held in enumerate(self.owners, 1) if held == owner]

    def held_by_others(self, seat: int) -> list[int]:
        return [painting for painting, held in enumerate(self.owners, 1) if 0 < held != seat]

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats if other != seat and other not in self.gone)

    def can_pay(self, seat: int, price: int) -> bool:
        return self.cash[seat - 1] >= price or self.house.notes


class State(Position, frozen=True, kw_only=True):
    """`values` has `None` for a painting whose card is not dealt yet, or not shown yet.

    `undealt` is the box's `copies_left`.
    """

    values: tuple[int | None, ...]
    undealt: dict[int, int]


class View(Position, frozen=True, kw_only=True):
    """`known` is the values that the viewer has seen, by painting.

    Cash that the viewer may not see is given as the starting cash.
    """

    viewer: int
    known: dict[int, int]

    def sees_cash(self, seat: int) -> bool:
        if self.house.open_accounts or isinstance(self.phase, Over):
            return True
        return seat == self.viewer and not self.house.notes

    def fortune(self, seat: int) -> int:
        """A seat's cash, and the values of its paintings as far as the viewer knows them."""
        values = (self.known.get(painting, 0) for painting in self.held_by(seat))
        return self.cash[seat - 1] + sum(values)


def view(state: State, viewer: int) -> View:
    known = {
        painting: value
        for painting, (value, seen_by) in enumerate(
            zip(state.values, state.witnesses, strict=True), 1
        )
        if value is not None and (viewer in seen_by or PUBLIC in seen_by)
    }
    fields = public_fields(state, Position)
    if not (state.house.open_accounts or isinstance(state.phase, Over)):
        fields["cash"] = tuple(
            cash if seat in (viewer, *state.gone) else state.edition.starting_cash
            for seat, cash in enumerate(state.cash, 1)
        )
    return View(**fields, viewer=viewer, known=known)


def determinise(seen: View, random: Random) -> State:
    # Real cards are no secret from the box: it knows a value when everyone does, or not at all.
    unseen = values_left(seen.edition, seen.known.values()) if seen.cards_in_box else []
    random.shuffle(unseen)
    values = tuple(
        seen.known[painting] if painting in seen.known else unseen.pop() if seen_by else None
        for painting, seen_by in enumerate(seen.witnesses, 1)
    )
    undealt = copies_left(seen.edition, values if seen.cards_in_box else ())
    return State(**public_fields(seen, Position), values=values, undealt=undealt)


def values_left(edition: ObrasEdition, dealt: Iterable[int | None]) -> list[int]:
    return list(Counter(copies_left(edition, dealt)).elements())


def copies_left(edition: ObrasEdition, dealt: Iterable[int | None]) -> dict[int, int]:
    """How many cards of each value are yet to be dealt, for the values that have any."""
    copies = Counter(edition.values)
    copies.subtract(value for value in dealt if value is not None)
    return dict(+copies)
