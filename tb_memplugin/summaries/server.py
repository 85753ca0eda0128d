"""What decides which values a TensorBoard keeps: which of its two loaders it runs, and its flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# How many values of a series each loader keeps, by plugin
_FAST_SAMPLES = {"scalars": 1000, "histograms": 100, "images": 10, "audio": 10, "pr_curves": 100, "text": 100}
_PYTHON_SAMPLES = {**_FAST_SAMPLES, "histograms": 500, "text": 10}
_BUILT_IN = frozenset([*_FAST_SAMPLES, "hparams", "mesh", "custom_scalars", "projector", "distributions"])


@dataclass(frozen=True, kw_only=True)
class Server:
    """The defaults are those of `tensorboard --logdir` on a local folder."""

    fast: bool = True  # the Rust data server, or else the Python loader of --load_fast=false
    samples: Mapping[str, int] = field(default_factory=dict)  # --samples_per_plugin
    purges: bool = True  # --purge_orphaned_data, which only the Python loader heeds
    checksums: bool = False  # whether the data server was told to verify them. The Python loader always does.
    plugins: frozenset[str] = frozenset()  # those that it has loaded

    @property
    def name(self) -> str:
        return "TensorBoard's default server" if self.fast else "TensorBoard's Python loader"

    def reads(self, file_name: str) -> bool:
        return "tfevents" in file_name and (self.fast or not file_name.endswith(".profile-empty"))

    def has_plugin(self, plugin: str) -> bool:
        return plugin in _BUILT_IN or plugin in self.plugins or plugin.startswith("graph")

    def keeps(self, plugin: str) -> int | None:
        """How many values of a series, where 0 means all. None for a plugin that does not show values by step."""
        default = (_FAST_SAMPLES if self.fast else _PYTHON_SAMPLES).get(plugin)
        return default and self.samples.get(plugin, default)


DEFAULT_SERVER = Server()
