"""What follows a clause: how long it lasts, how much it comes to, and how often it is done."""

from dataclasses import dataclass, replace

from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.rules import includes, meanings, rule
from cardgen.play.language.grammar.meanings import Amount, Condition, Duration, Place
from cardgen.play.language.grammar.parser import Phrase, Unreadable

THIS_TURN = Duration("turn", "this turn")


@dataclass(frozen=True)
class Tails:
    """Each is read only when the clause comes to it, since it may speak of the clause's object."""

    duration: Duration | None = None
    scale: Phrase[Amount] | None = None
    equal_to: Phrase[Amount] | None = None
    times: Phrase[Amount] | None = None
    until: Phrase[Condition] | None = None
    delay: Phrase[object] | None = None
    destination: Phrase[Place] | None = None
    is_instead: bool = False

    def adding(self, **more: object) -> "Tails":
        if any(getattr(self, name) for name in more):
            raise Unreadable
        return replace(self, **more)  # type: ignore[arg-type]


meanings(
    "duration",
    {
        "[for] this turn [only]|until end of [this] turn|for rest of [this] turn": THIS_TURN,
        "until [(start|beginning) of] your next turn": Duration(
            "my_next_start", "until your next turn"
        ),
        "until end of your next turn": Duration("my_next_end", "until the end of your next turn"),
    },
)
meanings("times", {"twice": Amount.of(2), "thrice": Amount.of(3)})
includes("tails", "tail")


@rule("times", "{number} times")
def _so_many_times(draft: Draft, number: Phrase[Amount]) -> Amount:
    return number(draft)


@rule("tails", "{tail} {rest: tails}")
def _several(draft: Draft, tails: Tails, tail: Phrase[Tails], rest: Phrase[Tails]) -> Tails:
    return rest(draft, tail(draft, tails))


@rule("tail", "{duration}")
def _lasting(draft: Draft, tails: Tails, duration: Phrase[Duration]) -> Tails:
    return tails.adding(duration=duration(draft))


@rule("tail", "permanently|for good|immediately|face (down|up)")
def _for_good(draft: Draft, tails: Tails) -> Tails:
    return tails


@rule("tail", "(for each|for every|per) {countable}")
def _for_each(draft: Draft, tails: Tails, countable: Phrase[Amount]) -> Tails:
    return tails.adding(scale=countable)


@rule("tail", "for each [one]", cost=0.5)
def _for_each_of_them(draft: Draft, tails: Tails) -> Tails:
    return tails.adding(scale=draft.language.phrase("countable", "of them"))


@rule("tail", "equal to {value}", cost=0.1)
def _equal_to(draft: Draft, tails: Tails, value: Phrase[Amount]) -> Tails:
    return tails.adding(equal_to=value)


@rule("tail", "{times}")
def _repeated(draft: Draft, tails: Tails, times: Phrase[Amount]) -> Tails:
    return tails.adding(times=times)


@rule("tail", "until {condition}")
def _until(draft: Draft, tails: Tails, condition: Phrase[Condition]) -> Tails:
    return tails.adding(until=condition)


@rule("tail", "{delay}")
def _later(draft: Draft, tails: Tails, delay: Phrase[object]) -> Tails:
    return tails.adding(delay=delay)


@rule("tail", "[,] putting (it|them) {destination}")
def _putting_it(draft: Draft, tails: Tails, destination: Phrase[Place]) -> Tails:
    return tails.adding(destination=destination)


@rule("tail", "instead")
def _instead(draft: Draft, tails: Tails) -> Tails:
    return tails.adding(is_instead=True)
