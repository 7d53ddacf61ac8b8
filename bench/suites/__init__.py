"""A suite is a file here with a function `rows(rounds)`, which yields the rows of its table."""
