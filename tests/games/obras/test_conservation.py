"""Money, paintings and value cards are all accounted for, at every step of whole matches."""

from collections import Counter

from arbitro_games.core.auction import Bid, Hammer
from arbitro_games.obras import GAME
from arbitro_games.obras.actions import Buy, Land, Sell, Value
from arbitro_games.obras.phases import Appraising, Auctioning, Buying, MaySell, MustSell
from arbitro_games.obras.state import IN_PILE, ON_TOP, SOLD, copies_left
from tests.support.conformance import explored
from tests.support.records import setups, simulated


def paid_by_the_bank(state, action):
    match state.phase, action:
        case Auctioning(seller=0, standing=price), Hammer():
            return -price
        case Auctioning(), Bid(seat, amount) if amount > state.cash[seat - 1] >= 500_000:
            return -500_000
        case Buying(price), Buy():
            return -price
        case MustSell(), Sell():
            return 1_750_000
        case MaySell(), Sell(_, painting) if state.cards_in_box:
            return state.values[painting - 1]
        case (Appraising(), Value(amount)) | (_, Land(_, "collect", amount)):
            return amount
    return 0


def check_books(match):
    for step in match.steps():
        before, after = step.before, step.after
        assert sum(after.cash) == sum(before.cash) + paid_by_the_bank(before, step.action)
        assert all(cash >= 0 and cash % 250_000 == 0 for cash in after.cash)
        assert len(after.owners) == 24
        assert after.owners.count(ON_TOP) <= 1
        moves = [pair for pair in zip(before.owners, after.owners, strict=True) if len({*pair}) > 1]
        assert len(moves) <= 1
        for origin, target in moves:
            assert origin != SOLD
            assert target in (*after.seats, ON_TOP if origin == IN_PILE else SOLD)
        if after.values is not before.values:
            pairs = zip(before.values, after.values, strict=True)
            assert all(old in (None, new) for old, new in pairs)
            assert not after.cards_in_box or after.undealt == copies_left(
                GAME.edition, after.values
            )
    end = match.state
    assert end.left_in_pile == 0
    assert sum(match.scores) == sum(end.cash) + sum(end.values[held - 1] for held in end.held)
    if end.cards_in_box:
        assert Counter(end.values) == Counter(GAME.edition.values)


def test_the_books_balance_in_simulated_matches(matches):
    for match in simulated(GAME, matches):
        check_books(match)


def test_the_books_balance_when_players_also_type_amounts():
    for seed, setup in enumerate(setups(GAME)):
        check_books(explored(GAME, setup, seed))
