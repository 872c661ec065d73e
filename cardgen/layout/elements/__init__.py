"""The kinds of element. A new one needs only a module here, with a Box that sets `kind`."""

from functools import cache

from cardgen.base.plugins import modules_in
from cardgen.layout.box import Box


@cache
def element_kinds() -> dict[str, type[Box]]:
    kinds = {}
    for module in modules_in(__name__):
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, Box) and "kind" in vars(value):
                kinds[value.kind] = value
    return kinds
