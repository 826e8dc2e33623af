"""Corrections: a piece, the first half's score, the sides or the turn."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from arbitro_games.contrabando import panels
from arbitro_games.contrabando.edition import ARRIVAL_ROW, FIRST_FIELD_ROW, PRISON_ROW, name, row_of
from arbitro_games.contrabando.moves import require_empty, require_in_field, require_square
from arbitro_games.contrabando.prompts import piece_choice
from arbitro_games.contrabando.state import OTHER, SEATS, State
from arbitro_games.contrabando.words import say
from arbitro_games.core.actions import Correction
from arbitro_games.core.corrections import FixTurn, Subject, dialogue, whose, whose_turn
from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.game import Corrections
from arbitro_games.core.messages import Seat, Text
from arbitro_games.core.prompts import Choice, Choose, Number
from arbitro_games.core.seating import NOBODY, require_seat, without

PRISON = "prison"


class FixPiece(Correction, frozen=True, tag="piece"):
    """`origin` and `target` are each a square, or `prison`."""

    origin: str
    target: str


class FixScore(Correction, frozen=True, tag="score"):
    seat: int
    count: int


class FixSmugglers(Correction, frozen=True, tag="smugglers"):
    seat: int


def apply(state: State, correction: Correction) -> State:
    if state.smuggling == NOBODY:
        raise IllegalActionError(say("Corrections wait until lots are drawn"))
    if isinstance(correction, FixScore | FixSmugglers | FixTurn):
        require_seat(correction.seat, len(SEATS))
    state = replace(state, last=None, previous=None)
    match correction:
        case FixPiece(origin, target):
            return _fix_piece(state, origin, target).with_bits()
        case FixScore(seat, count):
            return _fix_score(state, seat, count)
        case FixSmugglers(seat) if state.first_score is None:
            mover = state.mover if seat == state.smuggling else OTHER[state.mover]
            return replace(state, smuggling=seat, mover=mover)
        case FixSmugglers():
            raise IllegalActionError(say("The sides can only change in the first half"))
        case FixTurn(seat) if not state.half_is_over:
            return replace(state, mover=seat)
    raise IllegalActionError(say("The match is over, so it is nobody's turn"))


def describe(state: State, correction: Correction) -> Text:
    match correction:
        case FixPiece(origin, target) if target == PRISON:
            return say("the smuggler on {origin} is in prison", origin=origin)
        case FixPiece(origin, target) if origin == PRISON:
            return say("a prisoner is free, on {target}", target=target)
        case FixPiece(origin, target):
            return say("the piece on {origin} is on {target}", origin=origin, target=target)
        case FixScore(seat, count):
            return say("{seat} got {count} across", seat=Seat(seat), count=count)
        case FixSmugglers(seat):
            return say("{seat} smuggles", seat=Seat(seat))
    return say("{seat} is to move", seat=Seat(state.mover))


def _fix_piece(state: State, origin: str, target: str) -> State:
    for place in (origin, target):
        if place != PRISON:
            require_square(state, place)
            if row_of(place) == PRISON_ROW:
                raise IllegalActionError(say("Row 1 is written “prison”"))
    if origin == target:
        raise IllegalActionError(say("The piece is already there"))
    require_empty(state, target)
    if state.kind_on(origin) in ("dog", "guard"):
        if target == PRISON:
            raise IllegalActionError(say("Only smugglers go to prison"))
        require_in_field(target)
        return state.with_defender_moved(origin, target)
    fixed = _with_smuggler(_without_smuggler(state, origin), target)
    if fixed.half_is_over and not state.half_is_over:
        raise IllegalActionError(say("The last smuggler must leave the field by a move"))
    return fixed


def _without_smuggler(state: State, place: str) -> State:
    if place in state.smugglers:
        return replace(state, smugglers=without(state.smugglers, place))
    if place in state.crossed:
        return replace(state, crossed=without(state.crossed, place))
    if place != PRISON:
        raise IllegalActionError(say("There is no piece on {square}", square=place))
    if not state.prisoners:
        raise IllegalActionError(say("The prison is empty"))
    return replace(state, prisoners=state.prisoners - 1)


def _with_smuggler(state: State, place: str) -> State:
    if place == PRISON:
        return replace(state, prisoners=state.prisoners + 1)
    if row_of(place) == ARRIVAL_ROW:
        return replace(state, crossed=(*state.crossed, place))
    return replace(state, smugglers=(*state.smugglers, place))


def _fix_score(state: State, seat: int, count: int) -> State:
    if seat == state.smuggling:
        raise IllegalActionError(say("This half's score follows the pieces: correct those"))
    if state.first_score is None:
        raise IllegalActionError(say("{seat} has yet to smuggle", seat=Seat(seat)))
    if count > (most := len(state.edition.smugglers)):
        raise IllegalActionError(say("At most {most} can cross", most=most))
    return replace(state, first_score=count)


def _subjects(state: State) -> Iterator[Subject]:
    if state.smuggling == NOBODY:
        return
    yield Subject(FixPiece, say("A piece"), partial(_ask_piece, state), partial(_ask_place, state))
    if not state.half_is_over:
        yield whose_turn(SEATS, say("Whose turn is it?"))
    if state.first_score is None:
        yield Subject(FixSmugglers, say("Who is smuggling"), whose(SEATS, say("Who is smuggling?")))
    else:
        counts = range(len(state.edition.smugglers) + 1)
        ask = Number(say("How many crossed?"), counts, state.first_score)
        line = partial(FixScore, OTHER[state.smuggling])
        yield Subject(FixScore, say("The 1st half's score"), ask, build=line)


def _ask_piece(state: State) -> Choose:
    pieces = [square for square in _in_panel_order(state, ARRIVAL_ROW) if state.kind_on(square)]
    choices = [piece_choice(state, square) for square in pieces]
    if state.prisoners:
        choices.append(Choice(PRISON, say("A prisoner"), spot=name(state.prisoners, PRISON_ROW)))
    likeliest = state.last.target if state.last else None
    return Choose(say("Which piece?"), tuple(choices), "square", likeliest, panels.board(state))


def _ask_place(state: State, origin: str) -> Choose:
    defends = state.kind_on(origin) in ("dog", "guard")
    choices = [
        Choice(square, square)
        for square in _in_panel_order(state, FIRST_FIELD_ROW if defends else ARRIVAL_ROW)
        if square == origin or not state.kind_on(square)
    ]
    if not defends:
        cell = name(state.prisoners + (origin != PRISON), PRISON_ROW)
        choices.append(Choice(PRISON, say("In prison"), spot=cell))
    return Choose(say("Where is it?"), tuple(choices), "square", origin, panels.board(state))


def _in_panel_order(state: State, first_row: int) -> list[str]:
    return sorted(state.edition.squares(first_row), key=lambda at: panels.place(state, at)[::-1])


CORRECTIONS = Corrections(
    actions=(FixPiece, FixScore, FixSmugglers, FixTurn),
    apply=apply,
    prompt=dialogue(_subjects),
    describe=describe,
)
