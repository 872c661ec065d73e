"""Simple templates to start from, filled in with a deck's own fields."""

import re
from collections.abc import Iterator

from cardgen.base.findings import require_known
from cardgen.base.shipped_files import ASSETS
from cardgen.editing.yaml_parts import written
from cardgen.expressions import expression_for
from cardgen.model.game import Deck
from cardgen.model.roles import BACK

DESIGNS = ("framed", "plain", "blank")
_PLACED_ROLES = ("name", "cost", "art", "type", "text", "flavor")
_UNPRINTED_ROLES = ("count", "id", "color")
# What a deck with no roles has.
_BUILT_IN = {role: role for role in ("name", "type", "text", "flavor")}
# A list's item, with the lines that are indented below it.
_ITEM = re.compile(r"(?m)^( *)- .*\"\$(\w+)\".*\n(?:\1  .*\n)*")


def design_for(deck: Deck, design: str) -> bytes:
    """An element goes if the deck has no field for it."""
    require_known("design", design, DESIGNS)
    roles = {field: role for field, role in deck.field_roles.items() if BACK not in role}
    roles = roles or _BUILT_IN
    fields = {role: [f for f in roles if roles[f] == role] for role in _PLACED_ROLES}
    values = {role: "\n".join(map(_shown, own)) for role, own in fields.items()}
    values["others"] = "   ".join(_labelled(deck, roles))

    def filled(item: re.Match[str]) -> str:
        role = item[2]
        if not values[role]:
            return ""
        condition = written(expression_for(fields[role][0])) if role in fields else ""
        lines = item[0].replace(f"$has_{role}", condition)
        return lines.replace(f'"${role}"', written(values[role], True))

    return _ITEM.sub(filled, (ASSETS / f"designs/{design}.yaml").read_text("utf-8")).encode()


def _shown(field: str) -> str:
    return f"{{{{ {expression_for(field)} }}}}"


def _labelled(deck: Deck, roles: dict[str, str]) -> Iterator[str]:
    for field, role in roles.items():
        if role not in (*_PLACED_ROLES, *_UNPRINTED_ROLES):
            label = re.sub(r"[{}*]", "", deck.header(field))
            is_given = f"{expression_for(field)} is not none"
            yield f"{{% if {is_given} %}}{label} **{_shown(field)}**{{% endif %}}"
