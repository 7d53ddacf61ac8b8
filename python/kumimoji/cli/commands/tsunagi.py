"""Generate, solve and explain Tsunagi, the line-joining puzzle.

Every board generated has exactly one answer. `solve` exits with 1 unless the board has.
"""

import argparse
import math
import re
from collections.abc import Iterator, Sequence

from ... import tsunagi
from .. import advice, settings
from ..actions import add_action
from ..inputs import BadInput, Inputs, blaming, encoding_of, fields
from ..report import Report, counted, in_turn
from ..terminal import Line

EXAMPLES = (
    "kumimoji tsunagi generate --daily",
    "kumimoji tsunagi generate 7 --size 9 --twists walls,bridges --format svg > board.svg",
    "kumimoji tsunagi generate 7 | kumimoji tsunagi solve -",
    "kumimoji tsunagi solve --code A.AB.BC.C",
    "kumimoji tsunagi generate 7 --width 12 --height 8 --difficulty 4",
    "kumimoji tsunagi ladder 7 --count 16",
    "kumimoji tsunagi advice --code A.AB.BC.C --all",
)
VERDICTS = {
    "unique": "One answer.",
    "multiple": "More than one answer; this is one of them.",
    "impossible": "No lines join every pair and fill the board.",
    "unknown": "The search gave up. A larger --budget may settle it.",
}
ONE_UNDER_FLOW = "Under Flow's rules, where no line runs beside itself, it has just one."
LAYOUT_REMARK = "# Layout: "


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", required=True)
    for name, summary, add_arguments in (
        ("generate", "Make a board with exactly one answer.", configure_generate),
        ("ladder", "Make a course of levels that grow harder.", configure_ladder),
        ("solve", "Find a board's answer, and say whether it is the only one.", configure_solve),
        ("advice", "Explain the next step of a board or a saved game.", configure_advice),
    ):
        add_arguments(add_action(actions, name, summary))


def configure_generate(parser: argparse.ArgumentParser) -> None:
    settings.add_seed(parser)
    add = parser.add_argument
    add("--size", type=settings.whole_number, default=7, metavar="N", help="4 to 30 (default: 7)")
    for name, summary in (
        ("width", "in place of --size"),
        ("height", "for an oblong"),
        ("difficulty", "1 to 5"),
        ("pairs", "the most pairs"),
    ):
        add(f"--{name}", type=settings.whole_number, metavar="N", help=summary)
    add(
        "--twists",
        type=twist_names,
        action="extend",
        metavar="NAME,...",
        help=f"any of {', '.join(tsunagi.twists)}",
    )
    add("--format", choices=("text", "code", "svg"), help="text by default")


def configure_ladder(parser: argparse.ArgumentParser) -> None:
    settings.add_seed(parser)
    add = parser.add_argument
    add("--size", type=settings.whole_number, default=7, metavar="N", help="6 to 15 (default: 7)")
    add("--count", type=settings.whole_number, default=96, metavar="N", help="default: all 96")
    add("--format", choices=("text", "code"), help="text by default")


def configure_solve(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "boards in any of the formats, or what generate prints")
    add = parser.add_argument
    add("--format", choices=("text", "svg"), help="text by default")
    add(
        "--rules",
        choices=("tsunagi", "flow", "numberlink"),
        default="tsunagi",
        help="flow: no line runs beside itself; numberlink: nor that, and cells may stay empty",
    )
    settings.add_budget(parser, 20_000_000)


def configure_advice(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "a saved game, or a board as solve reads it")
    advice.add_options(parser)
    parser.set_defaults(format=None)


def add_source(parser: argparse.ArgumentParser, summary: str) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=f"{summary}; - for standard input")
    parser.add_argument("--code", help="a layout code or a puzz.link URL, in place of FILE")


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
    if args.action in ("solve", "advice"):
        return (solve if args.action == "solve" else advise)(args, inputs)
    return generate(args) if args.action == "generate" else ladder(args)


def generate(args: argparse.Namespace) -> Report:
    seed = settings.seed_or_random(args)
    options = {name: getattr(args, name) for name in ("width", "height", "difficulty", "pairs")}
    board = tsunagi.generate(seed, size=args.size, twists=args.twists or (), **options)
    data = {"seed": seed, **board_data(board)}
    if args.json:
        data |= {"difficulty": board.difficulty, "answer": board.solve().answer}
    return Report(True, data, board_lines(board, f"Seed {seed}", args.format))


def ladder(args: argparse.Namespace) -> Report:
    seed = settings.seed_or_random(args)
    levels = tsunagi.ladder(seed, size=args.size, count=args.count)
    data = [level._asdict() | board_data(level.board) for level in levels]
    for entry in data:
        del entry["board"]
    return Report(True, {"seed": seed, "levels": data}, ladder_lines(levels, seed, args.format))


def ladder_lines(levels: Sequence[tsunagi.Level], seed: int, form: str | None) -> Iterator[Line]:
    for number, level in enumerate(levels, 1):
        lesson = f", teaching {level.teaches}" if level.teaches else ""
        yield from [""] * (number > 1 and form != "code")
        yield from board_lines(level.board, f"Seed {seed}, level {number}{lesson}", form)


def board_data(board: tsunagi.Board) -> dict[str, object]:
    return {
        "size": board.size,
        "width": board.width,
        "height": board.height,
        "pairs": board.pairs,
        "twists": board.twists,
        "code": board.encode(),
    }


def board_lines(board: tsunagi.Board, origin: str, form: str | None) -> Iterator[Line]:
    if form == "code":
        yield board.encode()
    elif form == "svg":
        yield from board.to_svg().splitlines()
    else:
        pairs = counted(board.pairs, "pair")
        yield f"# {origin}: {board.width}x{board.height}, {pairs}, difficulty {board.difficulty}"
        yield LAYOUT_REMARK + board.encode()
        yield from board.to_text().splitlines()


def solve(args: argparse.Namespace, inputs: Inputs) -> Report:
    boards, is_coded = chosen_boards(args, file_data(args, inputs))
    if args.format == "svg" and len(boards) > 1:
        raise BadInput(f"--format svg draws one board, and the file has {len(boards)}")
    return in_turn(
        [solved(board, args, inputs, tells_size=not is_coded) for board in boards], "board"
    )


def advise(args: argparse.Namespace, inputs: Inputs) -> Report:
    data = file_data(args, inputs)
    games = advice.saved_games(tsunagi.Game.from_json, data, args.file) or [
        board.start(explosions="off") for board in chosen_boards(args, data)[0]
    ]
    return in_turn([advice.report(game, args) for game in games], "board")


def solved(
    board: tsunagi.Board, args: argparse.Namespace, inputs: Inputs, *, tells_size: bool
) -> Report:
    """A typed board might have been misread, and its size shows that."""
    solution = board.solve(budget=args.budget, rules=args.rules)
    data = {name: getattr(solution, name) for name in ("status", "answer", "other", "nodes")}
    data["paths"] = solution.lines.paths if solution.lines else None
    verdict = [VERDICTS[solution.status]]
    if args.rules == "tsunagi" and solution.status == "multiple":
        data["flow"] = board.solve(budget=args.budget, rules="flow").status
        verdict += [ONE_UNDER_FLOW] * (data["flow"] == "unique")
    elif solution.status == "impossible" and args.rules != "tsunagi":
        verdict = [f"No lines join every pair under the rules of {args.rules.capitalize()}."]
    if args.format == "svg":
        lines = (solution.lines or board).to_svg().splitlines()
        inputs.notes += verdict * (solution.status != "unique")
    else:
        picture = [*solution.lines.to_text().splitlines(), ""] if solution.lines else []
        size = f"# Read as {board.width}x{board.height}, with {counted(board.pairs, 'pair')}."
        lines = [*picture, *[size] * tells_size, *verdict]
    return Report(solution.status == "unique", data | board_data(board), lines)


def file_data(args: argparse.Namespace, inputs: Inputs) -> bytes:
    return inputs.puzzle_file(args.file, args.code, noun="board", flag="--code")


def chosen_boards(args: argparse.Namespace, data: bytes) -> tuple[Sequence[tsunagi.Board], bool]:
    """And whether they came as layout codes."""
    if args.code is not None:
        with blaming("--code"):
            if is_link(args.code):
                return [tsunagi.Board.from_text(args.code)], False
            return [decoded_board(args.code)], True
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
