import fcntl
import gc
import os
import pickle

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--matches",
        type=int,
        default=40,
        help="matches that each game's conservation test plays",
    )


def pytest_collection_modifyitems(items):
    """Files with a browser are few and slow: begun last, they would leave a core idle."""
    slow = {item.path for item in items if "chromium" in item.fixturenames}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    """Sweeping thousands of collected tests, over and over, frees nothing."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def matches(request):
    return request.config.getoption("--matches")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skips_in_ci((yield))


def _fail_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report


@pytest.fixture
def new_rig(tmp_path, caplog):
    """Makes a box in English with these lines of settings. The table must log no error."""
    from tests.support.box import write_settings
    from tools.rig import Rig

    rigs = []

    def make(*settings, language="en", **arguments):
        folder = tmp_path / f"box{len(rigs)}"
        folder.mkdir()
        write_settings(folder, *settings, language=language)
        rigs.append(Rig(folder, **arguments))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()
    errors = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert not errors, "\n".join(map(caplog.handler.format, errors))


@pytest.fixture
def rig(new_rig):
    return new_rig()


@pytest.fixture(scope="session")
def frames_file(tmp_path_factory, worker_id):
    """Gives a pickle of each kind of frame in a game, or in "menus". Workers share them."""
    from arbitro_games.core.registry import find_game
    from tools.screens import frames_of_game, frames_of_menus, one_of_each_kind

    folder = tmp_path_factory.getbasetemp()
    folder = folder if worker_id == "master" else folder.parent

    def gather(part):
        with (path := folder / f"{part}.frames").open("ab") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            if not path.stat().st_size:
                frames = frames_of_menus() if part == "menus" else frames_of_game(find_game(part))
                file.write(pickle.dumps(one_of_each_kind(frames)))
        return path

    return gather
