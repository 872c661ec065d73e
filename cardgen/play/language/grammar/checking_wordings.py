"""Mistakes in the wordings that a ruleset gives. No grammar can be built from such a one."""

from collections import Counter
from collections.abc import Collection
from functools import reduce
from operator import or_

from cardgen.base.findings import Problem
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.patterns import Alternatives, Pattern, Slot, parse_pattern
from cardgen.play.language.grammar.routines import AMOUNT, roles_in, roles_of


def check_wordings(language: Language) -> None:
    """Raises GameError."""
    lexicon = language.lexicon
    for entry in (*lexicon.nouns.values(), *lexicon.places.values(), *lexicon.labels.values()):
        with language.reporting(entry):
            _check(language, entry, ())
    for entry in (*lexicon.adjectives.values(), *lexicon.numbers.values()):
        with language.reporting(entry):
            _check(language, entry, ("it",))
    for verb in lexicon.verbs.values():
        with language.reporting(verb):
            _check(language, verb, _slots_of(verb))
    language.findings.raise_errors()


def _slots_of(verb: Entry) -> list[str]:
    """Its usual words are those in which a reading is told, so they must say what matters."""
    roles = [role.name for role in roles_of(verb)]
    if not roles_in(verb.says) and (roles or verb.given("to") or verb.given("from")):
        message = f'the usual words of the verb "{verb.name}" name no card or player'
        raise Problem("missing-field", message, f'write "says: {verb.says} {{card}}"')
    return [*roles, AMOUNT] if f"{{{AMOUNT}}}" in verb.says else roles


def _check(language: Language, entry: Entry, slots: Collection[str]) -> None:
    for wording in (entry.name, *entry.wordings):
        pattern = parse_pattern(wording, language.labels.vocabulary)
        for name, uses in _most_uses(pattern).items():
            if name not in slots:
                known = ", ".join(f"{{{own}}}" for own in slots)
                hint = f"the slots of its usual words are {known}" if slots else "remove it"
                raise Problem("unknown-field", f'"{wording}" cannot have the slot {{{name}}}', hint)
            if uses > 1:
                message = f'"{wording}" has the slot {{{name}}} twice'
                hint = "name the other, as in {other: card}"
                raise Problem("repeated-field", message, hint)


def _most_uses(pattern: Pattern) -> Counter[str]:
    """For each slot, the most times that any one way of saying it has that."""
    uses = Counter[str]()
    for part in pattern:
        if isinstance(part, Slot):
            uses[part.name] += 1
        elif isinstance(part, Alternatives):
            uses += reduce(or_, map(_most_uses, part.ways))
    return uses
