"""The peers that the computer players are measured against, and the table of their matches."""

from collections import Counter
from dataclasses import replace
from operator import itemgetter
from random import Random
from statistics import fmean

import pyspiel
import pytest

from arbitro_games.core.auction import HAMMER
from arbitro_games.core.bots import Bots
from arbitro_games.core.playout import bot_player, next_action, play_out
from arbitro_games.core.registry import find_game
from arbitro_games.core.setups import new_match
from tools.bench import pairings
from tools.bench.best_reply import Reply
from tools.bench.pairings import SEARCHER, Kept, Pairing, Result
from tools.bench.players import PLANS, main, tables
from tools.bench.scripts import scripts_of
from tools.bench.searchers import Rollouts


@pytest.mark.parametrize("game_id", PLANS)
def test_three_scripts_finish_a_match_among_themselves(game_id):
    game, scripts = find_game(game_id), list(scripts_of(game_id).values())
    assert len(scripts) == 3
    for first in range(2):
        match, random = new_match(game, min(3, game.seats[-1])), Random(first)
        players = [bot_player(Bots(each, each), "easy") for each in (scripts * 2)[first:]]
        while not match.outcome:
            match.play(next_action(game, match.state, match.pending, players, random))


@pytest.mark.parametrize("game_id", PLANS)
def test_a_quick_rollout_meets_the_same_choices_as_one_through_the_adapter(game_id):
    game, steps = pyspiel.load_game(f"arbitro_{game_id}"), []

    def legal(position, actor):
        steps.append([actor, game.rules.legal(position, actor), HAMMER])
        return steps[-1][1]

    def apply(position, action):
        steps[-1][2] = action
        return game.rules.apply(position, action)

    state = game.new_initial_state()
    returns = Rollouts(replace(game.rules, legal=legal, apply=apply), Random(0)).evaluate(state)
    for actor, lines, played in steps:
        assert max(state.current_player() + 1, 0) == actor
        assert set(state.legal_actions()) - {0} == set(map(game.number_of, lines))
        state.apply_action(game.number_of(played))
    assert state.is_terminal()
    assert list(returns) == state.returns()


def test_a_match_against_searchers_repeats():
    one, other = (Pairing("caes", "easy", SEARCHER, 3).play(1) for _ in range(2))
    assert (one.share, one.decisions) == (other.share, other.decisions)
    assert one.decisions


def test_a_run_goes_on_from_the_matches_that_the_same_code_kept(tmp_path, capsys, monkeypatch):
    kept, pairing = Kept(tmp_path), Pairing("fronteiras", "strong", "hasty")
    kept.add(pairing, Result(1, 1.0, 99.0, 7))
    run = ["--game", "fronteiras", "--against", "scripts", "--scale", "0", "--jobs", "1"]
    main([*run, "--folder", str(tmp_path)])
    assert sorted(kept.of(pairing)) == [0, 1, 2, 3]
    assert kept.of(pairing)[1].seconds == 99
    assert "| `hasty` | 4 |" in capsys.readouterr().out
    monkeypatch.setattr(pairings, "fingerprint", lambda game: "changed")
    assert not kept.of(pairing)


def test_a_level_is_above_another_only_by_whole_intervals():
    def won(count):
        return [Result(number, number < count, 1.0, 1) for number in range(100)]

    counts = {"easy": 25, "normal": 35, "strong": 58}
    wins, _ = tables({Pairing("obras", level, "easy"): won(counts[level]) for level in counts})
    assert [row[-1] for row in wins.rows[1:]] == ["", "**no**", "yes; **no**"]


def test_the_model_behind_the_best_reply_plays_as_the_rules_do():
    challenger = scripts_of("caes")["challenger"]
    players, wins = [bot_player(Bots(challenger, challenger), "easy")] * 4, Counter()
    for seed in range(1000):
        wins.update(play_out(new_match(find_game("caes"), 4), players, Random(seed)).winners)
    # The model's seat is 0, and its paws go round the other way.
    played = [wins[seat] / 1000 for seat in (1, 4, 3, 2)]
    always_challenging = Reply(itemgetter(0)).by_first_paw()
    assert always_challenging == pytest.approx(played, abs=0.035)
    assert fmean(always_challenging) == pytest.approx(0.25)
    assert fmean(Reply().by_first_paw()) == pytest.approx(0.320, abs=0.0005)
