from PIL import Image

import cardgen


def test_a_pictures_name_may_end_in_back(tmp_path):
    for name in ("Fox", "Fox back", "Strike Back"):
        Image.new("RGB", (250, 350)).save(tmp_path / f"{name}.png")
    backs = {card.name: card.fields["back_art"] for card in cardgen.load(tmp_path).cards}
    assert backs == {"Fox": "Fox back.png", "Strike Back": None}
