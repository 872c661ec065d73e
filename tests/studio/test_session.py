"""What the studio does when the watcher tells of a file."""

from contextlib import closing

import pytest
from support import make_game

from cardgen import Reading, api
from cardgen.base.changes import Change
from cardgen.studio.session import Session

FOX, OWL = b"- name: Fox", b"- name: Owl"


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.setattr(api, "changes_to", lambda *_: [])
    with closing(Session(make_game(tmp_path, FOX), None, {}, Reading(), False)) as session:
        yield session


def is_news(session, *files):
    before = session.revision
    session._hear_of(set(files))
    return session.revision > before


def test_its_own_save_undo_and_redo_are_no_news(session):
    workspace, file = session.workspace, session.workspace.folder / "cards.yaml"
    workspace.write("Edit", [Change(file, FOX, OWL)])
    assert not is_news(session, file)
    for step in workspace.undo, workspace.redo:
        step()
        assert not is_news(session, file)
    assert is_news(session, file, file.with_name("game.yaml"))


def test_a_save_from_elsewhere_is_news_even_if_it_brings_ours_back(session):
    workspace, file = session.workspace, session.workspace.folder / "cards.yaml"
    workspace.write("Edit", [Change(file, FOX, OWL)])
    for data, name in (FOX, "Fox"), (OWL, "Owl"):
        file.write_bytes(data)
        assert is_news(session, file)
        assert [card.name for card in workspace.snapshot.game.cards] == [name]
