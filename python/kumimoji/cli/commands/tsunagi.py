"""Generate and solve Tsunagi, the line-joining puzzle.

Every board generated has exactly one answer. `solve` exits with 1 unless the board has.
"""

import argparse
import math
import re
from collections.abc import Iterator, Sequence
from itertools import product

from ... import limits, tsunagi
from .. import settings
from ..actions import add_action
from ..inputs import BadInput, Inputs, blaming, encoding_of, fields
from ..report import Report, counted, in_turn
from ..terminal import Line

EXAMPLES = (
    "kumimoji tsunagi generate --daily",
    "kumimoji tsunagi generate 7 --size 9 --twists walls,bridges --format svg > board.svg",
    "kumimoji tsunagi generate 7 | kumimoji tsunagi solve -",
    "kumimoji tsunagi solve --code A.AB.BC.C",
)
VERDICTS = {
    "unique": "One answer.",
    "multiple": "More than one answer; this is one of them.",
    "impossible": "No lines join every pair and fill the board.",
    "unknown": "The search gave up. A larger --budget may settle it.",
}
LAYOUT_REMARK = "# Layout: "


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", required=True)
    configure_generate(add_action(actions, "generate", "Make a board with exactly one answer."))
    configure_solve(
        add_action(actions, "solve", "Find a board's answer, and say whether it is the only one.")
    )


def configure_generate(parser: argparse.ArgumentParser) -> None:
    settings.add_seed(parser)
    add = parser.add_argument
    add("--size", type=settings.whole_number, default=7, metavar="N", help="4 to 15 (default: 7)")
    add(
        "--twists",
        type=twist_names,
        action="extend",
        metavar="NAME,...",
        help=f"any of {', '.join(tsunagi.twists)}",
    )
    add("--format", choices=("text", "code", "svg"), help="text by default")


def configure_solve(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help="boards in any of the formats, or what generate prints; - for standard input",
    )
    add("--code", help="a layout code or a puzz.link URL, in place of FILE")
    add("--format", choices=("text", "svg"), help="text by default")
    settings.add_budget(parser, 20_000_000)


def twist_names(text: str) -> list[str]:
    names = fields(text)
    for name in names:
        if name not in tsunagi.twists:
            known = ", ".join(tsunagi.twists)
            raise argparse.ArgumentTypeError(f'"{name}" is not a twist; choose from {known}')
    return names


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    if args.json and args.format:
        raise BadInput("give --format or --json, not both")
    return generate(args) if args.action == "generate" else solve(args, inputs)


def generate(args: argparse.Namespace) -> Report:
    seed = settings.seed_or_random(args)
    board = tsunagi.generate(seed, size=args.size, twists=args.twists or ())
    data = {"seed": seed, **board_data(board)}
    if args.json:
        data |= {"difficulty": board.difficulty, "answer": board.solve().answer}
    return Report(True, data, board_lines(board, seed, args.format))


def board_data(board: tsunagi.Board) -> dict[str, object]:
    return {
        "size": board.size,
        "pairs": board.pairs,
        "twists": board.twists,
        "code": board.encode(),
    }


def board_lines(board: tsunagi.Board, seed: int, form: str | None) -> Iterator[Line]:
    if form == "code":
        yield board.encode()
    elif form == "svg":
        yield from board.to_svg().splitlines()
    else:
        pairs = counted(board.pairs, "pair")
        yield f"# Seed {seed}: {board.size}x{board.size}, {pairs}, difficulty {board.difficulty}"
        yield LAYOUT_REMARK + board.encode()
        yield from board.to_text().splitlines()


def solve(args: argparse.Namespace, inputs: Inputs) -> Report:
    boards, is_coded = chosen_boards(args, inputs)
    if args.format == "svg" and len(boards) > 1:
        raise BadInput(f"--format svg draws one board, and the file has {len(boards)}")
    return in_turn(
        [solved(board, args, inputs, tells_size=not is_coded) for board in boards], "board"
    )


def size_of(board: tsunagi.Board) -> tuple[int, int]:
    """An oblong is a square with its last rows or columns off the board."""
    cells = set(product(range(board.size), repeat=2)) - set(board.off)
    return 1 + max(col for _, col in cells), 1 + max(row for row, _ in cells)


def solved(
    board: tsunagi.Board, args: argparse.Namespace, inputs: Inputs, *, tells_size: bool
) -> Report:
    """A typed board might have been misread, and its size shows that."""
    width, height = size_of(board)
    solution = board.solve(budget=args.budget)
    data = {name: getattr(solution, name) for name in ("status", "answer", "other", "nodes")}
    data["paths"] = solution.lines.paths if solution.lines else None
    if args.format == "svg":
        lines = (solution.lines or board).to_svg().splitlines()
        if solution.status != "unique":
            inputs.notes.append(VERDICTS[solution.status])
    else:
        picture = [*solution.lines.to_text().splitlines(), ""] if solution.lines else []
        size = [f"# Read as {width}x{height}, with {counted(board.pairs, 'pair')}."] * tells_size
        lines = [*picture, *size, VERDICTS[solution.status]]
    data |= {"width": width, "height": height}
    return Report(solution.status == "unique", data | board_data(board), lines)


def chosen_boards(args: argparse.Namespace, inputs: Inputs) -> tuple[Sequence[tsunagi.Board], bool]:
    """And whether they came as layout codes."""
    if (args.file is None) == (args.code is None):
        raise BadInput("give one board: a file, - for standard input, or --code CODE")
    if args.code is not None:
        with blaming("--code"):
            if is_link(args.code):
                return [tsunagi.Board.from_text(args.code)], False
            return [decoded_board(args.code)], True
    missing = "to give a layout code itself, use --code"
    data = inputs.read(args.file, limit=limits["list_text"], missing=missing)
    with blaming(args.file):
        if codes := layouts_in(data.decode(encoding_of(data), "replace")):
            return [decoded_board(code) for code in codes], True
        return tsunagi.Board.all_from_text(data), False


def is_link(text: str) -> bool:
    return re.search(r"\bp(\.html)?\?[a-z]", text) is not None


def layouts_in(text: str) -> list[str]:
    """The codes in the remarks that `generate` prints, or a code that is the whole text."""
    if remarks := [line for line in text.splitlines() if line.startswith(LAYOUT_REMARK)]:
        return [line.removeprefix(LAYOUT_REMARK) for line in remarks]
    # Four cells could be a square or one row, and the row is the likelier.
    is_one_word = len(text.split()) == 1 and text.isascii() and not is_link(text)
    return [text] if is_one_word and ("|" in text or len(text.strip()) >= 3 * 3) else []


def decoded_board(code: str) -> tsunagi.Board:
    code = code.strip()
    count = len(code.partition("|")[0])
    side = math.isqrt(count)
    if not count or side * side != count:
        raise BadInput(f"a layout code fills a square, but this has {counted(count, 'cell')}")
    return tsunagi.Board.decode(code, side)
