"""Mistakes in the words that a game's rules declare, whether or not a card uses them."""

from collections.abc import Iterator

from cardgen.base.findings import Problem, unknown
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.building.effects import event_kind
from cardgen.play.language.building.names import HOLDERS
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.routines import AMOUNT, filled, holder_of, roles_in, roles_of
from cardgen.play.language.mistakes import reporting
from cardgen.play.language.reading.expressions import read
from cardgen.play.language.tree.expressions import THIS
from cardgen.play.language.tree.kinds import ANYTHING, CARD, PLAYER, ValueKind
from cardgen.source.nodes import Mapping, Node, Scalar, items_of, locate, wrong_shape

_PLACE = "destination or place"


def check_lexicon(language: Language) -> None:
    lexicon, check = language.lexicon, _Checks(language)
    check.words(lexicon.source, "usually_in", _PLACE)
    for key in ("is_played", "enters_play", "is_present", "can_be_chosen"):
        check.expression(lexicon.source.given(key), it=CARD)
    check.pair()
    for noun in _own(lexicon.nouns):
        check.values(noun, "token")
        check.expression(noun.given("is"), it=HOLDERS[noun.options["of"]])
        check.words(noun.source, "means", "kind")
        check.zone(noun, "in")
    for adjective in _own(lexicon.adjectives):
        check.expression(adjective.given("is"), it=ANYTHING)
        check.expression(adjective.given("needs"))
    for place in _own(lexicon.places):
        check.place(place)
    for number in _own(lexicon.numbers):
        check.expression(
            number.given("is"),
            it=HOLDERS.get(holder_of(number, language.scope.names) or "", PLAYER),
        )
        check.expression(number.given("printed"), it=CARD)
        check.words(number.source, "of", "kind")
        check.zone(number, "in")
    for verb in _own(lexicon.verbs):
        check.verb(verb)
    for event in _own(lexicon.events):
        check.event(event)
    for label in _own(lexicon.labels):
        check.words(label.source, "means", "cue", "while", "cost")
        check.expression(label.given("if"))
        check.zone(label, "from")
        check.values(label, "assumes", "if", "that")
        if not (label.options["means"] or label.options["from"]):
            check.report(
                Problem("missing-field", f'the label "{label.name}" means nothing', 'add "means"'),
                label.source,
            )
    for kind in language.effects.values():
        check.words(kind.source, "for", "kind")
        if not is_in_a_kit(kind.source.span):
            check.expression(kind.source.given("needs"))


def _own(entries: dict[str, Entry]) -> Iterator[Entry]:
    return (entry for entry in entries.values() if not entry.is_shipped)


class _Checks:
    def __init__(self, language: Language) -> None:
        self._language, self._names = language, language.scope.names

    def report(self, problem: Problem, node: Node, *path: str) -> None:
        self._language.findings.add(problem, locate(node, *path))

    def expression(self, node: Node | None, **kinds: ValueKind) -> None:
        scope = self._language.scope.having({"this": THIS})
        for name, kind in kinds.items():
            _, scope = scope.bind(name, kind)
        with reporting(self._language.findings):
            if node:
                read(node, scope)

    def words(self, source: Mapping, key: str, *categories: str) -> None:
        given = source.given(key)
        nodes = given.values.values() if isinstance(given, Mapping) else items_of(given)
        for node in nodes:
            if (text := getattr(node, "text", "")) and not any(
                self._language.phrases(own, text) for own in categories
            ):
                self.report(
                    Problem(
                        "unknown-value",
                        f'cannot read "{text}" here',
                        "use words that this ruleset has",
                    ),
                    node,
                )

    def zone(self, entry: Entry, key: str) -> None:
        zones = [name for _, name in self._names.zones]
        if (name := entry.options[key]) and name not in zones:
            self.report(unknown("zone", name, zones, "undefined-name"), entry.source, key)

    def pair(self) -> None:
        lexicon = self._language.lexicon
        node, known = lexicon.source.given("pair"), self._names.of_a("card")
        if node is None or is_in_a_kit(node.span):
            return
        if len(lexicon.options["pair"]) != 2:
            self.report(wrong_shape(node, "two names", "write [attack, health]"), node)
        for name in lexicon.options["pair"]:
            if name not in known:
                self.report(unknown("field", name, known, "undefined-name"), node)

    def values(self, entry: Entry, key: str, *needed: str) -> None:
        """For a key that holds names, each with a plain value."""
        node = entry.given(key)
        is_sound = (
            isinstance(node, Mapping)
            and all(isinstance(own, Scalar) for own in node.values.values())
            and all(map(node.given, needed))
        )
        if node and not is_sound:
            hint = f"write {{{', '.join(f'{name}: …' for name in needed or ['name'])}}}"
            self.report(Problem("wrong-type", f'"{key}" needs names with plain values', hint), node)

    def place(self, place: Entry) -> None:
        zones = [name for _, name in self._names.zones]
        verbs = [name for name, verb in self._language.lexicon.verbs.items() if roles_of(verb)]
        if (put := place.options["put"]) and put not in (*zones, *verbs):
            problem = unknown("zone or verb for cards", put, [*zones, *verbs], "undefined-name")
            self.report(problem, place.source, "put")
        known = [*self._names.of_a("game"), *self._names.of_a("player")]
        if place.name not in known:
            self.report(unknown("zone", place.name, known, "undefined-name"), place.source)

    def verb(self, verb: Entry) -> None:
        roles = roles_of(verb)
        for role in roles:
            if not self._language.phrases("kind", role.noun):
                nouns = ["card", "player", AMOUNT, *self._language.lexicon.nouns]
                self.report(
                    unknown("noun", role.noun, nouns, "undefined-name"), verb.source, "says"
                )
        self.expression(verb.given("if"), **{role.name: ANYTHING for role in roles[:1]})
        self.expression(verb.given("plus"))
        self.expression(verb.given("needs"))
        for key, category in {"from": _PLACE, "to": _PLACE, "default": "selector"}.items():
            self.words(verb.source, key, category)
        self.zone(verb, "into")

    def event(self, event: Entry) -> None:
        shapes = self._language.scope.source.events
        for name in event.options["when"] or (event.name,):
            if name not in shapes:
                continue
            for key in ("if", "heard_if"):
                self.expression(event.given(key), event=event_kind(name, shapes[name]))
        self.expression(event.given("for"), it=CARD)
        self.expression(event.given("needs"))


def usual_phrases(language: Language) -> list[str]:
    """A sentence for each effect, verb and number, from which to suggest the nearest."""
    verbs = (
        filled(
            verb.says, {AMOUNT: "N"} | {role.name: f"a {role.noun}" for role in roles_in(verb.says)}
        )
        for verb in language.lexicon.verbs.values()
    )
    numbers = (
        own
        for meant in language.numbers.values()
        for own in meant
        if own.holder != "card" and own.can_change
    )
    gains = (f"gain N {number.plural}" for number in numbers)
    return [
        *language.shown,
        *dict.fromkeys(f"{own[:1].upper()}{own[1:]}." for own in (*verbs, *gains)),
    ]
