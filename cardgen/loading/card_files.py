"""Card files of every format, as lists of entries."""

from pathlib import PurePath

from cardgen import limits
from cardgen.findings import Findings, Problem, Span, unknown
from cardgen.loading.headers import entries_of, find_header
from cardgen.loading.roles import roles_by_name
from cardgen.model.reading import Reading
from cardgen.source.delimited import Misquoted, read_delimited
from cardgen.source.encodings import decoded, encoding_of, is_certain
from cardgen.source.folder import Folder
from cardgen.source.json_reader import parse_json
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, is_blank, long_form, wrong_shape
from cardgen.source.yaml_reader import parse_yaml

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
YAML_SUFFIXES = (".yaml", ".yml")
_TREES = (*YAML_SUFFIXES, ".json")

# A file's lists of cards, by sheet or key. A file with just one list calls it "".
Lists = dict[str, list[Node]]


def read_card_file(
    folder: Folder, name: str, asked_at: Span, reading: Reading, findings: Findings
) -> Lists:
    suffix, file = PurePath(name).suffix.lower(), folder.shown(name)
    if suffix not in (*TABLE_SUFFIXES, *_WORKBOOKS, *_TREES):
        hint = "save it as CSV, TSV, XLSX, ODS, JSON or YAML"
        findings.error("unknown-format", f'cannot read cards from "{name}"', asked_at, hint)
        return {}
    place = asked_at
    try:
        data = folder.read_bytes(name)
        place = Span(file)
        # A workbook is a zip file, whatever it has been named.
        if suffix in _WORKBOOKS or data.startswith(b"PK\x03\x04"):
            lists = _from_workbook(data, file, reading, findings)
        else:
            lists = _from_text(data, file, suffix, reading, findings)
        limits.hold(sum(map(len, lists.values())), "the file", limits.CARDS, "cards")
        if reading.sheet is not None and lists and reading.sheet not in lists:
            raise unknown("sheet", reading.sheet, lists, "unknown-value")
    except Problem as problem:
        findings.add(problem, problem.span if isinstance(problem, Misquoted) else place)
        return {}
    return lists if reading.sheet is None or not lists else {reading.sheet: lists[reading.sheet]}


def _from_text(data: bytes, file: str, suffix: str, reading: Reading, findings: Findings) -> Lists:
    encoding = reading.encoding or encoding_of(data)
    text = decoded(data, encoding)
    if not (reading.encoding or is_certain(encoding)):
        hint = "if accents look wrong, name its encoding with --encoding, or save it as UTF-8"
        message = f"this file is not UTF-8; it is read as {encoding}"
        findings.tell("warning", "guessed", message, Span(file), hint)
    if suffix in TABLE_SUFFIXES:
        entries = entries_of(
            read_delimited(text, file, reading.separator), reading, Span(file), findings
        )
        return {} if entries is None else {"": entries}
    root = (parse_json if suffix == ".json" else parse_yaml)(text, file, findings)
    return {} if root is None or is_blank(root) else _from_tree(root, findings)


def _from_workbook(data: bytes, file: str, reading: Reading, findings: Findings) -> Lists:
    from cardgen.source.workbook import read_workbook

    sheets = read_workbook(data, file)
    filled = [sheet for sheet in sheets if sheet.rows]
    if reading.sheet is not None:
        chosen = [sheet for sheet in sheets if sheet.name == reading.sheet]
        if not chosen:
            raise unknown("sheet", reading.sheet, [sheet.name for sheet in sheets], "unknown-value")
    else:
        visible = [sheet for sheet in filled if not sheet.is_hidden] or filled
        chosen = [sheet for sheet in visible if _holds_cards(sheet.rows)]
        chosen = chosen or sorted(visible, key=lambda sheet: -len(sheet.rows))[:1]
        for sheet in (sheet for sheet in filled if sheet not in chosen):
            why = "it is hidden" if sheet.is_hidden else "it has no column of names or rules"
            message = f'the sheet "{sheet.name}" is passed over: {why}'
            hint = f'to print it, give --sheet "{sheet.name}"'
            findings.tell("note", "guessed", message, Span(file, sheet=sheet.name), hint)
    lists = {}
    for sheet in chosen:
        for span, shown in sheet.broken:
            hint = "mend or recalculate it in your spreadsheet program, and save again"
            findings.error("broken-cell", f"this cell holds {shown}", span, hint)
        entries = entries_of(sheet.rows, reading, Span(file, sheet=sheet.name), findings)
        if entries is not None:
            lists[sheet.name] = entries
    return lists


def _holds_cards(rows: list[dict[int, Scalar]]) -> bool:
    index = find_header(rows)
    if index is None or index == len(rows) - 1:
        return False
    roles = roles_by_name(cell.text for cell in rows[index].values())
    return "name" in roles or ("text" in roles and len(roles) > 1)


def _from_tree(root: Node, findings: Findings) -> Lists:
    """A list, lists under keys, or a mapping from name to card."""
    if isinstance(root, Sequence):
        return {"": [_as_entry(item) for item in root.items]}
    if isinstance(root, Mapping):
        lists = _lists_within(root)
        for key in root.values if lists else ():
            if isinstance(root.values[key], Scalar) and not is_blank(root.values[key]):
                message = f'"{key}" is passed over: it holds no cards'
                findings.tell("note", "guessed", message, root.key_spans[key])
        if lists:
            return lists
        if "name" in root.values and isinstance(root.values["name"], Scalar):
            return {"": [root]}
        if list(root.values) == ["cards"] and not isinstance(root.values["cards"], Mapping):
            return _from_tree(root.values["cards"], findings) if root.given("cards") else {}
        return {"": _named_entries(root)}
    findings.add(
        wrong_shape(root, "a list of cards", 'start each card with "- name: …"'), root.span
    )
    return {}


def _lists_within(root: Mapping) -> Lists:
    lists: Lists = {}
    for key, node in root.values.items():
        if isinstance(node, Sequence) and any(isinstance(item, Mapping) for item in node.items):
            lists[key] = [_as_entry(item) for item in node.items]
        elif isinstance(node, Mapping) and node.values:
            if all(isinstance(value, Mapping) for value in node.values.values()):
                lists[key] = _named_entries(node)
            elif len(root.values) == 1 and "name" not in node.values:
                lists |= _lists_within(node)
    # Where most keys hold a card, a list inside one of them is that card's own.
    cards = sum(isinstance(node, Mapping) for key, node in root.values.items() if key not in lists)
    return lists if "cards" in lists or cards <= len(lists) else {}


def _as_entry(node: Node) -> Node:
    """Bare text in a list is a card's name."""
    if isinstance(node, Scalar) and not node.is_blank:
        return long_form(node, "name")
    return node


def _named_entries(root: Mapping) -> list[Node]:
    entries: list[Node] = []
    for key, node in root.values.items():
        span = root.key_spans[key]
        card = node if isinstance(node, Mapping) else Mapping({"text": node}, {"text": span}, span)
        role = "id" if "name" in roles_by_name(card.values) else "name"
        values = {role: Scalar(key, span, True), **card.values}
        entries.append(Mapping(values, {role: span, **card.key_spans}, span))
    return entries
