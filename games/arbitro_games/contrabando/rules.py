"""The match from start to end: who is awaited, and what each action does."""

from collections.abc import Sequence

from msgspec.structs import replace

from arbitro_games.contrabando.actions import Move, Pass
from arbitro_games.contrabando.edition import ARRIVAL_ROW, BIT, ContrabandoEdition, row_of
from arbitro_games.contrabando.moves import is_forward_step, possible_moves, require_legal
from arbitro_games.contrabando.state import OTHER, SEATS, State
from arbitro_games.contrabando.words import say
from arbitro_games.core.actions import Action
from arbitro_games.core.dice import AWAITING_ROLL, ROLLS, Roll
from arbitro_games.core.errors import IllegalActionError, OutOfTurnError
from arbitro_games.core.game import Setup
from arbitro_games.core.pending import Outcome, Pending
from arbitro_games.core.seating import AWAITING_SEAT, NOBODY, leaders, without


def start(setup: Setup[ContrabandoEdition]) -> State:
    return _new_half(setup.edition, NOBODY)


def pending(state: State) -> Pending:
    if state.half_is_over:
        return outcome(scores(state))
    return AWAITING_SEAT[state.mover] if state.smuggling else AWAITING_ROLL[1]


def outcome(across: tuple[int, ...]) -> Outcome:
    winners = leaders(across)
    reason = say("More smugglers across") if len(winners) == 1 else say("As many smugglers across")
    return Outcome(winners, reason)


def legal(state: State, actor: int) -> Sequence[Action]:
    if state.smuggling == NOBODY:
        return ROLLS
    return possible_moves(state) or (Pass(actor),)


def scores(state: State) -> tuple[int, ...]:
    return tuple(
        len(state.crossed) if seat == state.smuggling else state.first_score or 0 for seat in SEATS
    )


def apply(state: State, action: Action) -> State:
    if state.smuggling == NOBODY and isinstance(action, Roll):
        return _new_half(state.edition, 1 if action.face % 2 else 2)
    state = take_turn(state, action)
    if state.first_score is None and state.half_is_over:
        return _new_half(state.edition, OTHER[state.smuggling], len(state.crossed))
    return state


def stop(state: State) -> State:
    return replace(state, stopped=True)


def take_turn(state: State, action: Action) -> State:
    """The board as the action leaves it, even if that ends the half."""
    if type(action) is Move and action.seat == state.mover != NOBODY:
        require_legal(state, action)
        return _smuggle(state, action) if action.seat == state.smuggling else _defend(state, action)
    if state.mover == NOBODY or action != Pass(state.mover):
        raise OutOfTurnError
    if possible_moves(state):
        raise IllegalActionError(say("You may pass only with no move"))
    idle = state.idle + 1
    return replace(state, mover=OTHER[state.mover], idle=idle, last=None, previous=state.last)


def _smuggle(state: State, move: Move) -> State:
    smugglers, crossed, idle = list(state.smugglers), state.crossed, 0
    smugglers.remove(move.origin)
    if not is_forward_step(move):
        idle = state.idle + 1
        smugglers.append(move.target)
    elif row_of(move.target) == ARRIVAL_ROW:
        crossed += (move.target,)
    else:
        smugglers.append(move.target)
    return replace(
        state,
        mover=OTHER[move.seat],
        smugglers=tuple(smugglers),
        crossed=crossed,
        idle=idle,
        last=move,
        previous=state.last,
        taken=state.taken ^ BIT[move.origin] | BIT[move.target],
    )


def _defend(state: State, move: Move) -> State:
    guard, dogs, idle = state.guard, state.dogs, state.idle + 1
    if move.origin != guard:
        dogs = (*without(dogs, move.origin), move.target)
    elif (guard := move.target) in state.smugglers:
        free, idle = without(state.smugglers, guard), 0
        state = replace(state, smugglers=free, prisoners=state.prisoners + 1)
    origin, target = BIT[move.origin], BIT[move.target]
    return replace(
        state,
        mover=OTHER[move.seat],
        guard=guard,
        dogs=dogs,
        idle=idle,
        last=move,
        previous=state.last,
        defenders=state.defenders ^ origin | target,
        taken=state.taken ^ origin | target,
    )


def _new_half(edition: ContrabandoEdition, smuggling: int, first_score: int | None = None) -> State:
    return State(
        edition=edition,
        smuggling=smuggling,
        mover=smuggling,
        guard=edition.guard,
        dogs=edition.dogs,
        smugglers=edition.smugglers,
        first_score=first_score,
    ).with_bits()
