"""The computer players."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from arbitro_games.contrabando.actions import Move
from arbitro_games.contrabando.bot.field import CROSSED, field_of, mask
from arbitro_games.contrabando.edition import ARRIVAL_ROW, column_of, distance, row_of
from arbitro_games.contrabando.moves import is_forward_step
from arbitro_games.contrabando.rules import take_turn
from arbitro_games.contrabando.state import State
from arbitro_games.contrabando.words import say
from arbitro_games.core.actions import Action
from arbitro_games.core.bots import Bots, Budget, OutOfTime, Sight, SpentError
from arbitro_games.core.messages import Text

_WANDERS = 0.2

_POSITIONS = 4000
_DEEPEST = 12
_ENDLESS = 100 * CROSSED

Squares = tuple[int, ...]
Position = tuple[int, Squares, Squares, int, int]
"""The guard, the dogs, the smugglers in the field, a mask of those across, and idle actions."""


def easy(sight: Sight[State], random: Random, out_of_time: OutOfTime) -> Action:
    """Runs for the border, and chases whoever is nearest, with no thought for the reply."""
    state = sight.view
    moves = [line for line in sight.legal if isinstance(line, Move)]
    if sight.seat == state.smuggling:
        eager = [move for move in moves if is_forward_step(move)]
    elif arrests := [move for move in moves if move.target in state.smugglers]:
        return random.choice(arrests)
    else:
        eager = [move for move in moves if _closes_in(state, move)]
    return random.choice(eager if eager and random.random() >= _WANDERS else sight.legal)


def _closes_in(state: State, move: Move) -> bool:
    def gap(square: str) -> int:
        return min(distance(square, smuggler) for smuggler in state.smugglers)

    return move.origin == state.guard and gap(move.target) < gap(move.origin)


def strong(sight: Sight[State], random: Random, out_of_time: OutOfTime) -> Action:
    """Alpha-beta over the half in play, one move deeper each time, until its work is spent."""
    state = sight.view
    moves = [line for line in sight.legal if isinstance(line, Move)]
    if len(moves) < 2:
        return sight.legal[0]
    random.shuffle(moves)
    search = Search(state, Budget(round(_POSITIONS * sight.effort), out_of_time))
    positions = {move: search.position(take_turn(state, move)) for move in moves}
    smuggling = sight.seat == state.smuggling
    sign = 1 if smuggling else -1
    moves.sort(key=lambda move: -sign * search.worth(positions[move], smuggling))
    # The best move so far is always first, so a depth that is cut short still counts.
    with suppress(SpentError):
        for depth in range(1, _DEEPEST):
            most = -_ENDLESS
            for move in list(moves):
                worth = -search.best(positions[move], not smuggling, depth, -_ENDLESS, -most)
                if worth > most:
                    most = worth
                    moves.remove(move)
                    moves.insert(0, move)
    return moves[0]


class Search:
    """An alpha-beta search. Below the root, it tries only the moves that can matter soon."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._field = field_of(state.edition.columns, state.edition.rows)
        self._idle_limit = state.edition.idle_limit
        self._budget = budget

    def position(self, state: State) -> Position:
        index = self._field.index
        dogs, smugglers = tuple(map(index, state.dogs)), tuple(sorted(map(index, state.smugglers)))
        return index(state.guard), dogs, smugglers, mask(map(index, state.crossed)), state.idle

    def worth(self, position: Position, guard_to_move: bool) -> int:
        """The static evaluation of a position, from the smugglers' side."""
        guard, dogs, smugglers, obstacles, idle = position
        worth = CROSSED * obstacles.bit_count()
        if idle >= self._idle_limit:
            return worth
        for dog in dogs:
            obstacles |= 1 << dog
        prospects, ahead = self._field.prospects(guard, guard_to_move), self._field.ahead
        for square in smugglers:
            worth += prospects[square][ahead[square] & obstacles != 0]
        return worth - idle

    def best(self, position: Position, smuggling: bool, depth: int, alpha: int, beta: int) -> int:
        """What the position is worth to the side that moves, within `alpha` and `beta`."""
        self._budget.spend()
        if not depth or not position[2] or position[4] >= self._idle_limit:
            worth = self.worth(position, not smuggling)
            return worth if smuggling else -worth
        for following in self._runs(position) if smuggling else self._chases(position):
            worth = -self.best(following, not smuggling, depth - 1, -beta, -alpha)
            if worth > alpha:
                alpha = worth
                if alpha >= beta:
                    break
        return alpha

    def _runs(self, position: Position) -> Iterator[Position]:
        """The smugglers' moves to try: forward steps, and sidesteps round a piece or the guard."""
        guard, dogs, smugglers, crossed, idle = position
        field = self._field
        taken = crossed | mask((guard, *dogs, *smugglers))
        stuck = True
        for index, square in enumerate(smugglers):
            before, after = smugglers[:index], smugglers[index + 1 :]
            target = square - field.columns
            blocked = taken >> target & 1
            if not blocked:
                stuck = False
                if target < field.first:
                    yield guard, dogs, before + after, crossed | 1 << target, 0
                else:
                    yield guard, dogs, (*before, target, *after), crossed, 0
            if blocked or field.gaps[guard][square] <= 2:
                for target in field.beside[square]:
                    if not taken >> target & 1:
                        stuck = False
                        yield guard, dogs, (*before, target, *after), crossed, idle + 1
        if stuck:
            yield guard, dogs, smugglers, crossed, idle + 1

    def _chases(self, position: Position) -> Iterator[Position]:
        """The defender's moves to try: arrests, guard steps, and dogs blocking the front two."""
        guard, dogs, smugglers, crossed, idle = position
        field = self._field
        front = sorted(smugglers)[:2]
        steps = [square for square in field.around[guard] if square not in dogs]
        steps.sort(key=field.gaps[front[0]].__getitem__)
        for target in steps:
            if target in smugglers:
                index = smugglers.index(target)
                yield target, dogs, smugglers[:index] + smugglers[index + 1 :], crossed, 0
        for target in steps:
            if target not in smugglers:
                yield target, dogs, smugglers, crossed, idle + 1
        taken = mask((guard, *dogs, *smugglers))
        for square in front:
            target = square - field.columns
            for index, dog in enumerate(dogs):
                if not field.diagonals[dog].get(target, taken) & taken:
                    moved = (*dogs[:index], target, *dogs[index + 1 :])
                    yield guard, moved, smugglers, crossed, idle + 1
        if dogs or not steps:
            # As good as the move of a dog that is out of the way.
            yield guard, dogs, smugglers, crossed, idle + 1


def reason(sight: Sight[State], line: Action | None) -> Text | None:
    state = sight.view
    if not isinstance(line, Move):
        return None
    if sight.seat == state.smuggling:
        if row_of(line.target) == ARRIVAL_ROW:
            return say("It gets one across.")
        return say("The best run on offer.") if is_forward_step(line) else say("A better lane.")
    if line.target in state.smugglers:
        return say("It makes an arrest.")
    if line.origin == state.guard:
        return say("It heads them off.")
    column, row = column_of(line.target), row_of(line.target)
    blocks = any(column_of(each) == column and row_of(each) > row for each in state.smugglers)
    return say("It blocks a lane.") if blocks else say("The guard is well placed.")


# Over so many moves, a few good ones are enough to beat `easy`.
BOTS = Bots(easy, strong, reason=reason, slips=0.65)
