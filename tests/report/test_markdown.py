import yaml
from markdown_it import MarkdownIt
from support import run, write


def test_cards_text_stays_text_in_markdown(repository):
    nasty = "<img src=x> | [a](http://a.b) **b** `c` @team #1 &amp; \\ ~~d~~"
    old, new = (
        write(repository, {f"{n}.yaml": yaml.safe_dump([{"id": 1, "name": name, "text": text}])})
        for n, name, text in (("a", "Fox", "Bite."), ("b", nasty, f"{nasty} the the"))
    )
    for command in (["errata", old / "a.yaml", new / "b.yaml"], ["check", new / "b.yaml"]):
        markdown = run(*command, "--format", "markdown").stdout
        html = MarkdownIt().enable(["table", "strikethrough"]).render(markdown)
        assert "&lt;img src=x&gt; | [a](http://a.b) **b** `c` @team" in html.replace("\u2060", "")
        assert not any(sign in html for sign in ("<img", "<a ", "<code", "<s>", "@t", "#1"))
    assert run("errata", old / "a.yaml", new / "b.yaml", "--format", "markdown").exit_code == 0
