from random import Random

import pytest

from arbitro_games.core.playout import below


def test_a_seed_picks_what_the_standard_library_would():
    ours, theirs = Random(7), Random(7)
    counts = [*range(1, 70)] * 5
    assert [below(count, ours) for count in counts] == list(map(theirs.randrange, counts))


def test_picking_from_nothing_is_refused():
    with pytest.raises(IndexError):
        below(0, Random(7))
