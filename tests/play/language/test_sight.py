"""Two games that differ only in what a seat may not see must look the same to it."""

import json
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from support import ROOT
from written import make, offered, rules_game, said, started, table_of

import cardgen
from cardgen.play.language.pieces import Piece
from cardgen.play.language.table import Watcher
from cardgen.play.plain.sending import as_json

TABLE = """
zones:
  deck: {starts_with: card.cost > 3, seen_by: nobody}
  vault: {seen_by: nobody}
  pile:
  stash: {for: player, seen_by: nobody, starts_with: card.cost <= 3}
  hand: {for: player, seen_by: owner}
  traps: {for: player, seen_by: owner, in_play: true}
  brow: {for: player, seen_by: others}
counters:
  last: {start: none}
  plan: {for: player, seen_by: owner}
  marked: {for: card, start: false}
effects:
  plot:
    fields: {amount: integer}
    phrase: Plot {{ amount }}.
    does: [{change: plan, by: amount}]
"""
CARDS = "name,cost,text\n" + "".join(f"Card {n},{n},Plot {n}.\n" for n in range(1, 25))
ZONES = st.sampled_from(
    ["deck", "vault", "pile", "stash", "hand", "traps", "brow", "rival.hand", "rival.stash"]
)
OWN = st.sampled_from(["hand", "traps", "brow", "pile"])


def step(text, *parts):
    return st.builds(text.format, *parts)


STEPS = st.one_of(
    step("{{draw: 2, from: {}, to: {}}}", ZONES, ZONES),
    step("{{choose: card in {}, do: [{{move: card, to: {}}}]}}", OWN | ZONES, ZONES),
    step("{{choose: card in {}, blind: true, do: [{{move: card, to: {}}}]}}", ZONES, ZONES),
    step("{{choose: card in {}, do: [{{set: card.marked, to: true}}]}}", OWN),
    step("{{choose: card in {}, optional: true, do: [{{set: last, to: card}}]}}", OWN),
    step("{{choose: card in {}, do: [resolve: card]}}", st.sampled_from(["hand", "traps"])),
    step("{{show: {} | top, to: {}}}", ZONES, st.sampled_from(["me", "rival"])),
    step("{{shuffle: {}}}", ZONES),
    st.just("{at_once: {choose: n in range(5), do: [{set: plan, to: n}]}}"),
    st.just("{secretly: [{choose: n in range(5), do: [{change: plan, by: n}]}]}"),
)


class Spy(Watcher):
    """Notes each copy that the first seat sees, by the manual and not by the engine's own tests."""

    def __init__(self, is_blind):
        self.seen, self.is_blind = set(), is_blind

    def is_open(self, zone):
        is_mine = zone.owner and zone.owner.index == 0
        return zone.name in (("hand", "traps") if is_mine else ("pile", "brow"))

    def moved(self, piece, source):
        self.seen.update([piece] * self.is_open(piece.zone))

    def shown(self, pieces, players):
        self.seen.update(pieces if any(player.index == 0 for player in players) else ())

    def chose(self, player, option, among):
        pieces = [each[1] for each in among if isinstance(each[-1], Piece)]
        if player.index == 0 and not self.is_blind(option[0].number):
            self.seen.update(piece for piece in pieces if piece.zone.name != "brow")


def followed(state, seed, secret):
    """All that the first seat is given. The rival's secret numbers are all `secret`."""
    rng, given_to_it = Random(seed), []
    while not state.outcome:
        index = rng.randrange(state.move_count)
        is_a_number = isinstance(state.options[0][-1], int)
        moves = state.moves() if state.seat == 0 else None
        given_to_it.append(as_json([state.observe(0), moves, state.take_events(0)]))
        state.apply(secret if is_a_number and state.seat else index)
    return json.dumps([given_to_it, as_json([state.observe(0), state.take_events(0)])])


@settings(
    max_examples=30,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
    deadline=None,
    derandomize=True,
)
@given(st.lists(STEPS, min_size=2, max_size=6), st.integers(0, 99))
def test_what_a_seat_has_not_seen_changes_nothing_that_it_is_given(tmp_path_factory, steps, seed):
    rules = "setup: [one_of: {begin: []}, deal: 2, {deal: 1, to: brow}]\nrounds: 2\n"
    game = rules_game(
        tmp_path_factory.mktemp("any"), f"{rules}turn: [{', '.join(steps)}]", CARDS, TABLE
    )
    spied, one, other = (started(game, viewers=[0]) for _ in range(3))
    starts = [list(zone) for zone in spied.table.zones]
    spied.table.watcher = spy = Spy(spied.rules.program.blind.__contains__)
    followed(spied, seed, 0)
    for pieces, twins in zip(starts, other.table.zones, strict=True):
        unseen = [twin for piece, twin in zip(pieces, twins, strict=True) if piece not in spy.seen]
        faces = [twin.face for twin in unseen]
        for twin, face in zip(unseen, faces[1:] + faces[:1], strict=True):
            twin.become(face)
    assert followed(one, seed, 0) == followed(other, seed, 3)
    assert one.observe(None) != other.observe(None)


@pytest.mark.parametrize("name", ["hearts", "oh-hell", "goofspiel", "leduc", "kuhn"])
def test_a_redeal_of_a_real_game_looks_the_same_at_every_move(name):
    state, rng = started(cardgen.load(ROOT / "examples/classics" / name)), Random(1)
    while not state.outcome:
        seat, twin = state.seat, state.resample(state.seat, rng)
        assert (twin.observe(seat), twin.moves()) == (state.observe(seat), state.moves())
        state.apply(rng.randrange(state.move_count))


def seen_after(tmp_path, rules, move, cards):
    table = TABLE.replace("starts_with: card.cost > 3", "starts_with: all, shuffled: false")
    game = rules_game(tmp_path, rules, cards, table.replace(", starts_with: card.cost <= 3", ""))
    state = started(game, viewers=[1])
    state.apply(move)
    return state.observe(1), state.take_events(1)


@pytest.mark.parametrize(("to", "cards"), [("vault", "Fox,1\nOwl,1"), ("pile", "Fox,2")])
def test_a_card_that_was_shown_in_a_hand_cannot_be_followed(tmp_path, to, cards):
    rules = f"""
        setup: [draw: 2, {{show: hand.top, to: rival}}]
        rounds: 2
        turn: [{{choose: card in hand, do: [{{move: card, to: {to}}}]}}]"""
    first, second = (seen_after(tmp_path, rules, at, f"name,count\n{cards}") for at in (0, 1))
    assert first == second


def test_nobody_is_seen_to_decline(tmp_path):
    rules = """
        setup: [draw: 1]
        rounds: 1
        turn: [one_of: {wait: []}, {choose: card in hand if card.cost, optional: true, do: []}]"""
    state = make(started(rules_game(tmp_path, rules), viewers=[0, 1]), "wait", "pass")
    assert ["Seat 1: pass" in said(state, seat) for seat in (0, 1)] == [True, False]


def test_cards_that_only_their_owner_may_not_see_are_chosen_by_their_places(tmp_path):
    rules = """
        setup: [{deal: 3, to: brow}, {set: brow.top.marked, to: true}]
        rounds: 1
        turn: [{choose: card in brow, says: "play {{ card }}", do: [{move: card, to: pile}]}]"""
    state = started(rules_game(tmp_path, rules, CARDS, TABLE), viewers=[0])
    assert offered(state) == ["play card 1", "play card 2", "play card 3 (marked)"]
    assert "brow: 3 cards, among them card 3 (marked)" in table_of(state, 0)
    assert "Seat 1's card 3: now marked." in said(state, 0)
    imagined = {state.resample(0, Random(n)).observe(1).views[-2].cards for n in range(5)}
    assert len(imagined) > 1


def test_a_choice_shows_its_cards_unless_it_is_blind(tmp_path):
    rules = "setup: [deal: 1]\nrounds: 1\nturn: [{choose: card in rival.hand, BLIND do: []}]"
    seeing, blind = (rules_game(tmp_path, rules.replace("BLIND", b)) for b in ("", "blind: true,"))
    assert offered(started(seeing)) == ["choose seat 2's Elk"]
    assert offered(started(blind)) == ["choose seat 2's card 1"]


def test_a_player_knows_what_is_in_their_deck_until_a_card_comes_unseen(tmp_path):
    rules = "rounds: 1\nturn: [{draw: 1, from: stash}, one_of: {slip: [{draw: 1, to: stash}]}]"
    state = started(rules_game(tmp_path, rules, CARDS, TABLE))
    stash, hand = state.observe(0).views[3], state.observe(0).views[5]
    assert sorted([*stash.contents, *hand.cards]) == [0, 1, 2]
    assert make(state, "slip").observe(0).views[3].contents == ()


def test_face_down_cards_are_offered_by_their_places_and_told_apart(tmp_path):
    rules = """
        setup: [deal: 2]
        rounds: 1
        turn: [{choose: card in rival.cards | sort(-it.cost), blind: true, do: []}]"""
    assert offered(started(rules_game(tmp_path, rules, CARDS, TABLE))) == [
        *(f"choose card {n} of seat 2's stash" for n in (1, 2, 3)),
        *(f"choose card {n} of seat 2's hand" for n in (1, 2)),
    ]


def test_what_is_shown_in_secret_is_shown_to_no_outsider(tmp_path):
    rules = "setup: [deal: 1, secretly: [show: hand]]\nrounds: 1\nturn: [one_of: {wait: []}]"
    assert "Bat" not in table_of(started(rules_game(tmp_path, rules)), 1)
