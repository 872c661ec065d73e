import shutil

import pytest


@pytest.fixture
def in_a_copy(request, tmp_path, monkeypatch):
    """Of the test's module's STORED folder, with the settings that it has."""
    monkeypatch.chdir(shutil.copytree(request.module.STORED, tmp_path / "stored"))
    monkeypatch.setenv("CARDGEN_CONFIG", "settings")
