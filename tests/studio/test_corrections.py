import openpyxl
from support import write

from cardgen.model.reading import Reading
from cardgen.studio.corrections import Correction, add_corrections, correct
from cardgen.studio.faults import findings_json
from cardgen.studio.workspace import Workspace

GAME = """format: 1
terms: {kind: [medication, surgery]}
decks: {main: {cards: %s, fields: {kind: kind}}}
"""


def offered(folder, cards):
    write(folder, {"game.yaml": GAME % cards})
    workspace = Workspace(folder, {}, Reading())
    add_corrections(described := findings_json(workspace.errors), workspace)
    return workspace, [facts.get("correction") for facts in described]


def test_only_the_marked_name_changes_in_a_table(tmp_path):
    (cards := tmp_path / "cards.csv").write_bytes(b'name,kind\r\n"surgey, \xc3\xa9",surgey\r\n')
    workspace, [correction] = offered(tmp_path, "cards.csv")
    correct(workspace, Correction(**correction))
    assert cards.read_bytes() == b'name,kind\r\n"surgey, \xc3\xa9",surgery\r\n'
    assert workspace.errors == []


def test_a_cell_is_corrected_unless_a_formula_would_go_stale(tmp_path):
    book = openpyxl.Workbook()
    for row in ("name", "kind"), ("Pill", "medicaton"), ("Knife", "surgey"):
        book.active.append(row)
    book.create_sheet("Sums")["A1"] = "=LEN(Sheet!B3)"
    book.save(tmp_path / "cards.xlsx")
    workspace, [correction, stale] = offered(tmp_path, "cards.xlsx")
    assert stale is None
    correct(workspace, Correction(**correction))
    assert openpyxl.load_workbook(tmp_path / "cards.xlsx").active["B2"].value == "medication"
