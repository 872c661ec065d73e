"""The Jinja environment. Expressions see data only, and cannot make anything enormous."""

from collections.abc import Sized
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.base.budget import spend
from cardgen.base.findings import Problem, unknown
from cardgen.expressions import costs
from cardgen.expressions.cells import BLANK
from cardgen.expressions.filters import FILTERS, fields_of, matching, to_text

# Jinja's others are for HTML, give different output on each run, or pad text to any length.
_JINJA_FILTERS = (
    *("abs", "batch", "capitalize", "count", "d", "default", "dictsort", "first", "float"),
    *("format", "groupby", "int", "join", "last", "length", "list", "lower", "map", "max", "min"),
    *("reject", "rejectattr", "replace", "reverse", "round", "select", "selectattr", "slice"),
    *("sort", "string", "sum", "title", "trim", "truncate", "unique", "upper", "wordcount"),
)


def read_field(owner: Any, name: str) -> Any:
    fields = fields_of(owner)
    if fields is not None and name in fields:
        return fields[name]
    if isinstance(owner, Undefined):
        return owner

    def complain(_: str) -> Problem:
        if fields is not None:
            return unknown("field", name, list(map(str, fields)), "undefined-name")
        if owner is None:
            hint = 'the value is optional: test it first with "if"'
            return Problem("undefined-name", f'an empty value has no field "{name}"', hint)
        use = f'use the filter: "| {name}"' if name in SANDBOX.filters else None
        return Problem("undefined-name", f'"{to_text(owner)[:40]}" has no field "{name}"', use)

    # The complaint waits until the value is used, so that `is defined` and `default` work.
    return StrictUndefined(name=name, exc=complain)  # type: ignore[arg-type]


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "+", "%"))

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext):
            return super().getattr(obj, attribute)
        return read_field(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, str):
            return read_field(obj, argument)
        return super().getitem(obj, argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, Sized) or isinstance(right, Sized):
            _pay_for_sequences(operator, left, right)
        elif operator in ("*", "**") and isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length()
            costs.limit_bits(bits * right if operator == "**" else bits + right.bit_length())
        if operator == "+" and isinstance(left, list | tuple) and isinstance(right, list | tuple):
            return [*left, *right]
        return super().call_binop(context, operator, left, right)


def _pay_for_sequences(operator: str, left: Any, right: Any) -> None:
    if operator == "%":
        costs.refuse_padding(left)
        costs.pay_for_call([left, right])
    for value, other in ((left, right), (right, left)):
        times = max(other, 1) if operator == "*" and isinstance(other, int) else 1
        if isinstance(value, str):
            costs.limit_text(len(value) * times)
        spend(costs.pay_for(value) * (times - 1))


def _default(value: Any, default_value: Any = "", boolean: bool = False) -> Any:
    is_absent = value is BLANK or isinstance(value, Undefined)
    return default_value if is_absent or (boolean and not value) else value


def _make() -> _Sandbox:
    sandbox = _Sandbox(
        undefined=StrictUndefined,
        finalize=lambda value: to_text(costs.paid(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    sandbox.globals = {}
    filters = {name: sandbox.filters[name] for name in _JINJA_FILTERS} | FILTERS
    filters |= {"d": _default, "default": _default}
    metered = {name: costs.metered_filter(name, function) for name, function in filters.items()}
    sandbox.filters = metered | costs.HIDDEN_FILTERS
    sandbox.tests["matching"] = matching
    sandbox.tests["none"] = lambda value: value is None or value is BLANK
    return sandbox


SANDBOX = _make()
