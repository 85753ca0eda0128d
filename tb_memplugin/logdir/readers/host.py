"""Reads the samples of a job's RAM."""

import os
import socket
import time
from dataclasses import replace

from ...formats.format import HostFormat
from ...formats.host_samples import HEARTBEAT_SECONDS, Sampler
from ..contents import Contents
from ..files import File
from .base import Context, Reader

_SILENT_SECONDS = 12 * HEARTBEAT_SECONDS  # Clocks differ, and network file systems lag.


class HostFileReader(Reader):
    def __init__(self, host_format: HostFormat, context: Context) -> None:
        self._format = host_format

    def read(self, file: File) -> Contents:
        record, sampler = self._format.read(file.read_whole())
        if not record.samples or record.exit_code is not None:
            return Contents(host=record)
        if time.time() - record.samples[-1].time > _SILENT_SECONDS or _has_gone(sampler):
            return Contents(host=replace(record, broke_off=True))
        # While a healthy job runs, its new samples change no answer, and must not make the pages reload.
        is_eventful = record.sightings or record.samples[-1].oom_kills != record.samples[0].oom_kills
        return Contents(host=record if is_eventful else None, is_provisional=True)


def _has_gone(sampler: Sampler) -> bool:
    return sampler.host == socket.gethostname() and not os.path.exists(f"/proc/{sampler.pid}")
