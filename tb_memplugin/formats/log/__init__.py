"""Out-of-memory reports in text logs, as people really save them.

The steps: `scan` finds the few passages that matter, `unwrap` splits them into one text per process,
`messages` matches what the allocators print, `reports` assembles them, and `fold` counts each failure once.
"""
