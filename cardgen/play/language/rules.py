"""A ruleset in YAML, under the contract."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from random import Random

from cardgen.base.findings import Findings
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect
from cardgen.play.breaches import Breach
from cardgen.play.contract import Blame, Deal, Decks, Rules, State, Viewer
from cardgen.play.language.compiler import compile_rules
from cardgen.play.language.dealing import starting_cards
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.facts import digest_of, facts_of
from cardgen.play.language.faults import reporting_failures, tracing
from cardgen.play.language.pieces import Face, Piece
from cardgen.play.language.state import Start, WrittenState
from cardgen.play.language.strategy import Strategy
from cardgen.play.language.table import Table
from cardgen.play.language.tuning import tunables_of
from cardgen.play.tunables import Tunable
from cardgen.source.nodes import locate


class WrittenRules(Rules):
    """Raises GameError if they have mistakes."""

    has_idle_cards = True
    can_give = True

    def __init__(self, game: Game) -> None:
        assert game.ruleset and game.ruleset.tree
        self.game, self._tree, self._kinds = game, game.ruleset.tree, game.ruleset.effects
        findings = Findings()
        declaration = Declaration(self._tree, findings)
        findings.raise_errors()
        self.program = program = compile_rules(game, declaration)
        self.cards = [
            facts_of(c, program.face_of.get(n), program) for c, n in game.card_ids.items()
        ]
        self.cards += (facts_of(face.card, face, program) for face in program.tokens)
        self.warnings = tuple(findings)
        self.understanding = program.understanding
        self.rewordings = program.rewordings
        self.player_counts = declaration.player_counts
        self.usual_players = declaration.options["usual_players"]
        usual_unit = "turn" if program.has_turns else "round"
        self.length_unit = declaration.options["length_unit"] or usual_unit
        self.usual_bot = declaration.options["usual_bot"]
        self.lowest_wins = program.lowest_wins
        self.bots = {name: partial(Strategy, own) for name, own in program.strategies.items()}
        self.takes_decks = any(
            zone.holder == "player" and zone.name in program.starts for zone, *_ in program.zones
        )
        secrets = [c.name for c, _ in program.counters if c.options["seen_by"] != "everyone"]
        if secrets:
            advice = "a secret that is a card could be redealt"
            self.cannot_resample = f'the counter "{secrets[0]}" is secret; {advice}'
        if not program.tunable:
            self.cannot_tune = 'The ruleset lists nothing under "tune", so no change is suggested.'
        self._copies: dict[tuple[int, Decks], list[Counter[Face]]] = {}

    def start(self, deal: Deal, seed: int, viewers: Sequence[Viewer] = ()) -> State:
        key = deal.players, deal.decks
        if key not in self._copies:
            with tracing(self.program):
                self._copies[key] = starting_cards(self.program, *key)
        return WrittenState(Start(self, self.program, deal, self._copies[key], seed), viewers)

    @property
    def is_cooperative(self) -> bool:
        return self.program.is_cooperative

    def blame(self, error: Exception, last_played: Card | None) -> Blame:
        if isinstance(error, Breach):
            return Blame(error.span or locate(self._tree, "ends_when"), error.card)
        return Blame(locate(self.game.source, "ruleset"), last_played)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.game, self.program.face_of.values())

    @cached_property
    def digest_without_cards(self) -> str:
        return digest_of(self.game, ())

    def can_fire(self, effect: Effect) -> bool:
        """A keyword is only read, and an effect that is played by its words fires as others."""
        kind = self.game.effects[effect.kind]
        return self._kinds.get(effect.kind) is kind and "keyword" not in kind.source.values

    def peer_labels(self, players: int) -> list[Hashable]:
        program, labels = self.program, dict[Card, Hashable]()
        table = Table(program, Deal(players), Random(0))
        with reporting_failures(program):
            program.resets["game"](table)
            for face in program.faces:
                table.refuel()
                piece = Piece(face, table.zones[0])
                labels[face.card] = (
                    program.peers(table, table.active, piece) if program.peers else face.card.deck
                )
        return [labels.get(card) for card in self.game.cards]

    def tunables(self, card: int) -> list[Tunable]:
        return list(tunables_of(self.program.face_of[card], self.program, self._kinds))
