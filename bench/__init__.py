"""Times both modules against the original. `make bench` runs it."""
