"""Every filter: what it takes, and its row in the manual. Templates and rulesets go by this."""

from typing import NamedTuple

from cardgen.base.findings import Problem, unknown


class Filter(NamedTuple):
    """`takes` names its arguments in order. `each` is what is worked out for each item, an argument
    with `!` must be given, and `*` is any others. One that a side lacks has the reason."""

    name: str
    takes: str
    example: str
    about: str
    not_in_templates: str = ""
    not_in_rules: str = ""

    @property
    def parameters(self) -> list[str]:
        return self.takes.replace("!", "").split()

    @property
    def needs(self) -> list[str]:
        return [name.rstrip("!") for name in self.takes.split() if name.endswith("!")]


_NO_MAPPINGS = "a ruleset reads each field by its name"
_BY_A_VALUE = "each attribute"
_IN_ORDER = "each case_sensitive attribute"

_CHOOSING = (
    Filter(
        "where", _BY_A_VALUE, "cards | where(it.cost > 2)", "The items that meet the condition."
    ),
    Filter(
        "select",
        "*",
        "[1, 2, 3] | select('odd')",
        "The items that pass the test. With no test, those that are true.",
    ),
    Filter("reject", "*", "[1, 2, 3] | reject('>', 2)", "The items that fail the test."),
    Filter(
        "selectattr",
        "*",
        "cards | selectattr('cost', '<', 3)",
        "The items whose field passes the test.",
    ),
    Filter(
        "rejectattr", "*", "cards | rejectattr('cost')", "The items whose field fails the test."
    ),
    Filter(
        "without",
        "unwanted!",
        "[1, 2, 3] | without(2)",
        "The list without that item, or those items.",
    ),
    Filter(
        "unique",
        _IN_ORDER,
        "cards | unique(it.type)",
        "The first of each set of items that are alike.",
    ),
    Filter("first", "count", "cards | first", "The first item, or a list of the first few."),
    Filter("last", "count", "cards | last(2)", "The last item, or a list of the last few."),
    Filter(
        "bottom",
        "count",
        "cards | bottom",
        "The same as `first`. In a zone, that is the card that came first.",
    ),
    Filter(
        "top",
        "count",
        "cards | top(2)",
        "The same as `last`. In a zone, that is the card that came last.",
    ),
    Filter(
        "highest",
        _IN_ORDER,
        "cards | highest(it.cost)",
        "The item with the greatest value, and the first of any that tie.",
    ),
    Filter("lowest", _IN_ORDER, "cards | lowest(it.cost)", "The item with the least value."),
    Filter(
        "random",
        "count",
        "cards | random(2)",
        "One item at random, or a list of several.",
        not_in_templates="what is printed or checked must come out the same each time",
    ),
)
_MEASURING = (
    Filter(
        "count",
        _BY_A_VALUE,
        "cards | count(it.cost > 2)",
        "How many items there are, or how many meet the condition.",
    ),
    Filter("length", _BY_A_VALUE, "'Fox' | length", "The same as `count`."),
    Filter(
        "any", _BY_A_VALUE, "cards | any(it.cost == 0)", "Whether any item meets the condition."
    ),
    Filter(
        "all", _BY_A_VALUE, "cards | all(it.cost < 9)", "Whether every item meets the condition."
    ),
    Filter("sum", "each attribute start", "cards | sum(it.cost)", "The total."),
    Filter(
        "max",
        _IN_ORDER,
        "cards | max(it.cost)",
        "The greatest value. With `attribute=`, it gives the item, as `highest` does.",
    ),
    Filter(
        "min",
        _IN_ORDER,
        "[3, 1, 2] | min",
        "The least value. With `attribute=`, it gives the item, as `lowest` does.",
    ),
    Filter(
        "average",
        _BY_A_VALUE,
        "cards | average(it.cost)",
        "The average, leaving out empty values. It needs at least one number.",
    ),
    Filter(
        "longest_run",
        _BY_A_VALUE,
        "[5, 1, 2, 3] | longest_run",
        "The length of the longest run of numbers that follow one another.",
    ),
    Filter(
        "gaps",
        "start",
        "['AB-1', 'AB-4'] | gaps",
        "The numbers that a list of ids skips, counting from 1 or from the given start.",
    ),
)
_ARRANGING = (
    Filter(
        "sort",
        "each reverse case_sensitive attribute",
        "cards | sort(it.cost, reverse=true)",
        "The items in order, from the least. `attribute='type,cost'` sorts by one field and then "
        "another.",
    ),
    Filter("reverse", "", "cards | reverse", "The list or the text, backwards."),
    Filter(
        "starting_with",
        "item!",
        "[1, 2, 3] | starting_with(2)",
        "The same circle of items, starting at that one.",
    ),
    Filter("list", "", "'Fox' | list", "A text's letters, or the cards that are in a zone now."),
    Filter(
        "map",
        "each attribute default",
        "cards | map(it.cost * 2)",
        "A list with a value for each item. `map('upper')` puts each item through that filter.",
    ),
    Filter(
        "groups",
        _BY_A_VALUE,
        "cards | groups(it.type)",
        "For each value, a list of the items that have it.",
    ),
    Filter(
        "groupby",
        "each attribute default case_sensitive",
        "cards | groupby('type')",
        "Each value, in order, paired with the items that have it.",
    ),
    Filter("tally", "", "['a', 'b', 'a'] | tally", "Each item, paired with how often it is there."),
    Filter("flatten", "", "[[1, 2], [3]] | flatten", "One list, from a list of lists."),
    Filter(
        "batch", "linecount! fill_with", "cards | batch(2)", "The items, in lists of that length."
    ),
    Filter(
        "slice", "slices! fill_with", "cards | slice(2)", "The items, shared among that many lists."
    ),
    Filter(
        "items",
        "",
        "{'a': 1} | items",
        "Each name, paired with its value.",
        not_in_rules=_NO_MAPPINGS,
    ),
    Filter("values", "", "{'a': 1} | values", "The values alone.", not_in_rules=_NO_MAPPINGS),
    Filter(
        "dictsort",
        "case_sensitive by reverse",
        "{'b': 1, 'a': 2} | dictsort",
        "The same as `items`, in the order of the names.",
        not_in_rules=_NO_MAPPINGS,
    ),
)
_ON_NUMBERS = (
    Filter("abs", "", "-2 | abs", "The number without its sign."),
    Filter(
        "int",
        "default base",
        "'2.7' | int",
        "The whole part of a number. A text that is no number gives 0.",
    ),
    Filter("float", "default", "'2.5' | float", "The number that a text spells, or else 0."),
    Filter(
        "round",
        "precision method",
        "2.46 | round(1)",
        "The nearest number with that many decimals. A half goes to the even one. "
        "`round(0, 'ceil')` rounds up, and `round(0, 'floor')` down.",
    ),
    Filter("signed", "", "2 | signed", "The number with a plus sign, or a true minus sign."),
    Filter(
        "plural",
        "one! many",
        "2 | plural('card')",
        "The number with that noun, in the plural unless it is 1.",
    ),
)
_ON_TEXTS = (
    Filter(
        "join",
        "d attribute",
        "cards | join(', ', 'name')",
        "The items as one text, with `d` between them.",
    ),
    Filter("listing", "last", "['A', 'B', 'C'] | listing('or')", "The items as an English list."),
    Filter("string", "", "2 | string", "The value as a text."),
    Filter("lower", "", "'Red Fox' | lower", "The text with no capitals."),
    Filter("upper", "", "'Red Fox' | upper", "The text all in capitals."),
    Filter(
        "capitalize", "", "'red FOX' | capitalize", "The text with a capital only at its start."
    ),
    Filter("title", "", "'red fox' | title", "The text with a capital at the start of each word."),
    Filter(
        "uncapitalize", "", "'Draw a Fox' | uncapitalize", "The text with a small first letter."
    ),
    Filter(
        "trim",
        "chars",
        "' Fox ' | trim",
        "The text without spaces, or those characters, at its ends.",
    ),
    Filter(
        "truncate",
        "length killwords end leeway",
        "'The quick brown fox' | truncate(13)",
        "The text, cut to about that length.",
    ),
    Filter(
        "replace",
        "old! new! count",
        "'Fox' | replace('F', 'B')",
        "The text with one part replaced by another.",
    ),
    Filter("format", "*", "'%03d' | format(7)", "The text with the values put into it."),
    Filter("wordcount", "", "'Red Fox' | wordcount", "How many words the text has."),
    Filter(
        "find_all",
        "pattern!",
        "'2 or 3' | find_all('[0-9]+')",
        "Each match of the [pattern](house-rules.md#what-a-condition-sees), or of its first "
        "brackets.",
    ),
)
_ON_ANYTHING = (
    Filter(
        "default",
        "default_value boolean",
        "[] | first | default(0)",
        "That value, in place of `none`. `default(1, true)` also replaces 0, and an empty text or "
        "list.",
    ),
    Filter("d", "default_value boolean", "none | d(0)", "The same as `default`."),
)

# By their headings in the manual.
GROUPS = {
    "Choosing items": _CHOOSING,
    "Measuring a list": _MEASURING,
    "Arranging a list": _ARRANGING,
    "Numbers": _ON_NUMBERS,
    "Texts": _ON_TEXTS,
    "Missing values": _ON_ANYTHING,
}
CATALOGUE = {own.name: own for group in GROUPS.values() for own in group}


def check_filter(name: str, *, in_rules: bool) -> None:
    """Refuse a name that is no filter, or that cannot work on this side."""
    if name not in CATALOGUE:
        raise unknown("filter", name, CATALOGUE, "expression-syntax")
    own = CATALOGUE[name]
    if in_rules and own.not_in_rules:
        raise Problem("expression-syntax", f'a ruleset cannot use "{name}"', own.not_in_rules)
    if not in_rules and own.not_in_templates:
        message = f'only a ruleset can use "{name}"'
        raise Problem("expression-syntax", message, own.not_in_templates)
