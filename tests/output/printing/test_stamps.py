from PIL import Image
from support import front_of, make_game, texts

import cardgen

FRONT = """
draw:
  - column:
      - {text: "{{ stamp.number }}/{{ stamp.total }} {{ stamp }} {{ code }}", stamp: true}
      - {text: "{{ text }}", color: TONE}
    padding: 5mm
"""


def version(folder, cards, tone="one"):
    top = f"theme: {{colors: {{{tone}: navy}}}}"
    return make_game(
        folder, cards, "fields: {code: optional text}", top, FRONT.replace("TONE", tone)
    )


def test_a_mark_changes_only_with_its_card(tmp_path):
    def stamp(cards, index):
        return texts(front_of(version(tmp_path, cards), index))[0][0].split()

    first = stamp("[{name: Fox, text: Bite.}]", 0)
    assert stamp("[name: Owl, {text: Bite., name: Fox, count: 3}]", 1) == ["2/2", first[1]]
    assert stamp("[{name: Fox, text: Bite!}]", 0)[1] != first[1]


def test_errata_ignores_stamps_and_renamed_colours_and_marks_what_changed(tmp_path):
    old = version(tmp_path / "old", "[{name: Fox, text: Bite., code: a}, {name: Owl, text: Hoot.}]")
    cards = "[name: Newt, {name: Fox, text: Bite., code: b}, {name: Owl, text: Hoot twice.}]"
    result = cardgen.errata(old, version(tmp_path / "new", cards, "two"), tmp_path, pictures=True)
    assert [(c.card, c.kind) for c in result.changes] == [("Newt", "added"), ("Owl", "changed")]
    assert [card.name for card in result.reprints] == ["Newt", "Owl"]
    marked = []
    for card in result.changes[1].cards:
        with Image.open(result.pictures[card]) as picture:
            marked.append(any(color == (255, 0, 140) for _, color in picture.getcolors(2**16)))
    assert marked == [False, True]
