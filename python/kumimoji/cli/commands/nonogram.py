"""Generate, solve and explain nonograms.

Every puzzle generated can be finished by reasoning alone. `solve` exits with 1 unless the puzzle
has exactly one answer.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from ... import limits, nonogram
from .. import advice, images, settings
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
    "kumimoji nonogram advice puzzle.non --all",
)
LARGEST_IMAGE_FILE = 64 << 20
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
        ("from-image", "Make a fair puzzle of a PNG or a JPEG.", configure_from_image),
        ("advice", "Explain the next step of a puzzle or a saved game.", configure_advice),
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


def configure_from_image(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the image; - for standard input")
    add("--size", type=settings.size, metavar="N|WxH", help="the box to fit it in (default: 20)")
    add("--threshold", type=settings.whole_number, metavar="N", help="fill below this, 1 to 255")
    add("--invert", action="store_true", help="fill the light cells")
    add("--repair", choices=("givens", "cells"), default="givens", help="default: givens")
    add("--format", choices=(*FORMATS, "text", "svg"), help="pattern by default")


def configure_solve(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "a puzzle or a pack of them, in any of the formats")
    settings.add_budget(parser, 4_000_000)


def configure_advice(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "a saved game, or a puzzle in any of the formats")
    advice.add_options(parser)


def add_source(parser: argparse.ArgumentParser, summary: str) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help=f"{summary}; - for standard input")
    add("--id", help="a Pattern id, such as 3x2:2//1/1.1/1, or a puzz.link URL, in place of FILE")
    add(
        "--format",
        choices=FORMATS + READ_ONLY_FORMATS,
        help="the file's format (default: detected)",
    )


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    if args.action in ("solve", "advice"):
        return (solve if args.action == "solve" else advise)(args, inputs)
    if args.json and args.format:
        raise BadInput("give --format or --json, not both")
    return generate(args) if args.action == "generate" else from_image(args, inputs)


def generate(args: argparse.Namespace) -> Report:
    seed = settings.seed_or_random(args)
    width, height = args.size
    puzzle = nonogram.generate(
        seed, width=width, height=height, difficulty=args.difficulty, density=args.density
    )
    data = {"seed": seed, **puzzle_data(puzzle), "picture": puzzle.deduce().cells}
    return Report(True, data, puzzle_lines(puzzle, f"Seed {seed}", args.format or "non"))


def from_image(args: argparse.Namespace, inputs: Inputs) -> Report:
    drawn = image_picture(args, inputs)
    puzzle = nonogram.Puzzle.from_picture(drawn, repair=args.repair)
    picture = puzzle.deduce().cells
    changed = sum(map(str.__ne__, "".join(drawn), "".join(picture)))
    givens = sum(cell != "?" for cell in "".join(puzzle.givens or ()))
    if givens and args.format in ("non", "nin", "xml"):
        raise BadInput(f"{args.format} cannot hold givens; use --repair cells or --format pattern")
    if givens or changed:
        mended = f"{counted(givens + changed, 'cell')} {'given' if givens else 'changed'}"
        inputs.notes.append(f"{mended}, so that no guess is needed")
    data = {**puzzle_data(puzzle), "picture": picture, "givens": puzzle.givens, "changed": changed}
    lines = puzzle_lines(puzzle, "From an image", args.format or "pattern")
    return Report(True, data, picture if args.format == "picture" else lines)


def image_picture(args: argparse.Namespace, inputs: Inputs) -> list[str]:
    largest = limits["nonogram_side"]
    if args.size and not all(1 <= side <= largest for side in args.size):
        raise BadInput(f"each side of --size must be from 1 to {largest}")
    if args.threshold is not None and not 1 <= args.threshold <= images.WHITE:
        raise BadInput(f"--threshold must be from 1 to {images.WHITE}")
    image = images.opened(inputs.read(args.file, limit=LARGEST_IMAGE_FILE), args.file)
    rows = images.dark_cells(image, args.size, args.threshold)
    return [row.translate(str.maketrans("#.", ".#")) for row in rows] if args.invert else rows


def puzzle_lines(
    puzzle: nonogram.Puzzle, origin: str, form: Format | Literal["text", "svg"]
) -> Iterator[Line]:
    """Names the origin in the forms that have room for a remark."""
    if form in ("non", "text"):
        yield f"# {origin}: {puzzle.width}x{puzzle.height}, {puzzle.difficulty}"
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
    puzzles = chosen_puzzles(args, file_data(args, inputs))
    return in_turn([solved(puzzle, args.budget) for puzzle in puzzles], "puzzle")


def advise(args: argparse.Namespace, inputs: Inputs) -> Report:
    data = file_data(args, inputs)
    games = advice.saved_games(nonogram.Game.from_json, data, args.file) or [
        puzzle.start() for puzzle in chosen_puzzles(args, data)
    ]
    return in_turn([advice.report(game, args) for game in games], "puzzle")


def solved(puzzle: nonogram.Puzzle, budget: int) -> Report:
    solution = puzzle.solve(budget=budget)
    data = solution._asdict() | puzzle_data(puzzle)
    return Report(solution.status == "unique", data, solution_lines(puzzle, solution))


def file_data(args: argparse.Namespace, inputs: Inputs) -> bytes:
    return inputs.puzzle_file(args.file, args.id, noun="puzzle", flag="--id")


def chosen_puzzles(args: argparse.Namespace, data: bytes) -> Sequence[nonogram.Puzzle]:
    if args.id is not None:
        with blaming("--id"):
            return [
                nonogram.Puzzle.from_text(
                    args.id, format="puzzlink" if "?" in args.id else "pattern"
                )
            ]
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
