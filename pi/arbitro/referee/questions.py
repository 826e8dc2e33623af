"""What a player is asked: a game's questions with what the box adds, or a spoken auction's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from arbitro.i18n import say
from arbitro.referee.dialogue import Dialogue, label_of
from arbitro.referee.draft import chance_at
from arbitro.referee.naming import spare_cards
from arbitro.referee.services import Services
from arbitro_games.core.actions import WORLD, Action
from arbitro_games.core.auction import HAMMER, Auction, Bid, Sold
from arbitro_games.core.errors import GameError
from arbitro_games.core.match import Match
from arbitro_games.core.messages import Money, Seat, Text
from arbitro_games.core.options import CARDS
from arbitro_games.core.pending import Chance, Waiting
from arbitro_games.core.playout import draw
from arbitro_games.core.prompts import Choice, Choose, Done, Number, Prompt, answers

BY_THE_BOX = "the box"
"""The answer that leaves chance to the box. Like `ANOTHER`, no game's word has a space."""
ANOTHER = "another amount"
NO_TAG = "no tag"
"""A real card that has no tag, which takes the next free number."""

_MOST_REMEMBERED = 8
_PROMPTS_KEPT = 4


class Questions(ABC):
    @abstractmethod
    def prompt(self, words: Sequence[str]) -> Prompt:
        """What follows these answers."""

    def remember(self, words: Sequence[str]) -> None:  # noqa: B027
        """Learn from these answers, which have been played."""

    def answered(self, words: Sequence[str] = (), *, from_phone: bool = False) -> Dialogue[Done]:
        """The dialogue after these answers.

        At the box, a press says "me", and a tapped card may be one that the rules refuse.
        On a phone even a lone choice has to be made, and only what is offered can be.
        """
        dialogue = Dialogue[Done](self.prompt)
        if from_phone and dialogue.result is not None:
            dialogue = Dialogue[Done](self.prompt, asks_the_first=True)
        for word in words:
            if dialogue.result or (from_phone and word not in answers(dialogue.question)):
                raise GameError(say("That is not one of the answers"))
            dialogue.answer(word)
        return dialogue


class GameQuestions(Questions):
    """A game's questions, plus the box's own die and amounts told before. `luck` is 0 to 1."""

    def __init__(self, services: Services, match: Match, actor: int, luck: float) -> None:
        self._policy, self._memory = services.policy, services.journal.memory
        self._game, self._luck = match.game, luck
        self.chance = chance_at(match.game, match.state) if actor == WORLD else None
        self._drawn: Action | None = None
        if self.chance is not None:
            self._drawn = draw(match.game, match.state, self.chance, services.random)
        self._other_dice = _other_dice(services, match, self.chance, self._drawn)
        self._spare: list[str] = []
        if self.chance and self.chance.source == "card" and _has_real_cards(services, match):
            self._drawn, asked = None, match.prompt(actor)
            if match.game.naming and isinstance(asked, Choose):
                self._spare = spare_cards(services.journal, match, answers(asked))
        if self.chance and self._drawn and self.chance.moot:
            match = match.copy()
            match.play(self._drawn)
            assert isinstance(match.pending, Waiting)
            (actor,) = match.pending.actors
        # One answer asks the same question several times, and a board's is slow to build.
        ask = partial(match.game.prompt, match.view(actor), actor)
        self._ask = lru_cache(_PROMPTS_KEPT)(lambda *words: ask(list(words)))

    def prompt(self, words: Sequence[str]) -> Prompt:
        if self._drawn and list(words) == [BY_THE_BOX]:
            return Done(self._drawn, self._other_dice)
        if self._spare and list(words) == [NO_TAG]:
            return self._ask(self._spare[0])
        prompt = self._ask(*(word for word in words if word != ANOTHER))
        match prompt:
            case Done(action, then) if self._drawn and self.chance and self.chance.moot:
                return Done(self._drawn, (action, *then))
            case Choose() if self._spare and not words and len(prompt.choices) > 1:
                choices = (Choice(NO_TAG, say("It has no tag")), *prompt.choices)
                return replace(prompt, choices=choices, likeliest=NO_TAG)
            case Choose() if self.chance and self._drawn and not words and len(prompt.choices) > 1:
                is_moot, is_a_roll = self.chance.moot, self.chance.source == "die"
                ask = say("Roll and move. {ask}", ask=prompt.ask) if is_moot else prompt.ask
                label = say("Roll for me") if is_a_roll else say("Any: the box draws")
                choices = (Choice(BY_THE_BOX, label), *prompt.choices)
                likeliest = (is_moot and prompt.likeliest) or BY_THE_BOX
                return replace(prompt, ask=ask, choices=choices, likeliest=likeliest)
            case Choose(secret=True, likeliest=None):
                # From a fixed start, how far the knob was turned would give the secret away.
                start = prompt.choices[int(self._luck * len(prompt.choices))]
                return replace(prompt, likeliest=start.word)
            case Number() if list(words[-1:]) != [ANOTHER] and (told := self._told(prompt)):
                amounts = [Choice(str(each), label_of(prompt, str(each))) for each in told]
                another = Choice(ANOTHER, say("Another amount"))
                return Choose(prompt.ask, (*amounts, another), panel=prompt.panel)
        return prompt

    def remember(self, words: Sequence[str]) -> None:
        """Keep the amounts among these answers, the latest first."""
        if self._policy.has_visitors:
            return
        given = [word for word in words if word not in (ANOTHER, BY_THE_BOX, NO_TAG)]
        for at, word in enumerate(given):
            question = self._ask(*given[:at])
            if isinstance(question, Number) and question.remembered_as:
                others = [amount for amount in self._told(question) if amount != int(word)]
                self._memory.keep(self._key(question), [int(word), *others][:_MOST_REMEMBERED])

    def _told(self, question: Number) -> list[int]:
        if question.remembered_as is None:
            return []
        told = self._memory.recall(self._key(question), list[int], [])
        return [amount for amount in told if amount in question.allowed]

    def _key(self, question: Number) -> str:
        return f"amounts {self._game.id} {question.remembered_as}"


def _other_dice(
    services: Services, match: Match, chance: Chance | None, first: Action | None
) -> tuple[Action, ...]:
    """Those that the box throws with the first."""
    if chance is None or first is None or chance.dice == 1:
        return ()
    ahead = match.copy()
    ahead.play(first)
    for _ in range(chance.dice - 1):
        ahead.play(draw(ahead.game, ahead.state, chance, services.random))
    return tuple(ahead.actions[1 - chance.dice :])


def _has_real_cards(services: Services, match: Match) -> bool:
    """Then the box never draws one, but for a kiosk's visitors, whom buttons alone must serve."""
    game = match.game
    if game.cards is None or services.policy.has_visitors:
        return False
    return match.setup.options.get(CARDS.name) == "table" or bool(services.journal.tags.of(game.id))


class SpokenQuestions(Questions):
    """Who won an auction that was held aloud, and for how much."""

    def __init__(self, auction: Auction, match: Match) -> None:
        self._auction, self._match = auction, match

    def prompt(self, words: Sequence[str]) -> Prompt:
        auction = self._auction
        match words:
            case []:
                return self._ask_winner()
            case ["hammer"]:
                return Done(HAMMER)
            case ["foul"]:
                return Choose(say("Who bid over their cash?"), self._bidders(0), "seat")
            case ["foul", seat]:
                over = max(auction.purses[int(seat) - 1] + auction.step, auction.lowest)
                return Done(Bid(int(seat), over))
            case [seat] if auction.takes_sold:
                return Done(Sold(int(seat)))
            case [seat]:
                prices = range(auction.lowest, auction.purses[int(seat) - 1] + 1, auction.step)
                return Number(say("For how much?"), prices, auction.lowest, money=True)
        bid = Bid(int(words[0]), int(words[1]))
        return Done(bid, (HAMMER,) if self._stands(bid) else ())

    def _stands(self, bid: Bid) -> bool:
        """Over a seat's hidden cash it is a foul, and the bidding goes on."""
        ahead = self._match.copy()
        ahead.play(bid)
        auction = ahead.game.auction and ahead.game.auction(ahead.view())
        return auction is None or auction.standing == bid.amount

    def _ask_winner(self) -> Choose:
        auction = self._auction
        hammer: Text = say("No bids")
        if auction.leader:
            price = Money(auction.standing, short=True)
            hammer = say("{seat} leads: {price}", seat=Seat(auction.leader), price=price)
        foul = () if auction.unseen else (Choice("foul", say("Someone fouled")),)
        choices = (*self._bidders(auction.lowest), Choice("hammer", hammer), *foul)
        return Choose(say("Who won {lot}?", lot=auction.lot), choices, "seat")

    def _bidders(self, least_cash: int) -> tuple[Choice, ...]:
        purses = {seat: self._auction.purses[seat - 1] for seat in self._auction.bidders}
        return tuple(
            Choice(str(seat), Seat(seat), None if seat in self._auction.unseen else has)
            for seat, cash in purses.items()
            if cash >= least_cash
            for has in [say("Has {cash}", cash=Money(cash, short=True))]
        )
