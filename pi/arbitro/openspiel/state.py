"""A match as OpenSpiel plays one: a player at a time, counted from 0, and actions as numbers."""

from random import Random
from typing import Any

import pyspiel
from msgspec import Struct
from msgspec.structs import asdict, replace

from arbitro_games.core.actions import WORLD, Action
from arbitro_games.core.auction import HAMMER
from arbitro_games.core.editions import Edition
from arbitro_games.core.events import PUBLIC
from arbitro_games.core.header import write_header
from arbitro_games.core.pending import Chance, Countdown, Outcome, Pending

WAIT = "wait"
"""Action 0. In an auction the seats are asked in turn, and the hammer falls once all wait."""
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class _Moment(Struct, frozen=True):
    """`played` has each line with who saw it. `to_ask` is the seats that have yet to wait."""

    state: Any
    pending: Pending
    played: tuple[tuple[Action, int], ...]
    to_ask: tuple[int, ...]

    def __deepcopy__(self, memo: object) -> "_Moment":
        """OpenSpiel clones by copying, and nothing here ever changes."""
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    _now: _Moment

    def __init__(self, game: pyspiel.Game) -> None:
        super().__init__(game)
        self._arrive(game.rules.start(game.setup), ())

    def current_player(self) -> int:
        if self.is_terminal():
            return _TERMINAL
        return self._now.to_ask[0] - 1 if self._now.to_ask else _CHANCE

    def is_terminal(self) -> bool:
        return isinstance(self._now.pending, Outcome)

    def returns(self) -> list[float]:
        pending = self._now.pending
        winners = pending.winners if isinstance(pending, Outcome) else ()
        seats = range(1, self.num_players() + 1)
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance, numbers = self._world, self._numbers(WORLD)
        assert isinstance(chance, Chance)
        weights = chance.weights or (1,) * len(numbers)
        total = sum(weights)
        return sorted(zip(numbers, (weight / total for weight in weights), strict=True))

    def view(self, viewer: int) -> Any:
        """Our own view, for a seat counted from 1 or for `PUBLIC`."""
        return self.get_game().rules.view(self._now.state, viewer)

    def seen_by(self, viewer: int) -> list[str]:
        """The lines so far, with another seat's secret deal as a question mark."""
        return [str(line) if to in (PUBLIC, viewer) else "?" for line, to in self._now.played]

    def latest_lines(self, viewer: int, count: int) -> list[Action | None]:
        """The newest first, with `None` for another seat's secret deal."""
        latest = reversed(self._now.played[-count:])
        return [line if to in (PUBLIC, viewer) else None for line, to in latest]

    @property
    def to_ask(self) -> tuple[int, ...]:
        """The seat to act, and after it those of an auction that have yet to wait."""
        return self._now.to_ask

    @property
    def lines(self) -> list[Action]:
        """Our own actions so far, secrets and all."""
        return [line for line, _ in self._now.played]

    @property
    def position(self) -> Any:
        """Our own state, secrets and all."""
        return self._now.state

    def resample_from_infostate(self, player: int, sampler: Any) -> "SpielState":
        """A state that the player can't tell from this one. Its past lines are not redrawn."""
        rules, twin = self.get_game().rules, self.clone()
        state = rules.determinise(self.view(player + 1), Random(sampler()))
        twin._now = replace(self._now, state=state, pending=rules.pending(state))
        return twin  # type: ignore[no-any-return]

    def __str__(self) -> str:
        """The match's record, with a comment for an auction's round of waiting."""
        game, now = self.get_game(), self._now
        lines = [*write_header(game.rules, game.setup), *(str(line) for line, _ in now.played)]
        if isinstance(self._world, Countdown):
            lines.append(f"# yet to wait: {now.to_ask}")
        return "\n".join(lines)

    @property
    def _world(self) -> object:
        return None if isinstance(self._now.pending, Outcome) else self._now.pending.world

    def _legal_actions(self, player: int) -> list[int]:
        waiting = [0] if isinstance(self._world, Countdown) else []
        return waiting + sorted(self._numbers(player + 1))

    def _action_to_string(self, player: int, number: int) -> str:
        return str(self.get_game().lines[number])

    def _apply_action(self, number: int) -> None:
        now = self._now
        if number:
            self._play(self.get_game().action_of(now.to_ask[0] if now.to_ask else WORLD, number))
        elif now.to_ask[1:]:
            self._now = replace(now, to_ask=now.to_ask[1:])
        else:
            self._play(HAMMER)

    def _numbers(self, actor: int) -> list[int]:
        game = self.get_game()
        return list(map(game.number_of, game.rules.legal(self._now.state, actor)))

    def _play(self, action: Action) -> None:
        world, now = self._world, self._now
        audience = world.seat if isinstance(world, Chance) and world.source == "deal" else PUBLIC
        self._arrive(
            self.get_game().rules.apply(now.state, action), (*now.played, (action, audience))
        )

    def _arrive(self, state: Any, played: tuple[tuple[Action, int], ...]) -> None:
        pending = self.get_game().rules.pending(state)
        seats = in_turn(pending, played[-1][0] if played else HAMMER)
        self._now = _Moment(state, pending, played, seats)


def in_turn(pending: Pending, last: Action) -> tuple[int, ...]:
    """The awaited seats, clockwise from the last to act."""
    seats = () if isinstance(pending, Outcome) else pending.seats
    if len(seats) < 2:
        return seats
    actor = last.actor
    return tuple(sorted(seats, key=lambda seat: (seat <= actor, seat)))


class TextObserver:
    """An observation is the seat's view. An information state adds the lines that it saw."""

    def __init__(self, kind: Any) -> None:
        self._recalls = bool(kind and kind.perfect_recall)
        self._is_public = bool(kind and kind.private_info == pyspiel.PrivateInfoType.NONE)
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        viewer = self._viewer(player)
        derived = getattr(view := state.view(viewer), "derived", ())
        fields = ((name, value) for name, value in asdict(view).items() if name not in derived)
        seen = {name: value for name, value in fields if not isinstance(value, Edition)}
        past = state.seen_by(viewer) if self._recalls else []
        return "\n".join([*past, f"{viewer} sees {seen}; to ask: {state.to_ask}"])

    def _viewer(self, player: int) -> int:
        return PUBLIC if self._is_public else player + 1
