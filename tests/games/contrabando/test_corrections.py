import pytest

from arbitro_games.contrabando.corrections import CORRECTIONS
from arbitro_games.core.prompts import answers
from tests.support.records import legal, played, refusal, told

OPENING = "game contrabando; seats 2; roll 1; 1 move e9 e8; 2 move e3 e4"
SECOND_HALF = 'game contrabando; seats 2; edition smugglers ["a3"]; roll 1; 1 move a3 a2'


def test_a_piece_plays_on_from_where_it_really_is():
    match = played(OPENING, "fix piece d3 d4; fix piece e4 a5")
    assert told(match, "fix piece e8 e7") == ["Corrected: the piece on e8 is on e7"]
    assert "1 move e7 e6" in legal(match)
    assert (match.state.guard, sorted(match.state.dogs)) == ("a5", ["c3", "d4", "f3", "g3"])


def test_the_score_follows_a_smuggler_over_the_border_and_back():
    assert played(OPENING, "fix piece e8 e2").scores == (1, 0)
    assert played(OPENING, "fix piece e8 e2; fix piece e2 e3").scores == (0, 0)


def test_a_smuggler_goes_to_prison_and_comes_out():
    match = played(OPENING, "fix piece e8 prison")
    assert (len(match.state.smugglers), match.state.prisoners) == (8, 1)
    assert told(match, "fix piece prison b5") == ["Corrected: a prisoner is free, on b5"]
    assert (len(match.state.smugglers), match.state.prisoners) == (9, 0)


def test_the_turn_can_be_handed_over():
    assert played(OPENING, "fix turn 2").pending.seats == (2,)


def test_swapping_the_sides_keeps_the_side_to_move():
    assert "2 move e8 e7" in legal(played(OPENING, "fix smugglers 2"))
    assert "1 move e8 e7" in legal(played(OPENING, "fix smugglers 1"))


def test_the_first_half_s_score_changes_the_winner():
    match = played(SECOND_HALF, "2 move a3 a2; fix score 1 0")
    assert (match.scores, match.outcome.winners) == ((0, 1), (2,))


def test_a_smuggler_back_in_the_field_opens_the_match_again():
    match = played(SECOND_HALF, "2 move a3 a2; fix piece a2 a3")
    assert (match.scores, match.pending.seats) == ((1, 0), (1,))


@pytest.mark.parametrize(
    ("record", "line", "reason"),
    [
        ("game contrabando; seats 2", "fix turn 1", "Corrections wait until lots are drawn"),
        (OPENING, "fix piece a5 a4", "There is no piece on a5"),
        (OPENING, "fix piece e8 e4", "There is already a piece on e4"),
        (OPENING, "fix piece e8 e8", "The piece is already there"),
        (OPENING, "fix piece e8 e1", "Row 1 is written “prison”"),
        (OPENING, "fix piece e8 e0", "“e0” is no square: they go from a1 to i9"),
        (OPENING, "fix piece d3 d2", "The guard and the dogs never cross the border"),
        (OPENING, "fix piece e4 prison", "Only smugglers go to prison"),
        (OPENING, "fix piece prison e5", "The prison is empty"),
        (OPENING, "fix score 1 3", "This half's score follows the pieces: correct those"),
        (OPENING, "fix score 2 3", "Blue has yet to smuggle"),
        (OPENING, "fix turn 3", "The seats are numbered 1 to 2"),
        (SECOND_HALF, "fix score 1 2", "At most 1 can cross"),
        (SECOND_HALF, "fix smugglers 1", "The sides can only change in the first half"),
        (SECOND_HALF, "fix piece a3 a2", "The last smuggler must leave the field by a move"),
        (f"{SECOND_HALF}; 2 move a3 a2", "fix turn 1", "The match is over, so it is nobody's turn"),
    ],
)
def test_an_impossible_correction_is_refused_with_the_reason(record, line, reason):
    assert refusal(played(record), line) == reason


@pytest.mark.parametrize(
    ("record", "chain", "line"),
    [
        (OPENING, "piece e8 prison", "fix piece e8 prison"),
        (f"{OPENING}; fix piece e8 prison", "piece prison a2", "fix piece prison a2"),
        (OPENING, "smugglers 2", "fix smugglers 2"),
        (OPENING, "turn 2", "fix turn 2"),
        (SECOND_HALF, "score 0", "fix score 1 0"),
    ],
)
def test_the_questions_build_each_kind_of_correction(record, chain, line):
    view, words = played(record).view(), chain.split()
    assert all(
        word in answers(CORRECTIONS.prompt(view, words[:asked])) for asked, word in enumerate(words)
    )
    assert str(CORRECTIONS.prompt(view, words).action) == line


def test_a_corrected_piece_blocks_where_it_is_and_not_where_it_was():
    assert "1 move d9 d8" not in legal(played(OPENING, "fix piece d3 d8"))
    assert "1 move d9 d8" in legal(played(OPENING, "fix piece d3 d8; fix piece d8 d7"))
