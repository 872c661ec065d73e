from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.agreement import disagreements
from cardgen.checks.proofreading.patterns import SlipPattern, slips_of
from cardgen.checks.proofreading.word_classes import (
    ACTOR,
    DETERMINER,
    MODAL,
    NUMBER,
    VERB,
    WITHOUT_S,
    ZONE,
    with_s,
)
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.english import ACTORS

_LOST_WORDS = (
    SlipPattern(
        rf"\b(?:return|add|move|attach|put|shuffle) (?:it|them|th(?:is|at) (?:card|{ACTOR})) ",
        "a an any the your their its",
        rf" (?:\S+ )?(?:{ZONE}|{ACTOR})",
        "to {}".format,
    ),
    SlipPattern(
        rf"\bdeals? {NUMBER} damage ",
        "a an each target that the",
        rf" (?:\w+ )?{ACTOR}(?=[.,])",
        "to {}".format,
    ),
    SlipPattern(r"\bequal ", "the", r" number\b", "to {}".format),
    SlipPattern(rf"\b{VERB}s? up ", "2 3", r" cards\b", "to {}".format),
    SlipPattern(
        r"\b(?:the|on) (?:top|bottom|end|start)(?: cards?)? ",
        "the your their",
        rf" (?:{ZONE}|turn|round)\b",
        "of {}".format,
    ),
    SlipPattern(r"\blooks? ", "the your their", rf" (?:top|{ZONE})\b", "at {}".format),
    SlipPattern(
        r"\b(?:at|draw|reveal|discard) ", "top", r" (?:\d+ )?cards? of the\b", "the {}".format
    ),
)
_SPARE_WORDS = (
    SlipPattern(rf"\b{MODAL} ", "to", rf" {VERB}\b", None),
    SlipPattern(r"\b(?-i:an?|your|their) ", "the", r"(?-i: [a-z]+)", None),
    SlipPattern(r"\b(?-i:the|an?) ", "your their", r"(?-i: [a-z]+)", None),
)
_PLURALS = (
    SlipPattern(
        rf"\b(?:one|each|any|{NUMBER}) of (?:your|their) ",
        ACTORS,
        r"(?=[.,;]|$| (?:to|and|in)\b)",
        with_s,
    ),
)
_LOST_VERBS = (
    SlipPattern(
        r"(?:^|[.:] )(?:each|target) (?:player|opponent) ", "the a an", r"(?-i: [a-z]+)", None
    ),
    SlipPattern(rf"\byou {MODAL} ", "the a an your", r"(?-i: [a-z]+)", None),
    SlipPattern(r"\bif ", "is", r" (?!\w+ or)", "it {}".format),
)
_APOSTROPHES = (
    SlipPattern(
        r"\b(?:its|an?|each|that|target|another) ",
        "owners controllers opponents players enemies",
        rf" (?:{ZONE}|turn)\b",
        lambda plural: f"{WITHOUT_S[plural]}'s",
    ),
    SlipPattern(
        rf"\b(?:{NUMBER}|all) ",
        "card's token's point's counter's",
        rf"(?=[.,]| (?:from|to|of|in|on) {DETERMINER})",
        lambda word: word[:-2] + "s",
    ),
)


@rule("grammar", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """Words do not agree with one another, or a small word is missing or spare.

    Examples: "a enemy", "draw 2 card" and "each player draw a card".

    It knows how card text is worded in English, so it needs no other cards to compare with. Flavor
    text is left alone.
    """
    corpus = subject.corpus
    if corpus.is_english:
        for slip in (
            *disagreements(corpus),
            *slips_of(_LOST_WORDS, "lacks a word", corpus),
            *slips_of(_LOST_VERBS, "lacks a word", corpus),
            *slips_of(_PLURALS, "needs a plural", corpus),
            *slips_of(_SPARE_WORDS, "has a word too many", corpus),
            *slips_of(_APOSTROPHES, "has its apostrophe wrong", corpus),
        ):
            yield subject.within(*slip)
