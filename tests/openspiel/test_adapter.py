"""OpenSpiel's own tests and bots, run on our games."""

import pickle

import numpy
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots
from open_spiel.python.bots.uniform_random import UniformRandomBot

from arbitro.openspiel import NAMES
from arbitro_games.core.record import read_record
from arbitro_games.core.registry import refereed_games
from tools.bench.searchers import searcher
from tools.learn_caes import train


def random_bots(game, seed=0):
    random = numpy.random.RandomState(seed)
    return [UniformRandomBot(player, random) for player in range(game.num_players())], random


def test_every_game_is_registered():
    assert [f"arbitro_{game.id}" for game in refereed_games()] == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_random_sim_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_finished_state_is_a_record_with_the_same_winners(name):
    kind = pyspiel.load_game(name).get_type()
    for players in range(kind.min_num_players, kind.max_num_players + 1):
        game = pyspiel.load_game(name, {"players": players})
        state = game.new_initial_state()
        returns = evaluate_bots.evaluate_bots(state, *random_bots(game, players))
        winners = read_record(str(state)).outcome.winners
        assert winners == tuple(seat for seat, won in enumerate(returns, 1) if won)
        assert sum(returns) == pytest.approx(1)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_searchers_choose_legal_moves(name):
    game = pyspiel.load_game(name)
    state, (_, random) = game.new_initial_state(), random_bots(game)
    while state.is_chance_node() or len(state.legal_actions()) < 2:
        state.apply_action(random.choice(state.legal_actions()))
    assert searcher(game, 5, random).step(state) in state.legal_actions()


@pytest.mark.parametrize("name", [*NAMES, "arbitro_eleicoes(players=2,constituencies=on)"])
def test_an_observations_tensor_tells_apart_positions_with_other_moves(name):
    game = pyspiel.load_game(name)
    state, (_, random), moves = game.new_initial_state(), random_bots(game), {}
    while not state.is_terminal():
        legal = state.legal_actions()
        if not state.is_chance_node():
            assert moves.setdefault(tuple(state.observation_tensor()), legal) == legal
        state.apply_action(random.choice(legal))
    assert {len(tensor) for tensor in moves} == {game.observation_tensor_size()}


def test_an_information_states_tensor_recalls_how_a_position_came_about():
    game = pyspiel.load_game("arbitro_caes", {"players": 2})
    one, other = game.new_initial_state(), game.new_initial_state()
    for state, calls in ((one, ["open 1", "raise 2"]), (other, ["open 2", "raise 1"])):
        for line in ("dog 1", "dog 2", *calls):
            state.apply_action(game.lines.index(line))
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_tensor(0) != other.information_state_tensor(0)


def test_the_learning_example_runs_and_repeats_by_its_seed():
    assert train(5, 8) == train(5, 8) != train(5, 8, seed=1)


def test_options_are_parameters_and_a_game_can_be_pickled():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("arbitro_eleicoes(constituencies=on)")))
    state = game.new_initial_state()
    evaluate_bots.evaluate_bots(state, *random_bots(game))
    assert " take " in str(state)


def test_a_player_is_not_told_anothers_deal():
    game = pyspiel.load_game("arbitro_caes", {"players": 2})
    one, other = game.new_initial_state(), game.new_initial_state()
    for state, doors in ((one, (1, 2)), (other, (1, 5))):
        for door in doors:
            state.apply_action(game.lines.index(f"dog {door}"))
    kind = pyspiel.State
    strings = (kind.information_state_string, kind.observation_string)
    for told in (*strings, kind.information_state_tensor, kind.observation_tensor):
        assert told(one, 0) == told(other, 0)
        assert told(one, 1) != told(other, 1)


def test_an_observation_leaves_out_what_a_view_keeps_only_for_speed():
    seen = pyspiel.load_game("arbitro_contrabando").new_initial_state().observation_string(0)
    assert seen.endswith("'previous': None, 'stopped': False}; to ask: ()")
