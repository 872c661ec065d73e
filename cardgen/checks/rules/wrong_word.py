from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import EDGE, Corpus
from cardgen.checks.proofreading.lexicon import is_an_english_pair
from cardgen.checks.proofreading.patterns import Slip, SlipPattern, slips_of
from cardgen.checks.proofreading.slips import cased_like, is_inflection, slips_between
from cardgen.checks.proofreading.word_classes import (
    DETERMINER,
    MODAL,
    NUMBER,
    OBJECT,
    PREPOSITION,
    VERB,
    ZONE,
    one_of,
)
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

_OF_A_CARD = one_of(
    "owner controller cost own ability abilities effects? text power strength first next last"
)
_COMPARATIVE = one_of("more less fewer greater higher lower larger smaller rather")
_CONFUSIONS = (
    SlipPattern("", "you're", rf" (?:{ZONE}|opponents?|turn)\b", "your"),
    SlipPattern("", "you", rf" (?:{ZONE}|opponents?|choice)\b(?! {OBJECT})", "your"),
    SlipPattern(r"\b(?:of|during|on) ", "you", r" (?:next )?turn\b", "your"),
    SlipPattern("", "your", rf" (?!will)(?:{MODAL}|have|are|do|wish|choose|lose|get)\b", "you"),
    SlipPattern(
        r"\b(?:if|when|whenever|after) ", "your", rf" {VERB} (?:an?|the|this|\d+)\b", "you"
    ),
    SlipPattern(r"\w ", "your", r"(?=[.,](?!\.))", "you"),
    SlipPattern("", "it's", rf" {_OF_A_CARD}\b", "its"),
    SlipPattern(rf"\b{PREPOSITION} ", "it's", "", "its"),
    SlipPattern("", "its", r" (?:an?|the|not|your|been)\b", "it's"),
    SlipPattern("", "there they're", rf" (?:{ZONE}|own|turn)\b", "their"),
    SlipPattern("", "their", r" (?:is|are)\b", "there"),
    SlipPattern(rf"(?<!\bor )\b{_COMPARATIVE} ", "then", rf"(?! {VERB}\b)", "than"),
    SlipPattern(rf"(?<!\bor )\b{_COMPARATIVE} \w+ ", "then", r" (?:any|an?|the|\d+)\b", "than"),
    SlipPattern(rf"(?<!\bor )\b{_COMPARATIVE} ", "that", rf" {NUMBER}\b", "than"),
    SlipPattern(
        r"(?:^|[.,] |\band )", "the them", rf",? {VERB} (?:an?|the|your|it|\d+|all)\b", "then"
    ),
    SlipPattern(
        r"\byou ", "make many my", rf" {VERB} (?:an?|the|your|it|\d+|all|up|this|that)\b", "may"
    ),
    SlipPattern(r"(?:[.,]| and) ", "than", rf",? (?:{VERB}|you)\b", "then"),
    SlipPattern(
        "(?<!to )", "form", rf" (?:play|{DETERMINER} (?:\S+ )?(?:{ZONE}|game|top))\b", "from"
    ),
    SlipPattern(
        "", "loose looses", r" (?:\d+|all|the game)\b", lambda word: word.replace("oo", "o")
    ),
    SlipPattern(rf"(?:^|[.:] |\b{MODAL} |\bto )", "chose", "", "choose"),
    SlipPattern("", "too", rf" (?:{DETERMINER}|\d+)\b", "to"),
    SlipPattern(
        r"\b(?:top|bottom|end|start) ", "or off", rf" {DETERMINER} (?:{ZONE}|turn)\b", "of"
    ),
    SlipPattern(rf"\b{PREPOSITION} ", "and", r" (?:enemy|opponent|ally|additional|extra)\b", "an"),
    SlipPattern(r"\b(?:the|its|an|no) ", "affect", "", "effect"),
    SlipPattern(r"\b(?:is|are|be|not) ", "effected", r" by\b", "affected"),
)
# A word in more of the deck's texts than this is one of its own.
_RARE = 2


@rule("wrong-word", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A real word stands in the place of a similar one.

    Examples: "more then 3" and "shuffle it intro your deck".

    It knows the words that are often confused, and the stock phrases of card games. Flavor text is
    left alone.
    """
    corpus = subject.corpus
    if corpus.is_english:
        confused = slips_of(_CONFUSIONS, "seems to have the wrong word", corpus)
        for slip in (*confused, *_spoilt_phrases(corpus)):
            if slip.passage.text[slice(*slip.stretch)].lower() not in subject.own_words:
                yield subject.within(*slip)


def _spoilt_phrases(corpus: Corpus) -> Iterator[Slip]:
    """A stock phrase, with a word in its middle that English does not put there."""
    for passage in corpus.written:
        if not passage.is_rules:
            continue
        words, indexes = corpus.phrasing[passage.text]
        for at, (before, word, after) in enumerate(
            zip(words, words[1:], words[2:], strict=False), 1
        ):
            others = corpus.stock.between.get((before, after))
            if not others or word in corpus.stock.words or corpus.counts[word] > _RARE:
                continue
            pairs = [
                pair for pair in ((before, word), (word, after)) if all(map(str.isalpha, pair))
            ]
            if pairs and all(is_an_english_pair(*pair) for pair in pairs):
                continue
            wrong = passage.tokens[indexes[at]]
            # A sign, such as that for the card's own name, is no slip for a letter.
            if not wrong[0].isalpha() or (not wrong.islower() and before not in (EDGE, ".")):
                continue
            for other in others:
                if slips_between(word, other, 1) == 1 and not is_inflection(word, other):
                    usual = f"{before} {other} {after}".strip(f"{EDGE}., ").replace("#", "N")
                    message = f'"{wrong}" is out of place: cards usually say "{usual}"'
                    stretch = passage.stretch(indexes[at], indexes[at])
                    yield Slip(passage, stretch, message, cased_like(wrong, other))
                    break
