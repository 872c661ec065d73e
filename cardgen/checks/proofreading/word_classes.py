"""The kinds of word that rules are made of: as lists, and as pieces of regular expressions."""

from cardgen.text.english import ACTORS, COUNTED, NUMBER_WORDS, plural_of

_IRREGULAR_VERBS = {"have": "has", "do": "does", "are": "is"}


def one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def with_s(word: str) -> str:
    """A noun's plural, or a verb's third person."""
    return _IRREGULAR_VERBS.get(word) or plural_of(word)


def all_with_s(words: str) -> str:
    return " ".join(map(with_s, words.split()))


VERBS = """add attach attack become begin block buy cancel choose control deal defeat destroy die
discard do draw enter exhaust fail flip gain get give have heal ignore leave look lose make move
pass pay place play prevent put receive recover reduce remove require resolve return reveal roll
sacrifice score search shuffle skip spend steal suffer take trash use win"""
NUMBERS = " ".join(word for word, number in NUMBER_WORDS.items() if number > 1)
WITHOUT_S = {with_s(word): word for word in f"{VERBS} {COUNTED} are".split()}

VERB = one_of(VERBS)
ACTOR = one_of(ACTORS)
ZONE = r"(?:hand|deck|library|graveyard|(?:discard|draw) pile|play area|supply)"
# With a capital, May and Will are names.
MODAL = "(?-i:may|must|can|cannot|can't|will|would|should|doesn't|don't)"
DETERMINER = one_of("a an the any your their its")
PREPOSITION = one_of("of to from into onto with for at on in by during")
NUMBER = one_of(rf"\d+ X one {NUMBERS}")
# What a verb's object starts with: a word, a signed number or an icon.
OBJECT = rf"(?:(?:{DETERMINER}|it|them|all|that|another|{NUMBER})\b|[+\-–−]\d|[\[{{])"
CLAUSE_START = r"(?:^|[\n(]|[.:;,!?•—–-] |\b(?:when|whenever|if|after|while|until|unless|then) )"
