"""Files that say which format they have."""

from cardgen.base.findings import Findings, GameError, Span
from cardgen.base.version import FORMAT
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Scalar, as_mapping
from cardgen.source.yaml_reader import read_yaml


def read_versioned(folder: Folder, name: str, asked_at: Span, findings: Findings) -> Mapping:
    """Raises GameError if the file cannot be read, or is newer: its keys would all seem wrong."""
    node = read_yaml(folder, name, asked_at, findings)
    if node is None:
        raise GameError(findings)
    root = as_mapping(node, findings)
    version = root.given("format")
    if isinstance(version, Scalar) and version.text.isdecimal() and float(version.text) > FORMAT:
        message = f"this file has format {version.text}, and this cardgen reads format {FORMAT}"
        findings.error("newer-format", message, version.span, "upgrade cardgen")
        raise GameError(findings)
    return root
