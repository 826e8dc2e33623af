from itertools import chain

from arbitro_games.eleicoes import GAME
from arbitro_games.eleicoes.debate import stock
from arbitro_games.eleicoes.phases import Taking
from tests.support.eleicoes import boldly_played
from tests.support.records import setups, simulated

CARDS = list(range(1, 61))
PLACES = [each.places for each in GAME.edition.constituencies]


def check_cards(state):
    called = [] if state.between_turns else [state.debate.card]
    pile = state.pile
    if state.hands_in_play:
        assert list(state.stock.items()) == list(stock(state).items())
        pile = [*state.stock, *chain(*state.debate_hands[state.debate.returned :])]
    assert sorted(chain(state.deck, *state.hands, pile, called)) == CARDS


def check_deputies(before, after):
    seated = sum(after.deputies)
    assert min(after.deputies) >= 0
    assert sum(before.deputies) <= seated <= 250
    assert before.between_turns or seated == sum(before.deputies)
    if not after.holdings:
        return
    assert all(min(held) >= 0 for held in after.holdings)
    assert all(sum(held) <= places for held, places in zip(after.holdings, PLACES, strict=True))
    counted = [sum(column) for column in zip(*after.holdings, strict=True)]
    taken = after.phase.taken if isinstance(after.phase, Taking) else 0
    for move in () if after.between_turns else after.debate.moves[taken:]:
        counted[move.giver - 1] -= 1
        counted[move.gainer - 1] += 1
    assert tuple(counted) == after.deputies


def test_cards_and_deputies_are_conserved_at_every_step(matches):
    # Random players never report a rally, and seldom empty the stock. Bold ones do both.
    every = setups(GAME)
    bold = (boldly_played(every[seed % len(every)], seed) for seed in range(matches // 2))
    for match in chain(simulated(GAME, matches), bold):
        in_box = match.state.cards_in_box
        for step in match.steps():
            check_deputies(step.before, step.after)
            if in_box:
                check_cards(step.after)
        assert not in_box or sum(match.scores) == 250
