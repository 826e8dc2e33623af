"""Where a match stands. Nothing is secret, so the state is also every seat's view."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from arbitro_games.contrabando.actions import Move
from arbitro_games.contrabando.edition import ContrabandoEdition, bits_of
from arbitro_games.core.seating import without

SEATS = (1, 2)
OTHER = {1: 2, 2: 1}

Kind = Literal["smuggler", "dog", "guard"]


class State(Struct, frozen=True, kw_only=True):
    """`smuggling` is the seat that has the smugglers in this half: `NOBODY` until lots are drawn.

    `smugglers` are those in the field. `first_score` is set when the first half ends. `idle` counts
    the actions since a forward step or an arrest. `last` is the move just made, and `previous` the
    one before it, which was the mover's own. `defenders` and `taken` say again, as bits, where the
    guard and the dogs are, and where any piece is; both include the edition's `walls`. After
    moving a piece by any other way than a move, call `with_bits`.
    """

    derived: ClassVar = ("defenders", "taken")

    edition: ContrabandoEdition
    smuggling: int
    mover: int
    guard: str
    dogs: tuple[str, ...]
    smugglers: tuple[str, ...]
    crossed: tuple[str, ...] = ()
    prisoners: int = 0
    first_score: int | None = None
    idle: int = 0
    last: Move | None = None
    previous: Move | None = None
    stopped: bool = False
    defenders: int = 0
    taken: int = 0

    @property
    def half_is_over(self) -> bool:
        """The second half is set up as soon as the first ends, so this only lasts at the end."""
        return not self.smugglers or self.idle >= self.edition.idle_limit or self.stopped

    def kind_on(self, square: str) -> Kind | None:
        if square in self.smugglers or square in self.crossed:
            return "smuggler"
        return "dog" if square in self.dogs else "guard" if square == self.guard else None

    def with_bits(self) -> "State":
        walls = self.edition.walls
        defenders = walls | bits_of((self.guard, *self.dogs))
        taken = defenders | bits_of(self.smugglers + self.crossed)
        return replace(self, defenders=defenders, taken=taken)

    def with_defender_moved(self, origin: str, target: str) -> "State":
        if origin == self.guard:
            return replace(self, guard=target)
        return replace(self, dogs=(*without(self.dogs, origin), target))
