"""Finds the files of a logdir, reads what is new, and joins the files of one run."""
