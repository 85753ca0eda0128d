"""What compiling a JAX function tells, without running it: its program, and the largest batch that fits."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import fsspec

from ..errors import MempluginError
from ..formats.schemas import message_class
from ..formats.xla.placement import plan_of
from ..formats.xla.proto import read_proto
from ..memory.predictions.batches import LARGEST_BATCH
from ..memory.programs.buffers import totals_of
from ..memory.sizes import MIB, parse_size
from .ranks import own_logdir

_CPU_SCRATCH = 6  # times the largest tensor that a program makes. Real jobs took up to 5.
_KEPT_BY_MALLOC = 64 * MIB  # the most freed scratch that it keeps for each thread


def write_program(logdir: str | os.PathLike[str], function: Any, *args: Any, **kwargs: Any) -> str:
    """Compiles `function` for these arguments, and writes its program into `logdir`. Returns the file's path.

    Nothing is run or allocated, so the arguments can be `jax.ShapeDtypeStruct`s of any size. `function` can also be
    what `lower` or `compile` returned. Programs of one name are numbered, so none replaces another.
    """
    data = _serialized(_compiled_for(function, *args, **kwargs))
    name = re.sub(r"[^\w.-]", "_", read_proto(data).name or "")[:100]
    filesystem, folder = fsspec.core.url_to_fs(own_logdir(logdir))
    filesystem.makedirs(folder, exist_ok=True)
    paths = (f"{folder.rstrip('/')}/{name}.{number}.hlo.pb" for number in count())
    path = next(path for path in paths if not filesystem.exists(path))
    filesystem.pipe_file(path, data)
    return path


def _compiled_for(function: Any, *args: Any, **kwargs: Any) -> Any:
    import jax

    if isinstance(function, jax.stages.Compiled):
        return function
    if isinstance(function, jax.stages.Lowered):
        return function.compile()
    return (function if hasattr(function, "lower") else jax.jit(function)).lower(*args, **kwargs).compile()


def _serialized(compiled: Any) -> bytes:
    """As an HloProto. Older releases of JAX give that whole, and newer ones its two parts."""
    analysis = compiled.memory_analysis()
    if whole := getattr(analysis, "serialized_hlo_proto", None):
        return bytes(whole)
    if not (assignment := getattr(analysis, "serialized_buffer_assignment_proto", None)):
        raise MempluginError("JAX gives no buffer assignment on this backend. Set XLA_FLAGS=--xla_dump_to=logs/xla.")
    module = compiled.runtime_executable().hlo_modules()[0].as_serialized_hlo_module_proto()
    return bytes(message_class("hlo", "HloParts")(module=module, assignment=assignment).SerializeToString())


@dataclass(frozen=True)
class LargestBatch:
    largest_batch: int  # 0 if not even 1 fits
    need_bytes: dict[int, int]  # at each batch that was compiled


def largest_batch(function: Any, arguments: Callable[[int], Sequence[Any]], limit: int | str) -> LargestBatch:
    """The largest batch at which a JAX function's program fits in `limit`, which is in bytes or written like "16GiB".

    `arguments` gives the function's arguments for a batch, as `jax.ShapeDtypeStruct`s. Each batch that is tried is
    compiled, which is exact and allocates nothing. What the job holds beside those arguments comes on top.
    """
    most, needs = parse_size(limit) if isinstance(limit, str) else limit, dict[int, int]()

    def fits(batch: int) -> bool:
        needs[batch] = _need(_compiled_for(function, *arguments(batch)))
        return needs[batch] <= most

    fitting, failing = 0, None
    while failing is None or failing - fitting > 1:
        if fitting >= LARGEST_BATCH:
            raise MempluginError(f"Even a batch of {fitting:,} fits. Check that `arguments` uses the batch.")
        batch = _next_try(fitting, failing, needs, most)
        fitting, failing = (batch, failing) if fits(batch) else (fitting, batch)
    return LargestBatch(fitting, dict(sorted(needs.items())))


def _need(compiled: Any) -> int:
    """On a CPU, XLA's libraries take scratch from malloc, and a step can begin before the last has freed its arena.

    The two do not coincide, except for the scratch that malloc has kept.
    """
    program = read_proto(_serialized(compiled))
    assert program.module
    assert program.allocations
    assert program.values
    totals = totals_of(program.allocations)
    if compiled.runtime_executable().local_devices()[0].platform != "cpu":
        return totals.total_bytes
    buffers = plan_of(program.module(), program.allocations, program.values).buffers
    made = [each.size for each in buffers if program.allocations[each.allocation].purpose in ("temporary", "output")]
    scratch = _CPU_SCRATCH * max(made, default=0)
    kept = min(scratch, _KEPT_BY_MALLOC) * (os.cpu_count() or 1)
    return totals.total_bytes + max(scratch, totals.temp_bytes + kept)


def _next_try(fitting: int, failing: int | None, needs: dict[int, int], most: int) -> int:
    """Compiling is slow, so every other try is where a line between the two ends meets the limit."""
    if failing is None:
        return max(8 * fitting, 1)
    share = (most - needs[fitting]) / (needs[failing] - needs[fitting]) if len(needs) % 2 else 0.5
    return min(max(fitting + round(share * (failing - fitting)), fitting + 1), failing - 1)
