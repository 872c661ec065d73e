import re
import runpy
import subprocess
import sys

from arranged import sheet_of
from PIL import Image
from support import MM, ROOT, make_game, printed, run, write
from written import TABLE, rules_game

import cardgen
from cardgen import api
from cardgen.cli.main import cardgen as commands
from cardgen.layout.elements import element_kinds
from cardgen.model.roles import DESIGNS, ROLES
from cardgen.model.sizes import CARD_SIZES


def page(name):
    return (ROOT / name).read_text("utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_every_size_is_documented():
    assert [name for name in CARD_SIZES if f"`{name}`" not in page("docs/game-format.md")] == []


def test_the_reference_pages_have_every_rule_and_property():
    tool = runpy.run_path(ROOT / "tools/reference_pages.py")
    checks, properties = tool["checks_page"](), tool["properties_page"]()
    assert [name for name in api.rules() if f" {name} " not in checks] == []
    names = {name for kind in element_kinds().values() for name in kind.all_properties()}
    assert [name for name in names if f"| `{name}` |" not in properties] == []


def test_the_template_examples_print(tmp_path):
    whole = [text for text in examples("docs/templates.md", "yaml") if re.match("draw|ext", text)]
    assert len(whole) == 2
    for template in whole:
        cards = "- {name: Fox, cost: 2, text: Bite.}"
        result = printed(make_game(tmp_path, cards, "fields: {cost: integer}", front=template))
        assert "Bite." in result.text_in(result.pieces[0])


def test_the_automatic_design_is_documented_whole(tmp_path):
    game = write(tmp_path / "game", {"game.yaml": examples("docs/automatic-design.md", "yaml")[0]})
    result = printed(game)
    assert result.text_in(result.pieces[0]) == "2 Cost Fox 3 Attack Bite."
    names = {*ROLES, *re.findall(r"design\.(\w+)", page("templates/design-parts.yaml")), *DESIGNS}
    assert (
        sorted(name for name in names if f"`{name}`" not in page("docs/automatic-design.md")) == []
    )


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


def test_every_flag_in_the_manuals_commands_exists():
    """The tutorials' commands are also run."""
    manual = "".join(map(page, ["README.md", *ROOT.glob("docs/*.md")]))
    lines = re.findall(rf"cardgen ({'|'.join(commands.commands)})\b([^`\n]*)", manual)
    assert len(lines) > 40
    for name, rest in lines:
        flags = {flag for option in commands.commands[name].params for flag in option.opts}
        assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", rest)) <= flags, (name, rest)


def test_the_readme_leads_to_every_page():
    assert [
        p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in page("README.md")
    ] == []


def test_links_lead_to_files():
    for path in [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", path.read_text("utf-8"))
        for link in re.findall(r"\]\((?!http)([^)#]+)", prose):
            assert (path.parent / link).exists(), (path.name, link)


def test_the_example_of_finished_images_prints(tmp_path):
    game = write(tmp_path / "game", {"game.yaml": examples("docs/data-files.md", "yaml")[-1]})
    for name in ("Fox", "back"):
        Image.new("RGB", (50, 70), "red").save(game / f"{name}.png")
    assert [round(piece["width"] / MM) for piece in printed(game).pieces] == [50] * 6


def test_the_tutorial_of_rules_warns_only_of_the_word_that_it_then_teaches(tmp_path):
    game, rules, *words = examples("docs/your-own-rules.md", "yaml")
    cards = examples("docs/your-own-rules.md", "csv")

    def unread(rows, known):
        files = {"cards.csv": "".join(cards[:rows]), "rules.yaml": rules + "".join(words[:known])}
        folder = write(tmp_path / "market-street", {"game.yaml": game} | files)
        return [each.card for each in cardgen.check(folder) if each.severity != "note"]

    assert [unread(1, 0), unread(2, 0), unread(3, 0), unread(3, 1)] == [[], [], ["Wrecker"], []]


def test_the_page_on_card_text_shows_what_is_read(tmp_path):
    [shown] = examples("docs/card-text.md", "console")
    texts = re.findall(r"(?m)^(\w.*)\n  Text: +(.*)", shown)
    rows = ((name, 1, 1, 1, "Beast", text) for name, text in texts)
    sheet = sheet_of(("name", "cost", "attack", "health", "tribe", "text"), *rows)
    path = write(tmp_path, {"cards.csv": sheet}) / "cards.csv"
    assert run("cards", path, "--rules", "duel").stdout == shown.partition("\n")[2]


def test_the_words_on_that_page_read_its_sentences(tmp_path):
    words, effects = examples("docs/card-text.md", "yaml")
    texts = "Sell two red jewels", "Harvest: You may sell a cheap jewel", "Take 2 more income"
    rows = ((f"Card {at}", "red", 2, 2, text) for at, text in enumerate(texts))
    cards = sheet_of(("name", "colour", "cost", "value", "text"), *rows)
    table = TABLE.replace("  pile:", "  market:\n  discard:")
    game = rules_game(tmp_path, f"turn: [resolve: deck, end_game]\n{words}{effects}", cards, table)
    found = cardgen.simulate(game, 1, bot="random").understanding
    assert (found.understood, found.unread) == (3, ())
