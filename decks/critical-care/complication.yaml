- name: Coronary Artery Disease
  id: C-01
  art: blood-vessel
  history: true
  condition: [heart]
  findings: [coronary]
  rounding:
    - if_has: {tokens: [blood, blood], then: [add: heart]}
  flavor: Narrowed arteries leave the heart little reserve when the blood count falls.

- name: Hypertension
  id: C-02
  history: true
  art: blood-pressure
  condition: [heart]
  now:
    - add: heart
  rounding:
    - if_roll: {faces: [brain, heart], then: [add: heart]}
  flavor: High blood pressure can damage the heart, brain and kidneys for years without symptoms.

- name: COPD
  id: C-03
  art: coughing-alt
  history: true
  condition: [lung, lung]
  findings: [wheeze]
  rounding:
    - if_has: {tokens: [inflammation, inflammation], then: [add: lung]}
  flavor: In chronic obstructive pulmonary disease, even a mild infection can set off a flare.

- name: Sleep Apnea
  id: C-04
  art: bed-clock
  history: true
  condition: [lung]
  now:
    - add: lung
  rounding:
    - if_has: {tokens: [brain, brain], then: [add: lung]}
  flavor: A throat that collapses during sleep collapses even more easily under sedation.

- name: Type 2 Diabetes
  id: C-05
  art: general/diabetes
  history: true
  condition: [inflammation]
  findings: [high_sugar]
  rounding:
    - if_roll: {faces: [blood, inflammation], then: [add: inflammation]}
  flavor: High blood sugar hampers white cells, so infections take hold more easily.

- name: Chronic Kidney Disease
  id: C-06
  art: nephrology
  history: true
  condition: [blood]
  findings: [kidney]
  now:
    - add: blood
  rounding:
    - if_treated: {names: [Dialysis], otherwise: [if_roll: {faces: [blood, heart, crisis], then: [add: blood]}]}
  flavor: Scarred kidneys make too little of the hormone that calls for new red cells.

- name: Cirrhosis
  id: C-07
  art: liver-alt
  history: true
  condition: [blood, inflammation]
  findings: [liver, bleeding]
  rounding:
    - if_roll: {faces: [blood, crisis], then: [add: blood]}
  flavor: Blood detours around a scarred liver through fragile veins that can burst.

- name: Epilepsy
  id: C-08
  art: head-flash
  history: true
  condition: [brain]
  findings: [seizures]
  now:
    - add: brain
  rounding:
    - if_treated: {names: [Levetiracetam], otherwise: [if_roll: {faces: [brain, inflammation, crisis], then: [add: brain]}]}
  flavor: Missed doses, fever and lost sleep all make a seizure more likely.

- name: Shock
  id: C-09
  count: 2
  art: blood-pressure-monitor
  condition: [heart, heart]
  findings: [shock]
  now:
    - add: [heart, inflammation]
  rounding:
    - add: crisis
  flavor: In shock, the circulation cannot deliver as much oxygen as the organs need.

- name: Bacteremia
  id: C-10
  count: 2
  art: health/bacteria
  condition: [inflammation]
  findings: [infection]
  rounding:
    - add: [blood, inflammation]
  flavor: Bacteria in the bloodstream can settle on heart valves, bones and implants.

- name: Delirium
  id: C-11
  count: 2
  art: clouded-mind
  condition: [brain]
  findings: [confusion]
  now:
    - rapport: -1
  rounding:
    - if_has: {tokens: [brain], then: [add: brain], otherwise: [resolve]}
  flavor: Delirium comes and goes through the day, and its quiet form is easily missed.

- name: Acute Kidney Injury
  id: C-12
  art: kidneys
  condition: [blood, heart]
  findings: [kidney]
  now:
    - add: blood
  rounding:
    - if_has: {tokens: [heart], then: [add: blood], otherwise: [resolve]}
  flavor: Kidneys that were starved of blood often recover once the circulation does.

- name: Ventilator Pneumonia
  id: C-13
  art: ventilator
  condition: [lung]
  after: [Intubation, Tracheostomy]
  findings: [infection]
  now:
    - add: inflammation
  rounding:
    - add: lung
  flavor: A breathing tube gives bacteria a path past the cough and into the lungs.

- name: Atrial Fibrillation
  id: C-14
  art: heartbeat
  condition: [heart, inflammation]
  findings: [fast_rhythm]
  now:
    - add: heart
  rounding:
    - if_has: {tokens: [inflammation], then: [add: heart], otherwise: [resolve]}
  flavor: An irregular rhythm brought on by infection often settles as the infection clears.

- name: Deep Vein Thrombosis
  id: C-15
  art: varicose-vein
  condition: [blood]
  findings: [clot]
  rounding:
    - if_roll: {faces: [lung, crisis], then: [add: [lung, lung, crisis]]}
  flavor: A clot that forms in a motionless leg can break free and lodge in the lungs.

- name: Pneumothorax
  id: C-16
  art: collapsed-lung
  condition: [lung, crisis]
  findings: [air_leak]
  now:
    - add: lung
  rounding:
    - if_has: {tokens: [lung, lung, lung], then: [add: crisis], otherwise: [add: lung]}
  flavor: Air trapped between the lung and the chest wall makes the lung collapse.

- name: Runaway Clotting (DIC)
  id: C-17
  art: clotted-vessel
  condition: [blood, blood, inflammation]
  findings: [bleeding]
  now:
    - add: crisis
    - stop_therapy: {names: [Heparin Drip]}
  rounding:
    - add: blood
  ignore_checks: [ruled-out]
  flavor: Countless tiny clots use up the platelets, so the patient clots and bleeds at once.

- name: Cerebral Edema
  id: C-18
  art: swollen-brain
  condition: [brain, brain]
  findings: [swelling]
  rounding:
    - add: [brain, brain]
  flavor: The skull cannot stretch, so swelling inside it soon raises the pressure.

- name: Pulmonary Edema
  id: C-19
  count: 2
  art: wet-lungs
  condition: [heart]
  now:
    - add: [heart, lung]
  flavor: Pressure behind a struggling heart pushes fluid into the air sacs of the lungs.

- name: Hypernatremia
  id: C-20
  count: 2
  art: sodium-ion
  condition: [brain]
  rounding:
    - if_treated: {names: [Fluid Bolus, Feeding Tube], otherwise: [add: [brain]]}
  flavor: Sodium climbs when a patient loses water and cannot ask for a drink.

- name: Fever Spike
  id: C-21
  count: 3
  art: thermometer-high
  condition: [inflammation]
  findings: [infection]
  rounding:
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [inflammation]]}
  flavor: With each degree Celsius of fever, the pulse rises by roughly ten beats a minute.

- name: Mucus Plug
  id: C-22
  count: 2
  art: plugged-airway
  condition: [lung]
  findings: [lung_failure]
  rounding:
    - if_treated: {names: [Nebulizers, Tracheostomy], otherwise: [add: [lung]]}
  flavor: Thick mucus can block an airway and collapse the part of the lung beyond it.

- name: Aspiration
  id: C-23
  count: 2
  art: pneumonia
  condition: [brain, brain]
  findings: [infection]
  rounding:
    - add: [inflammation, lung]
  flavor: A drowsy patient may not cough when stomach contents slip into the windpipe.

- name: Stress Ulcer
  id: C-24
  count: 2
  art: health/stomach
  condition: [lung]
  findings: [gut_bleed, bleeding]
  now:
    - stop_therapy: {names: [Heparin Drip]}
  rounding:
    - if_treated: {names: [Pantoprazole, Upper Endoscopy], otherwise: [add: [blood]]}
  ignore_checks: [ruled-out]
  flavor: Critical illness can starve the stomach lining of oxygen until it wears away and bleeds.

- name: Hypotension
  id: C-25
  count: 2
  art: trending-down
  condition: [heart, heart]
  findings: [shock]
  rounding:
    - if_treated: {names: [Norepinephrine, Fluid Bolus], otherwise: [add: [brain, heart]]}
  flavor: Below a mean pressure of about 65 mm Hg, the organs may not get enough blood.

- name: Seizure
  id: C-26
  art: seizing-brain
  condition: [brain, brain]
  findings: [seizures]
  now:
    - add: brain
    - roll: 1
  rounding:
    - if_has: {tokens: [brain], otherwise: [resolve]}
  flavor: A seizure is a burst of brain cells firing together when they should not.

- name: Alcohol Withdrawal
  id: C-27
  art: alcohol-cessation
  condition: [brain]
  findings: [withdrawal]
  now:
    - add: heart
    - if_roll: {faces: [brain, heart, crisis], then: [add: brain]}
  rounding:
    - if_has: {tokens: [brain], otherwise: [resolve]}
  flavor: Stopping heavy drinking suddenly can bring tremor, a racing pulse and seizures.

- name: Hyperkalemia
  id: C-28
  art: potassium-ion
  condition: [blood, blood]
  findings: [kidney]
  rounding:
    - if_treated: {names: [Dialysis], otherwise: [add: [heart, heart]]}
  flavor: Too much potassium peaks the T waves on an ECG and can stop the heart.

- name: Ventricular Tachycardia
  id: C-29
  art: wide-tachycardia
  condition: [heart, heart, heart]
  now:
    - add: [brain, crisis]
  flavor: Ventricles that race on their own may not have time to fill between beats.

- name: Hypoxemia
  id: C-30
  art: pulse-oximeter
  condition: [lung, lung]
  now:
    - add: [brain, heart]
  flavor: The brain uses a fifth of the body's oxygen and has almost none in reserve.

- name: Self-Extubation
  id: C-31
  art: breathing-tube
  condition: [brain]
  after: [Intubation, Tracheostomy]
  now:
    - add: [lung, crisis]
    - stop_therapy: {names: [Intubation, Tracheostomy]}
  flavor: A frightened or confused patient can pull out a breathing tube in a moment.

- name: Line Infection
  id: C-32
  art: central-line
  condition: [crisis]
  after: [Central Line, Arterial Line, Dialysis]
  findings: [infection]
  rounding:
    - add: [inflammation, inflammation]
  flavor: Germs from the skin can creep along a catheter and into the bloodstream.

- name: Drug Reaction
  id: C-33
  art: allergy
  condition: [inflammation]
  now:
    - add: inflammation
    - stop_therapy: medication
  flavor: A new rash in the hospital is often caused by a drug, commonly an antibiotic.

- name: C. Diff Colitis
  id: C-34
  art: colon
  condition: [inflammation]
  now:
    - add: inflammation
    - if_treated: {names: [IV Antibiotics, Meropenem], then: [add: [blood, inflammation]]}
  flavor: Antibiotics can clear out helpful gut bacteria and let this one take over.

- name: Pressure Injury
  id: C-35
  art: general/bed
  condition: [inflammation, crisis]
  now:
    - rapport: -1
  rounding:
    - add: inflammation
  flavor: Skin over a bone can start to break down after a few hours without turning.

- name: Hypoglycemia
  id: C-36
  art: diabetes-measure
  condition: [blood]
  now:
    - add: brain
    - if_roll: {faces: [brain, crisis], then: [add: crisis]}
  flavor: The brain stores almost no sugar, so a low level soon causes confusion.

- name: Internal Bleeding
  id: C-37
  art: water-alert
  condition: [blood, blood]
  findings: [bleeding]
  now:
    - add: [blood, crisis]
    - stop_therapy: {names: [Heparin Drip]}
  rounding:
    - if_has: {tokens: [blood], otherwise: [resolve]}
  ignore_checks: [ruled-out]
  flavor: A patient can lose a great deal of blood before the hemoglobin level falls.

- name: Demand Ischemia
  id: C-38
  art: heart-minus
  condition: [heart]
  now:
    - if_has: {tokens: [lung], then: [add: [heart, heart]], otherwise: [add: heart]}
  flavor: A hard-working heart can run short of oxygen without any new blockage.

- name: Lactic Acidosis
  id: C-39
  art: ph
  condition: [crisis, crisis]
  now:
    - roll: 1
  flavor: When acid builds up in the blood, the heart weakens and vasopressors work less well.

- name: Multiple Organ Failure
  id: C-40
  art: alert-octagon
  condition: [crisis, crisis, crisis]
  rounding:
    - roll: 2
  flavor: Organs depend on one another, so the failure of one puts a strain on the rest.
