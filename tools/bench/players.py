"""How often the computer players win, as Markdown. Stop it at any time: it goes on from there."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pool
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from typing import NamedTuple

from tqdm import tqdm

from arbitro_games.core.bots import LEVELS
from arbitro_games.core.registry import find_game
from arbitro_games.core.setups import usual_seats
from tools.bench.pairings import ROOT, SEARCHER, Kept, Pairing, Result
from tools.bench.report import Rate, Section, verdict
from tools.bench.scripts import scripts_of


class Plan(NamedTuple):
    """Matches for each level against `easy`, for each script, and for the searcher."""

    levels: int
    scripts: int
    searcher: int
    simulations: int


# 1,000 simulations a decision, or 300 where the searcher's matches would take over an hour.
PLANS = {
    "obras": Plan(2000, 600, 20, 1000),
    "caes": Plan(200, 800, 160, 300),
    "eleicoes": Plan(400, 400, 24, 300),
    "patolli": Plan(300, 100, 30, 1000),
    "contrabando": Plan(400, 20, 12, 300),
    "fronteiras": Plan(2000, 2000, 100, 300),
}
NEARLY_ALL_LUCK = "fronteiras"
_AGAINST_EASY, _AGAINST_SCRIPTS = {"obras": 0.6}, {"caes": 0.33}
_KINDS = ("levels", "scripts", "searcher")

Results = Mapping[Pairing, Sequence[Result]]


def planned(game: str, kind: str, scale: float) -> Iterator[tuple[Pairing, range]]:
    plan, seats = PLANS[game], usual_seats(find_game(game))
    pairings = {
        "levels": [Pairing(game, level, "easy") for level in LEVELS],
        "scripts": [Pairing(game, "strong", script) for script in scripts_of(game)],
        "searcher": [Pairing(game, "strong", SEARCHER, plan.simulations)],
    }
    rounds = max(round(getattr(plan, kind) * scale / seats), 1)
    return ((pairing, range(rounds * seats)) for pairing in pairings[kind])


def tables(results: Results) -> Iterator[Section]:
    rates = {each: Rate.of(one.share for one in kept) for each, kept in results.items() if kept}
    headings = ("Game", "Player", "Against", "Matches", "Wins (95% interval)", "Target", "Met")
    wins = Section("Computer players", [headings])
    times = Section("Time to decide", [("Game", "`strong`, ms a decision")])
    for pairing, rate in rates.items():
        names = (f"`{pairing.game}`", f"`{pairing.level}`", _rival(pairing))
        wins.rows.append((*names, rate.matches, rate, *_judge(pairing, rates)))
        if (pairing.level, pairing.rival) == ("strong", "easy"):
            _, _, seconds, decisions = map(sum, zip(*results[pairing], strict=True))
            times.rows.append((names[0], f"{1000 * seconds / decisions:.2f}"))
    yield from (wins, times)


def _rival(pairing: Pairing) -> str:
    if pairing.rival != SEARCHER:
        return f"`{pairing.rival}`"
    return f"{'IS-MCTS' if find_game(pairing.game).secrets else 'MCTS'}, {pairing.simulations:,}"


def _judge(pairing: Pairing, rates: Mapping[Pairing, Rate]) -> tuple[str, str]:
    """The target and whether it is met. "Above" is by whole intervals; a figure is by the rate."""
    game, rate, even = pairing.game, rates[pairing], 1 / usual_seats(find_game(pairing.game))
    if pairing.rival == "easy":
        lower = LEVELS[LEVELS.index(pairing.level) - 1]
        below = rates.get(pairing._replace(level=lower))
        if pairing.level == "easy" or game == NEARLY_ALL_LUCK or below is None:
            return "", ""
        target, is_met = f"above `{lower}`", rate.low > below.high
        figure = _AGAINST_EASY.get(game) if pairing.level == "strong" else None
    elif game == NEARLY_ALL_LUCK:
        return f"no worse than {even:.0%}", verdict(rate.high >= even)
    else:
        target, is_met = f"above {even:.0%}", rate.low > even
        figure = _AGAINST_SCRIPTS.get(game) if pairing.rival != SEARCHER else None
    if figure is None:
        return target, verdict(is_met)
    return f"{target}; {figure:.0%}", f"{verdict(is_met)}; {verdict(rate.share >= figure)}"


def _play(job: tuple[Pairing, int]) -> tuple[Pairing, Result]:
    return job[0], job[0].play(job[1])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=PLANS, help="may be repeated")
    parser.add_argument("--against", action="append", choices=_KINDS, help="may be repeated")
    parser.add_argument("--scale", type=float, default=1.0, help="0.1 is a quick look")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    parser.add_argument("--kept", action="store_true", help="play nothing: show what is kept")
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "players")
    args = parser.parse_args(arguments)
    if args.jobs is not None and args.jobs < 1:
        parser.error("--jobs is at least 1")
    kept = Kept(args.folder)
    plan = {
        pairing: numbers
        for game in args.game or PLANS
        for kind in args.against or _KINDS
        for pairing, numbers in planned(game, kind, args.scale)
    }
    due = [(each, number) for each in plan for number in sorted({*plan[each]} - {*kept.of(each)})]
    if due and not args.kept:
        with suppress(KeyboardInterrupt), Pool(args.jobs, signal, (SIGINT, SIG_IGN)) as pool:
            # In order, so that stopping never leaves out the long matches alone.
            for pairing, result in tqdm(pool.imap(_play, due), "matches", len(due), leave=False):
                kept.add(pairing, result)
    for table in tables({each: list(kept.of(each).values()) for each in plan}):
        print(table)


if __name__ == "__main__":
    main()
