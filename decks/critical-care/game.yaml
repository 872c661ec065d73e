format: 1
title: Critical Care
subtitle: A week in the intensive care unit, for one to four players
credits: >-
  The rules of Critical Care are by Night Shift Studios. These cards are unofficial and original.
  They were written by a language model and have not been reviewed by a clinician. This is a game,
  and no medical advice.
version: "1.1"
rules: rules.md
ruleset: critical-care

parameters:
  sdoh: {default: 1, min: 0, max: 3, about: SD tokens that each patient starts with.}
  injury_slots: {default: 3, min: 1, max: 5, about: Slots in an injury row.}
  crisis_slots: {default: 5, min: 2, max: 8, about: The Crisis slot that calls a Code Blue.}
  goals_length: {default: 10, min: 2, max: 14, about: Spaces on the Goals of Care track.}
  rapport_slots: {default: 3, min: 1, max: 4, about: Tokens that fill a patient's Rapport.}
  hand: {default: 6, min: 1, max: 12, about: Therapy cards drawn for a shift.}
  shift_hours: {default: 12, min: 3, max: 48, about: Hours in a shift.}
  days: {default: 7, min: 1, max: 7, about: Days before the game is a draw.}
  on_call: {default: 5, min: 1, max: 10, about: Specialists face up above the Nursing Station.}
  therapy_slots: {default: 2, min: 0, max: 2, about: Nursing Station slots for Therapies alone.}
  specialist_slots: {default: 2, min: 1, max: 2, about: Its slots for Specialists alone.}
  shared_slots: {default: 1, min: 0, max: 1, about: Its slots for either.}
  badge_tucks: {default: 2, min: 0, max: 5, about: On-call Specialists that a badge replaces.}

theme: theme.yaml
icons: icons.yaml
terms: terms.yaml
effects: effects.yaml

check:
  glossaries: [medical]
  types:
    therapy:
      drug: medication
      test: diagnostic
      procedure: invasive
      surgery: invasive
      staff: staff
      care: staff
  costs:
    therapy: {field: hours, most: shift_hours}
  play:
    - {players: 2, set: {sdoh: 0}, rate: 60-85%}
    - {players: 4, set: {sdoh: 1}, rate: 35-60%}
  house_rules:
    therapies-act:
      about: A Therapy that does nothing only wastes a draw.
      deck: therapy
      require: now or rounding
    diagnoses-start-alive:
      about: A patient who starts in a Code Blue could be lost before anyone has played.
      deck: diagnosis
      require: start | select('eq', 'crisis') | length < game.parameters.crisis_slots
    no-bonus-leads-to-hospice:
      about: Who a patient is must not steer them toward hospice.
      deck: patient
      require: "'Goals of Care' not in bonus.text"
    hospice-is-chosen:
      about: Only a card that the players choose to use may move Goals of Care on.
      deck: pager
      require: >-
        not now | selectattr('kind', 'eq', 'goals') | list
        and not now | selectattr('kind', 'eq', 'goals_spaces') | selectattr('by', 'gt', 0) | list
    no-blood-thinner-in-bleeding:
      about: These need or are drugs against clotting, which can turn a bleed into a fatal one.
      deck: therapy
      where: name in ['Thrombolytics', 'Heparin Drip', 'Coronary Stent', 'ECMO']
      require: "'bleeding' in not_with"
    bleeds-say-so:
      about: A Therapy can be ruled out only by a finding that the card prints.
      deck: [diagnosis, complication]
      where: rounding and name is matching('Hemorrhage|Bleed|Dissection|Brain Injury|Fracture|DIC|Ulcer|Cirrhosis')
      require: "'bleeding' in findings"
    findings-stay:
      about: A card that is discarded at once cannot rule anything out.
      deck: complication
      where: findings
      require: rounding
    a-tube-comes-first:
      about: A harm that comes from a tube or a line needs that tube or line.
      deck: complication
      where: name is matching('Ventilator|Extubation|Line')
      require: after
    no-benzos-in-delirium:
      about: They make delirium worse, so they need a reason. With seizures, delirium does not bar them.
      deck: therapy
      where: name == 'Benzos'
      require: only_with and 'confusion' not in only_with and 'confusion' not in not_with
    a-remedy-needs-its-illness:
      about: Each of these is for a few illnesses, and must not heal the same token in any other.
      deck: therapy
      where: >-
        name is matching('Insulin|Naloxone|Levetiracetam|Nebulizers|Diuretics|Heparin|Thromb|Transfusion|Tranexamic|Dialysis|Pacemaker|Stent|ECMO|Emergency Surgery|Endoscopy|Embolization|Craniectomy|Chest Tube|Lumbar')
      require: only_with
    antibiotics-are-for-infection:
      about: Not all Inflammation comes from germs.
      deck: therapy
      where: type == 'medication' and rounding and name is matching('Antibiotics|Meropenem')
      require: only_with | list == ['infection']
    insulin-is-for-sugar:
      about: It heals Blood, but does nothing for bleeding.
      deck: therapy
      where: name == 'Insulin Drip'
      require: only_with | list == ['high_sugar']
    no-tranexamic-acid-for-the-gut:
      about: A large trial found no benefit in bleeding from the gut, and more clots.
      deck: therapy
      where: name == 'Tranexamic Acid'
      require: "'gut_bleed' in not_with"
    no-walks-while-unstable:
      about: A patient who is bleeding, poisoned or in shock stays in bed.
      deck: therapy
      where: name == 'Early Mobility'
      require: only_with and 'bleeding' in not_with and 'poisoning' in not_with and 'shock' in not_with
    no-spinal-needle-on-heparin:
      about: Bleeding inside the spine or skull can do lasting harm.
      deck: therapy
      where: name in ['Lumbar Puncture', 'Ventricular Drain']
      require: "'thinner' in not_with"
    thinners-say-so:
      about: A Therapy can be ruled out only by a finding that the card prints.
      deck: therapy
      where: name in ['Heparin Drip', 'Thrombolytics']
      require: "'thinner' in findings"
    a-bleed-stops-heparin:
      about: Nobody leaves it running through a new bleed.
      deck: complication
      where: name is matching('Internal Bleeding|DIC|Stress Ulcer')
      require: "'Heparin Drip' in now.text"
    a-stent-is-no-cure:
      about: It opens one artery, and the disease stays.
      deck: therapy
      where: name == 'Coronary Stent'
      require: "'Coronary Artery Disease' not in now.text"
    no-pump-cures-shock:
      about: Trials have found that a balloon pump does not save lives in shock.
      deck: therapy
      where: name == 'Balloon Pump'
      require: "'Shock' not in now.text"
    patients-have-a-story:
      about: The back of each Patient tells who they are.
      deck: patient
      require: story and role

decks:
  patient:
    title: Patients
    cards: patient.yaml
    total: 12
    front: patient
    back: patient-back
    fields:
      art: icon
      age: {type: integer, min: 18}
      role: text
      sd: {type: token, choices: [blood, brain, heart, inflammation, lung]}
      bonus: effects
      story: text
  diagnosis:
    title: Diagnoses
    cards: diagnosis.yaml
    total: 27
    front: diagnosis
    back: back
    fields:
      art: icon
      start: {type: list of token, choices: [blood, brain, heart, inflammation, lung, crisis]}
      findings: list of finding
      difficulty: {type: optional difficulty, about: From how often a solo game with it is won.}
      rounding: effects
  complication:
    title: Complications
    cards: complication.yaml
    total: 51
    front: complication
    back: back
    fields:
      art: icon
      history: {type: boolean, default: false}
      condition: {type: list of token, choices: [blood, brain, heart, inflammation, lung, crisis]}
      after:
        type: list of card
        deck: therapy
        having: rounding
        about: It strikes only if one of these is beside the chart.
      findings: list of finding
      now: effects
      rounding: effects
  therapy:
    title: Therapies
    cards: therapy.yaml
    total: 155
    front: therapy
    back: back
    fields:
      type: optional therapy_type
      art: icon
      hours: {type: optional integer, choices: [3, 6, 9, 12]}
      specialty: optional specialty
      not_with: {type: list of finding, about: It cannot be played on a patient with any of these.}
      only_with: {type: list of finding, about: It can be played only on a patient with one of these.}
      findings: {type: list of finding, about: The patient has these while it is beside the chart.}
      now: effects
      rounding: effects
  pager:
    title: Pagers
    cards: pager.yaml
    total: 50
    front: pager
    back: back
    fields:
      art: icon
      now: effects
      shift: {type: effects, choices: [hours, cost, forbid, on_play]}
  specialist:
    title: Specialists
    cards: specialist.yaml
    total: 26
    front: specialist
    back: back
    fields:
      art: icon
      starts: {type: boolean, default: false}
      cost: {type: list of token, choices: [blood, brain, heart, inflammation, lung, crisis]}
      passive: {type: effects, choices: [hours, cost, on_play, hand, fewer_pagers, fewer_complications]}
      action: effects
  code-blue:
    title: Code Blue
    cards: code-blue.yaml
    total: 12
    front: code-blue
    back: back
    fields:
      art: icon
      cost: {type: list of token, choices: [blood, brain, heart, inflammation, lung, crisis]}
      specialist: {type: card, deck: specialist}
  reference:
    title: Reference cards
    about: One for each player.
    cards: [{name: The Day, count: 4}]
    total: 4
    front: reference
    back: reference-back
  blank:
    title: Blank cards
    about: For cards of your own.
    cards: blank.yaml
    total: 9
    front: blank
    back: back
    fields:
      like: pile
  chart:
    title: Patient charts
    about: One for each player.
    cards: [{name: Patient Chart, count: 4}]
    total: 4
    size: 190x260mm
    front: chart
  badge:
    title: Doctor’s badges
    about: One for each player.
    cards: [{name: Doctor’s Badge, count: 4}]
    total: 4
    size: 95x130mm
    front: badge
  station:
    title: Nursing Station
    about: Glue the second tile onto the grey flap of the first.
    cards: [name: Nursing Station]
    total: 1
    size: 356x160mm
    front: station
  token:
    title: Tokens
    about: Glue the sheet to thick card before you cut.
    cards: token.yaml
    total: 192
    size: 16x16mm
    front: token
    fields:
      picture: icon
      color: color
  die:
    title: Injury dice
    about: Fold the print outward, and glue the tabs inside.
    cards: [{name: Injury Die, count: 4}]
    total: 4
    size: 22x22mm
    net: box
    depth: 22mm
    front: die
  basin:
    title: Kidney basin
    about: Fold the walls up, and glue the tabs behind.
    cards: [name: Kidney Basin]
    total: 1
    size: 170x105mm
    shape: octagon
    net: tray
    depth: 24mm
    front: basin
