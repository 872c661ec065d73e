"""Card files of every format, as lists of entries."""

from pathlib import PurePath

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.description.card_folders import cards_in_files
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.nesting import unnested
from cardgen.loading.description.sheets import card_sheets
from cardgen.loading.description.switches import drop_switched_off
from cardgen.loading.description.tables import cards_on
from cardgen.loading.description.trees import card_lists
from cardgen.loading.description.wishes import FilePart, Wishes
from cardgen.loading.discovery import MARKDOWN_SUFFIXES, TREE_SUFFIXES, card_files_in
from cardgen.loading.roles import likely_roles
from cardgen.model.reading import Reading
from cardgen.source.delimited import Misquoted, read_delimited, separator_of
from cardgen.source.encodings import decoded, encoding_of, is_certain
from cardgen.source.folder import Folder, on_disk
from cardgen.source.front_matter import parse_markdown
from cardgen.source.json_reader import parse_json
from cardgen.source.nodes import Mapping, Node, Scalar, is_blank
from cardgen.source.numbers import settle_numbers
from cardgen.source.sheet import Worksheet
from cardgen.source.yaml_reader import yaml_documents

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
YAML_SUFFIXES = (".yaml", ".yml")


def describe_file(
    folder: Folder,
    name: str,
    asked_at: Span,
    reading: Reading,
    findings: Findings,
    wishes: Wishes | None = None,
) -> Description:
    """It has no lists if the file cannot be read. The caller has it tell what was left out.

    A caller that gives `wishes` for several files reports those that none has met.
    """
    suffix = PurePath(name).suffix.lower()
    description = Description(reading, Span(folder.shown(name)), wishes)
    is_a_folder = folder.holds(name) and on_disk(folder.path, name).is_dir()
    if not is_a_folder and suffix not in (*TABLE_SUFFIXES, *WORKBOOK_SUFFIXES, *TREE_SUFFIXES):
        hint = "save it as CSV, TSV, XLSX, ODS, JSON or YAML"
        findings.error("unknown-format", f'cannot read cards from "{name}"', asked_at, hint)
        return description
    place = asked_at
    try:
        if is_a_folder:
            _find_files(folder, name, description, findings)
        else:
            data = folder.read_bytes(name)
            place = description.whole
            _find_lists(data, name, description, findings)
        _choose_cards(description)
        if not wishes and description.lists:
            description.wishes.tell_of_unmet(place, findings)
    except Problem as problem:
        findings.add(problem, problem.span if isinstance(problem, Misquoted) else place)
        description.lists.clear()
    return description


def _find_lists(data: bytes, name: str, description: Description, findings: Findings) -> None:
    suffix, file, reading = (
        PurePath(name).suffix.lower(),
        description.whole.file,
        description.reading,
    )
    sheets: list[Worksheet] = []
    # A workbook is a zip file, whatever it has been named.
    if suffix in WORKBOOK_SUFFIXES or data.startswith(b"PK\x03\x04"):
        from cardgen.source.workbook import read_workbook

        sheets = card_sheets(read_workbook(data, file, name), description)
    elif suffix in TABLE_SUFFIXES:
        text = _text(data, file, reading, findings)
        description.separator = separator_of(text, file, reading.separator)
        sheets = [read_delimited(text, file, description.separator)]
    else:
        documents = _documents(data, file, reading, findings)
        description.lists = card_lists(documents, description, findings)
    for sheet in sheets:
        description.turn_to(sheet.name)
        if cards := cards_on(sheet, description, findings):
            description.lists[sheet.name] = cards


def _find_files(folder: Folder, name: str, description: Description, findings: Findings) -> None:
    names = card_files_in(on_disk(folder.path, name))
    limits.enforce(len(names), "the folder", limits.CARDS, "files")
    files: dict[str, list[Node]] = {}
    for inner in names:
        path = PurePath(name, inner).as_posix()
        try:
            data = folder.read_bytes(path)
            files[inner] = _documents(data, folder.shown(path), description.reading, findings)
        except Problem as problem:
            findings.add(problem, Span(folder.shown(path)))
    filled = {inner: own for inner, own in files.items() if own and not is_blank(own[0])}
    description.lists = cards_in_files(filled, description, findings)


def _documents(data: bytes, file: str, reading: Reading, findings: Findings) -> list[Node]:
    """None of them, if the file has errors."""
    text, suffix = _text(data, file, reading, findings), PurePath(file).suffix.lower()
    if suffix in YAML_SUFFIXES:
        return yaml_documents(text, file, findings, takes_colors=not reading.is_strict) or []
    if suffix == ".toml":
        from cardgen.source.toml_reader import parse_toml

        root = parse_toml(text, file, findings)
    else:
        root = (parse_markdown if suffix in MARKDOWN_SUFFIXES else parse_json)(text, file, findings)
    return [root] if root else []


def _choose_cards(description: Description) -> None:
    reading, lists = description.reading, description.lists
    limits.enforce(
        sum(len(cards.entries) for cards in lists.values()), "the file", limits.CARDS, "cards"
    )
    if reading.sheet is not None and lists:
        if reading.sheet not in lists:
            raise unknown("sheet", reading.sheet, lists, "unknown-value")
        description.lists = {reading.sheet: lists[reading.sheet]}
    for sheet, cards in description.lists.items():
        description.turn_to(sheet)
        if not cards.tables:
            cards.entries = [unnested(entry, description) for entry in cards.entries]
        drop_switched_off(cards, description)
        if reading.skip and not cards.tables:
            cards.entries = [_without_skipped_keys(each, description) for each in cards.entries]
        _settle_numbers(cards.entries, description)


def _settle_numbers(entries: list[Node], description: Description) -> None:
    columns: dict[str, list[Scalar]] = {}
    for entry in entries:
        if isinstance(entry, Mapping):
            for header, node in entry.values.items():
                if isinstance(node, Scalar):
                    columns.setdefault(header, []).append(node)
    whole = [h for h in columns if (spec := description.field_for(h)) and spec.type == "integer"]
    whole += [likely_roles(columns).get("count", "")]
    settle_numbers(columns, whole, description.separator == ";")


def _without_skipped_keys(entry: Node, description: Description) -> Node:
    if not isinstance(entry, Mapping):
        return entry
    spans = {
        k: s for k, s in entry.key_spans.items() if not description.omits(FilePart("column", k, s))
    }
    return Mapping({key: entry.values[key] for key in spans}, spans, entry.span)


def _text(data: bytes, file: str, reading: Reading, findings: Findings) -> str:
    given = reading.encoding
    encoding = given or encoding_of(data)
    text = decoded(data, encoding)
    if not (given or is_certain(encoding)):
        hint = advice(
            "if accents look wrong, name its encoding with --encoding, or save it as UTF-8",
            "if accents look wrong, save it as UTF-8",
        )
        message = f"this file is not UTF-8; it is read as {encoding}"
        findings.tell("warning", "guessed", message, Span(file), hint)
    return text
