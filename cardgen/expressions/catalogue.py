"""Every filter: what it takes, and its row in the manual. Templates and rules both go by this."""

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


_NO_MAPPINGS = "rules have no mappings, and read each field by its name"
_BY_A_VALUE = "each attribute"
_IN_ORDER = "each case_sensitive attribute"

_CHOOSING = (
    Filter("where", _BY_A_VALUE, "cards | where(it.cost > 2)", "Those that fit"),
    Filter("select", "*", "[1, 2, 3] | select('odd')", "Those that pass the test, or are true"),
    Filter("reject", "*", "[1, 2, 3] | reject('>', 2)", "Those that do not"),
    Filter(
        "selectattr", "*", "cards | selectattr('cost', '<', 3)", "Those whose field passes the test"
    ),
    Filter("rejectattr", "*", "cards | rejectattr('cost')", "Those whose field does not"),
    Filter("without", "unwanted!", "[1, 2, 3] | without(2)", "All but that one, or those"),
    Filter("unique", _IN_ORDER, "cards | unique(it.type)", "The first of any that are alike"),
    Filter("first", "count", "cards | first", "The first, or a list of so many"),
    Filter("last", "count", "cards | last(2)", "The last, or a list of so many"),
    Filter("bottom", "count", "cards | bottom", "As `first`. In a zone, the one put there first."),
    Filter("top", "count", "cards | top(3)", "As `last`. In a zone, those put there last."),
    Filter(
        "highest",
        _IN_ORDER,
        "cards | highest(it.cost)",
        "The item with the greatest value, and the first of any that tie",
    ),
    Filter("lowest", _IN_ORDER, "cards | lowest(it.cost)", "The item with the least value"),
    Filter(
        "random",
        "count",
        "cards | random(2)",
        "One at random, or a list of so many",
        not_in_templates="what is printed or checked must come out the same each time",
    ),
)
_MEASURING = (
    Filter("count", _BY_A_VALUE, "cards | count(it.cost > 2)", "How many there are, or fit"),
    Filter("length", _BY_A_VALUE, "'Fox' | length", "As `count`"),
    Filter("any", _BY_A_VALUE, "cards | any(it.cost == 0)", "Whether one fits"),
    Filter("all", _BY_A_VALUE, "cards | all(it.cost < 9)", "Whether all fit"),
    Filter("sum", "each attribute start", "cards | sum(it.cost)", "The total"),
    Filter(
        "max",
        _IN_ORDER,
        "cards | max(it.cost)",
        "The greatest value. With `attribute=`, it gives the item, as `highest` does.",
    ),
    Filter("min", _IN_ORDER, "[3, 1, 2] | min", "The least value, in the same way"),
    Filter(
        "average",
        _BY_A_VALUE,
        "cards | average(it.cost)",
        "The mean, without the empty values. There must be one number at least.",
    ),
    Filter("longest_run", _BY_A_VALUE, "[5, 1, 2, 3] | longest_run", "The most numbers in a row"),
    Filter(
        "gaps",
        "start",
        "['AB-1', 'AB-4'] | gaps",
        "The numbers that a list of ids skips, counting from 1 or from the given start",
    ),
)
_ARRANGING = (
    Filter(
        "sort",
        "each reverse case_sensitive attribute",
        "cards | sort(it.cost, reverse=true)",
        "In order, from the least. `attribute='type,cost'` sorts by one field and then another.",
    ),
    Filter("reverse", "", "cards | reverse", "Backwards"),
    Filter("starting_with", "item!", "[1, 2, 3] | starting_with(2)", "Round from that one"),
    Filter("list", "", "'Fox' | list", "A text's letters, or the cards that are in a zone now"),
    Filter(
        "map",
        "each attribute default",
        "cards | map(it.cost * 2)",
        "A value for each. `map('upper')` puts each through that filter.",
    ),
    Filter("groups", _BY_A_VALUE, "cards | groups(it.type)", "For each value, those that have it"),
    Filter(
        "groupby",
        "each attribute default case_sensitive",
        "cards | groupby('type')",
        "Pairs of a value and those that have it, in the order of the values",
    ),
    Filter("tally", "", "['a', 'b', 'a'] | tally", "Pairs of an item and how often it is there"),
    Filter("flatten", "", "[[1, 2], [3]] | flatten", "A list of lists, as one"),
    Filter("batch", "linecount! fill_with", "cards | batch(3)", "Lists of so many each"),
    Filter("slice", "slices! fill_with", "cards | slice(3)", "So many lists, of near one length"),
    Filter(
        "items", "", "{'a': 1} | items", "Pairs of a name and its value", not_in_rules=_NO_MAPPINGS
    ),
    Filter("values", "", "{'a': 1} | values", "The values alone", not_in_rules=_NO_MAPPINGS),
    Filter(
        "dictsort",
        "case_sensitive by reverse",
        "{'b': 1, 'a': 2} | dictsort",
        "As `items`, in the order of the names",
        not_in_rules=_NO_MAPPINGS,
    ),
)
_ON_NUMBERS = (
    Filter("abs", "", "-2 | abs", "Without its sign"),
    Filter("int", "default base", "'2.7' | int", "The whole part of a number, or else 0"),
    Filter("float", "default", "'2.5' | float", "The number that a text spells, or else 0"),
    Filter(
        "round",
        "precision method",
        "2.46 | round(1)",
        "The nearest number with so many decimals. A half goes to the even one. "
        "`round(0, 'ceil')` rounds up, and `round(0, 'floor')` down.",
    ),
    Filter("signed", "", "2 | signed", "+2, or −2 with a true minus sign"),
    Filter("plural", "one! many", "2 | plural('card')", "2 cards, or 1 card"),
)
_ON_TEXTS = (
    Filter("join", "d attribute", "cards | join(', ', 'name')", "One text, with `d` between items"),
    Filter("listing", "last", "['A', 'B', 'C'] | listing('or')", "A, B or C"),
    Filter("string", "", "2 | string", "As a text"),
    Filter("lower", "", "'Red Fox' | lower", "With no capitals"),
    Filter("upper", "", "'Red Fox' | upper", "All in capitals"),
    Filter("capitalize", "", "'red FOX' | capitalize", "With a capital only at the start"),
    Filter("title", "", "'red fox' | title", "With a capital at the start of each word"),
    Filter("uncapitalize", "", "'Draw a Fox' | uncapitalize", "With a small first letter"),
    Filter("trim", "chars", "' Fox ' | trim", "Without spaces, or those characters, at its ends"),
    Filter(
        "truncate",
        "length killwords end leeway",
        "'The quick brown fox' | truncate(12)",
        "Cut to about that length",
    ),
    Filter("replace", "old! new! count", "'Fox' | replace('F', 'B')", "With one part for another"),
    Filter("format", "*", "'%03d' | format(7)", "With the values put in: 007"),
    Filter("wordcount", "", "'Red Fox' | wordcount", "How many words it has"),
    Filter(
        "find_all",
        "pattern!",
        "'2 or 3' | find_all('[0-9]+')",
        "Each match of the [pattern](house-rules.md#what-a-condition-sees), or of its first "
        "brackets",
    ),
)
_ON_ANYTHING = (
    Filter(
        "default",
        "default_value boolean",
        "[] | first | default(0)",
        "That, in place of none. `default(1, true)` also replaces 0, an empty text or list.",
    ),
    Filter("d", "default_value boolean", "none | d(0)", "As `default`"),
)

CATALOGUE = {
    own.name: own
    for own in (*_CHOOSING, *_MEASURING, *_ARRANGING, *_ON_NUMBERS, *_ON_TEXTS, *_ON_ANYTHING)
}


def check_filter(name: str, *, in_rules: bool) -> None:
    """Refuse a name that is no filter, or that cannot work on this side."""
    if name not in CATALOGUE:
        raise unknown("filter", name, CATALOGUE, "expression-syntax")
    own = CATALOGUE[name]
    if in_rules and own.not_in_rules:
        raise Problem("expression-syntax", f'rules cannot use "{name}"', own.not_in_rules)
    if not in_rules and own.not_in_templates:
        message = f'only the rules of play can use "{name}"'
        raise Problem("expression-syntax", message, own.not_in_templates)
