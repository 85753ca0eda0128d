"""How much memory a job needs: its trace, run through the BFC allocator's rules under other settings.

`allocator` has the rules, `recording` what a trace asks of them, `search` which limits to try, and `prediction`
what can be said with confidence.
"""
