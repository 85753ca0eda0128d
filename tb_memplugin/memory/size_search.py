"""Finding sizes by the text that a table shows for them."""

import re

import numpy as np

from .arrays import Ints, Mask
from .sizes import PREFIXES, format_size, parse_size

_WITH_PREFIX = re.compile(rf"[\d.]+\s*[{PREFIXES}]", re.IGNORECASE)


def sizes_matching(sizes: Ints, search: str) -> Mask:
    """A number of bytes finds exactly that size. "1.12 KiB" finds every size that is shown so."""
    try:
        wanted = parse_size(search)
    except ValueError:
        return np.zeros(len(sizes), dtype=np.bool_)
    if not _WITH_PREFIX.match(search.strip()):
        return np.asarray(sizes == wanted)
    # Just under 1 MiB reads "1024 KiB", so the typed text counts as well as the usual one.
    texts = {_squeezed(search), _squeezed(format_size(wanted))}
    near = np.unique(sizes[np.abs(sizes - wanted) <= wanted // 100])
    return np.isin(sizes, [size for size in near.tolist() if _squeezed(format_size(size)) in texts])


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
