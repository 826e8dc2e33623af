"""The match from start to end: who is awaited, what they may do, and what it does."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from operator import not_
from typing import Any

from msgspec.structs import replace

from arbitro_games.core.actions import Action, Decision
from arbitro_games.core.auction import HAMMER, Bid, Clash, Hammer, Sold
from arbitro_games.core.dice import AWAITING_ROLL, ROLLS, Roll, StartingRoll
from arbitro_games.core.errors import IllegalActionError, OutOfTurnError
from arbitro_games.core.game import Setup
from arbitro_games.core.pending import Chance, Countdown, Outcome, Pending, Report, Waiting
from arbitro_games.core.seating import AWAITING_SEAT, NOBODY, SEATS, best, put, require_turn
from arbitro_games.obras import auction, outcomes, paintings, phases, spaces
from arbitro_games.obras.actions import (
    Buy,
    Cash,
    Give,
    Land,
    Lot,
    Pass,
    Sell,
    Start,
    Take,
    TurnUp,
    Value,
)
from arbitro_games.obras.checks import require_space
from arbitro_games.obras.edition import KINDS, PRICED_KINDS, ObrasEdition
from arbitro_games.obras.house import House
from arbitro_games.obras.state import IN_PILE, State, copies_left
from arbitro_games.obras.words import LARGEST_FORTUNE, say

# On the players' own board the number changes nothing here: they name the space anyway.
_AWAITING_MOOT_ROLL = {seat: Waiting(world=Chance("die", seat, moot=True)) for seat in SEATS}
_AWAITING_CARD = {seat: Waiting(world=Chance("card", seat)) for seat in SEATS}
_THE_MOVERS = {phases.Buying, phases.MaySell, phases.MayTake, phases.MustSell, phases.Landing}


def start(setup: Setup[ObrasEdition]) -> State:
    seats, edition = setup.seats, setup.edition
    board_in_box = setup.options["board"] == "box"
    house = House.of(setup)
    return State(
        edition=edition,
        board_in_box=board_in_box,
        cards_in_box=setup.options["cards"] == "box",
        phase=(phases.Placing if board_in_box else phases.Dealing)(house.banker),
        house=house,
        mover=NOBODY,
        cash=(edition.starting_cash,) * seats,
        owes_turn=(False,) * seats,
        pawns=(0,) * seats,
        owners=(IN_PILE,) * len(edition.paintings),
        witnesses=(frozenset(),) * len(edition.paintings),
        values=(None,) * len(edition.paintings),
        undealt=copies_left(edition, ()),
    )


def pending(state: State) -> Pending:
    # The commonest phases are told by their type, which is several times quicker than by `match`.
    phase = state.phase
    if type(phase) is phases.Auctioning:
        return _counting_down(len(state.cash), phase.seller, phase.leader, state.gone)
    if type(phase) is phases.Rolling:
        return (AWAITING_ROLL if state.board_in_box else _AWAITING_MOOT_ROLL)[state.mover]
    if type(phase) in _THE_MOVERS:
        return AWAITING_SEAT[state.mover]
    if type(phase) is phases.TurningUp:
        return _AWAITING_CARD[state.mover or state.house.banker]
    if type(phase) is phases.DrawingValue:
        copies = tuple(state.undealt.values())
        return Waiting((), Chance("deal", state.owners[phase.painting - 1], copies))
    if type(phase) is phases.ChoosingLot:
        owner = NOBODY if state.house.own_lot else state.mover
        return _counting_down(len(state.cash), owner, NOBODY, state.gone)
    return _seldom_pending(state)


@cache
def _counting_down(seats: int, seller: int, leader: int, gone: tuple[int, ...]) -> Waiting:
    return Waiting(auction.all_but(seats, seller, leader, *gone), Countdown())


def _seldom_pending(state: State) -> Pending:
    phase = state.phase
    if type(phase) is StartingRoll:
        return AWAITING_ROLL[phase.roller]
    if type(phase) is phases.Placing:
        return AWAITING_SEAT[phase.seat]
    if type(phase) is phases.Dealing:
        return _AWAITING_CARD[phase.seat]
    match phase:
        case phases.Appraising():
            return Waiting(world=Report(state.mover))
        case phases.Counting(painting):
            return Waiting(world=Report(state.owners[painting - 1]))
        case phases.CountingNotes(seat):
            return Waiting(world=Report(seat))
    fortunes = scores(state)
    return Outcome(best(state.playing, lambda seat: fortunes[seat - 1]), LARGEST_FORTUNE)


def scores(state: State) -> tuple[int, ...]:
    if not isinstance(state.phase, phases.Over):
        return (0,) * len(state.cash) if state.house.notes else state.cash
    fortunes = list(state.cash)
    for owner, value in zip(state.owners, state.values, strict=True):
        if owner > NOBODY:
            fortunes[owner - 1] += value or 0
    return tuple(fortunes)


def apply(state: State, action: Action) -> State:
    phase = state.phase
    if (kind := type(phase)) in _THE_MOVERS and action.actor != state.mover:
        raise OutOfTurnError
    try:
        step = _STEPS[kind][type(action)]
    except KeyError:
        raise OutOfTurnError from None
    return step(state, phase, action)


def _place_pawn(state: State, placing: phases.Placing, line: Start) -> State:
    require_turn(line, placing.seat)
    require_space(state, line.space)
    following = paintings.next_in_set_up(state, line.seat)
    phase = phases.Placing(following) if following else phases.Dealing(state.house.banker)
    return replace(state, pawns=put(state.pawns, line.seat, line.space), phase=phase)


def _roll_to_start(state: State, starting: StartingRoll, roll: Roll) -> State:
    starting = starting.after(roll.face)
    if starting.winner is None:
        return replace(state, phase=starting)
    return replace(state, phase=phases.Rolling(), mover=starting.winner)


def _end_turn(state: State, phase: phases.Phase, line: Action) -> State:
    return paintings.end_turn(state)


def _refuse_pass(state: State, phase: phases.MustSell, line: Pass) -> State:
    raise IllegalActionError(say("On this space you must sell a painting"))


def _tell_outcome(state: State, phase: phases.Landing, line: Decision) -> State:
    if not state.house.notes:
        raise OutOfTurnError
    return outcomes.apply(state, line)


# What each kind of line does in each phase, given the state, the phase and the line.
_STEPS: dict[type, dict[type, Callable[[State, Any, Any], State]]] = {
    phases.Placing: {Start: _place_pawn},
    phases.Dealing: {
        TurnUp: lambda state, phase, line: paintings.deal(state, phase.seat, line.painting)
    },
    phases.DrawingValue: {
        Value: lambda state, phase, line: paintings.draw_value(state, phase.painting, line.amount)
    },
    phases.TurningUp: {TurnUp: lambda state, _, line: paintings.turn_up(state, line.painting)},
    StartingRoll: {Roll: _roll_to_start},
    phases.Rolling: {Roll: lambda state, _, line: spaces.roll(state, line.face)},
    phases.Landing: {
        Land: lambda state, _, line: spaces.arrive(state, spaces.named_space(state, line)),
        **dict.fromkeys((Pass, Sell, Give), _tell_outcome),
    },
    phases.ChoosingLot: {
        Lot: lambda state, _, line: spaces.put_up(state, line.seat, line.painting),
        Hammer: _end_turn,
    },
    phases.Auctioning: {
        Bid: auction.place_bid,
        Hammer: lambda state, phase, _: auction.hammer(state, phase),
        Clash: lambda state, phase, line: auction.clash(state, phase, line.seats),
        Sold: lambda state, phase, line: auction.sell_aloud(state, phase, line.seat),
    },
    phases.Buying: {
        Buy: lambda state, phase, _: spaces.buy(state, phase.price),
        Pass: lambda state, *_: replace(state, phase=phases.Auctioning(state.top)),
    },
    phases.MaySell: {
        Sell: lambda state, _, line: spaces.sell_for_value(state, line.painting),
        Pass: _end_turn,
    },
    phases.Appraising: {
        Value: lambda state, phase, line: spaces.appraise(state, phase.painting, line.amount)
    },
    phases.MayTake: {
        Take: lambda state, _, line: spaces.take(state, line.painting),
        Pass: _end_turn,
    },
    phases.MustSell: {
        Sell: lambda state, _, line: spaces.sell_at_fixed_price(state, line.painting),
        Pass: _refuse_pass,
    },
    phases.Counting: {
        Value: lambda state, phase, line: paintings.count_on(
            spaces.show_value(state, phase.painting, line.amount)
        )
    },
    phases.CountingNotes: {
        Cash: lambda state, phase, line: paintings.count_notes(state, phase.seat, line.amount)
    },
}


def legal(state: State, actor: int) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is phases.Auctioning:
        return auction.legal_bids(state, phase, actor) if actor else (HAMMER,)
    if actor:
        return _for_seat(state, actor)
    if type(phase) is phases.Rolling or type(phase) is StartingRoll:
        return ROLLS
    if type(phase) is phases.DrawingValue:
        return list(map(Value, state.undealt))
    if type(phase) is phases.TurningUp or type(phase) is phases.Dealing:
        in_pile = map(not_, state.owners)  # `IN_PILE` is 0.
        return list(compress(_numbered(TurnUp, len(state.owners)), in_pile))
    return (HAMMER,) if type(phase) is phases.ChoosingLot else ()


def is_open(state: State, action: Action) -> bool:
    match action:
        case Bid():
            return auction.is_foul(state, action)
        case Land(kind=kind):
            return kind in PRICED_KINDS
        case Value():
            return not state.cards_in_box
    return isinstance(action, Clash | Sold | Cash)


def _for_seat(state: State, seat: int) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is phases.Buying:
        return [Buy(seat), Pass(seat)] if state.can_pay(seat, phase.price) else [Pass(seat)]
    if type(phase) is phases.MaySell or type(phase) is phases.MustSell:
        sales = [Sell(seat, painting) for painting in state.held_by(seat)]
        return sales if type(phase) is phases.MustSell else [*sales, Pass(seat)]
    if type(phase) is phases.ChoosingLot:
        return [Lot(seat, painting) for painting in state.held_by(state.mover)]
    if type(phase) is phases.Placing:
        return _numbered(Start, len(state.edition.board), seat)
    if type(phase) is phases.MayTake:
        return [*(Take(seat, painting) for painting in state.held_by_others(seat)), Pass(seat)]
    if type(phase) is phases.Landing:
        lands = [Land(seat, kind) for kind in KINDS if kind not in PRICED_KINDS]
        return [*lands, *outcomes.legal(state)] if state.house.notes else lands
    return ()


@cache
def _numbered(kind: Callable[..., Action], last: int, *seat: int) -> tuple[Action, ...]:
    return tuple(kind(*seat, number) for number in range(1, last + 1))
