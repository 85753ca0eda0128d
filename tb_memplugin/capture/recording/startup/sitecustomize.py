"""`run --record` puts this folder on PYTHONPATH, so every Python of the job runs this first. Even 2.7 must parse it."""

# ruff: noqa: ANN001, ANN202, UP036
import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _prepare_recording():  # type: () -> None
    """The package above is loaded by its path, so that nothing beside it becomes importable."""
    import importlib.util

    spec = importlib.util.spec_from_file_location("_tb_memplugin", os.path.join(os.path.dirname(_HERE), "__init__.py"))
    if spec and spec.loader:
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        importlib.import_module(spec.name + ".imports").when_frameworks_are_imported(_record)


def _record(framework):  # type: (str) -> None
    """Most processes import no framework, and do not pay for loading the rest."""
    import importlib

    importlib.import_module("_tb_memplugin.automatic").record(framework)


sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != _HERE]
try:
    if sys.version_info >= (3, 10):
        _prepare_recording()
except Exception:
    pass

# The sitecustomize that this one hides takes its place. If there is none, `site` expects the ImportError.
_this = sys.modules.pop("sitecustomize")  # Python 2 would empty a module that nothing refers to.
__import__("sitecustomize")
