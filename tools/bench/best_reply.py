"""The most that any player can win in Cães against three `challenger` scripts, over every position.

Seats count from 0, which is ours. No challenger ever agrees, so nothing is searched until two seats
are left. Until then only the number of X counts, and they are then taken to lie as suits us best.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from statistics import fmean

from arbitro_games.core.seating import put

_SEATS, _DOORS, _OUT, _ENOUGH, _GOAL = 4, 5, 3, 3, 2
_NONE = (0,) * _SEATS

Counts = tuple[int, ...]
Doors = frozenset[int]


class Reply:
    """`choose` is given the chances after each of our calls. A challenge comes first."""

    def __init__(self, choose: Callable[[list[float]], float] = max) -> None:
        self._choose = choose
        self._round, self._duel = cache(self._weigh_round), cache(self._weigh_duel)

    def by_first_paw(self) -> list[float]:
        return [self._round(_NONE, _NONE, _NONE, paw) for paw in range(_SEATS)]

    def _weigh_round(self, points: Counts, fines: Counts, shown: Counts, paw: int) -> float:
        caller, follower = _after(paw, fines), _after(0, fines)
        if fines.count(_OUT) == _SEATS - 2:
            pair = (points[0], points[follower]), (fines[0], fines[follower])
            ours = frozenset(range(1, 1 + shown[0]))
            ways = _placings(shown[follower])
            return max(self._duel(*pair, ours, theirs, paw == 0) for theirs in ways)
        # We challenge, or agree so that the next seat does, or take the paw and are challenged.
        calls = [(paw, caller)] if caller else [(paw, 0), (paw, follower), (0, follower)]
        return self._choose([self._challenge(points, fines, shown, *call) for call in calls])

    def _challenge(self, points: Counts, fines: Counts, shown: Counts, paw: int, by: int) -> float:
        fined = put(fines, paw + 1, fines[paw] + 1)
        found = self._show(points, fined, put(shown, paw + 1, 0), by) if fined[0] < _OUT else 0
        clear = self._show(points, fines, shown, paw)
        return clear + (found - clear) / (_DOORS - shown[paw])

    def _show(self, points: Counts, fines: Counts, shown: Counts, seat: int) -> float:
        """The seat shows one more X, and has the paw."""
        if shown[seat] + 1 < _ENOUGH:
            return self._round(points, fines, put(shown, seat + 1, shown[seat] + 1), seat)
        if points[seat] + 1 < _GOAL:
            return self._round(put(points, seat + 1, points[seat] + 1), fines, _NONE, seat)
        return seat == 0

    def _weigh_duel(
        self, points: Counts, fines: Counts, ours: Doors, theirs: Doors, has_paw: bool
    ) -> float:
        """Two seats are left, and these are their X. Our dog is behind door 0."""
        we_fined, they_fined = (fines[0] + 1, fines[1]), (fines[0], fines[1] + 1)
        spare, hidden = {*range(1, _DOORS)} - ours, {*range(_DOORS)} - theirs
        ways, nothing = _placings(len(theirs) + 1), frozenset[int]()
        caught = fmean(self._settle(points, we_fined, nothing, each, False) for each in ways)
        cleared = (self._settle(points, fines, ours | {door}, theirs, True) for door in spare)
        challenged = fmean([caught, *cleared])
        if has_paw:
            return challenged

        def turned(door: int, found: float, clear: float) -> float:
            return clear + (found - clear) * (door in hidden) / len(hidden)

        def searched(door: int) -> float:
            found = self._settle(points, they_fined, nothing, nothing, False)
            if door:
                clear = self._settle(points, fines, ours | {door}, theirs | {door}, False)
            else:
                clear = self._settle(points, we_fined, nothing, theirs | {0}, False, hides=True)
            return turned(door, found, clear)

        found = self._settle(points, they_fined, ours | {min(spare)}, nothing, True)
        challenges = [
            turned(door, found, self._settle(points, fines, ours, theirs | {door}, False))
            for door in hidden
        ]
        opened = {*range(_DOORS)} - (ours & theirs)
        return fmean(self._choose([*challenges, challenged, searched(door)]) for door in opened)

    def _settle(
        self,
        points: Counts,
        fines: Counts,
        ours: Doors,
        theirs: Doors,
        has_paw: bool,
        hides: bool = False,
    ) -> float:
        if _OUT in fines:
            return fines[1] == _OUT
        scored = (points[0] + (len(ours) >= _ENOUGH), points[1] + (len(theirs) >= _ENOUGH))
        if scored == (_GOAL, _GOAL):
            return 0.5 if fines[0] == fines[1] else fines[0] < fines[1]
        if _GOAL in scored:
            return scored[0] == _GOAL
        if hides or scored != points:
            ours = theirs = frozenset()
        return self._duel(scored, fines, ours, theirs, has_paw)


def _after(seat: int, fines: Counts) -> int:
    following = (seat + 1) % _SEATS
    return following if fines[following] < _OUT else _after(following, fines)


def _placings(count: int) -> Iterable[Doors]:
    return map(frozenset, combinations(range(_DOORS), count))


if __name__ == "__main__":
    print(f"{fmean(Reply().by_first_paw()):.1%}")
