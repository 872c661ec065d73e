"""The findings of loading, layout and play, which every command reports, not `check` alone."""

from cardgen.checks.rule import explain

explain(
    "data",
    "error",
    {
        "toml-syntax": "A file is not valid TOML.",
        "yaml-syntax": "A file is not valid YAML, or YAML reads a value as something else.",
        "json-syntax": "A file is not valid JSON.",
        "csv-syntax": "A quotation mark in a CSV file is never closed.",
        "po-syntax": "A translation's PO file is not valid.",
        "encoding": "A file is not text in an encoding that could be read.",
        "unknown-format": "A file is of a kind that cardgen does not read.",
        "newer-format": "A file was made for a newer cardgen.",
        "missing-file": "A file that the game names is not there.",
        "unreadable-file": "A file is damaged, or cannot be opened.",
        "outside-folder": "A path or link leads out of the game's folder.",
        "limit": "Input is past one of cardgen's limits.",
        "rule-failed": """
            One of the checker's own rules broke, so what it looks for has not been checked.

            The other rules still report. A baseline cannot hide this.
            """,
        "pull-failed": "An online table could not be fetched, or would be saved over local edits.",
        "no-header": "A game's table has no header row, so its columns need naming.",
        "broken-cell": "A workbook's cell shows an error, or has a formula with no stored result.",
        "no-cards": "There is nothing to print.",
        "missing-field": "A field, key or column that is required is absent.",
        "unknown-field": "A field, key or column is not declared.",
        "repeated-field": "A key is given twice, so one value would be lost.",
        "reserved-name": "A name is kept by cardgen for itself, or cannot go in a file's name.",
        "unknown-type": "A field is declared with a type that does not exist.",
        "wrong-type": "A value is not of its field's type.",
        "unknown-value": "A value is not among those that its field allows.",
        "out-of-range": "A number is too small or too large for its field.",
        "unknown-effect": "An effect is not declared.",
        "misplaced-effect": "An effect is in a field that does not take its kind.",
        "expression-syntax": "Jinja in a phrase, template or rulebook cannot be read.",
        "expression-failed": "Jinja in a phrase, template or rulebook failed as it ran.",
        "undefined-name": "Jinja reads a name or a field that does not exist.",
    },
)
explain(
    "data",
    "warning",
    {
        "yaml-comment": 'YAML takes part of a value for a comment, because it starts with "#".',
        "ragged-row": "A row has more cells than the header, perhaps from an unquoted separator.",
        "left-out": "A deck is of a size or kind that the chosen target or layout cannot take.",
        "stale-translation": """
            A PO file's entry is fuzzy, or its original has changed, so the original is printed.

            It is also reported if the game's own files have other words for the same text.
            """,
        "wrong-total": "A deck's cards do not add up to its declared total.",
        "unsure-reading": """
            The number of cards may be wrong. A row may be a heading, a sheet may hold no cards, or
            a column may give the copies. The hint has the options that settle it.
        """,
        "dangling-reference": """
            A field names a card that is not in the game, or that can never be meant there.

            A field of type `card` may require a `deck`, and a field that the card is `having`.
            """,
    },
)
explain(
    "data",
    "note",
    {"guessed": "cardgen has guessed how to read a file, and says how to overrule it."},
)
explain(
    "print",
    "error",
    {
        "text-overflow": "Text does not fit its box, even at its smallest size.",
        "outside-trim": "Text runs past the edge of the card.",
        "missing-glyph": "No font has one of the characters. In an SVG it is a warning.",
        "unknown-icon": "No icon has this name.",
        "missing-art": "A picture's file is not there.",
        "unreadable-art": "A picture's file is damaged, or is no picture.",
        "unsafe-art": "An SVG refers to another file or an address.",
        "unknown-font": "A font is not in the theme, or not bundled.",
        "unreadable-font": "A font's file cannot be used.",
        "unknown-color": "A colour cannot be read.",
        "unknown-template": "No template has this name.",
        "unknown-element": "A template has an element of no known kind.",
        "unknown-component": "A template uses a component that is not defined.",
        "unknown-slot": "A template fills a slot that is not drawn.",
        "unknown-style": "A template uses a style that is not defined.",
        "template-loop": "A template, component, style or name depends on itself.",
        "no-flow": "A rulebook's page has no room for its text.",
    },
)
explain(
    "print",
    "warning",
    {
        "ambiguous-art": """
            Several different pictures fit a name that is given without its folder or suffix.
            """,
        "rulebook-markup": """
            Something in the rulebook's Markdown cannot be set, and prints as typed or not at all.

            It may be HTML, a footnote with no mark or no text, or a picture in a heading or a
            table. A comment that is never closed is an error.
            """,
    },
)
explain(
    "print",
    "note",
    {
        "installed-font": "A font of this machine stood in for missing characters.",
        "font-style": "A font has no italic or no bold, so that text is set in its regular.",
        "font-licence": "A font's file says that it may not be embedded in a PDF.",
        "bleed-in-art": "A picture that fills the card seems to include bleed.",
        "no-hyphenation": "There are no rules for dividing words in the game's language.",
        "kept": "Files that another kind of run made were moved out of the way, or left in place.",
        "scaled": "A piece that fills a page was made a little smaller, to fit other paper.",
        "cutter": "The settings that a cutting machine's program needs for these sheets.",
        "no-version": "A game was released with no version.",
        "unprinted": "An exported spreadsheet lacks columns, because no card prints them.",
        "credit": "An export uses icons whose licence asks for a credit, which only you can place.",
    },
)
explain(
    "play",
    "error",
    {
        "broken-invariant": """
            Something that must always hold did not, in a sample game.

            No card may appear or vanish, no track may overflow, there must be a legal move, and
            each step must be possible. The finding gives the command that replays the game.
            """,
        "endless-game": "A sample game did not end.",
        "unplayed-effect": "A card has an effect that the ruleset does not know.",
        "no-ruleset": "The game names no ruleset that can be used.",
        "ruleset-failed": "The ruleset raised an exception.",
    },
)
explain(
    "play",
    "warning",
    {"unused-rule": "A phase, action or turn is never used. A slip for another is an error."},
)
explain(
    "play",
    "note",
    {"code-not-allowed": "The game's own Python ruleset runs only with --allow-code."},
)
explain(
    "house",
    "warning",
    {"unused-house-rule": "A house rule applies to no card, so it checks nothing."},
)
