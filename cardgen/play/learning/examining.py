"""Ways to beat a bot: a challenger, the designer's strategies, and cards that it shuns."""

import math
from collections import Counter
from collections.abc import Iterator

from cardgen.play.bots.finding import LEARNED, RANDOM_BOT, split
from cardgen.play.contests import Entrant, contest
from cardgen.play.contract import Gifts
from cardgen.play.learning.first_weights import first_weights
from cardgen.play.learning.training import Schedule, train
from cardgen.play.match import Episode, Exam, Match, play_together
from cardgen.play.offers import watch_offers
from cardgen.play.workers import Workers

# For each player, in a full exam.
_GAMES = 160
_FEWEST_GAMES = 24
# A challenger that starts from nothing is tried after each of these shares of its work.
_STAGES = (0.12, 0.28, 0.6)
# A rival wins clearly if it has this much more than an even share, as a part of that share.
_CLEARLY = 0.25
_CLEARLY_FOR_A_TEAM = 0.125
_MOST_STALLS = 0.1
_SELDOM = 0.03
_MOST_SHUNNED = 8
_FIRST_NUMBER = 2**43


class Examiner:
    """`scale` is the share of a full exam's games that are played. `strategies` are names."""

    def __init__(
        self, workers: Workers, match: Match, gifts: Gifts, strategies: list[str], scale: float
    ) -> None:
        self._workers, self._match = workers, match
        self._gifts, self._strategies = gifts, strategies
        self._bot, players = match.setup.bots[0], match.setup.players
        self._games = max(round(_GAMES * scale), _FEWEST_GAMES) * players
        # Rivals that are all alike have the same share, whichever bot they are.
        own = self._games if match.is_one_team else self._games // 4 // players * players
        self._even, self._stalls = contest(workers, match, Entrant(self._bot), self._bot, own)
        self._bar = _CLEARLY_FOR_A_TEAM if match.is_one_team else _CLEARLY * self._even

    def exam(self, schedule: Schedule | None) -> Exam:
        """`schedule` is the challenger's, if there is to be one."""
        challenger = self._challenger(schedule) if schedule else None
        shares = {name: self._share(Entrant(name), self._games // 2) for name in self._strategies}
        shares = {name: self._made_sure(Entrant(name), share) for name, share in shares.items()}
        beaten_by = [name for name, share in shares.items() if self._is_clear(share)]
        is_learned = split(self._bot)[0] == LEARNED
        is_beaten = challenger is not None and self._is_clear(challenger)
        return Exam(
            even=self._even,
            challenger=challenger,
            strategies=shares,
            is_beaten=is_beaten,
            beaten_by=beaten_by,
            stalls=self._stalls > _MOST_STALLS,
            shunned=list(self._shunned()) if is_learned and not is_beaten else [],
        )

    def _share(self, entrant: Entrant, games: int, first: int = 0) -> float:
        return contest(self._workers, self._match, entrant, self._bot, games, first).share

    def _is_clear(self, share: float) -> bool:
        bar, is_a_team = self._bar, self._match.is_one_team
        error = math.sqrt(max(share * (1 - share), 0.1) / self._games * (1 + is_a_team))
        return share - self._even > max(bar, bar / 3 + 2 * error)

    def _made_sure(self, entrant: Entrant, share: float) -> float:
        """One that seems to be ahead plays fresh games, and has its share of those."""
        is_ahead = share > self._even + self._bar / 2
        return self._share(entrant, self._games, self._games) if is_ahead else share

    def _challenger(self, schedule: Schedule) -> float:
        """It starts from what the bot knows, if that has learnt anything."""
        game, setup = self._match.game, self._match.setup
        weights = setup.weights if split(self._bot)[0] == LEARNED else None
        stages = (1,) if weights and self._bot == LEARNED else _STAGES
        weights = weights or first_weights(self._match.played_by(RANDOM_BOT), self._gifts)
        rivals = () if self._match.is_one_team else (self._bot,)
        for at, part in enumerate(stages):
            own = schedule._replace(
                work=schedule.work * part,
                episodes=math.ceil(schedule.episodes * part),
                rivals=rivals,
                share=1,
                first=_FIRST_NUMBER * (at + 1),
            )
            weights = train(self._workers, game, setup, weights, Gifts(), own)
            share = self._share(Entrant(LEARNED, weights), self._games)
            if self._is_clear(share):
                break
        return share

    def _shunned(self) -> Iterator[int]:
        """A card that it seldom takes, though it wins clearly when it is made to take one."""
        if not self._gifts.cards:
            return
        offers, takes = Counter[int](), Counter[int | None]()

        def note(offered: list[int], taken: int | None) -> None:
            offers.update(offered)
            takes[taken] += 1

        episodes = [Episode(self._match, number) for number in range(1, _FEWEST_GAMES + 1)]
        for episode in episodes:
            watch_offers(episode, self._gifts, note)
        play_together(episodes)
        cards = self._match.rules.cards
        seldom = [
            card for card in offers if takes[card] < _SELDOM * offers[card] and cards[card].effects
        ]
        dearest = sorted(seldom, key=lambda card: (-(cards[card].cost or 0), card))[:_MOST_SHUNNED]
        shares = {
            card: self._share(Entrant(self._bot, takes=card), self._games // 8) for card in dearest
        }
        for card in sorted(shares, key=lambda card: -shares[card])[:2]:
            if self._is_clear(self._made_sure(Entrant(self._bot, takes=card), shares[card])):
                yield card
