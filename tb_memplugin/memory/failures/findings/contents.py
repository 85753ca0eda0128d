"""Findings about what is inside a compiled program. They hold whether or not it has failed."""

import re

from ...programs.contents import BufferGroup, ProgramContents
from ...runtime import Runtime
from ...sizes import MIB, counted, format_share, format_size, listed
from ..advice import advise
from .finding import Finding
from .roles import model_too_large

# The least share of the program's total that is worth a finding
_DOMINANT, _LARGE, _NOTABLE = 0.4, 0.25, 0.1
_FEW = 4  # A tensor, the steps of its softmax and its gradient
_VOCABULARY = 4000  # A last dimension this long is seldom a hidden layer's.
_SMALLEST = MIB
_IN_THE_LOSS = re.compile(r"cross_?entropy|log_?softmax|logsumexp|logits|loss", re.IGNORECASE)


def findings_inside(program: ProgramContents, runtime: Runtime) -> list[Finding]:
    """Each rule gives its finding a weight, about the bytes that it could save. The heaviest comes first."""
    runtime = runtime.completed_by(Runtime(framework=program.framework))
    rules = (_dominant_tensors, _tile_padding, _activations, _donation, _constants, _model)
    found = [pair for rule in rules if (pair := rule(program, runtime)) and pair[0] >= _SMALLEST]
    return [finding for _, finding in sorted(found, key=lambda pair: -pair[0])]


def largest_temporaries(program: ProgramContents, runtime: Runtime) -> Finding:
    """For a failure in which nothing stands out."""
    return Finding(
        kind="program_contents",
        label="program too large",
        title=f"{program.name} needs {format_size(program.totals.temp_bytes)} for its temporary tensors",
        evidence=f"{counted(program.temporaries.count, 'tensor')} are alive at once. {_most_of(program.temporaries)}",
        fix=advise("use_less", runtime.completed_by(Runtime(framework=program.framework))),
    )


def _dominant_tensors(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    group = program.commonest_size
    is_attention = len(group.dimensions) >= 3 and group.dimensions[-1] == group.dimensions[-2]
    if not _takes(group.bytes, _DOMINANT, program) or (group.count > _FEW and not is_attention):
        return None
    fix = advise("split_tensor", runtime)
    if is_attention:
        fix = (
            f"If these are attention scores, they grow with the square of the length. "
            f"{advise('slice_attention', runtime)}"
        )
    elif group.dimensions[-1:] >= (_VOCABULARY,) or any(_IN_THE_LOSS.search(each.name) for each in group.owners):
        fix = f"If these are logits, do not make them all at once. {advise('slice_loss', runtime)}"
    tensors = (
        f"One {group.shape} tensor takes" if group.count == 1 else f"{group.count} tensors like {group.shape} take"
    )
    # It is the more particular finding, so it goes before activations that are mostly these very tensors.
    return int(1.5 * group.bytes), Finding(
        kind="dominant_tensors",
        label="large tensor",
        title=f"{tensors} {_share(group.bytes, program)} of the program's memory",
        evidence=f"That is {format_size(group.bytes)} of {_total(program)}. {_most_of(group)}",
        fix=f"{fix} {advise('smaller_batch', runtime)}",
    )


def _activations(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    kept = program.activations
    if not _takes(kept.bytes, _LARGE, program):
        return None
    return kept.bytes, Finding(
        kind="activations",
        label="activations",
        title=f"Activations kept for the backward pass take {_share(kept.bytes, program)} of the program's memory",
        evidence=f"The forward pass keeps {format_size(kept.bytes)} of {_total(program)}. Recomputing could free "
        f"that much at most. {_most_of(kept)}",
        fix=f"{advise('recompute', runtime)} {advise('smaller_batch', runtime)}",
    )


def _donation(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    gain, arguments = program.donation_gain, program.donatable
    if runtime.framework != "jax" or not _takes(gain, _NOTABLE, program):
        return None
    evidence = (
        f"{format_size(arguments.bytes)} of arguments stay beside outputs of the same shapes. {_most_of(arguments)}"
    )
    if gain < arguments.bytes:
        evidence += f" The temporaries would grow by {format_size(arguments.bytes - gain)}, which is taken off."
    return gain, Finding(
        kind="donation",
        label="not donated",
        title=f"Donating arguments would save about {format_size(gain)}",
        evidence=evidence,
        fix="Name them in `jax.jit(..., donate_argnames=...)`, if the caller does not use the old values again.",
    )


def _constants(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    constants = program.constants
    if not _takes(constants.bytes, _NOTABLE, program):
        return None
    return constants.bytes, Finding(
        kind="constants",
        label="large constant",
        title=f"Constants take {_share(constants.bytes, program)} of the program's memory",
        evidence=f"{format_size(constants.bytes)} is compiled into it, beside any array that it was copied from. "
        f"The largest is {constants.shape}. {_most_of(constants)}",
        fix="The function captures an array from outside. Pass it as an argument, or only the part that a call needs.",
    )


def _tile_padding(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    padding = program.tile_padding
    if not _takes(padding.bytes, _LARGE, program):
        return None
    return 2 * padding.bytes, Finding(  # Doubled, since removing padding costs nothing.
        kind="tile_padding",
        label="tile padding",
        title=f"Tile padding takes {_share(padding.bytes, program)} of the program's memory",
        evidence=f"{format_size(padding.bytes)} of {_total(program)} holds no data. The worst shape is "
        f"{padding.shape}. {_most_of(padding)}",
        fix=advise("fit_tiles", runtime),
    )


def _model(program: ProgramContents, runtime: Runtime) -> tuple[int, Finding] | None:
    finding = model_too_large(program.roles, runtime)
    weight = program.roles.of_the_model // 4  # lowered, since the model is the hardest thing to change
    return (weight, finding) if finding else None


def _takes(size: int, share: float, program: ProgramContents) -> bool:
    return size >= share * program.totals.total_bytes > 0


def _share(size: int, program: ProgramContents) -> str:
    return format_share(size / program.totals.total_bytes)


def _total(program: ProgramContents) -> str:
    return f"the {format_size(program.totals.total_bytes)} that {program.name} needs"


def _most_of(group: BufferGroup) -> str:
    owners = [f"{owner.name} ({format_size(owner.bytes)})" for owner in group.owners if owner.bytes >= group.bytes / 50]
    return f"Most is from {listed(owners)}." if owners else ""
