"""The tab. Nothing is indexed, and no reader is imported, until someone opens it."""

import re
import threading
import time
from collections.abc import Callable
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from tensorboard.backend import http_util
from tensorboard.plugins import base_plugin
from werkzeug.wrappers import Request

if TYPE_CHECKING:
    from ..logdir.probe import Probe
    from ..summaries.server import Server
    from .app import App

PROBE_WAIT = 0.5
# TensorBoard shows this tab if any of these has data, which the Summaries page can list. Their own tabs are then
# active too, so TensorBoard still opens on one of those.
_DATA_PLUGINS = ("memplugin", "scalars", "histograms", "images", "audio", "text", "graphs", "hparams", "pr_curves")
_NAMED_PATH = re.compile(r"(?![a-zA-Z][\w+.-]*://|/|[a-zA-Z]:\\)([^:]+):(.+)")


class MemoryPlugin(base_plugin.TBPlugin):  # type: ignore[misc]
    plugin_name = "memplugin"

    def __init__(self, context: Any) -> None:
        spec = getattr(context.flags, "logdir_spec", "")
        self._paths = parse_logdir_spec(spec) if spec else {context.logdir: None} if context.logdir else {}
        self._context = context
        self._app: App | None = None
        self._lock = threading.Lock()
        self._cache_size = getattr(context.flags, "memplugin_cache_size", None)
        self._probe: Probe | None = None
        self._found = False
        self._next_probe = 0.0

    def frontend_metadata(self) -> Any:
        return base_plugin.FrontendMetadata(es_module_path="/index.js", tab_name="Memory")

    def data_plugin_names(self) -> tuple[str, ...]:
        return _DATA_PLUGINS

    def is_active(self) -> bool:
        """Runs inside the listing of every tab, so it waits only briefly, and a slow probe ends in the background."""
        with self._lock:
            if not self._found and time.monotonic() >= self._next_probe:
                self._next_probe = float("inf")
                probe = threading.Thread(target=self._run_probe, daemon=True)
                probe.start()
                probe.join(PROBE_WAIT)
        return self._found

    def _run_probe(self) -> None:
        from ..logdir.probe import Probe

        self._probe = self._probe or Probe(self._paths)
        started = time.monotonic()
        self._found = self._probe.finds_memory_data()
        took = time.monotonic() - started
        self._next_probe = time.monotonic() + (10 * took if took > PROBE_WAIT else 0)

    def get_plugin_apps(self) -> dict[str, Callable[..., Any]]:
        return {"/index.js": Request.application(self._bundle), "/api/*": Request.application(self._api)}

    def _bundle(self, request: Request) -> Any:
        return http_util.Respond(
            request, files("tb_memplugin").joinpath("static/index.js").read_bytes(), "text/javascript"
        )

    def _api(self, request: Request) -> Any:
        from .app import App

        with self._lock:
            self._app = self._app or App(self._paths, self._cache_size, running_server(self._context))
        return self._app.respond(request)


def running_server(context: Any) -> Server:
    """The flag --load_fast=auto does not say which loader it got, but only the Python one has a multiplexer."""
    from ..summaries.server import Server

    plugins = (getattr(context, "plugin_name_to_instance", None) or {}).values()
    return Server(
        fast=getattr(context, "multiplexer", None) is None,
        samples=getattr(context, "sampling_hints", None) or {},
        purges=getattr(context.flags, "purge_orphaned_data", True),
        checksums="--checksum" in getattr(context.flags, "extra_data_server_flags", "").split(),
        plugins=frozenset(name for plugin in plugins for name in plugin.data_plugin_names()),
    )


def parse_logdir_spec(spec: str) -> dict[str, str | None]:
    """Each path of "name:path,path" with its name, if it has one."""
    matches = ((_NAMED_PATH.fullmatch(part), part) for part in spec.split(","))
    return dict((named[2], named[1]) if named else (part, None) for named, part in matches)
