"""Plays whole matches with no referee: chance by its weights, and a player at each seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from random import Random
from typing import Any

from arbitro_games.core.actions import WORLD, Action
from arbitro_games.core.auction import HAMMER
from arbitro_games.core.bots import Bots, Level, sight_of
from arbitro_games.core.game import AnyGame
from arbitro_games.core.leaving import STOP
from arbitro_games.core.match import Match
from arbitro_games.core.past import Past, past_of
from arbitro_games.core.pending import Chance, Countdown, Outcome, Waiting
from arbitro_games.core.prompts import Done, Number
from arbitro_games.core.timing import FLAG, SECOND, Elapsed

LONGEST_PLAYOUT = 100_000
"""Actions, after which a match is given up as endless."""
_CHANCE_OF_A_STOP = 1 / 60
_LONGEST_THOUGHT = 40 * SECOND

# Given the game, its state and the seat. `None` lets a countdown run; `may_wait` says if it can.
Player = Callable[[AnyGame, Any, int, bool, Random], Action | None]


def random_player(
    game: AnyGame, state: Any, seat: int, may_wait: bool, random: Random
) -> Action | None:
    """Picks evenly among its legal lines, with waiting for the hammer as one more."""
    lines = game.legal(state, seat)
    if not (count := len(lines) + may_wait):
        return answer_at_random(game, state, seat, random)
    pick = below(count, random)
    return None if may_wait and pick == count - 1 else lines[pick]


def below(count: int, random: Random) -> int:
    """What `random.randrange(count)` gives, in under half its time."""
    if type(random) is not Random:  # It may have its own source.
        return random.randrange(count)
    bits = count.bit_length()
    while (number := random.getrandbits(bits)) >= count:
        if not count:
            raise ValueError("there is nothing to choose from")
    return number


@dataclass(frozen=True)
class BotPlayer:
    """A bot with no deadline, or random play with no `level`. Cardboard's answers are made up."""

    bots: Bots[Any]
    level: Level | None
    past: Past[Any] | None = None

    def seated(self, match: Match, seat: int) -> "BotPlayer":
        """The same bot, remembering this match as that seat."""
        return replace(self, past=past_of(match, seat))

    def __call__(
        self, game: AnyGame, state: Any, seat: int, may_wait: bool, random: Random
    ) -> Action | None:
        sight = sight_of(game, state, seat, may_wait, self.past)
        if not self.bots.decides(sight.view, seat):
            if self.bots.cardboard:
                return self.bots.cardboard(sight.view, seat, random)
        elif self.level:
            return self.bots.of(self.level)(sight, random, lambda: False)
        return random_player(game, state, seat, may_wait, random)


def bot_player(bots: Bots[Any], level: Level) -> BotPlayer:
    """`play_out` gives it the match's past. Anywhere else it has none until it is `seated`."""
    return BotPlayer(bots, level)


def play_out(match: Match, players: Sequence[Player], random: Random) -> Outcome | None:
    game, state, actions = match.game, match.state, match.actions
    players = [
        player.seated(match, seat) if isinstance(player, BotPlayer) else player
        for seat, player in enumerate(players, 1)
    ]
    pending, apply = game.pending, game.apply
    for _ in range(len(actions), LONGEST_PLAYOUT):
        waiting = pending(state)
        if not isinstance(waiting, Waiting):
            break
        action = next_action(game, state, waiting, players, random)
        state = game.stop(state) if action is STOP and game.stop else apply(state, action)
        actions.append(action)
    match.state = state
    return match.outcome


def next_action(
    game: AnyGame, state: Any, waiting: Waiting, players: Sequence[Player], random: Random
) -> Action:
    """Players who could go on for ever stop some time, and a running clock takes its share."""
    if waiting.endless and random.random() < _CHANCE_OF_A_STOP:
        return STOP
    if (timer := waiting.timer) is not None:
        if not timer.left:
            return FLAG
        if random.random() < 0.5:
            return Elapsed(min(random.randint(1, _LONGEST_THOUGHT), timer.left))
    world, seats = waiting.world, waiting.seats
    if type(world) is Chance:
        return draw(game, state, world, random)
    if waiting.race and world and random.random() < 0.5:
        seats = ()
    elif len(seats) > 1:
        orders = _orders(seats)
        seats = orders[below(len(orders), random)]
    counting = type(world) is Countdown
    for seat in seats:
        action = players[seat - 1](game, state, seat, counting, random)
        if action is not None:
            return action
    return HAMMER if counting else answer_at_random(game, state, WORLD, random)


def draw(game: AnyGame, state: Any, chance: Chance, random: Random) -> Action:
    outcomes = game.legal(state, WORLD)
    if chance.weights is None:
        return random.choice(outcomes)
    return random.choices(outcomes, chance.weights)[0]


def answer_at_random(game: AnyGame, state: Any, actor: int, random: Random) -> Action:
    """Builds a line through the prompts, which also reach the open ones."""
    view = game.view(state, actor)
    words: list[str] = []
    while not isinstance(prompt := game.prompt(view, actor, words), Done):
        if isinstance(prompt, Number):
            words.append(str(random.choice(prompt.allowed)))
        else:
            words.append(random.choice(prompt.choices).word)
    return prompt.action


@cache
def _orders(seats: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(permutations(seats))
