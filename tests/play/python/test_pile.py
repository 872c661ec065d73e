from random import Random

from support import ROOT

import cardgen


def test_a_pile_can_be_peeked_at_kept_from_refilling_and_drawn_for_nobody():
    cards, log = cardgen.load(ROOT / "examples/classics/kuhn").cards, cardgen.Log()
    pile = cardgen.Pile("main", cards, Random(1), log, (), refills=False)
    assert pile.peek(2) == [pile.draw(None), pile.draw(0)]
    pile.discard(pile.draw(None))
    assert (pile.draw(0), len(log.draws)) == (None, 1)
