"""A pool at one moment, series of them, and the change between two."""

from dataclasses import dataclass

from werkzeug.wrappers import Response

from ...answers.logdir import Logdir
from ...errors import MempluginError
from ...memory.pool.address_map import AddressMap, address_map
from ...memory.pool.chunks import ChunkPage, ChunkTable, Order, Selection, tabulate
from ...memory.pool.compare import BinChange, Comparison, OwnerChange, SizeChange
from ...memory.pool.figures import Figures, measure
from ...memory.pool.fit import Fit, fit
from ...memory.pool.owners import GROUPINGS, Grouping, Holding, Holdings, Nesting, Scope
from ...memory.pool.roles import RoleSplit, roles_by_bin, roles_in
from ..arguments import Arguments
from ..csv_export import as_csv
from .shapes import Paged, copied_into, page_of, paged


@dataclass(frozen=True)
class TrackPoint:
    id: str
    path: str
    step: int | None
    time: float | None
    copies: int
    burst: str | None
    failed: bool
    pool_bytes: int | None
    in_use_bytes: int | None
    largest_free_bytes: int | None
    bins: list[int]  # the bytes in use in each


def get_track(logdir: Logdir, arguments: Arguments) -> list[TrackPoint]:
    """The snapshots of one track, in order."""
    return [
        copied_into(TrackPoint, snapshot, bins=[each.total_bytes_in_use for each in snapshot.bins])
        for snapshot in logdir.explain().snapshots
        if snapshot.track == arguments.text("id")
    ]


@dataclass(frozen=True)
class SnapshotSummary:
    figures: Figures
    track: str | None
    owner_views: list[Grouping | Nesting]  # empty where the owners are not known
    roles: RoleSplit | None
    roles_by_bin: dict[str, list[int]]
    history: list[int] | None


def get_snapshot(logdir: Logdir, arguments: Arguments) -> SnapshotSummary:
    """A pool's totals and size classes."""
    snapshot = logdir.snapshot(arguments.text("id"))
    listed = next((each for each in logdir.explain().snapshots if each.id == arguments.text("id")), None)
    return SnapshotSummary(
        figures=copied_into(Figures, listed) if listed else measure(snapshot),
        track=listed.track if listed else None,
        owner_views=holdings.ways_to_group() if (holdings := Holdings.in_snapshot(snapshot)) else [],
        roles=roles_in(snapshot),
        roles_by_bin=roles_by_bin(snapshot),
        history=None if snapshot.history is None else snapshot.history.tolist(),
    )


def get_map(logdir: Logdir, arguments: Arguments) -> AddressMap:
    """A window of the address map."""
    snapshot = logdir.snapshot(arguments.text("id"))
    return address_map(
        snapshot, *arguments.window(), arguments.into(Selection), arguments.size("fit"), arguments.flag("roles")
    )


def get_fit(logdir: Logdir, arguments: Arguments) -> Fit:
    """The holes that could take a request, or else the chunks that stand in its way."""
    if (size := arguments.size("size")) is None:
        raise MempluginError("Give a size, such as 16MiB.")
    return fit(logdir.snapshot(arguments.text("id")), size)


def get_chunks(logdir: Logdir, arguments: Arguments) -> ChunkPage:
    """A page of the chunk table."""
    return _chunk_table(logdir, arguments).page(*arguments.page())


def get_chunks_csv(logdir: Logdir, arguments: Arguments) -> Response:
    """The whole chunk table, as a download."""
    headers = {"Content-Disposition": "attachment; filename=chunks.csv"}
    return Response(as_csv(_chunk_table(logdir, arguments)), mimetype="text/csv", headers=headers)


def _chunk_table(logdir: Logdir, arguments: Arguments) -> ChunkTable:
    return tabulate(logdir.snapshot(arguments.text("id")), arguments.into(Selection), arguments.into(Order))


@dataclass(frozen=True)
class FunctionName:
    run: str
    name: str


@dataclass(frozen=True)
class OwnerRow(Holding):
    function: FunctionName | None  # the one that holds this op, if the run has its graph


@dataclass(frozen=True)
class OwnerPage:
    row_count: int
    rows: list[OwnerRow]
    total_bytes: int  # of all owners, whatever is searched for


def get_owners(logdir: Logdir, arguments: Arguments) -> OwnerPage:
    """A page of the owners, grouped `by` a trait, largest first."""
    everyone = _holdings(logdir, arguments)
    holdings = everyone.matching(arguments.text("search", ""))
    ranked = holdings.by(_grouping(arguments))
    rows = []
    for holding in page_of(ranked, arguments):
        function = logdir.function_of(holding.name, arguments.text("run", "."))
        rows.append(copied_into(OwnerRow, holding, function=function and copied_into(FunctionName, function)))
    return OwnerPage(row_count=len(ranked), rows=rows, total_bytes=everyone.total_bytes)


def get_scopes(logdir: Logdir, arguments: Arguments) -> Scope:
    """The owners as a tree of scopes or frames, below the one whose names `root` lists one to a line."""
    holdings = _holdings(logdir, arguments).matching(arguments.text("search", ""))
    nesting: Nesting = "stack" if arguments.text("by", "") == "stack" else "scope"
    root = tuple(name for name in arguments.text("root", "").split("\n") if name)
    return holdings.tree(nesting, root)


def _holdings(logdir: Logdir, arguments: Arguments) -> Holdings:
    return Holdings.in_snapshot(logdir.snapshot(arguments.text("id"))) or Holdings([])


@dataclass(frozen=True)
class PagedComparison:
    sentence: str
    before: Figures
    after: Figures
    by_request: bool
    bins: list[BinChange]
    sizes: Paged[SizeChange]
    owner_views: list[Grouping]


def get_diff(logdir: Logdir, arguments: Arguments) -> PagedComparison:
    """What changed between two snapshots."""
    comparison = logdir.diff(arguments.text("before"), arguments.text("after"))
    views = [view for view, changes in _changes_in(comparison).items() if changes is not None]
    return copied_into(PagedComparison, comparison, sizes=paged(comparison.sizes, arguments), owner_views=views)


def get_owner_changes(logdir: Logdir, arguments: Arguments) -> Paged[OwnerChange]:
    """A page of the change between two snapshots, with their owners grouped `by` a trait."""
    views = _changes_in(logdir.diff(arguments.text("before"), arguments.text("after")))
    return paged(views.get(_grouping(arguments)) or [], arguments)


def _grouping(arguments: Arguments) -> Grouping:
    return next((each for each in GROUPINGS if each == arguments.text("by", "")), "name")


def _changes_in(comparison: Comparison) -> dict[Grouping, list[OwnerChange] | None]:
    return {"role": comparison.roles, "layer": comparison.layers, "line": comparison.lines, "name": comparison.owners}
