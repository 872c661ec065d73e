import io
import re
import shlex
import socket
import subprocess
import time

import openpyxl
import pypdfium2
import pytest
from serving import online, proxy_to
from support import ROOT, run, write

from cardgen.base import limits
from cardgen.cli import pull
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
    monkeypatch.setattr(download, "is_public", lambda *_: True)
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


LONG = "name,cost,text\n" + "".join(f"Beast {n},1,Draw {n} cards.\n" for n in range(30))
UNFRAMED = {"Content-Length": None}


def pulled_twice(sheet, answer, *flags, **options):
    """The second pull's result, and whether it left the file as it was."""
    game, _, answers, _ = sheet
    answers["/cards"] = 200, {}, LONG
    run("pull", game)
    answers["/cards"] = 200, *answer
    return run("pull", game, *flags, **options), (game / "cards.csv").read_text() == LONG


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (LONG.replace("Draw 7 cards.", "#REF!"), '"#REF!" at line 9'),
        (LONG.replace("Draw 7", "Draw #BEZUG!"), '"#BEZUG!" at line 9'),
        (LONG.replace("Draw 7 cards.", "Err:502"), '"Err:502" at line 9'),
        (LONG.replace("Beast 7,", "#N/A,"), '"#N/A" at line 9'),
        (LONG.replace("Draw 7 cards.", "Loading..."), "try again"),
        (LONG.replace("Beast 7,1", "Beast 7,one"), "in the fetched table, at line 9"),
        ("Loading...\n", "Loading"),
        ("#REF!", "#REF!"),
        ("date,tester,score\nMonday,Ann,4\n", "no file was written"),
    ],
)
def test_a_table_that_the_game_cannot_take_is_not_written_even_by_force(sheet, table, said):
    result, is_whole = pulled_twice(sheet, ({}, table), "--force")
    assert (result.exit_code, said in result.stderr, is_whole) == (1, True, True)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((UNFRAMED, LONG.partition("Beast 9")[0]), "lose 21 of its 30 cards"),
        ((UNFRAMED, LONG.partition("Beast 29")[0]), "lose 1 of its 30 cards"),
        ((UNFRAMED, LONG[:-5]), "broken off"),
        (({}, LONG.partition("Beast 9")[0]), "lose 21"),
        (({}, LONG.replace("Beast", "Token")), "lose 30"),
        (({}, re.sub(",(text|Draw.*)", "", LONG)), '"text"'),
    ],
)
def test_a_large_loss_needs_a_yes(sheet, answer, said):
    result, is_whole = pulled_twice(sheet, answer, input="y\n")
    assert (result.exit_code, said in result.stderr, is_whole) == (1, True, True)
    assert run("pull", sheet[0], "--force").exit_code == 0
    assert (sheet[0] / "cards.csv").read_text() == answer[1]


@pytest.mark.parametrize(("reply", "status"), [("y\n", 0), ("\n", 1)])
def test_a_person_at_a_terminal_is_asked(sheet, monkeypatch, reply, status):
    monkeypatch.setattr(pull, "_has_a_terminal", lambda: True)
    result, is_whole = pulled_twice(sheet, ({}, SHEET), input=reply)
    assert (result.exit_code, "Pull anyway?" in result.stderr, is_whole) == (status, True, status)


@pytest.mark.parametrize(
    "answer", [({}, LONG.partition("Beast 27")[0]), (UNFRAMED, LONG.replace("Draw", "Take"))]
)
def test_an_ordinary_week_needs_no_yes(sheet, answer):
    result, is_whole = pulled_twice(sheet, answer)
    assert (result.exit_code, is_whole) == (0, False)


def test_a_workbooks_errors_are_found_too(sheet):
    game, _, answers, _ = sheet
    write(game, {"game.yaml": (game / "game.yaml").read_text().replace(".csv", ".xlsx")})
    for text, status in (("#REF!", 1), ("Bite.", 0)):
        book = openpyxl.Workbook()
        for row in (["name", "cost", "text"], ["Fox", 1, text]):
            book.active.append(row)
        book.save(data := io.BytesIO())
        answers["/cards"] = 200, {}, data.getvalue()
        assert (run("pull", game).exit_code, (game / "cards.xlsx").exists()) == (status, not status)


def test_an_edit_during_the_download_is_not_lost(sheet):
    game, _, answers, _ = sheet
    run("pull", game)

    def slow():
        (game / "cards.csv").write_text(SHEET + "Mine,1,\n")
        return 200, {}, CHANGED

    answers["/cards"] = slow
    assert "changed elsewhere" in run("pull", game, "--force").stderr
    assert "Mine" in (game / "cards.csv").read_text()


def test_behind_a_proxy_no_name_is_looked_up_here(sheet, monkeypatch):
    game, address, answers, _ = sheet
    look_up = socket.getaddrinfo

    def only_loopback(host, *others, **named):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return look_up(host, *others, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    settings = (game / "game.yaml").read_text().replace(address, "https://a.example.org")
    write(game, {"game.yaml": settings})
    answers["/cards"] = 307, {"Location": "https://b.example.org/other"}, ""
    answers["/other"] = 200, {}, SHEET
    with proxy_to(address) as (proxy, hosts):
        monkeypatch.setenv("https_proxy", proxy)
        monkeypatch.setenv("no_proxy", "c.example.org")
        assert run("pull", game).exit_code == 0
        answers["/cards"] = 307, {"Location": f"{address}/other"}, ""
        assert "private address" in run("pull", game).stderr
    assert hosts == ["a.example.org:443", "b.example.org:443", "a.example.org:443"]


@pytest.mark.parametrize("host", ["::1", "127.1", "0x7f.1", "LOCALHOST.", "nas", "wiki.internal"])
def test_these_are_private_behind_a_proxy_too(host):
    assert not download.is_public(host, by_proxy=True)


def test_certificates_are_checked_by_the_systems_store(sheet, monkeypatch):
    made, context = [], download.truststore.SSLContext
    monkeypatch.setattr(
        download.truststore, "SSLContext", lambda kind: made.append(kind) or context(kind)
    )
    assert (run("pull", sheet[0]).exit_code, len(made)) == (0, 1)
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "certificate" in run("pull", sheet[0]).stderr


@pytest.mark.parametrize("name", ["cards.csv", ".pulled.json"])
def test_it_writes_through_no_link_to_a_file_of_another_kind(sheet, name):
    game = write(sheet[0], {".git/config": "[core]"})
    (game / name).symlink_to(".git/config")
    assert run("pull", game, "--force").exit_code != 0
    assert (game / ".git/config").read_text() == "[core]"


def test_a_link_to_a_table_stays_a_link(sheet):
    game = write(sheet[0], {"data/all.csv": CHANGED})
    (game / "cards.csv").symlink_to("data/all.csv")
    assert run("pull", game, "--force").exit_code == 0
    assert (game / "data/all.csv").read_text() == SHEET
