"""One module for each command. `COMMANDS` in ../parser.py lists them."""
