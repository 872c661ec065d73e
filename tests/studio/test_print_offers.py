"""Whatever the Print view offers is made, and is not refused."""

import contextlib

import pytest
from support import write

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.model.reading import Reading
from cardgen.studio.print_offers import offers, offers_json
from cardgen.studio.routes.printing import make
from cardgen.studio.session import Session

CARDS = "cards: {cards: [{name: Fox}]}"
TOKENS = "tokens: {size: 21x17mm, cards: [{name: Coin}]}"
TRAY = "tray: {size: 50x40mm, net: tray, depth: 10mm, front: plain, cards: [{name: Tray}]}"


class Silence:
    def __call__(self, done, total):
        pass

    def name(self, label):
        pass


def game_with(folder, *decks, top="rules: rules.md"):
    settings = f"format: 1\n{top}\ndecks: {{{', '.join(decks)}}}"
    files = {"rules.md": "# Rules\n\nPlay.", "templates/plain.yaml": "draw: [{rect: red}]"}
    return write(folder / "game", {"game.yaml": settings, **files})


@pytest.fixture
def session(tmp_path):
    game = game_with(tmp_path, CARDS, TOKENS, TRAY)
    with contextlib.closing(Session(game, tmp_path / "output", {}, Reading(), False)) as session:
        yield session


def made(session, to, deck="", scope="all", ticked=(), **options):
    task = make(session, to, deck, scope, list(ticked), options)
    task.finish(task.work(progress=Silence()))
    return session.prints.made.files


@pytest.mark.parametrize("to", ["pdf", "booklet", "release", *api.targets()])
def test_each_part_and_choice_on_offer_is_made(session, to):
    snapshot = session.workspace.snapshot
    offer = offers(snapshot.game)[to]
    small = {"dpi": "20"} if "dpi" in [option.name for option in offer.options] else {}
    for part in "", *offer.parts:
        assert made(session, to, part, **small)
    if offer.picks_cards:
        assert made(session, to, "", "ticked", list(snapshot.cards)[:1], **small)
    for option in offer.options:
        for choice in option.choices[1:] if to in ("pdf", "booklet", "press", "tuckbox") else ():
            assert made(session, to, **{option.name: choice})


def test_what_a_target_cannot_take_is_not_offered(session, tmp_path):
    found = offers(session.workspace.snapshot.game)
    assert found["hand"].parts == ["cards", "tokens"]
    assert found["tuckbox"].parts == ["cards"]
    assert "tokens" not in found["mpc"].parts
    with pytest.raises(UsageError, match="not on offer"):
        made(session, "hand", "rules")
    trays = offers(api.load(game_with(tmp_path / "other", TRAY, top="")))
    assert "pdf" in trays and not trays.keys() & {"hand", "tts", "tuckbox", "mpc", "booklet"}


def test_every_option_has_a_label_of_its_own(session):
    found = offers(session.workspace.snapshot.game)
    assert [o.name for offer in found.values() for o in offer.options if not o.label] == []
    assert [each["name"] for each in offers_json(found) if each["name"] == each["title"]] == []
