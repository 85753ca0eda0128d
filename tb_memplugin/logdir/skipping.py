"""Which files under a folder are worth opening, by their names alone."""

import re
from collections import Counter, defaultdict

from ..formats.format import suffix_of
from ..formats.registry import format_by_name
from ..formats.xla import file_names

SKIPPED_FOLDERS = frozenset([".git", ".ipynb_checkpoints", "__pycache__", "node_modules", "site-packages"])
# For each suffix, its module in `compression`, and that module's own error for damaged data. bz2 raises OSError.
PACKINGS = {
    "gz": ("gzip", "BadGzipFile"),
    "bz2": ("bz2", ""),
    "xz": ("lzma", "LZMAError"),
    "zst": ("zstd", "ZstdError"),
}
# A data set is this many files of one type, counting only the folders that have `_LARGE_FOLDER` of them.
LARGEST_NOT_A_DATA_SET, _LARGE_FOLDER = 1000, 100
# Media, weights and archives would be opened for nothing, and source code quotes the messages that we look for.
_SKIPPED_SUFFIXES = frozenset(
    "png jpg jpeg gif webp bmp svg tif tiff wav mp3 flac mp4 pdf npy npz h5 hdf5 keras pt pth ckpt safetensors onnx "  # noqa: SIM905
    "bin distcp msgpack index meta tfrecord tfrecords parquet arrow csv tsv zip tar tgz so pyc py sh cc cpp "
    "cu h js ts rs go".split()
)
_SHARD = re.compile(r"-\d{3,}-of-\d{3,}$")
_SUGGESTS_OURS = re.compile(
    r"(?<![a-z])(logs?|out|err|std(out|err)|output|console|slurm|dmesg|syslog|oom|snap(shot)?|mem(ory)?|dump|options"
    r"|ipynb)(?![a-z])|\.[oe]\d+$|rank\d+\.(txt|pickle)$",
    re.IGNORECASE,
)
# TensorFlow's own <host>.trace.json.gz has no memory events.
_SUGGESTS_TRACE = re.compile(r"(trace|prof).*(?<!\.trace)\.json$", re.IGNORECASE)
_SUGGESTS_MEMORY_DATA = re.compile(
    r"(?<![a-z])(oom|snapshot|mem(ory)?|bfc)(?![a-z])[^.]*(\.(pickle|pkl|dump))?$", re.IGNORECASE
)


def unpacked_name(name: str) -> str:
    return name.rpartition(".")[0] if suffix_of(name) in PACKINGS else name


def worth_listing(name: str) -> bool:
    inner = unpacked_name(name)
    if file_names.is_of_no_use(inner):
        return False
    if format_by_name(inner):
        return True
    if suffix_of(inner) in _SKIPPED_SUFFIXES or _SHARD.search(inner):
        return False
    # Unpacking is slow, and most packed files are data.
    if inner == name or suffix_of(inner) in ("txt", "pickle", "pkl"):
        return True
    return bool(_SUGGESTS_OURS.search(inner) or _SUGGESTS_TRACE.search(inner))


def named_like_memory_data(name: str) -> bool:
    """Whether its owner would expect it to be read, as for oom.pickle or memory_dump."""
    return _SUGGESTS_MEMORY_DATA.search(unpacked_name(name)) is not None


def data_sets(paths: list[str]) -> dict[str, list[str]]:
    """The paths that are taken for data, by their type. Opening a hundred thousand files would take minutes."""
    folders = defaultdict(list)
    for path in paths:
        folder, _, name = path.rpartition("/")
        if not (format_by_name(unpacked_name(name)) or _SUGGESTS_OURS.search(name)):
            kind = f"*.{suffix_of(name)}" if "." in name and suffix_of(name).isalpha() else "no extension"
            folders[kind, folder].append(path)
    by_kind: defaultdict[str, list[str]] = defaultdict(list)
    for (kind, _), members in folders.items():
        if len(members) >= _LARGE_FOLDER:
            by_kind[kind] += _without_odd_ones(members)
    return {kind: members for kind, members in by_kind.items() if len(members) > LARGEST_NOT_A_DATA_SET}


def _without_odd_ones(paths: list[str]) -> list[str]:
    """Among files that are named alike but for their numbers, one such as train.txt is not of the set."""
    patterns = [re.sub(r"\d+", "", path) for path in paths]
    counts = Counter(patterns)
    alike = [path for path, pattern in zip(paths, patterns, strict=True) if counts[pattern] > 1]
    return alike if len(paths) - len(alike) < _LARGE_FOLDER else paths
