"""PyTorch's CUDA memory snapshots (`torch.cuda.memory._dump_snapshot`), read without torch."""

from .reader import Device
from .worker import read_torch_snapshot

__all__ = ["Device", "read_torch_snapshot"]
