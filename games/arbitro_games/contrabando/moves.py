"""How each piece moves."""

from typing import NoReturn

from arbitro_games.contrabando.actions import Move
from arbitro_games.contrabando.edition import BIT, FIRST_FIELD_ROW, row_of
from arbitro_games.contrabando.reach import reach_of
from arbitro_games.contrabando.state import Kind, State
from arbitro_games.contrabando.words import say
from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.messages import Message, Seat
from arbitro_games.core.words import quoted

_HOW_IT_MOVES: dict[Kind, Message] = {
    "smuggler": say("A smuggler steps one square forward or sideways"),
    "dog": say("A dog slides along a diagonal"),
    "guard": say("The guard steps one square"),
}


def possible_moves(state: State) -> list[Move]:
    reach, taken = reach_of(state.mover), state.taken
    if state.mover == state.smuggling:
        moves: list[Move] = []
        for square in state.smugglers:
            steps = reach.smuggler[square]
            moves += steps[taken & steps.squares]
        return moves
    steps = reach.guard[state.guard]
    moves = [*steps[state.defenders & steps.squares]]
    for square in state.dogs:
        out, back = reach.dog[square]
        moves += out[taken & out.squares] + back[taken & back.squares]
    return moves


def require_legal(state: State, move: Move) -> None:
    """Raises `IllegalActionError` with the rule that the move breaks."""
    seat, origin = move.seat, move.origin
    if seat == state.smuggling and origin in state.smugglers:
        fan, obstacles = reach_of(seat).smuggler[origin], state.taken
    elif seat != state.smuggling and origin in state.dogs:
        fan, obstacles = reach_of(seat).dog[origin][0], state.taken
    elif seat != state.smuggling and origin == state.guard:
        fan, obstacles = reach_of(seat).guard[origin], state.defenders
    else:
        _refuse_piece(state, move)
    if move.target not in fan.ways:
        _refuse_target(state, move)
    if in_the_way := fan.ways[move.target] & obstacles:
        require_square(state, move.target)
        if in_the_way != BIT[move.target]:
            raise IllegalActionError(say("No piece may pass over another"))
        if origin in state.dogs and move.target in state.smugglers:
            raise IllegalActionError(say("Only the guard arrests"))
        require_empty(state, move.target)


def require_square(state: State, square: str) -> None:
    squares = state.edition.squares()
    if square not in squares:
        raise IllegalActionError(
            say(
                "“{word}” is no square: they go from a1 to {last}",
                word=quoted(square),
                last=squares[-1],
            )
        )


def require_in_field(square: str) -> None:
    if row_of(square) < FIRST_FIELD_ROW:
        raise IllegalActionError(say("The guard and the dogs never cross the border"))


def require_empty(state: State, square: str) -> None:
    if state.kind_on(square):
        raise IllegalActionError(say("There is already a piece on {square}", square=square))


def is_forward_step(move: Move) -> bool:
    """Whether a smuggler's move goes forward, and so keeps to its column."""
    return move.origin[0] == move.target[0]


def _refuse_piece(state: State, move: Move) -> NoReturn:
    require_square(state, move.origin)
    if move.seat == state.smuggling and move.origin in state.crossed:
        raise IllegalActionError(say("A smuggler that has crossed stays where it is"))
    raise IllegalActionError(
        say("{seat} has no piece on {square}", seat=Seat(move.seat), square=move.origin)
    )


def _refuse_target(state: State, move: Move) -> NoReturn:
    require_square(state, move.target)
    if (kind := state.kind_on(move.origin) or "smuggler") != "smuggler":
        require_in_field(move.target)
    raise IllegalActionError(_HOW_IT_MOVES[kind])
