from contextlib import closing

import pytest
from support import write

from cardgen import Reading
from cardgen.studio.routes.decks import reading, set_reading
from cardgen.studio.routes.welcome import open_game
from cardgen.studio.session import Session

SHEET = "Name,Cost,Power\nFox,1,4\nOwl,2,5\nElk,3,6\nElk,4,7\nPower,5,8\n"


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "config"))
    return write(tmp_path / "zoo", {"zoo.csv": SHEET}) / "zoo.csv"


def opened(sheet):
    session = Session(None, None, {}, Reading(), False)
    open_game(session, str(sheet))
    return closing(session)


def names(session):
    return [card.name for card in session.workspace.snapshot.game.cards]


def test_a_card_is_left_out_by_its_name_where_that_means_nothing_else(sheet):
    with opened(sheet) as session:
        wishes = [row["wish"] for row in reading(session)["lists"][0]["rows"]]
    assert wishes == ["Fox", "Owl", "4", "5", "6"]


def test_a_sheets_choices_outlast_the_studio_and_a_new_row_for_as_long_as_they_fit(sheet):
    with opened(sheet) as session:
        set_reading(session, {"cost": "Power"}, [], ["Owl"], [], "playing-card")
        session.announce()
        chosen = session.workspace.reading
    sheet.write_text(SHEET.replace("Fox", "Ant,0,3\nFox"))
    with opened(sheet) as session:
        assert session.workspace.reading == chosen
        assert names(session) == ["Ant", "Fox", "Elk", "Elk", "Power"]
    sheet.write_text("Name,Cost\nFox,1\n")
    with opened(sheet) as session:
        assert names(session) == ["Fox"] and not session.workspace.errors
