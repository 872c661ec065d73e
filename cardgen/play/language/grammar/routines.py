"""The steps that a lexicon holds. They are read with the rules, since they may announce events."""

import re
from typing import NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building.names import HOLDERS, GameNames
from cardgen.play.language.grammar.lexicon import Entry, Lexicon
from cardgen.play.language.reading.definitions import WrittenDefinitions
from cardgen.play.language.tree.kinds import ANYTHING, CARD, NUMBER, PLAYER, ValueKind
from cardgen.play.language.tree.nodes import Reference
from cardgen.source.nodes import Node, locate

AMOUNT = "amount"
_SLOT = re.compile(r"\{\s*(\w+)\s*(?::\s*([^{}]*?)\s*)?\}")
_QUALIFIED = re.compile(r"(?:(new|only) )?(.*)")


class Role(NamedTuple):
    """A slot for a card or a player, of the kind that the `noun` names.

    A "new" one comes from outside the game. With "only", the text must use that very noun.
    """

    name: str
    noun: str
    qualifier: str = ""


def roles_in(says: str) -> list[Role]:
    roles = []
    for name, noun in _SLOT.findall(says):
        if name != AMOUNT and (found := _QUALIFIED.fullmatch(noun or name)):
            roles.append(Role(name, found[2], found[1] or ""))
    return roles


def filled(says: str, words: dict[str, str]) -> str:
    """A wording as plain words. What may be left out is, unless it has a slot that is filled."""

    def optional(found: re.Match[str]) -> str:
        names = [name for name, _ in _SLOT.findall(found[1])]
        return found[1] if names and all(name in words for name in names) else ""

    plain = _SLOT.sub(lambda found: words[found[1]], re.sub(r"\[([^\[\]]*)\]", optional, says))
    return " ".join(plain.split())


def holder_of(number: Entry, names: GameNames) -> str | None:
    """A counter comes before a field of the same name."""
    holders = ("card",) if number.options["of"] else ("player", "game", "card")
    return next((holder for holder in holders if number.name in names.of_a(holder)), None)


class Routines:
    """By entry and key, the phase with those steps. A kit's verb that does not fit is dropped."""

    def __init__(self, lexicon: Lexicon, written: WrittenDefinitions, names: GameNames) -> None:
        self._lexicon, self._written, self._names = lexicon, written, names
        self._findings = written.state.findings
        self.phases: dict[tuple[Entry | None, str], Reference] = {}
        for verb in list(lexicon.verbs.values()):
            self._read_verb(verb)
        for number in lexicon.numbers.values():
            self._read_number(number)
        for event in lexicon.events.values():
            self._read(event, "then", {})
        for label in lexicon.labels.values():
            self._read(label, "does", {})
        self._read(None, "when_chosen", {"it": CARD})
        if lexicon.attacks and lexicon.attacks["event"]:
            written.state.events.setdefault(lexicon.attacks["event"], {"player": PLAYER})

    def _read_verb(self, verb: Entry) -> None:
        kinds = {role.name: self._kind_of(role.noun) for role in roles_of(verb)}
        if f"{{{AMOUNT}}}" in verb.says:
            kinds[AMOUNT] = NUMBER
        if not (verb.given("does") or verb.given("to")):
            message = f'the verb "{verb.name}" does nothing'
            self._findings.error("missing-field", message, verb.source.span, 'add "does" or "to"')
        if not (self._read(verb, "does", kinds) and self._read(verb, "undo", kinds)):
            del self._lexicon.verbs[verb.name]

    def _read_number(self, number: Entry) -> None:
        if holder := holder_of(number, self._names):
            kinds = {"it": HOLDERS.get(holder, PLAYER), AMOUNT: NUMBER}
            for key in ("change", "set"):
                self._read(number, key, kinds)
        elif not number.is_shipped:
            known = [name for own in ("player", "game", "card") for name in self._names.of_a(own)]
            problem = unknown("name", number.name, known, "undefined-name")
            self._findings.add(problem, locate(self._lexicon.source, "numbers", number.name))

    def _kind_of(self, noun: str, depth: int = 0) -> ValueKind:
        """What some nouns, such as "creature or player", stand for."""
        kinds = set()
        for word in noun.split():
            entry = self._lexicon.nouns.get(word)
            if entry and entry.options["means"] and depth < len(self._lexicon.nouns):
                kinds.add(self._kind_of(entry.options["means"], depth + 1))
            elif word not in ("or", "friendly", "enemy"):
                is_a_player = word == "player" or (entry and entry.options["of"] == "player")
                kinds.add(PLAYER if is_a_player else CARD)
        return kinds.pop() if len(kinds) == 1 else ANYTHING

    def _read(self, entry: Entry | None, key: str, kinds: dict[str, ValueKind]) -> bool:
        node: Node | None = (entry.source if entry else self._lexicon.source).given(key)
        if node is None:
            return True
        name = f"{len(self.phases)} {entry.name if entry else ''} {key}"
        reference = Reference("words", name, given=(("this", CARD), *kinds.items()))
        try:
            if entry and entry.is_shipped:
                with self._written.trying() as trial:
                    trial.read_phase(reference, node)
            else:
                self._written.read_phase(reference, node)
        except Problem:
            return False
        self.phases[entry, key] = reference
        return True


def roles_of(verb: Entry) -> list[Role]:
    """A slot has the noun that it is first given."""
    found: dict[str, Role] = {}
    for wording in verb.wordings:
        found |= {role.name: role for role in roles_in(wording) if role.name not in found}
    return list(found.values())
