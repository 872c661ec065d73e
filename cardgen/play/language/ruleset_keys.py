"""The keys of a ruleset's file, and of its zones, counters and fields."""

from cardgen.play.language.keys import by_name, flag, integer, section, text, texts

AUDIENCES = ("everyone", "owner", "team", "others", "nobody")

RULES_KEYS = by_name(
    integer("format", "The version of the file's format, which is 1.", "format: 1"),
    text("extends", "A kit, or another ruleset's file, that this one adds to.", "extends: duel"),
    text("about", "One line that says what kind of game it is.", "about: Build a bazaar."),
    text("players", "How many can play: a number or a range.", "players: 2-5", default="2-4"),
    integer(
        "usual_players",
        "How many play if you do not ask for a number.",
        "usual_players: 3",
        minimum=1,
    ),
    section(
        "parameters",
        "Named values that you can change from one playtest to the next.",
        "parameters: {goal: 12}",
    ),
    section(
        "fields",
        "The [columns](#a-field) that the ruleset needs from your cards.",
        "fields: {cost: number}",
    ),
    section("zones", "The [places](#a-zone) where cards lie.", "zones: {vault: {for: player}}"),
    section(
        "counters", "The [values](#a-counter) to keep track of.", "counters: {debt: {for: player}}"
    ),
    section(
        "define",
        "Your own names for [expressions](ruleset.md#naming-an-expression).",
        "define: {player.rich: gold >= 10}",
    ),
    section(
        "shown", "Names from `define` whose value for each player is shown to all.", "shown: [army]"
    ),
    section("setup", "The [steps](#steps) that are done once, at the start.", "setup: [deal: 5]"),
    section(
        "round",
        "Steps that are repeated until the game ends. Without it, players just take turns.",
        "round: [deal: 1, turns: players]",
    ),
    section("turn", "The steps of one player's turn.", "turn: [draw: 2, main, tidy]"),
    section(
        "phases",
        "Named lists of steps. A step does one by giving its name.",
        "phases: {tidy: [{move: hand, to: discard}]}",
    ),
    section(
        "actions",
        "Named [things that a player may do](#an-action).",
        "actions: {work: [{change: gold, by: 3}]}",
    ),
    section(
        "triggers",
        "Named [steps that wait for an event](#a-trigger).",
        "triggers: {rent: {when: turn_ends, do: [draw: 1]}}",
    ),
    section(
        "effects",
        "Named [things that cards can do](#an-effect).",
        "effects: {study: {phrase: Study., does: [draw: 2]}}",
    ),
    section(
        "terms", "Named [sets of words](game-format.md#terms).", "terms: {season: [spring, autumn]}"
    ),
    section(
        "synonyms",
        "For a word that the ruleset knows, others that mean the same in card text.",
        "synonyms: {gold: [coin, money]}",
        "Gain 2 coins.",
    ),
    section(
        "words",
        "The [nouns, verbs and other words](#words) of card text.",
        "words: {adjectives: {cheap: it.cost < 3}}",
        "Discard a cheap card.",
    ),
    section(
        "ends_when",
        "A condition that ends the game. It is tried after each turn and each round.",
        "ends_when: fame >= goal",
    ),
    section("rounds", "The game ends after this many rounds.", "rounds: 3"),
    section("score", "A player's score. The highest wins.", "score: fame + gold"),
    flag("lowest_wins", "With `true`, the lowest score wins.", "lowest_wins: true"),
    section(
        "tie_break",
        "Values that settle a tie, tried in order. The highest wins.",
        "tie_break: [gold, hand | count]",
    ),
    section("team", "A player's team, as a number or a text.", "team: me.seat % 2"),
    flag("cooperative", "With `true`, all the players win or lose together.", "cooperative: true"),
    section(
        "invariants",
        "Conditions that must hold at every move. One that fails reveals a mistake.",
        "invariants: [players | all(it.gold >= 0)]",
    ),
    section(
        "tune",
        "The fields that `balance` may suggest changing. More of each is `good` or `bad` for its "
        "card.",
        "tune: {cost: bad, value: good}",
    ),
    section(
        "peers",
        "`balance` compares a `card` with those for which this is the same. If it is `none`, the "
        "card is not judged.",
        "peers: card.type",
    ),
    section(
        "standing",
        "How well a player is doing in mid-game. It helps the `learned` bot to learn.",
        "standing: fame + gold / 2",
    ),
    section(
        "strategies",
        "Named bots, each of which follows a list of [wishes](#a-wish).",
        "strategies: {rich: [action: work]}",
    ),
    text("usual_bot", "The strategy that plays if you do not ask for a bot.", "usual_bot: builder"),
    text(
        "length_unit",
        "What reports call a turn, or a round in a game with no turns.",
        "length_unit: day",
    ),
)
ZONE_KEYS = by_name(
    text(
        "for",
        "With `player`, each player has such a zone.",
        "vault: {for: player}",
        choices=("game", "player"),
        default="game",
    ),
    text(
        "for_each",
        "A field. There is one zone for each of its values.",
        "stalls: {for_each: color}",
    ),
    text(
        "seen_by",
        "Who may see its cards.",
        "vault: {for: player, seen_by: owner}",
        choices=AUDIENCES,
        default="everyone",
    ),
    section(
        "starts_with",
        "The cards that begin here: `all`, a condition on `card`, or how many copies of each "
        "`card`. Beside cards, `all` leaves out tokens, boards, standees and dice.",
        "lands: {starts_with: card.type == 'land'}",
    ),
    flag(
        "shuffled",
        "Whether it starts shuffled. By default, only a zone that nobody sees does.",
        "deck: {shuffled: false}",
        default=None,
    ),
    text(
        "refill",
        "The zone that is shuffled into this one when a draw finds it empty.",
        "deck: {refill: discard}",
    ),
    flag(
        "keeps_top",
        "With `true`, its top card stays here when it refills another zone.",
        "discard: {keeps_top: true}",
    ),
    flag(
        "piles",
        "With `true`, the copies of a card form a pile, and only its top card counts.",
        "supply: {piles: true, starts_with: all}",
    ),
    flag(
        "in_play",
        "With `true`, the triggers and lasting effects of its cards work.",
        "market: {in_play: true}",
    ),
    flag(
        "credits",
        "If any zone has this, reports count a card as a player's only once it comes to such a "
        "zone.",
        "board: {credits: true}",
    ),
)
COUNTER_KEYS = by_name(
    text(
        "for",
        "Whether the game, each player or each card has it.",
        "rust: {for: card}",
        choices=("game", "player", "card"),
        default="game",
    ),
    section("start", "Its first value. By default 0.", "pot: {start: 10}"),
    section("min", "It never goes below this.", "gold: {min: 0}"),
    section("max", "It never goes above this.", "gold: {max: 20}"),
    text(
        "for_each",
        "A set of terms. It holds a number for each, such as `goods['wood']`.",
        "goods: {for: player, for_each: resource}",
    ),
    text(
        "resets",
        "It goes back to its first value at the start of each of these.",
        "sales: {resets: turn}",
        choices=("turn", "round"),
    ),
    text(
        "seen_by",
        "Who may see it.",
        "bid: {for: player, seen_by: owner}",
        choices=AUDIENCES,
        default="everyone",
    ),
    flag(
        "inner",
        "With `true`, a counter of the game or of a player is not shown, though it is no secret.",
        "dearest: {start: deck | max(it.cost), inner: true}",
    ),
    flag(
        "if_used",
        "With `true`, it is left out of a game in which nothing can change it.",
        "poison: {for: player, if_used: true}",
    ),
)
FIELD_KEYS = by_name(
    text(
        "type",
        "What the column holds.",
        "cost: {type: number}",
        choices=("number", "text", "effects"),
        required=True,
    ),
    text(
        "default",
        "Its value in an empty cell. With no default, such a card is left out of play.",
        "rank: {type: number, default: 0}",
    ),
    flag(
        "needed",
        "With `true`, a deck must have the column, although it has a default.",
        "cost: {type: number, default: 0, needed: true}",
    ),
    text(
        "needed_if",
        "A deck must have the column if any `card` in it meets this condition.",
        "attack: {type: number, default: 0, needed_if: card.type == 'creature'}",
    ),
    text(
        "about",
        "A line that says what it means.",
        "cost: {type: number, about: What it costs to build.}",
    ),
    texts("also", "Other headers that the column may have.", "price: {type: number, also: [cost]}"),
    section(
        "reads",
        "For each value, the words in a cell that mean it. A `text` can then have no other value.",
        "color: {type: text, reads: {warm: [red], cool: [blue]}}",
    ),
)
