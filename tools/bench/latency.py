"""From a button's edge to the last byte of the new frame, under load."""

import json
import re
import tempfile
import threading
import urllib.request
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from arbitro.devices.switch import PROOF
from tools.bench.latency_probe import Sample
from tools.bench.report import Section, percentile, verdict
from tools.bench.service import Service, running

WATCHERS = 20
MEDIAN_SECONDS, P99_SECONDS = 0.008, 0.012
_PRESSES = 600
_KINDS = {
    "press": "a press, from its first edge",
    "release": "a press that could be a hold, from its release",
    "bid": "a bid, from the close of the clash window",
}


def measure(scale: float) -> list[Section]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder), "tools.bench.latency_probe") as service,
    ):
        service.wait_until_ready()
        for number in range(WATCHERS):
            feed = urllib.request.urlopen(
                service.url(("/screen/events", "/play/events")[number % 2])
            )
            threading.Thread(target=_watch, args=[service, feed], daemon=True).start()
        presses = max(round(_PRESSES * scale), 1)
        print(presses, file=service.process.stdin, flush=True)
        told = (service.told("sample") for _ in tqdm(range(presses), "pressing", leave=False))
        samples = [Sample(*json.loads(line)) for line in told]
    return [_totals(samples), _profile(samples)]


def _profile(samples: list[Sample]) -> Section:
    stages = {"proving the press": [PROOF] * len(samples)}
    stages |= {name: [each.stages[name] for each in samples] for name in samples[0].stages}
    stages["the rules, threads and drivers"] = [
        each.seconds - each.bus_seconds - PROOF - sum(each.stages.values()) for each in samples
    ]
    stages["(for comparison: how late a plain sleep ends)"] = [each.overslept for each in samples]
    section = Section("Where that time goes", [("Stage", "Median ms", "p99 ms")])
    for name, seconds in stages.items():
        figures = (f"{percentile(seconds, share) * 1000:.1f}" for share in (0.5, 0.99))
        section.rows.append((name, *figures))
    return section


def _totals(samples: list[Sample]) -> Section:
    headings = ("Input", "Count", "Mean bytes", "Mean bus ms", "Beyond the bus: median ms")
    section = Section("From a button to the glass", [(*headings, "p99 ms", "8 and 12 ms")])
    groups = {
        words: [each for each in samples if each.kind == kind] for kind, words in _KINDS.items()
    }
    for words, group in (groups | {"all": samples}).items():
        if beyond := [each.seconds - each.bus_seconds for each in group]:
            times = (
                mean(each.bus_seconds for each in group),
                percentile(beyond, 0.5),
                percentile(beyond, 0.99),
            )
            sent = round(mean(each.sent for each in group))
            figures = (f"{seconds * 1000:.1f}" for seconds in times)
            is_met = times[1] <= MEDIAN_SECONDS and times[2] <= P99_SECONDS
            section.rows.append((words, len(group), sent, *figures, verdict(is_met)))
    return section


def _watch(service: Service, feed: Iterable[bytes]) -> None:
    """As a page does: read the feed, and fetch the board whenever it names a new one."""
    box = HTTPConnection("127.0.0.1", service.port)
    with suppress(OSError, HTTPException):
        for line in feed:
            for board in re.findall(rb'"(/screen/board[^"]*)"', line):
                box.close()
                box.request("GET", board.decode())
                box.getresponse().read()
