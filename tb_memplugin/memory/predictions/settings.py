"""What other settings of PyTorch's allocator would do to the pool that a job needs."""

from dataclasses import dataclass, replace
from functools import partial

from ..allocators.simulated import Advance
from ..sizes import LARGEST, MIB
from .caching_recording import CachingRecording
from .recording import Recording
from .search import lowest_fit, step_for

_SPLIT_SIZES = (512, 256, 128, 64, 32)  # in MiB. Of equally good ones the largest wins, since it costs the least speed.


@dataclass(frozen=True)
class SettingResult:
    setting: str  # as it is typed in PYTORCH_CUDA_ALLOC_CONF
    smallest_limit_bytes: int


def compare_settings(recording: Recording, region_order: list[int], advance: Advance) -> list[SettingResult]:
    """With `expandable_segments` toggled, and with the best `max_split_size_mb`. Other allocators have neither."""
    if not isinstance(recording, CachingRecording):
        return []
    recorded, step = recording.trace.runtime.settings, step_for(recording.least_bytes)

    def fits(job: Recording, steps: int) -> bool:
        return job.run("growth", steps * step, region_order, advance)[0]

    def smallest(job: Recording, fitting: int | None = None) -> int:
        """The smallest limit, in steps. `fitting` is one that is already known to fit."""
        if fitting is None:
            pool = job.run("growth", LARGEST, region_order, advance)[1]
            fitting = -(-pool.ample_limit(job.program) * job.rules.granule // step)
        failing = -(-job.least_bytes // step) - 1
        return lowest_fit(partial(fits, job), failing, fitting)

    was_on = recorded.expandable_segments == "on"
    # Placing the earlier blocks anew packs them better than the job did. So that gain is added back.
    packing = 0
    if recording.inherits_pool and not was_on:
        packing = max(smallest(recording) - smallest(recording.with_settings(recorded)), 0)
    toggled = smallest(recording.with_settings(replace(recorded, expandable_segments="off" if was_on else "on")))
    results = [SettingResult(f"expandable_segments:{not was_on}", toggled * step)]

    best: tuple[int, int] | None = None
    largest_request = int(recording.granules.max()) * recording.rules.granule
    for size in (size for size in _SPLIT_SIZES if size * MIB <= largest_request):
        job = recording.with_settings(replace(recorded, expandable_segments="off", max_split_size=size * MIB))
        if best is None or fits(job, best[0] - 1):
            best = smallest(job, best and best[0] - 1), size
    if best:
        setting = f"{'expandable_segments:False,' if was_on else ''}max_split_size_mb:{best[1]}"
        results.append(SettingResult(setting, (best[0] + packing) * step))
    return results
