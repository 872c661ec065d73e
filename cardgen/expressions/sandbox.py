"""The Jinja environment. Expressions see data only, and cannot make anything enormous."""

from collections.abc import Callable, Sized
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.base.budget import spend
from cardgen.base.findings import Problem, unknown
from cardgen.expressions import costs
from cardgen.expressions.binding import FOR_EACH, IS_A_FIELD, ItemCodeGenerator
from cardgen.expressions.cells import is_empty, is_undefined
from cardgen.expressions.filters import FILTERS, fields_of, matching, to_text
from cardgen.expressions.lists import LIST_FILTERS

# Jinja's others are for HTML, give different output on each run, or pad text to any length.
_JINJA_FILTERS = (
    *("abs", "batch", "dictsort", "float", "format", "int", "list", "reject", "rejectattr"),
    *("reverse", "round", "select", "selectattr", "slice"),
)
_JINJA_TEXT_FILTERS = (
    *("capitalize", "lower", "replace", "title", "trim", "truncate", "upper", "wordcount"),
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
    code_generator_class = ItemCodeGenerator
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


def _on_text(function: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja's would take a value as Python prints it, such as None or 2.0."""
    at = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*arguments[:at], to_text(arguments[at]), *arguments[at + 1 :], **named)

    return call


def _is_a_field(item: Any, name: str) -> bool:
    """Of a card. A term is also a text, and a mapping a list, so a filter comes first for them."""
    return not isinstance(item, str) and name in getattr(item, "exposed", ())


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
    filters |= {name: _on_text(sandbox.filters[name]) for name in _JINJA_TEXT_FILTERS}
    filters |= LIST_FILTERS
    metered = {name: costs.metered_filter(name, function) for name, function in filters.items()}
    sandbox.filters = metered | costs.HIDDEN_FILTERS
    sandbox.filters |= {FOR_EACH: costs.metered_each, IS_A_FIELD: _is_a_field}
    sandbox.tests["matching"] = matching
    sandbox.tests["none"] = is_empty
    sandbox.tests["undefined"] = is_undefined
    sandbox.tests["defined"] = lambda value: not is_undefined(value)
    return sandbox


SANDBOX = _make()
