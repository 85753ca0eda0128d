"""Joins the samples of a job's RAM with the log that `run` stored beside them."""

from dataclasses import replace

from ...formats.log.mention import Mention
from ...memory.failures.incident import Incident
from ...memory.failures.sampled import is_about_ram, killed_by_kernel, unexplained_end, with_samples
from ...memory.host.samples import HostRecord
from ...memory.sizes import value_of
from .failure import stamp_of


def join_samples(mentions: list[Mention], record: HostRecord, path: str) -> list[Mention]:
    """`mentions` are the run's failures, each counted once. The samples, at `path`, can add or rule out one."""
    if not record.samples:
        return mentions
    kills = [mention for mention in mentions if mention.incident.runtime.allocator_kind == "killer"]
    if killed := killed_by_kernel(record):  # Whatever the log says of a kill is about this one.
        activity = next(filter(None, (mention.incident.activity for mention in kills)), None)
        others = [mention for mention in mentions if mention not in kills]
        return [*_sampled(others, record), _mention(replace(killed, activity=activity), path)]
    if mentions:
        return _sampled(mentions, record)
    return [_mention(ended, path)] if (ended := unexplained_end(record)) else []


def _sampled(mentions: list[Mention], record: HostRecord) -> list[Mention]:
    joined = []
    for mention in mentions:
        index = record.sample_at_error(value_of(mention.incident.request)) if is_about_ram(mention.incident) else None
        if index is None:
            joined.append(mention)
        elif incident := with_samples(mention.incident, record, index):
            joined.append(replace(mention, incident=incident, stamp=mention.stamp or stamp_of(incident)))
    return joined


def _mention(incident: Incident, path: str) -> Mention:
    return Mention(incident=incident, file=path, process="", line=0, stamp=stamp_of(incident))
