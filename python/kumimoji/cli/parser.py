"""The argument parser, put together from the commands."""

import argparse
from typing import NoReturn

from .. import version
from . import terminal
from .commands import (
    check,
    deal,
    judge,
    nonogram,
    replay,
    review,
    show,
    simulate,
    solve,
    tsunagi,
    words,
)
from .inputs import BadInput

# A command is a module: its docstring is its help, `configure(parser)` adds its arguments, and
# `run(args, inputs)` gives a Report. It also has EXAMPLES, which the tests run.
COMMANDS = (deal, solve, judge, check, words, show, replay, review, simulate, nonogram, tsunagi)

EPILOG = """\
examples:
  kumimoji deal --daily
  kumimoji solve "quartz e?"
  kumimoji words --match "d?ne"

`kumimoji COMMAND --help` has each command's options and examples.
The exit status is 0 for yes, 1 for no and 2 for bad input."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}; see `{self.prog} --help`")

    def print_help(self, file: object = None) -> None:
        terminal.write(self.format_help())


def build_parser() -> Parser:
    parser = Parser(
        prog="kumimoji",
        description="Deal, solve and judge games of Kumimoji, the crossword tile race.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"kumimoji {version}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for module in COMMANDS:
        description = module.__doc__ or ""
        command = commands.add_parser(
            module.__name__.rpartition(".")[2],
            help=description.partition("\n")[0],
            description=description,
            epilog="\n  ".join(["examples:", *module.EXAMPLES]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        command.add_argument("--json", action="store_true", help="print JSON, for programs")
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser
