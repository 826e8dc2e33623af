"""How paintings leave the pile, get their values and change hands, and who moves afterwards."""

from msgspec.structs import replace

from arbitro_games.core.dice import StartingRoll
from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.events import PUBLIC
from arbitro_games.core.seating import NOBODY, add, put
from arbitro_games.obras.checks import owner_of, require_cash
from arbitro_games.obras.phases import (
    Counting,
    CountingNotes,
    Dealing,
    DrawingValue,
    Over,
    Rolling,
    TurningUp,
)
from arbitro_games.obras.state import IN_PILE, ON_TOP, SOLD, State
from arbitro_games.obras.words import say

_ROLLING, _TURNING_UP = Rolling(), TurningUp()


def end_turn(state: State) -> State:
    """The seat after the mover is next, unless it owes a turn, which it then pays."""
    owes = state.owes_turn
    seat = state.mover % len(owes) + 1
    while owes[seat - 1] or seat in state.gone:
        owes = put(owes, seat, False)
        seat = seat % len(owes) + 1
    return replace(state, mover=seat, owes_turn=owes, phase=_ROLLING)


def from_the_banker(state: State) -> list[int]:
    """The order of the set-up."""
    return sorted(state.seats, key=lambda seat: seat < state.house.banker)


def next_in_set_up(state: State, seat: int) -> int:
    following = seat % len(state.cash) + 1
    return NOBODY if following == state.house.banker else following


def deal(state: State, seat: int, painting: int) -> State:
    _require_unseen(state, painting)
    return _leave_pile(state, painting, seat, state.cash, state.mover)


def turn_up(state: State, painting: int) -> State:
    _require_unseen(state, painting)
    state = replace(state, owners=put(state.owners, painting, ON_TOP))
    if state.mover == NOBODY:
        return replace(state, phase=StartingRoll(tuple(from_the_banker(state))))
    return end_turn(state)


def take_top(state: State, seat: int, price: int) -> State:
    """Play goes on from `seat`, which is the mover or else the winner of an auction."""
    return _leave_pile(state, state.top, seat, add(state.cash, seat, -price), mover=seat)


def draw_value(state: State, painting: int, value: int) -> State:
    if value not in state.undealt:
        raise IllegalActionError(say("That is not one of the value cards left"))
    undealt = state.undealt.copy()
    undealt[value] -= 1
    if not undealt[value]:
        del undealt[value]
    owner = state.owners[painting - 1]
    values = put(state.values, painting, value)
    witnesses = put(state.witnesses, painting, state.witnesses[painting - 1] | {owner})
    return _after_pile(replace(state, values=values, witnesses=witnesses, undealt=undealt), owner)


def hand_over(state: State, painting: int, buyer: int, price: int) -> State:
    seller = state.owners[painting - 1]
    cash = add(add(state.cash, buyer, -price), seller, price)
    state = replace(state, cash=cash, owners=put(state.owners, painting, buyer))
    return witness(state, painting, buyer) if state.cards_in_box else state


def sell_to_bank(state: State, painting: int, price: int) -> State:
    cash = add(state.cash, state.mover, price)
    return replace(state, cash=cash, owners=put(state.owners, painting, SOLD))


def set_value(state: State, painting: int, value: int) -> State:
    return replace(state, values=put(state.values, painting, value))


def witness(state: State, painting: int, viewer: int = PUBLIC) -> State:
    seen_by = state.witnesses[painting - 1] | {viewer}
    return replace(state, witnesses=put(state.witnesses, painting, seen_by))


def count_on(state: State) -> State:
    """Ask for the next value that the box lacks, and then for any banknotes."""
    for painting in sorted(state.held, key=lambda painting: state.owners[painting - 1]):
        if state.values[painting - 1] is None:
            return replace(state, phase=Counting(painting))
    return (
        replace(state, phase=CountingNotes(state.playing[0])) if state.house.notes else _end(state)
    )


def count_notes(state: State, seat: int, amount: int) -> State:
    require_cash(state, amount)
    state = replace(state, cash=put(state.cash, seat, amount))
    later = [other for other in state.playing if other > seat]
    return replace(state, phase=CountingNotes(later[0])) if later else _end(state)


def _end(state: State) -> State:
    witnesses = [
        seen_by | {PUBLIC} if owner > NOBODY else seen_by
        for seen_by, owner in zip(state.witnesses, state.owners, strict=True)
    ]
    return replace(state, witnesses=tuple(witnesses), phase=Over())


def _require_unseen(state: State, painting: int) -> None:
    if owner_of(state, painting) != IN_PILE:
        raise IllegalActionError(say("Painting {painting} has already come up", painting=painting))


def _leave_pile(state: State, painting: int, seat: int, cash: tuple[int, ...], mover: int) -> State:
    owners = put(state.owners, painting, seat)
    state = replace(state, phase=DrawingValue(painting), mover=mover, cash=cash, owners=owners)
    return state if state.cards_in_box else _after_pile(state, seat)


def _after_pile(state: State, owner: int) -> State:
    if state.mover == NOBODY and (following := next_in_set_up(state, owner)):
        return replace(state, phase=Dealing(following))
    return replace(state, phase=_TURNING_UP) if IN_PILE in state.owners else count_on(state)
