"""The bytes that an SSD1306, SSD1309 or SH1106 takes."""

import errno
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, Protocol

import luma.oled.device
from luma.core.error import DeviceNotFoundError, DevicePermissionError
from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c
from luma.oled.const import ssd1306 as opcodes
from PIL import Image

from arbitro.devices import bus_faults
from arbitro.i18n import say
from arbitro.ports.health import PartError
from arbitro.settings.schema import OledSettings, Panel
from arbitro_games.core.messages import Message

WIDTH, HEIGHT = 128, 64
BANDS = HEIGHT // 8

ADDRESSES = (0x3C, 0x3D)

_ONE_COMMAND, _ALL_DATA = 0x80, 0x40  # control bytes, which say what follows
_NOP = 0xE3
_SET_BAND = 0xB0
_BLOCK = 16
_SH1106_MARGIN = 2  # its memory is 132 columns wide, and the glass is on the middle 128
_PAGED = (opcodes.MEMORYMODE, 2)
"""Page addressing, to an SSD1306 or SSD1309. An SH1106 has no such command, and takes the 2 for
"go to column 2", which is its margin. So the same bytes suit a panel that was sold as another."""

Frame = tuple[bytes, ...]
"""Eight bands of eight rows, top first. A band has a byte a column, with the top row in bit 0."""


class Run(NamedTuple):
    """Columns of a band. They start at a multiple of 16: the address's low half is the margin."""

    band: int
    block: int
    columns: bytes


class Bus(Protocol):
    """luma's serial interface, and `data_at`."""

    def command(self, *command: int) -> None: ...

    def data(self, data: bytes) -> None: ...

    def data_at(self, commands: tuple[int, ...], data: bytes) -> None: ...

    def cleanup(self) -> None: ...


OpenBus = Callable[[int, int], Bus]
"""Opens an I2C bus, by number, for the chip at an address."""


class PanelError(PartError):
    """The panel can't be reached."""


class _I2c(i2c):  # type: ignore[misc]
    def data_at(self, commands: tuple[int, ...], data: bytes) -> None:
        """In one write, as after each one this thread has to wait for its turn again."""
        head = [byte for command in commands for byte in (_ONE_COMMAND, command)]
        self._bus.i2c_rdwr(self._i2c_msg_write(self._addr, bytes([*head, _ALL_DATA]) + data))


def open_i2c(number: int, address: int) -> Bus:
    return _I2c(port=number, address=address)


def pack(image: Image.Image, rotation: int) -> Frame:
    # After a quarter turn each row of the image is a column of the panel, bottom byte first.
    turn = Image.Transpose.ROTATE_90 if rotation else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    return tuple(columns[BANDS - 1 - band :: BANDS] for band in range(BANDS))


def changes(held: Frame | None, frame: Frame) -> list[Run]:
    """Of each band that differs, the run from the block of its first change to its last change."""
    runs = []
    for band, columns in enumerate(frame):
        if held is None:
            runs.append(Run(band, 0, columns))
        elif bits := int.from_bytes(held[band], "little") ^ int.from_bytes(columns, "little"):
            first, last = ((bits & -bits).bit_length() - 1) // 8, (bits.bit_length() - 1) // 8
            block = first // _BLOCK
            runs.append(Run(band, block, columns[block * _BLOCK : last + 1]))
    return runs


@dataclass
class _Recipe:
    """Records the commands with which luma sets a controller up."""

    commands: list[tuple[int, ...]] = field(default_factory=list)

    def command(self, *command: int) -> None:
        self.commands.append(command)

    def data(self, data: bytes) -> None:
        """The blank first frame is of no use here."""

    def cleanup(self) -> None:
        """There is no bus to close."""

    @property
    def set_up(self) -> tuple[int, ...]:
        """luma's first command without its opening "display off", which would make it blink."""
        return self.commands[0][1:]

    @property
    def contrast(self) -> int:
        return next(command[1] for command in self.commands if command[0] == opcodes.SETCONTRAST)


@cache
def _recipe(panel: Panel) -> _Recipe:
    # Only once: a luma device registers an exit hook, so one made for each retry is never freed.
    recipe = _Recipe()
    getattr(luma.oled.device, panel)(recipe).persist = True
    return recipe


class OledPanel:
    """Remembers what the controller holds, and sends only the difference."""

    steps, wake_seconds, pause_seconds = BANDS, None, 0.0

    def __init__(self, settings: OledSettings, open_bus: OpenBus) -> None:
        self._settings = settings
        self._open_bus = open_bus
        self._addresses = sorted(ADDRESSES, key=lambda each: each != settings.address)
        is_sh1106 = settings.panel == "sh1106"
        self._margin = _SH1106_MARGIN if is_sh1106 else 0
        self._paged = () if is_sh1106 else _PAGED
        self._packed: tuple[Image.Image, Frame] | None = None
        self._frame: Frame | None = None
        self._contrast: int | None = None

    def forget(self) -> None:
        """Assume nothing of the controller: the next `draw` sets it up and sends everything."""
        self._frame = self._contrast = None

    def draw(self, image: Image.Image, brightness: float) -> None:
        if self._packed is None or self._packed[0] is not image:
            self._packed = image, pack(image, self._settings.rotation)
        frame = self._packed[1]
        contrast = round(_recipe(self._settings.panel).contrast * brightness)
        if (frame, contrast) != (self._frame, self._contrast):
            held, new_contrast = self._frame, None if contrast == self._contrast else contrast
            runs = changes(held, frame)
            self._talk(lambda bus: self._send(bus, runs, held is None, new_contrast))
            self._frame, self._contrast = frame, contrast

    @property
    def is_set_up(self) -> bool:
        return self._frame is not None

    def repeat(self, band: int) -> None:
        frame, contrast = self._frame, self._contrast
        if frame is not None and contrast is not None:
            run, last = Run(band, 0, frame[band]), contrast if band == BANDS - 1 else None
            self._talk(lambda bus: self._send(bus, [run], band == 0, last))

    def switch_off(self) -> None:
        self.forget()
        self._talk(lambda bus: bus.command(_NOP, _NOP, opcodes.DISPLAYOFF))

    def _send(self, bus: Bus, runs: list[Run], set_up: bool, contrast: int | None) -> None:
        if set_up:
            # A command that was cut short takes the NOPs as its missing arguments.
            bus.command(_NOP, _NOP, *_recipe(self._settings.panel).set_up, *self._paged)
        for band, block, columns in runs:
            go_to = (self._margin, *self._paged, _SET_BAND | band, opcodes.SETHIGHCOLUMN | block)
            bus.data_at(go_to, columns)
        if contrast is not None:
            bus.command(opcodes.SETCONTRAST, contrast, opcodes.DISPLAYON)

    def _talk(self, send: Callable[[Bus], None]) -> None:
        """A panel that is not set up may be at another address than the last."""
        faults: list[PanelError] = []
        for address in self._addresses[: 1 if self.is_set_up else None]:
            try:
                self._talk_at(address, send)
            except PanelError as fault:
                faults.append(fault)
            else:
                self._addresses.sort(key=lambda each: each != address)
                return
        # An address with nothing at it says less than one that is held.
        raise next((each for each in faults if _code(each.__cause__) == errno.EBUSY), faults[0])

    def _talk_at(self, address: int, send: Callable[[Bus], None]) -> None:
        """Open the bus for one frame, so that no stale handle outlives a fault."""
        try:
            bus = self._open_bus(self._settings.bus, address)
        except (LumaError, OSError) as error:
            self.forget()
            raise PanelError(self._why_closed(error)) from error
        try:
            send(bus)
        except PanelError:
            self.forget()
            raise
        except (LumaError, OSError) as error:
            self.forget()
            raise PanelError(self._why_silent(error)) from error
        finally:
            with suppress(OSError):
                bus.cleanup()

    def _why_closed(self, error: Exception) -> Message:
        node = f"/dev/i2c-{self._settings.bus}"
        if isinstance(error, DeviceNotFoundError):
            return bus_faults.is_off("I2C", node)
        if isinstance(error, DevicePermissionError):
            return bus_faults.is_forbidden("I2C", node)
        return bus_faults.wont_open(node, error)

    def _why_silent(self, error: Exception) -> Message:
        code = _code(error)
        if code == errno.EBUSY:
            return say(
                "a kernel driver holds 0x3C or 0x3D: remove its dtoverlay line from config.txt"
            )
        if code == errno.ETIMEDOUT:
            return say(
                "the I2C bus is stuck: check that SDA and SCL touch neither ground nor each other"
            )
        if self._settings.bus != 1:
            return say(
                "no answer at 0x3C or 0x3D: check the wires of I2C bus {bus}",
                bus=self._settings.bus,
            )
        return say("no answer at 0x3C or 0x3D: check SDA on pin 3, SCL on pin 5, 3.3 V and ground")


def _code(error: BaseException | None) -> int | None:
    return error.errno if isinstance(error, OSError) else None
