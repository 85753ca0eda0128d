"""Takes the docs' screenshots from the demo."""

from pathlib import Path
from typing import Any

from playwright.sync_api import expect
from support.tensorboard import ROOT, chromium, open_tab, serving

from tb_memplugin import Logdir
from tb_memplugin.web.report.page import make_report
from tb_memplugin.web.report.subject import Wanted

SMALL, LARGE = (each.id for each in Logdir(ROOT / "demo/logs").timeline().traces if "small_batches" in each.run)
# The height, the card to crop to, and the view
PICTURES: dict[str, tuple[int, str, dict[str, Any]]] = {
    "failure": (860, "", {}),
    "fragmentation": (1050, "", {"failure": "pinned_holes/stderr.log#1"}),
    "memory": (910, "", {"page": "memory", "track": "leak|bfc_cpu_allocator_for_gpu|event|memory"}),
    "compare": (720, "", {"page": "compare"}),
    "timeline": (700, "", {"page": "timeline", "events": "1180-1846"}),
    "program": (900, "", {"page": "timeline", "run": "deep_scan/xla", "stacked": "owner"}),
    "host": (1000, "RAM by process", {"page": "failures", "run": "growing_workers"}),
    "what-if": (
        1400,
        "What if",
        {"page": "timeline", "trace": SMALL, "what_if": "128MiB", "batch": 4, "other_trace": LARGE, "other_batch": 8},
    ),
    "summaries": (960, "", {"page": "summaries", "run": "tour/summaries", "series": "train/loss"}),
    "model": (740, "", {"page": "model"}),
}

with serving("--logdir", ROOT / "demo/logs") as url, chromium() as browser:
    for name, (height, card, view) in PICTURES.items():
        with browser.new_page(viewport={"width": 1366, "height": height}) as page:
            tab = open_tab(page, url, **view)
            page.wait_for_load_state("networkidle")
            expect(tab.locator("h1")).to_be_visible()
            expect(tab.locator("[aria-busy=true], progress")).to_have_count(0, timeout=30_000)
            subject = tab.get_by_role("region", name=card) if card else page
            subject.screenshot(path=Path(__file__).parent / f"images/{name}.png")
    with browser.new_page(viewport={"width": 1200, "height": 988}) as page:
        page.set_content(make_report(Logdir(ROOT / "demo/logs"), Wanted(failure="leak/stderr.log#1")).html.decode())
        expect(page.locator("h1")).to_be_visible()
        page.screenshot(path=Path(__file__).parent / "images/report.png")
