"""Drawing from the deck, what a seat may play, and passing the turn."""

from msgspec.structs import replace

from arbitro_games.core.errors import IllegalActionError
from arbitro_games.core.seating import NOBODY, put, without
from arbitro_games.eleicoes.actions import ANYWHERE, Rally
from arbitro_games.eleicoes.assembly import hold_rally, require_constituency
from arbitro_games.eleicoes.phases import Challenging, Drawing, Over, Phase, Playing
from arbitro_games.eleicoes.state import HAND_SIZE, Cards, Debate, Position, State
from arbitro_games.eleicoes.words import say


def draw(state: State, seat: int, card: int) -> State:
    if card not in state.deck:
        raise IllegalActionError(say("That card isn't in the deck"))
    deck = state.deck.copy()
    del deck[card]
    hand = tuple(sorted((*state.hands[seat - 1], card)))
    # A whole hand at a time, in playing order, which comes round to the first for its first draw.
    dealt, first_deal = len(state.edition.cards) - len(deck), HAND_SIZE * len(state.hands)
    phase: Phase = Playing(seat)
    if deck and dealt <= first_deal:
        phase = Drawing(state.mover_on(dealt // HAND_SIZE + 1))
    elif dealt == first_deal:
        phase = Playing(state.mover_on(1))
    return replace(state, deck=deck, hands=put(state.hands, seat, hand), phase=phase)


def playable(position: Position, hand: Cards) -> Cards:
    """The cards that a seat may play. If there are none, it must discard."""
    if position.may_debate:
        return hand
    return tuple(card for card in hand if card not in position.edition.debates)


def play(state: State, seat: int, card: int) -> State:
    # Before the hand is looked at, so that the reason doesn't tell whether the card is in it.
    if is_debate := card in state.edition.debates:
        _require_debates(state)
    state = _from_hand(state, seat, card)
    if is_debate:
        return call_debate(state, seat, card)
    return end_turn(hold_rally(state, seat, state.edition.cards[card - 1].rally.items()), card)


def discard(state: State, seat: int, card: int | None) -> State:
    if state.may_debate:
        raise IllegalActionError(say("Discards are only for the first three plays"))
    if not state.cards_in_box:
        if card is not None:
            raise IllegalActionError(say("With your own cards, “discard” names no card"))
        return end_turn(state)
    hand = state.hands[seat - 1]
    if card not in hand or playable(state, hand):
        raise IllegalActionError(say("A discard names a card of a hand that holds only debates"))
    assert card is not None
    return end_turn(_from_hand(replace(state, shown=state.shown.union(hand)), seat, card), card)


def report_rally(state: State, rally: Rally) -> State:
    most = state.edition.largest_rally
    for constituency, count in rally.gains:
        if state.holdings and constituency == ANYWHERE:
            raise IllegalActionError(say("In this match a rally names its constituencies"))
        if state.holdings:
            require_constituency(state, constituency)
        elif constituency != ANYWHERE:
            raise IllegalActionError(say("This match has no constituencies"))
        if not 1 <= count <= most:
            raise IllegalActionError(say("A rally is for 1 to {most} deputies", most=most))
    return end_turn(hold_rally(state, rally.seat, rally.gains))


def call_debate(state: State, seat: int, card: int | None = None) -> State:
    _require_debates(state)
    return replace(state, phase=Challenging(seat), debate=Debate(seat, card), debate_hands=())


def end_turn(state: State, card: int | None = None) -> State:
    """`card` is the one that was played, if the box dealt it."""
    pile = state.pile if card is None else (*state.pile, card)
    for turn in range(state.turn + 1, len(state.edition.cards) + 1):
        if (seat := state.mover_on(turn)) not in state.gone:
            phase = Drawing(seat) if state.deck else Playing(seat)
            return replace(state, phase=phase, turn=turn, pile=pile)
    return replace(state, phase=Over(NOBODY), turn=state.turns, pile=pile)


def begin_turn(state: State, turn: int) -> State:
    return end_turn(replace(state, turn=turn - 1))


def _require_debates(position: Position) -> None:
    if not position.may_debate:
        raise IllegalActionError(say("No debates in a party's first three plays"))


def _from_hand(state: State, seat: int, card: int) -> State:
    hand = state.hands[seat - 1]
    if card not in hand:
        raise IllegalActionError(say("That card isn't in your hand"))
    return replace(state, hands=put(state.hands, seat, without(hand, card)))
