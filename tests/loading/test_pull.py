import re
import shlex
import subprocess
import time

import pypdfium2
import pytest
from serving import online
from support import ROOT, run, write

from cardgen.base import limits
from cardgen.source import download

SHEET = """name,cost,text
Ember Fox,2,Deal 2 damage.
Barn Owl,1,Draw a card.
Old Tortoise,4,Gain 3 life.
"""
CHANGED = SHEET.replace("Deal 2", "Deal 3").replace("Tortoise,4", "Tortoise,3")


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    with online(tmp_path, monkeypatch) as (address, answers, asked):
        answers["/cards"] = 200, {}, SHEET
        deck = f"{{online: '{address}/cards', cards: cards.csv, fields: {{cost: integer}}}}"
        game = write(tmp_path / "beasts", {"game.yaml": f"format: 1\ndecks: {{main: {deck}}}"})
        yield game, address, answers, asked


def test_it_says_what_changed_and_asks_before_it_loses_an_edit(sheet):
    game, address, answers, _ = sheet
    assert f"Fetching {address}/cards" in run("pull", game).stderr
    assert run("pull", game).stdout == "No card changed.\n"
    answers["/cards"] = 200, {}, CHANGED
    assert run("pull", game).stdout.splitlines()[1:] == [
        'Old Tortoise (main): cost was "4", is now "3"',
        "2 cards changed.",
    ]
    (game / "cards.csv").write_text(mine := CHANGED + "Mine,1,\n")
    assert ("--force" in run("pull", game).stderr, (game / "cards.csv").read_text()) == (True, mine)
    assert (run("pull", game, "--force").exit_code, (game / "cards.csv").read_text()) == (
        0,
        CHANGED,
    )


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((200, {"Content-Type": "text/html"}, "Sign in"), "Anyone with the link"),
        ((200, {}, "\n<!DOCTYPE html><p>Sign in"), "web page"),
        ((403, {}, ""), "Anyone with the link"),
        ((500, {}, ""), "try again later"),
        ((200, {"Content-Length": 999}, CHANGED[:40]), "broke off"),
        ((200, {"Content-Length": 10**9}, ""), "64 MiB"),
        ((200, {}, ""), "no table"),
        ((302, {"Location": "/other"}, ""), "private address"),
        ((302, {"Location": "http://127.0.0.1:{port}/other"}, ""), "no plain HTTPS"),
        ((302, {"Location": "ftp://127.0.0.1:{port}/other"}, ""), "no plain HTTPS"),
    ],
)
def test_a_bad_answer_leaves_the_old_file_whole(sheet, answer, said):
    game, address, answers, asked = sheet
    run("pull", game)
    headers = {k: str(v).format(port=address.rpartition(":")[2]) for k, v in answer[1].items()}
    answers["/cards"] = answer[0], headers, answer[2]
    result = run("pull", game)
    assert (result.exit_code, said in result.stderr, set(asked)) == (1, True, {"/cards"})
    assert (game / "cards.csv").read_text() == SHEET


def test_it_follows_a_few_redirects_and_gives_up_in_time(sheet, monkeypatch):
    game, _, answers, _ = sheet
    monkeypatch.setattr(download, "is_public", lambda host: True)
    answers |= {"/cards": (307, {"Location": "/other"}, ""), "/other": (200, {}, SHEET)}
    assert run("pull", game).stderr.count("Fetching") == 2
    answers["/other"] = 307, {"Location": "/cards"}, ""
    assert "more than 5 times" in run("pull", game).stderr
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0)
    monkeypatch.setattr(download, "_followed", lambda *_: time.sleep(0.2))
    assert "seconds" in run("pull", game).stderr


@pytest.mark.parametrize(
    "host", ["10.1.2.3", "192.168.0.1", "169.254.1.1", "::1", "::ffff:127.0.0.1"]
)
def test_these_are_private(host):
    assert not download.is_public(host)


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("d/AB-c/edit?usp=sharing#gid=7", ".csv", "d/AB-c/export?format=csv&gid=7"),
        ("u/1/d/AB/edit?gid=7#gid=7", ".xlsx", "d/AB/export?format=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=3", ".csv", "d/e/2PACX-1/pub?output=csv&gid=3&single=true"),
    ],
)
def test_links_to_google_sheets(link, suffix, address):
    start = "https://docs.google.com/spreadsheets/"
    assert download.table_address(start + link, suffix) == start + address


def test_the_tutorial_goes_round_twice(sheet, monkeypatch):
    game, address, answers, _ = sheet
    page = (ROOT / "docs/the-weekly-loop.md").read_text("utf-8")
    page = re.sub(r"https://docs\S+", f"{address}/cards", page)
    write(game, dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL)))
    monkeypatch.chdir(game)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Designer")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "designer@example.org")
    for week in re.findall(r"```sh\n(.*?)```", page, re.DOTALL):
        for words in map(shlex.split, week.replace(" && ", "\n").splitlines()):
            status = subprocess.call(words) if words[0] == "git" else run(*words[1:]).exit_code
            assert status == 0, words
        answers["/cards"] = 200, {}, CHANGED.replace("text\n", "text\nNewt,1,Hide.\n")
        write(game, {"game.yaml": (game / "game.yaml").read_text().replace("week 1", "week 2")})
    pdf = pypdfium2.PdfDocument((game / "output/beasts/beasts-errata.pdf").read_bytes())
    reprinted = pdf[len(pdf) - 1].get_textpage().get_text_bounded()
    assert [name in reprinted for name in ("Newt", "Fox", "Tortoise", "Owl")] == [
        True,
        True,
        True,
        False,
    ]
    assert "week 2 · 2/4" in reprinted


def test_two_links_cannot_share_a_file(sheet):
    game, address, _, _ = sheet
    a, b = (
        f"{{online: '{address}/{link}', cards: cards.csv, fields: {{cost: integer}}}}"
        for link in ("cards", "more")
    )
    (game / "game.yaml").write_text(f"format: 1\ndecks: {{a: {a}, b: {b}}}")
    assert "already pulled from another link" in run("pull", game).output
