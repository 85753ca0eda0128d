"""A run's series, put together from its files."""

from .kinds import plugin_of
from .routing import contradiction, route
from .series import Hidden, Series
from .server import Server
from .stretches import Stretch
from .visibility import Found, fates_of, why_hidden


def run_series(run: str, stretches: list[Stretch], graph_hints: dict[str, str], server: Server) -> list[Series]:
    """`stretches` are those of all the run's files, the oldest first."""
    by_name: dict[str, Found] = {}
    for stretch, fate in zip(stretches, fates_of(stretches, server), strict=True):
        for piece in stretch.pieces:
            by_name.setdefault(piece.head.name, []).append((piece, fate))
    judge = _Judge(server)
    return [_series(run, by_name.pop(name), graph_hints, judge) for name in sorted(by_name)]


class _Judge:
    """A run's series are mostly written alike, at the same steps. Those are judged once."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._known: dict[tuple[object, ...], list[Hidden]] = {}

    def why_hidden(self, found: Found) -> list[Hidden]:
        (head, tally, mixed), fate = found[0]
        if mixed or len(found) > 1:
            return why_hidden(found, self._server)
        count, _bytes, *steps = tally
        key = head.by_node, head.field, head.plugin, head.dtype, *(head.shape or ()), count, *steps, fate
        if (reasons := self._known.get(key)) is None:
            reasons = self._known[key] = why_hidden(found, self._server)
        return reasons.copy()


def _series(run: str, found: Found, graph_hints: dict[str, str], judge: _Judge) -> Series:
    head, tally, _ = found[0][0]
    for piece, _fate in found[1:]:
        tally = tally.then(piece.tally)
        if plugin_of(piece.head) and not plugin_of(head):
            head = piece.head
    hint, rule = route(head, graph_hints)
    return Series(
        run=run,
        tag=head.name,
        type_hint=hint,
        routed_by=rule,
        plugin_name=head.plugin or None,
        display_name=head.display_name or None,
        description=head.description or None,
        dtype=head.dtype,
        shape=head.shape,
        count=tally.values,
        first_step=tally.first_step,
        last_step=tally.last_step,
        min_step=tally.lowest_step,
        max_step=tally.highest_step,
        bytes=tally.bytes,
        contradiction=contradiction(hint, head),
        hidden=judge.why_hidden(found),
    )
