"""Snapshots, incidents and traces, and the pure functions that answer questions about them."""
