"""What the calls so far say of each seat's habit, and of where its dog is."""

from collections import defaultdict
from collections.abc import Container, Sequence
from operator import mul

from arbitro_games.caes.actions import Agree, Challenge, Open, Raise, Swap
from arbitro_games.caes.bot.habits import BOLDNESS, PRIOR, Case, cases_of, likelihoods
from arbitro_games.caes.bot.outlook import Leaning
from arbitro_games.caes.phases import Challenging, Hiding, Searching
from arbitro_games.caes.state import Doors, View
from arbitro_games.core.actions import Action
from arbitro_games.core.leaving import Quit
from arbitro_games.core.past import Seen

# How much more a seat points behind an open door than a closed one, and how common that is.
_AIMS = {0.02: 0.45, 1.0: 0.45, 20.0: 0.1}
_DRIFT = 0.03
"""The chance that a seat changes its habit when it hides, so that old calls fade."""
_RULED_OUT = 1e-9
_KINDS: dict[type[Action], int] = {Challenge: 0, Raise: 1, Swap: 1, Agree: 2}
"""Each call's place in a `Leaning`."""
_CALLS_IMAGINED, _GRAIN = 0.3, 3


class Rival:
    """The joint odds of one seat's habit and its dog's door, and the odds of its aim."""

    def __init__(self) -> None:
        self._habits, self._aims = list(PRIOR), dict(_AIMS)
        self._by_door: dict[int, list[float]] = {}
        self._chances: dict[tuple[int, Case], float] = {}
        self._calls = [_CALLS_IMAGINED] * len(Leaning._fields)

    @property
    def leaning(self) -> Leaning:
        """Rounded, so that an outlook that was worked out for it lasts."""
        parts = [round(_GRAIN * count / sum(self._calls)) for count in self._calls]
        return Leaning(*(part / sum(parts) for part in parts))

    def hears(self, call: Action, view: View) -> None:
        cases = cases_of(call, view.edition.doors, view.open_doors)
        self._revise(
            {
                door: list(map(mul, self._at(door), likelihoods(case)))
                for door, case in enumerate(cases, 1)
            }
        )
        if view.open_doors:
            self._calls = [count * (1 - _DRIFT) for count in self._calls]
            self._calls[_KINDS[type(call)]] += 1
        if isinstance(call, Challenge):
            targets = view.face_down(view.paw)
            for aim in self._aims:
                self._aims[aim] *= _pointing(aim, targets, view.open_doors)[call.door]
            whole = sum(self._aims.values())
            self._aims = {
                aim: (1 - _DRIFT) * odds / whole + _DRIFT * _AIMS[aim]
                for aim, odds in self._aims.items()
            }

    def is_behind(self, doors: Container[int], view: View) -> None:
        self._revise(
            {
                door: [odds * (1 if door in doors else _RULED_OUT) for odds in self._at(door)]
                for door in view.doors
            }
        )

    def hides(self) -> None:
        if self._by_door:
            habits = map(sum, zip(*self._by_door.values(), strict=True))
            self._habits = [
                (1 - _DRIFT) * odds + _DRIFT * usual
                for odds, usual in zip(habits, PRIOR, strict=True)
            ]
            self._by_door, self._chances = {}, {}

    def odds_of(self, door: int) -> float:
        """These and the next two are in proportion: they needn't add up to 1."""
        return sum(self._at(door))

    def odds_with_call(self, door: int, case: Case) -> float:
        if (door, case) not in self._chances:
            self._chances[door, case] = sum(map(mul, self._at(door), likelihoods(case)))
        return self._chances[door, case]

    def odds_with_proposal(self, door: int, doors: Doors) -> float:
        bold = sum(map(mul, self._at(door), BOLDNESS))
        return bold if door in doors else self.odds_of(door) - bold

    def aim(self, targets: Sequence[int], doors: Doors) -> dict[int, float]:
        """The chance that its challenge is at each of the paw holder's face-down tiles."""
        chances = dict.fromkeys(targets, 0.0)
        for aim, odds in self._aims.items():
            for door, chance in _pointing(aim, targets, doors).items():
                chances[door] += odds * chance
        return chances

    def _at(self, door: int) -> list[float]:
        return self._by_door.get(door, self._habits)

    def _revise(self, by_door: dict[int, list[float]]) -> None:
        whole = sum(map(sum, by_door.values()))
        self._by_door = {door: [odds / whole for odds in by_door[door]] for door in by_door}
        self._chances = {}


def _pointing(aim: float, targets: Sequence[int], doors: Doors) -> dict[int, float]:
    weights = {door: aim if door in doors else 1 for door in targets}
    whole = sum(weights.values())
    return {door: weight / whole for door, weight in weights.items()}


class Reading:
    """`heard` is the seats whose part in the proposal on the table is already in the odds."""

    def __init__(self) -> None:
        self.rivals: dict[int, Rival] = defaultdict(Rival)
        self.heard: set[int] = set()

    def see(self, step: Seen[View]) -> None:
        before, line, after = step.before, step.line, step.after
        if isinstance(line, Open | Agree | Raise | Swap | Challenge):
            self.heard = {line.seat} | (self.heard if isinstance(line, Agree) else set())
            if line.seat != before.viewer:
                self.rivals[line.seat].hears(line, before)
        # A correction may have moved anything.
        if isinstance(line, Quit) or (line is None and not isinstance(before.phase, Hiding)):
            hiders: Sequence[int] = before.seats
        else:
            hiders = self._turn_tiles(before, line, after)
        for seat in hiders:
            self.rivals[seat].hides()

    def _turn_tiles(self, before: View, line: Action | None, after: View) -> Sequence[int]:
        """Notes what was shown, and gives the seats that then hide again."""
        pointed = line if isinstance(line, Challenge) else before.phase
        door = pointed.door if isinstance(pointed, Challenge | Challenging) else None
        hiders: Sequence[int] = ()
        for seat in before.still_in:
            if after.penalties[seat - 1] > before.penalties[seat - 1]:
                self.rivals[seat].is_behind({door} if door else before.open_doors, before)
                hiders = (seat,) if door else before.seats
            elif after.crosses[seat - 1] > before.crosses[seat - 1]:
                self.rivals[seat].is_behind(after.face_down(seat), before)
        searched = isinstance(line, Agree) or isinstance(before.phase, Searching)
        gathered = before.gathers and searched and not after.open_doors
        return before.seats if gathered or after.points != before.points else hiders
