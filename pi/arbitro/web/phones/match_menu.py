"""What a phone can do in a match, beyond its own moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from arbitro.i18n import say
from arbitro.referee import commands as c
from arbitro.referee import phases
from arbitro.referee.dialogue import Dialogue
from arbitro.referee.errors import ConflictError
from arbitro.referee.match_view import MatchView
from arbitro.referee.proposals import Proposal
from arbitro.referee.snapshot import Snapshot
from arbitro.referee.words import LEVEL_NAMES, LEVEL_NOTES, PACE_NAMES
from arbitro.web.phones.chains import Chain, Entry, Step, menu
from arbitro_games.core.bots import Level, bots_of
from arbitro_games.core.leaving import STOP, Quit
from arbitro_games.core.messages import Seat, Text
from arbitro_games.core.panels import Lines
from arbitro_games.core.prompts import Choice, Choose, Done

_MOST_MOVES = 30


class MatchMenu:
    """`match` is the public view: what a menu shows may be put to everybody."""

    def __init__(self, snapshot: Snapshot, match: MatchView) -> None:
        self._snapshot, self._by, self._match = snapshot, snapshot.by, match

    def entries(self) -> Iterator[Entry]:
        snapshot = self._snapshot
        if snapshot.proposal is not None:
            yield from self._votes(snapshot.proposal)
        elif snapshot.pause != "play":
            yield from (entry._replace(urgent=True) for entry in self._awaited())
            yield from self._changes()

    def _votes(self, proposal: Proposal) -> Iterator[Entry]:
        by, vote = self._by, partial(c.Vote, self._by, proposal.number)
        if by.seat in proposal.awaited:
            yield Entry(f"agree-{proposal.number}", say("Agree"), vote(agrees=True), urgent=True)
        label = say("Never mind") if by.seat == proposal.seat else say("Refuse")
        yield Entry(f"refuse-{proposal.number}", label, vote(agrees=False), urgent=True)

    def _awaited(self) -> Iterator[Entry]:
        """What the box would take a click for."""
        snapshot, by, prompt = self._snapshot, self._by, self._snapshot.prompt
        if snapshot.awaits_people or snapshot.exhibit.rule or snapshot.exhibit.idle:
            yield Entry("go-on", say("Go on"), c.Hurry(by, prompt))
            return
        match snapshot.phase:
            case phases.BotMove():
                yield Entry("hurry", say("Hurry the bot"), c.Hurry(by, prompt))
            case phases.Claim() as claim if claim.may_hammer(by.seat):
                yield Entry("nobody", say("Nobody"), c.Hammer(by, prompt))
            case phases.LiveAuction() as auction if auction.may_hammer(by.seat):
                yield Entry("hammer", say("Bring the hammer down"), c.Hammer(by, prompt))
            case phases.Review():
                yield Entry("drop", say("Drop them"), c.Agree(by, prompt, agrees=True))
                yield Entry("keep", say("No"), c.Agree(by, prompt, agrees=False))
            case phases.Over(checked=False):
                yield Entry("winner", say("Yes: name the winner"), c.NameWinner(by, prompt))
            case phases.Over():
                if c.StartAgain in snapshot.allowed:
                    yield Entry("again", say("Same again"), c.StartAgain(by, self._match.id))
                yield Entry("new-match", say("New match"), c.PutAside(by))

    def _changes(self) -> Iterator[Entry]:
        match, by, game, asked = self._match, self._by, self._match.game, self._confirmed
        if not (match.outcome or self._snapshot.awaits_people):
            yield Entry("pause", say("Pause"), c.Hold(by, self._snapshot.prompt))
        if match.to_undo is not None:
            yield Entry("undo", say("Undo"), asked(c.GoBack(by, agreed=True)), match.to_undo)
            yield Entry("earlier", say("An earlier move"), menu(say("Last moves"), self._moves))
        if match.can_redo:
            yield Entry("redo", say("Redo"), asked(c.Redo(by)))
        if match.rolls_kept:
            yield Entry("drop-kept", say("Drop the kept rolls"), asked(c.DropKept(by)))
        if game.corrections:
            note = say("Correct a piece, an owner, a score or the turn.")
            yield Entry("correct", say("Fix"), self._correction, note)
        if match.outcome:
            return
        if bots_of(game):
            yield Entry("players", say("Players"), menu(say("Players"), self._players))
        if game.auction:
            paces = menu(say("Auctions"), self._paces)
            yield Entry("pace", say("Auctions"), paces, PACE_NAMES[match.pace])
        if game.quit:
            yield Entry("quit", say("A player leaves"), menu(say("Who leaves?"), self._leavers))
        if game.stop:
            yield Entry("stop", say("Finish now"), asked(c.Correct(by, (STOP,))))
        yield Entry("leave", say("Leave this match"), asked(c.PutAside(by)))

    def _confirmed(self, command: c.Command[Any]) -> Chain:
        def chain(words: Sequence[str]) -> Step:
            what, *warnings = self._snapshot.describe(command)
            label = say("Ask the others") if self._match.people[1:] else say("Yes")
            panel = Lines(None, tuple(warnings)) if warnings else None
            return command if words else Choose(what, (Choice("yes", label),), panel=panel)

        return chain

    def _moves(self) -> Iterator[Entry]:
        def ways(start: int) -> Iterator[Entry]:
            change = self._confirmed(c.GoBack(self._by, start, keep_later=True, agreed=True))
            note = say("Later moves follow. It asks before it drops any.")
            yield Entry("change", say("Change this move"), change, note)
            play_on = self._confirmed(c.GoBack(self._by, start, agreed=True))
            note = say("This move and all later ones are undone.")
            yield Entry("play-on", say("Play on from here"), play_on, note)

        for move in islice(self._match.moves_from_last(), _MOST_MOVES):
            yield Entry(str(move.start), move.name, menu(move.name, partial(ways, move.start)))

    def _correction(self, words: Sequence[str]) -> Step:
        corrections, left = self._match.game.corrections, list(words)
        assert corrections is not None
        dialogue = Dialogue[Done](partial(corrections.prompt, self._match.view))
        while left and dialogue.result is None:
            dialogue.answer(left.pop(0))
        if (done := dialogue.result) is not None:
            return self._confirmed(c.Correct(self._by, (done.action, *done.then)))(left)
        if not dialogue.size:
            raise ConflictError(say("Nothing can be corrected in mid-turn: finish it, or undo"))
        return dialogue.question

    def _players(self) -> Iterator[Entry]:
        names: dict[Level | None, Text] = {None: say("A person")}
        names |= LEVEL_NAMES.items()

        def levels(seat: int) -> Iterator[Entry]:
            for level, name in names.items():
                change = self._confirmed(c.SetPlayer(self._by, seat, level))
                yield Entry(level or "person", name, change, LEVEL_NOTES.get(level))

        for seat in self._match.seats:
            chain = menu(Seat(seat), partial(levels, seat))
            yield Entry(str(seat), Seat(seat), chain, names[self._match.level_at(seat)])

    def _paces(self) -> Iterator[Entry]:
        for pace in self._match.paces:
            yield Entry(pace, PACE_NAMES[pace], self._confirmed(c.SetPace(self._by, pace)))

    def _leavers(self) -> Iterator[Entry]:
        if not (seats := self._match.may_quit):
            self._match.describe(Quit(self._by.seat))  # The rules say why not.
        for seat in seats:
            yield Entry(str(seat), Seat(seat), self._confirmed(c.Correct(self._by, (Quit(seat),))))
