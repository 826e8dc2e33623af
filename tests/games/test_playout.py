from random import Random

import pytest

from arbitro_games.core.playout import below


def test_a_seed_picks_what_the_standard_library_would():
    ours, theirs = Random(7), Random(7)
    counts = [*range(1, 70)] * 5
    assert [below(count, ours) for count in counts] == list(map(theirs.randrange, counts))


def test_picking_from_nothing_is_refused():
    with pytest.raises(ValueError, match="nothing"):
        below(0, Random(7))


def test_a_generator_of_the_callers_own_is_used():
    class Lowest(Random):
        def random(self):
            return 0.0

    assert {below(50, Lowest(seed)) for seed in range(9)} == {0}
