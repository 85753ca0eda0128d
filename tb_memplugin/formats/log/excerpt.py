"""Picks allocator reports and out-of-memory errors out of a job's output, and nothing else: it may hold secrets.

Lines are not kept, only the parts of them that match what the frameworks print.
"""

from __future__ import annotations

import re

from .exceptions import TELLING, TORCH_ASYNC
from .messages import ERRORS
from .printed import FIGURE
from .unwrap import TERMINAL_CODE

LONGEST_LINE = 1 << 16
_FOLLOWING = 150  # lines after an error in which its op and XLA's buffers are looked for
_RANK = re.compile(r"\[(?:rank|default)\d+\]:|\[\d+,\d+\]<std(?:err|out)>:|\(\w+ pid=\d+\)| *\d+:(?= )")
_STAMP = r"(?:\d{4}-\d\d-\d\d [\d:.]+: [IWEF] |[IWEF]\d{4} [\d:.]+ +\d+ )"
# The logger writes a whole line at once, so nothing of the job's follows its prefix.
_REPORT = re.compile(rf"{_STAMP}[\w./-]*(?:bfc|cudamallocasync)_allocator\.cc:\d+\] .*")
_REPORT_REST = re.compile(
    rf"(?:Limit|InUse|MaxInUse|NumAllocs|MaxAllocSize): +{FIGURE}(?=\s*$)|Current allocation summary follows\."
    r"|Reported by CUDA: Free memory/Total memory: \d+/\d+"
)
_BUFFER = re.compile(
    r'Buffer \d+: $|Size: [\d.]+[KMGT]?i?B $|op_name="[^"\[]*["\[]|source_file="[^"]*" source_line=\d+|={5,} $'
    r"|(?:Entry Parameter Subs|S)hape: (?:\(?[a-z]+\d*\w{0,12}\[[\d,]*\](?:\{[\d,]*\})?\)?(?:, )?)+"
)
_AROUND_AN_ERROR = (re.compile(_STAMP), *ERRORS, *TELLING)
_NODE = re.compile(r"\[\[\{\{node [\w./-]+\}\}\]\]|\[Op:\w+\]")
_AFTER_AN_ERROR = (_REPORT_REST, _BUFFER, _NODE, *TORCH_ASYNC.values())
_WORTH_A_LOOK = re.compile(rb"llocat|OOM|Dst tensor|CUDA error|out of memory")


class Excerpts:
    """Fed output piece by piece, it holds only the line that is still open."""

    def __init__(self) -> None:
        self._open = b""
        self._following = 0

    def feed(self, data: bytes) -> bytes:
        text, _, rest = (self._open + data).replace(b"\r", b"\n").rpartition(b"\n")
        self._open = rest[-LONGEST_LINE:]
        if not (self._following or _WORTH_A_LOOK.search(text)):
            return b""
        lines = TERMINAL_CODE.sub("", text.decode(errors="replace")).split("\n")
        return "".join(map(self._excerpt, lines)).encode()

    def _excerpt(self, line: str) -> str:
        self._following = max(self._following - 1, 0)
        rank = _RANK.match(line)
        line = line[rank.end() :] if rank else line
        if report := _REPORT.search(line):
            parts, self._following = [report[0]], _FOLLOWING
        elif any(regex.search(line + "\n") for regex in ERRORS):
            parts, self._following = _matching(_AROUND_AN_ERROR, line + "\n"), _FOLLOWING
        else:
            parts = _matching(_AFTER_AN_ERROR, line + " ") if self._following else []
        return f"{rank[0] + ' ' if rank else ''}{' '.join(parts)}\n" if parts else ""


def _matching(patterns: tuple[re.Pattern[str], ...], line: str) -> list[str]:
    """The stretches of the line that some pattern covers."""
    spans: list[list[int]] = []
    for start, end in sorted(match.span() for regex in patterns for match in regex.finditer(line)):
        if spans and start <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    return [line[start:end].strip() for start, end in spans]
