"""Bytes in, the subject packages' types out: one module or package per file format."""
