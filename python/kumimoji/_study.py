from . import _submodules

_submodules.adopt(globals(), "_study")
