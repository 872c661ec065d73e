"""ruleset-reference.md, from the descriptions of keys, steps and names."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.play.language.building.names import BUILT_IN
from cardgen.play.language.grammar.word_keys import ENTRY_KEYS, WORDS_KEYS
from cardgen.play.language.keys import Key
from cardgen.play.language.reading import verbs
from cardgen.play.language.reading.effects import EFFECT, TRIGGER
from cardgen.play.language.reading.steps import VERBS, StepVerb
from cardgen.play.language.reading.strategies import WISH
from cardgen.play.language.ruleset_keys import COUNTER_KEYS, FIELD_KEYS, RULES_KEYS, ZONE_KEYS
from reference.markdown import block, bullets, code_list, table, wrapped

OPENING = """# The ruleset: reference

This page lists everything that you can write in a ruleset, each with an example. It is for looking
things up. To learn how the parts fit together, read [Writing a ruleset](ruleset.md) first.

Every example works in the small game [Bazaar](../examples/bazaar), which has the zones `deck`,
`market`, `discard`, `hand` and `board`, and the counters `pot`, `gold`, `fame` and `wounds`. To try
one, put it in a new file beside that game's `rules.yaml`, such as `trial.yaml`:

```yaml
extends: rules.yaml
zones:
  vault: {for: player, seen_by: owner}
```

Then watch a game with `cardgen replay bazaar --rules bazaar/trial.yaml --bot random`."""


class KeyTable(NamedTuple):
    """`path` has the keys under which its examples go."""

    heading: str
    path: tuple[str, ...]
    keys: Mapping[str, Key]
    about: str = ""


_OF_THE_TABLE = (
    KeyTable("## The file", (), RULES_KEYS, "A ruleset needs `zones`, and a `turn` or a `round`."),
    KeyTable("## A zone", ("zones",), ZONE_KEYS, "A zone is a place where cards lie, in order."),
    KeyTable(
        "## A counter", ("counters",), COUNTER_KEYS, "A counter is a value that changes in play."
    ),
    KeyTable(
        "## A field",
        ("fields",),
        FIELD_KEYS,
        "A ruleset can read any column of your cards. Declare a field to say that it needs one, "
        "or to let sheets give it in several ways.",
    ),
)
_OF_PLAY = (
    KeyTable(
        "## An action",
        ("actions",),
        verbs.choices.ACTION,
        "An action is a move that the steps `one_of` and `any_number_of` can offer.",
    ),
    KeyTable(
        "## A trigger",
        ("triggers",),
        TRIGGER,
        "A trigger does steps whenever an event is announced.",
    ),
    KeyTable(
        "## An effect",
        ("effects",),
        EFFECT,
        "An [effect](ruleset.md#effects) gives a meaning to some words on a card.",
    ),
    KeyTable(
        "## A wish",
        ("strategies",),
        WISH,
        "A strategy is a list of wishes. It makes a move for the first wish that it can.",
    ),
)
_OF_WORDS = (
    KeyTable(
        "## Words",
        ("words",),
        WORDS_KEYS,
        "These teach cardgen the [words of your card "
        "text](reading-card-text.md#teaching-it-words). The last column has card text that is "
        "read with the example.",
    ),
    *(KeyTable(f"### {name.title()}", ("words", name), own) for name, own in ENTRY_KEYS.items()),
)
KEY_TABLES = (*_OF_THE_TABLE, *_OF_PLAY, *_OF_WORDS)
_STEPS = """## Steps

Steps are written in a list, and are done in order. They go under `setup`, `round`, `turn` or
`phases`, or in the `do` or `does` of something else. `me` is the player for whom a step is done."""
_NAMES = """## Names

Any expression can use these names, beside your own zones, counters and parameters. A name such as
`card.owner` follows any card and a dot. Expressions also have [filters](filters.md)."""


def _meaning(key: Key) -> str:
    choices = f" One of {code_list(key.choices)}." if len(key.choices) > 1 else ""
    return f"{key.about}{choices}" + (f" By default `{key.default}`." if key.default else "")


def _keys(own: KeyTable) -> Iterator[str]:
    yield own.heading
    steps = ", and under ".join(f"`{name}`" for name in own.path)
    if about := f"{own.about} {f'These examples go under {steps}.' if steps else ''}".strip():
        yield wrapped(about)
    rows = [[f"`{key.name}`", _meaning(key), f"`{key.example}`"] for key in own.keys.values()]
    if own.path[:1] == ("words",):
        texts = (key.reads for key in own.keys.values())
        with_texts = ([*row, text] for row, text in zip(rows, texts, strict=True))
        yield table("Key | Meaning | Example | Card text", with_texts)
    else:
        yield table("Key | Meaning | Example", rows)


def example_of(verb: StepVerb) -> str:
    return textwrap.dedent(verb.example).strip()


def _step(verb: StepVerb) -> Iterator[str]:
    yield from (f"### `{verb.name}`", wrapped(verb.about))
    if verb.keys:
        yield bullets(
            f"`{key.rstrip('!')}`{' (required)' if key.endswith('!') else ''}: {about}"
            for key, about in verb.keys.items()
        )
    yield block("yaml", example_of(verb))


def parts() -> Iterator[str]:
    yield OPENING
    for own in _OF_THE_TABLE:
        yield from _keys(own)
    yield _STEPS
    for verb in VERBS.values():
        yield from _step(verb)
    for own in _OF_PLAY:
        yield from _keys(own)
    names = (
        (f"`{name}`" if holder == "game" else f"`{holder}.{name}`", own.about, f"`{own.example}`")
        for holder, built_in in BUILT_IN.items()
        for name, own in built_in.items()
    )
    yield from (_NAMES, table("Name | Meaning | Example", names))
    for own in _OF_WORDS:
        yield from _keys(own)
