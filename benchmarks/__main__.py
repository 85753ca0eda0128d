"""Prints each part's table as Markdown: make benchmark [ONLY="peers scale"]"""

import importlib
import sys

PARTS = ("peers", "torch_traces", "scale", "predictions", "overhead", "watching")

for part in sys.argv[1:] or PARTS:
    name, _, only = part.partition(":")
    module = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{module.HEADER}\n{'|---' * (module.HEADER.count('|') - 1)}|")
    for row in module.rows(only):
        print("|", " | ".join(row), "|", flush=True)
