"""All the failures of a logdir, each joined with every file that saw it."""

from collections import Counter, defaultdict
from dataclasses import replace

from ...formats.log.fold import fold
from ...formats.log.mention import Mention
from ...logdir.cache import Cache
from ...logdir.cached_chunks import with_cached_chunks
from ...logdir.contents import StoredSnapshot, StoredTrace
from ...logdir.index import IndexedFile
from .dumps import join_dumps
from .failure import Failure, stamp_of
from .host import join_samples
from .order import first_to_last
from .torch import merge_torch
from .traces import join_trace


def collect_failures(
    files: list[IndexedFile], snapshots: list[StoredSnapshot], traces: list[StoredTrace], cache: Cache
) -> list[Failure]:
    """The first failure comes first."""
    failures = join_dumps(merge_torch(_in_logs(files), _in_traces(traces)), snapshots)
    return first_to_last([_dated(with_owners(failure, traces, cache)) for failure in failures])


def _dated(failure: Failure) -> Failure:
    """A collector's time is too coarse to find a dump by, so an incident gets it only after the joins."""
    if failure.incident.time is not None or failure.stamp is None:
        return failure
    return replace(failure, incident=failure.stamp.dated(failure.incident))


def with_owners(failure: Failure, traces: list[StoredTrace], cache: Cache) -> Failure:
    failure = join_trace(failure, traces)
    return replace(failure, incident=with_cached_chunks(failure.incident, cache))


def _in_logs(files: list[IndexedFile]) -> list[Failure]:
    mentions_by_run: defaultdict[str, list[Mention]] = defaultdict(list)
    modified = {file.path: file.item.modified for file, _, _ in files}
    for file, contents, _ in files:
        mentions_by_run[file.run] += contents.mentions
    sampled = {file.run: (contents.host, file.path) for file, contents, _ in files if contents.host}
    failures, counts = [], Counter[str]()
    for run, mentions in mentions_by_run.items():
        folded = fold(mentions)
        for mention in join_samples(folded, *sampled[run]) if run in sampled else folded:
            counts[mention.file] += 1
            name = f"{mention.file}#{counts[mention.file]}"
            failures.append(
                Failure(
                    id=name,
                    run=run,
                    path=mention.file,
                    process=mention.process,
                    incident=mention.incident,
                    stamp=mention.stamp,
                    written_by=modified[mention.file],
                )
            )
    return failures


def _in_traces(traces: list[StoredTrace]) -> list[Failure]:
    failures = []
    for trace in traces:
        for moment, incident in trace.failures.items():
            name = f"{trace.id}@{moment}"
            failures.append(
                Failure(
                    id=name,
                    run=trace.run,
                    path=trace.path,
                    incident=incident,
                    stamp=stamp_of(incident),
                    snapshot=name,
                    trace=trace.id,
                    moment=moment,
                )
            )
    return failures
