- name: Endocarditis
  id: D-01
  art: heart-organ
  start: [heart, heart, inflammation, blood]
  findings: [bleeding]
  difficulty: hard
  rounding:
    - add: [heart, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [brain, crisis, crisis]]}
  flavor: Infected clumps on a heart valve can break loose and travel to the brain.

- name: Cardiogenic Shock
  id: D-02
  art: heart-broken
  start: [heart, lung, brain, blood]
  findings: [overload]
  difficulty: medium
  rounding:
    - add: [heart, lung]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [heart, crisis, crisis]]}
  flavor: When the heart pumps too little, the skin turns cool and the organs begin to fail.

- name: Acute Heart Failure
  id: D-03
  art: heart-half-full
  start: [heart, lung, lung, blood]
  findings: [overload]
  difficulty: easy
  rounding:
    - add: [heart, lung]
    - if_day: {days: [wednesday, thursday, friday], then: [if_treated: {names: [Diuretics, Dialysis], otherwise: [add: [lung, crisis, crisis]]}]}
  flavor: Fluid backs up behind a failing heart, which makes it hard to breathe lying flat.

- name: Myocarditis
  id: D-04
  art: heart-cardiogram
  start: [heart, heart, inflammation, lung]
  findings: [overload]
  difficulty: easy
  rounding:
    - add: [heart, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [if_has: {tokens: [heart], then: [add: [crisis, crisis]]}]}
  flavor: Inflamed heart muscle, often after a virus, can weaken even a young heart.

- name: Aortic Dissection
  id: D-05
  art: blood-vessel
  start: [heart, blood, blood, brain]
  findings: [torn_aorta, bleeding]
  difficulty: medium
  rounding:
    - add: [heart, blood]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [crisis, crisis]]}
  flavor: Blood tears into the wall of the aorta, so pulse and pressure must come down fast.

- name: Complete Heart Block
  id: D-06
  art: speedometer-slow
  start: [heart, brain, lung]
  findings: [slow_pulse]
  difficulty: medium
  rounding:
    - if_treated: {names: [Temporary Pacemaker], otherwise: [add: [brain, heart, heart]]}
    - if_day: {days: [wednesday, thursday, friday], then: [add: [crisis]]}
  flavor: When no signal gets from the atria to the ventricles, only a slow backup beat remains.

- name: Severe Pneumonia
  id: D-07
  art: pneumonia
  start: [lung, inflammation, blood, brain]
  difficulty: easy
  rounding:
    - add: [inflammation, lung]
    - if_day: {days: [wednesday, thursday, friday], then: [if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [lung, crisis, crisis]]}]}
  flavor: Infection fills the air sacs with pus and fluid, leaving less room for oxygen.

- name: ARDS
  id: D-08
  art: health/lungs
  start: [lung, inflammation, inflammation, heart]
  difficulty: medium
  rounding:
    - add: [lung, lung]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [inflammation, crisis, crisis]]}
  flavor: In acute respiratory distress syndrome, inflamed lungs become leaky, heavy and stiff.

- name: Status Asthmaticus
  id: D-09
  art: asthma
  start: [lung, lung, heart, brain]
  findings: [confusion]
  difficulty: medium
  rounding:
    - add: [lung, lung]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [heart, crisis, crisis]]}
  flavor: In a severe asthma attack, a silent chest is more alarming than a wheeze.

- name: Pulmonary Embolism
  id: D-10
  art: respirology
  start: [lung, lung, heart, blood]
  findings: [clot]
  difficulty: medium
  rounding:
    - add: [lung, blood]
    - if_day: {days: [wednesday, thursday, friday], then: [if_treated: {names: [Heparin Drip], otherwise: [add: [heart, crisis, crisis]]}]}
  flavor: A clot in the arteries of the lungs strains the right side of the heart.

- name: Smoke Inhalation
  id: D-11
  art: smoke
  start: [lung, brain, brain, blood]
  difficulty: hard
  rounding:
    - add: [inflammation, lung]
    - if_day: {days: [tuesday, wednesday], then: [if_has: {tokens: [crisis], then: [add: [lung, crisis, crisis]]}]}
  flavor: Airways injured by smoke can keep swelling for a day or more after the fire.

- name: Ischemic Stroke
  id: D-12
  art: neurology
  start: [brain, brain, heart, lung]
  findings: [clot]
  difficulty: hard
  rounding:
    - add: [brain, heart]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [brain, crisis, crisis]]}
  flavor: After a large stroke, brain swelling usually peaks on about the third to fifth day.

- name: Subarachnoid Hemorrhage
  id: D-13
  art: headache
  start: [brain, brain, blood, heart]
  findings: [bleeding, swelling]
  difficulty: hard
  rounding:
    - add: [brain, blood]
    - if_day: {days: [thursday, friday, saturday, sunday], then: [add: [brain, crisis, crisis]]}
  flavor: Days after an aneurysm bursts, nearby arteries may clamp down and cause a stroke.

- name: Traumatic Brain Injury
  id: D-14
  art: traumatism
  start: [brain, blood, blood, lung]
  findings: [bleeding, swelling, head_injury]
  difficulty: easy
  rounding:
    - add: [brain, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [if_has: {tokens: [lung], then: [add: [brain, crisis, crisis]]}]}
  flavor: Even a short spell of low oxygen can add to the damage in an injured brain.

- name: Status Epilepticus
  id: D-15
  art: head-flash
  start: [brain, brain, lung]
  difficulty: easy
  rounding:
    - add: brain
    - if_treated: {names: [Levetiracetam, Intubation], otherwise: [roll: 2]}
    - if_day: {days: [wednesday, thursday, friday], then: [add: [crisis]]}
  flavor: A seizure that lasts for five minutes is unlikely to stop without medicine.

- name: Bacterial Meningitis
  id: D-16
  art: head-alert
  start: [brain, brain, inflammation, blood]
  difficulty: medium
  rounding:
    - add: [brain, inflammation]
    - if_day: {days: [wednesday, thursday], then: [add: [brain, crisis, crisis]]}
  flavor: Fever, a stiff neck and confusion point to infection of the brain's coverings.

- name: Mixed Overdose
  id: D-17
  art: pill-multiple
  start: [brain, lung, heart, blood]
  findings: [confusion]
  difficulty: easy
  rounding:
    - add: [brain, lung]
    - if_day: {days: [tuesday, wednesday], then: [add: [heart, crisis]]}
  flavor: Most poisonings are treated by supporting the body until the drugs wear off.

- name: Upper GI Bleed
  id: D-18
  art: health/stomach
  start: [blood, blood, heart, brain]
  findings: [bleeding, low_volume]
  difficulty: easy
  rounding:
    - add: [blood, heart]
    - if_day: {days: [wednesday, thursday, friday], then: [if_roll: {faces: [blood, heart, crisis], then: [add: [blood, crisis, crisis]]}]}
  flavor: Blood digested on its way through the gut turns the stool black and tarry.

- name: Pelvic Fracture
  id: D-19
  art: skeleton
  start: [blood, blood, inflammation, heart]
  findings: [bleeding, fracture, low_volume]
  difficulty: hard
  rounding:
    - add: [blood, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [blood, crisis, crisis]]}
  flavor: A broken pelvis can hide liters of blood, so a binder is put on early.

- name: Acute Liver Failure
  id: D-20
  art: liver
  start: [blood, brain, inflammation, inflammation]
  findings: [liver, bleeding]
  difficulty: hard
  rounding:
    - add: [blood, brain]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [brain, crisis, crisis]]}
  flavor: A failing liver stops making clotting factors and lets ammonia reach the brain.

- name: Acute Leukemia
  id: D-21
  art: cancerous-cell-nuclei
  start: [blood, blood, inflammation, lung]
  findings: [bleeding]
  difficulty: hard
  rounding:
    - add: [blood, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [blood, crisis, crisis]]}
  flavor: Immature white cells crowd the marrow, leaving anemia, bleeding and infection.

- name: Diabetic Ketoacidosis
  id: D-22
  art: diabetes-measure
  start: [blood, blood, brain, inflammation]
  findings: [low_volume]
  difficulty: medium
  rounding:
    - add: [blood, brain]
    - if_day: {days: [wednesday, thursday, friday], then: [if_treated: {names: [Insulin Drip], otherwise: [add: [lung, crisis, crisis]]}]}
  flavor: Without insulin the blood turns acidic, and the breathing grows deep to make up for it.

- name: Urosepsis
  id: D-23
  art: bladder
  start: [inflammation, inflammation, heart, brain]
  findings: [low_volume]
  difficulty: easy
  rounding:
    - add: [inflammation, heart]
    - if_day: {days: [wednesday, thursday, friday], then: [if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [blood, crisis, crisis]]}]}
  flavor: In sepsis, the body's response to an infection injures its own organs.

- name: Acute Pancreatitis
  id: D-24
  art: pancreas
  start: [inflammation, blood, heart, lung]
  findings: [low_volume]
  difficulty: hard
  rounding:
    - add: [inflammation, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [lung, crisis, crisis]]}
  flavor: Digestive enzymes switch on too early and attack the gland that made them.

- name: Necrotizing Fasciitis
  id: D-25
  art: leg
  start: [inflammation, blood, heart, brain]
  findings: [low_volume]
  difficulty: hard
  rounding:
    - add: [inflammation, blood]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [inflammation, crisis, crisis]]}
  flavor: This infection races along tissue under the skin, and it needs urgent surgery.

- name: Severe Burns
  id: D-26
  art: burn
  start: [inflammation, blood, lung, heart]
  findings: [low_volume]
  difficulty: medium
  rounding:
    - add: [blood, inflammation]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [heart, crisis, crisis]]}
  flavor: Burned skin can no longer keep fluid and heat in, or keep germs out.

- name: Perforated Bowel
  id: D-27
  art: intestine
  start: [inflammation, inflammation, blood, heart]
  findings: [torn_bowel, low_volume]
  difficulty: hard
  rounding:
    - add: [inflammation, heart]
    - if_day: {days: [wednesday, thursday, friday], then: [add: [inflammation, crisis, crisis]]}
  flavor: A hole in the gut spills bacteria into the belly, which may turn rigid and painful.
