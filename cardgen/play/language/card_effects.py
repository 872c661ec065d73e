"""What each card does: the effects that it lists, or else those that its words are read as."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from cardgen.model.game import PLAYS_AS, Card, Game
from cardgen.model.playtests import Note, Rewording, Understanding, Unread
from cardgen.model.vocabulary import Effect, Effects
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.fields import NOTHING_TYPED, PlayableCards, is_of_effects
from cardgen.play.language.playable import Assumption, PlayableCard
from cardgen.play.language.tree.expressions import FieldOf
from cardgen.play.language.tree.steps import Announce, Assign
from cardgen.source.nodes import locate

if TYPE_CHECKING:
    from cardgen.play.language.grammar.reader import TextReader


class CardEffects:
    """It gives the cards their effects. Text is left to the players, unless `reads_text`."""

    def __init__(
        self,
        game: Game,
        declaration: Declaration,
        cards: PlayableCards,
        text_reader: Callable[[], "TextReader"],
        reads_text: bool,
    ) -> None:
        self._game, self._declared, self._cards = game, declaration.fields, cards
        self._text_reader, self._reads_text = text_reader, reads_text
        self._kinds = game.ruleset.effects if game.ruleset else {}
        self._unread: list[Unread] = [*cards.left_out]
        self.rewordings: list[tuple[Card, Rewording]] = []
        for entry in cards.playable:
            self._read_fields(entry)
            self._read_effects(entry)

    def _read_fields(self, entry: PlayableCard) -> None:
        for name, own in self._declared.items():
            if is_of_effects(own) and not isinstance(value := entry.values[name], Effects):
                place = self._cards.columns[entry.card.deck].get(name, name)
                entry.values[name] = self._from_words(entry, place, value, is_resolved=True)

    def _read_effects(self, entry: PlayableCard) -> None:
        """Words are read only where a card declares no effects. `plays_as` overrules both."""
        card, declared = entry.card, False
        is_overruled = _is_overruled(card)
        for name, value in list(entry.values.items()):
            if isinstance(value, Effects) and name in card.fields and name not in self._declared:
                value = Effects() if is_overruled else value
                declared = declared or bool(value)
                entry.values[name] = Effects(self._as_played(value, entry, name))
                entry.effects += entry.values[name]
        if self._reads_text and not declared:
            texts = [PLAYS_AS] if is_overruled else self._cards.texts[card.deck]
            for name in texts:
                entry.effects += self._from_words(entry, name, card.fields[name])

    def _as_played(self, effects: Effects, entry: PlayableCard, name: str) -> Iterator[Effect]:
        """One that the rules do not have is played by its words."""
        for effect in effects:
            if all(self.has(each) for each in (effect, *effect.nested)):
                yield effect
            else:
                yield from self._from_words(entry, name, effect.text or effect.kind)

    def has(self, effect: Effect) -> bool:
        return self._kinds.get(effect.kind) is self._game.effects[effect.kind]

    def _from_words(
        self, entry: PlayableCard, name: str, text: Any, *, is_resolved: bool = False
    ) -> Effects:
        if not text or str(text).strip().casefold() in NOTHING_TYPED:
            return Effects()
        reading = self._text_reader().read(
            entry, name, str(text), locate(entry.card.source, name), is_resolved=is_resolved
        )
        self._unread += reading.unread
        if name != PLAYS_AS:
            self.rewordings += ((entry.card, rewording) for rewording in reading.rewordings)
        return Effects(reading.effects)

    def understanding(self, facts: RuleFacts) -> Understanding | None:
        if not (self._reads_text or self._unread):
            return None
        ids, playable = self._game.card_ids, self._cards.playable
        unread = tuple(sorted(self._unread, key=lambda each: ids[each.card]))
        readings = {each.card: str(Effects(each.effects)) for each in playable}
        faulty = {each.card for each in unread}
        # A card with nothing to read would flatter the count.
        counted = faulty | {
            card for card, words in readings.items() if words or _is_overruled(card)
        }
        is_due = _DueNotes(facts, {own.reads for each in playable for own in each.assumptions})
        notes = (
            Note(each.card, own.note)
            for each in playable
            for own in each.assumptions
            if is_due(own)
        )
        return Understanding(
            len(counted), len(counted - faulty), unread, readings, tuple(dict.fromkeys(notes))
        )


class _DueNotes:
    def __init__(self, facts: RuleFacts, asked_about: set[str]) -> None:
        self._foresight, nodes = facts.foresight, facts.live.nodes
        assigned = {id(node.target) for node in nodes if isinstance(node, Assign)}
        read = (node for node in facts.live.of_the_rules if isinstance(node, FieldOf))
        self._read = asked_about | {node.name for node in read if id(node) not in assigned}
        self._announced = {node.event.kind.named for node in nodes if isinstance(node, Announce)}

    def __call__(self, assumption: Assumption) -> bool:
        if assumption.reads:
            return False
        if assumption.keyword:
            return assumption.keyword not in self._read
        if assumption.events:
            return self._announced.isdisjoint(assumption.events)
        return assumption.test is None or self._foresight.truth(assumption.test) is False


def _is_overruled(card: Card) -> bool:
    return card.fields[PLAYS_AS] not in (None, "")
