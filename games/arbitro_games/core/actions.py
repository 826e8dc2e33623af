"""Actions: everything that can be a line of a record.

An action's tag is its word, and its fields are its arguments, in order::

    class Move(Decision, frozen=True, tag="move"):  # 1 move e9 e8
        origin: str
        target: str

A field is an `int`, a `str` (one word, in lower case), an `int | None` that may be left out, a
`NumberSet` or a `tuple[int, ...]` (an order). The last three only come last. An action of any
other shape overrides `read` and `arguments`.
"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Self, get_type_hints

from msgspec import Struct

from arbitro_games.core.errors import IllegalActionError, UnreadableLineError
from arbitro_games.core.words import quoted, say

WORLD = 0
"""The actor of a line with no seat: the die, a card, the clock or a report from the cardboard."""

NumberSet = Annotated[tuple[int, ...], "read in any order, kept ascending"]

_MOST_DIGITS = 1000


class Action(Struct, frozen=True):
    """A line that comes from the world."""

    @classmethod
    def word(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def actor(self) -> int:
        return WORLD

    @classmethod
    def read(cls, actor: int, words: Sequence[str]) -> Self:
        """Build the action from the lower-case words that follow its own."""
        shape = _shape(cls)
        values: list[object] = [actor] if issubclass(cls, Decision) else []
        rest = list(words)
        for kind in shape.values():
            if kind == NumberSet or kind == tuple[int, ...]:
                values.append(
                    read_set(rest) if kind == NumberSet else tuple(map(read_signed, rest))
                )
                rest = []
            elif rest:
                values.append(rest.pop(0) if kind is str else read_signed(rest.pop(0)))
            elif kind != int | None:
                raise cls.misspelt()
        if rest:
            raise cls.misspelt()
        return cls(*values)

    @classmethod
    def misspelt(cls) -> UnreadableLineError:
        usage = " ".join([cls.word(), *(name.upper() for name in _shape(cls))])
        return UnreadableLineError(say("This is written “{usage}”", usage=usage))

    def arguments(self) -> Sequence[object]:
        """The words that follow the action's own."""
        words: list[object] = []
        for name in _shape(type(self)):
            value = getattr(self, name)
            if isinstance(value, tuple):
                words.extend(value)
            elif value is not None:
                words.append(value)
        return words

    def __str__(self) -> str:
        return " ".join(map(str, (self.word(), *self.arguments())))


class Decision(Action, frozen=True):
    """A line that starts with the seat that decides."""

    seat: int

    @property
    def actor(self) -> int:
        return self.seat

    def __str__(self) -> str:
        return f"{self.seat} {super().__str__()}"


class Correction(Action, frozen=True):
    """A line that starts with `fix`: the cardboard was right, and the box was wrong."""

    def __str__(self) -> str:
        return f"fix {super().__str__()}"


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS


def is_signed(word: str) -> bool:
    """Whether it is a whole number, with a minus sign if it is below zero."""
    return is_number(word) or (word[:1] == "-" and is_number(word[1:]) and int(word) < 0)


def read_number(word: str) -> int:
    if not is_number(word):
        raise not_a_number(word)
    return int(word)


def read_signed(word: str) -> int:
    return int(word) if is_signed(word) else read_number(word)


def not_a_number(word: str) -> UnreadableLineError:
    return UnreadableLineError(say("“{word}” is not a plain whole number", word=quoted(word)))


def read_set(words: Sequence[str]) -> tuple[int, ...]:
    numbers = sorted(map(read_signed, words))
    if len(set(numbers)) < len(numbers):
        raise IllegalActionError(say("No number may be repeated"))
    return tuple(numbers)


@cache
def _shape(action: type[Action]) -> dict[str, object]:
    hints = get_type_hints(action, include_extras=True)
    fields = action.__struct_fields__[1 if issubclass(action, Decision) else 0 :]
    return {name: hints[name] for name in fields}
