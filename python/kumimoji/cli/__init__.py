"""The `kumimoji` command: runs one subcommand, and turns its outcome into an exit status."""

from collections.abc import Sequence

from .. import KumimojiError
from . import terminal
from .inputs import BadInput, Inputs, explain
from .parser import build_parser

__all__ = ["main"]

YES, NO, BAD_INPUT = 0, 1, 2
# What a shell reports for a program ended by SIGINT, and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or the process's, and gives its exit status."""
    terminal.prefer_utf8()
    try:
        return run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except (BadInput, KumimojiError) as error:
        terminal.warn(explain(error))
    except OSError as error:
        terminal.warn(f"cannot write the output: {error.strerror}")
    except MemoryError:
        terminal.warn("there is not enough memory for this input")
    return BAD_INPUT


def run(argv: Sequence[str] | None) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return YES
    inputs = Inputs()
    report = args.run(args, inputs)
    if args.json:
        terminal.print_json(report.data)
    else:
        terminal.print_lines(report.lines)
    # Held back until now, so that a failure is always one line.
    for note in inputs.notes:
        terminal.warn(explain(note))
    if report.interrupted:
        return INTERRUPTED
    return YES if report.yes else NO
