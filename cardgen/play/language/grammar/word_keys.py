"""The keys under a ruleset's `words`."""

from cardgen.play.language.keys import Key, by_name, flag, integer, section, text, texts
from cardgen.source.records import Field, declared


def _says(example: str, reads: str) -> Key:
    return text("says", "Its usual words. By default, they are its name.", example, reads)


def _also(example: str, reads: str) -> Key:
    return texts("also", "Other ways to say it.", example, reads)


def _needs(example: str, reads: str) -> Key:
    about = "A condition on the parameters. If it is false, text with this word is unread."
    return text("needs", about, example, reads)


def _worth(example: str, reads: str) -> Key:
    about = "Whether more of it is good or bad for a card, so that `balance` may change the amount."
    return text("worth", about, example, reads, choices=("good", "bad"))


_NOUN = by_name(
    section(
        "is",
        "A condition that a card, `it`, must meet to be one.",
        "jewel: {is: it.value >= 3}",
        "Discard a jewel.",
    ),
    _says("jewel: {says: precious stone, is: it.value >= 3}", "Discard a precious stone."),
    _also("creature: {also: [minion]}", "Wound a minion."),
    text(
        "of",
        "Whether it is a kind of card or of player.",
        "pauper: {of: player, is: it.gold < 2}",
        "Each pauper gains 1 gold.",
        choices=("card", "player"),
        default="card",
    ),
    text(
        "in",
        "The zone in which such cards are meant, if the text names none.",
        "ware: {is: true, in: market}",
        "Gain 1 gold for each ware.",
    ),
    text(
        "means",
        "The other nouns that it is short for.",
        "ally: {means: friendly creature}",
        "Wound an ally.",
    ),
    flag(
        "single",
        "With `true`, a player has one at most, so nobody has to choose.",
        "home: {is: it.type == 'land', in: board, single: true}",
        "Discard your home.",
    ),
    section(
        "token",
        "The fields of such a card, when card text makes a new one.",
        "creature: {token: {type: creature}}",
        "Summon a 1/1 Ant.",
    ),
)
_ADJECTIVE = by_name(
    section(
        "is",
        "A condition that a card or a player, `it`, must meet to be so.",
        "cheap: {is: it.cost < 3}",
        "Discard a cheap card.",
    ),
    _says("hurt: {says: badly hurt, is: it.wounds > 1}", "Wound a badly hurt creature."),
    texts(
        "also",
        "Other words for it, or whole conditions in which `{it}` is the card or player.",
        'dead: {is: it.wounds >= it.health, also: ["{it} dies"]}',
        "Wound a creature. If it dies, draw a card.",
    ),
    _needs("hurt: {is: it.wounds, needs: fighting}", "Wound a hurt creature."),
)
_PLACE = by_name(
    _says("market: {says: bazaar}", "Discard a card from the bazaar."),
    _also("discard: {also: [dump]}", "Put a card from the dump into your hand."),
    text(
        "put",
        "The verb that puts a card there, or the zone to which such a card really goes.",
        "board: {says: play, put: summon}",
        "Put a creature from your hand into play.",
    ),
)
_NUMBER = by_name(
    _says("fame: {says: victory point}", "Gain 2 victory points."),
    texts(
        "also",
        "Other words for it, or whole amounts in which `{it}` is whoever has it.",
        'fame: {also: [renown, "glory {it} has won"]}',
        "Gain gold equal to the glory you have won.",
    ),
    text(
        "of",
        "The nouns for the cards that have it.",
        "attack: {of: creature}",
        "Give a creature +1 attack.",
    ),
    section(
        "is",
        "How to work it out for `it`, if that is more than reading the counter or field.",
        "health: {of: creature, is: it.health - it.wounds}",
        "Wound a creature with 1 health.",
    ),
    section(
        "change",
        "The steps that add `amount` to the number of `it`.",
        "fame: {change: [{change: it.fame, by: amount}, announce: praised]}",
        "Gain 2 fame.",
    ),
    section(
        "set",
        "The steps that make the number of `it` equal to `amount`.",
        "health: {of: creature, set: [{set: it.health, to: amount}, {set: it.wounds, to: 0}]}",
        "Set a creature's health to 1.",
    ),
    integer("least", "Card text never takes it below this.", "fame: {least: 0}", "Lose 3 fame."),
    text(
        "lasts",
        "Says that your own steps start it afresh in each turn.",
        "pot: {lasts: turn}",
        "Gain 2 pot this turn.",
        choices=("turn",),
    ),
    text(
        "in",
        "The zone in which lasting effects change it.",
        "cost: {in: hand}",
        "Your creatures cost 1 less.",
    ),
    text(
        "unit",
        "For a cost, the number in which it is paid.",
        "cost: {unit: gold}",
        "Discard a card that costs 2 gold or less.",
    ),
    texts(
        "icons", "Icons that each stand for 1 of it.", "gold: {icons: [coin]}", "Gain {coin}{coin}."
    ),
    section(
        "printed",
        "How much of it a column of `it` already gives. Text that repeats that amount adds "
        "nothing.",
        "gold: {printed: it.value}",
        "Gain 2 gold.",
    ),
    _worth("gold: {worth: good}", "Gain 2 gold."),
)
_VERB = by_name(
    text(
        "says",
        "Its usual words, with a slot in braces for the amount and for each card or player.",
        'mend: {says: "mend {card: creature}", does: [{set: card.wounds, to: 0}]}',
        "Mend all creatures.",
    ),
    _also('wound: {also: ["(hit|strike) {victim}"]}', "Strike a creature."),
    section(
        "does",
        "Its steps, which know the slots by name. They are done once for each card or player.",
        'earn: {says: "earn {amount}", does: [{change: gold, by: amount}]}',
        "Earn 3.",
    ),
    section(
        "undo",
        "The steps that take it back, so that it can be done for a time.",
        "wound: {undo: [{change: victim.wounds, by: -1}]}",
        "Wound a creature this turn.",
    ),
    section(
        "if",
        "A condition on its first card or player. With no such slot, it is on `this`.",
        "wound: {if: victim.wounds < victim.health}",
        "Wound a creature.",
    ),
    text(
        "from",
        "Where its card is taken from, if the text does not say.",
        'buy: {says: "buy {card}", from: the market, to: hand}',
        "Buy a red card.",
    ),
    text(
        "to",
        "Where its card is moved, before its steps are done.",
        'bounce: {says: "bounce {card: creature}", to: hand}',
        "Bounce a creature.",
    ),
    text(
        "into",
        'The zone to which its steps bring cards, which the text may then call "them".',
        'dig: {says: "dig {amount}", does: [draw: amount], into: hand}',
        "Dig 2. Reveal them.",
    ),
    section(
        "default",
        "The words to assume for a slot that the text leaves out. Give them by slot, or for the "
        "first.",
        'wound: {also: ["lash out [at {victim}]"], default: an enemy creature}',
        "Lash out.",
    ),
    section(
        "plus",
        "What is added to its `amount`, unless the text has another card do it.",
        "draw: {plus: board | count(it.type == 'land')}",
        "Draw a card.",
    ),
    integer(
        "offers",
        "The player chooses among only this many, picked at random.",
        'discover: {says: "discover {card: new card}", offers: 3, to: hand}',
        "Discover a creature.",
        minimum=1,
    ),
    flag(
        "by_a_card",
        "With `true`, the text may have another card do it, and that card is then `this`.",
        "wound: {by_a_card: true}",
        "A friendly creature wounds an enemy creature.",
    ),
    flag(
        "removes",
        "With `true`, its card is as good as gone, so the card's numbers are read as they were.",
        "wound: {removes: true}",
        "Wound a creature. Gain gold equal to its attack.",
    ),
    flag(
        "keyword",
        "With `true`, it stands by itself, and words in brackets after it are only a reminder.",
        'mill: {says: "mill {amount}", keyword: true, does: [{draw: amount, to: discard}]}',
        "Mill 2. (Discard from your deck.)",
    ),
    _needs("wound: {needs: fighting}", "Wound a creature."),
    _worth("draw: {worth: good}", "Draw 2 cards."),
)
_EVENT = by_name(
    text(
        "says",
        "Its usual words, with a slot for any of the event's values.",
        'built: {says: "{player} erects {card}"}',
        "Whenever you erect a land, gain 1 fame.",
    ),
    _also('built: {also: ["{card} is finished"]}', "Whenever a land is finished, gain 1 fame."),
    texts(
        "when",
        "The events that it stands for. By default, the one with its name.",
        'arrives: {says: "{card} arrives", when: built}',
        "Whenever a creature arrives, draw a card.",
    ),
    section(
        "if",
        "A condition on the `event`.",
        "splurge: {says: you splurge, when: built, if: event.player == me and event.card.cost > 3}",
        "Whenever you splurge, gain 1 fame.",
    ),
    section(
        "heard_if",
        "A further condition for a trigger on `this`. It is not tried when text looks back on the "
        "event.",
        "built: {heard_if: this.wounds == 0}",
        "Whenever you build a land, draw a card.",
    ),
    section(
        "for",
        "A condition on `it`. On any other card, text that waits for the event is unread.",
        "turn_ends: {for: it.type != 'spell'}",
        "At the end of your turn, gain 1 gold.",
    ),
    section(
        "then",
        "Steps that follow each trigger on a card.",
        "turn_ends: {then: tidy}",
        "At the end of your turn, draw a card.",
    ),
    text(
        "implied",
        "Words that name one of its values, and so make a trigger of the sentence that they are "
        "in.",
        'built: {implied: "{card} built by {player}"}',
        "Wound any creature built by an opponent.",
    ),
    flag(
        "others_only",
        'With `true`, "a card" never means the card that has the text.',
        "built: {others_only: true}",
        "Whenever you build a card, gain 1 gold.",
    ),
    _needs("built: {needs: fighting}", "Whenever you build a creature, draw a card."),
)
_LABEL = by_name(
    text(
        "means",
        "The trigger, condition or cost that it is short for.",
        "harvest: {means: at the end of your turn}",
        "Harvest: Gain 1 gold.",
    ),
    _says("harvest: {says: at dusk, means: at the end of your turn}", "At dusk: Gain 1 gold."),
    _also("arrival: {means: when you build this, also: [deploy]}", "Deploy: Draw a card."),
    flag(
        "aims_at_others",
        "With `true`, the card cannot choose itself.",
        "arrival: {means: when you build this, aims_at_others: true}",
        "Arrival: Wound a creature.",
    ),
    text(
        "from",
        "In place of `means`: the label comes before a trigger, which then works from this zone.",
        "ambush: {from: hand}",
        "Ambush: When an opponent builds a land, gain 1 gold.",
    ),
    section(
        "if",
        "With `from`, a further condition for that trigger.",
        "ambush: {from: hand, if: active != me}",
        "Ambush: When a land is built, gain 1 gold.",
    ),
    section(
        "does",
        "With `from`, steps that come before those of the trigger.",
        "ambush: {from: hand, does: [{move: this, to: discard}]}",
        "Ambush: When a land is built, gain 3 gold.",
    ),
    section(
        "assumes",
        "A note, `that`, which reports give if every card, `it`, meets the condition `if`.",
        "lavish: {means: if you have a land, assumes: {if: it.type != 'land', that: there is no "
        "land}}",
        "Lavish: Gain 1 fame.",
    ),
)
ENTRY_KEYS = {
    "nouns": _NOUN,
    "adjectives": _ADJECTIVE,
    "places": _PLACE,
    "numbers": _NUMBER,
    "verbs": _VERB,
    "events": _EVENT,
    "labels": _LABEL,
}
WORDS_KEYS = by_name(
    section(
        "nouns", "Kinds of card or player.", "nouns: {jewel: it.value >= 3}", "Discard a jewel."
    ),
    section(
        "adjectives",
        "What a card or a player can be.",
        "adjectives: {cheap: it.cost < 3}",
        "Discard a cheap card.",
    ),
    section(
        "places",
        "Words for zones, or for lists of cards that you `define`.",
        "places: {market: bazaar}",
        "Discard a card from the bazaar.",
    ),
    section(
        "numbers",
        "Words for counters, for fields, or for numbers that you `define`.",
        "numbers: {fame: renown}",
        "Gain 2 renown.",
    ),
    section(
        "verbs",
        "What cards can do.",
        "verbs: {rest: {does: [end_turn]}}",
        "Draw a card, then rest.",
    ),
    section(
        "events",
        "What cards can wait for, or look back on.",
        'events: {built: "{player} erects {card}"}',
        "If you have erected a land this turn, draw a card.",
    ),
    section(
        "labels",
        "Words that come before a colon.",
        "labels: {toll: {means: pay 1 gold}}",
        "Toll: Draw a card.",
    ),
    text(
        "usually_in",
        "Where cards are meant, if the text does not say.",
        "usually_in: market",
        "Gain 1 gold for each red card.",
    ),
    texts(
        "pair",
        "The two numbers that are meant by `+1/+2` and by `a 3/3 Wolf`.",
        "pair: [attack, health]",
        "Give a creature +1/+2.",
    ),
    section(
        "is_played",
        "A condition on `it`. Any other card is never played, so text that acts is unread on it.",
        "is_played: it.type != 'land'",
    ),
    section(
        "enters_play",
        "A condition on `it`. Any other card does not stay in play, so text that lasts is unread "
        "on it.",
        "enters_play: it.type != 'spell'",
    ),
    section(
        "is_present",
        "A condition on `it`. Card text passes over any other card in play.",
        "is_present: it.wounds < it.health",
    ),
    section(
        "can_be_chosen",
        "A condition that a card in play, `it`, must meet for `this` card to choose it.",
        "can_be_chosen: it.color != this.color",
    ),
    section(
        "when_chosen",
        "Steps for when `this` card has chosen another, `it`.",
        "when_chosen: [{change: it.owner.gold, by: 1}]",
    ),
    section(
        "attacks",
        "When a card with this `label` makes other players act, each may cancel that as this "
        "`event`. If no card has the label, these `verbs` are the attacks.",
        "attacks: {event: attacked, label: Attack, verbs: [discard]}",
    ),
)
ATTACK_KEYS = declared(
    Field("event", "text", required=True),
    Field("label", "text"),
    Field("verbs", "text", many=True, default=()),
)
