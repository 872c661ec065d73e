# How cardgen plays Heart Patient. rules.md says the same to people.
format: 1
about: Patients draw drugs, illnesses and heart attacks. The last one alive wins.
players: 2-12
length_unit: draw

zones:
  deck: {starts_with: card.deck == 'main', seen_by: nobody, refill: discard}
  discard:
  hand: {for: player, seen_by: owner}
  cards_in_play: {for: player, in_play: true}
  # These two hold cards only during an attack.
  threat: {for: player, in_play: true}
  rescues: {for: player, in_play: true}

# The patient sheet.
counters:
  points: {for: player, for_each: table}
  roll_bonus: {for: player, for_each: table}
  blood_pressure: {for: player, start: pressure_step | first}
  traits: {for: player, start: trait | where(it.everyone)}
  # Classes of drugs, and names of single ones.
  bans: {for: player, start: []}
  attack_total: {resets: turn}

shown: [risk]

define:
  card.is_a_drug: card.type == 'drug'
  card.is_held: card.type in ['drug', 'intervention', 'surgery']
  card.can_be_spent: >-
    card.does | any(it not in ['attack', 'cancel_attack', 'discard_opponent_drug'])

  player.is_banned(card): card.is_a_drug and (card.drug_class in bans or card.name in bans)
  player.classmates(card): cards_in_play | where(it.drug_class == card.drug_class) if card.drug_class
  player.qualifies(card): >-
    lipid | any(points[it] > 0) if card.requires == 'bad_lipids'
    else not card.requires or card.requires in traits
  # What could be discarded against an attack.
  player.at_hand: >-
    hand | where(not is_banned(it)) + cards_in_play | where(it.rescue or it.cancel_attack)

  # Risk is worked out for a list of cards, so that a bot can ask what another list would give.
  player.working: cards_in_play + threat + rescues
  player.risk: risk_with(working)
  player.risk_with(cards): >-
    table | sum(points[it])
    + pressure_risk(blood_pressure.position + cards | sum(it.pressure))
    + traits | sum(it.risk)
    + cards | sum(it.risk)
    - drugs_of_choice(cards.drug_class | unique)
    - negated(cards.negate_lipid | map(negatable(it)) | where(it) | sort(it | count))
  pressure_risk(step): pressure_step[min(max(step, 1), pressure_step | count) - 1].risk
  player.drugs_of_choice(classes): traits | count(own=own.drugs | any(it in classes)) if classes

  # Each negation has a choice of tables. The one with the fewest takes its worst, and so on.
  # That is best whenever, of any two choices that overlap, one includes the other.
  player.negatable(negation): >-
    (lipid | without(negation.except) + [negation.instead]) | unique | where(points[it] > 0)
  player.negated(choices): negating(choices.first | highest(points[it]), choices[1:]) if choices
  player.negating(worst, choices): points[worst] + negated(choices | map(it | without(worst)))

  # The rest is for the bots. Two cards with one profile do the same, so only one need be weighed.
  card.profile: >-
    card.drug_class ~ '/' ~ card.risk ~ '/' ~ card.pressure ~ '/' ~ card.rescue ~ '/' ~ card.negate_lipid
  card.only_rescues: card.does | all(it == 'rescue')
  card.is_familiar: >-
    card.does | all(it in ['risk', 'pressure', 'negate_lipid', 'rescue', 'cancel_attack'])
  player.staying(drug): cards_in_play | where(not drug.drug_class or it.drug_class != drug.drug_class)
  player.benefit(drug): >-
    risk_with(cards_in_play) - risk_with(staying(drug) + [drug])
    if not classmates(drug) | any(it.profile == drug.profile)
  player.loss(drug): risk_with(cards_in_play | without(drug)) - risk_with(cards_in_play)
  player.spendable: at_hand | where(it.can_be_spent)
  player.total_after(cards, risk_now): >-
    attack_total - cards | sum(it.rescue)
    + (risk_with((working + cards) | unique) - risk_now if cards | any(not it.only_rescues))
  player.total_with(cards): total_after(cards, risk_with(working))
  # What it costs to live by spending these cards, or 0 if they are not enough.
  player.price(cards, risk_now): >-
    cards | sum((it.rescue or 1) + 0.1) if total_after(cards, risk_now) < death_roll
  # The same for this card, alone or with the best other.
  player.least_price(card, risk_now): >-
    price([card], risk_now)
    or spendable | groups(it.profile) | map(price([card, it.last] | unique, risk_now)) | where(it) | min

setup:
  - each_player:
      # A table that another leads to is not rolled by itself.
      - let: {led_to: table.rows.roll_on.table}
      - for: chart in table if chart not in led_to
        do: [{do: roll_a_table, with: {chart: chart}}]
      - say: Seat {{ seat }} starts with a risk of {{ risk }}.

turn:
  - let: {has_drawn: false}
  - while: not has_drawn and not out
    do:
      - one_of:
          draw:
            says: draw a card
            do: [{set: has_drawn, to: true}, draw_a_card]
          play:
            choose: card in hand if card.is_a_drug and not is_banned(card)
            says: put {{ card }} in play
            do: [{do: play_a_drug, with: {card: card}}]
  # Nobody wins a game that cannot go on, or that would never end.
  - {end_game: unfinished, if: turns >= 2000 or not (deck or discard)}

phases:
  roll_a_table:
    - roll_on: chart
      plus: roll_bonus[chart]
      before: [{set: "points[chart]", to: row.risk}]

  draw_a_card:
    - {draw: 1, named: drawn}
    - for: card in drawn
      do:
        - if: not qualifies(card)
          then:
            - say: "{{ card }} does nothing. {{ card.requires }}."
            - {move: card, to: discard}
            - stop
        - {do: put_in_play, with: {card: card}, if: not card.is_held}
        - if: card.is_a_drug and not is_banned(card)
          then:
            - one_of:
                play_at_once:
                  choose: drug in drawn
                  says: put {{ drug }} in play
                  do: [{do: play_a_drug, with: {card: drug}}]
              optional: true

  play_a_drug:
    - {move: classmates(card), to: discard}
    - {do: put_in_play, with: {card: card}}

  put_in_play:
    - move: card
      to: threat if 'attack' in card.does else cards_in_play
    - resolve: card
    - {do: attack_roll, if: threat}

  attack_roll:
    - set: attack_total
      to: threat | sum(it.attack) + risk
    - one_of:
        monitor:
          choose: card in at_hand if card.cancel_attack
          says: discard {{ card }} to cancel the attack
          do:
            - {do: spend, with: {card: card}}
            - {move: threat + rescues, to: discard}
            - stop
      optional: true
    - let: {die: roll(10), added: threat | sum(it.attack)}
    - say: >-
        The die shows {{ die }}, the card adds {{ added }} and the risk is {{ risk }}:
        {{ die + added + risk }}.
    - {set: attack_total, to: die + added + risk}
    - any_number_of:
        rescue:
          choose: card in at_hand if card.can_be_spent
          says: discard {{ card }} to lower the total
          do:
            - {do: spend, with: {card: card}}
            - {set: attack_total, to: die + added + risk - rescues | sum(it.rescue)}
    - say: >-
        Seat {{ seat }} {{ 'survives' if attack_total < death_roll else 'dies' }},
        with {{ attack_total }} where {{ death_roll }} is fatal.
    - {move: threat + rescues, to: discard}
    - if: attack_total < death_roll
      then: [{do: gain, with: {trait: trait | where(it == 'previous_mi') | first}}]
      else: [{move: me.cards, to: discard}, lose]

  spend:
    - let: {was_held: card in hand}
    - {move: card, to: rescues}
    - {resolve: card, if: was_held}

  ban:
    - {set: bans, to: (bans + banned) | unique}
    - {move: cards_in_play | where(is_banned(it)), to: discard}

# effects.yaml gives each its fields and its wording. The rules above read the keywords.
effects:
  risk: {keyword: true}
  pressure: {keyword: true}
  negate_lipid: {keyword: list}
  attack: {keyword: true}
  rescue: {keyword: true}
  cancel_attack: {keyword: true}
  clear:
    does: [{set: "points[table]", to: "min(points[table], 0)"}]
  worsen:
    does:
      - let: {worse: "table.rows.risk | where(it > points[table])"}
      - {set: "points[table]", to: worse | min, if: worse}
  discontinue:
    does: [{do: ban, with: {banned: classes + drugs}}]
  gain:
    if: trait not in traits
    does:
      - {set: traits, to: "traits + [trait]"}
      - {do: ban, with: {banned: trait.bans}}
  discard_opponent_drug:
    does:
      - {move: this, to: discard}
      - one_of:
          take_away:
            choose: card in others.cards_in_play if card.is_a_drug
            says: discard {{ card }}
            do: [{move: card, to: discard}]
        else: []
  set_pressure:
    does: [{set: blood_pressure, to: step}]
  roll_on:
    keyword: list
    does: [{do: roll_a_table, with: {chart: table}}]
  modify_table:
    does: [{change: "roll_bonus[table]", by: by}]

invariants:
  - not cards_in_play | any(is_banned(it))
  - cards_in_play | all(classmates(it) | count <= 1)

usual_bot: skilled
strategies:
  # Weighs each drug, saves Monitoring for real danger, and spends no more than it must.
  skilled:
    # A drug that does nothing yet is safer in the hand. One that it cannot weigh, it tries.
    - {action: play, if: benefit(card) > 0, best: benefit(card)}
    - action: play_at_once
      if: benefit(drug) > 0 or not (drug.is_familiar or classmates(drug))
    - action: draw
    # The die could kill despite all help, or would most likely use help up.
    - action: monitor
      if: >-
        attack_total + 5 >= death_roll
        or total_with(hand | where(it.can_be_spent and not is_banned(it))) + 10 >= death_roll
    - action: rescue
      if: attack_total >= death_roll and total_with(spendable) < death_roll
      best: -(least_price(card, risk_with(working)) or 1000 + total_with([card]))
    # The most risk added, and then to the healthiest rival.
    - {action: take_away, best: 1000 * card.owner.loss(card) - card.owner.risk}
  # Plays a drug as it is drawn if its class is free, always cancels, and never spends drugs.
  simple:
    - {action: play_at_once, if: not classmates(drug)}
    - action: draw
    - action: monitor
    - action: rescue
      if: >-
        not card.is_a_drug
        and death_roll <= attack_total < death_roll + at_hand | sum(it.rescue if not it.is_a_drug)
      best: card.rescue
