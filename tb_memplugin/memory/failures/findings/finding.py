"""One thing to change about a job."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Finding:
    kind: str
    label: str  # the kind in two or three words, which a list of failures shows
    title: str
    evidence: str
    fix: str
