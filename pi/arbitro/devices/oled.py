"""The box's screen: what it shows and when, and how it rests."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from PIL import Image

from arbitro.devices.oled_panel import OledPanel, OpenBus, PanelError, open_i2c
from arbitro.devices.ssd1322 import Ssd1322
from arbitro.devices.tft import Tft
from arbitro.ports.clock import Alarm, Clock
from arbitro.ports.inputs import DeviceChanged, FrameShown, Post
from arbitro.ports.scenes import PAGE_SECONDS
from arbitro.settings.panels import PANELS
from arbitro.settings.schema import OledSettings, Panel
from arbitro_games.core.messages import Text

REFRESH_SECONDS = 2.0
"""A panel that lost power says nothing of it, so it is set up and redrawn this often."""
RETRY_SECONDS = 0.5
DIM_SECONDS = 5 * 60.0
BLANK_SECONDS = 30 * 60.0
NAP_SECONDS = 30.0

_DIMMED = 0.1


class PanelDriver(Protocol):
    """The bytes that one kind of controller takes. Any method may raise `PanelError`."""

    @property
    def steps(self) -> int:
        """How many times `repeat` is called to send everything."""

    @property
    def wake_seconds(self) -> float | None:
        """For how long it may miss a set-up after a reset, if it may."""

    @property
    def pause_seconds(self) -> float:
        """The rest that it needs after the first step."""

    @property
    def is_set_up(self) -> bool: ...

    def draw(self, image: Image.Image, brightness: float, /) -> None:
        """Send what has changed, to show at a share of the panel's usual light."""

    def repeat(self, step: int, /) -> None:
        """Send a part again. All of them, in order, revive a panel that has lost power."""

    def switch_off(self) -> None: ...


DRIVERS: Mapping[Panel, Callable[[OledSettings, OpenBus], PanelDriver]] = {
    "ssd1306": OledPanel,
    "ssd1309": OledPanel,
    "sh1106": OledPanel,
    "ssd1322": Ssd1322,
    "ili9341": Tft,
    "st7789": Tft,
}


class Oled:
    """Any of the panels, OLED or not. Any thread may call any method.

    The usual one is on I2C, by header pin: VCC to 3.3 V (1), GND to ground (9), SDA to GPIO 2 (3)
    and SCL to GPIO 3 (5). For example::

        oled = Oled(settings.oled, Worker("oled"), post)
        oled.show([image], ticket=1)  # posts FrameShown(1, at) once it is on the glass
    """

    def __init__(
        self, settings: OledSettings, clock: Clock, post: Post, open_bus: OpenBus = open_i2c
    ) -> None:
        self._kind = PANELS[settings.panel]
        self._clock = clock
        self._post = post
        self._lock = threading.Lock()
        self._waiting: tuple[list[Image.Image], int] | None = None
        self._used_at = clock.now()
        self._closed = self._resting = False
        # The rest belongs to the clock's thread.
        self._panel = DRIVERS[settings.panel](settings, open_bus)
        self._pages = [Image.new(self._kind.mode, self._kind.size)]
        self._blanked = False
        self._health: DeviceChanged | None = None
        self._next_page = Alarm(clock)
        self._next_refresh = Alarm(clock)
        clock.call_later(0, self._refresh)

    @property
    def asleep(self) -> bool:
        """Whether the panel is blanked, so that a player can't see what an input would do."""
        return self._blanked and self._should_be_blank()

    def show(self, pages: Sequence[Image.Image], ticket: int, *, resting: bool = False) -> None:
        """Show the first page now; several take turns.

        Pages that a newer call overtakes are never drawn, and their ticket is never posted.
        `resting` pages don't wake the panel, but they take turns with its long blank.
        """
        if not pages:
            raise ValueError("the OLED needs at least one page to show")
        (width, height), mode = self._kind.size, self._kind.mode
        for page in pages:
            if (page.size, page.mode) != ((width, height), mode):
                raise ValueError(
                    f"the OLED takes a {width}×{height} image of mode {mode}, "
                    f"not {page.width}×{page.height} of mode {page.mode}"
                )
        with self._lock:
            self._waiting = list(pages), ticket
        self._resting = resting
        if not resting:
            self._used_at = self._clock.now()
        self._clock.call_later(0, self._catch_up)

    def wake(self) -> None:
        """Someone is at the table: go back to full brightness."""
        was_dimmed, self._used_at = self._unused_for() >= DIM_SECONDS, self._clock.now()
        if was_dimmed:
            self._clock.call_later(0, self._catch_up)

    def close(self) -> None:
        """Switch the panel off, which would otherwise keep its last frame. Then close the clock."""
        self._closed = True
        self._clock.call_later(0, self._shut_down)

    def _catch_up(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, None
        if self._closed:
            return
        if waiting is None:
            self._draw_if_present()
        else:
            pages, ticket = waiting
            self._turn_to(pages)
            self._post(FrameShown(ticket, self._clock.now()))

    def _turn_to(self, pages: list[Image.Image]) -> None:
        self._pages = pages
        self._next_page.cancel()
        self._draw_if_present()
        if len(pages) > 1:
            self._next_page.set(PAGE_SECONDS, lambda: self._turn_to(pages[1:] + pages[:1]))

    def _refresh(self) -> None:
        if not self._closed:
            self._next_refresh.set(REFRESH_SECONDS, self._refresh)
            if self._panel.is_set_up:
                self._repeat_from(0)
            else:
                self._draw()

    def _repeat_from(self, step: int) -> None:
        """A band at a time, so that a new frame never waits for a whole old one."""
        if self._closed:
            return
        try:
            self._panel.repeat(step)
        except PanelError as error:
            self._report(error.message)
            return
        if step + 1 < self._panel.steps:
            pause = 0 if step else self._panel.pause_seconds
            self._clock.call_later(pause, lambda: self._repeat_from(step + 1))
        else:
            self._draw()

    def _draw_if_present(self) -> None:
        # A stuck bus is slow to fail, and a stand-in is waiting for the ticket.
        if self._health is None or self._health.fault is None:
            self._draw()

    def _draw(self) -> None:
        unused, blank = self._unused_for(), self._should_be_blank()
        fault, was_set_up = None, self._panel.is_set_up
        try:
            if blank:
                self._panel.switch_off()
            else:
                self._panel.draw(self._pages[0], _DIMMED if unused >= DIM_SECONDS else 1.0)
        except PanelError as error:
            fault = error.message
        self._blanked = fault is None and blank
        if not was_set_up and (seconds := self._panel.wake_seconds) is not None:
            self._next_refresh.set(seconds, self._refresh)
        self._report(fault)

    def _report(self, fault: Text | None) -> None:
        if fault is not None:
            self._next_refresh.set(RETRY_SECONDS, self._refresh)
        if self._health is None or fault != self._health.fault:
            self._health = DeviceChanged("oled", fault, self._clock.now())
            self._post(self._health)

    def _shut_down(self) -> None:
        self._next_page.cancel()
        self._next_refresh.cancel()
        with suppress(PanelError):
            self._panel.switch_off()

    def _should_be_blank(self) -> bool:
        overdue = self._unused_for() - BLANK_SECONDS
        return overdue >= 0 and not (self._resting and overdue // NAP_SECONDS % 2)

    def _unused_for(self) -> float:
        return self._clock.now() - self._used_at
