from random import Random

import pytest

from arbitro_games.core.pending import Chance
from arbitro_games.core.playout import below, draw
from arbitro_games.obras import GAME
from tests.support.records import played


def test_a_seed_picks_what_the_standard_library_would():
    ours, theirs = Random(7), Random(7)
    counts = [*range(1, 70)] * 5
    assert [below(count, ours) for count in counts] == list(map(theirs.randrange, counts))


def test_picking_from_nothing_is_refused():
    with pytest.raises(IndexError):
        below(0, Random(7))


def test_a_seed_draws_by_weight_as_the_standard_library_would():
    match = played("game obras; seats 3; 1 start 1; 2 start 1; 3 start 1; painting 1")
    chance, ours, theirs = match.pending.world, Random(7), Random(7)
    assert isinstance(chance, Chance)
    drawn = [draw(GAME, match.state, chance, ours) for _ in range(300)]
    assert drawn == theirs.choices(match.legal(), chance.weights, k=300)
