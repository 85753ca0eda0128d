"""The engine of torch.profiler. The class above it would import the compiler, and parse every event at each stop."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .hooks import Hook

_LOG_VARIABLE, _SILENT = "KINETO_LOG_LEVEL", "6"


class TorchProfiler:
    """It sees the thread that starts it, and only that thread can stop it."""

    def __init__(self) -> None:
        self._torch = sys.modules["torch"]
        self._autograd = self._torch.autograd
        # The id and class of each module in the last trace, by its name there
        self.modules: dict[str, tuple[int, str]] = {}
        self._prepare, self._enable = self._autograd.profiler._prepare_profiler, self._autograd._enable_profiler

    def starters(self) -> list[tuple[Any, str]]:
        """The functions through which a job starts a profiler, by owner and name."""
        current, legacy = self._autograd.profiler, sys.modules.get("torch.autograd.profiler_legacy")
        return [(current, "_prepare_profiler"), (current, "_enable_profiler"), (legacy, "_enable_profiler_legacy")]

    def start(self, stacks: bool) -> None:
        if self._autograd.profiler.__dict__.get("_is_profiler_enabled"):
            raise RuntimeError("Another profiler is running.")
        options = self._autograd.profiler.profile(use_kineto=True, profile_memory=True, with_stack=stacks)
        config, activities = options.config(), {self._autograd.ProfilerActivity.CPU}
        self._arguments = config, activities
        silence = _LOG_VARIABLE not in os.environ  # It would print two lines for each stretch. It reads this once.
        try:
            if silence:
                os.putenv(_LOG_VARIABLE, _SILENT)
            self._prepare(config, activities)
        finally:
            if silence:
                os.unsetenv(_LOG_VARIABLE)
        # Without the scope of `record_function`, whose spans may stay open for as long as the job runs.
        scopes = self._torch._C._profiler.RecordScope
        self._enable(config, activities, {scopes.FUNCTION, scopes.BACKWARD_FUNCTION})

    def stop(self) -> tuple[dict[str, Any], int]:
        """The Chrome trace, and how many events it had. One with only Python calls is not worth parsing."""
        result = self._disable()
        with tempfile.TemporaryDirectory() as scratch:
            result.save(str(path := Path(scratch, "trace.json")))
            self.modules = self._modules_in(result)
            del result
            text = path.read_text("utf-8", "replace")
        matters = any(word in text for word in ('"cpu_op"', "[memory]", "[OutOfMemory]"))
        return json.loads(text, strict=False) if matters else {"traceEvents": []}, text.count('"ph"')

    def _modules_in(self, result: Any) -> dict[str, tuple[int, str]]:
        modules = {}
        with contextlib.suppress(AttributeError):  # The tree is experimental.
            events, call = result.experimental_event_tree(), self._torch._C._profiler._EventType.PyCall
            while events:
                if (event := events.pop()).tag == call:
                    events += event.children
                    if module := event.extra_fields.module:
                        modules[event.name] = module.self_ptr, module.cls_name
        return modules

    def discard(self) -> None:
        """For when the job's profiler has cancelled our trace. Stopping needs one, so an empty one is prepared."""
        self._prepare(*self._arguments)
        self._disable()

    def after_jobs_stop(self, listen: Callable[..., object]) -> Hook:
        return Hook(self._autograd.profiler, "_disable_profiler", after=listen)

    def _disable(self) -> Any:
        theirs: Any = None if is_tracing_python() else sys.getprofile()
        result = self._autograd._disable_profiler()
        if theirs is not None and sys.getprofile() is None:  # The job has started cProfile, or the like, meanwhile.
            theirs.enable() if hasattr(theirs, "enable") else sys.setprofile(theirs)
        return result


def is_tracing_python() -> bool:
    return type(sys.getprofile()).__name__ == "TraceContext"


def stop_tracing_python() -> None:
    if is_tracing_python():
        sys.setprofile(None)
