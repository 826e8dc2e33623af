"""The match from start to end: who is awaited, what they may do, and what it does."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from arbitro_games.core.actions import Action, Decision
from arbitro_games.core.errors import IllegalActionError, OutOfTurnError
from arbitro_games.core.game import Setup
from arbitro_games.core.leaving import require_enough_left
from arbitro_games.core.pending import Chance, Outcome, Pending, Waiting
from arbitro_games.core.seating import AWAITING_SEAT, NOBODY, SEATS, best
from arbitro_games.eleicoes import actions, debate, phases, turns
from arbitro_games.eleicoes.assembly import constituencies_of
from arbitro_games.eleicoes.edition import EleicoesEdition
from arbitro_games.eleicoes.state import BUST, State, pack_of
from arbitro_games.eleicoes.words import MOST_DEPUTIES, say

_AWAITING_CARD = {seat: Waiting(world=Chance("deal", seat)) for seat in SEATS}
_ANSWERS = {seat: (actions.Accept(seat), actions.Refuse(seat)) for seat in (NOBODY, *SEATS)}
_HIT_OR_STAND = {seat: (actions.Hit(seat), actions.Stand(seat)) for seat in (NOBODY, *SEATS)}


def start(setup: Setup[EleicoesEdition]) -> State:
    edition, nobody_seated = setup.edition, (0,) * setup.seats
    in_box = setup.options["cards"] == "box"
    followed = len(edition.constituencies) if setup.options["constituencies"] == "on" else 0
    return State(
        edition=edition,
        cards_in_box=in_box,
        phase=(phases.Drawing if in_box else phases.Playing)(setup.first),
        first=setup.first,
        turn=1,
        deputies=nobody_seated,
        holdings=(nobody_seated,) * followed,
        deck=pack_of(range(1, len(edition.cards) + 1) if in_box else ()),
        hands=((),) * setup.seats,
    )


def pending(state: State) -> Pending:
    phase = state.phase
    if type(phase) is phases.Drawing or type(phase) is phases.DrawingFromStock:
        return _AWAITING_CARD[phase.seat]
    if type(phase) is not phases.Over:
        return AWAITING_SEAT[phase.seat]
    return Outcome(best(state.others(NOBODY), lambda seat: state.deputies[seat - 1]), MOST_DEPUTIES)


def scores(state: State) -> tuple[int, ...]:
    return state.deputies


def apply(state: State, action: Action) -> State:
    # The commonest lines are told by their type, which is several times quicker than by `match`.
    phase = state.phase
    if type(action) is actions.Deal:
        if type(phase) is phases.Drawing:
            return turns.draw(state, phase.seat, action.card)
        if type(phase) is phases.DrawingFromStock:
            return debate.draw(state, phase.seat, action.card)
    if not isinstance(action, Decision) or action.seat != phase.seat:
        raise OutOfTurnError
    if type(phase) is not phases.Playing:
        return _debate(state, action)
    if type(action) is actions.Play and state.cards_in_box:
        return turns.play(state, action.seat, action.card)
    return _play(state, action)


def stop(state: State) -> State:
    """Deputies that have changed sides stay so, and are taken from the giver's first seats."""
    while isinstance(phase := state.phase, phases.Taking):
        giver = state.debate.moves[phase.taken].giver
        state = debate.take(state, phase.taken, constituencies_of(state, giver)[0])
    return replace(state, phase=phases.Over(NOBODY))


def leave(state: State, seat: int) -> State:
    """The party's deputies keep their places, and its hand and its turns are out of play."""
    require_enough_left(seat, state.others(NOBODY), fewest=2)
    if not isinstance(state.phase, phases.Playing):
        raise IllegalActionError(say("A party can leave only between debates"))
    state = replace(state, gone=(*state.gone, seat))
    return turns.end_turn(state) if seat == state.phase.seat else state


def _play(state: State, decision: Decision) -> State:
    match decision:
        case actions.Discard(seat, card):
            return turns.discard(state, seat, card)
        case actions.Rally() | actions.CallDebate() if state.cards_in_box:
            raise IllegalActionError(say("With the box's cards, a turn is “play CARD”"))
        case actions.Rally():
            return turns.report_rally(state, decision)
        case actions.CallDebate(seat):
            return turns.call_debate(state, seat)
        case actions.Play():
            raise IllegalActionError(
                say("With your own cards, a turn is “rally”, “debate” or “discard”")
            )
    raise OutOfTurnError


def _debate(state: State, decision: Decision) -> State:
    phase, seat = state.phase, decision.seat
    if type(phase) is phases.HittingOrStanding and type(decision) is actions.Hit:
        return debate.hit(state, seat)
    if type(phase) is phases.HittingOrStanding and type(decision) is actions.Stand:
        return debate.finish_hand(state, seat)
    if type(phase) is phases.Answering and type(decision) is actions.Accept:
        return debate.accept(state, seat)
    if type(phase) is phases.Answering and type(decision) is actions.Refuse:
        return debate.refuse(state, seat)
    if type(phase) is phases.Challenging and type(decision) is actions.Challenge:
        return debate.challenge(state, seat, decision.seats)
    match phase, decision:
        case phases.Taking() as taking, actions.Take() as take:
            return debate.take(state, taking.taken, take.constituency)
        case phases.Reporting(), actions.Total(_, total):
            return debate.report(state, seat, total)
        case phases.Reporting(), actions.Bust():
            return debate.finish_hand(state, seat, BUST)
    raise OutOfTurnError


def legal(state: State, actor: int) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is phases.Drawing:
        return [*state.deck.values()]
    if type(phase) is phases.DrawingFromStock:
        return [*state.stock.values()]
    if type(phase) is phases.Playing:
        return _plays(state, actor)
    if type(phase) is phases.HittingOrStanding:
        return _HIT_OR_STAND[actor] if state.stock else (actions.Stand(actor),)
    if type(phase) is phases.Answering:
        return _ANSWERS[actor]
    if type(phase) is phases.Challenging:
        return _challenges(actor, len(state.deputies), state.gone)
    if type(phase) is phases.Taking:
        giver = state.debate.moves[phase.taken].giver
        return [actions.Take(actor, word) for word in constituencies_of(state, giver)]
    return _reports(actor) if type(phase) is phases.Reporting else ()


def is_open(state: State, action: Action) -> bool:
    return isinstance(action, actions.Rally)


def _plays(state: State, seat: int) -> Sequence[Action]:
    if not state.cards_in_box:
        return (actions.CallDebate(seat),) if state.may_debate else (actions.Discard(seat),)
    hand = state.hands[seat - 1]
    if cards := turns.playable(state, hand):
        return list(map(_playing(seat, len(state.edition.cards)).__getitem__, cards))
    return [actions.Discard(seat, card) for card in hand]


@cache
def _playing(seat: int, cards: int) -> tuple[actions.Play, ...]:
    return tuple(actions.Play(seat, card) for card in range(cards + 1))


@cache
def _challenges(seat: int, count: int, gone: tuple[int, ...]) -> tuple[actions.Challenge, ...]:
    others = [other for other in range(1, count + 1) if other != seat and other not in gone]
    sets = (seats for size in range(len(others)) for seats in combinations(others, size + 1))
    return tuple(actions.Challenge(seat, seats) for seats in sets)


@cache
def _reports(seat: int) -> tuple[Action, ...]:
    return (*(actions.Total(seat, total) for total in range(debate.TARGET + 1)), actions.Bust(seat))
