"""Findings from what the memory is for. The model's share decides whether a smaller batch can help."""

from typing import TYPE_CHECKING

from ...pool.owners import NO_LAYER, Holding
from ...pool.roles import RoleSplit
from ...runtime import Runtime
from ...sizes import format_share, format_size, listed
from ..advice import advise
from .finding import Finding

if TYPE_CHECKING:
    from .case import Case

_NEARLY_ALL, _MOST, _MUCH = 0.85, 0.5, 0.35  # shares of what is in use
_LAYERS_NAMED = 3
UNFINISHED = "The step was still in its forward pass, so a later layer may need more than any of these."


def by_role(case: Case) -> Finding | None:
    if not (case.roles and case.blames_the_pools_contents) or case.leak:
        return None
    return model_too_large(case.roles, case.runtime) or _activations(case, case.roles)


def model_too_large(roles: RoleSplit, runtime: Runtime) -> Finding | None:
    share = roles.of_the_model / max(roles.total, 1)
    if share < _MOST:
        return None
    parts = {"weights": roles.weights, "optimizer state": roles.optimizer, "gradients": roles.gradients}
    held = {name: size for name, size in parts.items() if size >= roles.of_the_model / 50}
    each = [f"{format_size(size)} is {name}" for name, size in held.items()]
    evidence = f"Of {format_size(roles.total)}, {listed(each)}."
    rest = format_size(roles.total - roles.of_the_model)
    fixes = [advise("shard_model", runtime)]
    if len(held) > 1:
        fixes.insert(0, "Train fewer of the weights, as LoRA does: frozen ones need no gradient and no state.")
    if roles.optimizer >= roles.weights / 2:
        fixes.insert(0, f"{advise('lighter_optimizer', runtime)} That frees up to {format_size(roles.optimizer)}.")
    batch = "A smaller batch cannot help" if share >= _NEARLY_ALL else "A smaller batch helps only so far"
    return Finding(
        kind="model_state",
        label="model too large",
        title=f"{listed(list(held)).capitalize()} take {format_share(share)} of the memory",
        evidence=f"{evidence} {batch}: these stay the same, and everything else is {rest}.",
        fix=" ".join([fixes[0], *(f"Or {fix[0].lower()}{fix[1:]}" for fix in fixes[1:])]),
    )


def _activations(case: Case, roles: RoleSplit) -> Finding | None:
    if roles.activations < _MUCH * roles.total:
        return None
    evidence = [
        f"They hold {format_size(roles.activations)}, and grow with the batch: half of it frees about "
        f"{format_size(roles.activations / 2)}.",
        _largest(case.activations_by_layer),
        UNFINISHED if case.is_in_first_forward_pass else "",
    ]
    return Finding(
        kind="activations",
        label="activations",
        title=f"Activations take {format_share(roles.activations / roles.total)} of the memory",
        evidence=" ".join(filter(None, evidence)),
        fix=case.advise("use_less"),
    )


def _largest(layers: list[Holding]) -> str:
    named = [f"{each.name} ({format_size(each.bytes)})" for each in layers if each.name != NO_LAYER]
    return f"The most is in {listed(named[:_LAYERS_NAMED])}." if named else ""
