"""The findings of loading, layout and play, which every command reports, not `check` alone."""

from cardgen.checks.rule import explain

explain(
    "data",
    "error",
    {
        "toml-syntax": "A file is not valid TOML, as when a text lacks its quotation marks.",
        "yaml-syntax": "A file is not valid YAML, as when a text with a colon lacks its quotes.",
        "json-syntax": "A file is not valid JSON, as when a comma is missing.",
        "csv-syntax": "A quotation mark in a CSV file is never closed.",
        "po-syntax": "A translation's PO file is not valid, as when a line has lost its `msgstr`.",
        "encoding": "A file cannot be read as text, as when a picture is named cards.csv.",
        "unknown-format": "A file is of a kind that cardgen does not read, such as a PDF.",
        "newer-format": "A file was made for a newer cardgen.",
        "missing-file": "A file that the game names is not there, perhaps because it was renamed.",
        "unreadable-file": "A file is damaged, or cannot be opened.",
        "outside-folder": "A path leads out of the game's folder, as `../cards.csv` does.",
        "limit": "Something is past one of cardgen's limits, such as a file of over 64 MiB.",
        "rule-failed": """
            One of cardgen's own checks crashed, so what it looks for has not been checked.

            This is a fault in cardgen, and not in your game. The other checks still report, and a
            baseline cannot hide this.
            """,
        "pull-failed": "An online sheet could not be fetched, or would overwrite your own edits.",
        "no-header": "A sheet has no row of headers, so its columns need naming.",
        "broken-cell": "A cell shows an error such as `#REF!`, or a formula has no saved result.",
        "no-cards": "There is nothing to print, as when every count is 0.",
        "missing-field": "A required field, key or column is absent, such as a card's cost.",
        "unknown-field": "A field, key or column is not declared, such as `csot` for `cost`.",
        "repeated-field": "A key is given twice, as on a card with two lines for `cost`.",
        "reserved-name": "A name is kept by cardgen for itself, or cannot go in a file's name.",
        "unknown-type": "A field is declared with a type that does not exist, such as `integr`.",
        "wrong-type": 'A value is of the wrong type, such as "three" for a whole number.',
        "unknown-value": "A value is not one of its field's choices, such as `rar` for `rare`.",
        "out-of-range": "A number is too small or too large for its field, such as a count of -1.",
        "unknown-effect": "A card has an effect that is not declared, such as `drow` for `draw`.",
        "misplaced-effect": "An effect is in a field that does not take its kind.",
        "expression-syntax": "Code in braces cannot be read, as in `{{ cost + }}`.",
        "expression-failed": "Code in braces cannot be worked out, as in `{{ cost / 0 }}`.",
        "undefined-name": "Code in braces has a name that does not exist, as in `{{ nmae }}`.",
    },
)
explain(
    "data",
    "warning",
    {
        "yaml-comment": "Part of a value is lost as a comment, as in `text: Take card #2`.",
        "ragged-row": "A row has more cells than the header, perhaps from a comma with no quotes.",
        "left-out": "A deck is of a size or kind that the chosen export or layout cannot take.",
        "stale-translation": """
            A translation is out of date, so the original is printed in its place.

            Example: you change "Pay 2" to "Gain 2", after the card has been translated.

            It also reports an entry that is marked fuzzy, and one that disagrees with a translation
            elsewhere in the game's files.
            """,
        "wrong-total": "A deck's cards do not add up to its `total`, as with 53 cards for 54.",
        "unsure-reading": """
            The number of cards may be wrong.

            Example: a row says only "Spells", and may be either a heading or a card.

            It may also be unsure whether a sheet holds cards, or whether a column gives the number
            of copies. The hint has the options that settle it.
            """,
        "dangling-reference": """
            A field names a card that is not in the game, or that cannot be meant there.

            Example: a card has `specialist: Cardiologist`, but that card has been renamed.

            A field of type `card` can require the card to be in some `deck`. With `having: FIELD`,
            it requires the card to have that field filled in.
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
        "missing-glyph": "No font has a character, such as an emoji. In an SVG it is a warning.",
        "unknown-icon": "No icon has this name, as with `{fyre}` for `{fire}`.",
        "missing-art": "A picture's file is not there, as with fox.png for fox.jpg.",
        "unreadable-art": "A picture's file is damaged, or is no picture.",
        "unsafe-art": "An SVG draws from another file or from a web address.",
        "unknown-font": "A font is neither in the theme nor one of cardgen's own.",
        "unreadable-font": "A font's file cannot be used.",
        "unknown-color": "A colour cannot be read, such as `#12345`.",
        "unknown-template": "No template has this name.",
        "unknown-element": "A template has an element of no known kind, such as `txet`.",
        "unknown-component": "A template uses a component that is not defined.",
        "unknown-slot": "A template fills a slot that is not drawn.",
        "unknown-style": "A template uses a style that is not defined.",
        "template-loop": "A template, component, style or name depends on itself.",
        "no-flow": "The template for the rulebook's pages has no room for the text.",
    },
)
explain(
    "print",
    "warning",
    {
        "ambiguous-art": """
            Several different pictures fit the name that a card gives.

            Example: a card's art is `fox`, and beside your sheet are both fox.png and fox.jpg.
            """,
        "rulebook-markup": """
            Something in the rulebook cannot be laid out, and prints as typed or not at all.

            Example: the rulebook has the footnote mark `[^1]`, but no text for that footnote.

            HTML counts too, and so does a picture in a heading or a table. A comment that is never
            closed is an error.
            """,
    },
)
explain(
    "print",
    "note",
    {
        "installed-font": "A font on this computer stood in for characters that yours lack.",
        "font-style": "A font has no italic or no bold, so that text is set in its regular.",
        "font-licence": "A font's file says that it may not be embedded in a PDF.",
        "bleed-in-art": "A picture that fills the card seems to include bleed.",
        "no-hyphenation": "cardgen cannot hyphenate words in the game's language.",
        "kept": "Files from another kind of run were moved out of the way, or left in place.",
        "scaled": "A piece that fills a page was made a little smaller, to fit other paper.",
        "cutter": "This gives the settings that a cutting machine needs for these sheets.",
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
            Something that must always be true was not, in a sample game.

            Example: it is a player's turn, and they have no legal move.

            No card may appear or vanish, no track may overflow, and each step must be possible. The
            finding gives a command that replays the game.
            """,
        "endless-game": "A sample game did not end, as when nobody can reach the goal.",
        "unplayed-effect": "A card has an effect that the ruleset does not know.",
        "no-ruleset": "The game names no ruleset that can be used.",
        "ruleset-failed": "A ruleset in Python stopped with an exception.",
    },
)
explain(
    "play",
    "warning",
    {"unused-rule": "A phase, action or turn of the ruleset is never used."},
)
explain(
    "play",
    "note",
    {"code-not-allowed": "The game's own Python ruleset runs only with --allow-code."},
)
explain(
    "house",
    "warning",
    {"unused-house-rule": "A house rule applies to no card, as with `where: rarity == 'rar'`."},
)
