"""How each key and value of a game's YAML is read, by its path.

A path leaves out the numbers of lists' items. A file of its own has a first step that says what
it is: "template", "ruleset", "baseline", or the section of game.yaml that it holds.
"""

from cardgen.editing.renaming.passages import Kind

_CONTAINERS = ("draw", "box", "column", "row", "grid", "table", "map", "track")
_NAMING = ("let", "params", "with")
_OF_A_HOUSE_RULE = {
    "deck": Kind.DECK,
    "field": Kind.FIELD,
    "prefer": Kind.WORDS,
    **dict.fromkeys(("where", "require", "unique", "each"), Kind.CODE),
    **dict.fromkeys(("message", "hint", "about"), Kind.TEMPLATE),
}
_OF_A_BASELINE = {"deck": Kind.DECK, "card": Kind.CARD, "field": Kind.FIELD, "about": Kind.ARGUMENT}


def kind_of_key(path: tuple[str, ...]) -> Kind | None:
    match path:
        case ("keywords", _):
            return Kind.KEYWORD
        case ("decks", _) | ("check", "types" | "costs", _) | ("translations", _, "decks", _):
            return Kind.DECK
        case (
            ("decks", _, "fields" | "use" | "roles" | "cards" | "change", _)
            | ("translations", _, "decks", _, "cards", _, _)
            | ("ruleset", "fields" | "tune", _)
        ):
            return Kind.FIELD
        case ("translations", _, "decks", _, "cards", _) | ("lists", _, _):
            return Kind.CARD
        case ("translations", _, "strings", _):
            return Kind.WORDS
        case ("template", *_, holder, _) if holder in _NAMING:
            return Kind.VARIABLE
        case ("ruleset", "define", _):
            return Kind.CODE
    return None


def kind_of_value(path: tuple[str, ...]) -> Kind | None:
    match path:
        case ("template", *rest):
            return _in_a_template(rest)
        case ("ruleset", "strategies" | "effects" | "terms", *_):
            return kind_of_value(path[1:])
        case ("ruleset", *rest):
            return _in_rules(rest)
        case ("translations", *_):
            return Kind.SETTING
        case ("baseline", "findings", key):
            return _OF_A_BASELINE.get(key)
        case ("check", "house_rules", *_, _, key):
            return _OF_A_HOUSE_RULE.get(key)
        case ("check", "costs", _, "field" | "higher" | "lower" | "ignore"):
            return Kind.FIELD
        case (*_, "fields", _, option):
            return {"deck": Kind.DECK, "having": Kind.FIELD, "default": Kind.ARGUMENT}.get(option)
        case (_, _, "fields", _):
            return None
        case ("decks", _, *rest):
            return _in_a_deck(rest)
    return _in_a_section(path)


def _in_a_section(path: tuple[str, ...]) -> Kind | None:
    match path:
        case ("keywords" | "effects", _) | ("keywords", _, "reminder"):
            return Kind.TEMPLATE
        case ("effects", _, *rest):
            return _in_rules(rest)
        case (
            ("title" | "subtitle" | "credits",)
            | ("terms", _, _)
            | ("terms", _, _, "label" | "plural" | "about")
            | ("tables", _, "title" | "about")
            | ("tables", _, "rows", "result")
        ):
            return Kind.WORDS
        case ("tables", _, "rows", "effects", _, *_) | ("terms", _, _, _):
            return Kind.ARGUMENT
        case ("lists", _):
            return Kind.DECK_LIST
        case ("strategies", _) | ("strategies", _, "card"):
            return Kind.CARD
        case ("strategies", _, "if" | "best") | ("boosters", _, "where"):
            return Kind.CODE
    return None


def _in_a_deck(path: list[str]) -> Kind | None:
    match path:
        case ["title" | "about"]:
            return Kind.WORDS
        case ["front" | "back"]:
            return Kind.SETTING
        case ["remove"] | ["change", "name"]:
            return Kind.CARD
        case ["use", _] | ["read", "columns" | "keep" | "skip"]:
            return Kind.HEADER
    return None


def _in_a_template(path: list[str]) -> Kind:
    match path:
        case [*_, holder, _] if holder in _NAMING:
            return Kind.ARGUMENT
        case ["theme" | "styles", *_] | ["components", _, "about"]:
            return Kind.SETTING
        case [*_, "if" | "for"]:
            return Kind.CODE
        case [*_, "card"]:
            return Kind.REFERENCE
        case [*_, "text"] | ["slots", _]:
            return Kind.TEMPLATE
        case [*_, last] if last in _CONTAINERS:
            return Kind.TEMPLATE
    return Kind.SETTING


def _in_rules(path: list[str]) -> Kind:
    match path:
        case [*_, "phrase" | "about" | "say"]:
            return Kind.TEMPLATE
        case [*_, "says" | "also" | "icons" | "means"]:
            return Kind.SETTING
        case ["zones", _, "for_each"]:
            return Kind.FIELD
    return Kind.CODE
