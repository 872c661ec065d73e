import re
import runpy

from manual_pages import examples, page, type_in
from support import ROOT

from cardgen import api
from cardgen.cli.main import cardgen as commands
from cardgen.layout.elements import element_kinds


def test_the_reference_pages_have_every_rule_and_property(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    tool = runpy.run_path(ROOT / "tools/reference_pages.py")
    checks, properties = map(tool["page"], ("checks.md", "properties.md"))
    assert [name for name in api.rules() if f" {name} " not in checks] == []
    names = {name for kind in element_kinds().values() for name in kind.all_properties()}
    assert [name for name in names if f"| `{name}` |" not in properties] == []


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


def test_the_readme_shows_what_check_prints(monkeypatch):
    monkeypatch.chdir(ROOT / "examples")
    type_in(examples("README.md", "console")[0])


def prose_of(path):
    return re.sub(r"(?s)```.*?```", "", path.read_text("utf-8"))


def test_links_lead_to_files_and_their_headings():
    broken = []
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        prose = re.sub("`[^`]*`", "", prose_of(path))
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / file if file else path
            if not target.exists() or (heading and heading not in anchors_of(target)):
                broken.append((path.name, file, heading))
    assert broken == []


def anchors_of(path):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(path))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
