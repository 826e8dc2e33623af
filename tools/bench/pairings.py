"""One player against another in every other seat, and the matches of theirs that are kept."""

import hashlib
import time
from functools import cache
from importlib import metadata
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from arbitro_games.core.actions import Action
from arbitro_games.core.bots import LEVELS, Bots, Level, OutOfTime, Sight, bots_of
from arbitro_games.core.playout import bot_player, play_out
from arbitro_games.core.registry import find_game
from arbitro_games.core.setups import new_match, usual_seats
from tools.bench.scripts import scripts_of
from tools.bench.searchers import against_searchers

ROOT = Path(__file__).resolve().parents[2]
SEARCHER = "searcher"


class Result(NamedTuple):
    """The first player's share of the win, and its CPU time over the decisions with a choice."""

    number: int
    share: float
    seconds: float
    decisions: int


class Pairing(NamedTuple):
    """`rival` is a level, a script, or `SEARCHER` with its `simulations`."""

    game: str
    level: Level
    rival: str
    simulations: int = 0

    def play(self, number: int) -> Result:
        """The number gives the seed and the first player's seat."""
        game, spent = find_game(self.game), list[float]()
        bots, seats = bots_of(game), usual_seats(game)
        assert bots is not None
        bot, seat = bots.of(self.level), number % seats + 1

        def timed(sight: Sight[Any], random: Random, out_of_time: OutOfTime) -> Action | None:
            began = time.process_time()
            action = bot(sight, random, out_of_time)
            if len(sight.legal) + sight.may_wait > 1:
                spent.append(time.process_time() - began)
            return action

        if self.rival == SEARCHER:
            share = against_searchers(self.game, timed, number, self.simulations)
        else:
            rival = ({level: bots.of(level) for level in LEVELS} | scripts_of(self.game))[
                self.rival
            ]
            players = [bot_player(Bots(rival, rival), "strong")] * seats
            players[seat - 1] = bot_player(Bots(timed, timed), "strong")
            outcome = play_out(new_match(game, seats), players, Random(f"players {number}"))
            winners = outcome.winners if outcome else ()
            share = 1 / len(winners) if seat in winners else 0
        return Result(number, share, sum(spent), len(spent))


class Kept:
    """Finished matches, a line each, in a folder named for the code that played them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def of(self, pairing: Pairing) -> dict[int, Result]:
        path = self._path(pairing)
        # What follows the last line's end was cut short.
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        rows = (row for row in map(str.split, lines) if len(row) == len(Result._fields))
        return {int(a): Result(int(a), float(b), float(c), int(d)) for a, b, c, d in rows}

    def add(self, pairing: Pairing, result: Result) -> None:
        path = self._path(pairing)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write(" ".join(map(str, result)) + "\n")

    def _path(self, pairing: Pairing) -> Path:
        name = f"{pairing.level}-{pairing.rival}-{pairing.simulations}.txt"
        return self._folder / f"{pairing.game}-{fingerprint(pairing.game)}" / name


@cache
def fingerprint(game_id: str) -> str:
    games, bench = ROOT / "games" / "arbitro_games", Path(__file__).parent
    sources = [
        *(games / "core").glob("*.py"),
        *(games / game_id).rglob("*.py"),
        games / game_id / "edition.toml",
        *(ROOT / "pi" / "arbitro" / "openspiel").glob("*.py"),
        *(bench / name for name in ("pairings.py", "searchers.py", f"scripts/{game_id}.py")),
    ]
    digest = hashlib.sha256(metadata.version("open_spiel").encode())
    for path in sorted(sources):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
