"""What a notebook shows for values that have no picture of their own."""

from __future__ import annotations

TYPE_CHECKING = False  # as typing's, without the time that importing it takes
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ._core import Deal, Record, SolveResult

MOST_FRAMES = 200
# In an attribute, and with no ids, so that any number of replays can share a page.
SHOW_FRAME = (
    "Array.from(this.nextElementSibling.children)"
    ".forEach((frame, at) => { frame.hidden = at != this.value; })"
)


def html_table(rows: Iterable[Iterable[object]], head: Iterable[str] = ()) -> str:
    """Every cell is escaped."""
    from html import escape  # here, since it would add much to the time that the package loads in

    def row(tag: str, cells: Iterable[object]) -> str:
        text = "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells)
        return text and f"<tr>{text}</tr>"

    return f"<table>{row('th', head)}{''.join(row('td', cells) for cells in rows)}</table>"


def deal_html(deal: Deal) -> str:
    """The opening hand, and nothing that would spoil the game."""
    settings = deal.settings
    rows: dict[str, object] = {"seed": deal.seed, "lexicon": deal.lexicon.name}
    for name in "level", "length", "double_set", "diagonals", "vocabulary":
        rows[name] = getattr(settings, name)
    rows |= {"tiles": len(deal.bag), "hand": " ".join(deal.bag[: settings.hand_size])}
    return html_table(rows.items())


def solve_result_html(result: SolveResult) -> str:
    """The grid has no marks, since a result does not say whether diagonals count."""
    rows = {"status": result.status, "unused": " ".join(result.unused), "nodes": result.nodes}
    return html_table(rows.items()) + (result.grid.to_svg(marks=False) if result.grid else "")


def replay_html(record: Record) -> str:
    """A slider over the positions, which needs no file or library. A long record skips some."""
    from html import escape

    positions, moves = record.positions(), record.moves
    shown = [*range(0, len(moves), len(moves) // MOST_FRAMES + 1), len(moves)]
    frames = []
    for count in shown:
        move = record.start.write_move(moves[count - 1]) if count else "the start"
        caption = escape(f"{count:,} of {len(moves):,}: {move}")
        hidden = " hidden" * (count < len(moves))
        frames.append(f"<div{hidden}><p>{caption}</p>{positions[count].to_svg()}</div>")
    last = len(shown) - 1
    slider = (
        f'<input type="range" min="0" max="{last}" value="{last}" aria-label="move" '
        f'style="width: 100%" oninput="{escape(SHOW_FRAME)}">'
    )
    return f"<div>{slider}<div>{''.join(frames)}</div></div>"
