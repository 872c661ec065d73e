format: 1
# Effects that a card can list by name, and that a rules file can `do`. They read no card's text
# unless a game changes them, since the grammar does that.

terms:
  target:
    fields: {each: {type: boolean, default: false}}
    any:
      label: any target
      also: ["[a] target", "(a|any|target) (character|creature or player|player or creature)", anything]
      means: players.board + players
    enemy:
      label: an enemy
      also: ["(any|target) enemy", "an enemy (character|creature or player)"]
      means: rival.board + [rival]
    creature:
      label: a creature
      also: ["([a] target|any) creature"]
      means: players.board
    another: {label: another creature, also: [another target creature], means: players.board | without(this)}
    enemy_creature:
      label: an enemy creature
      also: ["([a] target|any) enemy creature", "(a|target) creature [that] (an|your) opponent controls"]
      means: rival.board
    own_creature:
      label: one of your creatures
      also: ["(a|target) (friendly|allied) creature", "(a|target) creature [that] you control", an ally]
      means: board
    other_own_creature:
      label: another of your creatures
      also: [another friendly creature, "another [target] creature [that] you control"]
      means: board | without(this)
    this: {label: this, also: [itself], means: board | where(it == this), each: true}
    opponent:
      label: your opponent
      also: ["[an|each|target] opponent", "(a|target|other) player", "[your] enemy"]
      means: "[rival]"
      each: true
    you: {label: you, also: [yourself, your hero], means: "[me]", each: true}
    each_player: {label: each player, also: ["both (players|heroes)", each hero], means: players, each: true}
    each_creature: {label: each creature, means: players.board, each: true}
    each_other: {label: each other creature, means: players.board | without(this), each: true}
    each_enemy: {label: each enemy, means: "rival.board + [rival]", each: true}
    each_enemy_creature:
      label: each enemy creature
      also: ["each creature [that] (an|your) opponent controls", "[each [of]] your opponent's creatures", enemy creatures]
      means: rival.board
      each: true
    each_own_creature:
      label: each of your creatures
      also: ["[each] (your|friendly) creatures", "[each] creature [that] you control"]
      means: board
      each: true
    each_other_own_creature:
      label: each of your other creatures
      also: ["[each] (your other|other friendly) creatures", "[each] other creature [that] you control"]
      means: board | without(this)
      each: true
    random_enemy: {label: a random enemy, means: "(rival.board + [rival]) | random(1)", each: true}
    random_enemy_creature: {label: a random enemy creature, means: rival.board | random(1), each: true}
    random_own_creature: {label: a random friendly creature, means: board | random(1), each: true}

effects:
  damage:
    fields: {amount: {type: integer, min: 0}, whom: {type: target, default: any}}
    phrase: Deal {{ amount }} damage to {{ whom.label }}.
    also:
      - "[[this|it] (deal|do|inflict)] {amount} [points of] damage [to {whom}]"
      - "[this|it] deal {whom} {amount} damage"
      - "{whom} (take|suffer) {amount} damage"
    worth: good
    does:
      - choose: victim in whom.means
        each: whom.each
        do: [{do: hurt, with: {victim: victim, amount: amount}}]
  draw:
    fields: {amount: {type: integer, min: 0}}
    phrase: Draw {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["draw {amount} [more|extra] [card]", "+{amount} card"]
    worth: good
    does: [{repeat: amount, do: draw_one}]
  gain_life:
    fields: {amount: {type: integer, min: 0}}
    phrase: Gain {{ amount }} life.
    also: ["(gain|recover|heal yourself [for]) {amount} [life|health]", "+{amount} life"]
    worth: good
    does: [{change: life, by: amount}]
  lose_life:
    fields: {amount: {type: integer, min: 0}}
    phrase: Lose {{ amount }} life.
    also: ["take {amount} damage", "pay {amount} life"]
    worth: bad
    does: [{change: life, by: -amount}]
  heal:
    fields: {amount: {type: integer, min: 0}, whom: target}
    phrase: Restore {{ amount }} health to {{ whom.label }}.
    also: ["(heal|restore) {amount} [life|health|damage] (to|from|on) {whom}", "heal {whom} (for|by) {amount} [life|health]"]
    worth: good
    does:
      - choose: patient in whom.means
        each: whom.each
        do:
          - if: patient is player
            then: [{change: patient.life, by: amount}]
            else: [{change: patient.wounds, by: -amount}]
  destroy:
    fields: {whom: target}
    phrase: Destroy {{ whom.label }}.
    also: ["(kill|slay) {whom}"]
    does:
      - choose: victim in whom.means if victim is card
        each: whom.each
        do: [{change: victim.wounds, by: victim.toughness}]
  sacrifice:
    phrase: Sacrifice a creature.
    also: ["sacrifice (one of your creatures|a (friendly creature|creature you control))"]
    does: [{choose: victim in board, do: [{change: victim.wounds, by: victim.toughness}]}]
  drain:
    fields: {amount: {type: integer, min: 0}}
    phrase: Your opponent loses {{ amount }} life.
    also: ["[each|target|an] (opponent|player) loses {amount} (life|health)"]
    worth: good
    does: [{change: rival.life, by: -amount}]
  destroy_weak:
    fields: {whom: target, most: {type: integer, min: 0}}
    phrase: Destroy {{ whom.label }} with {{ most }} attack or less.
    also: ["destroy {whom} with ({most} or less attack|[an] attack [of] {most} or less)"]
    does:
      - choose: victim in whom.means if victim is card and victim.strength <= most
        each: whom.each
        do: [{change: victim.wounds, by: victim.toughness}]
  bounce:
    fields: {whom: target}
    phrase: Return {{ whom.label }} to its owner's hand.
    also: ["return {whom} to [its|their|your] [owner's|opponent's] hand"]
    does:
      - choose: victim in whom.means if victim is card
        each: whom.each
        do: [{move: victim, to: victim.owner.hand}]
  freeze:
    fields: {whom: target}
    phrase: Freeze {{ whom.label }}.
    also: ["stun {whom}", "{whom} (can't|cannot) attack next turn"]
    does:
      - choose: victim in whom.means if victim is card
        each: whom.each
        do: [{set: victim.frozen, to: true}]
  leader:
    fields: {power: integer, vigor: {type: integer, default: 0}}
    phrase: Your other creatures have {{ power | signed }}{{ '/' ~ vigor | signed if vigor else ' attack' }}.
    also: ["([each of] your other creatures|other friendly creatures|other creatures you control) (have|get) +{power} (attack|/ +{vigor})"]
    worth: good
    modifies: [card.attack, card.health]
    if: card in board and card != this
    by: [power, vigor]
  banner:
    fields: {power: integer, vigor: {type: integer, default: 0}}
    phrase: Your creatures have {{ power | signed }}{{ '/' ~ vigor | signed if vigor else ' attack' }}.
    also: ["(your creatures|friendly creatures|creatures you control) have +{power} (attack|/ +{vigor})"]
    worth: good
    modifies: [card.attack, card.health]
    if: card in board
    by: [power, vigor]
  strengthen:
    fields: {power: {type: integer, default: 0}, vigor: {type: integer, default: 0}, whom: {type: target, default: this}}
    phrase: Give {{ whom.label }} {{ power | signed }}/{{ vigor | signed }}.
    also:
      - "(give {whom}|[{whom}] (get|gain)) (+{power}|-{-power}) (/ (+{vigor}|-{-vigor})|attack [and +{vigor} health]) [permanently]"
      - "(give {whom}|{whom} (get|gain)) +{vigor} health"
      - "give +{power}/+{vigor} to {whom}"
    worth: good
    does:
      - choose: creature in whom.means if creature is card
        each: whom.each
        do:
          - {change: creature.attack, by: power}
          - {change: creature.health, by: vigor}
  rally:
    fields: {power: integer, vigor: {type: integer, default: 0}, whom: {type: target, default: this}}
    phrase: >-
      Give {{ whom.label }} {{ power | signed }}{{ '/' ~ vigor | signed if vigor else ' attack' }} this turn.
    also:
      - "(give {whom}|[{whom}] (get|gain)) (+{power}|-{-power}) (attack|/ (+{vigor}|-{-vigor})) (this turn|until end of [this] turn)"
    worth: good
    does:
      - choose: creature in whom.means if creature is card
        each: whom.each
        do:
          - {change: creature.boost, by: power}
          - {change: creature.ward, by: vigor}
  gain_mana:
    fields: {amount: {type: integer, min: 0}}
    phrase: Gain {{ amount }} mana this turn.
    also: ["((gain|add) [+]|+){amount} (mana|energy) [this turn [only]]"]
    worth: good
    does: [{change: mana, by: amount}]
  discard:
    fields: {amount: {type: integer, min: 0}}
    phrase: Discard {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["discard {amount} [card] [from your hand]"]
    worth: bad
    does: [{choose: cards in hand, count: amount, do: [{move: cards, to: discard}]}]
  plunder:
    fields: {amount: {type: integer, min: 0}}
    phrase: Your opponent discards {{ 'a card' if amount == 1 else amount | plural('card') }}.
    also: ["[each|target|an] (opponent|player) discards {amount} card"]
    worth: good
    does: [{as: rival, do: [{do: discard, with: {amount: amount}}]}]
  scatter:
    fields: {amount: {type: integer, min: 0}}
    phrase: Your opponent discards {{ 'a card' if amount == 1 else amount | plural('card') }} at random.
    also: ["[each|target|an|your] (opponent|player) discards {amount} (random card|card at random)"]
    worth: good
    does: [{move: rival.hand | random(amount), to: rival.discard}]
  recover:
    phrase: Return a creature from your discard pile to your hand.
    also: ["(return|put) (a|target) creature [card] from your (graveyard|discard [pile]) (to|into) your hand"]
    does: [{choose: card in discard if card.is_creature, do: [{move: card, to: hand}]}]
  may:
    fields: {then: effects}
    phrase: You may {{ then | uncapitalize }}
    does: [{one_of: {accept: [resolve: then]}, optional: true}]
  trade:
    fields: {amount: {type: integer, min: 1}, then: effects}
    phrase: You may discard {{ 'a card' if amount == 1 else amount | plural('card') }}. If you do, {{ then | uncapitalize }}
    also: ["[may] discard {amount} card (to|if you do) {then}"]
    does:
      - if: hand | count >= amount
        one_of: {accept: [{do: discard, with: {amount: amount}}, resolve: then]}
        optional: true
  either:
    fields: {one: effects, other: effects}
    phrase: "Choose one: {{ one | string | trim('.') }}; or {{ other | uncapitalize }}"
    does: [one_of: {first option: [resolve: one], second option: [resolve: other]}]
  on_arrival:
    fields: {then: effects}
    phrase: When you play this, {{ then | uncapitalize }}
    also:
      - "(battlecry|on play|when played|when summoned|on summon|arrival|deploy) {then}"
      - "when (this|it) (arrives|enters [play|battlefield]|comes into play|is played|is summoned) {then}"
    when: played
    if: event.card == this
    does: [resolve: then]
  on_death:
    fields: {then: effects}
    phrase: When this dies, {{ then | uncapitalize }}
    also: ["(deathrattle|on death|last breath|when destroyed) {then}", "when (this|it) (dies|is destroyed|is killed) {then}"]
    when: dies
    if: event.card == this
    does: [resolve: then]
  on_attack:
    fields: {then: effects}
    phrase: Whenever this attacks, {{ then | uncapitalize }}
    also: ["(on attack|when it attacks|after this attacks) {then}"]
    when: attacks
    if: event.card == this
    does: [resolve: then]
  on_other_death:
    fields: {then: effects}
    phrase: Whenever another creature dies, {{ then | uncapitalize }}
    also: ["when a creature dies {then}"]
    when: dies
    if: event.card != this
    does: [resolve: then]
  on_own_death:
    fields: {then: effects}
    phrase: Whenever another of your creatures dies, {{ then | uncapitalize }}
    also: ["when (a|another) (friendly creature|creature you control) dies {then}", "when one of your [other] creatures dies {then}"]
    when: dies
    if: event.card != this and event.player == me
    does: [resolve: then]
  on_enemy_death:
    fields: {then: effects}
    phrase: Whenever an enemy creature dies, {{ then | uncapitalize }}
    when: dies
    if: event.player != me
    does: [resolve: then]
  on_spell:
    fields: {then: effects}
    phrase: Whenever you play a spell, {{ then | uncapitalize }}
    also: ["(when|after) you (cast|play) a spell {then}"]
    when: played
    if: event.player == me and this in board and not event.card.is_creature
    does: [resolve: then]
  on_summon:
    fields: {then: effects}
    phrase: Whenever you play another creature, {{ then | uncapitalize }}
    also: ["(when|after) you (play|summon) (a|another) creature {then}"]
    when: played
    if: event.player == me and event.card != this and event.card.is_creature
    does: [resolve: then]
  each_turn:
    fields: {then: effects}
    phrase: At the start of your turn, {{ then | uncapitalize }}
    also: ["[at] start of [each of] [your] turn {then}"]
    when: turn_starts
    if: event.player == me
    does: [resolve: then, settle]
  every_turn_end:
    fields: {then: effects}
    phrase: At the end of each turn, {{ then | uncapitalize }}
    when: turn_ends
    does: [resolve: then, settle]
  turn_end:
    fields: {then: effects}
    phrase: At the end of your turn, {{ then | uncapitalize }}
    also: ["[at] end of [each of] [your] turn {then}"]
    when: turn_ends
    if: event.player == me
    does: [resolve: then, settle]
  discount:
    fields: {amount: {type: integer, min: 0}}
    phrase: Your spells cost {{ amount }} less.
    also: ["(your spells|spells you (cast|play)) cost {amount} [mana] less [to (cast|play)]"]
    worth: good
    modifies: card.cost
    if: card in hand and not card.is_creature
    by: -min(amount, card.cost)
