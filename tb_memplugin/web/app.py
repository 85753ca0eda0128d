"""Turns requests into calls of the routes, and their results and errors into responses."""

import io
import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import orjson
from tensorboard.backend import http_util
from werkzeug.exceptions import RequestedRangeNotSatisfiable
from werkzeug.wrappers import Request, Response

from ..answers.logdir import Logdir
from ..errors import MempluginError, NotFoundError
from ..logdir.cache import DEFAULT_BUDGET
from ..logdir.files import reason
from ..logdir.index import Progress
from ..memory.sizes import MIB, format_size
from ..summaries.server import DEFAULT_SERVER, Server
from .arguments import Arguments
from .priority import pause_for_requests, request_in_progress
from .report.route import get_report
from .routes import ROUTES

LARGEST_PASTE = 64 * MIB
REFRESH_WAIT = 0.4  # A small logdir is ready within one request, so its page never shows a half-read state.


@dataclass(frozen=True)
class Status:
    version: int
    busy: bool
    progress: Progress | None


class App:
    def __init__(
        self, paths: Mapping[str, str | None], cache_bytes: int | None = None, server: Server = DEFAULT_SERVER
    ) -> None:
        self._logdir = Logdir(names=paths, cache_bytes=cache_bytes or DEFAULT_BUDGET, server=server)
        self._lock = threading.Lock()
        self._refresh: threading.Thread | None = None
        self._wanted = self._busy = False

    def respond(self, request: Request) -> Any:
        try:
            result, code = self._answer(request), 200
        except MempluginError as error:
            result, code = {"error": str(error)}, error.http_status
        except OSError as error:
            result, code = {"error": f"A file could not be read again. {reason(error)} Reload."}, 410
        except Exception as error:  # Input that nobody foresaw is still named, and the rest of the page goes on.
            logging.getLogger(__name__).exception("Answering %s failed", request.path)
            result, code = {"error": f"This could not be worked out: {type(error).__name__}: {error}"}, 422
        if isinstance(result, Response):
            result.headers["X-Content-Type-Options"] = "nosniff"
            return result if result.is_streamed else _in_ranges(result, request)
        return http_util.Respond(request, orjson.dumps(result), "application/json", code=code)

    def _answer(self, request: Request) -> object:
        name = request.path.rpartition("/")[2]
        if name in ("status", "refresh"):
            return self._status(again=name == "refresh")
        if (route := get_report if name == "report" else ROUTES.get(name)) is None:
            raise NotFoundError(f"There is no route {name!r}.")
        if request.method == "POST":
            return route(_pasted(request), Arguments(request.args))
        if self._refresh is None:
            self._status(again=False)
        with request_in_progress():
            return route(self._logdir, Arguments(request.args))

    def _status(self, again: bool) -> Status:
        with self._lock:
            self._wanted |= again or self._refresh is None
            if self._refresh is None or (self._wanted and not self._busy):
                self._busy = True
                self._refresh = threading.Thread(target=self._read_while_wanted, daemon=True)
                self._refresh.start()
            refresh = self._refresh
        refresh.join(REFRESH_WAIT)
        busy = self._busy  # before the version, so that "done" never comes with an old one
        return Status(self._logdir.version, busy, self._logdir.progress)

    def _read_while_wanted(self) -> None:
        """A reload during a refresh gets another one, since its files may have been listed too early."""
        while True:
            with self._lock:
                self._busy, self._wanted = self._wanted, False
                if not self._busy:
                    return
            try:
                self._logdir.refresh(on_progress=pause_for_requests)
            except Exception:
                logging.getLogger(__name__).exception("Reading the logdir failed")


def _in_ranges(response: Response, request: Request) -> Response:
    """A browser can seek in a sound only if it may ask for part of it."""
    try:
        return response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)
    except RequestedRangeNotSatisfiable as error:
        return error.get_response()


def _pasted(request: Request) -> Logdir:
    """A pasted log is the body of each request about it, so the server keeps nothing."""
    data = b"" if (request.content_length or 0) > LARGEST_PASTE else request.stream.read(LARGEST_PASTE + 1)
    if max(len(data), request.content_length or 0) > LARGEST_PASTE:
        raise MempluginError(
            f"A pasted log can be up to {format_size(LARGEST_PASTE)}. Put a larger one under the logdir, "
            "or run tb-memplugin explain on it."
        )
    logdir = Logdir()
    logdir.add_log(io.BytesIO(data), "pasted log")
    return logdir
