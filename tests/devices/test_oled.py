import atexit
import errno
import threading
from random import Random

import pytest
import smbus2
from PIL import Image

from arbitro.devices.oled import (
    BLANK_SECONDS,
    DIM_SECONDS,
    PAGE_SECONDS,
    REFRESH_SECONDS,
    RETRY_SECONDS,
    Oled,
)
from arbitro.devices.worker import Worker
from arbitro.ports.inputs import DeviceChanged, FrameShown
from arbitro.settings.schema import OledSettings
from arbitro.virtual.clock import VirtualClock
from arbitro.virtual.oled import ModelledOled
from tests.support.languages import english
from tests.support.pictures import DARK, noise

PANELS = ["ssd1306", "ssd1309", "sh1106"]
NO_ANSWER = "no answer at 0x3C or 0x3D: check SDA on pin 3, SCL on pin 5, 3.3 V and ground"


class Bench:
    def __init__(self, panel="ssd1309", model=None, **settings):
        self.clock, self.posted = VirtualClock(), []
        self.model = model or ModelledOled(panel)
        settings = OledSettings(device="real", panel=panel, **settings)
        self.oled = Oled(settings, self.clock, self.posted.append, self.model.open_bus)
        self.clock.advance()

    def show(self, *pages, ticket=1):
        self.oled.show(pages, ticket)
        self.clock.advance()

    @property
    def faults(self):
        return [english(each.fault) for each in self.posted if isinstance(each, DeviceChanged)]

    @property
    def tickets(self):
        return [each.ticket for each in self.posted if isinstance(each, FrameShown)]


@pytest.fixture(params=PANELS)
def bench(request):
    return Bench(request.param)


def test_a_frame_reaches_the_glass_pixel_for_pixel(bench):
    assert bench.model.image() == DARK
    bench.show(noise(1), ticket=7)
    assert bench.model.image() == noise(1)
    assert bench.posted == [DeviceChanged("oled", None, 0.0), FrameShown(7, 0.0)]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("mounted", [0, 180])
def test_rotation_suits_a_panel_that_is_mounted_upside_down(panel, mounted):
    bench = Bench(panel, ModelledOled(panel, mounted), rotation=180)
    bench.show(noise(1))
    assert bench.model.image() == noise(1).rotate(180 - mounted)


def test_only_what_changed_is_sent(bench):
    picture = DARK.copy()
    picture.putpixel((5, 0), 255)
    picture.putpixel((127, 63), 255)
    before = bench.model.bytes_received
    bench.show(picture)
    assert 6 + 16 < bench.model.bytes_received - before <= 6 + 16 + 2 * 11
    assert bench.model.image() == picture


@pytest.mark.parametrize(
    ("setting", "chip"), [*zip(PANELS, PANELS, strict=True), ("ssd1306", "sh1106")]
)
def test_a_change_to_any_part_lands_where_it_should(setting, chip):
    bench, picture, random = Bench(setting, ModelledOled(chip)), DARK, Random(0)
    for seed in range(40):
        left, right = sorted(random.sample(range(129), 2))
        top, bottom = sorted(random.sample(range(65), 2))
        picture, part = picture.copy(), (left, top, right, bottom)
        picture.paste(noise(seed).crop(part), part)
        bench.show(picture)
        assert bench.model.image() == picture


def test_an_unchanged_frame_costs_nothing_and_is_still_reported(bench):
    bench.show(noise(1), ticket=1)
    before = bench.model.bytes_received
    bench.show(noise(1), ticket=2)
    assert (bench.model.bytes_received, bench.tickets) == (before, [1, 2])


def test_the_newest_frame_wins():
    bench = Bench()
    for ticket in range(5):
        bench.oled.show([noise(ticket)], ticket)
    bench.clock.advance()
    assert (bench.tickets, bench.model.image()) == ([4], noise(4))


def test_a_frame_is_stamped_after_its_last_byte(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(bench.clock, "now", lambda: bench.model.bytes_received / 1e6)
    bench.oled.show([noise(1)], 1)
    bench.clock.advance(0.1)
    assert bench.model.image() == noise(1)
    assert bench.posted[-1] == FrameShown(1, bench.model.bytes_received / 1e6)


def test_pages_take_turns_until_something_else_is_shown():
    bench = Bench()
    bench.show(noise(0), noise(1), noise(2))
    for page in (0, 1, 2, 0):
        assert bench.model.image() == noise(page)
        bench.clock.advance(PAGE_SECONDS)
    bench.show(noise(9), ticket=2)
    bench.clock.advance(PAGE_SECONDS)
    assert (bench.model.image(), bench.tickets) == (noise(9), [1, 2])


@pytest.mark.parametrize("pages", [[], [Image.new("L", (128, 64))], [Image.new("1", (64, 128))]])
def test_pages_that_do_not_fit_the_panel_are_refused(pages):
    with pytest.raises(ValueError, match="the OLED"):
        Bench().oled.show(pages, 1)


@pytest.mark.parametrize("count", [*range(9), 100, 136, 137, 500, 1000])
def test_after_a_bus_failure_in_mid_frame_play_goes_on_and_the_frame_is_redrawn(bench, count):
    bench.model.fail_after(count)
    bench.show(noise(1))
    assert bench.tickets == [1]
    assert bench.model.image() != noise(1)
    bench.clock.advance(RETRY_SECONDS)
    assert (bench.model.image(), bench.faults) == (noise(1), [None, NO_ANSWER, None])


def test_a_missing_panel_is_reported_once_and_gets_the_newest_frame_when_it_returns(bench):
    bench.model.unplug()
    for ticket in (1, 2):
        bench.show(noise(ticket), ticket=ticket)
        bench.clock.advance(10)
    assert (bench.faults, bench.tickets) == ([None, NO_ANSWER], [1, 2])
    bench.model.plug()
    bench.clock.advance(RETRY_SECONDS)
    assert (bench.model.image(), bench.faults[2:]) == (noise(2), [None])


@pytest.mark.parametrize(("away", "faults"), [(0, [None]), (5, [None, NO_ANSWER, None])])
def test_a_panel_that_comes_back_blank_while_nothing_is_drawn_is_redrawn(bench, away, faults):
    bench.show(noise(1))
    bench.model.unplug()
    bench.clock.advance(away)
    bench.model.plug()
    assert bench.model.image() == DARK
    bench.clock.advance(REFRESH_SECONDS)
    assert (bench.model.image(), bench.faults) == (noise(1), faults)


def test_setting_the_panel_up_again_never_switches_it_off(bench):
    bench.show(noise(1))
    bench.clock.advance(REFRESH_SECONDS - 0.1)
    # Only a failure makes the model publish in mid-frame.
    bench.model.fail_after(100)
    bench.clock.advance(0.2)
    assert (bench.faults[-1], bench.model.image()) == (NO_ANSWER, noise(1))


def test_retries_leave_no_exit_hooks_behind(monkeypatch):
    bench, hooks = Bench(), []
    monkeypatch.setattr(atexit, "register", hooks.append)
    for _ in range(3):
        bench.model.unplug()
        bench.clock.advance(5)
        bench.model.plug()
        bench.clock.advance(5)
    assert (len(bench.faults), hooks) == (7, [])


def test_the_same_screen_for_a_day_dims_then_blanks_and_wakes_as_it_was():
    bench = Bench()
    bench.show(noise(1))
    bright = bench.model.contrast
    bench.clock.advance(DIM_SECONDS - 1)
    assert bench.model.contrast == bright
    bench.clock.advance(1 + REFRESH_SECONDS)
    assert 0 < bench.model.contrast < bright / 4
    assert (bench.model.image(), bench.oled.asleep) == (noise(1), False)
    bench.clock.advance(BLANK_SECONDS - DIM_SECONDS)
    assert (bench.model.image(), bench.oled.asleep) == (DARK, True)
    bench.model.on_change = lambda: pytest.fail("it lit up by itself")
    bench.clock.advance(24 * 3600)
    bench.model.on_change = None
    bench.oled.wake()
    assert not bench.oled.asleep
    bench.clock.advance()
    assert (bench.model.image(), bench.model.contrast) == (noise(1), bright)


def test_turning_pages_keep_no_panel_awake_but_a_new_frame_wakes_it():
    bench = Bench()
    bench.show(noise(1), noise(2))
    bench.clock.advance(BLANK_SECONDS + REFRESH_SECONDS)
    assert bench.oled.asleep
    bench.show(noise(3))
    assert (bench.model.image(), bench.oled.asleep) == (noise(3), False)


def test_a_missing_panel_is_never_asleep_so_no_input_is_swallowed():
    bench = Bench()
    bench.model.unplug()
    bench.clock.advance(BLANK_SECONDS + REFRESH_SECONDS)
    assert not bench.oled.asleep


def test_a_command_that_was_cut_short_does_not_swallow_the_next(bench):
    bench.show(noise(1))
    bench.model.fail_after(2)
    bench.show(noise(2))
    bench.oled.close()
    bench.clock.advance()
    assert bench.model.image() == DARK


def test_closing_switches_the_panel_off_for_good(bench):
    bench.show(noise(1), noise(2))
    bench.oled.close()
    bench.show(noise(3))
    bench.clock.advance(60)
    assert bench.model.image() == DARK


@pytest.mark.parametrize("fitted", PANELS)
@pytest.mark.parametrize("named", ["ssd1306", "ssd1309"])
def test_any_controller_shows_the_right_picture_on_the_default_settings(fitted, named):
    bench = Bench(named, ModelledOled(fitted))
    for picture in (noise(1), noise(2)):
        bench.show(picture)
        bench.clock.advance(REFRESH_SECONDS)
        assert (bench.model.image(), bench.faults) == (picture, [None])


@pytest.mark.parametrize(("fitted", "named"), [(0x3C, 0x3D), (0x3D, 0x3C)])
def test_a_panel_at_the_other_address_is_found_and_not_blamed_on_its_wires(fitted, named):
    bench = Bench(model=ModelledOled("ssd1309", address=fitted), address=named)
    bench.show(noise(1))
    assert (bench.model.image(), bench.faults) == (noise(1), [None])


def test_the_pins_of_bus_1_are_not_named_for_another_bus():
    (fault,) = Bench(model=ModelledOled("ssd1309", address=0x3E), bus=3).faults
    assert fault.endswith("check the wires of I2C bus 3")


@pytest.mark.parametrize(
    ("on_opening", "code", "advice"),
    [
        (True, errno.ENOENT, "I2C is off (/dev/i2c-1 is missing)"),
        (True, errno.EACCES, "i2c group"),
        (True, errno.EMFILE, "cannot open /dev/i2c-1"),
        (False, errno.EBUSY, "a kernel driver holds 0x3C"),
        (False, errno.ETIMEDOUT, "the I2C bus is stuck"),
    ],
)
def test_each_fault_of_the_real_bus_has_its_own_advice(monkeypatch, on_opening, code, advice):
    def fail(*_):
        raise OSError(code, "failed")

    monkeypatch.setattr(smbus2.SMBus, "open", fail if on_opening else lambda *_: None)
    monkeypatch.setattr(smbus2.SMBus, "write_i2c_block_data", fail)
    clock, posted = VirtualClock(), []
    Oled(OledSettings(), clock, posted.append)
    clock.advance(10)
    (change,) = posted
    assert advice in english(change.fault)


def test_a_panel_that_a_kernel_driver_holds_is_not_blamed_for_the_empty_address(monkeypatch):
    def write(_, address, *message):
        raise OSError(errno.EBUSY if address == 0x3C else errno.EIO, "failed")

    monkeypatch.setattr(smbus2.SMBus, "open", lambda *_: None)
    monkeypatch.setattr(smbus2.SMBus, "write_i2c_block_data", write)
    clock, posted = VirtualClock(), []
    Oled(OledSettings(), clock, posted.append)
    clock.advance(10)
    (change,) = posted
    assert "a kernel driver holds" in english(change.fault)


def test_another_thread_sees_only_whole_frames():
    model, worker, shown = ModelledOled("sh1106"), Worker("oled"), threading.Event()

    def post(event):
        if isinstance(event, FrameShown):
            shown.set()

    oled = Oled(OledSettings(panel="sh1106"), worker, post, model.open_bus)
    seen = set()
    for ticket in range(30):
        shown.clear()
        oled.show([noise(ticket % 2)], ticket)
        seen.update(model.image().tobytes() for _ in range(5))
        assert shown.wait(10)
        seen.add(model.image().tobytes())
    oled.close()
    worker.close(10)
    assert seen - {DARK.tobytes()} == {noise(0).tobytes(), noise(1).tobytes()}
    assert model.image() == DARK
