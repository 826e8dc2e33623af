"""All that a match can be started of: the games, their variants, and the owner's named editions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from arbitro.i18n import say, sort_key, speaker
from arbitro.journal import Journal, JournalError
from arbitro.referee.errors import NotAllowedError, NotFoundError
from arbitro_games.core.game import AnyGame
from arbitro_games.core.messages import Text
from arbitro_games.core.registry import find_game
from arbitro_games.core.variants import OWN

MOST_RECENT = 5
MOST_IN_ONE_LIST = 24
"""With more sheets and named editions than this, each letter has a list of its own."""
_RECENT = "recent games"


class Shelved(NamedTuple):
    """`word` is a game's id, or that with a variant's id or a named edition's: `sheet:uno`."""

    word: str
    title: Text
    note: Text | None = None


class Letter(NamedTuple):
    letter: str
    listed: list[Shelved]


def in_menu_order(games: Iterable[AnyGame]) -> list[AnyGame]:
    """Those that use more of the box, with tags or an auction, come first."""
    return sorted(games, key=lambda game: game.cards is None and game.auction is None)


class Shelf:
    """What there is of the games with these ids. Listing it reads no edition of the owner's."""

    def __init__(self, journal: Journal, ids: Sequence[str]) -> None:
        self._journal, self._ids = journal, ids

    def only(self, game: AnyGame) -> "Shelf":
        return Shelf(self._journal, [each for each in self._ids if each == game.id])

    def everything(self, language: str) -> list[Shelved]:
        return [*self._games(), *self._others(language)]

    def arranged(self, language: str) -> list[Shelved | Letter]:
        """The recent ones, the refereed games, and then the others by letter."""
        games, others = self._games(), self._others(language)
        by_word = {each.word: each for each in (*games, *others)}
        recent = [by_word[word] for word in self._recent() if word in by_word]
        if len(others) <= MOST_IN_ONE_LIST:
            return [*recent, *(each for each in (*games, *others) if each not in recent)]
        speak = speaker(language)
        letters = groupby(others, lambda each: _initial(speak(each.title)))
        return [
            *recent,
            *(each for each in games if each not in recent),
            *(Letter(letter, list(listed)) for letter, listed in letters),
        ]

    def game(self, word: str) -> AnyGame:
        """What a lobby is opened with."""
        game_id, _, which = word.partition(":")
        if game_id not in self._ids:
            raise NotAllowedError(say("That game isn't on offer here"))
        game, named = find_game(game_id), self._journal.named_editions
        if not which:
            return game.variant_for({})
        if game.variants and which in game.variants.ids:
            return game.variant_for({game.variants.option: which})
        if (edition := named.edition(game, which)) is None:
            raise NotFoundError(say("That edition is no longer kept."))
        if game.variants:
            return replace(game.variant_for({game.variants.option: OWN}, edition), shelved_as=word)
        return replace(game, title=named.name(game, which), edition=edition, shelved_as=word)

    def likeliest(self) -> AnyGame:
        for word in self._recent():
            with suppress(NotAllowedError, NotFoundError):
                return self.game(word)
        return self.game(self._ids[0])

    def note_played(self, game: AnyGame) -> None:
        """It comes first from now on. The match matters more, so this never fails."""
        word = game.shelf_word
        with suppress(JournalError):
            stored = self._journal.memory.recall(_RECENT, list[str], [])
            if stored[:1] != [word] and (game.shelved_as or game.variant != OWN):
                others = (each for each in stored if each != word)
                self._journal.memory.keep(_RECENT, [word, *others][:MOST_RECENT])

    def _recent(self) -> list[str]:
        if words := self._journal.memory.recall(_RECENT, list[str], []):
            return words
        return [latest.key] if (latest := self._journal.matches.latest()) else []

    def _games(self) -> list[Shelved]:
        games = in_menu_order(map(find_game, self._ids))
        return [Shelved(game.id, game.title) for game in games if not game.variants]

    def _others(self, language: str) -> list[Shelved]:
        listed, speak = list[Shelved](), speaker(language)
        for game in map(find_game, self._ids):
            if variants := game.variants:
                listed += (Shelved(f"{game.id}:{v}", variants.title(v)) for v in variants.ids)
            note = say("Your own sheet") if variants else game.title
            names = self._journal.named_editions.names(game).items()
            listed += (Shelved(f"{game.id}:{number}", name, note) for number, name in names)
        return sorted(listed, key=lambda each: _sort_key(speak(each.title)))


def _sort_key(title: str) -> tuple[str, str]:
    return _initial(title), sort_key(title)


def _initial(title: str) -> str:
    return first if (first := sort_key(title)[:1]).isalpha() else "#"
