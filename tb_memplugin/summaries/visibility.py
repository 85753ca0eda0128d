"""Why TensorBoard does not show a series, or shows only part of it. Its two loaders differ in most of the rules."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Literal, NamedTuple

from .kinds import fails_request, is_one_number, is_shown, noun_for, plugin_of
from .series import PLUGIN_NAME, Head, Hidden, Tally
from .server import Server
from .stretches import Kind, Piece, Stretch

HISTOGRAMS_DRAWN = 51  # by the Histograms tab always, and by Time Series unless --samples_per_plugin names histograms
_WRITE_WITH_PLUGIN = "Write it with tf.summary.scalar, histogram, image, audio or text, or your framework's equivalent."
_NEW_RUN = "Write each restart to a new run folder, or resume from the last step."


class Fate(NamedTuple):
    """What a server does with one stretch."""

    unread: tuple[str, str] | None  # why it does not read it, and the fix
    purged_from: float  # the step from which a later restart makes it drop values, or else infinity
    purges_by_step: bool  # whether the Python loader takes a step that goes back for a restart


Found = list[tuple[Piece, Fate]]  # one series, stretch by stretch


def fates_of(stretches: list[Stretch], server: Server) -> list[Fate]:
    """`stretches` are those of one run, in order."""
    unread = [_why_unread(stretch, server) for stretch in stretches]
    read = [number for number, why in enumerate(unread) if not why]
    purges = server.purges and not server.fast
    marked = any(stretches[number].marks_restarts for number in read)
    starts = [(number, step) for number in read if (step := stretches[number].start.restart_step) is not None]
    restarts = dict(starts[1:]) if purges and marked else {}
    fates, purged_from = [], math.inf
    for number in reversed(range(len(stretches))):
        fates.append(Fate(unread[number], purged_from, purges and not marked))
        purged_from = min(purged_from, restarts.get(number, math.inf))
    return fates[::-1]


def why_hidden(found: Found, server: Server) -> list[Hidden]:
    """The reasons for one series, the gravest first."""
    if found[0][0].head.plugin == PLUGIN_NAME:
        return []  # Our own tab reads the files itself.
    read = [(piece, fate) for piece, fate in found if not fate.unread]
    reasons = list(_unread(found, "part" if read else "all")) if len(read) < len(found) else []
    if read:
        reasons += _dropped(read, server)
    return [reason for reason in reasons if reason.extent == "all"] or reasons


def _why_unread(stretch: Stretch, server: Server) -> tuple[str, str] | None:
    name, start = stretch.file_name, stretch.start
    if not server.reads(name):
        if "tfevents" in name:
            return f'in {name}. {server.name} skips names that end in ".profile-empty".', "Rename the file."
        return f'in {name}. TensorBoard reads only files with "tfevents" in their names.', "Rename the file."
    stop = start.broken_at if server.fast and not server.checksums else start.damaged_at
    if stop is None:
        return None
    fix = "Write the file again without the damaged bytes, which Problems lists."
    if start.broken_at is None:
        fix = "The default server, which ignores checksums unless told otherwise, reads on."
    return f"after a damaged record, at offset {stop} of {name}. {server.name} stops reading the file there.", fix


def _unread(found: Found, extent: Literal["all", "part"]) -> Iterator[Hidden]:
    lost: Counter[tuple[str, str]] = Counter()
    for piece, fate in found:
        if fate.unread:
            lost[fate.unread] += piece.tally.values
    for (where, fix), count in lost.items():
        yield Hidden(extent, f"It has {_values(count)} {where}", fix)


def _dropped(read: Found, server: Server) -> Iterator[Hidden]:
    """What becomes of the values that the server does read."""
    pieces = [piece for piece, _ in read]
    # The data server goes by a tag's very first value. The Python loader waits for a file that names a plugin.
    plugin = next(filter(None, (plugin_of(piece.head) for piece in (pieces[:1] if server.fast else pieces))), None)
    if plugin is None:
        yield _without_plugin(pieces[0].head)
    elif not server.has_plugin(plugin):
        yield Hidden("all", f'It belongs to the plugin "{plugin}", which is not built in.', "Install that plugin.")
    elif (kept := server.keeps(plugin)) is not None:
        tally = reduce(Tally.then, (piece.tally for piece in pieces))
        yield from _wrong_kinds(_kinds_in(pieces), plugin, server)
        if server.fast:
            yield from _overwritten(tally)
        else:
            yield from _purged(read, tally)
        yield from _sampled(tally, plugin, kept, server)


def _without_plugin(head: Head) -> Hidden:
    reason = "It names no plugin, so no dashboard claims it."
    if head.by_node:
        reason = "It is keyed by a graph node and names no plugin. TensorBoard no longer reads type hints."
    return Hidden("all", reason, _WRITE_WITH_PLUGIN)


def _kinds_in(pieces: list[Piece]) -> list[Kind]:
    kinds: list[Kind] = []
    lowest_later = math.inf
    for piece in reversed(pieces):
        kinds[:0] = (kind.followed_by(lowest_later) for kind in piece.kinds)
        lowest_later = min(lowest_later, piece.tally.lowest_step)
    return kinds


def _wrong_kinds(kinds: list[Kind], plugin: str, server: Server) -> Iterator[Hidden]:
    wrong = [kind for kind in kinds if not is_shown(kind.head, plugin, server)]
    if not wrong:
        return
    shown = [kind for kind in kinds if is_shown(kind.head, plugin, server)]
    counts: Counter[str] = Counter()
    for kind in wrong:
        counts[_describe(kind.head, plugin)] += kind.values
    listed = " and ".join(_values(count, f"{what} ") for what, count in sorted(counts.items()))
    if any(plugin_of(kind.head) not in (None, plugin) for kind in wrong):
        rule = f"TensorBoard keeps one kind of value per tag, that of the first: {noun_for(plugin)}."
        fix = "Give each kind of value its own tag."
    elif plugin == "scalars" and all(is_one_number(kind.head) for kind in wrong):
        rule = f"{server.name} keeps only float32 scalars without dimensions."
        fix = "Write one float32 number, or start TensorBoard with --load_fast=false."
    else:
        rule = f'The plugin "{plugin}" cannot show every dtype and shape.'
        fix = "Write one float32 number." if plugin == "scalars" else _WRITE_WITH_PLUGIN

    if any(fails_request(kind.head, plugin, server) for kind in wrong):
        yield Hidden("all", f"{rule} With its {listed}, the request for the tag fails.", fix)
    elif shown and server.fast and all(kind.lowest_kept == math.inf for kind in shown):
        yield Hidden("all", f"{rule} The others are overwritten by its {listed}, which it cannot show.", fix)
    else:
        yield Hidden("part" if shown else "all", f"{rule} It drops or misreads the tag's {listed}.", fix)


def _describe(head: Head, plugin: str) -> str:
    own = plugin_of(head)
    if own and own != plugin:
        return noun_for(own)
    return f"{head.dtype}{head.shape or ''}" if head.dtype else "empty"


def _overwritten(tally: Tally) -> Iterator[Hidden]:
    if tally.backwards:
        yield _goes_back(tally)
    if tally.repeated:
        reason = f"Its step repeats {_times(tally.repeated)}, and the default server keeps one value per step."
        yield Hidden("part", reason, "Pass a step that rises with every value, or start it with --load_fast=false.")


def _purged(read: Found, tally: Tally) -> Iterator[Hidden]:
    if tally.backwards and read[0][1].purges_by_step:
        yield _goes_back(tally)
    if steps := [fate.purged_from for piece, fate in read if piece.tally.highest_step >= fate.purged_from]:
        wholly = all(piece.tally.lowest_step >= fate.purged_from for piece, fate in read)
        reason = (
            f"The run restarts at step {min(steps):,}, and TensorBoard's Python loader drops what was written "
            "before for that step and later ones."
        )
        fix = "Write each restart to a new run folder, or start TensorBoard with --purge_orphaned_data=false."
        yield Hidden("all" if wholly else "part", reason, fix)


def _goes_back(tally: Tally) -> Hidden:
    reason = (
        f"Its step goes back {_times(tally.backwards)}. TensorBoard takes that for a restart and drops the overlap."
    )
    return Hidden("part", reason, _NEW_RUN)


def _sampled(tally: Tally, plugin: str, kept: int, server: Server) -> Iterator[Hidden]:
    most = tally.values
    if server.fast:  # Overwritten values take no room.
        most = min(most - tally.backwards - tally.repeated, tally.highest_step - tally.lowest_step + 1)
    drawn = kept
    if plugin == "histograms" and not server.samples.get(plugin):
        drawn = HISTOGRAMS_DRAWN
    if most <= drawn:
        return
    flag = ",".join(f"{name}={count}" for name, count in {**server.samples, plugin: tally.values}.items())
    fix = f"Start it with --samples_per_plugin={flag}."
    if not drawn:
        yield Hidden("all", f"With --samples_per_plugin={plugin}=0, TensorBoard's tabs ask for no values.", fix)
        return
    share = f"a random {kept:,}" if 0 < kept < most else "all" if most == tally.values else "the rest"
    reason = f"{server.name} keeps {share} of its {tally.values:,} values"
    if plugin == "histograms" and most > HISTOGRAMS_DRAWN:
        reason += f", and the Histograms tab shows {min(drawn, HISTOGRAMS_DRAWN)}"
        fix += f" The Time Series tab then shows all, and the Histograms tab still {HISTOGRAMS_DRAWN}."
    yield Hidden("sampled", f"{reason}.", fix)


def _values(count: int, what: str = "") -> str:
    return f"{count:,} {what}value{'' if count == 1 else 's'}"


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"
