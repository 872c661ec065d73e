from generating import thorough
from hypothesis import given
from hypothesis import strategies as st

from cardgen.source.delimited import read_delimited


@thorough
@given(
    st.lists(st.lists(st.text('ab,;\t|"\n é', max_size=5), min_size=2, max_size=4), max_size=4),
    st.sampled_from(",;\t|"),
)
def test_quoted_cells_come_back_as_they_were(rows, separator):
    lines = (separator.join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    read = read_delimited("\n".join(lines), "a.csv", separator)
    filled = ({n: cell.strip() for n, cell in enumerate(row) if cell.strip()} for row in rows)
    assert [{n: cell.text for n, cell in row.items()} for row in read.rows if row] == list(
        filter(None, filled)
    )
