"""What a search or a challenge would do to one seat's chance of winning the match."""

from random import Random

from msgspec.structs import replace

from arbitro_games.caes import tiles
from arbitro_games.caes.actions import Agree
from arbitro_games.caes.bot import outlook
from arbitro_games.caes.bot.habits import cases_of
from arbitro_games.caes.bot.outlook import Leaning, Standing, Table
from arbitro_games.caes.bot.reading import Reading
from arbitro_games.caes.phases import Challenging, Searching, Showing
from arbitro_games.caes.rounds import OVER, outcome
from arbitro_games.caes.state import UNKNOWN, Doors, Position, State, View, determinise


class Endings:
    def __init__(self, view: View, random: Random, reading: Reading) -> None:
        self._view, self._reading = view, reading
        # As with real tiles, the rules are told what each tile was, so both cases can be weighed.
        unseen = (UNKNOWN,) * len(view.seats)
        self._state = replace(determinise(view, random), cards_in_box=False, dogs=unseen)
        self._leanings = tuple(reading.rivals[seat].leaning for seat in view.seats)
        self._tiles: dict[tuple[int, int], tuple[float, float]] = {}
        self._places: dict[tuple[int, int, Doors], dict[int, float]] = {}

    def search(self, paw: int, doors: Doors) -> float:
        state = tiles.search(replace(self._state, paw=paw, open_doors=doors))
        chance, all_clear = 0.0, 1.0
        while isinstance(searching := state.phase, Searching):
            places = self._hiding_places(searching.seats[0], paw, doors)
            if doors.issuperset(places):
                state = tiles.report_search(state, searching, found=True)
                break
            if risk := sum([places[door] for door in doors if door in places]):
                found = tiles.report_search(state, searching, found=True)
                chance += all_clear * risk * self._chance(found)
                all_clear *= 1 - risk
            state = tiles.report_search(state, searching, found=False)
        return chance + all_clear * self._chance(state)

    def challenge(self, challenger: int, door: int, paw: int, doors: Doors) -> float:
        if (challenger, paw) not in self._tiles:
            self._tiles[challenger, paw] = self._turn_over(Challenging(challenger, door), paw)
        found, clear = self._tiles[challenger, paw]
        return clear + (found - clear) * self._hiding_places(paw, paw, doors).get(door, 0)

    def _turn_over(self, challenging: Challenging, paw: int) -> tuple[float, float]:
        """The chances of winning if the tile is the dog, and if it is an X, at any door."""
        state, challenger = replace(self._state, paw=paw), challenging.challenger
        found = tiles.report_challenge(state, challenging, found=True)
        if isinstance(found.phase, Showing):
            found = tiles.show(found, challenger, found.face_down(challenger)[0])
        clear = tiles.report_challenge(state, challenging, found=False)
        return self._chance(found), self._chance(clear)

    def _hiding_places(self, seat: int, paw: int, doors: Doors) -> dict[int, float]:
        """The odds of each door, for a seat that has opened these or agreed to them."""
        view = self._view
        if seat == view.viewer and view.dog != UNKNOWN:
            return {view.dog: 1}
        if (seat, paw, doors) not in self._places:
            weights = {door: self._odds(seat, door, paw, doors) for door in view.face_down(seat)}
            whole = sum(weights.values())
            self._places[seat, paw, doors] = {door: weights[door] / whole for door in weights}
        return self._places[seat, paw, doors]

    def _odds(self, seat: int, door: int, paw: int, doors: Doors) -> float:
        view, rival = self._view, self._reading.rivals[seat]
        is_heard = seat in self._reading.heard and (paw, doors) == (view.paw, view.open_doors)
        if is_heard or seat == view.viewer:
            return rival.odds_of(door)
        if seat == paw:
            return rival.odds_with_proposal(door, doors)
        return rival.odds_with_call(
            door, cases_of(Agree(seat), view.edition.doors, doors)[door - 1]
        )

    def _chance(self, state: State) -> float:
        return chance_of_winning(state, self._view.viewer, self._leanings)


def chance_of_winning(position: Position, seat: int, leanings: tuple[Leaning, ...]) -> float:
    """An estimate of a seat's chance of winning, between one proposal and the next."""
    if position.phase == OVER:
        winners = outcome(position).winners
        return (seat in winners) / len(winners)
    edition = position.edition
    table = Table(
        seat - 1, leanings, edition.doors, edition.crosses_to_score, edition.points_to_win
    )
    lives = tuple(edition.penalties_to_go_out - count for count in position.penalties)
    shown = tuple(map(len, position.crosses))
    return outlook.chance(table, Standing(position.points, lives, shown, position.paw - 1))
