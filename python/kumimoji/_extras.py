"""Loads the optional dependencies, and says how to install one that is missing."""

import importlib
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """The module, or an ImportError with the command that installs the extra which brings it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"this needs {module}, which comes with kumimoji's {extra!r} extra; "
            f'in the kumimoji checkout, run: python -m pip install ".[{extra}]"',
            name=error.name,
        ) from error
