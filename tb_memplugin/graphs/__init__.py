"""Signatures, functions and debug watches, from protos that are already parsed."""
