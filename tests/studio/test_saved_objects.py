import sys

import platformdirs

from cardgen.studio.routes.printing import saved_objects


def test_windows_is_asked_where_documents_are(monkeypatch, tmp_path):
    documents = tmp_path / "OneDrive/Dokumente"
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: documents)
    monkeypatch.setattr(sys, "platform", "win32")
    assert saved_objects() == documents / "My Games/Tabletop Simulator/Saves/Saved Objects"
