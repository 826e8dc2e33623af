"""Bids, fouls, clashes and the hammer."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from arbitro_games.core.auction import Auction, Bid
from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.messages import Money
from arbitro_games.core.seating import NOBODY, add, put
from arbitro_games.obras.checks import require_amount, require_playing, require_step
from arbitro_games.obras.paintings import end_turn, hand_over, take_top
from arbitro_games.obras.phases import Auctioning
from arbitro_games.obras.state import Position, State, View
from arbitro_games.obras.words import say, title_of


def bidders(position: Position, sale: Auctioning) -> tuple[int, ...]:
    return all_but(len(position.cash), sale.seller, sale.leader, *position.gone)


def lowest_bid(position: Position, sale: Auctioning) -> int:
    edition = position.edition
    return sale.standing + edition.least_raise if sale.leader else edition.opening_bid


def affordable_bids(position: Position, sale: Auctioning, seat: int) -> range:
    edition = position.edition
    most = edition.highest_amount if position.house.notes else position.cash[seat - 1]
    return range(lowest_bid(position, sale), most + 1, edition.step)


def legal_bids(position: Position, sale: Auctioning, seat: int) -> Sequence[Bid]:
    """The `affordable_bids` as lines, cut from a ladder of them that is made once."""
    edition, lowest = position.edition, lowest_bid(position, sale)
    most = edition.highest_amount if position.house.notes else position.cash[seat - 1]
    if most < lowest:
        return ()
    step, highest = edition.step, edition.highest_amount
    ladder = _ladder(seat, step, highest if most < highest else most)
    return ladder[lowest // step : most // step + 1]


@lru_cache(maxsize=16)
def _ladder(seat: int, step: int, highest: int) -> tuple[Bid, ...]:
    return tuple(Bid(seat, amount) for amount in range(0, highest + 1, step))


def is_foul(position: Position, bid: Bid) -> bool:
    return not position.can_pay(bid.seat, bid.amount)


def place_bid(state: State, sale: Auctioning, bid: Bid) -> State:
    _require_bidder(state, sale, bid.seat)
    require_step(state, bid.amount)
    if bid.amount < (lowest := lowest_bid(state, sale)):
        raise IllegalActionError(say("The lowest bid is {price}", price=Money(lowest)))
    if state.house.notes:
        require_amount(state, bid.amount, lowest)
    if state.can_pay(bid.seat, bid.amount):
        return replace(state, phase=Auctioning(sale.painting, sale.seller, bid.seat, bid.amount))
    fine = state.edition.foul_fine
    if state.cash[bid.seat - 1] >= fine:
        return replace(state, cash=add(state.cash, bid.seat, -fine))
    return replace(state, owes_turn=put(state.owes_turn, bid.seat, True))


def clash(state: State, sale: Auctioning, seats: tuple[int, ...]) -> State:
    if len(set(seats)) < 2:
        raise IllegalActionError(say("A clash takes two or more seats"))
    for seat in seats:
        _require_bidder(state, sale, seat)
    if state.house.clash_voids_all:
        return replace(state, phase=Auctioning(sale.painting, sale.seller))
    return state


def sell_aloud(state: State, sale: Auctioning, seat: int) -> State:
    if not state.house.notes:
        raise IllegalActionError(say("The box keeps the cash, so it needs the bid"))
    _require_bidder(state, replace(sale, leader=NOBODY), seat)
    return hammer(state, replace(sale, leader=seat))


def hammer(state: State, sale: Auctioning) -> State:
    if sale.leader == NOBODY:
        return end_turn(state)
    if sale.seller == NOBODY:
        return take_top(state, sale.leader, sale.standing)
    sold = hand_over(state, sale.painting, sale.leader, sale.standing)
    return end_turn(replace(sold, mover=sale.leader))


def live_auction(view: View) -> Auction | None:
    sale = view.phase
    if not isinstance(sale, Auctioning):
        return None
    unseen = tuple(seat for seat in view.seats if not view.sees_cash(seat))
    most = view.edition.highest_amount
    return Auction(
        lot=title_of(view.edition, sale.painting),
        bidders=bidders(view, sale),
        lowest=lowest_bid(view, sale),
        step=view.edition.step,
        leader=sale.leader,
        standing=sale.standing,
        purses=tuple(most if seat in unseen else view.cash[seat - 1] for seat in view.seats),
        unseen=unseen,
        takes_sold=view.house.notes,
        card=str(sale.painting),
    )


@cache
def all_but(seats: int, *barred: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(1, seats + 1) if seat not in barred)


def _require_bidder(state: State, sale: Auctioning, seat: int) -> None:
    require_playing(state, seat)
    if seat == sale.seller:
        raise IllegalActionError(say("The seller can't bid"))
    if seat == sale.leader:
        raise IllegalActionError(say("Nobody can raise their own bid"))
