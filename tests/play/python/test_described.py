"""The tutorial's described ruleset, and changes to it."""

import re

import pytest
from coded import PEARL_DIVE, PEARL_MARKET, TUTORIAL, follow, given_to, with_rules
from support import run
from written import make, offered, said, table_of

import cardgen
from cardgen import CardAt, DescribedCounter, DescribedMove, SeatRef
from cardgen.play.contract import Deal
from cardgen.play.plain import events
from cardgen.play.python.rules import PythonRules

GAME = cardgen.load(PEARL_DIVE)
CARDS = {card.name: card for card in GAME.cards}
exec(PEARL_MARKET, tutorial := {})
Market = tutorial["PearlMarket"]


def dealt(*hands, ruleset=Market, viewers=(None, 0, 1)):
    """The sea has nothing but Oysters."""

    class Dealt(ruleset):
        def setup(self):
            self.sea = self.pile("sea", [CARDS["Oyster"]] * 4)
            self.hands = [[CARDS[name] for name in hand.split(", ")] for hand in hands]
            self.pearls = [0] * self.players
            self.begin_turn(0)

    return PythonRules(GAME, Dealt).start(Deal(len(hands)), 1, viewers)


def test_the_tutorial_shows_what_a_seat_is_told():
    [shown] = re.findall(r"```text\n(.*?)```", TUTORIAL, re.S)
    state = make(dealt("Oyster", "Giant Clam"), "play Oyster", "play Giant Clam")
    told = "\n".join(said(state, 0)).replace("**", "")
    assert "\n".join(map(str.strip, shown.splitlines())) in told


def test_it_plays_from_the_command_line(tmp_path):
    options = with_rules(tmp_path, PEARL_MARKET), "--allow-code"
    assert run("simulate", *options, "--invariants", "--games", 5).exit_code == 0
    played = run("play", *options, "--seed", 1, input="1\n" * 99).stdout
    assert "  Oyster: Put 1 pearl in your net.\n  " in played
    assert re.search(r"From the discards to the sea: \d+ cards", played)
    assert "Outcome: seat " in played


class Marked(Market):
    """Each card in a hand has its own counter, and each seat has a secret one."""

    def describe_counters(self):
        yield from super().describe_counters()
        for seat, hand in enumerate(self.hands):
            yield DescribedCounter("first", hand[0], seat, seen_by="owner")
            for card in dict.fromkeys(hand):
                yield DescribedCounter(
                    "letters", len(card.name), CardAt("hand", hand.index(card), seat)
                )


@pytest.mark.parametrize("ruleset", [Market, Marked])
def test_events_lead_from_each_observation_to_the_next(ruleset):
    state = PythonRules(GAME, ruleset).start(Deal(3), 2, [None, 0])
    told = follow(state, [None, 0])
    assert sum(isinstance(event, events.Moved) for event in told[0]) > 2 * state.length


@pytest.mark.parametrize("ruleset", [Market, Marked])
def test_a_hidden_hand_changes_nothing_that_a_rival_is_given(ruleset):
    def given(kept, seat):
        # The rival plays an Oyster and draws an Oyster, which leaves its hand as it was.
        state, each = dealt("Jellyfish, Old Wreck", f"{kept}, Oyster", ruleset=ruleset), []
        for _ in range(8):
            each.append(given_to(state, seat))
            state.apply(state.move_count - 1)
        return each

    assert given("Oyster, Oyster", 0) == given("Reef Shark, Air Pocket", 0)
    assert given("Oyster, Oyster", 1) != given("Reef Shark, Air Pocket", 1)


def test_a_card_that_is_played_and_its_like_that_is_drawn_are_both_told():
    class Silent(Market):
        def apply(self, position):
            self.sea.discard(self.hands[0].pop())
            self.hands[0].append(self.sea.draw(0))

    assert said(make(dealt("Oyster", "Oyster", ruleset=Silent), "play Oyster"), 1)[-2:] == [
        "From seat 1's hand to the discards: Oyster.",
        "From the sea to seat 1's hand: 1 card.",
    ]


def test_a_swap_with_a_hidden_zone_does_not_show_whether_the_cards_were_alike():
    class Swapping(Market):
        def apply(self, position):
            hand, sea = self.hands[self.seat], self.sea.cards
            hand[position], sea[0] = sea[0], hand[position]

    def swapped(card):
        return make(dealt(card, "Oyster", ruleset=Swapping), f"play {card}")

    assert given_to(swapped("Oyster"), 1) == given_to(swapped("Jellyfish"), 1)
    assert said(swapped("Jellyfish"), 0)[-2:] == [
        "From seat 1's hand to the sea: Jellyfish.",
        "From the sea to seat 1's hand: Oyster.",
    ]


def test_cards_that_go_round_hidden_hands_are_followed_one_at_a_time():
    class Passing(Market):
        catches_up = True

        def apply(self, position):
            for seat, hand in enumerate(self.hands):
                self.hands[seat - 1].append(hand.pop(0))
                if self.catches_up:
                    self.log.catch_up()

    hands = "Jellyfish", "Oyster", "Old Wreck"
    assert said(make(dealt(*hands, ruleset=Passing), "play Jellyfish"), 0)[-3:] == [
        "From seat 1's hand to seat 3's hand: Jellyfish.",
        "From seat 2's hand to seat 1's hand: Oyster.",
        "From seat 3's hand to seat 2's hand: 1 card.",
    ]
    Passing.catches_up = False
    with pytest.raises(cardgen.Breach, match="catch_up"):
        dealt(*hands, ruleset=Passing).apply(0)


def test_a_card_is_never_said_to_come_from_the_wrong_hidden_zone():
    class Cycling(Market):
        def apply(self, position):
            self.hands[0].append(self.sea.draw(0))
            self.sea.discard(self.hands[0].pop(position))

    # To the rival the hand looks the same, as if Jellyfish had come from the sea.
    with pytest.raises(cardgen.Breach, match="catch_up"):
        dealt("Jellyfish", "Oyster", ruleset=Cycling, viewers=[1]).apply(0)


@pytest.mark.parametrize(
    ("move", "mine", "theirs"),
    [
        (DescribedMove("", "seek {}", [CARDS["Oyster"]]), "seek Oyster", "seek a card"),
        (
            DescribedMove("", "rob {}", [CardAt("hand", 0, 1)]),
            "rob seat 2's card 1",
            "rob seat 2's Old Wreck",
        ),
        (
            DescribedMove("", "pay {} {}", [SeatRef(1), (2, "x")]),
            "pay seat 2 2, x",
            "pay seat 2 2, x",
        ),
        (DescribedMove("", "bid {}", [3], is_secret=True), "bid 3", None),
    ],
)
def test_who_is_told_what_a_move_chooses(move, mine, theirs):
    ruleset = type("Choosing", (Market,), {"describe_move": lambda self, _: move})
    state = make(dealt("Jellyfish", "Old Wreck", ruleset=ruleset), mine)
    chosen = [line[8:] for line in said(state, 1) if line.startswith("Seat 1: ")]
    assert chosen == ([theirs] if theirs else [])


def test_cards_that_only_others_see_show_their_places_and_marks():
    class Backward(Market):
        def describe_zones(self):
            for zone in super().describe_zones():
                yield zone._replace(seen_by="others") if zone.name == "hand" else zone

        def describe_counters(self):
            yield DescribedCounter("hinted", True, CardAt("hand", 0, 0))

    state = dealt("Jellyfish, Old Wreck", "Oyster", ruleset=Backward)
    assert offered(state) == ["play card 1 (hinted)", "play card 2"]
    assert "hand: Jellyfish (hinted), Old Wreck" in table_of(state, 1)


def test_a_game_that_nobody_watches_is_never_described():
    class Mute(Market):
        def describe_zones(self):
            raise AssertionError

    state = PythonRules(GAME, Mute).start(Deal(2), 1)
    while not state.outcome:
        state.apply(0)
    assert state.usage().plays


def test_balance_counts_offers_of_cards_that_are_gained_from_a_zone(tmp_path):
    code = PEARL_MARKET.replace("log.played(card)", 'log.gained(card, self.seat, "hand")')
    game = with_rules(tmp_path, code)
    result = cardgen.balance(game, 10, players=2, allow_code=True, parameters={"goal": 4})
    assert any(card.taken for card in result.cards)
    assert "offers" not in result.limits[0]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("self.sea.discard(card)", "pass", 'a card has left "hand" for no zone'),
        ("discard(card)", "discard(card, card)", "from no zone"),
        ('seen_by="owner"', 'seen_by="me"', "not one of everyone, owner"),
        ('seen_by="nobody"', 'seen_by="others"', "has no owner"),
        ('Zone("discards"', 'Zone("sea"', "two zones with the same name"),
        ('Zone("discards"', "Zone(str(self.length)", "must always give the same zones"),
        ("on=seat", "on=seat + 1", "which is no seat"),
        ('"pearls", n', '"pearls", [n]', "holds a list"),
        ('"play {}"', '"play {} on {}"', "for each thing chosen"),
        ("position, owner=self.seat", "position", "gives no zone"),
        ("position, owner", "position + 3, owner", "that zone holds 3"),
        ('card.fields["effects"])\n', 'card.fields["none"])\n', "describe_card failed: KeyError"),
    ],
)
def test_a_wrong_description_is_explained(tmp_path, old, new, told):
    assert old in PEARL_MARKET
    game = with_rules(tmp_path, PEARL_MARKET.replace(old, new))
    result = run("play", game, "--allow-code", "--seed", 1, input="1\n1\n")
    assert (result.exit_code, told in result.stderr) == (1, True)
