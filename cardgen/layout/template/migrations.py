"""Templates that an earlier release shipped, and that stored games may still name."""

from cardgen.base.findings import Findings, Span
from cardgen.source.nodes import Mapping, as_mapping, moved_to
from cardgen.source.yaml_reader import parse_yaml

RENAMED = {"designed": "banner"}
# Each stands for a present template, with the names that its heirs could read.
_RETIRED = {
    "auto": """
extends: designed
let:
  kicker: "{{ design.kinds }}"
  price: "{{ design.corner }}"
  own_color: "{{ none }}"
  labelled: "{{ design.facts }}"
  palette: "{{ [design.tint] * 12 }}"
  tint_text: "{{ design.deep }}"
  wordiness: "{{ [text, flavor] | select | join | length }}"
  is_long: "{{ design.layout == 'dense' }}"
"""
}


def retired_template(name: str, asked_at: Span) -> Mapping | None:
    if name not in _RETIRED:
        return None
    findings = Findings()
    root = parse_yaml(_RETIRED[name], name, findings)
    return as_mapping(root and moved_to(root, asked_at._replace(file=name)), findings)
