"""Makes the extension's submodules importable, as if each were a file of this package."""

import sys
from types import ModuleType

from . import _core


def adopt(name: str) -> ModuleType:
    """Gives `_core.<name>`, which `import kumimoji.<name>` and pickles can find from now on."""
    module: ModuleType = getattr(_core, name)
    sys.modules[module.__name__] = module
    return module
