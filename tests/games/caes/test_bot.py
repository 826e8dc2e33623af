from random import Random

import pytest

from arbitro_games.caes.actions import Challenge
from arbitro_games.caes.bot import Forecast, outlook
from arbitro_games.caes.bot.endings import Endings
from arbitro_games.caes.bot.habits import cases_of, likelihoods
from arbitro_games.caes.bot.outlook import Leaning, Standing, Table
from arbitro_games.caes.bot.reading import Reading
from arbitro_games.core.bots import LEVELS
from arbitro_games.core.past import past_of
from tests.support.bots import choices, decides
from tests.support.records import played

HIDDEN = "game caes; seats 3; dog 1; dog 2; dog 3"


def test_easy_never_opens_its_own_door():
    assert choices(played(HIDDEN), "easy", seeds=40) == {f"1 open {door}" for door in (2, 3, 4, 5)}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_on_its_last_life_refuses_a_search_that_would_find_it(level):
    match = played(HIDDEN, "fix penalties 3 2; 1 open 3; 2 agree")
    assert "3 agree" not in choices(match, level, seeds=4)


def test_strong_agrees_to_a_search_that_wins_it_the_match():
    # Seat 2 is searched first, and is on its last life. If it is clear, so is seat 1, for a point.
    match = played(
        "game caes; seats 2; dog 1; dog 5; fix points 1 1; fix penalties 2 2",
        "1 open 2; 2 swap 3 4; 1 raise 2; 2 raise 5",
    )
    assert choices(match, "strong", seeds=4) == {"1 agree"}


def test_strong_suspects_the_door_that_the_paw_holder_left_closed():
    match = played(HIDDEN, "1 open 2; 2 raise 3; 3 raise 4; 1 raise 5")
    view, reading = match.view(2), past_of(match, 2).read_by(Reading)
    forecast = Forecast(view, Endings(view, Random(), reading), lambda: False, reading)
    behind = [forecast.after(Challenge(2, door), 1, match.state.open_doors) for door in (1, 2)]
    assert behind[0] > behind[1]


def test_strong_mixes_its_openings_among_strangers():
    assert len(choices(played(HIDDEN), "strong", seeds=12)) >= 3


def after_challenges(*doors):
    """Each pair is a door that seat 1 opened, and the one that seat 2 then pointed behind."""
    rounds = [f"1 open {opened}; 2 challenge {door}" for opened, door in doors]
    return played("game caes; seats 2; edition crosses_to_score 4; dog 5; dog 4", *rounds)


def test_strong_learns_where_a_rival_points():
    def at_the_open_door(match):
        rival = past_of(match, 1).read_by(Reading).rivals[2]
        return rival.aim([4, 5], frozenset({5}))[5]

    assert at_the_open_door(after_challenges((1, 1), (2, 2), (3, 3))) > 0.8
    assert at_the_open_door(after_challenges((2, 1), (3, 2), (4, 3))) < 0.25


def test_strong_bluffs_a_rival_that_points_behind_closed_doors_and_no_other():
    assert choices(after_challenges((2, 1), (3, 2), (4, 3)), "strong") == {"1 open 5"}
    assert "1 open 5" not in choices(after_challenges((1, 1), (2, 2), (3, 3)), "strong")


@pytest.mark.parametrize(
    ("then", "forgotten"),
    [
        ("3 agree; 1 challenge 4", False),
        ("3 challenge 2; 3 show 1", True),
        ("3 challenge 4; fix points 3 1", True),
    ],
)
def test_what_was_read_of_a_dog_lasts_until_it_may_have_moved(then, forgotten):
    match = played(HIDDEN, "1 open 2; 2 swap 1 3", then)
    rival = past_of(match, 1).read_by(Reading).rivals[2]
    assert (rival.odds_of(2) == rival.odds_of(1)) == forgotten


@pytest.mark.parametrize("calls", ["", "1 open 1", "1 open 2", "1 open 1; 2 swap 2 3; 3 raise 4"])
def test_each_habits_chances_add_up_over_the_legal_calls(calls):
    match = played(HIDDEN, calls)
    lines = {Challenge if isinstance(line, Challenge) else line: line for line in match.legal()}
    for dog in range(5):
        cases = [cases_of(line, 5, match.state.open_doors)[dog] for line in lines.values()]
        for chances in zip(*map(likelihoods, cases), strict=True):
            assert sum(chances) == pytest.approx(1)


def test_only_a_person_can_show_a_real_x():
    challenged = "1 open 2; 2 challenge 1"
    assert decides(played(HIDDEN, challenged))
    assert decides(played("game caes; seats 3; option cards table; 1 open 2"))
    assert not decides(played("game caes; seats 3; option cards table", challenged, "found"))


def test_a_rivals_leaning_follows_its_calls():
    def leaning(match):
        return past_of(match, 1).read_by(Reading).rivals[2].leaning

    assert leaning(played(HIDDEN)) == pytest.approx((1 / 3,) * 3)
    assert leaning(after_challenges((1, 1), (2, 2), (3, 3))) == (1, 0, 0)


def test_the_outlook_knows_that_the_seat_after_the_paw_challenges_next():
    # Seat 0 is one X from winning, and shows it by finding a dog, if it is the one to challenge.
    table = Table(0, (Leaning(1, 0, 0),) * 4, doors=5, crosses_to_score=3, points_to_win=2)
    chances = [
        outlook.chance(table, Standing((1, 0, 0, 0), (3,) * 4, (2, 0, 0, 0), paw))
        for paw in range(4)
    ]
    assert min(chances[0], chances[3]) > 2 / 3 > chances[1]


def test_the_outlook_is_exact_when_the_next_challenge_ends_the_match():
    table = Table(0, (Leaning(1, 0, 0),) * 2, doors=5, crosses_to_score=3, points_to_win=2)
    last_chance = Standing(points=(1, 0), lives=(1, 3), shown=(2, 0), paw=0)
    assert outlook.chance(table, last_chance) == pytest.approx(2 / 3)
