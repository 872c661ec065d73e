import csv
import io

from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.editing.table_text import TableText
from cardgen.editing.yaml_parts import data_in
from cardgen.editing.yaml_text import YamlText
from cardgen.source.text_file import TextFile

CARDS = """\
# Beasts
- name: Fox  # the first
  count: 2
  tags:
    # quick
    - red  # in summer
    - sly
  text: |
    Bite.

# Birds
- {name: 'Owl', text: Hoot.}

- name: Elk
"""


TEXT = st.text(
    st.sampled_from(list("ab :#,-[]{}'\"\\\n\t&*!|>%@~é猫😀\u2028\x85")), min_size=1, max_size=8
)
VALUES = st.recursive(
    TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=5,
)


@given(st.integers(0, 2), st.sampled_from(["name", "tags", "text", "new"]), VALUES)
def test_any_value_reads_back_from_yaml(index, key, value):
    text = YamlText(CARDS)
    text.set((index, key), value)
    assert data_in(text.text)[index][key] == value
    assert "# Birds" in text.text
    text.remove((index, key))
    assert key not in data_in(text.text)[index]


@given(TEXT)
def test_any_text_reads_back_from_csv(value):
    source = TextFile.of(b"name,text\nFox,Bite.\nOwl,Hoot.\n")
    table = TableText(source, "c.csv", cardgen.Reading())
    table.set(2, {"text": value})
    assert list(csv.reader(io.StringIO(table.text)))[1:] == [["Fox", value], ["Owl", "Hoot."]]
