"""Words that the box's menus and the pages share."""

from arbitro.i18n import say
from arbitro.journal.saved import Pace, Summary
from arbitro.ports.inputs import Device
from arbitro.ports.system import WifiStatus
from arbitro.referee.seats import seat_names
from arbitro_games.core.bots import USUAL_LEVEL, Level
from arbitro_games.core.game import AnyGame
from arbitro_games.core.messages import Text
from arbitro_games.core.registry import title_for

DEVICE_NAMES: dict[Device, Text] = {
    "oled": say("Screen"),
    "knob": say("Knob"),
    "buttons": say("Buttons"),
    "lights": say("Lights"),
    "buzzer": say("Buzzer"),
    "reader": say("Tag reader"),
    "die": say("Die"),
    "voice": say("Voice"),
}

PACE_NAMES: dict[Pace, Text] = {
    "quick": say("Quick"),
    "relaxed": say("Relaxed"),
    "spoken": say("Spoken"),
}
PACE_NOTES: dict[Pace, Text] = {
    "quick": say("Press to bid; the box counts and hammers."),
    "relaxed": say("Press to bid; click the knob to hammer."),
    "spoken": say("Bid aloud, then tell the box who won."),
}
LEVEL_NAMES: dict[Level, Text] = {
    "easy": say("Easy bot"),
    "normal": say("Normal bot"),
    "strong": say("Strong bot"),
}
LEVEL_NOTES: dict[Level | None, Text] = {USUAL_LEVEL: say("The one to start with")}
"""The knob starts on the usual level. A phone has no cursor, so it says which that is."""
VOICE_MODES: dict[str, Text] = {"moves": say("The moves"), "everything": say("Everything")}

ANYONE = say("Anyone")
AUTOMATIC = say("Automatic")
CHECK_THE_SETTINGS = say("Check the settings")
_LONGEST_NAME = 12


def status_in_words(status: WifiStatus) -> Text:
    match status.state:
        case "no radio":
            return say("This Pi has no Wi-Fi, or no NetworkManager.")
        case "starting":
            return say("Starting the hotspot…")
        case "hotspot":
            return say("The hotspot {name} is on.", name=status.name)
        case "joining":
            return say("Joining {name}…", name=status.name)
        case "joined":
            return say("Connected to {name}.", name=status.name)
    return say("Not connected.")


def players_of(game: AnyGame) -> Text:
    low, high = game.seats[0], game.seats[-1]
    if game.seats.step > 1:
        return say("{seats} players", seats="/".join(map(str, game.seats)))
    return say("{seats} players", seats=f"{low}–{high}" if low < high else low)


def described(summary: Summary) -> Text:
    return say("{game}: {names}", game=title_of(summary), names=names_in(summary))


def names_in(summary: Summary) -> Text:
    names = seat_names(summary.names, summary.seating)
    return tuple(_first_name(name) if isinstance(name, str) else name for name in names)


def _first_name(name: str) -> str:
    first = name.split()[0]
    return first if len(first) <= _LONGEST_NAME else f"{first[: _LONGEST_NAME - 2]}."


def title_of(summary: Summary) -> Text:
    return title_for(summary.key)
