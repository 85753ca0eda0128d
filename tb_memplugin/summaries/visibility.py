"""Why stock TensorBoard does not show a series, or shows only part of it."""

from __future__ import annotations

from .routing import HANDLERS
from .series import PLUGIN_NAME, Head, Hidden, Tally

_SAMPLES = {"scalars": 1000, "histograms": 500, "images": 10, "audio": 10, "pr_curves": 100, "text": 100}
_STOCK_PLUGINS = frozenset([*_SAMPLES, "hparams", "mesh", "custom_scalars", "projector", "distributions", PLUGIN_NAME])
_WRITE_WITH_PLUGIN = "Write it with tf.summary.scalar, histogram, image, audio or text, or your framework's equivalent."


def why_hidden(head: Head, tally: Tally) -> list[Hidden]:
    plugin = head.plugin or next((h.plugin for h in HANDLERS.values() if h.field and h.field == head.field), None)
    if plugin is None:
        reason = "It names no plugin, so no dashboard claims it."
        if head.by_node:
            reason = "It is keyed by a graph node and names no plugin. TensorBoard no longer reads type hints."
        return [Hidden("all", reason, _WRITE_WITH_PLUGIN)]
    if plugin not in _STOCK_PLUGINS and not plugin.startswith("graph"):
        return [Hidden("all", f'It belongs to the plugin "{plugin}", which is not built in.', "Install that plugin.")]
    if plugin == "scalars" and head.field == "tensor" and (head.dtype != "float32" or head.shape):
        reason = f"The default data server keeps only float32 scalars, and this is {head.dtype}{head.shape or ''}."
        return [Hidden("all", reason, "Write one float32 number. For another dtype, --load_fast=false also works.")]
    if plugin not in _SAMPLES:
        return []
    found = []
    if tally.backwards:
        reason = (
            f"Its step goes back {_times(tally.backwards)}. TensorBoard takes that for a restart and drops the overlap."
        )
        found.append(Hidden("part", reason, "Write each restart to a new run folder, or resume from the last step."))
    if tally.repeated:
        reason = f"Its step repeats {_times(tally.repeated)}, and TensorBoard keeps one value per step."
        found.append(Hidden("part", reason, "Pass a step that rises with every value."))
    if tally.values > _SAMPLES[plugin]:
        reason = f"TensorBoard keeps a random {_SAMPLES[plugin]:,} of its {tally.values:,} values."
        found.append(Hidden("sampled", reason, f"Start it with --samples_per_plugin={plugin}={tally.values}."))
    return found


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"
