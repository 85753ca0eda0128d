"""Sample messages, and what the product says about a piece of text."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tb_memplugin import Logdir
from tb_memplugin.answers.results import MemoryAnswer
from tb_memplugin.formats.log.excerpt import Excerpts


class Sample(NamedTuple):
    text: str
    answer: list[str]  # place, cause and the kind of the first finding. Empty for what is no failure.


def _samples() -> dict[str, Sample]:
    samples = {}
    for path in sorted((Path(__file__).parents[1] / "data/messages").glob("*.txt")):
        for section in f"\n{path.read_text()}".split("\n# ")[1:]:
            heading, _, text = section.partition("\n")
            name, _, answer = heading.partition(" = ")
            samples[f"{path.stem}: {name}"] = Sample(text.rstrip("\n") + "\n", answer.split())
    return samples


SAMPLES = _samples()
BARE_ERROR = "OOM when allocating tensor with shape[536870912] and type float on /device:GPU:0\n"  # 2 GiB, and no limit


def explain_log(log: str | bytes, limit: int | None = None) -> MemoryAnswer:
    logdir = Logdir()
    logdir.add_log(io.BytesIO(log if isinstance(log, bytes) else log.encode()))
    return logdir.explain(limit)


def torch_error(
    request: str, free: str, in_use: str, cached: str, total: str = "39.50 GiB", more: str = "", gpu: int = 0
) -> str:
    return (
        f"torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {request}. GPU {gpu} has a total capacity of "
        f"{total} of which {free} is free. {more}Of the allocated memory {in_use} is allocated by PyTorch, and "
        f"{cached} "
        "is reserved by PyTorch but unallocated. If reserved but unallocated memory is large try this.\n"
    )


def excerpts_of(log: str | bytes, pieces: Iterable[int] = ()) -> bytes:
    """What `run` stores of this output, when it arrives in pieces of these sizes and then the rest."""
    stream, excerpts = io.BytesIO(log if isinstance(log, bytes) else log.encode()), Excerpts()
    for size in pieces:
        if not (piece := stream.read(size)):
            break
        excerpts.feed(piece)
    excerpts.feed(stream.read())
    return bytes(excerpts.settled.text + excerpts.rest().text)
