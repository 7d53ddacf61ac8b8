# Written by `make api` from the tables in csrc/api; do not edit.
"""The crossword tile race."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from os import PathLike
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

_Tiles: TypeAlias = str | Iterable[str]
"""One text of tiles, or a list of single ones."""
_Document: TypeAlias = str | bytes
"""A text, or the bytes of a file."""
_Path: TypeAlias = str | bytes | PathLike[str] | PathLike[bytes]
_Day: TypeAlias = str | date
"""YYYY-MM-DD, or in Python a date."""
_Words: TypeAlias = Iterable[str]
"""A list of words; in Lua also a table with words for keys, less those that are
false."""
_Cells: TypeAlias = Iterable[tuple[int, int, str]] | Mapping[tuple[int, int], str]
"""Each tile with its row and column."""
_SquareLike: TypeAlias = tuple[int, int]
_Size: TypeAlias = tuple[int, int]
"""Rows, and then columns."""
_LexiconLike: TypeAlias = Lexicon | _Language
_Seat: TypeAlias = str | Computer
"""A person's name, or a computer."""
_Secret: TypeAlias = bytes | str
"""128 random bits, as 16 bytes or as 32 hex digits."""
_HintKind: TypeAlias = Literal["rebuilt", "rearranged", "laid", "drew", "traded"]
_Language: TypeAlias = Literal["english", "japanese"]
_Preset: TypeAlias = Literal[
    "english",
    "catalan",
    "dutch",
    "french",
    "german",
    "greek",
    "hebrew",
    "polish",
    "russian",
    "spanish",
    "swedish",
    "turkish",
    "welsh",
]
_ListFormat: TypeAlias = Literal["auto", "lines", "csv", "tsv", "words", "hunspell", "json"]
_Tier: TypeAlias = Literal["all", "clean", "everyday", "basic"]
_Vocabulary: TypeAlias = _Tier | Lexicon
"""The name of a tier, or any `Lexicon`, whose words must then be in both."""
_Level: TypeAlias = Literal["easy", "medium", "hard"]
_Length: TypeAlias = Literal["short", "medium", "full"]
_Direction: TypeAlias = Literal["across", "down", "down_right", "down_left"]
_Strength: TypeAlias = Literal["easy", "classic", "expert"]
_Ending: TypeAlias = Literal["out", "standing", "tied"]
_StepKind: TypeAlias = Literal[
    "rebuilt", "laid", "drew", "traded", "done", "resigned", "rearranged"
]
_Preference: TypeAlias = Literal["common", "compact"]
_SolveStatus: TypeAlias = Literal["solved", "impossible", "unknown"]
_Answers: TypeAlias = Literal["unique", "multiple", "impossible", "unknown"]
_MoveName: TypeAlias = Literal[
    "place",
    "move",
    "swap",
    "lift",
    "lift_all",
    "assign",
    "assign_at",
    "sort",
    "spell",
    "draw",
    "trade",
    "lay",
    "arrange",
]
_PartyMoveName: TypeAlias = Literal[
    "place",
    "move",
    "swap",
    "lift",
    "lift_all",
    "assign",
    "assign_at",
    "sort",
    "spell",
    "draw",
    "trade",
    "lay",
    "arrange",
    "end_turn",
    "resign",
    "join",
    "leave",
]
_RaceMoveName: TypeAlias = Literal[
    "place",
    "move",
    "swap",
    "lift",
    "lift_all",
    "assign",
    "assign_at",
    "sort",
    "spell",
    "draw",
    "trade",
    "lay",
    "arrange",
    "resign",
    "finish",
]
_Code: TypeAlias = Literal[
    "no_such_tile",
    "occupied",
    "empty_square",
    "too_wide",
    "not_wild",
    "missing_tiles",
    "nothing_to_lay",
    "hand_not_empty",
    "not_sound",
    "bag",
    "over",
    "trade",
    "already_traded",
    "standing",
    "too_early",
    "full",
    "last_round",
    "out",
    "last_person",
    "busy",
    "off_board",
    "not_a_line",
    "mid_stroke",
    "no_stroke",
    "cannot_draw",
    "nothing_to_undo",
    "no_hint",
    "nothing_to_redo",
    "resigned",
    "not_your_turn",
    "hidden",
    "under_way",
    "bag_size",
    "wild_count",
    "tile_set",
    "not_a_grid",
    "wrong_tiles",
    "apart",
    "not_a_word",
    "undecided",
    "length",
    "blocked",
    "bridge_mark",
    "no_line",
    "stone",
    "waypoint",
    "bridge_lanes",
    "portal_owners",
    "line_shape",
    "line_stray",
    "portal_use",
    "bad_tile",
    "bad_grid",
    "bad_progress",
    "bad_date",
    "bad_settings",
    "bad_encoding",
    "bad_word",
    "bad_mix",
    "bad_fold",
    "no_words",
    "unreadable",
    "bad_puzzle",
    "impossible",
    "not_unique",
    "bad_layout",
    "bad_lines",
    "bad_json",
    "bad_save",
    "bad_move",
    "bad_record",
    "newer_format",
    "wrong_lexicon",
    "out_of_range",
    "too_large",
    "seat_count",
    "cannot_deal",
]
"""The cause of a refusal."""

@type_check_only
class _Value:
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object, /) -> Self: ...

class KumimojiError(ValueError):
    """Refused data. Its `code` names the cause."""

    code: _Code

class IllegalMove(KumimojiError):
    """The rules refuse the move."""

class WrongAnswer(KumimojiError):
    """A handed-in answer fails its check."""

    word: str | None

class FormatError(KumimojiError):
    """Text or data cannot be read."""

class LimitError(KumimojiError):
    """Input is past one of `kumimoji.limits`."""

version: str
"""The version, as text."""
slice_nodes: int
"""A size for `step` that fits in a frame."""
limits: Mapping[str, int]
"""The stated limits, by name."""
error_codes: Mapping[_Code, str]
"""The name of each error code's class."""
moves: tuple[_MoveName, ...]
"""The names of a game's moves."""
party_moves: tuple[_PartyMoveName, ...]
"""The names of all of a party's moves."""
race_moves: tuple[_RaceMoveName, ...]
"""The names of a race's moves."""

class Square(NamedTuple):
    """A square of the table."""

    row: int
    col: int

class Move(NamedTuple):
    """A move as data, which every `apply` takes."""

    name: str
    args: tuple[Any, ...]
    @property
    def seat(self) -> int | None:
        """Whose it is, in a race."""
    @property
    def tick(self) -> int | None:
        """When a race's record has it."""

class Cell(NamedTuple):
    """A tile and its square."""

    row: int
    col: int
    tile: str

class Bounds(NamedTuple):
    """The outermost rows and columns that hold a tile."""

    top: int
    left: int
    bottom: int
    right: int

class Run(NamedTuple):
    """A run of touching tiles, from its first square."""

    word: str
    row: int
    col: int
    direction: _Direction
    tiles: tuple[str, ...]

class Player(NamedTuple):
    """One seat of a party or a race."""

    name: str
    """As it is shown."""
    hand: tuple[str, ...]
    grid: Grid
    computer: bool
    resigned: bool
    out: bool
    strength: _Strength | None
    """None for a person."""

class SeenPlayer(NamedTuple):
    """One seat, as everyone at the table sees it."""

    name: str
    """As it is shown."""
    hand_count: int
    """How many tiles it has in hand."""
    grid: Grid
    computer: bool
    resigned: bool
    out: bool
    strength: _Strength | None
    """None for a person."""

class Hint(NamedTuple):
    """A computer's next step in a game, and the game after it."""

    kind: _HintKind
    word: str | None
    """The word laid."""
    tile: str | None
    """The tile traded."""
    game: Game
    """The game after the step."""
    @property
    def moved(self) -> int:
        """How many of the table's tiles left their squares."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that make it, for `apply`."""

class Step(NamedTuple):
    """A step of a computer's turn, and the party after it."""

    kind: _StepKind
    word: str | None
    """The word laid."""
    tile: str | None
    """The tile traded."""
    party: Party
    """The party after the step."""
    out: bool
    """Whether the seat went out by it."""
    @property
    def moved(self) -> int:
        """How many of the table's tiles left their squares."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that make it, for `apply`."""

class SolveResult(NamedTuple):
    """How a search for a crossword ended."""

    status: _SolveStatus
    """Only a proof gives impossible."""
    grid: Grid
    """The crossword, or the fullest sound one found."""
    unused: tuple[str, ...]
    """The tiles left over, sorted."""
    nodes: int
    """The work spent."""
    @property
    def moved(self) -> int:
        """How many tiles of `near` are no longer on their squares."""

class Laying(NamedTuple):
    """A word on its squares, with the tiles and wilds that it lays."""

    word: str
    """The whole word, with the tiles that it runs through."""
    row: int
    col: int
    direction: _Direction
    count: int  # type: ignore[assignment]
    """The tiles that it takes from the hand."""
    wilds: int
    """How many of those are wild."""

class Skipped(NamedTuple):
    """How many words of a list were left out, and why."""

    too_short: int
    too_long: int
    invalid: int

@final
class Lexicon(_Value):
    """A word list, with its alphabet and its mix of tiles."""
    def __new__(
        cls,
        words: _Words,
        *,
        mix: Mapping[str, int] | None = None,
        fold: Mapping[str, str] | None = None,
        skip_invalid: bool = False,
        language: _Preset | None = None,
        format: _ListFormat | None = None,
        proper_nouns: bool = True,
    ) -> Self: ...
    @classmethod
    def from_text(
        cls,
        text: _Document,
        *,
        mix: Mapping[str, int] | None = None,
        fold: Mapping[str, str] | None = None,
        skip_invalid: bool = False,
        language: _Preset | None = None,
        format: _ListFormat | None = None,
        proper_nouns: bool = True,
        column: int | str | None = None,
        header: bool | int | None = None,
        encoding: str | None = None,
    ) -> Lexicon:
        """Build one from a text: a plain list, a table, a hunspell dictionary or JSON."""
    @classmethod
    def from_file(
        cls,
        path: _Path,
        *,
        mix: Mapping[str, int] | None = None,
        fold: Mapping[str, str] | None = None,
        skip_invalid: bool = False,
        language: _Preset | None = None,
        format: _ListFormat | None = None,
        proper_nouns: bool = True,
        column: int | str | None = None,
        header: bool | int | None = None,
        encoding: str | None = None,
    ) -> Lexicon:
        """Build one from a file of any of those kinds."""
    @property
    def name(self) -> str:
        """english, japanese or custom."""
    @property
    def fingerprint(self) -> str:
        """Sixteen hex digits that cover the words, mix and folds."""
    @property
    def alphabet(self) -> tuple[str, ...]:
        """The letters, in order."""
    @property
    def mix(self) -> dict[str, int]:
        """How many tiles of each letter one set has."""
    @property
    def fold(self) -> dict[str, str]:
        """Its own rules, from a letter to the letters that it plays as."""
    @property
    def skipped(self) -> Skipped:
        """How many words of its list were left out."""
    @property
    def notes(self) -> tuple[str, ...]:
        """What was doubtful in reading its list, each with the place and the remedy."""
    @property
    def language(self) -> _Preset | None:
        """The preset that it was built with."""
    def words(
        self, length: int | None = None, *, vocabulary: _Vocabulary | None = None
    ) -> tuple[str, ...]:
        """The words of one length, or all of them, shortest first."""
    def match(self, pattern: _Tiles, *, vocabulary: _Vocabulary | None = None) -> tuple[str, ...]:
        """The words that fit a pattern, where `?` or `*` is any one letter."""
    def anagrams(self, tiles: _Tiles, *, vocabulary: _Vocabulary | None = None) -> tuple[str, ...]:
        """The words that use every one of the tiles."""
    def spellable(
        self, tiles: _Tiles, *, limit: int | None = None, vocabulary: _Vocabulary | None = None
    ) -> tuple[str, ...]:
        """The words that the tiles can spell, longest first."""
    def split(self, text: _Tiles) -> tuple[str, ...]:
        """The tiles that a text is read as, one by one."""
    def with_words(self, words: _Words, *, skip_invalid: bool = False) -> Lexicon:
        """A lexicon with these words too, and the same alphabet, mix and folds."""
    def without_words(self, words: _Words) -> Lexicon:
        """A lexicon without these words, and with the same alphabet, mix and folds."""
    def narrowed(self, name: _Tier) -> Lexicon:
        """That vocabulary as a lexicon with the same tiles, for a game that should also refuse
        other words."""
    def tier(self, word: str) -> _Tier | None:
        """The narrowest vocabulary that holds the word, or none if it is not in the list."""
    def contains(self, word: str) -> bool:
        """Whether the list has the word, after folding."""
    def prepare(self) -> Lexicon:
        """Index every length and vocabulary now, so that no later call pauses for it. Gives the
        lexicon."""
    def __len__(self) -> int: ...
    def __contains__(self, item: object, /) -> bool: ...

class _SettingsOptions(TypedDict, total=False):
    hand_size: int
    level: _Level
    length: _Length
    lexicon: _LexiconLike
    double_set: bool
    diagonals: bool
    vocabulary: _Tier | None
    tiles: int | None
    wilds: int | None

@final
class Settings(_Value):
    """What kind of game is played."""
    def __new__(
        cls,
        *,
        hand_size: int = 7,
        level: _Level = "medium",
        length: _Length = "short",
        lexicon: _LexiconLike = "english",
        double_set: bool = False,
        diagonals: bool = False,
        vocabulary: _Tier | None = None,
        tiles: int | None = None,
        wilds: int | None = None,
    ) -> Self: ...
    @property
    def hand_size(self) -> int:
        """The tiles that a player starts with: 3, 7 or 11, or with `tiles` any number."""
    @property
    def level(self) -> _Level:
        """easy, medium or hard, which sets the number of wilds unless that is given."""
    @property
    def length(self) -> _Length | Any:
        """short, medium (half a set) or full (a whole set); none for any other number of
        tiles."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def double_set(self) -> bool:
        """Whether two sets of tiles are used: not in Japanese, nor with a set of over 144."""
    @property
    def diagonals(self) -> bool:
        """Whether diagonal runs of three or more must be words."""
    @property
    def vocabulary(self) -> _Tier | None:
        """The words that the bag is dealt for, and that hints, help and computers keep to; or
        none."""
    @property
    def tiles(self) -> int:
        """The tiles in the bag."""
    @property
    def wilds(self) -> int:
        """The wilds among them."""
    @property
    def max_seats(self) -> int:
        """The largest party that the bag holds, or 0."""
    def for_seats(self, n: int) -> Settings:
        """These settings if they hold `n` seats, or else the same with the shortest length that
        does."""

@final
class Grid(_Value, Mapping[tuple[int, int], str]):
    """Tiles on squares, within 60 rows and 60 columns."""
    def __new__(cls, cells: _Cells = (), *, lexicon: _LexiconLike = "english") -> Self: ...
    @classmethod
    def decode(cls, code: str, *, lexicon: _LexiconLike = "english") -> Grid:
        """Read a grid code, such as cat/2o/2w."""
    @classmethod
    def from_text(cls, text: _Document, *, lexicon: _LexiconLike = "english") -> Grid:
        """Read a grid as to_text writes it, or as people type it."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def bounds(self) -> Bounds | None:
        """The outermost rows and columns, or none for an empty grid."""
    def encode(self) -> str:
        """The grid code, which does not say where the grid stands."""
    def to_text(self) -> str:
        """Rows of letters, with wilds not marked."""
    def to_svg(self, *, diagonals: bool = False, marks: bool = True) -> str:
        """A picture, with the faults marked unless `marks` is false."""
    def at(self, row: int, col: int) -> str | None:
        """The tile on a square, or none."""
    def cells(self) -> tuple[Cell, ...]:
        """Each row, column and tile, in reading order."""
    def runs(self, *, diagonals: bool = False) -> tuple[Run, ...]:
        """The runs of touching tiles: across, down, down-right, then down-left."""
    def groups(self, *, diagonals: bool = False) -> tuple[tuple[Square, ...], ...]:
        """The squares of each joined group, largest first."""
    def _repr_svg_(self) -> str: ...
    def __len__(self) -> int: ...
    def to_numpy(self) -> NDArray[np.str_]:
        """The tiles within the bounds, as a NumPy array."""
    def __getitem__(self, square: tuple[int, int], /) -> str: ...
    def __iter__(self) -> Iterator[Square]: ...
    def __hash__(self) -> int: ...

@final
class Verdict(_Value):
    """What the judge says of a grid."""
    @property
    def grid(self) -> Grid:
        """The grid that was judged."""
    @property
    def diagonals(self) -> bool:
        """Whether diagonals counted."""
    @property
    def sound(self) -> bool:
        """At least two tiles, in one group, with every run a word."""
    @property
    def not_words(self) -> tuple[str, ...]:
        """The runs that the list lacks, in run order."""
    @property
    def misspelt(self) -> tuple[Square, ...]:
        """The squares of those runs."""
    @property
    def apart(self) -> tuple[Square, ...]:
        """The squares outside the largest group."""
    @property
    def undecided(self) -> bool:
        """Whether the search for the blanks' letters met its bound."""
    @property
    def resolved(self) -> Grid | None:
        """The grid with its blanks given letters; none if no letters suit, or if undecided."""
    def __bool__(self) -> bool: ...

@final
class Deal(_Value):
    """Settings and a bag of tiles."""
    def __new__(
        cls,
        bag: _Tiles,
        *,
        hand_size: int = 7,
        level: _Level = "medium",
        length: _Length = "short",
        lexicon: _LexiconLike = "english",
        double_set: bool = False,
        diagonals: bool = False,
        vocabulary: _Tier | None = None,
        tiles: int | None = None,
        wilds: int | None = None,
    ) -> Self: ...
    @property
    def settings(self) -> Settings:
        """The settings that it was dealt with."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def seed(self) -> int | None:
        """The seed, or none for a bag of one's own."""
    @property
    def bag(self) -> tuple[str, ...]:
        """The tiles, in the order that they are drawn."""
    @property
    def solution(self) -> Grid | Any:
        """One crossword of the bag, or none for a bag of one's own."""
    def start(self, progress: str | None = None) -> Game:
        """A game on this bag: a new one, or at a progress code."""
    def check(self, answer: Grid | str) -> Grid:
        """Check a grid or grid code, and give it with its blanks resolved."""
    def shuffled(self, seed: int | _Secret) -> Self:
        """The same tiles in a fresh order, as a bag of one's own."""

@final
class Game(_Value):
    """A game alone. Each move gives a new one."""
    @classmethod
    def from_json(cls, text: _Document, *, lexicon: _LexiconLike | None = None) -> Game:
        """The game in a save. A given lexicon must be the save's, and a custom one must be
        given."""
    @property
    def settings(self) -> Settings:
        """The settings that it is played with."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def seed(self) -> int | None:
        """The seed, or none for a bag of one's own."""
    @property
    def hand(self) -> tuple[str, ...]:
        """The mover's tiles in hand, in order."""
    @property
    def grid(self) -> Grid:
        """The mover's table."""
    @property
    def left(self) -> int:
        """How many tiles are still to come."""
    @property
    def unseen(self) -> tuple[str, ...]:
        """Those tiles, sorted."""
    @property
    def returned(self) -> tuple[str, ...]:
        """The traded tiles among them, which come last and in this order."""
    @property
    def trades(self) -> int:
        """The trades so far. A shuffle forgets those whose tiles have come again."""
    @property
    def verdict(self) -> Verdict:
        """What the judge says of the mover's table."""
    @property
    def finished(self) -> bool:
        """Whether every tile is in one sound crossword."""
    @property
    def progress(self) -> str:
        """The progress code, which Deal.start opens."""
    @property
    def can_spell(self) -> bool:
        """Whether the hand holds a wild or a word."""
    def place(self, at: int, row: int, col: int) -> Self:
        """Put the hand's tile at that position on an empty square."""
    def move(self, row: int, col: int, to_row: int, to_col: int) -> Self:
        """Move a table tile; a tile already there takes its place."""
    def swap(self, at: int, row: int, col: int) -> Self:
        """Exchange a hand tile and a table tile."""
    def lift(self, row: int, col: int) -> Self:
        """Take a table tile to the end of the hand."""
    def lift_all(self) -> Self:
        """Take every table tile to the end of the hand, in reading order."""
    def assign(self, at: int, letter: str | None = None) -> Self:
        """Give a wild in the hand a letter. None, `*` or `?` makes it blank."""
    def assign_at(self, row: int, col: int, letter: str | None = None) -> Self:
        """Give a wild on the table a letter, or make it blank."""
    def sort(self) -> Self:
        """Put the hand in alphabet order, wilds last."""
    def spell(self, word: _Tiles) -> Self:
        """Bring a word's plain tiles to the front of the hand."""
    def draw(self) -> Self:
        """Take the next tile, given an empty hand and a sound table."""
    def trade(self, at: int) -> Self:
        """Return one hand tile and take three."""
    def lay(
        self,
        word: _Tiles | Laying,
        row: int | None = None,
        col: int | None = None,
        direction: _Direction = "across",
    ) -> Self:
        """Lay a word from the hand through what is there, using wilds where needed. A `Laying`
        stands for all four arguments."""
    def arrange(self, grid: Grid | str) -> Self:
        """Replace the table with a grid, or grid code, of tiles held; the rest go to the
        hand."""
    def apply(self, name: _MoveName | Move, *args: Any) -> Self:
        """Make the move of that name, or a `Move`."""
    def can(self, name: _MoveName | Move, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(self, name: _MoveName | Move, *args: Any) -> _Code | None:
        """The code that would refuse that move, or none."""
    def write_move(self, name: _MoveName | Move, *args: Any) -> str:
        """That move as a line of text, which is the same in both languages."""
    def read_move(self, text: str) -> Move:
        """The move in such a line, whether it is legal or not."""
    def shuffled(self, seed: int | _Secret) -> Self:
        """The game with the tiles to come in a fresh order, returned ones still last, and no
        seed."""
    def layings(
        self, *, limit: int | None = None, vocabulary: _Vocabulary | None = None
    ) -> tuple[Laying, ...]:
        """Every way to lay tiles in one row or column that leaves the table sound, most tiles
        first."""
    def hint(
        self, strength: _Strength = "expert", *, vocabulary: _Vocabulary | None = None
    ) -> Hint | None:
        """The step that a computer would take next, or none."""
    def autoplay(
        self, strength: _Strength = "expert", *, vocabulary: _Vocabulary | None = None
    ) -> Self:
        """The game when a computer has finished it, or is stuck."""
    def words_in_hand(self, *, vocabulary: _Vocabulary | None = None) -> tuple[str, ...]:
        """Up to 40 words of the hand's plain tiles, longest first."""
    def to_json(self, *, elapsed_ms: float = 0) -> str:
        """The saved game, which the original reads too."""
    def to_svg(self, *, locale: str = "en") -> str:
        """The game as a picture."""
    def to_text(self, *, locale: str = "en", elapsed_ms: float = 0) -> str:
        """The game as text for people."""
    def _repr_svg_(self) -> str: ...

@final
class Party(_Value):
    """Two to eight seats that share one bag. Each move is the mover's, and gives a new
    party."""
    def __new__(cls, deal: Deal, seats: Iterable[_Seat], *, hints: bool = False) -> Self: ...
    @classmethod
    def from_json(cls, text: _Document, *, lexicon: _LexiconLike | None = None) -> Party:
        """The party in a save. A given lexicon must be the save's, and a custom one must be
        given."""
    @property
    def settings(self) -> Settings:
        """The settings that it is played with."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def seed(self) -> int | None:
        """The seed, or none for a bag of one's own."""
    @property
    def hand(self) -> tuple[str, ...]:
        """The mover's tiles in hand, in order."""
    @property
    def grid(self) -> Grid:
        """The mover's table."""
    @property
    def left(self) -> int:
        """How many tiles are still to come."""
    @property
    def unseen(self) -> tuple[str, ...]:
        """Those tiles, sorted."""
    @property
    def returned(self) -> tuple[str, ...]:
        """The traded tiles among them, which come last and in this order."""
    @property
    def trades(self) -> int:
        """The trades so far. A shuffle forgets those whose tiles have come again."""
    @property
    def verdict(self) -> Verdict:
        """What the judge says of the mover's table."""
    @property
    def hints(self) -> bool:
        """A flag for the front end, which is saved and changes no rule."""
    @property
    def players(self) -> tuple[Player, ...]:
        """Each seat's player."""
    @property
    def turn(self) -> int:
        """The mover's seat."""
    @property
    def turns(self) -> int:
        """A count that goes up when the turn passes or a seat leaves."""
    @property
    def over(self) -> bool:
        """Whether there is an ending."""
    @property
    def ending(self) -> _Ending | None:
        """out, standing or tied; or none."""
    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until it is over."""
    @property
    def last_round(self) -> bool:
        """Whether the others are taking their last turns."""
    @property
    def last_standing(self) -> bool:
        """Whether all but the mover resigned before the last round."""
    @property
    def goes_out(self) -> bool:
        """Whether the mover would go out by ending the turn."""
    @property
    def traded(self) -> bool:
        """Whether the mover has traded this turn."""
    @property
    def passed_by(self) -> int | None:
        """The seat that last passed the turn, or none."""
    @property
    def game(self) -> Game:
        """The mover's position as a game alone with no seed, to think with."""
    def place(self, at: int, row: int, col: int) -> Self:
        """Put the hand's tile at that position on an empty square."""
    def move(self, row: int, col: int, to_row: int, to_col: int) -> Self:
        """Move a table tile; a tile already there takes its place."""
    def swap(self, at: int, row: int, col: int) -> Self:
        """Exchange a hand tile and a table tile."""
    def lift(self, row: int, col: int) -> Self:
        """Take a table tile to the end of the hand."""
    def lift_all(self) -> Self:
        """Take every table tile to the end of the hand, in reading order."""
    def assign(self, at: int, letter: str | None = None) -> Self:
        """Give a wild in the hand a letter. None, `*` or `?` makes it blank."""
    def assign_at(self, row: int, col: int, letter: str | None = None) -> Self:
        """Give a wild on the table a letter, or make it blank."""
    def sort(self) -> Self:
        """Put the hand in alphabet order, wilds last."""
    def spell(self, word: _Tiles) -> Self:
        """Bring a word's plain tiles to the front of the hand."""
    def draw(self) -> Self:
        """Take the next tile, given an empty hand and a sound table."""
    def trade(self, at: int) -> Self:
        """Return one hand tile and take three."""
    def lay(
        self,
        word: _Tiles | Laying,
        row: int | None = None,
        col: int | None = None,
        direction: _Direction = "across",
    ) -> Self:
        """Lay a word from the hand through what is there, using wilds where needed. A `Laying`
        stands for all four arguments."""
    def arrange(self, grid: Grid | str) -> Self:
        """Replace the table with a grid, or grid code, of tiles held; the rest go to the
        hand."""
    def end_turn(self) -> Self:
        """Pass the turn on, going out if the mover can."""
    def resign(self) -> Self:
        """Give up, once fewer than three tiles are left."""
    def join(self, seat: _Seat | None = None) -> Self:
        """Seat a newcomer: a name, a `Computer`, or a person with no name."""
    def leave(self, seat: int) -> Self:
        """Take a seat away, and shuffle its tiles into the bag."""
    def apply(self, name: _PartyMoveName | Move, *args: Any) -> Self:
        """Make the move of that name, or a `Move`."""
    def can(self, name: _PartyMoveName | Move, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(self, name: _PartyMoveName | Move, *args: Any) -> _Code | None:
        """The code that would refuse that move, or none."""
    def write_move(self, name: _PartyMoveName | Move, *args: Any) -> str:
        """That move as a line of text, which is the same in both languages."""
    def read_move(self, text: str) -> Move:
        """The move in such a line, whether it is legal or not."""
    def hint(
        self, strength: _Strength = "expert", *, vocabulary: _Vocabulary | None = None
    ) -> Step | None:
        """Advice for the mover's own table, with no tactics against rivals; none once it is
        over."""
    def plan_turn(
        self, strength: _Strength | None = None, *, vocabulary: _Vocabulary | None = None
    ) -> tuple[Step, ...]:
        """The steps of a computer's turn for the mover, each with the party after it."""
    def planner(
        self, strength: _Strength | None = None, *, vocabulary: _Vocabulary | None = None
    ) -> Planner:
        """The search of plan_turn, to run in slices."""
    def seen_by(self, seat: int) -> SeatView:
        """All that the seat can see."""
    def shuffled(self, seed: int | _Secret) -> Self:
        """The party with the tiles to come in a fresh order, returned ones still last, and no
        seed."""
    def computer_turn(
        self,
        strength: _Strength | None = None,
        *,
        vocabulary: _Vocabulary | None = None,
        fair: bool = False,
    ) -> Self:
        """The party after a computer plays the mover's turn. With `fair`, it knows only the
        mover's view."""
    def to_json(self) -> str:
        """The saved party, which the original reads too."""
    def autoplay(
        self, strength: _Strength | None = None, *, vocabulary: _Vocabulary | None = None
    ) -> Self:
        """The party when computers have played to the end: at the strength given, or else each
        seat's own, or classic for a person."""
    def to_svg(self, *, locale: str = "en") -> str:
        """The party as a picture."""
    def to_text(self, *, locale: str = "en") -> str:
        """The party as text for people."""
    def _repr_svg_(self) -> str: ...

@final
class Race(_Value):
    """One to eight seats that share a bag and all move at once. Each move gives a new
    race."""
    def __new__(cls, deal: Deal, seats: Iterable[_Seat]) -> Self: ...
    @classmethod
    def from_json(cls, text: _Document, *, lexicon: _LexiconLike | None = None) -> Race:
        """The race in a save. A given lexicon must be the save's, and a custom one must be
        given."""
    @property
    def settings(self) -> Settings:
        """The settings that it is played with."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def seed(self) -> int | None:
        """The seed, or none for a bag of one's own."""
    @property
    def ticks(self) -> int:
        """The ticks that have passed."""
    @property
    def players(self) -> tuple[Player, ...]:
        """Each seat's player."""
    @property
    def left(self) -> int:
        """How many tiles are in the bag."""
    @property
    def unseen(self) -> tuple[str, ...]:
        """Those tiles, sorted."""
    @property
    def free_seats(self) -> tuple[int, ...]:
        """The seats still in with no computer and no move under way, in this tick's order."""
    @property
    def over(self) -> bool:
        """Whether a seat has finished, or all have resigned."""
    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that finished, if one has."""
    def apply(self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any) -> Self:
        """Make the move of that name, or a `Move`."""
    def can(self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(
        self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any
    ) -> _Code | None:
        """The code that would refuse that move, or none."""
    def write_move(
        self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any
    ) -> str:
        """That move as a line of text, which is the same in both languages."""
    def read_move(self, text: str) -> Move:
        """The move in such a line, whether it is legal or not."""
    def cost(self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any) -> int:
        """The ticks that the move takes a computer or a bot, at a pace of 1."""
    def begin(self, seat: int | Move, name: _RaceMoveName | Move | None = None, *args: Any) -> Self:
        """Have a free seat pay for a move, as a bot does: it lands once its ticks have
        passed."""
    def advance(self, ticks: int, *, until_free: bool = False) -> Self:
        """Pass that many ticks, in which computers play and moves land. With `until_free`, stop
        once one of `free_seats` has something new to decide on."""
    def autoplay(self, *, max_ticks: int = 1000000) -> Self:
        """Advance until the race is over, or `ticks` reaches `max_ticks`."""
    def seen_by(self, seat: int) -> SeatView:
        """All that the seat can see."""
    def shuffled(self, seed: int | _Secret) -> Self:
        """The race with the bag in a fresh order, and no seed."""
    def to_json(self) -> str:
        """The saved race. It shows every tile, so keep it hidden."""
    def to_svg(self, *, locale: str = "en") -> str:
        """The race as a picture."""
    def to_text(self, *, locale: str = "en") -> str:
        """The race as text for people."""
    def _repr_svg_(self) -> str: ...

@final
class SeatView(_Value):
    """A party or a race as one seat sees it. A move is the seat's own, and gives a new
    view; `draw` and `trade` are refused as `hidden`, though `can` answers for them."""
    @classmethod
    def from_json(cls, text: _Document, *, lexicon: _LexiconLike | None = None) -> SeatView:
        """The view in that text. A custom lexicon must be given."""
    @property
    def settings(self) -> Settings:
        """The settings that it is played with."""
    @property
    def lexicon(self) -> Lexicon:
        """The lexicon that it is played with."""
    @property
    def seat(self) -> int:
        """Whose view it is."""
    @property
    def hand(self) -> tuple[str, ...]:
        """Its tiles in hand, in order."""
    @property
    def grid(self) -> Grid:
        """Its table."""
    @property
    def verdict(self) -> Verdict:
        """What the judge says of that table."""
    @property
    def left(self) -> int:
        """How many tiles are in the bag."""
    @property
    def unseen(self) -> tuple[str, ...]:
        """The bag and the rivals' hands together, sorted."""
    @property
    def returned(self) -> tuple[str, ...]:
        """A party's traded tiles that are still to come, in order. A race hides them."""
    @property
    def players(self) -> tuple[SeenPlayer, ...]:
        """Each seat's table and count of tiles."""
    @property
    def turn(self) -> int | None:
        """A party's mover; none in a race."""
    @property
    def ticks(self) -> int | None:
        """A race's clock; none in a party."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won."""
    @property
    def game(self) -> Game:
        """Its tiles as a game alone, to think with. The tiles to come are some of `unseen`."""
    def place(self, at: int, row: int, col: int) -> Self:
        """Put the hand's tile at that position on an empty square."""
    def move(self, row: int, col: int, to_row: int, to_col: int) -> Self:
        """Move a table tile; a tile already there takes its place."""
    def swap(self, at: int, row: int, col: int) -> Self:
        """Exchange a hand tile and a table tile."""
    def lift(self, row: int, col: int) -> Self:
        """Take a table tile to the end of the hand."""
    def lift_all(self) -> Self:
        """Take every table tile to the end of the hand, in reading order."""
    def assign(self, at: int, letter: str | None = None) -> Self:
        """Give a wild in the hand a letter. None, `*` or `?` makes it blank."""
    def assign_at(self, row: int, col: int, letter: str | None = None) -> Self:
        """Give a wild on the table a letter, or make it blank."""
    def sort(self) -> Self:
        """Put the hand in alphabet order, wilds last."""
    def spell(self, word: _Tiles) -> Self:
        """Bring a word's plain tiles to the front of the hand."""
    def draw(self) -> Self:
        """Take the next tile, given an empty hand and a sound table."""
    def trade(self, at: int) -> Self:
        """Return one hand tile and take three."""
    def lay(
        self,
        word: _Tiles | Laying,
        row: int | None = None,
        col: int | None = None,
        direction: _Direction = "across",
    ) -> Self:
        """Lay a word from the hand through what is there, using wilds where needed. A `Laying`
        stands for all four arguments."""
    def arrange(self, grid: Grid | str) -> Self:
        """Replace the table with a grid, or grid code, of tiles held; the rest go to the
        hand."""
    def end_turn(self) -> Self:
        """Pass the turn on, going out if the mover can."""
    def resign(self) -> Self:
        """Give up, once fewer than three tiles are left."""
    def finish(self) -> Self:
        """Win a race, given an empty hand, a sound table, and too few tiles left for a draw."""
    def apply(self, name: _RaceMoveName | _PartyMoveName | Move, *args: Any) -> Self:
        """Make the move of that name, or a `Move`."""
    def can(self, name: _RaceMoveName | _PartyMoveName | Move, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(self, name: _RaceMoveName | _PartyMoveName | Move, *args: Any) -> _Code | None:
        """The code that would refuse that move, or none."""
    def write_move(self, name: _RaceMoveName | _PartyMoveName | Move, *args: Any) -> str:
        """That move as a line of text, which is the same in both languages."""
    def read_move(self, text: str) -> Move:
        """The move in such a line, whether it is legal or not."""
    def guess(self, seed: int | _Secret) -> Party | Race:
        """A whole position that agrees with the view, with the hidden tiles dealt at random."""
    def to_json(self) -> str:
        """The view as text that is safe to send to its seat."""
    def to_text(self, *, locale: str = "en") -> str:
        """The view as text for people."""

@final
class Computer(_Value):
    """A computer, to be given a seat in a party or a race."""
    def __new__(
        cls, strength: _Strength = "classic", *, vocabulary: _Tier | None = None, pace: int = 1
    ) -> Self: ...
    @property
    def strength(self) -> _Strength:
        """How well it plays."""
    @property
    def vocabulary(self) -> _Tier | None:
        """The words that it keeps to, or none for the usual ones."""
    @property
    def pace(self) -> int:
        """The ticks that it takes for each tile in a race."""

@final
class Solver:
    """The search of solve, run in slices."""
    def __new__(
        cls,
        tiles: _Tiles,
        *,
        lexicon: _LexiconLike | None = None,
        diagonals: bool = False,
        keep: Grid | None = None,
        budget: int = 1000000,
        vocabulary: _Vocabulary | None = None,
        near: Grid | None = None,
        seed: int = 0,
        include: Iterable[str] = (),
        within: _Size | None = None,
        prefer: _Preference | None = None,
    ) -> Self: ...
    @property
    def done(self) -> bool:
        """Whether the result is ready."""
    @property
    def nodes(self) -> int:
        """The nodes used so far."""
    def step(self, nodes: int) -> SolveResult | None:
        """Search for about that many nodes. Gives none until the result is ready."""

@final
class Planner:
    """The search of plan_turn, run in slices."""
    @property
    def done(self) -> bool:
        """Whether the steps are ready."""
    def step(self, nodes: int) -> tuple[Step, ...] | None:
        """Think for about that many nodes. Gives none until the steps are ready."""

@final
class Record(_Value):
    """The history of a game, party, race, nonogram or Tsunagi game. Its length is the
    number of its moves. Each move gives a new record, which shares the old one's
    history."""
    def __new__(cls, start: Any) -> Self: ...
    @classmethod
    def from_text(cls, text: _Document, *, lexicon: _LexiconLike | None = None) -> Record:
        """Replay a record's text through the rules. A custom lexicon must be given."""
    @classmethod
    def from_file(cls, path: _Path, *, lexicon: _LexiconLike | None = None) -> Record:
        """The same, from a file."""
    @property
    def position(self) -> Any:
        """The game, party or race as it now stands."""
    @property
    def start(self) -> Any:
        """The one that it began with."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that have been made, in order."""
    @property
    def can_undo(self) -> bool:
        """Whether it has a move."""
    @property
    def can_redo(self) -> bool:
        """Whether a move has been undone, and none made since."""
    def apply(self, name: str | int | Move, *args: Any) -> Self:
        """Add a move, given as to the position's `apply`."""
    def can(self, name: str | int | Move, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(self, name: str | int | Move, *args: Any) -> _Code | None:
        """The code that would refuse that move, or none."""
    def undo(self) -> Self:
        """The record without its last move."""
    def redo(self) -> Self:
        """The record with the last undone move made again."""
    def positions(self) -> tuple[Any, ...]:
        """The start, and the position after each move. The last is `position`."""
    def autoplay(
        self,
        strength: _Strength | None = None,
        *,
        vocabulary: _Vocabulary | None = None,
        max_ticks: int = 1000000,
    ) -> Self:
        """Add the moves of the position's `autoplay`."""
    def computer_turn(
        self,
        strength: _Strength | None = None,
        *,
        vocabulary: _Vocabulary | None = None,
        fair: bool = False,
    ) -> Self:
        """Add the moves of a party's `computer_turn`."""
    def advance(self, ticks: int, *, until_free: bool = False) -> Self:
        """Add all that happens in a race's `advance`."""
    def begin(self, name: str | int | Move, *args: Any) -> Self:
        """Add a race's `begin`."""
    def to_text(self) -> str:
        """The start's save, and then a move a line."""
    def __len__(self) -> int: ...
    def __bool__(self) -> bool: ...

def generate(
    seed: int,
    *,
    hand_size: int = 7,
    level: _Level = "medium",
    length: _Length = "short",
    lexicon: _LexiconLike = "english",
    double_set: bool = False,
    diagonals: bool = False,
    vocabulary: _Tier | None = None,
    tiles: int | None = None,
    wilds: int | None = None,
) -> Deal:
    """The deal of a seed from 0 to 4294967295. Its tiles always make a crossword."""

def daily_seed(day: _Day | None = None) -> int:
    """The seed of a day, or of today in UTC."""

def lexicon(name: _LexiconLike = "english") -> Lexicon:
    """A built-in lexicon: english or japanese."""

def judge(grid: Grid, *, diagonals: bool = False) -> Verdict:
    """The verdict on a grid."""

def solve(
    tiles: _Tiles,
    *,
    lexicon: _LexiconLike | None = None,
    diagonals: bool = False,
    keep: Grid | None = None,
    budget: int = 1000000,
    vocabulary: _Vocabulary | None = None,
    near: Grid | None = None,
    seed: int = 0,
    include: Iterable[str] = (),
    within: _Size | None = None,
    prefer: _Preference | None = None,
) -> SolveResult:
    """Make one crossword of all the tiles, or prove that there is none. The lexicon is that
    of `keep`, or else English."""

def points(count: int, elapsed_ms: float) -> int:
    """The points for finishing that many tiles in that time."""

def saved_elapsed(text: _Document) -> float:
    """The milliseconds on the clock of a saved game."""
