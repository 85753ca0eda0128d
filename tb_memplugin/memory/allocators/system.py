"""The operating system, asked for RAM or shared memory. Its refusal never says how much was in use, or allowed."""

from dataclasses import dataclass

from ..runtime import Runtime
from .rules import Rules
from .shortage import Shortage, Verdict
from .simulated import Advance, SimulatedPool, in_batches
from .verdict import by_totals

ONLY_TENSORS = (
    "Only the tensors in the trace are counted. The process's own memory comes on top: Python, the libraries and the "
    "data."
)


def judge(shortage: Shortage) -> Verdict:
    refused = f"{shortage.request} of RAM" if shortage.request else "more RAM"
    unknown = f"The system refused {refused}. The error does not say how much was in use, or how much was allowed."
    if shortage.in_use and shortage.limit:
        unknown = f"The system refused {refused}, with {shortage.in_use} in use against a limit of {shortage.limit}."
    return by_totals(shortage) or shortage.stated or Verdict("unknown", unknown)


@dataclass
class SystemPool(SimulatedPool):
    """No pool: virtual memory leaves no holes, so a job needs the sum of what is live."""

    held: int = 0  # throughout, beside what the program asks for
    _most_in_use: int = 0

    def run(self, program: list[int], advance: Advance) -> bool:
        starts, ends, limit, in_use, most, end = self.starts, self.ends, self.limit, self.held, 0, 0
        for steps in in_batches(program, advance):
            for step in steps:
                if step < 0:
                    in_use -= ends[~step] - starts[~step]
                    continue
                if (in_use := in_use + step) > most:
                    if in_use > limit:
                        return False
                    most = self._most_in_use = in_use
                starts.append(end)
                ends.append(end := end + step)
        return True

    def ample_limit(self, program: list[int]) -> int:
        return self._most_in_use

    @classmethod
    def remarks(cls, runtime: Runtime) -> list[str]:
        return [
            ONLY_TENSORS,
            "A sure yes leaves room for malloc's holes. With `MALLOC_MMAP_THRESHOLD_=131072` in its environment, a job "
            "on Linux has next to none, and gets near the other end of the range. Its steps may then be slower.",
        ]


RULES = Rules(granule=1, judge=judge, simulated_pool=SystemPool)
