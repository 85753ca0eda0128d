"""The samples of a job's RAM that `run` writes: JSON, one object to a line. docs/formats.md defines it."""

from dataclasses import asdict, dataclass
from typing import Any, get_args

import orjson

from ..errors import FormatError
from ..memory.host.samples import LIMIT_NAMES, HostRecord, HostSample, Limit, Process, Sighting
from ..memory.runtime import Supervisor

FILE_NAME = "host_memory.jsonl"
VERSION = 1
HEARTBEAT_SECONDS = 5  # A sample is written at least this often.


@dataclass(frozen=True)
class Sampler:
    """The process that writes the file."""

    host: str
    pid: int


def header_line(sampler: Sampler, supervisor: Supervisor | None) -> bytes:
    return _line({"tb_memplugin": "host_memory", "version": VERSION, **asdict(sampler), "supervisor": supervisor})


def sample_line(sample: HostSample) -> bytes:
    return _line(sample)


def sighting_line(sighting: Sighting) -> bytes:
    return _line({"error_at": sighting.time, "request": sighting.request})


def end_line(exit_code: int, peak: int | None) -> bytes:
    return _line({"exit_code": exit_code, "peak": peak})


def _line(entry: object) -> bytes:
    return orjson.dumps(entry, default=list, option=orjson.OPT_APPEND_NEWLINE)


def read_samples(data: bytes) -> tuple[HostRecord, Sampler]:
    """A last line that is cut short was being written when the sampler was killed, and is left out."""
    try:
        header, *entries = map(orjson.loads, data.split(b"\n")[:-1])
        if header["version"] != VERSION:
            raise FormatError("A later release of tb_memplugin wrote these samples. Upgrade to read them.")
        record = HostRecord(
            samples=[_sample(entry) for entry in entries if not entry.keys() & {"exit_code", "error_at"}],
            sightings=[
                Sighting(float(entry["error_at"]), entry["request"]) for entry in entries if "error_at" in entry
            ],
            supervisor=header["supervisor"] if header["supervisor"] in get_args(Supervisor) else None,
            exit_code=next((int(entry["exit_code"]) for entry in entries if "exit_code" in entry), None),
            peak=next((int(entry["peak"]) for entry in entries if entry.get("peak")), None),
        )
        return record, Sampler(str(header["host"]), int(header["pid"]))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise FormatError(f"The samples of the job's RAM are damaged: {error}") from None


def _sample(entry: dict[str, Any]) -> HostSample:
    return HostSample(
        time=float(entry["time"]),
        processes=[
            Process(int(pid), str(name), bool(worker), int(size)) for pid, name, worker, size in entry["processes"]
        ],
        limits={kind: Limit(*map(int, entry["limits"][kind])) for kind in LIMIT_NAMES if kind in entry["limits"]},
        oom_kills=None if entry["oom_kills"] is None else int(entry["oom_kills"]),
    )
