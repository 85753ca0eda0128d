"""Where the disk went."""

from dataclasses import dataclass

from ...answers.logdir import Logdir
from ...logdir.files import Problem
from ...logdir.usage import FileUsage
from ...summaries.disk import Usage
from ..arguments import Arguments
from .shapes import page_of


@dataclass(frozen=True)
class DiskPage:
    row_count: int
    rows: list[Usage]
    total_bytes: int


@dataclass(frozen=True)
class FilesPage:
    row_count: int
    rows: list[FileUsage]
    total_bytes: int
    problems: list[Problem]  # what could not be counted


def get_disk(logdir: Logdir, arguments: Arguments) -> DiskPage:
    """A page of the event files' bytes, by hint, tag or run."""
    disk = logdir.series().disk
    usages = {"tag": disk.by_tag, "run": disk.by_run}.get(arguments.text("by", ""), disk.by_hint)
    return DiskPage(row_count=len(usages), rows=page_of(usages, arguments), total_bytes=disk.total_bytes)


def get_files(logdir: Logdir, arguments: Arguments) -> FilesPage:
    """A page of the whole logdir's bytes, by kind, file or run."""
    usage = logdir.series(all_files=True).all_files
    assert usage
    usages = {"file": usage.by_file, "run": usage.by_run}.get(arguments.text("by", ""), usage.by_kind)
    return FilesPage(len(usages), page_of(usages, arguments), usage.total_bytes, usage.problems)
