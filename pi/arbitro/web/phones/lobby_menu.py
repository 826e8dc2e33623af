"""What a phone can do before a match: choose the game, who plays and how, and start."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from arbitro.i18n import say
from arbitro.referee import commands as c
from arbitro.referee.choices import settings_of
from arbitro.referee.edits import ChooseOptions
from arbitro.referee.lobby import Lobby
from arbitro.referee.opening import Opening
from arbitro.referee.seats import seat_names
from arbitro.referee.shelf import Letter, Shelved
from arbitro.referee.snapshot import Snapshot
from arbitro.referee.words import LEVEL_NAMES, LEVEL_NOTES, described, players_of
from arbitro.web.phones.chains import Among, Chain, Entry, Step, Typing, menu
from arbitro_games.core.bots import bots_of
from arbitro_games.core.match import Match
from arbitro_games.core.messages import Seat, Text
from arbitro_games.core.prompts import Choice, Choose


def lobby_entries(snapshot: Snapshot, lobby: Lobby) -> Iterator[Entry]:
    by, shelf = snapshot.by, snapshot.shelf

    def entry(each: Shelved | Letter) -> Entry:
        if isinstance(each, Letter):
            listed = menu(each.letter, partial(map, entry, each.listed))
            return Entry(f"letter-{each.letter}", f"{each.letter}…", listed, len(each.listed))
        about = each.note or players_of(shelf.game(each.word))
        return Entry(
            each.word, each.title, lambda _: c.ChooseGame(by, shelf.game(each.word)), about
        )

    def games() -> Iterator[Entry]:
        return map(entry, shelf.arranged(snapshot.language))

    def settings() -> Iterator[Entry]:
        for each in settings_of(lobby.options, by):
            yield Entry(each.id, each.title, each.prompt, each.value)

    chosen = say("{name}: {value}", name=lobby.game.title, value=players_of(lobby.game))
    yield Entry("game", say("Which game?"), menu(say("Which game?"), games), chosen)
    for button in lobby.buttons:
        yield Entry(
            f"button-{button}", Seat(button), _place(snapshot, lobby, button), _who(lobby, button)
        )
    if ChooseOptions in snapshot.allowed and any(settings()):
        yield Entry("options", say("Options"), menu(say("Options"), settings))
    for saved in lobby.resumable:
        yield Entry(f"resume-{saved.id}", say("Resume"), c.Resume(by, saved.id), described(saved))
    yield Entry("start", say("Start"), partial(_start, snapshot, lobby), urgent=True)


def _who(lobby: Lobby, button: int) -> Text:
    if button not in lobby.joined:
        return say("Nobody")
    if level := lobby.joined[button]:
        return LEVEL_NAMES[level]
    return say("On a phone") if button in lobby.phones else say("At the box")


def _place(snapshot: Snapshot, lobby: Lobby, button: int) -> Chain:
    by = snapshot.by

    def name(words: Sequence[str]) -> Step:
        if words:
            return c.TakePlace(by, button, "person", words[0])
        return Typing(say("A name"), lobby.given_names.get(button, ""), tuple(snapshot.people))

    def players() -> Iterator[Entry]:
        if button not in lobby.phones:
            yield Entry("person", say("A person"), name, say("At the box"))
        for level, label in LEVEL_NAMES.items() if bots_of(lobby.options.form) else ():
            yield Entry(level, label, c.TakePlace(by, button, level), LEVEL_NOTES.get(level))
        yield Entry("nobody", say("Nobody"), c.TakePlace(by, button, "nobody"))

    return name if button == by.seat else menu(Seat(button), players)


def _start(snapshot: Snapshot, lobby: Lobby, words: Sequence[str]) -> Step:
    # Each request works the chain out anew, and must draw the same starter.
    opening, told = Opening(lobby, Random(snapshot.prompt)), 0
    # Seats are renumbered when somebody joins, so an answer says who was in when it was given.
    stamp = "@" + "".join(map(str, opening.seating.buttons))
    words = [word.removesuffix(stamp) for word in words]
    while not isinstance(step := opening.prompt(words[:told]), Match):
        if told == len(words):
            seat = opening.picker(words)
            ask = say("{name}: {value}", name=Seat(seat), value=step.ask) if seat else step.ask
            choices = tuple(replace(each, word=each.word + stamp) for each in step.choices)
            return Among(Choose(ask, choices), opening.names, opening.seating.buttons)
        told += 1
    if words[told:]:
        return c.Start(snapshot.by, step, opening.seating)
    ready = Choose(step.game.title, (Choice("go", say("Start")),), panel=opening.lay_out(step))
    return Among(ready, seat_names(step.setup.names, opening.seating), opening.seating.buttons)
