"""The real TensorBoard, from the environment that has only the built wheel, and Chromium."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, FrameLocator, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
TENSORBOARD = str(ROOT / ".venv-viewer/bin/tensorboard")
_OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def serving(*arguments: object) -> Iterator[str]:
    """Its URL. It runs outside the checkout, so that only what is installed can be imported."""
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w") as log:
        command = [TENSORBOARD, "--host=127.0.0.1", "--port=0", *map(str, arguments)]
        server = subprocess.Popen(command, cwd=folder, stderr=log)
        try:
            while not (url := re.search(r"at (http://\S+) \(Press", Path(log.name).read_text())):
                if server.poll() is not None:
                    raise RuntimeError(Path(log.name).read_text())
                time.sleep(0.05)
            yield url[1]
        finally:
            server.terminate()
            server.wait()


@contextmanager
def serving_indexed(*arguments: object) -> Iterator[str]:
    """Its URL, once all files are read. Until then a page would show only some runs, and change under the test."""
    with serving(*arguments) as url:
        opener, is_busy = build_opener(ProxyHandler({})), True
        while is_busy:
            with opener.open(f"{url}data/plugin/memplugin/api/status") as response:
                is_busy = json.load(response)["busy"]
        yield url


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)


def open_tab(page: Page, url: str, /, **state: object) -> FrameLocator:
    page.goto(f"{url}#memplugin" + "".join(f"&p.memplugin.{k}={quote(str(v), safe='')}" for k, v in state.items()))
    return page.frame_locator("iframe[src*=memplugin]")
