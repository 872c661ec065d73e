"""Dice, coins and percentages."""

from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import roll
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.amounts import comparison
from cardgen.play.language.grammar.english.joining import under
from cardgen.play.language.grammar.english.rules import from_the_lexicon, meanings, rule
from cardgen.play.language.grammar.formulas import all_of, any_of, related
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import Amount, Comparison, Condition, Referent
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Relation

_USUAL_SIDES = 6
_DICE = (4, 6, 8, 10, 12, 20, 100)
_HEADS, _TAILS = 1, 2


@rule("deeds", "[you has] [a] {percent: number} % chance to {run: deeds}")
def _by_chance(draft: Draft, percent: Phrase[Amount], run: Phrase[str]) -> str:
    chance = percent(draft)
    test = related(roll(constant(100)), Relation.AT_MOST, chance.value)
    return under(draft, lambda: Condition(test, f"a {chance.words}% chance comes up"), run)


def _throw(draft: Draft, sides: int, noun: str) -> Expr:
    """Nothing comes of it until a later clause speaks of how it fell."""
    draft.begin_doing()
    fallen, words = draft.keep(roll(constant(sides))), f"the {noun}"
    # It is no card or player, so "it" passes over it.
    draft.mention(Referent(lists.list_with(fallen), frozenset(), words, words, fallen, noun=noun))
    return fallen


def _thrown(draft: Draft, noun: str) -> Expr:
    found = next((own for own in draft.looking_back() if own.noun == noun), None)
    if not (found and found.one):
        raise Unreadable(f"there has been no {noun}")
    draft.recall(found)
    return found.one


@from_the_lexicon
def _dice(language: Language) -> None:
    for sides in _DICE:
        for words in (
            f"d{sides}",
            f"{sides}-sided die",
            f"{sides} sided die",
            *["die", "dice"] * (sides == _USUAL_SIDES),
        ):
            stems = language.labels.vocabulary.stems(words)
            language.grammar.add(stems, Production("die", always(sides)))


@rule("predicate", "(roll|throw) [a] {die}")
def _rolls(draft: Draft, die: Phrase[int]) -> str:
    draft.last_amount = Amount(_throw(draft, die(draft), "roll"), "the roll")
    return f"roll a d{die(draft)}"


@rule(
    "open amount",
    "roll|result|(number|amount) [you] rolled",
    fits=lambda said: said.first.follows_the,
)
def _the_roll(draft: Draft) -> Amount:
    return Amount(_thrown(draft, "roll"), "the roll")


@rule("faces", "{face: number} [[,] [or] {rest: faces}]")
def _a_face(
    draft: Draft, face: Phrase[Amount], rest: Phrase[Comparison] | None = None
) -> Comparison:
    one = comparison(Relation.EQUAL, face(draft))
    if not rest:
        return one._replace(words=face(draft).words)
    others = rest(draft)
    words = f"{face(draft).words} or {others.words}"
    return Comparison(lambda fallen: any_of(one.holds(fallen), others.holds(fallen)), words)


@rule("faces", "{low: number} (-|to) {high: number}")
def _a_row_of_faces(draft: Draft, low: Phrase[Amount], high: Phrase[Amount]) -> Comparison:
    least, most = (
        comparison(Relation.AT_LEAST, low(draft)),
        comparison(Relation.AT_MOST, high(draft)),
    )
    words = f"{low(draft).words} to {high(draft).words}"
    return Comparison(lambda fallen: all_of(least.holds(fallen), most.holds(fallen)), words)


@rule("faces", "{low: number} +")
def _faces_from(draft: Draft, low: Phrase[Amount]) -> Comparison:
    return comparison(Relation.AT_LEAST, low(draft))


@rule(
    "fall",
    "[a roll of] [a] ({faces}|{faces: comparison})",
    fits=lambda said: not said.parts["faces"].first.is_an_article,
)
@rule(
    "fact",
    "(you (roll|rolled)|(roll|result) is) [a] ({faces}|{faces: comparison})",
    fits=lambda said: not said.parts["faces"].first.is_an_article,
)
def _fell_on(draft: Draft, faces: Phrase[Comparison]) -> Condition:
    asked = faces(draft)
    return Condition(asked.holds(_thrown(draft, "roll")), f"the roll is {asked.words}")


@rule("predicate", "(flip|toss) a coin")
def _flips(draft: Draft) -> str:
    _throw(draft, _TAILS, "toss")
    return "toss a coin"


meanings(
    "side of a coin", {"heads|you win [flip|toss]": _HEADS, "tails|you lose [flip|toss]": _TAILS}
)


@rule("fall", "{side: side of a coin}")
@rule("fact", "[it (is|lands [on]|comes up)] {side: side of a coin}")
def _came_up(draft: Draft, side: Phrase[int]) -> Condition:
    test = related(_thrown(draft, "toss"), Relation.EQUAL, constant(side(draft)))
    return Condition(test, f"the toss is {'heads' if side(draft) == _HEADS else 'tails'}")


@rule(
    "deeds",
    "{clause} : {run}",
    fits=lambda said: any(map(said.parts["clause"].find, ("rolls", "flips"))),
)
def _as_it_falls(draft: Draft, clause: Phrase[str], run: Phrase[str]) -> str:
    return f"{clause(draft)}, then {run(draft)}"


@rule("deeds", "on {fall} [,|:] {run}")
def _on_a_fall(draft: Draft, fall: Phrase[Condition], run: Phrase[str]) -> str:
    return under(draft, lambda: fall(draft), run)
