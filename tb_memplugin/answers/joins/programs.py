"""Finds the program whose arena a request was."""

from collections.abc import Iterable
from dataclasses import replace

from ...errors import FormatError
from ...memory.failures.incident import Program
from ...run_names import are_related
from ..programs import ListedProgram
from .arenas import SMALLEST_MATCHED, as_requested, may_run_program
from .failure import Failure


def join_program(failure: Failure, programs: Iterable[ListedProgram]) -> Failure:
    incident, request = failure.incident, failure.incident.request
    may_be_compiled = incident.program or (incident.runtime.allocator_kind == "bfc" and may_run_program(incident.op))
    if not (request and may_be_compiled):
        return failure
    found = [each for each in programs if any(as_requested(size).overlaps(request) for size in each.arenas)]
    related = [each for each in found if are_related(each.run, failure.run)]
    # A dump is often kept in a folder of its own, beside the log's. So for a large request, any run's will do.
    if related or request.low < SMALLEST_MATCHED:
        found = related
    logged = incident.program or Program()
    found = [each for each in found if each.name == logged.name] or found
    if len({each.name for each in found}) != 1:
        return failure
    try:
        program = replace(logged, name=logged.name or found[0].name, contents=found[0].contents())
    except FormatError:  # It is listed among the problems when the programs are.
        return failure
    return replace(failure, incident=replace(incident, program=program), program=found[0].id)
