"""The recording that suits a trace's allocator."""

from ..traces.trace import Trace
from .bfc_recording import BfcRecording
from .caching_recording import CachingRecording
from .recording import Recording, Stop

_RECORDINGS: dict[str | None, type[Recording]] = {"bfc": BfcRecording, "caching": CachingRecording}


def recording_of(trace: Trace, stop: Stop | None = None) -> Recording:
    return _RECORDINGS.get(trace.runtime.allocator_kind, Recording)(trace, stop)
