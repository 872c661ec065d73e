"""Plurals and numbers in words."""

import re
from functools import lru_cache

# Capitals may be all that tells shorter words apart, as with the tiles a and A.
SHORTEST_LABEL = 3
NUMBER_WORDS = {
    "zero": 0,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "eleven": 11,
    "twelve": 12,
    "twenty": 20,
}

# Those who do things.
ACTORS = """player opponent enemy ally creature unit character hero minion monster owner controller
attacker defender"""
# Things that are counted, as damage and gold are not.
COUNTED = f"""{ACTORS} card token counter marker point coin action space tile turn round resource
credit copy item spell wound cube buy"""

# A word with one of these endings takes -es.
_TAKES_ES = ("s", "x", "ch", "sh", "hero", "Hero")
# Of the words in -ses, most are like "phases", and only lose their s.
_LOSES_ES = re.compile("(?:ch|sh|ss|x|ro)es$")
_LOSES_S = re.compile("..[^sui]s$")
_IRREGULAR = """build/built buy/bought cast/cast choose/chosen deal/dealt draw/drawn equip/equipped
    freeze/frozen give/given lose/lost make/made put/put scrap/scrapped sell/sold set/set
    spend/spent steal/stolen stop/stopped take/taken tap/tapped untap/untapped win/won"""
_PARTICIPLES = dict(pair.split("/") for pair in _IRREGULAR.split())


def number_word(number: int) -> str:
    """In figures, if it has no word."""
    return next((word for word, value in NUMBER_WORDS.items() if value == number), str(number))


def plural_of(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(_TAKES_ES) else "s")


def past_of(verb: str) -> str:
    """Its participle, as in "a card that was drawn"."""
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ied"
    return _PARTICIPLES.get(verb) or verb + ("d" if verb.endswith("e") else "ed")


@lru_cache(maxsize=1024)
def verbs_for(participle: str) -> tuple[str, ...]:
    """Those that it may be the participle of."""
    likely = (*_PARTICIPLES, participle[:-1], participle[:-2], participle[:-3] + "y")
    return tuple(verb for verb in likely if verb and past_of(verb) == participle)


def singular_of(word: str) -> str:
    """For a word in lower case. It also takes the s off a verb. A singular stays as it is."""
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if _LOSES_ES.search(word):
        return word[:-2]
    return word[:-1] if _LOSES_S.search(word) else word
