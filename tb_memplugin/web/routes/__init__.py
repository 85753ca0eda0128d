"""The tab's routes, by name. Each is a few lines around a plain function.

A route's return type is the type of its answer in the frontend: `make types` generates frontend/api/types.ts from it.
Files are named only by ids that the index gave out.
"""

from collections.abc import Callable

from ...answers.logdir import Logdir
from ..arguments import Arguments
from . import disk, failures, model, pools, summaries, traces

Route = Callable[[Logdir, Arguments], object]
ROUTES: dict[str, Route] = {
    name.removeprefix("get_"): function
    for module in (failures, pools, traces, summaries, disk, model)
    for name, function in vars(module).items()
    if name.startswith("get_")
}
