"""Naming a game's cards on the knob: from a list of well-known ones, or by spelling."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from arbitro.box.activity import Context
from arbitro.box.menus.menu import Item, Menu
from arbitro.box.menus.spelling import TITLE_KEYS, Spelling
from arbitro.i18n import say, sort_key, speaker
from arbitro.referee.commands import BOX, NameCard
from arbitro_games.core.errors import GameError
from arbitro_games.core.game import AnyGame, Card
from arbitro_games.core.messages import Text
from arbitro_games.core.naming import LONGEST_TITLE, NAMELESS, CardName

_ARTICLES = say.within("words that a title is not sorted by", "The|An|A")


def naming_items(box: Context, game: AnyGame) -> Iterator[Item]:
    """The way in, where the game has cards to name and the asker may."""
    if game.naming and NameCard in box.snapshot.allowed:
        yield Item("name-cards", game.naming.heading, lambda: CardList(box, game).open())


class CardList(Menu):
    """The cards of the match on the table, or else the owner's. A tap picks one too.

    It starts on the card that was turned up last.
    """

    def __init__(self, box: Context, game: AnyGame) -> None:
        assert game.naming is not None
        super().__init__(box, game.naming.heading, self._items)
        self._game, self._naming = game, game.naming
        words, match = [card.word for card in self._cards()], box.snapshot.match
        if match and match.game is game and match.last_drawn in words:
            self.cursor = words.index(match.last_drawn)

    def on_tap(self, uid: str) -> None:
        meaning, words = self.box.snapshot.stored.meaning_of(uid), [each.id for each in self.items]
        if meaning is None:
            raise GameError(say("A new tag: enrol it first, in Box › Tags"))
        if meaning.game != self._game.id or meaning.word not in words:
            raise GameError(say("That card is not from this game"))
        self.cursor = words.index(meaning.word)
        self.on_click()

    def _cards(self) -> Sequence[Card]:
        game, snapshot = self._game, self.box.snapshot
        if snapshot.match and snapshot.match.game is game:
            return snapshot.match.cards
        return game.cards(snapshot.stored.edition_in_use(game)) if game.cards else ()

    def _items(self) -> Iterator[Item]:
        for card in self._cards():
            yield Item(card.word, card.title, partial(self._ask, card), note=card.caption or None)

    def _ask(self, card: Card) -> None:
        items = [
            Item("by-maker", say("From the list, by artist"), partial(self._by_maker, card)),
            Item("by-title", say("From the list, by title"), partial(self._by_title, card)),
            Item("spell", say("Spell its title"), partial(self._spell, card)),
            Item("nameless", say("Just its number"), partial(self._give, card, NAMELESS)),
        ]
        self._open(card.title, items if self._naming.well_known() else items[2:])

    def _by_maker(self, card: Card) -> None:
        def maker(short: str, works: Sequence[CardName]) -> Item:
            show = partial(self._open, short, [self._work(card, work) for work in works])
            return Item(short, short, show, len(works))

        known = self._naming.well_known()
        self._by_initial(
            card, {sort_key(each): maker(each, works) for each, works in known.items()}
        )

    def _by_title(self, card: Card) -> None:
        speak = speaker(self.box.snapshot.language)
        article = re.compile(
            f"^({'|'.join(map(re.escape, speak(_ARTICLES).split('|')))})( |(?<='))"
        )
        items = {
            sort_key(f"{article.sub('', speak(work.title))} {work.maker}"): self._work(card, work)
            for works in self._naming.well_known().values()
            for work in works
        }
        self._by_initial(card, items)

    def _by_initial(self, card: Card, items: Mapping[str, Item]) -> None:
        initials = []
        for initial, keys in groupby(sorted(items), lambda key: key[0]):
            under = [items[key] for key in keys]
            initials.append(Item(initial, initial, partial(self._open, initial, under), len(under)))
        self._open(card.title, initials)

    def _work(self, card: Card, work: CardName) -> Item:
        give = partial(self._give, card, work)
        return Item(speaker("en")(work.title), work.title, give, note=work.credit)

    def _spell(self, card: Card) -> None:
        def wheel(heading: Text, then: Callable[[str], None]) -> Spelling:
            return Spelling(self.box, heading, TITLE_KEYS, LONGEST_TITLE, then)

        def ask_maker(title: str) -> None:
            if not title.strip():
                raise GameError(say("Type a name first."))
            self.box.swap(wheel(self._naming.maker, partial(finish, title.strip())))

        def finish(title: str, maker: str) -> None:
            self._give(card, CardName({self.box.snapshot.language: title}, maker.strip()))

        self.box.open(wheel(card.title, ask_maker))

    def _open(self, title: Text, items: Sequence[Item]) -> None:
        Menu(self.box, title, items).open()

    def _give(self, card: Card, name: CardName) -> None:
        self.box.send(NameCard(BOX, self._game, card.word, name))
        self.cursor = (self.cursor + 1) % len(self.items)
        while self.box.top is not self:
            self.box.close()
        self.box.remark(say("Kept as your copy"))
