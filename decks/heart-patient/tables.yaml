sex:
  die: 6
  rows:
    - {roll: 1-3, result: Male, effects: [risk: 1]}
    - {roll: 4-6, result: Female}

race:
  die: 6
  about: Tick it below too. It sets drugs of choice, on a dated and crude idea of race.
  rows:
    - {roll: 1-3, result: White, effects: [gain: white]}
    - {roll: 4-6, result: Black, effects: [gain: black]}

age:
  die: 6
  rows:
    - {roll: 1-2, result: Younger}
    - {roll: 3-4, result: "Man over 45, woman over 55", effects: [risk: 1]}
    - {roll: 5-6, result: "Man over 55, woman over 65", effects: [risk: 2]}

family_history:
  die: 6
  rows:
    - {roll: 1-4, result: No heart disease}
    - {roll: 5-6, result: Heart disease, effects: [risk: 1]}

smoking:
  die: 6
  rows:
    - {roll: 1-4, result: None}
    - {roll: 5, result: One pack a day, effects: [risk: 1]}
    - {roll: 6, result: Two packs a day, effects: [risk: 2]}

blood_pressure:
  die: 10
  rows:
    - {roll: 1, result: Normal, effects: [set_pressure: normal]}
    - {roll: 2, result: High normal, effects: [set_pressure: high_normal]}
    - {roll: 3-7, result: Stage 1 hypertension, effects: [set_pressure: stage_1]}
    - {roll: 8-9, result: Stage 2 hypertension, effects: [set_pressure: stage_2]}
    - {roll: 10, result: Stage 3 hypertension, effects: [set_pressure: stage_3]}

alcohol:
  die: 6
  rows:
    - {roll: 1-5, result: None}
    - roll: 6
      result: Heavy drinker
      effects:
        - risk: 1
        - modify_table: {table: clinical_history, by: 1}

clinical_history:
  die: 6
  rows:
    - {roll: 1-5, result: None}
    - {roll: 6-7, result: Past disease, effects: [roll_on: complications]}

complications:
  die: 10
  about: Only if clinical history sends you here.
  rows:
    - {roll: 1, result: Hypothyroidism, effects: [risk: 2]}
    - {roll: 2, result: Renal disease, effects: [risk: 2]}
    - {roll: 3, result: Liver disease, effects: [risk: 2]}
    - {roll: 4, result: Non-insulin-dependent diabetes, effects: [gain: diabetes]}
    - {roll: 5, result: Pulmonary disease, effects: [risk: 2]}
    - {roll: 6, result: Familial hypercholesterolemia, effects: [risk: 2]}
    - {roll: 7, result: Gout, effects: [risk: 2, discontinue: diuretic]}
    - {roll: 8-10, result: Previous MI, effects: [risk: 2, gain: previous_mi]}

ldl:
  title: LDL
  die: 6
  rows:
    - {roll: 1-3, result: Low}
    - {roll: 4-6, result: High, effects: [risk: 1]}

hdl:
  title: HDL
  die: 6
  rows:
    - {roll: 1-2, result: Below 35, effects: [risk: 1]}
    - {roll: 3-5, result: 35–60}
    - {roll: 6, result: Above 60, effects: [risk: -1]}

triglycerides:
  die: 6
  rows:
    - {roll: 1-2, result: 250 or less}
    - {roll: 3-4, result: 251–400}
    - {roll: 5-6, result: Above 400, effects: [risk: 1]}

cholesterol:
  title: Total cholesterol
  die: 6
  rows:
    - {roll: 1, result: Below 200}
    - {roll: 2-3, result: 200–240}
    - {roll: 4-6, result: Above 240, effects: [risk: 1]}

diabetes:
  die: 6
  rows:
    - {roll: 1-4, result: "No"}
    - {roll: 5-6, result: "Yes", effects: [gain: diabetes]}

activity:
  title: Physical activity
  die: 6
  rows:
    - {roll: 1-5, result: Sedentary, effects: [risk: 1]}
    - {roll: 6, result: Active}

weight:
  die: 6
  rows:
    - {roll: 1-3, result: Normal}
    - {roll: 4-6, result: Overweight, effects: [risk: 1]}

salt:
  title: Salt sensitivity
  die: 6
  rows:
    - {roll: 1-3, result: Normal}
    - {roll: 4-6, result: Sensitive, effects: [risk: 1]}
