"""`python -m kumimoji`, the same as the `kumimoji` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
