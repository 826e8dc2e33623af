"""A match of As Eleições e os Partidos at one moment."""

from collections.abc import Iterable

from msgspec import Struct

from arbitro_games.core.seating import NOBODY
from arbitro_games.eleicoes import phases
from arbitro_games.eleicoes.actions import Deal
from arbitro_games.eleicoes.edition import EleicoesEdition

HAND_SIZE = 5
PLAYS_BEFORE_DEBATES = 3
# What stands for a finished hand's total, when there is none or it may not be told yet.
BUST, SECRET = -1, -2

Cards = tuple[int, ...]
Pack = dict[int, Deal]
"""Cards that can be dealt, ascending, each with the line that deals it. It is never changed."""


class Move(Struct, frozen=True):
    """One deputy changes party."""

    giver: int
    gainer: int


class Debate(Struct, frozen=True):
    """What everyone knows of a debate. `card` is the one that called it, if the box dealt it.

    `speakers` are those who accepted, in order, and then the challenger. They finish their hands
    in that order, each adding to `totals`; the first `returned` hands are back in the stock.
    """

    challenger: int
    card: int | None
    challenged: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()
    speakers: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    returned: int = 0
    moves: tuple[Move, ...] = ()

    def total_of(self, seat: int) -> int | None:
        """A seat's total in the debate, or `None` if it has finished no hand."""
        return dict(zip(self.speakers, self.totals, strict=False)).get(seat)

    def gain_of(self, seat: int) -> int:
        return sum((move.gainer == seat) - (move.giver == seat) for move in self.moves)


class Position(Struct, frozen=True, kw_only=True):
    """All that is in plain sight.

    `turn` counts from 1. `holdings` has each constituency's deputies by seat, or is empty without
    the variant. `pile` is the discard pile, with any cards that a debate has borrowed from it.
    `shown` are the cards that everyone saw in a hand. `debate` is the one under way or else the
    last; before the first, its challenger is `NOBODY`. Parties that have left are `gone`.
    """

    edition: EleicoesEdition
    cards_in_box: bool
    phase: phases.Phase
    turn: int
    deputies: tuple[int, ...]
    holdings: tuple[tuple[int, ...], ...]
    pile: Cards = ()
    shown: frozenset[int] = frozenset()
    debate: Debate = Debate(NOBODY, None)
    first: int = 1
    gone: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, len(self.deputies) + 1)

    @property
    def turns(self) -> int:
        return len(self.edition.cards)

    @property
    def may_debate(self) -> bool:
        return self.turn > PLAYS_BEFORE_DEBATES * len(self.deputies)

    @property
    def between_turns(self) -> bool:
        return isinstance(self.phase, phases.Drawing | phases.Playing | phases.Over)

    @property
    def hands_in_play(self) -> bool:
        """Whether a debate is being played with the box's cards."""
        return isinstance(self.phase, phases.DrawingFromStock | phases.HittingOrStanding)

    def mover_on(self, turn: int) -> int:
        """Play passes to the right: 1, N, N − 1, …, 2."""
        return (self.first - turn) % len(self.deputies) + 1

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple([other for other in self.seats if other != seat and other not in self.gone])


class State(Position, frozen=True, kw_only=True):
    """`hands` go by seat, each ascending; `debate_hands` go by speaker, each as it was drawn.

    `stock` is the pile less the `debate_hands` that are out, while those are in play.
    """

    deck: Pack
    hands: tuple[Cards, ...]
    debate_hands: tuple[Cards, ...] = ()
    stock: Pack = {}


class View(Position, frozen=True, kw_only=True):
    """`known` is the cards that the viewer has seen in each hand. Of the rest it knows how many."""

    viewer: int
    known: tuple[Cards, ...]
    hand_sizes: tuple[int, ...]
    debate_hand: Cards
    debate_hand_sizes: tuple[int, ...]


def pack_of(cards: Iterable[int]) -> Pack:
    return {card: Deal(card) for card in sorted(cards)}
