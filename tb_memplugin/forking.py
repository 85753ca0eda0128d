"""Whether this process can be forked. A fork is ready at once, while a new interpreter must import the readers."""

import os


def is_safe_to_fork() -> bool:
    """Another thread could hold a lock, which the fork would wait for for ever."""
    return os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) == 1
