"""One game from its deal to its end: alone, as a party or as a race, with bots or without."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from .. import Computer, Deal, Game, Move, Party, Race, Record, limits
from ._bots import Bot, BotError, ask, is_fair
from ._records import Played
from ._referee import TRADE_TAKES, turn_fault
from ._tracing import Traced, untraced

# Passing, waiting and rearranging are legal, so only counts can end a game of bots that do no more.
MAX_IDLE_ROUNDS = 50
MAX_IDLE_TICKS = 1000
MAX_MOVES_AT_ONCE = 5000


def _laid(position: Party | Race) -> int:
    return sum([len(player.grid) for player in position.players])


class _Patience:
    """Counts the time since the bag last shrank, or the tables grew past their best."""

    def __init__(self, limit: int, wording: str) -> None:
        self.limit, self.wording = limit, wording
        self.best = (-1 << 30, 0)
        self.idle = 0

    def note(self, left: int, laid: int, passed: int = 1) -> None:
        self.idle = 0 if (-left, laid) > self.best else self.idle + passed
        self.best = max(self.best, (-left, laid))

    def check(self, seat: int) -> None:
        if self.idle >= self.limit:
            reason = f"no tile was drawn, traded or added for {self.wording}"
            raise BotError(seat, f"made no progress: {reason}")


class Table:
    """Its methods give the result with seats for winners, or raise BotError."""

    def __init__(self, deal: Deal, seating: Sequence[Computer | Bot], record: bool) -> None:
        self.deal, self.seating, self.recording = deal, seating, record
        self.bots = {
            seat: player for seat, player in enumerate(seating) if not isinstance(player, Computer)
        }
        self.thinking: int | None = None  # the seat whose bot has been called and has not returned
        self._state: Any = None  # the position, or its Record

    @property
    def _position(self) -> Any:
        return self._state.position if isinstance(self._state, Record) else self._state

    def _start(self, position: Game | Party) -> None:
        self._state = Record(position) if self.recording else position

    def _seats(self) -> list[str | Computer]:
        return [
            player if isinstance(player, Computer) else f"Player {number}"
            for number, player in enumerate(self.seating, 1)
        ]

    def _text(self) -> str | None:
        return self._state.to_text() if self.recording else None

    def _ask(self, seat: int, shown: object) -> object:
        self.thinking = seat
        answer = ask(self.bots[seat], shown, seat)
        self.thinking = None
        return answer

    def play_alone(self) -> Played:
        """A computer plays the whole game as one turn."""
        self._start(self.deal.start())
        player, turns = self.seating[0], 1
        if isinstance(player, Computer):
            self._state = self._state.autoplay(player.strength, vocabulary=player.vocabulary)
        else:
            turns = self._let_bot_play_alone()
        game = self._position
        ending, winners = ("finished", (0,)) if game.finished else ("stuck", ())
        return Played(ending, winners, turns, game.trades, len(game.grid), self._text())

    def _let_bot_play_alone(self) -> int:
        """It gives up by changing nothing. Like resigning, that needs too few tiles for a trade."""
        patience, turns = _Patience(MAX_IDLE_ROUNDS, f"{MAX_IDLE_ROUNDS} rounds"), 0
        while not (game := self._position).finished:
            patience.check(0)
            self._whole_turn(0)
            if self._position == game:
                if game.left < TRADE_TAKES:
                    break
                reason = "made no progress: it returned the game unchanged, with tiles left"
                raise BotError(0, reason)
            turns += 1
            patience.note(self._position.left, len(self._position.grid))
        return turns

    def _whole_turn(self, seat: int) -> None:
        after = self._ask(seat, Traced(self._state) if self.recording else self._state)
        if fault := turn_fault(self._position, untraced(after)):
            raise BotError(seat, fault)
        if self.recording and type(after) is not Traced:
            raise BotError(seat, "returned a position that came by no moves, so it has no record")
        self._state = after.record if type(after) is Traced else after

    def play_party(self) -> Played:
        self._start(Party(self.deal, self._seats()))
        if self.bots:
            self._take_turns()
        else:
            self._state = self._state.autoplay()
        party = self._position
        return Played(
            party.ending, party.winners, party.turns, party.trades, _laid(party), self._text()
        )

    def _take_turns(self) -> None:
        patience = _Patience(MAX_IDLE_ROUNDS * len(self.seating), f"{MAX_IDLE_ROUNDS} rounds")
        fairly = any(map(is_fair, self.bots.values()))
        while not (party := self._position).over:
            if party.turn not in self.bots:
                self._state = self._state.computer_turn(fair=fairly)
            else:
                patience.check(party.turn)
                turn = self._fair_turn if is_fair(self.bots[party.turn]) else self._whole_turn
                turn(party.turn)
            patience.note(self._position.left, _laid(self._position))

    def _fair_turn(self, seat: int) -> None:
        turns = self._position.turns
        for _ in range(MAX_MOVES_AT_ONCE):
            move = self._ask(seat, self._position.seen_by(seat))
            if isinstance(move, Move) and move.name in ("join", "leave"):
                raise BotError(seat, "changed who is playing")
            self._make(seat, move, self._state.apply)
            if self._position.turns != turns:
                return
        raise BotError(seat, f"made {MAX_MOVES_AT_ONCE:,} moves without ending its turn")

    def _make(self, seat: int, move: object, make: Callable[[Move], object]) -> None:
        if not isinstance(move, Move):
            given = "None" if move is None else f"a value of type {type(move).__name__}"
            raise BotError(seat, f"returned {given}, not a Move")
        try:
            self._state = make(move)
        except (TypeError, ValueError) as error:
            raise BotError(seat, f"chose {move.name!r}, which is refused: {error}") from error

    def play_race(self) -> Played:
        """Only its record has a count of the trades."""
        self._state = Record(Race(self.deal, self._seats()))
        if self.bots:
            self._run_clock()
        self._state = self._state.autoplay(max_ticks=limits["ticks"])
        race = self._position
        trades = [move.name for move in self._state.moves].count("trade")
        ending = "out" if race.winners else "stuck"
        return Played(ending, race.winners, race.ticks, trades, _laid(race), self._text())

    def _run_clock(self) -> None:
        """For as long as a bot is still in."""
        ticks = MAX_IDLE_TICKS * max(getattr(player, "pace", 1) for player in self.seating)
        patience = _Patience(ticks, f"{ticks:,} ticks")
        while not (race := self._let_bots_act()).over:
            players = race.players
            racing = [seat for seat in self.bots if not players[seat].resigned]
            if not racing:
                return
            patience.check(racing[0])
            self._state = self._state.advance(1 if race.free_seats else ticks, until_free=True)
            after = self._position
            patience.note(after.left, _laid(after), after.ticks - race.ticks)

    def _let_bots_act(self) -> Any:
        """Until each has a move under way, or waits. A draw or a resignation is news to those."""
        waiting: set[int] = set()
        for _ in range(MAX_MOVES_AT_ONCE):
            race = self._position
            free = [seat for seat in race.free_seats if seat not in waiting]
            if not free:
                return race
            seat = free[0]
            if (move := self._ask(seat, race.seen_by(seat))) is None:
                waiting.add(seat)
                continue
            self._make(seat, move, functools.partial(self._state.begin, seat))
            if isinstance(move, Move) and move.name in ("draw", "resign"):
                waiting.clear()
        raise BotError(seat, f"made {MAX_MOVES_AT_ONCE:,} free moves in one tick")
