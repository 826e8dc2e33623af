"""Puts text into words. This one speaks English; a subclass brings other languages."""

import re
from collections.abc import Sequence

from arbitro_games.core.messages import ENGLISH, Bilingual, ByLanguage, Message, Money, Seat, Text
from arbitro_games.core.words import SEAT_NAMES, say

_CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Speaker:
    """Call it with any `Text`. `names` are the seats' names; an empty one goes by its colour.

    What is to be said `aloud` has no abbreviations.
    """

    decimal_mark = "."

    def __init__(self, names: Sequence[str] = (), *, aloud: bool = False) -> None:
        self.names = tuple(names)
        self._aloud = aloud

    def __call__(self, text: Text) -> str:
        match text:
            case str():  # First, as a test that fails for a struct is slow.
                return _CONTROL_CHARACTERS.sub(" ", text)
            case Message():
                arguments = {name: self(value) for name, value in text.arguments.items()}
                return self.template(text).format_map(arguments)
            case Bilingual():
                return self(self.pick(text))
            case dict():
                return self(self.version({code: each for code, each in text.items() if each}))
            case Seat(number):
                return self(self._name(number))
            case Money():
                return self(self._amount(text))
            case tuple():
                return self._listed(text)
            case _:
                return _CONTROL_CHARACTERS.sub(" ", str(text))

    def template(self, message: Message) -> str:
        if message.plural is not None and message.arguments["count"] != 1:
            return message.plural
        return message.template

    def pick(self, text: Bilingual) -> str:
        return text.en

    def version(self, text: ByLanguage) -> str:
        """Left to `pick`, which may be all that a subclass has."""
        usual = text.get(ENGLISH) or next(iter(text.values()), "")
        return self.pick(Bilingual(*(text.get(code, usual) for code in Bilingual.__match_args__)))

    def _name(self, seat: int) -> Text:
        if 1 <= seat <= len(self.names) and self.names[seat - 1]:
            return self.names[seat - 1]
        return SEAT_NAMES[seat - 1] if 1 <= seat <= len(SEAT_NAMES) else seat

    def _listed(self, items: tuple[Text, ...]) -> str:
        if len(items) < 2:
            return self(items[0]) if items else ""
        first = self(say.within("between the items of a list", ", ")).join(map(self, items[:-1]))
        return self(say("{first} and {last}", first=first, last=items[-1]))

    def _amount(self, money: Money) -> Text:
        amount, short = money.amount, money.short and not self._aloud
        if amount >= 1_000_000 and amount % 1_000 == 0:
            whole, rest = divmod(amount, 1_000_000)
            number = f"{whole}{self.decimal_mark}{rest:06}".rstrip("0").rstrip(self.decimal_mark)
            if short:
                return say("{number}M", number=number)
            if whole == 1 and rest:  # gettext has no rule for a fraction.
                return say.within("between one and two", "{number} million", number=number)
            return say.counted("{number} million", "{number} million", whole, number=number)
        if amount >= 1_000 and amount % 1_000 == 0:
            if short:
                return say("{number}k", number=amount // 1_000)
            return say("{number} thousand", number=amount // 1_000)
        return amount
