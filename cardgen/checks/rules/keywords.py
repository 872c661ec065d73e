import re
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.slips import is_inflection, near
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# A word or two that stand by themselves on a line, or in a list at its start, with any number.
_LISTED = re.compile(r"(?P<word>[^\W\d_]+(?:[ -][^\W\d_]{2,})?)(?: (?P<number>\d+|[XYZ]))?")
_ITEM = re.compile(r"[^\s,;][^,;]*")
_LINE = re.compile(r"[^\n]+")
_WORD = re.compile(r"[^\W\d_]{4,}")


def _rules_texts(subject: Subject) -> list[Passage]:
    return [p for p in subject.corpus.written if p.card and p.is_rules]


def _listed(passage: Passage) -> Iterator[re.Match[str]]:
    text = passage.printed
    for line in _LINE.finditer(text):
        end = line.start() + len(line[0].rstrip(" ."))
        items = [
            _LISTED.fullmatch(text, *m.span()) for m in _ITEM.finditer(text, line.start(), end)
        ]
        if all(items):
            yield from filter(None, items)


@rule("near-keyword", "meaning")
def near_keywords(subject: Subject) -> Iterator[Finding]:
    """A word is one letter away from a keyword, so it gets neither the keyword's style nor its
    reminder.

    Example: a card says "Flyng" for Flying.

    A real word, such as "Frying", is reported only where a keyword would stand, as on a line by
    itself.
    """
    keywords = subject.game.keywords
    forms = {form.lower(): form for keyword in keywords.values() for form in keyword.forms}
    if not forms:
        return
    for passage in _rules_texts(subject):
        words = _WORD.finditer(passage.printed)
        places = {m.span() for m in words if not subject.lexicon.allows(m[0].lower())}
        listed = {item.span("word") for item in _listed(passage)}
        for start, end in sorted(places | listed):
            word = passage.printed[start:end]
            found = [] if word.lower() in forms else near(word.lower(), list(forms), 1)
            if found and ((start, end) in listed or not is_inflection(word.lower(), found[0])):
                right = forms[found[0]] if word[0].isupper() else found[0]
                message = f'"{word}" is a slip away from the keyword {forms[found[0]]}'
                yield subject.within(passage, passage.stretch_of(start, end), message, right)


@rule("keyword-number", "meaning")
def keyword_numbers(subject: Subject) -> Iterator[Finding]:
    """A keyword lacks the number that its reminder needs, or has one that its reminder ignores.

    Example: a card says just "Armor", and the reminder is "Prevent {{ n }} damage."
    """
    keywords = subject.game.keywords
    if not keywords:
        return
    for passage in _rules_texts(subject):
        for item in _listed(passage):
            for keyword, match in keywords.find(item[0]):
                is_whole = match["word"] == item["word"]
                if is_whole and keyword.reminder and keyword.takes_a_number != bool(item["number"]):
                    message, hint = f"{keyword.name} needs a number", f'write "{item["word"]} 2"'
                    if item["number"]:
                        message = f"{keyword.name} has a number, which its reminder does not use"
                        hint = 'take it out, or put "{{ n }}" in the reminder'
                    stretch = passage.stretch_of(*item.span())
                    yield subject.within(passage, stretch, message, hint=hint)


@rule("unused-keyword", "data")
def unused_keywords(subject: Subject) -> Iterator[Finding]:
    """A keyword is declared, but no card has it.

    Example: game.yaml explains Flying, but no card flies.
    """
    game = subject.game
    if not game.keywords or game.has_errors or game.folder.bases:
        return
    texts = (passage.printed for passage in subject.passages if passage.card)
    used = {keyword for text in texts for keyword, _ in game.keywords.find(text)}
    for name, keyword in game.keywords.items():
        if keyword not in used:
            message = f'the keyword "{name}" is on no card'
            yield subject.about(None, None, message, "use it, or remove it", span=keyword.span)


@rule("own-name", "meaning")
def own_names(subject: Subject) -> Iterator[Finding]:
    """A card spells out its own name, in a game that has a sign for that.

    Example: Ember Fox says "Ember Fox deals 2 damage", where the game writes "~ deals 2 damage". If
    you rename the card or copy its row, that text keeps the old name.
    """
    sign = subject.game.own_name
    if not sign:
        return
    for passage in _rules_texts(subject):
        name = passage.card.name if passage.card else ""
        if name in passage.printed and name not in subject.game.keywords:
            for match in re.finditer(
                rf"(?<!\w)(?<!named ){re.escape(name)}(?!\w)", passage.printed
            ):
                message = f"it spells out its own name, for which the game has {sign}"
                yield subject.within(passage, passage.stretch_of(*match.span()), message, sign)
