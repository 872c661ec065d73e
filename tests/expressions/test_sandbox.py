import json

import pytest
from support import errors, make_game, printed


@pytest.mark.parametrize(
    "source",
    [
        "{{ name.__class__ }}",
        "{{ name['__class__'] }}",
        "{{ name.upper() }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ name | attr('__class__') }}",
        "{{ [card] | map(attribute='source.span.file') | list }}",
        "{{ [game] | sort(attribute='folder.path') | join(attribute='folder') }}",
        "{{ game.folder }}",
        "{{ range.__globals__ }}",
        "{{ self._TemplateReference__context }}",
        "{{ lipsum }}",
        "{% for a in [1] %}{{ loop.__init__ }}{% endfor %}",
        "{% include 'game.yaml' %}",
        "{% import 'os' as os %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}",
    ],
)
@pytest.mark.parametrize("where", ["template", "rulebook"])
def test_an_expression_cannot_reach_python(tmp_path, source, where):
    if where == "template":
        game = make_game(tmp_path, front=json.dumps({"draw": source}))
    else:
        names = "{% set card = game.decks.main.cards[0] %}{% set name = card.name %}"
        game = make_game(tmp_path, top="rules: r.md", files={"r.md": names + source})
    [finding] = errors(game)
    assert finding.rule in ("undefined-name", "expression-syntax", "expression-failed")


def test_card_text_is_never_evaluated(tmp_path):
    result = printed(make_game(tmp_path, "- {name: Fox, text: '{{ 6 * 7 }} {% if %}'}"))
    assert "{{ 6 * 7 }} {% if %}" in result.text_in(result.pieces[0])
