import json

from support import make_game

import cardgen


def saved_object(game):
    export = cardgen.export(game, "tts", game.parent / "output", dpi=20)
    return json.loads((export.folder / "game.json").read_text())


def test_a_sheets_id_follows_its_pictures(tmp_path):
    decks = [
        saved_object(make_game(tmp_path / place, cards))["ObjectStates"][0]
        for place, cards in (("a", "[Fox, Owl]"), ("b", "[Fox, Owl]"), ("c", "[Elk, Newt]"))
    ]
    first, same, other = (int(*deck["CustomDeck"]) for deck in decks)
    assert first == same != other
    assert sorted(decks[0]["DeckIDs"]) == [100 * first, 100 * first + 1]
    assert max(decks[0]["DeckIDs"]) < 2**31


def test_the_object_carries_the_icons_credit(tmp_path):
    plain = saved_object(make_game(tmp_path / "a", "[Fox, Owl]"))
    owing = saved_object(make_game(tmp_path, "[Fox, Owl]", front="draw: [{icon: game/fox-head}]"))
    assert "creativecommons.org" not in json.dumps(plain)
    assert "creativecommons.org" in owing["ObjectStates"][0]["Description"]
