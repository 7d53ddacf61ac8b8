"""Many games between computers and bots, and what they show; and the worth of a move.

>>> results = simulate(["classic", "easy"], 10, rotate=True)
>>> len(results), results.players
(20, ('classic', 'easy'))
"""

from ._bots import fair
from ._evaluate import Evaluation, evaluate
from ._records import Failure, Row
from ._referee import turn_fault
from ._results import Results
from ._review import Remark, Review, review
from ._simulate import simulate
from ._summary import Difference, Rate, Standing

__all__ = [
    "Difference",
    "Evaluation",
    "Failure",
    "Rate",
    "Remark",
    "Results",
    "Review",
    "Row",
    "Standing",
    "evaluate",
    "fair",
    "review",
    "simulate",
    "turn_fault",
]
