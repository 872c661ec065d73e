import re
from collections.abc import Iterator
from itertools import pairwise

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.name_patterns import any_of
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Game

_GAP = r"(?:&nbsp;|[ \u00a0*])+"
_HINT = "a loop over game.terms prints each with its own icon"


@rule("wrong-icon", "meaning")
def check(subject: Subject) -> Iterator[Finding]:
    """One term's icon stands before another term's label.

    Example: the rulebook says "{heart} Lung".

    It reads the rulebook, templates and cards. An icon of your own counts as a term, with its name
    as the label.
    """
    sets = _sets_of_icons(subject.game)
    labels = {label for own in sets for label in own}
    if not labels or subject.game.has_errors:
        return
    beside = re.compile(
        rf"(?<![}}] )(?:\{{(?P<icon>[\w/-]+)\}}{_GAP}|'(?P<quoted>[\w/-]+)', ')"
        rf"(?P<label>{any_of([*labels])})(?!\w)",
        re.IGNORECASE,
    )
    in_box = set(subject.box)
    on_cards = [own for own in subject.corpus.written if own.card and own not in in_box]
    for passage in (*subject.box, *on_cards):
        for match in beside.finditer(passage.text):
            group = "icon" if match["icon"] else "quoted"
            right = _right_icon(match[group], match["label"], sets)
            # In "Lung {lung} Heart {heart}", each icon follows its label.
            if right and not re.match(
                rf"{_GAP}\{{{re.escape(right)}\}}", passage.text[match.end() :]
            ):
                message = _message(match[group], match["label"], right)
                hint = f'did you mean "{right}"?' + ("" if passage.card else f" Or {_HINT}")
                yield subject.within(passage, match.span(group), message, right, hint)
    for one, other in pairwise(own for own in subject.box if own.kind == "template"):
        is_an_icon = one.field in ("icon", "picture") and other.field not in ("icon", "picture")
        if is_an_icon and (right := _right_icon(one.text, other.text.strip("*"), sets)):
            message = _message(one.text, other.text.strip("*"), right)
            yield subject.within(one, (0, len(one.text)), message, right)


def _message(icon: str, label: str, right: str) -> str:
    return f'the icon "{icon}" stands beside {label}, whose icon is {right}'


def _sets_of_icons(game: Game) -> list[dict[str, str]]:
    """Each has the icons of one set of terms, by label."""
    sets = [
        {term.label.lower(): icon for term in terms.values() if (icon := term.exposed.get("icon"))}
        for terms in game.terms.values()
    ]
    labelled = {label for own in sets for label in own}
    named = {name.lower(): name for name in game.icons if len(name) > 3}
    return [*sets, {label: name for label, name in named.items() if label not in labelled}]


def _right_icon(icon: str, label: str, sets: list[dict[str, str]]) -> str | None:
    label = label.lower()
    if any(own.get(label) == icon for own in sets):
        return None
    return next((own[label] for own in sets if label in own and icon in own.values()), None)
