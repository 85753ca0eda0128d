"""The errors of programs that pass data between processes through /dev/shm."""

from dataclasses import replace

from ....memory.allocators.shortage import Verdict
from ....memory.failures.incident import Incident
from ....memory.runtime import Runtime
from ..dialect import Dialect, Message

DIALECT = Dialect()
message = DIALECT.message

_SHARED = Runtime(place="shared_memory", allocator_kind="system")
_FOR_PYTORCH = replace(_SHARED, framework="pytorch")
_FULL = Verdict("exhaustion", "There was no room left in shared memory.")


@message(
    scan_for=("us error",),
    pattern=r"Unexpected bus error encountered in worker|DataLoader worker \(pid \d{1,9}\) is killed by signal: Bus "
    r"error",
)
def worker_got_bus_error(found: Message) -> Incident:
    sentence = (
        "A data loader's worker got a bus error. That suggests that shared memory was full, and does not prove it: a "
        "mapped file that is cut short has the same effect."
    )
    return Incident(runtime=_FOR_PYTORCH, stated=Verdict("unknown", sentence))


@message(
    scan_for=("</torch_",),
    pattern=r"unable to (?:(?:write to|resize|stretch) file|allocate shared memory\(shm\) for file) </torch_",
)
def tensor_not_shared(found: Message) -> Incident:
    return Incident(runtime=_FOR_PYTORCH, stated=_FULL)


@message(
    scan_for=("/dev/shm/nccl", "posix_fallocate"),
    pattern=r"failed to extend /dev/shm/nccl|Call to posix_fallocate failed : No space left on device",
)
def nccl_segment_not_made(found: Message) -> Incident:
    return Incident(runtime=_SHARED, op="NCCL", stated=_FULL)


@message(scan_for=("object store",), pattern=r"in object store because it is full")
def ray_object_store_full(found: Message) -> Incident:
    stated = Verdict("exhaustion", "Ray's object store, which is kept in shared memory, was full.")
    return Incident(runtime=replace(_SHARED, supervisor="ray"), stated=stated)
