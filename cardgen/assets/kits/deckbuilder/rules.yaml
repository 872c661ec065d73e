format: 1
extends: deckbuilder-effects
about: Players buy cards into their own decks, and the deck with the most points wins.
players: 1-4
usual_players: 2

parameters:
  hand_size: {default: 5, min: 1, about: The cards that are drawn for a turn.}
  actions_a_turn: {default: 1, min: 0, about: The actions that a turn starts with.}
  buys_a_turn: {default: 1, min: 0, about: The buys that a turn starts with.}
  market: {default: 0, min: 0, about: "With more than 0, the actions are shuffled, and a row of so many is for sale."}
  piles_to_end: {default: 3, min: 1, about: The game ends when so many piles are empty.}
  most_turns: {default: 150, min: 1, about: "The game ends after so many turns each, if nothing else ends it."}
  starting_authority: {default: 50, min: 1, about: "Each player's life, if any card attacks it. A player with none is out."}

fields:
  type:
    about: Treasure, action or victory.
    type: text
    reads:
      treasure: [treasures, money, coin, currency, resource]
      action: [actions, attack, reaction, duration, ship, base, outpost]
      victory: [curse, vp, points]
  cost: {type: number, default: 0, needed: true, also: [price], about: The coins that it costs to buy.}
  start: {type: number, default: 0, needed: true, also: [starting, starter, starting_copies, starting_deck], about: The copies that each player starts with.}
  points: {type: number, default: 0, also: [vp, victory_points, score], about: What it scores at the end.}
  coins: {type: number, default: 0, also: [money, value], about: The coins that a treasure gives.}
  faction: {type: text, default: "", also: [color, colour, guild, house], about: Cards of one faction are allies.}
  defense: {type: number, default: 0, also: [defence], about: The combat that it takes to destroy a base.}
tune: {cost: bad, text: good, coins: good, points: good}

zones:
  supply: {piles: true, starts_with: 0 if market and card.type == 'action' else card.spare}
  stock: {seen_by: nobody, starts_with: card.spare if market and card.type == 'action'}
  row:
  trash:
  deck: {for: player, seen_by: nobody, starts_with: card.start, refill: discard}
  hand: {for: player, seen_by: owner}
  played: {for: player, in_play: true}
  discard: {for: player}
  set_aside: {for: player}

counters:
  dearest: {start: supply | where(it.type == 'victory') | max(it.cost), inner: true}
  has_a_row: {start: stock | count > 0, inner: true}
  actions:
  buys:
  coins:
  tokens: {for: player}
  attack_power: {resets: turn, if_used: true}
  authority: {for: player, start: starting_authority, if_used: true}
  is_copying: {for: card, start: false, if_used: true}
  has_an_ally: {for: card, start: false, resets: turn, if_used: true}

define:
  card.spare: card.count - card.start * (everyone | count)
  card.plain_coins: card.coins
  card.is_an_outpost: "'outpost' in card.labels"
  card.is_a_base: card.is_an_outpost or 'base' in card.labels
  card.is_exposed: card.is_an_outpost or not card.owner.played | any(it.is_an_outpost)
  card.lasts: card.is_a_base or card.stays_in_play
  card.card_types: card.labels | count(it != card.name)
  for_sale: supply + row
  trade_row: row if market else supply
  empty_supply_piles: supply.empty_piles | count
  can_stay: played | any(it.lasts or it.is_waiting)
  can_use_a_card: played | any(it.usable_abilities)
  # Where no card has a faction, all that are bought are of one.
  are_allies(one, other): >
    one.faction == other.faction and one.faction
    if (me.cards + for_sale) | any(it.faction) else not (one.start or other.start)

setup:
  - deal: hand_size
  - refill_row

turn: [begin, act, spend, buy, clean_up]

phases:
  begin:
    - {set: actions, to: actions_a_turn}
    - {set: buys, to: buys_a_turn}
    - {set: coins, to: 0}
    - announce: turn_has_begun
    - {for: base in played if base.is_a_base, do: [resolve: base]}
    - find_allies
  act:
    - {any_number_of: [play, use_card], until: actions < 1 and not can_use_a_card}
  spend:
    - let: {treasures: hand | where(it.type == 'treasure')}
    - {move: treasures, to: played}
    - {change: coins, by: treasures | sum(it.plain_coins)}
    - {for: card in treasures, do: [{announce: is_played, with: {card: card}}]}
    - resolve: treasures
    - find_allies
  buy:
    - {any_number_of: [buy, use_card], until: buys < 1 and not can_use_a_card}
    - {do: spend_combat, if: attack_power}
  spend_combat:
    - any_number_of: [attack_a_base]
    - let: {exposed: rivals | where(rival=not rival.played | any(it.is_an_outpost))}
    - choose: victim in exposed if attack_power
      each: exposed | count == 1
      says: attack {{ victim }}
      do: [{change: victim.authority, by: -attack_power}]
    - lose: players | where(it.authority <= 0)
  find_allies:
    - for: card in played if card.has_ally and not card.has_an_ally
      do:
        - if: played | any(it != card and (it.ally_of_all or are_allies(it, card))) and not card.has_an_ally
          then: [{set: card.has_an_ally, to: true}, {announce: finds_an_ally, with: {card: card}}]
  play_card:
    - {announce: is_played, with: {card: card}}
    - resolve: card
    - find_allies
  clean_up:
    - {for: card in played if not (card.lasts or card.is_waiting), do: [{announce: leaves_play, with: {card: card}}]}
    - move: played | where(not (it.lasts or it.is_waiting)) if can_stay else played
      to: discard
    - {move: hand, to: discard}
    - draw: hand_size
  refill_row:
    - {draw: market - (row | count), from: stock, to: row, if: market}
  take:
    - {move: card, to: discard}
    - {do: refill_row, if: market}
    - {announce: gained, with: {card: card}}

actions:
  play:
    if: not can_use_a_card or actions >= 1
    choose: card in hand if card.type == 'action'
    do:
      - {change: actions, by: -1}
      - {move: card, to: played}
      - {do: play_card, with: {card: card}}
  buy:
    if: not can_use_a_card or buys >= 1
    choose: card in (for_sale if market else supply) if card.cost <= coins
    do:
      - {change: buys, by: -1}
      - {change: coins, by: -card.cost}
      - {announce: is_bought, with: {card: card}}
      - {do: take, with: {card: card}}
  use_card:
    if: can_use_a_card
    choose: [card in played, ability in card.usable_abilities]
    says: use {{ card }}, to {{ ability }}
    do: [{use_ability: ability, of: card}]
  attack_a_base:
    choose: base in rivals.played if base.is_a_base and base.defense <= attack_power and base.is_exposed
    says: attack {{ base }}
    do: [{change: attack_power, by: -base.defense}, {move: base, to: base.owner.discard}]

ends_when: >
  supply.empty_piles and (supply.empty_piles | count >= piles_to_end
  or supply.empty_piles | any(it.type == 'victory' and it.cost == dearest))
  or has_a_row and not stock
rounds: most_turns
score: tokens + (me.cards.points | sum)
tie_break: [authority, -me.turns]

synonyms:
  coin: [$, money, gold coin]
  point: [vp, victory point]
  trash: [scrap, destroy, banish]
  each other player: [each opponent, all other players, all opponents, every other player, your opponent]
  when: [whenever]
  this: [this card]

words:
  usually_in: your cards
  is_played: it.type != 'victory'
  attacks: {event: attacked, label: Attack, verbs: [discard, gain, trash]}
  nouns:
    action: {is: it.type == 'action' or 'action' in it.labels}
    treasure: {is: it.type == 'treasure' or 'treasure' in it.labels}
    victory: {says: victory card, is: "(it.type == 'victory' or 'victory' in it.labels) and 'curse' not in it.labels"}
    base: {is: it.is_a_base, in: played}
    ship: {is: it.type != 'victory' and not it.is_a_base}
  places:
    for_sale: {says: supply, also: [market, supply pile], put: supply}
    trade_row: {also: [row, center row]}
    played: {says: play}
    set_aside: {says: set-aside cards}
  numbers:
    actions: {says: action, lasts: turn, worth: good}
    buys: {says: buy, lasts: turn, worth: good}
    coins: {says: coin, also: [gold, trade], lasts: turn, least: 0, printed: it.coins if it.type == 'treasure', worth: good}
    attack_power: {says: combat, also: [attack, damage], worth: good}
    authority: {also: [life, health], worth: good, change: [{change: it.authority, by: amount}, lose: players | where(it.authority <= 0)]}
    tokens: {says: point, also: [point token], worth: good}
    points: {says: point, worth: good}
    cost: {unit: coin, least: 0, worth: bad}
    empty_supply_piles: {says: empty supply pile, also: [empty pile]}
    card_types: {says: type}
  verbs:
    discard: {does: [{announce: is_discarded, with: {card: card}}]}
    trash: {does: [{do: refill_row, if: market}, {announce: is_trashed, with: {card: card}}]}
    destroy: {says: "destroy {card: only base}", to: discard, if: card.owner == me or card.is_exposed}
    set_aside: {says: "set aside {card}", also: ["set {card} aside"], from: your hand, to: set_aside}
    gain:
      says: gain {card}
      also: ["(take|acquire) {card} [for free|without paying its cost]"]
      from: the supply
      worth: good
      does: [{do: take, with: {card: card}}]
    play:
      says: play {card}
      from: your hand
      does:
        - {move: card, to: played, if: card.zone != trash and card not in played}
        - {change: coins, by: card.coins, if: card.type == 'treasure'}
        - {do: play_card, with: {card: card}}
    copy:
      says: copy {card}
      from: your play
      if: not card.is_copying
      does:
        - {set: this.is_copying, to: true}
        - {change: coins, by: card.coins, if: card.type == 'treasure'}
        - resolve: card
        - {set: this.is_copying, to: false}
    more_actions: {says: "play {amount} more actions", also: ["play {amount} extra actions"], worth: good, does: [{change: actions, by: amount}]}
  events:
    turn_starts: {when: turn_has_begun, for: it.lasts}
    turn_ends: {for: it.lasts}
    round_starts: {for: it.lasts}
    round_ends: {for: it.lasts}
    game_ends: {for: it.lasts}
    is_played: {says: "{player} plays {card}"}
    gained: {says: "{player} gains {card}", also: ["{player} acquires {card}"]}
    is_bought: {says: "{player} buys {card}"}
    is_trashed: {says: "{player} trashes {card}", also: ["{card} is trashed"]}
    is_discarded: {says: "{player} discards {card}"}
    leaves_play: {says: "{player} discards {card} from play"}
    finds_an_ally: {says: "another card of its faction is in play with {card}"}
    attacked:
      says: you are attacked
      also: ["(another player|an opponent) (attacks|plays an attack [card])"]
      if: event.player == me
  labels:
    scrap: {means: trash this}
    ally:
      means: when another card of its faction is in play with this
      also: [ally ability, ally bonus]
      assumes: {if: not it.faction, that: "no card has a faction, so any two that were bought are allies"}

effects:
  stays_in_play: {keyword: true, phrase: This stays in play., about: It is not discarded at the end of the turn.}
  ally_of_all: {keyword: true, phrase: This counts as an ally for all factions., about: It is the ally of any card.}
