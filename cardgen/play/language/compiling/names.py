"""What each name in an expression means, alone or after a dot."""

from collections.abc import Callable, Collection
from typing import Any

from jinja2 import nodes as jinja

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.loading.rules import is_in_a_kit
from cardgen.model.game import Game
from cardgen.play.language.compiling.card_fields import CardFields
from cardgen.play.language.compiling.code import Source
from cardgen.play.language.compiling.filters import FILTERS, cost_of
from cardgen.play.language.compiling.kinds import (
    ANYTHING,
    CARD,
    NOTHING,
    NUMBER,
    PLAYER,
    TEXT,
    ZONE,
    Kind,
    Value,
    common,
    kind_of,
    list_of,
)
from cardgen.play.language.compiling.values import Scope
from cardgen.play.language.declaration import Declaration, Declared
from cardgen.source.nodes import Node, Scalar

PLAYERS, CARDS = list_of(PLAYER), list_of(CARD)
# By holder: the code, in which {} is the holder, or `me` for the game; its kind; and what it is.
BUILT_IN: dict[str, dict[str, tuple[str, Kind, str]]] = {
    "game": {
        "players": ("t.players", PLAYERS, "Those who are still in, by seat"),
        "everyone": ("t.everyone", PLAYERS, "Those who are out as well"),
        "others": (
            "t.around({0}.left)[: len(t.players) - (not {0}.out)]",
            PLAYERS,
            "All but me, from my left",
        ),
        "rivals": ("rivals(t, {})", PLAYERS, "Those of them who are not on my team"),
        "rival": ("(first(rivals(t, {0})) or {0})", PLAYER, "The first of those"),
        "active": ("t.active", PLAYER, "Whose turn it is"),
        "next_player": ("t.next_player", PLAYER, "Whose turn is next. It can be set."),
        "round": ("t.round", NUMBER, "The round's number, from 1"),
        "turns": ("t.turns", NUMBER, "How many turns have begun"),
    },
    "player": {
        "seat": ("{}.seat", NUMBER, "The seat's number, from 1"),
        "left": ("{}.left", PLAYER, "The next player who is still in"),
        "right": ("{}.right", PLAYER, "The one before"),
        "out": ("{}.out", NUMBER, "Whether the player has lost"),
        "turns": ("{}.turns", NUMBER, "How many turns the player has begun"),
        "cards": ("[x for z in {}.zones for x in t.pay(z)]", CARDS, "All in the player's zones"),
    },
    "card": {
        "owner": ("{}.owner", PLAYER, "Who holds it, or last did"),
        "zone": ("{}.zone", ZONE, "Where it is"),
        "position": (
            "(t.pay({0}.zone).index({0}) + 1)",
            NUMBER,
            "Its place there, from 1 at the bottom",
        ),
        "neighbors": ("neighbors({})", CARDS, "The cards on either side of it"),
        "left": ("beside({}, -1)", CARD, "The card that came before it there, or none"),
        "right": ("beside({}, 1)", CARD, "The one after"),
        "copies_left": ("copies_left({})", NUMBER, "How many like it are in its zone"),
    },
    "zone": {
        "owner": ("{}.owner", PLAYER, "Whose it is"),
        "empty_piles": ("empty_piles({})", CARDS, "A card for each pile that has run out"),
    },
}
_ENDS = {"top": "last", "last": "last", "bottom": "first", "first": "first"}
_HOLDERS = {"card": CARD, "player": PLAYER}


class Names:
    """`is_fixed` stays true while nothing that changes in play is read."""

    def __init__(
        self, game: Game, declaration: Declaration, fields: CardFields, source: Source
    ) -> None:
        self.game, self.fields, self.source = game, fields, source
        self.span = declaration.tree.span
        self.is_fixed = True
        self.zones = {(zone.holder, name): zone for name, zone in declaration.zones.items()}
        self.counters = {(own.holder, name): own for name, own in declaration.counters.items()}
        self.definitions: dict[tuple[str, str], Node] = {}
        self.events: dict[str, dict[str, Kind]] = {}
        # The modifiers that some card has, by what they change.
        self.modifiers: dict[tuple[str, str], tuple[tuple[str, str, str], ...]] = {}
        self._made: dict[tuple[str, ...], tuple[Value, bool] | None] = {}
        self._gather(declaration, declaration.findings)

    def _gather(self, declaration: Declaration, findings: Findings) -> None:
        section = declaration.section("define")
        places = [
            (own.holder, own.name, own.span)
            for own in (*self.zones.values(), *self.counters.values())
        ]
        for key, node in section.values.items():
            holder, _, name = key.rpartition(".")
            if holder not in ("", *_HOLDERS):
                hint = f'write "{name}", "card.{name}" or "player.{name}"'
                findings.error(
                    "unknown-field", f'cannot define "{key}"', section.key_spans[key], hint
                )
            self.definitions[holder or "game", name] = node
            places.append((holder or "game", name, section.key_spans[key]))
        given = ((name, declaration.tree.given(name)) for name in ("score", "team"))
        self.definitions |= {("player", name): node for name, node in given if node}
        taken = {
            (False, n) for n in ("me", "this", "it", "event", "score", "team", *BUILT_IN["game"])
        }
        taken |= {
            (False, n) for n in (*BUILT_IN["player"], *declaration.section("parameters").values)
        }
        for holder, name, span in places:
            if (holder == "card", name) in taken or not name.isidentifier():
                message = f'the name "{name}" is taken, or is more than letters, digits and "_"'
                findings.error("reserved-name", message, span, "choose another")
            taken.add((holder == "card", name))

    def scope(self, **values: Value) -> Scope:
        return Scope(self, {"me": Value("me", PLAYER), **values})

    def of_a(self, holder: str) -> list[str]:
        own = (n for h, n in (*self.zones, *self.counters, *self.definitions) if h == holder)
        return [*own, *(self.fields.names if holder == "card" else ()), *BUILT_IN[holder]]

    def known(self, scope: Scope) -> list[str]:
        own = *self.of_a("game"), *self.of_a("player"), *self.game.parameters, *self.game.terms
        return [*scope.own, *own]

    def name(self, name: str, scope: Scope) -> Value:
        if name in scope.own:
            self.is_fixed = self.is_fixed and name != "me"
            return scope.own[name]
        for holder, code in (("game", "t"), ("player", scope.own["me"].code)):
            is_hidden = name in self.game.parameters and name in BUILT_IN[holder]
            if name in self.of_a(holder) and not is_hidden:
                return self._held(holder, code, name, scope)
        if name in self.game.parameters:
            return self._modified("game", "t", name, scope.constant(self.game.parameters[name]))
        if name in self.game.terms:
            terms = tuple(self.game.terms[name].values())
            return Value(self.source.constant(terms), list_of(Kind("text", None, terms, name)))
        raise self._unknown(name, scope)

    def _unknown(self, name: str, scope: Scope) -> Problem:
        hint = {
            "this": "it is the card that an effect is on, and there is none here",
            "it": 'it is each item, in the brackets of a filter such as "where"',
            "event": 'it is known only in a trigger, or in the "do" of an "announce"',
        }.get(name)
        if name in self.of_a("card"):
            cards = [key for key, value in scope.own.items() if value.kind == CARD] or ["card"]
            hint = f'it belongs to a card: write "{cards[-1]}.{name}"'
        elif self.fields.is_a_value(name):
            hint = f"if the text is meant, put it in quotes: '{name}'"
        if hint:
            return Problem("undefined-name", f'unknown name "{name}"', hint)
        otherwise = f"declare it as a zone, a counter or a parameter; or for a text, write '{name}'"
        return unknown("name", name, self.known(scope), "undefined-name", otherwise)

    def attribute(self, holder: Value, name: str, scope: Scope) -> Value:
        kind = holder.kind
        if kind.name in _HOLDERS and name in self.of_a(kind.name):
            return self._held(kind.name, holder.code, name, scope)
        if kind.item:
            return self._of_each(holder, kind.item, name, scope)
        if kind.name == "event" and name in self.events[kind.named]:
            own = name if name in ("card", "player") else self.source.identifier(name)
            return Value(f"{holder.code}.{own}", self.events[kind.named][name])
        if kind.name == "text" and kind.named:
            return self._of_a_term(holder, name, scope)
        if kind in (ANYTHING, NOTHING):
            return self._of_either(holder, name, scope)
        known = self.of_a(kind.name) if kind.name in _HOLDERS else self.events.get(kind.named, {})
        if not known or name in FILTERS:
            hint = f'write "| {name}"' if name in FILTERS else None
            raise Problem("undefined-name", f'{kind} has no "{name}"', hint)
        problem = unknown("name", name, known, "undefined-name")
        raise Problem(problem.rule, f'{kind} has no "{name}"', problem.hint, problem.suggestion)

    def _of_each(self, holder: Value, item: Kind, name: str, scope: Scope) -> Value:
        """`rivals.hand` is all of their cards, and `hand.rank` each card's rank."""
        if holder.kind == ZONE and name in BUILT_IN["zone"]:
            code, kind, _ = BUILT_IN["zone"][name]
            return Value(code.format(holder.code), kind)
        if name in _ENDS and not (item.name in _HOLDERS and name in self.of_a(item.name)):
            return Value(f"{_ENDS[name]}({holder.code})", item)
        if name == "count":
            raise Problem("undefined-name", f'{holder.kind} has no "count"', 'write "| count"')
        it = self.source.fresh()
        each = self.attribute(Value(it, item), name, scope)
        loop = f"for {it} in t.pay({holder.code}, {cost_of(each.code)})"
        if each.kind.item:
            return Value(f"[x {loop} for x in t.pay({each.code})]", list_of(each.kind.item))
        return Value(f"[{each.code} {loop}]", list_of(each.kind), note=each.note)

    def _of_either(self, holder: Value, name: str, scope: Scope) -> Value:
        """It is not known until play whether this is a card or a player."""
        holders = [own for own in _HOLDERS if name in self.of_a(own)]
        if not holders:
            raise unknown(
                "name", name, [*self.of_a("card"), *self.of_a("player")], "undefined-name"
            )
        if len(holders) == 1:
            return self._held(holders[0], f"expect({holder.code}, {holders[0]!r})", name, scope)
        it = self.source.fresh()
        card, player = (self._held(own, it, name, scope) for own in holders)
        code = f"(lambda {it}: {card.code} if isinstance({it}, Piece) else {player.code})"
        return Value(f"{code}({holder.code})", common((card.kind, player.kind)))

    def _of_a_term(self, term: Value, name: str, scope: Scope) -> Value:
        terms = self.game.terms[term.kind.named]
        values = {key: own.exposed.get(name) for key, own in terms.items()}
        if not any(name in own.exposed for own in terms.values()):
            raise unknown(
                "field", name, [n for own in terms.values() for n in own.exposed], "undefined-name"
            )
        if name != "means":
            kind = common(map(kind_of, values.values()))
            return Value(f"{self.source.constant(values)}[{term.code}]", kind)
        this = scope.own.get("this", Value("None", CARD)).code
        meanings = {
            key: self.function(
                ("term", term.kind.named, key),
                Scalar(str(text or "none"), terms[key].span),
                {"this": Value("subject", CARD)},
            )
            for key, text in values.items()
        }
        table = ", ".join(f"{self.source.constant(k)}: {v.code}" for k, v in meanings.items())
        code = f"{{{table}}}[{term.code}](t, {scope.own['me'].code}, {this})"
        return Value(code, common(value.kind for value in meanings.values()))

    def _held(self, holder: str, code: str, name: str, scope: Scope) -> Value:
        return self._modified(holder, code, name, self.unmodified(holder, code, name, scope))

    def _modified(self, holder: str, code: str, name: str, value: Value) -> Value:
        if keys := self.modifiers.get((holder, name)):
            self.is_fixed = False
            return Value(
                f"modified(t, {self.source.constant(keys)}, {code}, {value.code})", value.kind
            )
        return value

    def unmodified(self, holder: str, code: str, name: str, scope: Scope) -> Value:
        key, me = (holder, name), scope.own["me"].code
        if key in self.definitions:
            made = self.definition(holder, name)
            if holder == "card" and self.fields.derived.get(name):
                return Value(f"{code}.face.{self.source.identifier(name)}", made.kind)
            return Value(f"{made.code}(t, {code if holder == 'player' else me}, {code})", made.kind)
        if holder == "card" and key not in self.counters and name in self.fields.names:
            self.is_fixed = self.is_fixed and name not in self.fields.changed
            return self.fields.of(code, name)
        self.is_fixed = False
        if key in self.zones or key in self.counters:
            kind = ZONE if key in self.zones else self.start_of(self.counters[key])[1]
            return Value(f"{code}.{self.source.identifier(name)}", kind)
        form, kind, _ = BUILT_IN[holder][name]
        return Value(form.format(me if holder == "game" else code), kind)

    def definition(self, holder: str, name: str) -> Value:
        """A function of the table, `me` and the holder."""
        own = {holder: Value("subject", _HOLDERS[holder])} if holder in _HOLDERS else {}
        is_new = (holder, name) not in self._made
        made = self.function((holder, name), self.definitions[holder, name], own)
        if is_new and holder == "card" and (self._made[holder, name] or (made, False))[1]:
            self.fields.derived[name] = made.code
        return made

    def start_of(self, counter: Declared) -> tuple[str, Kind]:
        """A function that gives it, and the kind. A counter that starts empty holds anything."""
        node = counter.source.given("start") or Scalar("0", counter.span)
        own = (
            {counter.holder: Value("subject", _HOLDERS[counter.holder])}
            if counter.holder in _HOLDERS
            else {}
        )
        code, kind, *_ = self.function(("start", counter.holder, counter.name), node, own)
        if kind.item:
            return code, list_of(ANYTHING if kind.item == NOTHING else kind.item)
        return code, ANYTHING if kind == NOTHING else TEXT if kind.name == "text" else kind

    def function(
        self,
        key: tuple[str, ...],
        node: Node,
        own: dict[str, Value],
        convert: Callable[[Value], Any] | None = None,
    ) -> Value:
        if key not in self._made:
            outer, span, self.is_fixed, self._made[key] = self.is_fixed, self.span, True, None
            try:
                with self.source.function("t, me, subject=None", node.span) as function:
                    value = self.scope(**own).read(node)
                    code = convert(value) if convert else value.code
                    function.add(f"t.tick({cost_of(code)})", f"return {code}")
                made = Value(function.name, value.kind, note=value.note)
            except Exception:
                # Its uses draw no further errors.
                made = Value("None", ANYTHING)
                raise
            finally:
                self._made[key], self.is_fixed, self.span = (made, self.is_fixed), outer, span
        if (known := self._made[key]) is None:
            raise Problem("template-loop", f'"{key[-1]}" is defined by itself', "break the circle")
        self.is_fixed = self.is_fixed and known[1]
        return known[0]

    def check_word(self, kind: Kind, other: jinja.Node) -> None:
        """A kit may ask for a value that this game's cards do not have."""
        values: Collection[str] = kind.values or self.game.terms.get(kind.named, ())
        word = getattr(other, "value", None)
        is_in_doubt = isinstance(word, str) and word and not is_in_a_kit(self.span)
        if is_in_doubt and values and word not in values:
            problem = unknown("value", str(word), values, "unknown-term")
            message = f'nothing here can be "{word}"'
            raise Problem(problem.rule, message, problem.hint, problem.suggestion)
