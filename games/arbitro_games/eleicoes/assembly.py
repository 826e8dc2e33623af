"""Who holds the Assembly's places, in all and in each constituency."""

from collections.abc import Iterable

from msgspec.structs import replace

from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.seating import add, leaders, put
from arbitro_games.core.words import quoted
from arbitro_games.eleicoes.actions import ANYWHERE
from arbitro_games.eleicoes.state import Position, State
from arbitro_games.eleicoes.words import say


def held_in(position: Position, constituency: str) -> tuple[int, ...]:
    """Each seat's deputies there. Without the variant, the Assembly is one constituency."""
    if constituency == ANYWHERE or not position.holdings:
        return position.deputies
    return position.holdings[position.edition.numbers[constituency] - 1]


def free_in(position: Position, constituency: str) -> int:
    if constituency == ANYWHERE or not position.holdings:
        return position.edition.places - sum(position.deputies)
    return position.edition.constituency(constituency).places - sum(held_in(position, constituency))


def strongest_in(position: Position, constituency: str) -> tuple[int, ...]:
    held = held_in(position, constituency)
    return leaders(held) if any(held) else ()


def constituencies_of(position: Position, seat: int) -> list[str]:
    return [
        word
        for word, held in zip(position.edition.numbers, position.holdings, strict=True)
        if held[seat - 1]
    ]


def require_constituency(position: Position, word: str) -> None:
    if word not in position.edition.numbers:
        known = ", ".join(sorted(position.edition.numbers))
        raise IllegalActionError(
            say("“{word}” is not one of: {known}", word=quoted(word), known=known)
        )


def hold_rally(state: State, seat: int, gains: Iterable[tuple[str, int]]) -> State:
    if not state.holdings:
        deputies, free = list(state.deputies), state.edition.places - sum(state.deputies)
        for _, count in gains:
            seated = count if count < free else free
            deputies[seat - 1] += seated
            free -= seated
        return replace(state, deputies=tuple(deputies))
    for constituency, count in gains:
        state = add_deputies(state, seat, constituency, min(count, free_in(state, constituency)))
    return state


def add_deputies(state: State, seat: int, constituency: str, count: int) -> State:
    state = replace(state, deputies=add(state.deputies, seat, count))
    return add_holding(state, seat, constituency, count) if state.holdings else state


def add_holding(state: State, seat: int, constituency: str, count: int) -> State:
    """Adds to a constituency alone, for a deputy whom the scores already count."""
    number = state.edition.numbers[constituency]
    held = add(state.holdings[number - 1], seat, count)
    return replace(state, holdings=put(state.holdings, number, held))
