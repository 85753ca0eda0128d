"""Each answer laid out for a terminal. Imported only then, so that --json does not pay for it."""
