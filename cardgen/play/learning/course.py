"""Learning a game: training, an exam, and more training if that is failed."""

import hashlib
from dataclasses import replace

from cardgen.base.version import __version__
from cardgen.model.game import Game
from cardgen.play.bots.arrays import np
from cardgen.play.bots.finding import LEARNED, RANDOM_BOT
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Rules
from cardgen.play.gifts import gifts_for
from cardgen.play.learning.cache import TrainedBot, load_bot, save_bot
from cardgen.play.learning.examining import Examiner
from cardgen.play.learning.first_weights import copies_in, first_weights
from cardgen.play.learning.training import Schedule, train
from cardgen.play.match import Episode, Exam, Match, Setup
from cardgen.play.workers import Workers

USUAL = Schedule(work=150, episodes=30_000, share=0.2)
AFTER_AN_EDIT = USUAL._replace(
    work=20, episodes=5000, rates=(0.0007, 0.0002), entropy_bonuses=(0.015, 0.005)
)
MORE = USUAL._replace(
    work=60,
    episodes=12_000,
    rates=(0.001, 0.0002),
    entropy_bonuses=(0.02, 0.005),
    share=0.4,
    first=2**44,
)
CHALLENGE = AFTER_AN_EDIT._replace(work=26)
# A small edit changes no more cards than the greater of these, and at most a quarter of all.
_FEW_CARDS = 3
_FEW_OF_THE_CARDS = 0.1
# What is added to the score of a card that it has wrongly shunned, so that it tries it again.
_NUDGE = 3
_EPISODES_FOR_A_FULL_EXAM = 500
_LEAST_WORK = 2
_FEWEST_EPISODES = 800


def learn(
    workers: Workers,
    game: Game,
    setup: Setup,
    episodes: int | None,
    *,
    afresh: bool = False,
    spars: bool = True,
) -> TrainedBot:
    """For so many `episodes`, or as usual. Unless `afresh`, it may go on from an earlier version.

    If it `spars`, some of its games are against the designer's strategies.
    """
    match = Match(game, replace(setup, bots=(RANDOM_BOT,), weights=None))
    rules, cards = match.rules, _cards_of(match.rules)
    facts = __version__, setup.players, setup.seed, setup.decks, episodes, spars, USUAL
    own, family = _key(facts, rules.digest), _key(facts, rules.digest_without_cards, game.title)
    if found := load_bot(own) or (None if afresh else load_bot(f"{own}-on")):
        return found
    earlier = None if afresh or episodes else load_bot(family)
    course = _Course(workers, match, spars)
    if earlier and _is_a_small_edit(earlier.cards, cards):
        layout = replace(earlier.weights.layout, copies=copies_in(Episode(match, 1).state))
        weights, exam = course.taken(replace(earlier.weights, layout=layout), AFTER_AN_EDIT, None)
        save_bot(f"{own}-on", learnt := TrainedBot(weights, replace(exam, went_on=True), cards))
        return learnt
    schedule = USUAL._replace(work=float("inf"), episodes=episodes) if episodes else USUAL
    learnt = TrainedBot(
        *course.taken(first_weights(match, course.gifts), schedule, episodes), cards
    )
    for key in own, family:
        save_bot(key, learnt)
    return learnt


def _key(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _cards_of(rules: Rules) -> list[str]:
    counts = (card.count for card in rules.game.cards)
    return [
        repr((c.name, c.values, c.effects, n)) for c, n in zip(rules.cards, counts, strict=False)
    ]


def _is_a_small_edit(before: list[str], after: list[str]) -> bool:
    changed = max(len({*before} - {*after}), len({*after} - {*before}))
    return changed <= min(max(_FEW_CARDS, _FEW_OF_THE_CARDS * len(after)), len(after) / 4)


class _Course:
    def __init__(self, workers: Workers, match: Match, spars: bool) -> None:
        self._workers, self._match, self.gifts = workers, match, gifts_for(match)
        self._strategies = list(match.rules.bots) if spars else []

    def taken(
        self, weights: Weights, schedule: Schedule, episodes: int | None
    ) -> tuple[Weights, Exam]:
        """One that has been given its `episodes` has no more, and a shorter exam."""
        self._workers.begin("Learning the game", 0.5 if schedule.work > MORE.work else 0.25)
        weights = self._trained(weights, schedule)
        exam = self._exam(weights, episodes)
        if exam.is_passed or episodes:
            return weights, exam
        self._workers.begin("Practising more", 0.3)
        weights = self._trained(_nudged(weights, exam.shunned, self._match.rules), MORE)
        return weights, replace(self._exam(weights, None), practised_more=True)

    def _trained(self, weights: Weights, schedule: Schedule) -> Weights:
        match = self._match
        schedule = schedule._replace(rivals=() if match.is_one_team else tuple(self._strategies))
        return train(self._workers, match.game, match.setup, weights, self.gifts, schedule)

    def _exam(self, weights: Weights, episodes: int | None) -> Exam:
        self._workers.begin("Testing the bot against a challenger", 0.25)
        name = f"{LEARNED}:{episodes}" if episodes else LEARNED
        match = Match(self._match.game, replace(self._match.setup, bots=(name,), weights=weights))
        scale = min(episodes / _EPISODES_FOR_A_FULL_EXAM, 1) if episodes else 1
        schedule = CHALLENGE if not episodes else from_nothing(scale)
        return Examiner(self._workers, match, self.gifts, self._strategies, scale).exam(schedule)


def from_nothing(scale: float) -> Schedule:
    """For a challenger that has most of the game yet to learn."""
    return USUAL._replace(
        work=max(CHALLENGE.work * scale, _LEAST_WORK),
        episodes=max(round(CHALLENGE.episodes * scale), _FEWEST_EPISODES),
        rates=(0.003, 0.001),
        entropy_bonuses=(0.03, 0.01),
    )


def _nudged(weights: Weights, cards: list[int], rules: Rules) -> Weights:
    traits, network = [*weights.layout.traits], weights.network.like(weights.flat.copy())
    names = (f"is {rules.cards[card].name}" for card in cards)
    for column in (traits.index(name) for name in names if name in traits):
        at = np.searchsorted(weights.of_moves.kept, column)
        network.direct[at] += _NUDGE * weights.of_moves.spreads[at]
    return replace(weights, flat=network.flat)
