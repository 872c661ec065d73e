format: 1
check:
  house_rules:
    short-rules: {require: text | length <= 400}
    titled: {require: "name is matching('^[A-Z][a-z]+ [A-Z][a-z]+ [0-9]+$')"}
    spells-have-art: {where: type == 'Spell - Instant', require: art}
    known-icons: {require: "not text | find_all('[{]([a-z]+)[}]') | reject('in', all.art)"}
    coloured: {where: cost == set, require: colour}
    one-of-each-name: {each: name, require: cards | length == 1}
    every-type-is-used: {each: type, require: cards | length >= 10}
    numbered: {each: deck, require: not name | gaps}
    even-counts: {each: deck, require: 1 <= count | average <= 2}
    draw-a-card: {avoid: draw 1 card, prefer: draw a card}
