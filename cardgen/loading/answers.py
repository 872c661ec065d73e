"""A person's answers about a bare file, which are kept beside it."""

from collections import abc
from pathlib import Path

import yaml

from cardgen.base.changes import Change
from cardgen.base.findings import Findings, Problem, Span
from cardgen.loading.discovery import ANSWERS
from cardgen.model.reading import Topic
from cardgen.source.folder import Folder
from cardgen.source.nodes import as_mapping, check_keys, text_of
from cardgen.source.scalars import parse_boolean
from cardgen.source.yaml_reader import read_yaml

_SECTIONS = {"sheet": "holds cards", "count": "gives the copies", "row": "is a card"}
_HEAD = "# What cardgen was told about these cards. Delete a line to be asked again.\n"


def answers_file(path: Path) -> Path:
    return path / ANSWERS[1:] if path.is_dir() else path.with_name(path.name + ANSWERS)


def read_answers(path: Path, findings: Findings) -> dict[Topic, bool]:
    file = answers_file(path)
    folder = Folder(file.parent)
    if not folder.has(file.name):
        return {}
    root = as_mapping(read_yaml(folder, file.name, Span(str(file)), findings), findings)
    check_keys(root, list(_SECTIONS.values()), findings)
    answers = {}
    for kind, section in _SECTIONS.items():
        for name, node in as_mapping(root.given(section), findings).values.items():
            try:
                answers[Topic(kind, name)] = parse_boolean(text_of(node))
            except Problem as problem:
                findings.add(problem, node.span)
    return answers


def with_answers(path: Path, answers: abc.Mapping[Topic, bool]) -> Change:
    """The change that adds these to the answers about the file."""
    file = answers_file(path)
    before = Folder(file.parent).read_bytes(file.name) if file.is_file() else None
    every = read_answers(path, Findings()) | dict(answers)
    sections = {
        section: own
        for kind, section in _SECTIONS.items()
        if (own := {topic.name: answer for topic, answer in every.items() if topic.kind == kind})
    }
    text = yaml.safe_dump(sections, allow_unicode=True, sort_keys=False)
    return Change(file, before, (_HEAD + text).encode())
