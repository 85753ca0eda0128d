"""Looking inside a report."""

import json
import re
from pathlib import Path
from typing import Any

MARKUP = "</script><!--<script><img src=x onerror=document.title='run'>{title}&amp;"


def data_in(report: Path) -> Any:
    (data,) = re.findall(r'<script id="report" type="application/json">(.*?)</script>', report.read_text("utf-8"))
    return json.loads(data)


def answers_in(report: Path, route: str) -> list[Any]:
    return [saved["data"] for saved in data_in(report)["answers"] if saved["route"] == route]
