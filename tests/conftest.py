import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tb_memplugin.cli import main

collect_ignore = ["older"]  # `make test-older` names it.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def demo():
    return Path(__file__).parents[1] / "demo/logs"


@pytest.fixture(scope="session")
def data():
    return Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def executable():
    return shutil.which("tb-memplugin", path=Path(sys.executable).parent)


@pytest.fixture
def command():
    def run(*arguments, stdin=None, code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


@pytest.fixture
def python(tmp_path):
    """Runs code in a new process, outside the checkout."""

    def run(code, *arguments, **options):
        arguments = [sys.executable, "-c", code, *map(str, arguments)]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, timeout=240, **options)

    return run
