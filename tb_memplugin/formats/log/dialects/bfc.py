"""The report that the BFC allocator of TensorFlow and JAX prints when it gives up, and its harmless warning."""

import numpy as np

from ....memory.allocators import bfc
from ....memory.failures.incident import Program
from ....memory.runtime import Framework, Runtime, Settings
from ....memory.sizes import KIB, LARGEST, Amount
from ...columns import Interner
from ..dialect import Dialect, Message
from ..phrase import Phrase
from ..printed import FIGURE, SIZE, amount
from ..statements import ChunkRows, Harmless, ReportLine, ReportPart

DIALECT = Dialect()
message = DIALECT.message

_ALLOCATOR = Phrase(r"Allocator \(([^()\n]{1,80})\) r$")
_ASYNC_ALLOCATOR = Phrase(r"(\w{1,80})\s*$")
_NOT_A_FAILURE = Phrase(r"^(?: from the \w{1,10} end)?(?: with freed_by_count|\.? The caller indicates)")
_A_FAILURE = Phrase(r"^\.? (?:Current allocation|See logs)")
# The op can be empty, and then the next line must not be taken for it. It can also be wrapped onto a line of its own.
_OP = Phrase(
    r"^[\w\s]{0,40}?requested by op(?:[^\S\n]+|\s+(?=\S+/\S+\s*\n))(?!If\s|[IWEF]\d{4}\s|\d)([\w./:<>=,-]{1,300})"
)
# A function makes a request of its own only when XLA has compiled it. Otherwise its ops do.
_COMPILED_OP = Phrase(r"^__inference_|Xla(?:Run|Launch)|_xla_run")
_TENSORFLOW_PATH = Phrase(r"(?<!org_tensorflow/)\b(tensorflow[/\\](core|tsl|compiler)|local_xla|local_tsl|itex)\b")
_DEVICE_MEMORY = Phrase(r"Free memory/Total memory: (\d{1,18})/(\d{1,18})\s")
_COUNT = Phrase(r"(\d{1,12})\s+$")


def _request(size: str) -> dict[str, Amount]:
    return {"request": amount(size).rounded_up(bfc.GRANULE)}


@message(
    scan_for=("ut of memory", "to allocate"),
    # "Ran" in a header that comes last, and "ran" in one that comes first
    pattern=rf"an out of memory trying to allocate (?P<size>{SIZE})"
    r"(?:\s*\(rounded to (?P<rounded>\d{1,20})(?: Bytes)?\))?",
)
def header(found: Message) -> ReportLine | Harmless:
    if _NOT_A_FAILURE.search(found.after):
        return Harmless(amount(found["size"]))
    name, op = _ALLOCATOR.search(found.before[-120:]), _OP.search(found.after)
    is_tensorflow = op or _TENSORFLOW_PATH.search(found.before)
    comes_last = "R" in found.before[-1:]
    return ReportLine(
        part=ReportPart.CLOSING_HEADER if comes_last else ReportPart.HEADER,
        # A header that is cut after the size could be the harmless warning.
        proves_failure=bool(comes_last or found["rounded"] or _A_FAILURE.search(found.after)),
        amounts=_request(found["rounded"] or found["size"]),
        runtime=Runtime(
            framework="tensorflow" if is_tensorflow else None,
            vendor="intel" if "itex" in found.before[-120:] else None,
            place="device" if comes_last else None,
        ),
        program=Program(name=op[1]) if op and _COMPILED_OP.search(op[1]) else None,
        allocator=name[1] if name else None,
        op=op[1] if op else None,
    )


@message(scan_for=("to allocate",), pattern=r"cuMemAllocAsync failed to allocate (?P<size>\d{1,20}) bytes")
def async_header(found: Message) -> ReportLine:
    """The allocator that can replace BFC prints a header and the stats."""
    name, memory = _ASYNC_ALLOCATOR.search(found.before[-120:]), _DEVICE_MEMORY.search(found.after)
    device = {"device_free": amount(memory[1]), "device_total": amount(memory[2])} if memory else {}
    framework: Framework | None = "tensorflow" if _TENSORFLOW_PATH.search(found.before) else None
    return ReportLine(
        part=ReportPart.HEADER,
        amounts=_request(found["size"]) | device,
        runtime=Runtime(framework=framework, vendor="nvidia", allocator_kind="stream_ordered"),
        allocator=name[1] if name else None,
    )


@message(scan_for=("BFCAllocator",), pattern=r"BFCAllocator dump for (?P<allocator>\w{1,80})", stands_alone=False)
def title(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.TITLE, allocator=found["allocator"])


@message(
    scan_for=("Chunks in use",),
    stands_alone=False,
    pattern=r"Bin \((?P<floor>\d{1,12})\):\s*Total Chunks: (?P<count>\d{1,12}), Chunks in use: \d{1,12}(?P<dot>\.)?",
)
def bin_summary(found: Message) -> ReportLine:
    return ReportLine(
        part=ReportPart.BINS, key=int(found["floor"]), count=int(found["count"]), counts_only_free=not found["dot"]
    )


@message(scan_for=("Bin for",), pattern=rf"Bin for (?P<size>{SIZE}) was", stands_alone=False)
def bin_of_request(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.REQUEST_BIN, amounts=_request(found["size"]))


@message(scan_for=("Next region",), pattern=r"Next region of size (?P<size>\d{1,18})(?=\D)", stands_alone=False)
def region(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.CHUNKS, key=None, region_size=int(found["size"]))


@message(
    scan_for=("InUse", "Chunk at"),
    pattern=r"(InUse|Free|Chunk) at (?:0x)?([0-9a-fA-F]{1,16}) (?:next \d{1,20} )?of size (\d{1,18})(?=\D)"
    r"(?: (?:tag \w{1,20} )?by op (.{0,300}?) action_count)?",
    reach=16 * KIB,  # Old releases list all the free chunks after the last used one.
    comes_in_runs=True,
)
def chunks(found: Message) -> ReportLine:
    ops = Interner()
    rows = [
        (min(int(address, 16), LARGEST), int(size), state != "Free", ops[op])
        for state, address, size, op in (match.groups("") for match in found.matches)
    ]
    return ReportLine(part=ReportPart.CHUNKS, key=None, chunks=ChunkRows(np.array(rows, dtype=np.int64), list(ops)))


@message(scan_for=("totalling",), pattern=r"Chunks of size (?P<size>\d{1,18}) totalling", stands_alone=False)
def chunks_of_one_size(found: Message) -> ReportLine:
    count = _COUNT.search(found.before[-40:])
    return ReportLine(part=ReportPart.SIZES, key=int(found["size"]), count=int(count[1]) if count else None)


@message(scan_for=("Sum Total",), pattern=rf"Sum Total of in-use chunks: (?P<in_use>{SIZE})", stands_alone=False)
def sum_in_use(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.SUM, amounts=found.amounts("in_use"))


@message(
    scan_for=("memory_limit_",),
    pattern=rf"(?:total_region_allocated_bytes_|Total bytes in pool|Total size in pool): (?P<pool>{FIGURE}) "
    rf"memory_limit_: (?P<limit>{FIGURE})(?: available (?:bytes|size): (?P<headroom>{FIGURE}))?",
    stands_alone=False,
)
def totals(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.TOTALS, amounts=found.amounts("pool", "limit", "headroom"))


@message(
    scan_for=("memory summary",),
    stands_alone=False,
    pattern=rf"Allocator memory summary: rounded request (?P<size>{SIZE}), total free in pool {SIZE}, largest free "
    rf"chunk[\w\s]{{1,40}}?(?P<largest_free>{SIZE}),(?P<unread>[^:]{{0,200}}?)unallocated bytes (?P<headroom>{SIZE}), "
    rf"pool size (?P<pool>{SIZE}), pool limit (?P<limit>{SIZE})",
)
def totals_since_2_22(found: Message) -> ReportLine:
    amounts = found.amounts("pool", "limit", "headroom", "largest_free") | _request(found["size"])
    return ReportLine(part=ReportPart.TOTALS, key="summary", amounts=amounts)


@message(scan_for=("growth hint",), pattern=r"\(growth (?:(?P<on>enabled)|disabled)", stands_alone=False)
def growth_hint(found: Message) -> ReportLine:
    runtime = Runtime(settings=Settings(growth=bool(found["on"])))
    return ReportLine(part=ReportPart.TOTALS, key="growth", proves_failure=False, runtime=runtime)


@message(scan_for=("Stats:",), pattern=r"Stats:", stands_alone=False, needs_neighbour=True)
def stats_title(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.STATS, proves_failure=False)


@message(
    scan_for=("Limit:",),
    pattern=rf"Limit:(?<!\wLimit:)\s*(?P<limit>{FIGURE})",
    stands_alone=False,
    needs_neighbour=True,
)
def stats_limit(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.STATS, key="limit", amounts=found.amounts("limit"))


@message(scan_for=("InUse",), pattern=rf"InUse:(?<!MaxInUse:)\s*(?P<in_use>{FIGURE})", needs_neighbour=True)
def stats_in_use(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.STATS, key="in_use", amounts=found.amounts("in_use"))


@message(scan_for=("InUse",), pattern=rf"MaxInUse:\s*(?P<peak>{FIGURE})", needs_neighbour=True)
def stats_peak(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.STATS, key="peak", amounts=found.amounts("peak"))


@message(
    scan_for=("NumAllocs",), pattern=r"NumAllocs:\s*(?P<count>\d{1,18})(?=\D)", stands_alone=False, needs_neighbour=True
)
def stats_allocations(found: Message) -> ReportLine:
    return ReportLine(part=ReportPart.STATS, key="allocations", count=int(found["count"]))


@message(
    scan_for=("ator.cc:",), pattern=r"allocator\.cc:\d{1,5}\] (?:(?P<bar>[*_x]{100})|<allocator contains no memory>)"
)
def occupancy_bar(found: Message) -> ReportLine:
    return ReportLine(
        part=ReportPart.BAR,
        proves_failure=False,
        bar=found["bar"] or None,
        amounts={} if found["bar"] else {"pool": Amount.exactly(0)},
    )
