"""Generate and solve nonograms.

Every puzzle generated can be finished by reasoning alone. `solve` exits with 1 unless the puzzle
has exactly one answer.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from ... import limits, nonogram
from .. import settings
from ..actions import add_action
from ..inputs import BadInput, Inputs, blaming
from ..report import Report, counted, in_turn
from ..terminal import Line

Format: TypeAlias = Literal["non", "nin", "pattern", "picture", "xml"]

EXAMPLES = (
    "kumimoji nonogram generate --daily --format text",
    "kumimoji nonogram generate 7 --size 20x10 --difficulty hard > puzzle.non",
    "kumimoji nonogram solve puzzle.non",
    "kumimoji nonogram solve --id 3x2:2//1/1.1/1",
)
FORMATS: tuple[Format, ...] = ("non", "nin", "pattern", "picture", "xml")
READ_ONLY_FORMATS = ("mk", "cwd", "g", "tournament", "json", "pbm", "puzzlink")
VERDICTS = {
    "multiple": "More than one answer; these are two.",
    "impossible": "No picture meets these clues.",
    "unknown": "The search gave up. A larger --budget may settle it.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", required=True)
    for name, summary, add_arguments in (
        ("generate", "Make a puzzle that never needs a guess.", configure_generate),
        ("solve", "Find a puzzle's answer, and say whether it is the only one.", configure_solve),
    ):
        add_arguments(add_action(actions, name, summary))


def configure_generate(parser: argparse.ArgumentParser) -> None:
    settings.add_seed(parser)
    add = parser.add_argument
    add(
        "--size",
        type=settings.size,
        default=(15, 15),
        metavar="N|WxH",
        help="5 to 128 (default: 15)",
    )
    add("--difficulty", choices=("easy", "medium", "hard"), default="medium")
    add("--density", type=float, default=0.5, help="rough share filled, 0.3 to 0.7 (default: 0.5)")
    add(
        "--format",
        choices=(*FORMATS, "text", "svg"),
        help="non by default; picture is the answer, and text and svg are for playing on",
    )


def configure_solve(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help="a puzzle or a pack of them, in any of the formats; - for standard input",
    )
    add("--id", help="a Pattern id, such as 3x2:2//1/1.1/1, or a puzz.link URL, in place of FILE")
    add(
        "--format",
        choices=FORMATS + READ_ONLY_FORMATS,
        help="the file's format (default: detected)",
    )
    settings.add_budget(parser, 4_000_000)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    return generate(args) if args.action == "generate" else solve(args, inputs)


def generate(args: argparse.Namespace) -> Report:
    if args.json and args.format:
        raise BadInput("give --format or --json, not both")
    seed = settings.seed_or_random(args)
    width, height = args.size
    puzzle = nonogram.generate(
        seed, width=width, height=height, difficulty=args.difficulty, density=args.density
    )
    data = {"seed": seed, **puzzle_data(puzzle), "picture": puzzle.deduce().cells}
    return Report(True, data, puzzle_lines(puzzle, seed, args.format or "non"))


def puzzle_lines(
    puzzle: nonogram.Puzzle, seed: int, form: Format | Literal["text", "svg"]
) -> Iterator[Line]:
    """Names the seed in the forms that have room for a remark."""
    if form in ("non", "text"):
        yield f"# Seed {seed}: {puzzle.width}x{puzzle.height}, {puzzle.difficulty}"
    if form == "text":
        yield from str(puzzle).splitlines()
    elif form == "svg":
        yield from puzzle.to_svg().splitlines()
    else:
        yield from puzzle.to_text(form).splitlines()


def puzzle_data(puzzle: nonogram.Puzzle) -> dict[str, object]:
    fields = ("width", "height", "difficulty", "rows", "columns")
    return {name: getattr(puzzle, name) for name in fields} | {
        "id": puzzle.to_text("pattern").strip()
    }


def solve(args: argparse.Namespace, inputs: Inputs) -> Report:
    return in_turn(
        [solved(puzzle, args.budget) for puzzle in chosen_puzzles(args, inputs)], "puzzle"
    )


def solved(puzzle: nonogram.Puzzle, budget: int) -> Report:
    solution = puzzle.solve(budget=budget)
    data = solution._asdict() | puzzle_data(puzzle)
    return Report(solution.status == "unique", data, solution_lines(puzzle, solution))


def chosen_puzzles(args: argparse.Namespace, inputs: Inputs) -> Sequence[nonogram.Puzzle]:
    if (args.file is None) == (args.id is None):
        raise BadInput("give one puzzle: a file, - for standard input, or --id ID")
    if args.id is not None:
        with blaming("--id"):
            return [
                nonogram.Puzzle.from_text(
                    args.id, format="puzzlink" if "?" in args.id else "pattern"
                )
            ]
    data = inputs.read(
        args.file, limit=limits["list_text"], missing="to give a Pattern id itself, use --id"
    )
    with blaming(args.file):
        return nonogram.Puzzle.all_from_text(data, format=args.format)


def solution_lines(puzzle: nonogram.Puzzle, solution: nonogram.Solution) -> Iterator[Line]:
    for picture in filter(None, (solution.picture, solution.other)):
        yield from picture
        yield ""
    if solution.status != "unique":
        yield VERDICTS[solution.status]
    elif puzzle.difficulty:
        yield f"One answer, which line reasoning finds: {puzzle.difficulty}."
    else:
        left = puzzle.width * puzzle.height - puzzle.deduce().known
        yield f"One answer, but line reasoning leaves {counted(left, 'cell')} open."
