"""The compiled programs of a logdir, each once however many files hold it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, partial

from ..errors import FormatError
from ..formats.xla.file_names import stem_of
from ..logdir.cache import Cache
from ..logdir.contents import StoredProgram, StoredTrace
from ..logdir.files import Problem
from ..memory.programs.buffers import MAIN_MEMORY, Allocation, BufferPlan, Totals, totals_of
from ..memory.programs.contents import ProgramContents, contents_of
from ..memory.programs.trace import trace_of
from ..memory.runtime import Runtime
from ..memory.traces.trace import Trace
from ..run_names import are_related

MINOR_SHARE = 0.05  # of the largest program of its run. Lists leave these out until they are asked for.
_NO_ASSIGNMENT = (
    "The program {} has no buffer assignment beside it, so it does not say where its tensors are. Add its "
    "*-buffer-assignment.txt. If there is none, compiling did not finish."
)
_NO_MODULE = "This buffer assignment needs its program beside it, the dump's *after_optimizations.txt."


@dataclass(frozen=True, eq=False)
class ListedProgram:
    """What is known without parsing its instructions, and the way to the rest."""

    module: StoredProgram
    assignment: StoredProgram  # the same, unless it is a text dump
    cache: Cache

    @property
    def id(self) -> str:
        return self.module.id

    @property
    def run(self) -> str:
        return self.module.run

    @cached_property
    def name(self) -> str:
        """TensorFlow adds the function's attributes to its name."""
        return (self.module.name or "").removeprefix("a_inference_").partition("__Xla")[0]

    @property
    def allocations(self) -> list[Allocation]:
        return self.assignment.allocations or []

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.allocations)

    @cached_property
    def arenas(self) -> list[int]:
        """The sizes that it asks an allocator for, for its temporaries."""
        return [a.size for a in self.allocations if (a.purpose, a.space) == ("temporary", MAIN_MEMORY) and a.size]

    @cached_property
    def traces(self) -> dict[int, StoredTrace]:
        """By memory space."""
        spaces = sorted({MAIN_MEMORY, *(allocation.space for allocation in self.allocations if allocation.size)})
        return {
            space: StoredTrace(
                id=self.id if space == MAIN_MEMORY else f"{self.id}#space{space}",
                run=self.run,
                path=self.module.path,
                host=None,
                allocator=self.name,
                runtime=Runtime(allocator_kind="compiler"),
                load=partial(self._trace, space),
            )
            for space in spaces
        }

    def contents(self) -> ProgramContents:
        return self.cache.get((self.module, self.assignment, "contents"), lambda: contents_of(self._plan(), self.name))

    def _trace(self, space: int) -> Trace:
        return self.cache.get((self.module, self.assignment, space), lambda: trace_of(self._plan(), self.name, space))

    def _plan(self) -> BufferPlan:
        return self.cache.get((self.module, self.assignment), self._parse)

    def _parse(self) -> BufferPlan:
        from ..formats.xla.placement import plan_of

        parse_module, parse_values = self.module.load().module, self.assignment.load().values
        assert parse_module
        assert parse_values
        try:
            return plan_of(parse_module(), self.allocations, parse_values)
        except FormatError as error:
            raise FormatError(f"The program {self.name} cannot be read. {error}") from None
        except (LookupError, ValueError) as error:
            raise FormatError(f"The program {self.name} is damaged: {type(error).__name__}: {error}") from None


class Programs:
    def __init__(self, stored: list[StoredProgram], unreadable: list[str], cache: Cache) -> None:
        """`unreadable` has the paths of the files that already have a problem."""
        self.problems: list[Problem] = []
        whole = [ListedProgram(each, each, cache) for each in stored if each.name and each.allocations]
        accounted_for = {*(stem_of(program.module.path) for program in whole), *map(stem_of, unreadable)}
        halves = [each for each in stored if not (each.name and each.allocations)]
        listed = _without_copies([*whole, *self._paired(halves, accounted_for, cache)])
        self.by_id = {each.id: each for each in sorted(listed, key=lambda each: -each.totals.total_bytes)}
        self.by_trace = {trace.id: each for each in self.by_id.values() for trace in each.traces.values()}
        self._largest = {each.run: each.totals.total_bytes for each in reversed(self.by_id.values())}

    def traces(self) -> list[StoredTrace]:
        """One for each memory space of each program."""
        return [trace for program in self.by_id.values() for trace in program.traces.values()]

    def is_minor(self, program: ListedProgram) -> bool:
        return program.totals.total_bytes < MINOR_SHARE * self._largest[program.run]

    def _paired(self, halves: list[StoredProgram], accounted_for: set[str], cache: Cache) -> list[ListedProgram]:
        """A lone file is a problem, unless its program is `accounted_for`: read from a proto, or listed as damaged."""
        modules = {stem_of(each.path): each for each in halves if each.name}
        assignments = {stem_of(each.path): each for each in halves if each.allocations}
        for stem in sorted((modules.keys() ^ assignments.keys()) - accounted_for):
            lone = modules.get(stem) or assignments[stem]
            self.problems.append(Problem(lone.path, _NO_ASSIGNMENT.format(lone.name) if lone.name else _NO_MODULE))
        return [ListedProgram(each, assignments[stem], cache) for stem, each in modules.items() if stem in assignments]


def _without_copies(programs: list[ListedProgram]) -> list[ListedProgram]:
    """The first of those that have the same name and allocations, and can be of one job."""
    kept: defaultdict[object, list[ListedProgram]] = defaultdict(list)
    for program in programs:
        alike = kept[program.module.name, tuple(program.allocations)]
        if not any(are_related(program.run, other.run) for other in alike):
            alike.append(program)
    return [program for alike in kept.values() for program in alike]
