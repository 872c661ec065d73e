"""numpy, with one thread for its arithmetic."""

import os
from typing import TYPE_CHECKING, Any, TypeAlias

# Each core already has a worker, and the order of a sum must not depend on how many there are.
_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_unset = [name for name in _THREADS if name not in os.environ]
os.environ.update(dict.fromkeys(_unset, "1"))
import numpy as np  # noqa: E402

for _name in _unset:
    del os.environ[_name]

if TYPE_CHECKING:
    Array: TypeAlias = np.ndarray[Any, Any]
else:
    Array = np.ndarray

__all__ = ["Array", "np"]
