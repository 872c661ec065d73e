import subprocess
import sys

from manual_pages import examples
from support import ROOT, run


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(examples("docs/python.md", "python")[0])
    assert capsys.readouterr().out.split()[:5:2] == ["129", "2", "{'seat-1':"]


def test_the_manual_shows_what_check_prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put_back, check, shown = examples("docs/checking.md", "console")[0].split("\n", 2)
    script, folder = put_back.split()[2:]
    subprocess.run([sys.executable, ROOT / script, folder], check=True)
    assert run(*check.split()[2:]).stdout == shown
    monkeypatch.chdir(ROOT / "examples")
    check, shown = examples("README.md", "console")[0].split("\n", 1)
    assert shown in run(*check.split()[2:]).stdout
