import re

from support import ROOT, run

from cardgen.checks.rule import all_rules


def test_every_rule_is_explained():
    pattern = r'(?:Problem|error|tell)\(\s*(?:"note",\s*|"warning",\s*)?"([a-z]+(?:-[a-z]+)+)"'
    used = {
        r
        for path in ROOT.glob("cardgen/**/*.py")
        for r in re.findall(pattern, path.read_text("utf-8"))
    }
    assert len(used) > 20
    assert used - set(all_rules()) == set()
    assert "Change Nurse" in run("explain", "near-term").stdout


def test_every_check_shows_an_example_of_its_mistake():
    own = (rule for rule in all_rules().values() if rule.check)
    assert [rule.name for rule in own if "\n\nExample" not in rule.explanation] == []
