"""Many games between computers and bots, and what they show.

>>> results = simulate(["classic", "easy"], 10, rotate=True)
>>> len(results), results.players
(20, ('classic', 'easy'))
"""

from ._records import Failure, Row
from ._referee import turn_fault
from ._results import Results
from ._simulate import simulate
from ._summary import Rate, Standing

__all__ = ["Failure", "Rate", "Results", "Row", "Standing", "simulate", "turn_fault"]
