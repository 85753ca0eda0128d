"""Every feature through every interface, at a usual size and at ten times that or more."""

import threading
import time
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import orjson
from playwright.sync_api import Browser
from support.tensorboard import chromium, open_tab, serving

from benchmarks import inputs
from benchmarks.measure import our_command, seconds, spoken
from tb_memplugin import Logdir

HEADER = "| Input | Question | Python | Command | HTTP | Later request | Other tabs | First picture | Reload |"


class Case(NamedTuple):
    title: str
    make: Callable[[int], Path]
    sizes: tuple[int, ...]
    question: str
    page: str
    picture: str  # a selector


_BINS, _TRACE, _TABLE = "[aria-label='Bin chart'] path", "[aria-label='In use over time'] path", "tbody tr"
CASES = (
    Case("{:,} chunks in a dump", inputs.chunks, (1000, 100_000, 1_000_000), "explain", "memory", _BINS),
    Case("{:,} chunks in a report and its dumps", inputs.failure, (10_000, 100_000), "explain", "failures", ".proof"),
    Case("{:,} ranks with a failure each", inputs.ranks, (102, 1024), "explain", "failures", ".proof"),
    Case("{:,} dumps from one failure", inputs.storm, (350, 3500), "explain", "memory", _BINS),
    Case("{:,} report headers with a dump each", inputs.headers, (500, 2000), "explain", "failures", ".proof"),
    Case("{:,} MB with an error every 100 lines", inputs.caught_errors, (10, 100), "explain", "failures", ".proof"),
    Case("{:,} MB of log", inputs.long_log, (100, 1000), "explain", "failures", ".proof"),
    Case("{:,} other files", inputs.cluttered, (10_000, 100_000), "explain", "failures", ".proof"),
    Case("{:,} dumps compared, first and last", inputs.storm, (350,), "diff", "compare", _TABLE),
    Case("{:,} profiled steps", inputs.profile, (170, 1700), "timeline", "timeline", _TRACE),
    Case("{:,} profiled steps", inputs.profile, (170, 1700), "replay", "timeline", "[aria-label='Which limits fit']"),
    Case("{:,} PyTorch events", inputs.torch_snapshot, (100_000, 1_000_000), "timeline", "timeline", _TRACE),
    Case("A program of {:,} layers", inputs.program, (36, 360), "timeline", "timeline", _TRACE),
    Case("{:,} events", inputs.events, (200_000, 2_000_000), "series", "summaries", _TABLE),
    Case("{:,} MB in one event file", inputs.large_events, (200, 2000), "series", "summaries", _TABLE),
    Case("{:,} series", inputs.series, (5000, 50_000), "series", "summaries", _TABLE),
    Case("{:,} copies of the demo", inputs.demo, (1, 10, 100), "model", "model", _TABLE),
)


def rows(only: str) -> Iterator[list[str]]:
    with chromium() as browser:
        for case in CASES:
            for size in case.sizes if only in case.make.__name__ else ():
                yield _row(case, size, browser)


def _row(case: Case, size: int, browser: Browser) -> list[str]:
    folder = case.make(size)
    python = seconds(lambda: _ask(Logdir(folder), case.question), runs=2)  # The first fills the page cache.
    command = our_command(case.question, folder, runs=1)
    with serving("--logdir", folder) as url:
        read, others = _with_other_tabs(url, lambda: _read_all(url, "status"))
        later = _later_requests(url)
        reload = seconds(lambda: _read_all(url, "refresh"), runs=1)
    with serving("--logdir", folder) as url, browser.new_page() as page:
        asked: list[float] = []
        page.on("request", lambda request: asked.append(time.time()) if "memplugin/index.js" in request.url else None)
        open_tab(page, url, page=case.page).locator("body").wait_for(state="attached")
        (frame,) = page.main_frame.child_frames
        frame.wait_for_function("selector => document.querySelector(selector)", arg=case.picture, timeout=300_000)
        picture = time.time() - asked[0]
    times = (read, later[0], others, picture, reload)
    cells = [spoken(time) + (f" ({later[1]})" if column == 1 else "") for column, time in enumerate(times)]
    return [case.title.format(size), case.question, spoken(python), str(command), *cells]


def _ask(logdir: Logdir, question: str) -> object:
    if question == "diff":
        snapshots = logdir.explain().snapshots
        return logdir.diff(snapshots[0].id, snapshots[-1].id)
    return getattr(logdir, question)()


def _get(url: str, route: str, /, **arguments: object) -> Any:
    with urllib.request.urlopen(f"{url}data/plugin/memplugin/api/{route}?{urllib.parse.urlencode(arguments)}") as reply:
        return orjson.loads(reply.read())


def _read_all(url: str, route: str) -> None:
    while _get(url, route)["busy"]:
        route = "status"
    _get(url, "overview")


def _with_other_tabs(url: str, work: Callable[[], None]) -> tuple[float, float]:
    """How long the work takes, and the slowest answer that TensorBoard itself gives meanwhile."""
    done, waits = threading.Event(), [0.0]

    def ask() -> None:
        while not done.wait(0.05):
            waits.append(seconds(lambda: urllib.request.urlopen(f"{url}data/environment").read(), runs=1))

    (thread := threading.Thread(target=ask)).start()
    took = seconds(work, runs=1)
    done.set()
    thread.join()
    return took, max(waits)


def _later_requests(url: str) -> tuple[float, str]:
    """What paging, zooming and scrubbing send, each after one like it: the slowest, and its route."""
    overview, asks = _get(url, "overview"), list[tuple[str, dict[str, Any], str]]()
    asks += [
        ("overview", {}, ""),
        ("series", {"by": "bytes"}, "start"),
        ("series", {}, "search"),
        ("functions", {}, "start"),
    ]
    for incident in overview["incidents"][-1:]:
        asks.append(("incident", {"id": incident["id"]}, ""))
    for track in overview["tracks"][:1]:
        name = {"id": _get(url, "track", id=track["id"])[-1]["id"]}
        asks += [
            ("snapshot", name, ""),
            ("map", name, "from"),
            ("chunks", name, "start"),
            ("track", {"id": track["id"]}, ""),
        ]
    for trace in overview["traces"][:1]:
        asks += [("timeline", {"id": trace["id"]}, "from"), ("moment", {"id": trace["id"]}, "moment")]
    for one in _get(url, "series")["rows"][-1:]:
        asks += [(route, {"run": one["run"], "tag": one["tag"]}, "") for route in ("preview", "line")]
        asks += [("tiles", {"length": 20, "width": 60}, "start"), ("tiles", {"tag": one["tag"]}, "step")]

    def second(route: str, arguments: dict[str, Any], varied: str) -> float:
        _get(url, route, **arguments | {varied or "_": 1})
        return seconds(lambda: _get(url, route, **arguments | {varied or "_": 2}), runs=1)

    return max((second(*ask), ask[0]) for ask in asks)
