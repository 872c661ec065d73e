"""Plain values as JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any


def as_json(value: object) -> Any:
    """A record becomes an object, whose `type` is the name of its class."""
    if is_dataclass(value):
        return _record(value, [each.name for each in fields(value)])
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return _record(value, value._fields)
    if isinstance(value, Mapping):
        return {name: as_json(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return [as_json(each) for each in value]
    if value is None or type(value) in (bool, int, float, str):
        return value
    raise TypeError(f"{type(value).__name__} is not plain data")


def _record(value: object, names: list[str]) -> dict[str, Any]:
    return {"type": type(value).__name__} | {name: as_json(getattr(value, name)) for name in names}
