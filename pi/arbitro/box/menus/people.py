"""Picking a person: from the list, by spelling a new name, or by their own tag."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from arbitro.box.activity import Activity, Context, Lit, Needs
from arbitro.box.menus.menu import Item, Menu
from arbitro.box.menus.spelling import NAME_KEYS, Spelling
from arbitro.i18n import say, sort_key
from arbitro.journal.people import PERSON
from arbitro.ports.scenes import Picker, PromptScene, Scene
from arbitro.referee.club_commands import TagPerson
from arbitro.referee.commands import BOX, Exhibit, TakePlace
from arbitro.referee.lobby import Lobby
from arbitro.referee.seats import tidy_name
from arbitro_games.core.errors import GameError
from arbitro_games.core.game import AnyGame
from arbitro_games.core.messages import Text
from arbitro_games.core.setups import LONGEST_NAME
from arbitro_games.core.words import SEAT_NAMES, numbered

SEATING_SECONDS = 30
_LATEST, _MOST_IN_A_ROW = 8, 12

Take = Callable[[str], object]


def people_items(box: Context, names: Sequence[str], take: Take) -> Iterator[Item]:
    """A long list has the latest, and then everybody by letter. `take` finds this menu on top."""

    def item(name: str, depth: int = 0) -> Item:
        return Item(name, name, partial(pick, name, depth))

    def pick(name: str, depth: int) -> None:
        for _ in range(depth):
            box.close()
        take(name)

    def by_letter() -> Iterator[Item]:
        for letter, under in groupby(sorted(names, key=sort_key), lambda name: sort_key(name)[:1]):
            items = [item(name, 2) for name in under]
            yield Item(letter, letter, Menu(box, letter, items).open, len(items))

    is_long, everybody = len(names) > _MOST_IN_A_ROW, say("By letter")
    yield from map(item, names[:_LATEST] if is_long else names)
    if is_long:
        yield Item("by-letter", everybody, Menu(box, everybody, by_letter).open, len(names))


def spell_a_name(box: Context, title: Text, take: Take) -> Spelling:
    return Spelling(box, title, NAME_KEYS, LONGEST_NAME, take)


def choose_name(box: Context, game: AnyGame, button: int, then: Take) -> None:
    """Opens a list of names. `then` gets the chosen one, which is empty for the button's colour."""
    stored, colour = box.snapshot.stored, SEAT_NAMES[button - 1]
    suggested = game.suggested_names(stored.edition_in_use(game)) if game.suggested_names else ()

    def take(name: str) -> None:
        then(name)
        box.close()

    items = [
        *(Item(name, name, partial(take, name)) for name in suggested),
        *_anybody(box, colour, take),
        Item("colour", say("Just the colour"), partial(take, "")),
    ]
    box.open(Menu(box, colour, items))


def _anybody(box: Context, title: Text, take: Take) -> Iterator[Item]:
    yield Item("new", say("A new name"), partial(box.swap, spell_a_name(box, title, take)))
    yield from people_items(box, box.snapshot.people, take)


def greet(box: Context, uid: str) -> None:
    """A tag has been tapped in the lobby. The first time, the box asks whose it is."""
    if TagPerson not in box.snapshot.allowed:
        raise GameError(say("Press your button to join"))
    stored, whose = box.snapshot.stored, say("Whose tag is it?")
    meaning = stored.meaning_of(uid)

    def enrol(name: str) -> None:
        box.send(TagPerson(BOX, uid, name))
        box.swap(TakingASeat(box, tidy_name(name)))

    if meaning is not None and meaning.game == PERSON:
        following: Activity = TakingASeat(box, meaning.word)
    elif meaning is not None and (card := stored.card(meaning)):
        raise GameError(say("That tag is on {card}", card=card.title))
    else:
        following = Menu(box, whose, list(_anybody(box, whose, enrol)))
    box.sound("tick")
    (box.swap if isinstance(box.top, TakingASeat) else box.open)(following)


class TakingASeat(Activity):
    """Somebody has tapped their tag, and the next press says where they sit."""

    def __init__(self, box: Context, name: str) -> None:
        super().__init__(box)
        lobby = box.snapshot.lobby
        assert lobby is not None
        self._name, self._lobby = name, lobby
        self._buttons = _open_to_a_person(lobby)
        usual = [at for at in self._buttons if lobby.given_names.get(at) == name] + lobby.free
        self._cursor = next((self._buttons.index(at) for at in usual if at in self._buttons), 0)

    def enter(self) -> None:
        self.alarm.set(SEATING_SECONDS, self.box.close)

    def exhibit(self) -> Exhibit:
        return Exhibit(lobby=self._lobby.names, game=self._lobby.game.id)

    def scene(self) -> Scene:
        ask = say("Which seat?") if self.box.is_knob_alone else say("Press your button to join")
        return PromptScene(self._name, ask, Picker(numbered(SEAT_NAMES[self._picked - 1])))

    def lit(self) -> Lit:
        return Lit(blinking=frozenset(self._buttons))

    def needs(self) -> Needs:
        return "turn", "click"

    def on_turn(self, detents: int) -> None:
        self._cursor = (self._cursor + detents) % len(self._buttons)
        self.box.sound("tick")

    def on_click(self) -> None:
        self._sit(self._picked)

    def on_down(self, button: int, at: float) -> None:
        self._sit(button)

    def on_tap(self, uid: str) -> None:
        greet(self.box, uid)

    @property
    def _picked(self) -> int:
        return self._buttons[self._cursor]

    def _sit(self, button: int) -> None:
        """Whoever taps again and presses another button has moved there."""
        box, lobby = self.box, self.box.snapshot.lobby or self._lobby
        for at, level in lobby.joined.items():
            if at != button and not level and lobby.given_names.get(at) == self._name:
                box.send(TakePlace(BOX, at, "nobody"))
        box.send(TakePlace(BOX, button, "person", self._name))
        box.sound("bid")
        box.close(self)
        box.ignore_late_presses()  # Or a second click would start the match.


def _open_to_a_person(lobby: Lobby) -> list[int]:
    return [at for at in lobby.buttons if lobby.has_room or at in lobby.joined]
