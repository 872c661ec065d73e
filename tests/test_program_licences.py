"""What stops tools/build_program.py from making a program whose licences are not in order."""

import importlib
from importlib import metadata
from pathlib import Path

import pytest


@pytest.fixture
def licences(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "tools")
    return importlib.import_module("program.licences")


def package(folder, terms, file):
    (info := folder / "dice-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: dice\nVersion: 1.0\n{terms}\n")
    (info / file).write_bytes("© Zoë".encode("latin-1"))
    (info / "RECORD").write_text(f"{info.name}/{file},,\n")
    return metadata.Distribution.at(info)


def test_a_package_gives_its_notice(licences, tmp_path):
    dice = package(tmp_path, "License: MIT", "COPYING")
    assert licences.of_package("dice", dice, set()) == [("dice 1.0: COPYING", "© Zoë")]


@pytest.mark.parametrize(
    ("terms", "file", "refusal"),
    [
        ("License: MIT", "README", "no licence file"),
        ("License-Expression: AGPL-3.0-only", "LICENSE", "copyleft"),
        ("Classifier: License :: OSI Approved :: Mozilla Public License", "LICENSE", "copyleft"),
    ],
)
def test_a_doubtful_package_is_refused(licences, tmp_path, terms, file, refusal):
    with pytest.raises(SystemExit, match=refusal):
        licences.of_package("dice", package(tmp_path, terms, file), set())


@pytest.mark.parametrize("name", ["libreadline.so.8", "site-packages/stranger.py"])
def test_a_file_of_unknown_origin_is_refused(licences, tmp_path, monkeypatch, name):
    monkeypatch.setattr(licences, "_packages", dict)
    monkeypatch.setattr(licences, "_of_python", list)
    with pytest.raises(SystemExit, match="no licence is known"):
        licences.licences([tmp_path / name])
