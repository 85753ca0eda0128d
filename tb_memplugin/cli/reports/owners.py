"""Who holds the memory, and what for."""

from ...memory.pool.owners import NO_LAYER, Holding
from ...memory.pool.roles import RoleSplit
from ...memory.sizes import format_share, format_size
from ..terminal import PADDING, USED, Terminal, bar

# A glyph of its own for each, since a log has no colours
_LOOKS = {
    "weights": ("█", "blue"),
    "optimizer": ("▓", "cyan"),
    "gradients": ("▞", "magenta"),
    "activations": ("▆", "red"),
    "temporary": ("░", "green"),
    "unknown": ("?", "dim"),
    "padding": PADDING,
}


def show_roles(terminal: Terminal, title: str, roles: RoleSplit | None, limit: int | None) -> None:
    """One bar against the limit, and then its parts."""
    if not (roles and roles.is_known):
        return
    parts = {name: size for name, size in vars(roles).items() if size}
    unused = max((limit or 0) - roles.total, 0)
    terminal.heading(title)
    drawn = bar(
        [*((size, _LOOKS[name]) for name, size in parts.items()), (unused, ("·", "dim"))], roles.total + unused, 60
    )
    terminal.say(drawn + (f" limit {format_size(limit)}" if limit else ""))
    rows = (
        (bar([(1, _LOOKS[name])], 1, 2), name, format_size(size), format_share(size / roles.total))
        for name, size in parts.items()
    )
    terminal.table(["", "", ">", ">"], rows)


def show_owners(terminal: Terminal, title: str, owners: list[Holding] | None, what: str = "Owner") -> None:
    if owners and [owner.name for owner in owners] != [NO_LAYER]:
        terminal.heading(title)
        rows = (
            (format_size(o.bytes), o.count, bar([(o.bytes, USED)], max(owners[0].bytes, 1), 12), o.name) for o in owners
        )
        terminal.table([">Bytes", ">Count", "", what], rows, len(owners))
