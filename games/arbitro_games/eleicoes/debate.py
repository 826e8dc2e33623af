"""A debate: what a hand is worth, and each step from the challenge to the last deputy won."""

from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.messages import Seat
from arbitro_games.core.seating import add, put, require_seat
from arbitro_games.eleicoes import phases
from arbitro_games.eleicoes.assembly import add_holding, held_in, require_constituency
from arbitro_games.eleicoes.edition import EleicoesEdition
from arbitro_games.eleicoes.state import BUST, SECRET, Debate, Move, Pack, Position, State, pack_of
from arbitro_games.eleicoes.turns import end_turn
from arbitro_games.eleicoes.words import say

TARGET = 31
_MOST_ADJUSTED_BY_THE_CHALLENGED = 2
_FEWEST_TO_BUST = 4  # Three nines are 27.

REFUSAL_COST, DEFEAT_COST = 4, 3


def reach(edition: EleicoesEdition, cards: Iterable[int], challenging: bool) -> tuple[int, int]:
    """The lowest and highest sums that the cards can make. They can make any between."""
    plain = leeway = 0
    for card in cards:
        plain += (printed := edition.cards[card - 1]).digit
        if not printed.rally:
            leeway += 1
    if not challenging and leeway > _MOST_ADJUSTED_BY_THE_CHALLENGED:
        leeway = _MOST_ADJUSTED_BY_THE_CHALLENGED
    return plain - leeway, plain + leeway


def total(edition: EleicoesEdition, cards: Iterable[int], challenging: bool) -> int:
    lowest, highest = reach(edition, cards, challenging)
    return BUST if lowest > TARGET else min(highest, TARGET)


def challenge(state: State, challenger: int, seats: tuple[int, ...]) -> State:
    in_order = _answerers(challenger, seats, len(state.deputies), state.gone)
    debate = replace(state.debate, challenged=in_order)
    return replace(state, debate=debate, phase=phases.Answering(in_order[0]))


@cache
def _answerers(
    challenger: int, seats: tuple[int, ...], count: int, gone: tuple[int, ...]
) -> tuple[int, ...]:
    for seat in seats:
        require_seat(seat, count)
    if not seats or challenger in seats or not set(seats).isdisjoint(gone):
        raise IllegalActionError(say("A challenge names one or more other parties"))
    return tuple(sorted(seats, key=lambda seat: (challenger - seat) % count))


def accept(state: State, seat: int) -> State:
    return _after_answer(state, replace(state.debate, speakers=(*state.debate.speakers, seat)))


def refuse(state: State, seat: int) -> State:
    state = _give(state, seat, state.debate.challenger, REFUSAL_COST)
    return _after_answer(state, replace(state.debate, refused=(*state.debate.refused, seat)))


def stock(state: State) -> Pack:
    """Works out afresh what the state keeps as its `stock`."""
    return pack_of(set(state.pile).difference(*state.debate_hands[state.debate.returned :]))


def stock_size(position: Position, hand_sizes: Iterable[int]) -> int:
    return len(position.pile) - sum(list(hand_sizes)[position.debate.returned :])


def can_hit(state: State) -> bool:
    return bool(state.stock)


def draw(state: State, seat: int, card: int) -> State:
    if card not in state.stock:
        raise IllegalActionError(say("That card isn't in the stock"))
    left, speakers = state.stock.copy(), state.debate.speakers
    del left[card]
    place = speakers.index(seat) + 1
    hand = (*state.debate_hands[place - 1], card)
    hands = put(state.debate_hands, place, hand)
    if not hands[-1]:
        phase = phases.DrawingFromStock(speakers[place])
        return replace(state, phase=phase, debate_hands=hands, stock=left)
    state = replace(state, debate_hands=hands, stock=left)
    challenging = seat == state.debate.challenger
    if len(hand) >= _FEWEST_TO_BUST and total(state.edition, hand, challenging) == BUST:
        return finish_hand(state, seat, BUST)
    return _call_next_speaker(state)


def hit(state: State, seat: int) -> State:
    if not state.stock:
        raise IllegalActionError(say("No cards are left: you must stand"))
    return replace(state, phase=phases.DrawingFromStock(seat))


def report(state: State, seat: int, reported: int) -> State:
    if not 0 <= reported <= TARGET:
        raise IllegalActionError(say("A total is 0 to 31; above that, the hand is bust"))
    return finish_hand(state, seat, reported)


def finish_hand(state: State, seat: int, result: int = SECRET) -> State:
    debate = replace(state.debate, totals=(*state.debate.totals, result))
    state = replace(state, debate=debate)
    if seat == debate.challenger:
        return _settle(_compare(_show_hands(state)), taken=0)
    if result == BUST:
        state = _give(state, seat, debate.challenger, DEFEAT_COST)
    if debate.totals.count(BUST) == len(debate.speakers) - 1:
        return _settle(state, taken=0)
    return _call_next_speaker(state)


def verdict(challengers: int, rivals: int) -> int:
    """Between these two totals: 1 if the challenger wins, −1 if it loses, and 0 on a tie."""
    if rivals == BUST or challengers == TARGET or challengers > rivals:
        return 1
    return -1 if challengers < rivals else 0


def take(state: State, taken: int, constituency: str) -> State:
    require_constituency(state, constituency)
    move = state.debate.moves[taken]
    if not held_in(state, constituency)[move.giver - 1]:
        name = state.edition.constituency(constituency).name
        raise IllegalActionError(
            say("{seat} has no deputy in {place}", seat=Seat(move.giver), place=name)
        )
    state = add_holding(state, move.giver, constituency, -1)
    return _settle(add_holding(state, move.gainer, constituency, 1), taken + 1)


def _after_answer(state: State, debate: Debate) -> State:
    answered = len(debate.speakers) + len(debate.refused)
    if answered < len(debate.challenged):
        return replace(state, debate=debate, phase=phases.Answering(debate.challenged[answered]))
    if not debate.speakers:
        return _settle(replace(state, debate=debate), taken=0)
    speakers = (*debate.speakers, debate.challenger)
    state = replace(state, debate=replace(debate, speakers=speakers))
    if not state.cards_in_box:
        return _call_next_speaker(state)
    phase, hands = phases.DrawingFromStock(speakers[0]), ((),) * len(speakers)
    return replace(state, phase=phase, debate_hands=hands, stock=pack_of(state.pile))


def _call_next_speaker(state: State) -> State:
    """Passes to the first seat with an unfinished hand, which may be the one that just drew."""
    debate = state.debate
    finished = len(debate.totals)
    if not state.cards_in_box:
        return replace(state, phase=phases.Reporting(debate.speakers[finished]))
    if not state.stock:
        state = replace(state, debate=replace(debate, returned=finished))
        state = replace(state, stock=stock(state))
    return replace(state, phase=phases.HittingOrStanding(debate.speakers[finished]))


def _show_hands(state: State) -> State:
    if not state.cards_in_box:
        return state
    debate = state.debate
    *rivals, own = state.debate_hands
    totals = [total(state.edition, hand, False) for hand in rivals]
    totals.append(total(state.edition, own, True))
    return replace(state, debate=replace(debate, totals=tuple(totals)))


def _compare(state: State) -> State:
    *rivals, challenger = state.debate.speakers
    *totals, own = state.debate.totals
    for rival, theirs in zip(rivals, totals, strict=True):
        if theirs == BUST:
            continue
        if (result := verdict(own, theirs)) > 0:
            state = _give(state, rival, challenger, DEFEAT_COST)
        elif result < 0:
            state = _give(state, challenger, rival, DEFEAT_COST)
    return state


def _give(state: State, giver: int, gainer: int, due: int) -> State:
    count = min(due, state.deputies[giver - 1])
    moves = state.debate.moves + (Move(giver, gainer),) * count
    deputies = add(add(state.deputies, giver, -count), gainer, count)
    return replace(state, deputies=deputies, debate=replace(state.debate, moves=moves))


def _settle(state: State, taken: int) -> State:
    moves = state.debate.moves
    if state.holdings and taken < len(moves):
        return replace(state, phase=phases.Taking(moves[taken].gainer, taken))
    return end_turn(state, state.debate.card)
