import re
from collections.abc import Iterator

from cardgen.base.findings import Finding, nearest
from cardgen.checks.proofreading.glossary import key_of
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.comments import with_blank_comments

_NAME = r"[A-Z][\w'’-]+(?: (?:of |the |for )?[A-Z][\w'’-]+)*"
_RUN = re.compile(
    rf"(?P<lead>\b(?:plays?|draws?|discards?|reveals?) (?:the |an? )?)?"
    rf"(?P<bold>\*\*)?(?P<name>{_NAME})(?P<card>(?:\*\*)? card\b)?"
)

# Shorter ones are mostly abbreviations.
_SHORTEST_NAME = 4


@rule("rulebook-reference", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """The rulebook names a card that is not in the game.

    Example: the rulebook says "Ann plays Social Helper", but that card is now called Social Worker.

    Capitalised words are taken for a card's name if they follow a verb such as "plays" or "draws",
    come before "card", are in bold within a sentence, or are in a glossary. Words that appear
    anywhere in the game's data are accepted.
    """
    game = subject.game
    if not game.rulebook or game.has_errors or not subject.corpus.is_english:
        return
    known = _known_words(subject, game.rulebook.markdown)
    names = [card.name for card in subject.cards]
    for passage in subject.corpus.written:
        if passage.kind != "rulebook":
            continue
        for match in _RUN.finditer(passage.text):
            if _names_a_missing_card(match, known, subject):
                right = nearest(match["name"], names)
                message = f'the rulebook names "{match["name"]}", and no card has that name'
                hint = None if right else 'if it is no card, list it under "check: {words: […]}"'
                yield subject.within(passage, match.span("name"), message, right, hint)


def _known_words(subject: Subject, markdown: str) -> str:
    """The game's data and the rulebook's headings, with a space on each side of every word."""
    game = subject.game
    data = [p.text for p in subject.corpus.passages if p.kind != "rulebook" and p.field != "flavor"]
    data += [
        *game.decks,
        *(deck.title for deck in game.decks.values()),
        *game.icons,
        *game.parameters,
        *subject.settings.words,
    ]
    data += [*game.tables, *(name for deck in game.decks.values() for name in deck.fields)]
    data += re.findall(r"(?m)^#+ .*", with_blank_comments(markdown))
    return f" {key_of(' '.join(data))} "


def _names_a_missing_card(match: re.Match[str], known: str, subject: Subject) -> bool:
    key = re.sub(r"['’]s$", "", key_of(match["name"]))
    words = key.split()
    before = match.string[max(match.start() - 80, 0) : match.start()]
    opens = not (match["lead"] or re.search(r"[\w,] +$|[\w,]\n *$", before))
    # The first word of a sentence has its capital anyway.
    forms = [key, " ".join(words[1:])] if opens else [key]
    stems = (re.sub("(ies|s|y)$", "", form) for form in forms)
    if len(key) < _SHORTEST_NAME or any(stem and f" {stem}" in known for stem in stems):
        return False
    if opens and len(words) == 1 and (key in subject.lexicon.common or subject.corpus.forms[key]):
        return False
    is_marked = match["lead"] or match["card"] or match["bold"]
    return bool(is_marked or subject.glossary.entries_for(key))
