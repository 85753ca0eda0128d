"""What `run --record` does to any Python, and the wrapper's side of it."""

import ast
import os
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest

from tb_memplugin.capture import injection, kept_programs, recording
from tb_memplugin.capture.recording.settings import Settings

SHOW = "import sys; print(sys.path, sys.argv, getattr(sys.modules.get('sitecustomize'), '__file__', None))"


@pytest.fixture
def injected(tmp_path):
    made = injection.Injection(tmp_path / "run")
    yield made
    made.close()


@pytest.fixture
def bare_python(tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    return tmp_path / "venv/bin/python"


def field(number, data):
    return bytes([number << 3 | 2, len(data)]) + data


def program(name, memory):
    return field(1, field(1, name.encode())) + field(3, field(3, bytes([2 << 3, memory])))


@pytest.mark.parametrize("has_own", [False, True])
def test_a_python_without_this_package_keeps_its_path_and_its_sitecustomize(injected, bare_python, tmp_path, has_own):
    (tmp_path / "sitecustomize.py").write_text("print('their own')")
    base = {"PYTHONPATH": str(tmp_path)} if has_own else {}
    bare, wrapped = (
        subprocess.check_output([bare_python, "-c", SHOW], env=env, cwd="/", stderr=subprocess.STDOUT, text=True)
        for env in (base, base | injected.environment(base))
    )
    assert (wrapped, "their own" in wrapped) == (bare, has_own)
    assert "Nothing was recorded" in injected.close()[0]


def test_a_framework_that_cannot_be_recorded_is_imported_as_ever(injected, bare_python, tmp_path):
    for name in ("jax", "torch"):
        (tmp_path / f"{name}.py").touch()
    job = [bare_python, "-c", "import jax, torch; print(type(jax.__loader__).__name__)"]
    output = subprocess.check_output(job, env=injected.environment({}), cwd=tmp_path, stderr=subprocess.STDOUT)
    assert output == b"SourceFileLoader\n"
    assert [note.partition(",")[0] for note in injected.close()] == [
        f"This release of {name} cannot be recorded" for name in ("jax", "torch")
    ]


def test_the_jobs_side_needs_only_the_standard_library_of_python_3_10():
    for path in Path(recording.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(), feature_version=(3, 10))):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.level != 1:
                names = ["." * node.level + (node.module or "")]
            assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names, path


def test_only_the_programs_that_need_most_memory_are_kept(injected, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_programs, "MOST_PROGRAMS", 2)
    for name, value in (injected.environment({}) | {"RANK": "1"}).items():
        monkeypatch.setenv(name, value)
    (dumps := Settings.inherited().own_dump_folder()).mkdir()
    files = {
        f"{name}.{kept_programs.SUFFIX}": program(name, size) for name, size in zip("abcd", (9, 1, 5, 2), strict=True)
    }
    files |= {
        f"cut.{kept_programs.SUFFIX}": program("cut", 99)[:-1],
        f"bare.{kept_programs.SUFFIX}": field(1, b""),
        "a.ll": b"",
    }
    for name, data in files.items():
        (dumps / name).write_bytes(data)
        os.utime(dumps / name, (0, 0))
    (dumps / "being_written.ll").touch()
    os.utime(dumps / "being_written.ll", (time.time() + 3600,) * 2)
    injected.sweep()
    assert os.listdir(dumps) == ["being_written.ll"]
    assert sorted(path.name.split(".")[2] for path in tmp_path.glob("run/rank1/xla/*")) == ["a", "c"]
    assert injected.close() == ["Of 4 XLA programs, the 2 that need the least memory were removed."]
    assert not dumps.parent.exists()
