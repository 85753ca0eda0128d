"""Each rank of a job has a folder of its own."""

import os
import posixpath

from .recording.ranks import rank_folder


def own_logdir(logdir: str | os.PathLike[str]) -> str:
    """Ranks that shared a folder would mix their series, and every failure would be tried against every profile."""
    return posixpath.join(os.fspath(logdir), rank_folder(os.environ))
