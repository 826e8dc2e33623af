"""A seat's chance of winning from between two proposals, looking some rounds ahead.

Who sits after whom counts for much: a challenger takes the paw, and is the next to be challenged.
These rounds have no doors, only how many X each seat shows. Seats are counted from 0.
"""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from arbitro_games.core.seating import add, put

# What each does to the logarithm of a seat's odds, as fitted to simulated matches.
_POINT, _PENALTY, _LAST_LIFE = 1.4, -0.25, -0.5
_ROUNDS, _ROUNDS_IF_ALL_CHALLENGE = 1, 6
"""Rivals who always challenge leave so few ways to go on that it can look further."""


class Leaning(NamedTuple):
    """The shares of a seat's calls."""

    challenges: float
    takes_the_paw: float
    agrees: float


class Table(NamedTuple):
    """What stays the same from round to round. `seat` is whose chance is wanted."""

    seat: int
    leanings: tuple[Leaning, ...]
    doors: int
    crosses_to_score: int
    points_to_win: int


class Standing(NamedTuple):
    points: tuple[int, ...]
    lives: tuple[int, ...]
    shown: tuple[int, ...]
    paw: int


def chance(table: Table, standing: Standing) -> float:
    rivals = (seat for seat, lives in enumerate(standing.lives) if lives and seat != table.seat)
    all_challenge = all(table.leanings[seat].challenges == 1 for seat in rivals)
    return _ahead(table, standing, _ROUNDS_IF_ALL_CHALLENGE if all_challenge else _ROUNDS)


@lru_cache(maxsize=16384)
def _ahead(table: Table, now: Standing, rounds: int) -> float:
    if not now.lives[table.seat]:
        return 0
    return (
        _Round(table, now, rounds - 1).after(now.paw, now.paw, 1)
        if rounds
        else _at_a_glance(table, now)
    )


class _Round:
    """The calls from an opening to the challenge that ends them, with `rounds` more to follow."""

    def __init__(self, table: Table, now: Standing, rounds: int) -> None:
        self._table, self._now, self._rounds = table, now, rounds
        self._calls: dict[tuple[int, int, int], float] = {}
        self._challenges: dict[tuple[int, int], float] = {}

    def after(self, last: int, paw: int, opened: int) -> float:
        lives = self._now.lives
        caller = (last + 1) % len(lives)
        while not lives[caller]:
            caller = (caller + 1) % len(lives)
        if caller == paw:  # A search turns on the doors, so it is taken to change no odds.
            return _ahead(self._table, self._now, 0)
        if (caller, paw, opened) not in self._calls:
            self._calls[caller, paw, opened] = self._call(caller, paw, opened)
        return self._calls[caller, paw, opened]

    def _call(self, caller: int, paw: int, opened: int) -> float:
        table, after = self._table, self.after
        if (caller, paw) not in self._challenges:
            self._challenges[caller, paw] = _challenge(table, self._now, caller, paw, self._rounds)
        challenged = self._challenges[caller, paw]
        if opened == table.doors - 1:
            return challenged
        if caller == table.seat:
            return max(challenged, after(caller, caller, opened + 1), after(caller, paw, opened))
        challenges, takes, agrees = table.leanings[caller]
        return (
            challenges * challenged
            + (takes and takes * after(caller, caller, opened + 1))
            + (agrees and agrees * after(caller, paw, opened))
        )


def _challenge(table: Table, now: Standing, challenger: int, paw: int, rounds: int) -> float:
    lives = add(now.lives, paw + 1, -1)
    if lives.count(0) == len(lives) - 1:
        found = float(challenger == table.seat)
    else:
        found = _show(table, now.points, lives, put(now.shown, paw + 1, 0), challenger, rounds)
    clear = _show(table, now.points, now.lives, now.shown, paw, rounds)
    return clear + (found - clear) / (table.doors - now.shown[paw])


def _show(
    table: Table,
    points: tuple[int, ...],
    lives: tuple[int, ...],
    shown: tuple[int, ...],
    seat: int,
    rounds: int,
) -> float:
    """The seat shows one more X, and has the paw."""
    if shown[seat] + 1 < table.crosses_to_score:
        shown = add(shown, seat + 1, 1)
    elif points[seat] + 1 < table.points_to_win:
        points, shown = add(points, seat + 1, 1), (0,) * len(shown)
    else:
        return seat == table.seat
    return _ahead(table, Standing(points, lives, shown, seat), rounds)


def _at_a_glance(table: Table, now: Standing) -> float:
    odds = [
        lives and _odds(points + shown / table.crosses_to_score, lives)
        for points, lives, shown in zip(now.points, now.lives, now.shown, strict=True)
    ]
    return odds[table.seat] / sum(odds)


def _odds(progress: float, lives: int) -> float:
    return exp(_POINT * progress + _LAST_LIFE / lives**3 - _PENALTY * lives)
