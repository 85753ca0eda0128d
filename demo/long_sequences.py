"""A PyTorch job that runs out of memory: its third batch has far longer sequences. Pass "truncate" for the fix."""

# The demo's logs cite this file's lines. If they move, run make_logs.py.

import resource
import sys
from typing import Any

import torch
from torch import nn

WORDS, WIDTH, BATCH = 8000, 256, 16


def build() -> Any:
    model = nn.Sequential()
    model.embedding = nn.Embedding(WORDS, WIDTH)
    model.blocks = nn.Sequential(*(nn.TransformerEncoderLayer(WIDTH, 4, 4 * WIDTH, batch_first=True) for _ in range(3)))
    model.head = nn.Linear(WIDTH, WORDS)
    return model


def train_step(model: Any, optimizer: Any, tokens: Any) -> None:
    loss = nn.functional.cross_entropy(model(tokens).flatten(0, 1), tokens.flatten())
    loss.backward()
    optimizer.step()
    optimizer.zero_grad()


if __name__ == "__main__":
    torch.set_num_threads(1)
    model = build()
    optimizer = torch.optim.AdamW(model.parameters())
    resource.setrlimit(resource.RLIMIT_DATA, (3 << 29, 3 << 29))  # a small machine
    for length in (32, 48, 640):
        train_step(
            model, optimizer, torch.randint(WORDS, (BATCH, min(length, 64) if "truncate" in sys.argv else length))
        )
