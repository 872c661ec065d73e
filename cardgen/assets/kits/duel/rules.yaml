format: 1
extends: duel-effects
about: Two players summon creatures and cast spells, until one has no life left.
players: 2

parameters:
  starting_life: {default: 20, min: 1, about: Each player's life.}
  hand_size: {default: 4, min: 0, about: The cards that each player starts with.}
  second_player_cards: {default: 1, min: 0, about: Extra cards for going second.}
  starting_mana: {default: 1, min: 0, about: The mana of a player's first turn. It grows by 1 a turn.}
  most_mana: {default: 10, min: 1, about: The most that mana grows to.}
  board_size: {default: 7, min: 1, about: The most creatures that a player may have.}
  wounds_heal: {default: false, about: Whether creatures recover after each turn.}
  blocking: {default: false, about: "Whether creatures attack together, once a turn, and the defender chooses blockers."}
  tapping: {default: false, about: "Whether a creature that has attacked, or been tapped, cannot block until its next turn."}
  mulligan: {default: false, about: Whether each player may first exchange any of their cards.}
  second_player_coin: {default: false, about: Whether the second player may once gain 1 mana.}

fields:
  type:
    about: "Creature, spell or weapon. With none, a card that has health is a creature."
    type: text
    default: ""
    reads:
      creature: [creatures, minion, unit, monster, ally, character, follower]
      spell: [spells, sorcery, instant, event, action, tactic, ritual]
      weapon: [weapons]
  cost: {type: number, default: 0, needed: true, also: [mana, mana_cost, energy], about: The mana that it costs to play.}
  attack:
    about: The damage that a creature or a weapon deals.
    type: number
    default: 0
    also: [atk, power, strength, att, damage, dmg, p]
    needed_if: card.type == 'creature' or (not card.type and card.health)
  health:
    about: "The damage that kills a creature, or the uses of a weapon."
    type: number
    default: 0
    also: [hp, toughness, defense, defence, def, life, hit_points, t, durability]
    needed_if: card.type == 'creature' or (not card.type and card.attack)
tune: {cost: bad, attack: good, health: good, text: good}
standing: life / 2 + (board | sum(it.attack + it.toughness + 1)) + (hand | count)

zones:
  deck: {for: player, seen_by: nobody, starts_with: all}
  hand: {for: player, seen_by: owner}
  board: {for: player, in_play: true}
  discard: {for: player}
  weapon_slot: {for: player, in_play: true}
  secret_area: {for: player, seen_by: owner}
  exiled_cards:

counters:
  life: {for: player, start: starting_life}
  mana: {for: player}
  fatigue: {for: player}
  wounds: {for: card, min: 0}
  ready: {for: card, start: false}
  frozen: {for: card, start: false}
  boost: {for: card, resets: turn, if_used: true}
  ward: {for: card, resets: turn, if_used: true}
  just_arrived: {for: card, start: false, resets: turn, if_used: true}
  attacks_made: {for: card, resets: turn, if_used: true}
  regenerating: {for: card, start: false, resets: turn, if_used: true}
  protected: {for: card, start: false, if_used: true}
  tapped: {for: card, start: false, if_used: true}
  attacking: {for: card, start: false, if_used: true}
  blocked: {for: card, start: false, if_used: true}
  blocks: {for: card, start: none, if_used: true}
  hero_armor: {for: player, min: 0, if_used: true}
  hero_attack: {for: player, resets: turn, if_used: true}
  hero_frozen: {for: player, start: false, if_used: true}
  hero_immune: {for: player, start: false, if_used: true}
  hero_has_attacked: {for: player, start: false, resets: turn, if_used: true}
  extra_crystals: {for: player, if_used: true}
  locked_mana: {for: player, if_used: true}
  holds_coin: {for: player, start: false, if_used: true}
  fought_battle: {start: false, resets: turn, if_used: true}
  no_combat_damage: {start: false, if_used: true}

define:
  card.is_creature: card.type == 'creature' or (not card.type and card.health > 0)
  card.strength: max(card.attack + card.boost, 0)
  card.toughness: card.health + card.ward - card.wounds
  card.is_dying: card in players.board and card.toughness <= 0
  card.is_ready: >
    card.windfury and card.attacks_made == 1 if card.attacks_made
    else card.swift or card.rush if card.just_arrived else card.ready
  card.may_attack: card.is_ready and card.strength and not (card.defender or card.frozen or card.tapped)
  player.guards: board | where(it.guard and not it.stealth and not it.immune)
  player.hero_strength: hero_attack + (weapon_slot | sum(it.strength if it.type == 'weapon'))
  player.grown_mana: starting_mana + player.turns - 1 + extra_crystals
  player.mana_crystals: min(grown_mana, most_mana)
  player.damage_taken: max(starting_life - life, 0)
  can_be_hurt(victim, force): >
    not victim.hero_immune if victim is player else not (victim.shield or victim.immune or victim.protected or victim.armor >= force)
  can_be_attacked(victim): not (victim.hero_immune if victim is player else victim.stealth or victim.immune)
  strikes_in(card, early): card.double_strike or (card.first_strike if early else not card.first_strike)

setup:
  - deal: hand_size
  - as: rival
    do: [draw: second_player_cards, {set: holds_coin, to: second_player_coin}]
  - if: mulligan
    each_player:
      - choose: cards in hand
        up_to: hand | count
        says: exchange {{ cards }}
        do: [draw: cards | count, {move: cards, to: deck}, shuffle: deck]

turn: [begin, main, finish]

phases:
  begin:
    - {set: mana, to: "max(mana_crystals - locked_mana, 0)"}
    - {set: locked_mana, to: 0}
    - for: creature in board
      do:
        - {set: creature.ready, to: not creature.frozen}
        - {set: creature.frozen, to: false}
        - {set: creature.tapped, to: false}
    - announce: turn_has_begun
    - draw_one
    - settle
  main:
    - any_number_of: [play, attack, attack_with_hero, go_to_battle, use_card, spend_coin]
  finish:
    - {set: players.board.wounds, to: 0, if: wounds_heal}
    # Whoever is frozen misses one attack.
    - {set: hero_frozen, to: false, if: not hero_has_attacked}
    - {for: creature in board if creature.frozen and creature.is_ready, do: [{set: creature.frozen, to: false}]}
  draw_one:
    - if: deck
      then:
        - {draw: 1, named: drawn}
        - {announce: is_drawn, with: {card: drawn | first}}
      else:
        - {change: fatigue, by: 1}
        - {change: life, by: -fatigue}
  put_into_play:
    - if: card.is_creature
      then:
        - {set: card.ready, to: true, if: card.swift or card.rush}
        - {set: card.just_arrived, to: true, if: card.rush or some_card_does('give swift') or card.swift and some_card_does('silence')}
    - {for: old in weapon_slot if card.type == 'weapon' and old != card, do: [{do: bury_card, with: {dead: old}}]}
  take_a_place:
    - choose: place in range(1, (board | count) + 2)
      says: put it in place {{ place }}
      do:
        - if: place == 1
          then: [{move: card, to: board, under: true}]
          else: [{move: card, to: board, after: "board[place - 2]"}]
  tire:
    - {set: card.ready, to: false}
    - {set: card.just_arrived, to: false}
    - {set: card.attacks_made, to: 2, if: card.attacks_made}
  hurt:
    - {stop: , if: victim.hero_immune if victim is player else victim.immune or victim.protected}
    - announce: would_take_damage
      with: {victim: victim, amount: amount}
      do:
        - if: victim is player
          then:
            - {change: victim.life, by: "-max(amount - victim.hero_armor, 0) if victim.hero_armor else -amount"}
            - {change: victim.hero_armor, by: -amount, if: victim.hero_armor}
            - {announce: takes_damage, with: {victim: victim, amount: amount}}
          else:
            - let: {harm: amount - victim.armor}
            - {stop: , if: harm <= 0}
            - if: victim.shield
              then: [{set: victim.shield, to: false}]
              else:
                - {change: victim.wounds, by: harm}
                - {announce: takes_damage, with: {victim: victim, amount: harm}}
  strike:
    - {stop: , if: not force or no_combat_damage}
    - let: {lands: "can_be_hurt(victim, force)"}
    - {do: hurt, with: {victim: victim, amount: force}}
    - {stop: , if: not lands}
    - {change: victim.wounds, by: victim.toughness, if: victim is card and striker.deadly}
    - {change: striker.owner.life, by: force, if: striker.lifesteal}
    - {announce: deals_damage, with: {card: striker, victim: victim, amount: force, in_a_fight: true}}
  restore_health:
    - let: {is_hurt: patient.damage_taken if patient is player else patient.wounds}
    - {change: patient.life, by: amount, if: patient is player}
    - {change: patient.wounds, by: -amount, if: patient is card}
    - {announce: is_healed, with: {patient: patient, amount: amount}, if: is_hurt}
  # One round of blows between an attacker and those who are in its way.
  exchange_blows:
    - let: {force: "attacker.strength if strikes_in(attacker, early) else 0"}
    - for: blocker in blockers
      do:
        - let:
            reply: blocker.strength if strikes_in(blocker, early) else 0
            enough: 1 if attacker.deadly else max(blocker.toughness, 0)
            share: force if blocker == blockers | last and not attacker.trample else min(force, enough)
        - {change: force, by: -share}
        - {do: strike, with: {striker: attacker, victim: blocker, force: share}}
        - {do: strike, with: {striker: blocker, victim: attacker, force: reply}}
    - {do: strike, with: {striker: attacker, victim: rival, force: force}, if: attacker.trample or blocking and not attacker.blocked}
  battle_round:
    - for: attacker in board if attacker.attacking
      do: [{do: exchange_blows, with: {attacker: attacker, blockers: rival.board | where(it.blocks == attacker), early: early}}]
    - settle
  bury_card:
    - {announce: dies, with: {card: dead, player: dead.owner}, after: [{move: dead, to: dead.owner.discard}]}
  settle:
    - while: players.board | any(it.toughness <= 0)
      do:
        - let: {dead: players.board | where(it.toughness <= 0) | first}
        - if: dead.regenerating and dead.health + dead.ward > 0
          then: [{set: dead.wounds, to: 0}, {set: dead.regenerating, to: false}, {do: tire, with: {card: dead}}]
          else: [{do: bury_card, with: {dead: dead}}]
    - for: broken in players.weapon_slot if broken.type == 'weapon' and broken.toughness <= 0
      do: [{do: bury_card, with: {dead: broken}}, settle]
    - lose: players | where(it.life <= 0)

actions:
  play:
    choose: card in hand if card.cost <= mana and (not card.is_creature or board | count < board_size)
    do:
      - {change: mana, by: -card.cost}
      - if: card.is_creature and some_card_does('ask about neighbors') and board
        then: [{do: take_a_place, with: {card: card}}]
        else:
          - move: card
            to: board if card.is_creature else weapon_slot if card.type == 'weapon' else secret_area if card.has_secret else discard
      - {do: put_into_play, with: {card: card}}
      - announce: is_cast
        with: {card: card}
        do: [resolve: card, {announce: played, with: {card: card}}]
      - settle
  attack:
    if: not blocking
    choose:
      - attacker in board if attacker.may_attack
      - >
        target in (rival.guards | where(it.flying or not attacker.flying)) or rival.board + [rival]
        if can_be_attacked(target) and not (attacker.just_arrived and not attacker.swift and target is player)
    says: attack {{ target }} with {{ attacker }}
    do:
      - if: attacker.windfury or some_card_does('give windfury')
        then: [{set: attacker.ready, to: false}, {change: attacker.attacks_made, by: 1}]
        else: [{do: tire, with: {card: attacker}}]
      - {set: attacker.stealth, to: false}
      - {announce: attacks, with: {card: attacker}}
      - {announce: is_attacked, with: {attacker: attacker, victim: target}}
      - if: attacker in board and attacker.toughness > 0 and (target is player or target in rival.board)
        then:
          - if: target is player
            then:
              - repeat: 2 if attacker.double_strike else 1
                do: [{do: strike, with: {striker: attacker, victim: target, force: attacker.strength}}]
            else:
              - if: attacker.first_strike or attacker.double_strike or target.first_strike or target.double_strike
                then: [{do: exchange_blows, with: {attacker: attacker, blockers: "[target]", early: true}}]
              - if: attacker.toughness > 0 and target.toughness > 0
                then: [{do: exchange_blows, with: {attacker: attacker, blockers: "[target]", early: false}}]
      - settle
  attack_with_hero:
    if: hero_strength and not (hero_has_attacked or hero_frozen)
    choose: target in rival.guards or rival.board + [rival] if can_be_attacked(target)
    says: attack {{ target }} with the hero
    do:
      - {set: hero_has_attacked, to: true}
      - announce: hero_attacks
      - {announce: is_attacked, with: {attacker: me, victim: target}}
      - let: {reply: target.strength if target is card else 0}
      - {do: hurt, with: {victim: target, amount: hero_strength}, if: hero_strength}
      - {do: strike, with: {striker: target, victim: me, force: reply}, if: reply}
      - {change: weapon_slot.wounds, by: 1}
      - settle
  go_to_battle:
    if: blocking and not fought_battle and board | any(it.may_attack)
    says: begin the battle
    do:
      - {set: fought_battle, to: true}
      - any_number_of: [declare_attacker]
      - for: attacker in board if attacker.attacking
        do: [{announce: attacks, with: {card: attacker}}, {announce: is_attacked, with: {attacker: attacker, victim: rival}}]
      - settle
      - {as: rival, do: [any_number_of: [declare_blocker]]}
      - {each_player: [any_number_of: [play_instant, use_card]], if: board | any(it.attacking)}
      - {do: battle_round, with: {early: true}}
      - {do: battle_round, with: {early: false}}
      - {set: board.attacking, to: false}
      - {set: board.blocked, to: false}
      - {set: rival.board.blocks, to: none}
  declare_attacker:
    choose: attacker in board if attacker.may_attack
    says: attack with {{ attacker }}
    do:
      - {set: attacker.attacking, to: true}
      - {do: tire, with: {card: attacker}}
      - {set: attacker.stealth, to: false}
      - {set: attacker.tapped, to: true, if: tapping and not attacker.vigilance}
  declare_blocker:
    choose:
      - blocker in board if not (blocker.tapped or blocker.blocks or blocker.cannot_block)
      - attacker in rival.board if attacker.attacking and not attacker.unblockable and (not attacker.flying or blocker.flying or blocker.reach)
    says: block {{ attacker }} with {{ blocker }}
    do:
      - {set: blocker.blocks, to: attacker}
      - {set: attacker.blocked, to: true}
      - {announce: is_blocked, with: {card: blocker, attacker: attacker}}
      - settle
  play_instant:
    choose: card in hand if 'instant' in card.labels and card.cost <= mana
    says: play {{ card }}
    do:
      - {change: mana, by: -card.cost}
      - {move: card, to: discard}
      - {announce: is_cast, with: {card: card}, do: [resolve: card, {announce: played, with: {card: card}}]}
      - settle
  use_card:
    if: board | any(it.usable_abilities)
    choose: [card in board, ability in card.usable_abilities]
    says: use {{ card }}, to {{ ability }}
    do: [{use_ability: ability, of: card}, settle]
  spend_coin:
    if: holds_coin
    do: [{set: holds_coin, to: false}, {change: mana, by: 1}]

synonyms:
  creature: [minion, unit, monster]
  opponent: [enemy hero, enemy player, opposing player, rival, opponent or planeswalker]
  enemy: [opposing]
  damage: [dmg]
  health: [hp, toughness]
  life: [life point]
  attack: [atk, power]
  when: [whenever, each time]
  this: [this creature, this card, this minion, this unit, this monster]
  start: [beginning]
  each: [all, every]
  play: [battlefield]
  player: [player or planeswalker]

words:
  usually_in: board
  enters_play: it.is_creature or it.type == 'weapon'
  pair: [attack, health]
  is_present: it.toughness > 0
  can_be_chosen: not it.shroud and not (it.elusive and not this.is_creature) and not (it.owner != me and (it.stealth or it.hexproof or it.immune))
  when_chosen: [{announce: is_targeted, with: {card: it, source: this}}]
  nouns:
    creature: {is: it.is_creature, in: board, token: {type: creature}}
    spell: {is: not it.is_creature and it.type != 'weapon'}
    weapon: {is: it.type == 'weapon', in: weapon_slot, also: [weapon equipped], single: true, token: {type: weapon}}
    secret: {is: it.has_secret, in: secret_area, also: [trap]}
    hero: {means: player}
    character: {means: creature or player, also: [target]}
    enemy: {means: enemy creature or player}
    ally: {means: friendly creature}
    permanent: {means: creature or weapon or secret}
  adjectives:
    damaged: {is: it.damage_taken if it is player else it.wounds, also: [injured, wounded]}
    undamaged: {is: not (it.damage_taken if it is player else it.wounds)}
    frozen: {is: it.hero_frozen if it is player else it.frozen}
    dead: {is: it.toughness <= 0 or it not in players.board, also: ["{it} dies", "(that|this|it) kills {it}"]}
    alive: {is: it.toughness > 0 and it in players.board, also: ["{it} survives"]}
    untapped: {is: not it.tapped}
    tapped: {is: it.tapped, needs: tapping}
    attacking: {is: it.attacking, needs: blocking}
    blocking: {is: it.blocks, needs: blocking}
    full: {says: out of room, is: it.board | count >= board_size, also: ["{it} [side of] (board|play) is full"]}
  places:
    exiled_cards: {says: exile}
    board: {says: play, also: [field], put: summon}
  numbers:
    life: {also: [health], worth: good}
    mana: {also: [energy], icons: [w, u, b, r, g, c], lasts: turn, least: 0, worth: good}
    extra_crystals:
      says: mana crystal
      is: it.mana_crystals
      worth: good
      change: [{change: it.extra_crystals, by: amount + it.mana_crystals - it.grown_mana}, {change: it.mana, by: amount, if: amount > 0}]
    attack: {of: creature or weapon, is: it.strength, also: ["{it} damage"], worth: good}
    health:
      of: creature or weapon
      is: it.toughness
      also: [durability]
      worth: good
      set: [{set: it.health, to: amount}, {set: it.wounds, to: 0}]
    hero_attack: {says: attack, is: it.hero_strength, worth: good}
    hero_armor: {says: armor, also: [armour], worth: good}
    cost: {also: [mana cost, mana value, converted mana cost], in: hand, least: 0, worth: bad}
    hero_immune: {says: immune}
    damage_taken: {also: ["damage {it} has taken"]}
  verbs:
    draw: {does: [{repeat: amount, do: draw_one}]}
    discard: {does: [{announce: is_discarded, with: {card: card}}]}
    damage:
      says: "deal {amount} damage to {victim: character}"
      also:
        - "[deal|do|inflict] {amount} [points of] damage [to {victim}]"
        - deal {amount} [to {victim}]
        - deal {victim} {amount} damage
        - "{victim} (takes|suffers) {amount} damage"
      default: any target
      plus: board | sum(it.spell_damage) if not this.is_creature and this.type != 'weapon'
      by_a_card: true
      worth: good
      does:
        - {stop: , if: amount <= 0}
        - let: {lands: "can_be_hurt(victim, amount)"}
        - {do: hurt, with: {victim: victim, amount: amount}}
        - {stop: , if: not lands}
        - {change: life, by: amount, if: this.lifesteal and not this.is_creature}
        - {announce: deals_damage, with: {card: this, victim: victim, amount: amount, in_a_fight: false}}
    heal:
      says: "restore {amount} health to {patient: character}"
      also:
        - (heal|restore) {amount} [life|health|damage] [(to|from|on) {patient}]
        - heal {patient} (for|by) {amount} [life|health]
      default: any target
      by_a_card: true
      worth: good
      does: [{do: restore_health, with: {patient: patient, amount: amount}}]
    heal_fully:
      says: "restore {patient: character} to full health"
      also: ["fully (heal|restore) {patient}"]
      does:
        - let: {amount: patient.damage_taken if patient is player else patient.wounds}
        - {do: restore_health, with: {patient: patient, amount: amount}}
    destroy:
      says: "destroy {victim: permanent}"
      also: ["(kill|slay) {victim}", "{victim} dies"]
      removes: true
      does:
        - if: victim.has_secret
          then: [{move: victim, to: victim.owner.discard}]
          else: [{change: victim.wounds, by: victim.toughness}]
    sacrifice:
      says: "sacrifice {victim: creature}"
      from: your board
      removes: true
      worth: bad
      if: victim in board
      does: [{do: bury_card, with: {dead: victim}}]
    bounce: {says: "bounce {victim: creature}", to: hand}
    exile: {says: "exile {card}", also: ["banish {card}"], to: exile}
    mill: {says: "mill {amount} cards", does: [{draw: amount, to: discard}]}
    scry:
      says: scry {amount}
      keyword: true
      does:
        - {show: deck | top(amount), to: me}
        - {choose: cards in deck | top(amount), up_to: amount, says: "put {{ cards }} under the deck", do: [{move: cards, to: deck, under: true}]}
    freeze:
      says: "freeze {victim: character}"
      also: ["stun {victim}", "{victim} can't attack next turn"]
      does: [{set: victim.frozen, to: true, if: victim is card}, {set: victim.hero_frozen, to: true, if: victim is player}]
    silence:
      says: "silence {victim: creature}"
      does:
        - let: {left: victim.toughness}
        - blank_out: victim
        - {set: victim.wounds, to: "min(victim.wounds, victim.health - left)", if: left > 0}
        - {set: victim.frozen, to: false}
    summon:
      says: "summon {card: new creature}"
      also: ["(summon|resummon|resurrect|create) {card} [for {player}]", "return {card} to life"]
      default: {player: you}
      if: card not in players.board
      does:
        - {stop: , if: player.board | count(it.toughness > 0) >= board_size}
        - {move: card, to: player.board, after: this}
        - {set: card.ready, to: false}
        - {do: put_into_play, with: {card: card}}
        - {announce: is_summoned, with: {card: card, player: player}}
    equip:
      says: "equip {card: new weapon}"
      does: [{move: card, to: weapon_slot}, {do: put_into_play, with: {card: card}}, {announce: is_equipped, with: {card: card}}]
    discover: {says: "discover {card: new card}", offers: 3, to: hand}
    transform:
      says: "transform {victim: creature} into {card: new creature}"
      also: ["{victim} (becomes|transforms into) {card}", "(turn|replace) {victim} (into|with) {card}"]
      does:
        - {move: card, to: victim.owner.board, after: victim}
        - {move: victim, to: victim.owner.discard}
        - {set: card.ready, to: false}
        - {do: put_into_play, with: {card: card}}
    take_control:
      says: "take control of {victim: creature}"
      also: ["(gain control of|steal) {victim}"]
      if: victim not in board and board | count < board_size
      does: [{move: victim, to: board}, {set: victim.ready, to: false}, {do: put_into_play, with: {card: victim}}]
      undo: [{move: victim, to: rival.board}]
    swap:
      says: swap the attack and health of {creature}
      also: ["(swap|switch) {creature} attack and health"]
      does:
        - let: {blow: creature.strength, left: creature.toughness}
        - {set: creature.attack, to: left - creature.boost}
        - {set: creature.health, to: blow - creature.ward}
        - {set: creature.wounds, to: 0}
    fight:
      says: "{creature} fights {other: creature}"
      does:
        - let: {reply: other.strength}
        - {do: strike, with: {striker: creature, victim: other, force: creature.strength}}
        - {do: strike, with: {striker: other, victim: creature, force: reply}}
    regenerate: {says: "regenerate {creature}", keyword: true, does: [{set: creature.regenerating, to: true}]}
    tap: {says: "tap {creature}", needs: tapping, does: [{set: creature.tapped, to: true}]}
    untap: {says: "untap {creature}", does: [{set: creature.tapped, to: false}, {set: creature.ready, to: true}, {set: creature.attacks_made, to: 0}]}
    exhaust:
      says: exhaust this
      also: [t, tap]
      if: this.is_ready and not this.tapped
      worth: bad
      does: [{do: tire, with: {card: this}}, {set: this.tapped, to: true, if: tapping}]
    protect:
      says: "prevent all damage to {victim: character}"
      also: ["prevent all damage that would be dealt to {victim}"]
      does: [{set: victim.protected, to: true, if: victim is card}, {set: victim.hero_immune, to: true, if: victim is player}]
      undo: [{set: victim.protected, to: false, if: victim is card}, {set: victim.hero_immune, to: false, if: victim is player}]
    prevent_combat:
      says: prevent all combat damage
      also: [prevent all combat damage that would be dealt]
      does: [{set: no_combat_damage, to: true}]
      undo: [{set: no_combat_damage, to: false}]
    overload: {says: "overload {amount}", keyword: true, worth: bad, does: [{change: locked_mana, by: amount}]}
    grow: {says: "gain {amount} empty mana crystals", worth: good, does: [{change: extra_crystals, by: amount}]}
    shrink:
      says: destroy {amount} of your mana crystals
      also: ["destroy {amount} mana crystals"]
      worth: bad
      does: [{change: extra_crystals, by: mana_crystals - grown_mana - amount}]
  events:
    turn_starts: {when: turn_has_begun, then: settle}
    turn_ends: {then: settle}
    is_cast: {says: "when {player} plays {card}", also: ["when {player} casts {card}", "when {card} is (played|cast)"], others_only: true}
    played: {says: "after {player} plays {card}", also: ["after {player} casts {card}", "after {card} is (played|cast)"], others_only: true}
    arrives:
      when: [played, is_summoned]
      says: "{card: creature} enters play"
      also: ["{card} (enters|arrives|comes into play|is summoned)", "{player} summons {card}"]
      heard_if: event.card == this or event.card in players.board and not this.is_dying
      others_only: true
    dies:
      says: "{card: creature or weapon} dies"
      also: ["{card} is (destroyed|killed)"]
      # Those that die together do not see one another die.
      heard_if: event.card == this or not this.is_dying
    attacks: {says: "{card: creature} attacks", heard_if: event.card in players.board and event.card.toughness > 0}
    hero_attacks: {says: your hero attacks, if: event.player == me}
    is_attacked:
      says: "{attacker: character} attacks {victim: character}"
      also: ["{victim} is attacked [by {attacker}]"]
      heard_if: event.attacker is player or event.attacker in players.board and event.attacker.toughness > 0
    is_blocked: {says: "{card: creature} blocks [{attacker: creature}]", also: ["{attacker} becomes blocked [by {card}]"], needs: blocking}
    is_targeted: {says: "{card: creature} becomes the target of a spell or ability", also: ["{card} is targeted"]}
    targeted_by_a_spell:
      when: is_targeted
      says: "{player} targets {card: creature} with a spell"
      also: ["{player} casts a spell on {card}", "{card} becomes the target of a spell"]
      if: not event.source.is_creature
    takes_damage: {says: "{victim: character} takes damage", also: ["{victim} is (damaged|dealt damage)"]}
    survives_damage: {when: takes_damage, says: "{victim: creature} survives damage", if: event.victim is card and event.victim.toughness > 0}
    would_take_damage: {says: "{victim: character} would take damage", also: ["damage would be dealt to {victim}"]}
    fatal_damage:
      when: would_take_damage
      says: "{victim: player} takes fatal damage"
      if: event.victim is player and event.amount >= event.victim.life + event.victim.hero_armor
    deals_damage:
      says: "{card} deals damage [to {victim: character}]"
      also: ["{card} damages {victim}"]
      implied: "{victim} damaged by {card}"
    deals_combat_damage: {when: deals_damage, says: "{card} deals combat damage [to {victim: character}]", if: event.in_a_fight}
    is_healed: {says: "{patient: character} is healed"}
    equips: {when: [played, is_equipped], says: "{player} equips {card: weapon}"}
    is_drawn: {says: "{player} draws {card}"}
    is_discarded: {says: "{player} discards {card}"}
  labels:
    battlecry: {means: when you play this, aims_at_others: true}
    on play: {means: when you play this, also: [when played, arrival, deploy, summon, on summon, when summoned]}
    deathrattle: {means: when this dies, also: [death, on death, last breath, when destroyed]}
    on attack: {means: when this attacks}
    combo: {means: if you have played another card this turn, aims_at_others: true}
    enrage: {means: while this is damaged}
    secret: {also: [trap], from: secret_area, if: active != me, does: [{move: this, to: discard}]}

effects:
  guard: {keyword: true, for: creature, phrase: Guard., also: [taunt, provoke], about: Enemies must attack it first.}
  swift: {keyword: true, for: creature, phrase: Swift., also: [haste, charge], about: It can attack at once.}
  rush: {keyword: true, for: creature, phrase: Rush., about: It can attack creatures at once.}
  flying: {keyword: true, for: creature, phrase: Flying., about: "Only guards that fly can stop it. With `blocking`, only creatures that fly or have reach can block it."}
  defender: {keyword: true, for: creature, phrase: Defender., also: ["[this] can't attack"], about: It cannot attack.}
  deadly: {keyword: true, for: creature, phrase: Deadly., also: [deathtouch, poisonous], about: Any creature that it wounds in a fight dies.}
  lifesteal: {keyword: true, phrase: Lifesteal., also: [lifelink], about: "You gain life equal to the damage that it deals in a fight, or as a spell."}
  shield: {keyword: true, for: creature, phrase: Shield., also: [divine shield, barrier], about: It ignores the first damage that it would take.}
  armor:
    keyword: true
    for: creature
    fields: {amount: {type: integer, min: 0}}
    phrase: Armor {{ amount }}.
    also: ["armour {amount}", "damage dealt to this is reduced by {amount}"]
    about: All damage to it is that much less.
    worth: good
  spell_damage:
    keyword: true
    for: creature
    fields: {amount: {type: integer, min: 0}}
    phrase: Spell Damage +{{ amount }}.
    also: ["+{amount} spell damage"]
    about: Your spells deal that much more damage.
    worth: good
  stealth: {keyword: true, for: creature, phrase: Stealth., about: Enemies cannot attack or choose it until it attacks.}
  windfury: {keyword: true, for: creature, phrase: Windfury., about: It can attack twice a turn.}
  immune: {keyword: true, for: creature, phrase: Immune., also: ["[this] can't be damaged"], about: "It takes no damage, and enemies cannot attack or choose it."}
  elusive: {keyword: true, for: creature, phrase: Elusive., also: ["[this] can't be targeted by spells [or hero powers]"], about: Spells cannot choose it.}
  hexproof: {keyword: true, for: creature, phrase: Hexproof., about: Enemies' cards cannot choose it.}
  shroud: {keyword: true, for: creature, phrase: Shroud., about: No card can choose it.}
  first_strike: {keyword: true, for: creature, phrase: First strike., about: It deals its damage in a fight before others do.}
  double_strike: {keyword: true, for: creature, phrase: Double strike., about: "It deals its damage first, and again with the others."}
  trample: {keyword: true, for: creature, phrase: Trample., about: "When it attacks, damage that a creature cannot take goes to that creature's player."}
  reach: {keyword: true, for: creature, needs: blocking, phrase: Reach., about: It can block creatures that fly.}
  vigilance: {keyword: true, for: creature, needs: blocking and tapping, phrase: Vigilance., about: Attacking does not tap it.}
  unblockable: {keyword: true, for: creature, needs: blocking, phrase: Unblockable., also: ["[this] can't be blocked"], about: Nothing can block it.}
  cannot_block: {keyword: true, for: creature, needs: blocking, phrase: Cannot block., also: ["this can't block"], about: It never blocks.}
