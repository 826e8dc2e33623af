"""Random actions per CPU second, beside a game that OpenSpiel has in Python."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

import open_spiel.python.games  # noqa: F401
import pyspiel
from tqdm import tqdm

from arbitro_games.core.game import AnyGame
from arbitro_games.core.playout import below, play_out, random_player
from arbitro_games.core.registry import refereed_games
from arbitro_games.core.setups import new_match, usual_seats
from tools.bench.report import Section, verdict

PEER = "python_block_dominoes"
TARGET = 4
_ROUNDS, _ROUND_SECONDS = 10, 0.3


def measure(scale: float) -> Section:
    """In short rounds, one game after another, so that a change of load falls on all alike."""
    players: dict[str, Callable[[Random], int]] = {PEER: partial(_peer, pyspiel.load_game(PEER))}
    players |= {game.id: partial(_ours, game) for game in refereed_games()}
    actions, seconds, random = Counter[str](), dict.fromkeys(players, 0.0), Random(0)
    for _ in tqdm(range(max(round(_ROUNDS * scale), 1)), "rules", leave=False):
        for name, play in players.items():
            began = time.process_time()
            while (spent := time.process_time() - began) < _ROUND_SECONDS:
                actions[name] += play(random)
            seconds[name] += spent
    rates = {name: actions[name] / seconds[name] for name in players}
    section = Section(
        "The rules", [("Game", "Actions a second", "Times the peer", f"{TARGET}× or more")]
    )
    for name, rate in rates.items():
        times = rate / rates[PEER]
        holds = "" if name == PEER else verdict(times >= TARGET)
        section.rows.append((f"`{name}`", f"{round(rate, -2):,.0f}", f"{times:.1f}", holds))
    return section


def _ours(game: AnyGame, random: Random) -> int:
    match = new_match(game, usual_seats(game))
    play_out(match, [random_player] * match.setup.seats, random)
    return len(match.actions)


def _peer(game: pyspiel.Game, random: Random) -> int:
    state, actions = game.new_initial_state(), 0
    while not state.is_terminal():
        # Its deals are all equally likely, so it is spared the weighing.
        if state.is_chance_node():
            deals = state.chance_outcomes()
            state.apply_action(deals[below(len(deals), random)][0])
        else:
            legal = state.legal_actions()
            state.apply_action(legal[below(len(legal), random)])
        actions += 1
    return actions
