"""Where the bytes of a whole logdir are, including those of files that no reader opens."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ..formats.format import Format
from ..formats.registry import format_by_name
from ..run_names import enclosing_runs
from .files import Discovery, File, Problem

_KIND_BY_FORMAT = {
    "events": "event files",
    "profiles": "profiles",
    "PyTorch traces": "profiles",
    "dumps": "memory dumps",
    "PyTorch snapshots": "memory dumps",
    "SavedModels": "models",
}
# The first that matches a file's path wins.
_KIND_BY_PATH = {
    "profiles": re.compile(r"(^|/)plugins/profile/|\.trace\.json(\.gz)?$"),
    "checkpoints": re.compile(
        r"(^|[/._-])(ckpt|checkpoint)s?(?![a-z])(?![^/]*\.(log|txt|py)$)"
        r"|\.(pth?|safetensors|distcp|weights\.h5|data-\d+-of-\d+)$",
        re.IGNORECASE,
    ),
    "models": re.compile(r"\.(keras|onnx|tflite|pt2|gguf)$|model[^/]*\.(h5|hdf5|bin)$", re.IGNORECASE),
}
_IN_SAVED_MODEL = re.compile(r"(variables|assets|assets\.extra)/.*|(fingerprint|keras_metadata)\.pb")
_CHECKPOINT_SHARD = re.compile(r"\.data-\d+-of-\d+$")
_TEXT_FORMAT, _RUN_KINDS = "logs", ("event files", "profiles", "memory dumps")


@dataclass(frozen=True)
class FileUsage:
    name: str
    bytes: int
    files: int


@dataclass(frozen=True)
class LogdirUsage:
    """Each of the three lists adds up to `total_bytes`, the size of all the files that could be listed."""

    total_bytes: int
    by_kind: list[FileUsage]
    by_run: list[FileUsage]
    by_file: list[FileUsage]
    problems: list[Problem]


def logdir_usage(discovery: Discovery, formats: Mapping[str, Format | None]) -> LogdirUsage:
    """Opens nothing. `formats` has, by path, what the files that were opened before turned out to be."""
    files = list({file.item.location: file for file in discovery.files(everything=True)}.values())
    models = {posixpath.dirname(file.path) for file in files if file.name in ("saved_model.pb", "saved_model.pbtxt")}
    checkpoints = {file.path[: shard.start()] for file in files if (shard := _CHECKPOINT_SHARD.search(file.path))}
    kinds = [
        _kind(file.path, formats.get(file.path) or format_by_name(file.name), models, checkpoints) for file in files
    ]
    runs = {file.run for file, kind in zip(files, kinds, strict=True) if kind in _RUN_KINDS}
    run_of = {folder: _nearest_run(folder, runs) for folder in {file.run for file in files}}
    return LogdirUsage(
        total_bytes=sum(file.size for file in files),
        by_kind=_ranked(files, kinds),
        by_run=_ranked(files, [run_of[file.run] for file in files]),
        by_file=_ranked(files, [file.path for file in files]),
        problems=[*discovery.unreachable, *discovery.problems],
    )


def _kind(path: str, file_format: Format | None, models: Collection[str], checkpoints: Collection[str]) -> str:
    if file_format and file_format.name in _KIND_BY_FORMAT:
        return _KIND_BY_FORMAT[file_format.name]
    if models and _is_in_saved_model(path, models):
        return "models"
    if path.endswith((".index", ".meta")) and path.rpartition(".")[0] in checkpoints:
        return "checkpoints"
    other = "logs and text" if file_format and file_format.name == _TEXT_FORMAT else "other files"
    return next((kind for kind, pattern in _KIND_BY_PATH.items() if pattern.search(path)), other)


def _is_in_saved_model(path: str, models: Collection[str]) -> bool:
    parts = path.split("/")
    return any(
        "/".join(parts[:depth]) in models and _IN_SAVED_MODEL.fullmatch("/".join(parts[depth:]))
        for depth in range(len(parts))
    )


def _nearest_run(folder: str, runs: Collection[str]) -> str:
    """A folder that is in no run stands for itself."""
    around = [run for run in enclosing_runs(folder) if run in runs]
    return max(around, key=lambda run: len(run.removesuffix(".")), default=folder)


def _ranked(files: list[File], names: list[str]) -> list[FileUsage]:
    sizes: Counter[str] = Counter()
    for file, name in zip(files, names, strict=True):
        sizes[name] += file.size
    counts = Counter(names)
    return [FileUsage(name, size, counts[name]) for name, size in sizes.most_common()]
