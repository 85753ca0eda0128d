"""The HTML file."""

import base64
import hashlib
import html
from dataclasses import dataclass
from importlib.resources import files

import orjson

from ...answers.logdir import Logdir
from ...formats.registry import REPORT_START
from .contents import DETAILS, Report, gather
from .subject import Wanted, choose, explained

LARGEST_REPORT = 2_000_000
_REST = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script_hash}'; \
style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<body>
<noscript><h1>{title}</h1><p>The rest of this report is drawn by a script. Open the file in a browser.</p></noscript>
<script id="report" type="application/json">{data}</script>
<script type="module">{script}</script>
"""


@dataclass(frozen=True)
class ReportFile:
    report: Report
    html: bytes
    would_fit: list[str]  # why a given request made no failure


def make_report(logdir: Logdir, wanted: Wanted) -> ReportFile:
    answer = explained(logdir, wanted)
    subject = choose(logdir, answer, wanted)
    for detail in DETAILS:
        report = gather(logdir, answer, subject, detail)
        if len(page := _as_html(report)) < LARGEST_REPORT:
            break
    return ReportFile(report, page, [] if subject.failure else answer.would_fit)


def _as_html(report: Report) -> bytes:
    script = files("tb_memplugin").joinpath("static/index.js").read_text(encoding="utf-8")
    rest = _REST.format(
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        title=html.escape(report.title),
        data=orjson.dumps(report).decode().replace("<", r"\u003c"),  # so that no name can end the element
        script=script,
    )
    return REPORT_START + rest.encode()
