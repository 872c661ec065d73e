from coded import changed

import cardgen


def test_shifts_find_what_matters_and_call_the_rest_noise(tmp_path):
    blank = "- {name: Kelp, count: 3, art: leaf, effects: [pearls: 1]}\n- {name: Oyster"
    game = changed(tmp_path, "cards.yaml", "- {name: Oyster", blank)
    cards = {r.card.name: r for r in cardgen.simulate(game, 600, players=2, allow_code=True).cards}
    assert cards["Reef Shark"].shift < -0.05
    assert not cards["Reef Shark"].is_noise
    assert abs(cards["Kelp"].shift - cards["Oyster"].shift) < cards["Kelp"].margin * 1.5
    assert all(r.is_noise for r in cardgen.simulate("heart-patient", 20).cards)
