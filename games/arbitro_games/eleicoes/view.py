"""What a seat knows, and a guess at the rest that could have led to all that it saw."""

from random import Random

from msgspec.structs import replace

from arbitro_games.core.game import public_fields
from arbitro_games.eleicoes.debate import TARGET, reach, stock
from arbitro_games.eleicoes.state import BUST, Cards, Position, State, View, pack_of

# After so many, the way the blanks fell is taken to allow no fit.
_MOST_SWAPS = 300


def view(state: State, viewer: int) -> View:
    debate_hands = state.debate_hands if state.hands_in_play else ()
    return View(
        **public_fields(state, Position),
        viewer=viewer,
        known=tuple(
            tuple(card for card in hand if seat == viewer or card in state.shown)
            for seat, hand in enumerate(state.hands, 1)
        ),
        hand_sizes=tuple(map(len, state.hands)),
        debate_hand=dict(zip(state.debate.speakers, debate_hands, strict=False)).get(viewer, ()),
        debate_hand_sizes=tuple(map(len, debate_hands)),
    )


def determinise(seen: View, random: Random) -> State:
    placed = {*seen.pile, seen.debate.card}.union(*seen.known)
    cards = range(1, seen.turns + 1) if seen.cards_in_box else ()
    unseen = [card for card in cards if card not in placed]
    random.shuffle(unseen)
    hands = tuple(
        tuple(sorted([*known, *(unseen.pop() for _ in range(size - len(known)))]))
        for known, size in zip(seen.known, seen.hand_sizes, strict=True)
    )
    state = State(**public_fields(seen, Position), deck=pack_of(unseen), hands=hands)
    if not seen.hands_in_play:
        return state
    state = replace(state, debate_hands=guess_debate_hands(seen, random))
    return replace(state, stock=stock(state))


def guess_debate_hands(seen: View, random: Random) -> tuple[Cards, ...]:
    while True:
        blanks = _deal_blanks(seen, random)
        if (hands := _give_faces(seen, blanks, random)) is not None:
            return hands


def _deal_blanks(seen: View, random: Random) -> list[list[int]]:
    """Deals placeholder cards, numbered from 0, in the order that the debate drew them."""
    stock = list(range(len(seen.pile)))
    hands = [[stock.pop()] if size else [] for size in seen.debate_hand_sizes]
    returned = 0
    for place, size in enumerate(seen.debate_hand_sizes):
        # Each card but one that busts the hand is followed by a choice to hit or stand.
        for held in range(1, size + 1 - _is_bust(seen, place)):
            if not stock:
                stock = [blank for hand in hands[returned:place] for blank in hand]
                random.shuffle(stock)
                returned = place
            if held < size:
                hands[place].append(stock.pop())
    return hands


def _give_faces(seen: View, blanks: list[list[int]], random: Random) -> tuple[Cards, ...] | None:
    own = dict(zip(seen.debate.speakers, blanks, strict=True)).get(seen.viewer, [])
    loose = [blank for blank in range(len(seen.pile)) if blank not in own]
    unseen = [card for card in seen.pile if card not in seen.debate_hand]
    random.shuffle(unseen)
    faces = dict(zip([*own, *loose], [*seen.debate_hand, *unseen], strict=True))

    def hands() -> tuple[Cards, ...]:
        return tuple(tuple(faces[blank] for blank in hand) for hand in blanks)

    def measure() -> list[int]:
        return [_misfit(seen, place, hand) for place, hand in enumerate(hands())]

    misfits = measure()
    for _ in range(_MOST_SWAPS):
        if not any(misfits):
            return hands()
        suspects = [blank for blank in random.choices(blanks, misfits)[0] if blank not in own]
        if not suspects:
            break
        one, other = random.choice(suspects), random.choice(loose)
        faces[one], faces[other] = faces[other], faces[one]
        if sum(swapped := measure()) <= sum(misfits):
            misfits = swapped
        else:
            faces[one], faces[other] = faces[other], faces[one]
    return None


def _misfit(seen: View, place: int, hand: Cards) -> int:
    """By how many points the hand misses what is known of it."""
    challenging = seen.debate.speakers[place] == seen.debate.challenger
    lowest, _ = reach(seen.edition, hand, challenging)
    if not _is_bust(seen, place):
        return max(0, lowest - TARGET)
    before, _ = reach(seen.edition, hand[:-1], challenging)
    return max(0, before - TARGET) + max(0, TARGET + 1 - lowest)


def _is_bust(seen: View, place: int) -> bool:
    return seen.debate.totals[place : place + 1] == (BUST,)
