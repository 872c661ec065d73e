import re

from arranged import sheet_of
from manual_pages import examples
from support import run, write
from written import TABLE, rules_game

import cardgen


def test_the_tutorial_of_rules_warns_only_of_the_word_that_it_then_teaches(tmp_path):
    game, rules, *words = examples("docs/your-own-ruleset.md", "yaml")
    cards = examples("docs/your-own-ruleset.md", "csv")

    def unread(rows, known):
        files = {"cards.csv": "".join(cards[:rows]), "rules.yaml": rules + "".join(words[:known])}
        folder = write(tmp_path / "market-street", {"game.yaml": game} | files)
        return [each.card for each in cardgen.check(folder) if each.severity != "note"]

    assert [unread(1, 0), unread(2, 0), unread(3, 0), unread(3, 1)] == [[], [], ["Wrecker"], []]


def test_the_page_on_card_text_shows_what_is_read(tmp_path):
    [shown] = examples("docs/reading-card-text.md", "console")
    texts = re.findall(r"(?m)^(\w.*)\n  Text: +(.*)", shown)
    rows = ((name, 1, 1, 1, "Beast", text) for name, text in texts)
    sheet = sheet_of(("name", "cost", "attack", "health", "tribe", "text"), *rows)
    path = write(tmp_path, {"cards.csv": sheet}) / "cards.csv"
    assert run("cards", path, "--rules", "duel").stdout == shown.partition("\n")[2]


def test_the_words_on_that_page_read_its_sentences(tmp_path):
    words, effects = examples("docs/reading-card-text.md", "yaml")
    texts = "Sell two red jewels", "Harvest: You may sell a cheap jewel", "Take 2 more income"
    rows = ((f"Card {at}", "red", 2, 2, text) for at, text in enumerate(texts))
    cards = sheet_of(("name", "colour", "cost", "value", "text"), *rows)
    table = TABLE.replace("  pile:", "  market:\n  discard:")
    game = rules_game(tmp_path, f"turn: [resolve: deck, end_game]\n{words}{effects}", cards, table)
    found = cardgen.simulate(game, 1, bot="random").understanding
    assert (found.understood, found.unread) == (3, ())
