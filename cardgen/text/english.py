"""Plurals and numbers in words."""

import re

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


def number_word(number: int) -> str:
    """In figures, if it has no word."""
    return next((word for word, value in NUMBER_WORDS.items() if value == number), str(number))


def plural_of(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(_TAKES_ES) else "s")


def singular_of(word: str) -> str:
    """For a word in lower case. It also takes the s off a verb. A singular stays as it is."""
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if _LOSES_ES.search(word):
        return word[:-2]
    return word[:-1] if _LOSES_S.search(word) else word
