import pytest
from support import faces_of, letters, make_game, only_error, place, printed, run, texts

import cardgen
from cardgen.graphics.frame import Shape
from cardgen.graphics.visiting import walk
from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.model.sizes import Size

CARDS = "- {name: Fox, count: 3, text: Sly}\n- name: '# [a](b) | <i>_x_'"


def game_with(tmp_path, rules):
    top = "rules: rules.md\nparameters: {hand: 5}"
    return make_game(tmp_path, CARDS, top=top, files={"rules.md": rules})


def pages_of(tmp_path, rules, **options):
    result = printed(game_with(tmp_path, rules), decks=["rules"], backs="none", **options)
    return [result.text(page) for page in range(2, len(result.pdf) + 1)]


def test_blocks_counts_parameters_and_real_cards(tmp_path):
    rules = """
    # Title

    ## Setup

    Deal **{{ game.parameters.hand }}** of the {{ game.decks.main.total }} cards {fire}.

    1. First
       - Nested
    2. Second

    | Card | Copies |
    |---|--:|
    {% for card in game.decks.main.cards %}
    | {{ card.name }} | {{ card.count }} |
    {% endfor %}

    ![A fox](card:main/Fox)
    """
    [page] = pages_of(tmp_path, rules, parameters={"hand": 7})
    for expected in ("Title", "Deal 7 of the 4 cards", "1. First • Nested 2. Second", "Fox 3"):
        assert expected in page
    assert "# [a](b) | <i>_x_ 1" in page
    assert "Fox Sly A fox" in page


def test_long_text_and_tables_flow_over_numbered_pages_with_nothing_lost(tmp_path):
    rules = """
    {% for n in range(1500) %}w{{ n }} {% endfor %}


    | Head |
    |---|
    {% for n in range(150) %}
    | r{{ n }} |
    {% endfor %}
    """
    pages = pages_of(tmp_path, rules)
    words = [word for page in pages for word in page.split()]
    assert [word for word in words if word[0] == "w"] == [f"w{n}" for n in range(1500)]
    assert [word for word in words if word[0] == "r"] == [f"r{n}" for n in range(150)]
    assert words.count("HEAD") > 2
    assert all(f"{n} / {len(pages)}" in page for n, page in enumerate(pages, 1))


def test_no_page_ends_on_a_heading(tmp_path):
    rules = "{% for n in range(90) %}\n## Heading\n\n{{ 'text ' * (n % 17 + 9) }}\n\n{% endfor %}"
    assert all(page.endswith("text") for page in pages_of(tmp_path, rules))


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("{{ game.decks.mian.total }}", "undefined-name"),
        ("{{ 1 + }}", "expression-syntax"),
        ("a {fyre}", "unknown-icon"),
        ("![](card:main/Fix)", "dangling-reference"),
        ("![](art/none.png)", "missing-art"),
    ],
)
def test_faults_keep_their_line_after_a_loop(tmp_path, line, rule):
    rules = f"{{% for n in range(9) %}}\n- {{{{ n }}}}\n{{% endfor %}}\n\n{line}\n"
    finding = only_error(game_with(tmp_path, rules))
    assert (finding.rule, place(finding)) == (rule, ("rules.md", 5))


def test_a_broken_card_is_not_also_reported_as_missing_from_the_rules(tmp_path):
    files = {"rules.md": "![](card:main/Red Fox)"}
    game = make_game(tmp_path, "- {name: Red Fox, txt: a}", top="rules: rules.md", files=files)
    assert only_error(game).rule == "unknown-field"


def test_a_picture_of_a_round_piece_with_a_space_in_its_name(tmp_path):
    deck, files = "size: 25mm\nshape: circle\nback: plain-back", {"rules.md": "![](card:Red Fox)"}
    result = printed(make_game(tmp_path, "- name: Red Fox", deck, "rules: rules.md", files=files))
    assert "Red Fox" in result.text(5)
    assert "card:" not in result.text(5)


def set_out(tmp_path, rules):
    """The first page's frame, and what was said of it."""
    faces = faces_of(game_with(tmp_path, rules))
    pages = rulebook_pages(faces, Size(595, 842))
    return pages[0].frame, [(f.rule, f.severity, f.span.line) for f in faces.findings]


def test_comments_are_neither_run_nor_printed_nor_proofread(tmp_path):
    rules = """
    <!-- secret damgae
    {{ broken( }}

    {% if %}
    -->
    Draw <!-- secret --> one<!-- secret
    secret --> card, or `<!-- code -->`. {# <!-- #}Rest{{ "-->" }}.

    | Head |
    |---|
    <!-- | secret (damgae | -->
    | Row |
    """
    [page] = pages_of(tmp_path, rules)
    assert "Draw one card, or <!-- code -->. Rest-->. HEAD Row" in page
    assert "secret" not in page
    assert "rules.md" not in run("check", tmp_path / "game").output


@pytest.mark.parametrize(
    ("last", "rule"), [("<!-- secret", "rulebook-markup"), ("{{ nothing }}", "undefined-name")]
)
def test_faults_keep_their_line_after_a_comment(tmp_path, last, rule):
    finding = only_error(game_with(tmp_path, f"a <!-- b\nc\n--> d\n\n{last}\n"))
    assert (finding.rule, place(finding)) == (rule, ("rules.md", 5))


def test_tags_breaks_and_footnotes_are_set(tmp_path):
    rules = "<B>Draw</B> a card.[^x] One<br />two <em>more</em>.[^y]\n\n[^y]: Late.\n[^x]: Early."
    assert "Drawacard.1Onetwomore.21.Early.2.Late." in pages_of(tmp_path, rules)[0].replace(" ", "")
    frame, findings = set_out(tmp_path, rules)
    runs = {
        run.words[0].text.strip(): run for _, text, _ in texts(frame)[::-1] for run in text.runs
    }
    assert len({runs[word].font for word in ("Draw", "two", "more")}) == 3
    assert runs["1"].y < runs["Draw"].y < runs["two"].y
    assert findings == []


@pytest.mark.parametrize("struck", ["~~two~~", "<s>two</s>", "<del>two</del>"])
def test_a_line_runs_through_struck_words(tmp_path, struck):
    frame, _ = set_out(tmp_path, f"Draw {struck} three.")
    [word] = [box for words, _, box in texts(frame) if words == "two"]
    lines = [m.bounds(item.path.bounds) for item, m, _ in walk(frame) if isinstance(item, Shape)]
    [line] = [box for box in lines if word.y + 3 < box.y < word.bottom - 4]
    assert (line.x, line.right) == pytest.approx((word.x, word.right))


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("[site](https://example.org)", "site (https://example.org) end"),
        ("[site](www.example.org/a)", "site (www.example.org/a) end"),
        ("[write](mailto:a@example.org)", "write (a@example.org) end"),
        ("[https://example.org](https://example.org)", "See https://example.org end"),
        ("[setup](#setup)", "setup end"),
        (f"[site](https://example.org/{'w1' * 90})", "w1" * 90),
    ],
)
def test_a_links_address_is_printed_once(tmp_path, link, words):
    assert letters(words) in letters(pages_of(tmp_path, f"See {link} end")[0])


@pytest.mark.parametrize("inside", ["![](card:main/Fox)", "- Sly", "| A |\n> |---|\n> | Sly |"])
def test_all_of_a_quotation_is_in_one_box(tmp_path, inside):
    frame, _ = set_out(tmp_path, f"Before\n\n> First\n>\n> {inside}\n>\n> Last\n\nAfter")
    words = {words: box for words, _, box in texts(frame)}
    shapes = (m.bounds(item.path.bounds) for item, m, _ in walk(frame) if isinstance(item, Shape))
    box = next(box for box in shapes if box.y < words["First"].y < box.bottom)
    within = [word for word, at in words.items() if box.y < at.y < at.bottom < box.bottom]
    assert {"First", "Sly", "Last"} <= set(within)
    assert not {"Before", "After"} & set(within)


@pytest.mark.parametrize(
    "line",
    [
        '<div align="center">',
        '<img src="a.png">',
        "<b>open",
        "Lost.[^1]",
        "[^1]: Lost.",
        "## ![](card:Fox)",
    ],
)
def test_what_cannot_be_set_is_a_warning_at_its_line(tmp_path, line):
    assert set_out(tmp_path, f"One.\n\n{line}\n")[1] == [("rulebook-markup", "warning", 3)]
    assert run("check", tmp_path / "game", "--strict", "--select", "print").exit_code == 1


def test_what_only_looks_like_html_is_text(tmp_path):
    rules = r"If a < b > c, <3, x <y and z> w or \<div>."
    assert rules.replace("\\", "") in pages_of(tmp_path, rules)[0]
    assert run("check", tmp_path / "game", "--strict", "--select", "print").exit_code == 0


@pytest.mark.parametrize(
    ("own", "side", "shown"),
    [
        ("![](card:main/Poison)", "", "Gift"),
        ("![](back:Poison)", "", "Back of Gift"),
        ("![](card:Gift)", "", "Geschenk"),
        ("![](card:Geschenk)", "", "Geschenk"),
        ("Nothing", "rules: de.md", "Gift"),
    ],
)
def test_a_reference_follows_its_card_into_a_translation(tmp_path, own, side, shown):
    names = "decks: {main: {cards: {Gift: Geschenk, Poison: Gift}}}"
    files = {"rules.md": own, "de.md": "![](card:Gift)", "de.yaml": f"{names}\n{side}"}
    top, back = "rules: rules.md\ntranslations: {de: de.yaml}", "draw: {text: 'Back of {{ name }}'}"
    game = make_game(tmp_path, "[name: Gift, name: Poison]", top=top, back=back, files=files)
    faces = faces_of(cardgen.load(game, reading=cardgen.Reading(language="de")))
    assert shown in [words for words, _, _ in texts(rulebook_pages(faces, Size(595, 842))[0].frame)]


def test_a_rulebook_may_set_a_block(tmp_path):
    rules = "{% set n %}{{ 2 + 3 }} cards{% endset %}\n\nDeal {{ n }}."
    result = printed(make_game(tmp_path, top="rules: rules.md", files={"rules.md": rules}))
    assert any("Deal 5 cards." in result.text(page + 1) for page in range(len(result.pdf)))
