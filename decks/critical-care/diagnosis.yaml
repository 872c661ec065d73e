- name: Endocarditis
  id: D-01
  art: heart-organ
  start: [heart, inflammation]
  findings: [infection, bleeding]
  difficulty: medium
  rounding:
    - add: [heart]
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [blood, brain, inflammation]]}
  flavor: Infected clumps on a heart valve can break loose and travel to the brain.

- name: Cardiogenic Shock
  id: D-02
  art: heart-broken
  start: [heart, lung]
  findings: [shock, weak_heart, coronary, overload]
  difficulty: easy
  rounding:
    - add: [heart]
    - if_treated: {names: [Dobutamine, Norepinephrine, ECMO], otherwise: [add: [brain, inflammation, lung]]}
  flavor: When the heart pumps too little, the skin turns cool and the organs begin to fail.

- name: Acute Heart Failure
  id: D-03
  art: heart-half-full
  start: [heart, lung]
  findings: [weak_heart, overload]
  difficulty: easy
  rounding:
    - add: [heart]
    - if_treated: {names: [Diuretics, Dialysis], otherwise: [add: [blood, brain, lung]]}
  flavor: Fluid backs up behind a failing heart, which makes it hard to breathe lying flat.

- name: Myocarditis
  id: D-04
  art: heart-cardiogram
  start: [blood, heart]
  findings: [weak_heart, overload]
  difficulty: medium
  rounding:
    - add: [inflammation]
    - if_treated: {names: [Dobutamine, Diuretics, ECMO], otherwise: [add: [brain, heart, lung]]}
  flavor: Inflamed heart muscle, often after a virus, can weaken even a young heart.

- name: Aortic Dissection
  id: D-05
  art: blood-vessel
  start: [blood, heart]
  findings: [torn_aorta, bleeding]
  difficulty: medium
  rounding:
    - add: [blood]
    - if_treated: {names: [Esmolol Drip, Emergency Surgery], otherwise: [add: [brain, heart, lung]]}
  flavor: Blood tears into the wall of the aorta, so pulse and pressure must come down fast.

- name: Complete Heart Block
  id: D-06
  art: heart-block
  start: [heart, lung]
  findings: [slow_pulse]
  difficulty: easy
  rounding:
    - add: [heart]
    - if_treated: {names: [Temporary Pacemaker, Dobutamine], otherwise: [add: [blood, brain, lung]]}
  flavor: When no signal gets from the atria to the ventricles, only a slow backup beat remains.

- name: Severe Pneumonia
  id: D-07
  art: pneumonia
  start: [inflammation, lung]
  findings: [infection, lung_failure]
  difficulty: easy
  rounding:
    - add: [lung]
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [brain, heart, inflammation]]}
  flavor: Infection fills the air sacs with pus and fluid, leaving less room for oxygen.

- name: ARDS
  id: D-08
  art: health/lungs
  start: [blood, lung]
  findings: [lung_failure]
  difficulty: easy
  rounding:
    - add: [lung]
    - if_treated: {names: [Intubation, Proning Team, ECMO], otherwise: [add: [brain, heart, inflammation]]}
  flavor: In acute respiratory distress syndrome, inflamed lungs become leaky, heavy and stiff.

- name: Status Asthmaticus
  id: D-09
  art: asthma
  start: [heart, lung]
  findings: [wheeze]
  difficulty: medium
  rounding:
    - add: [lung]
    - if_treated: {names: [Nebulizers, Steroids], otherwise: [add: [brain, heart, inflammation]]}
  flavor: In a severe asthma attack, a silent chest is more alarming than a wheeze.

- name: Pulmonary Embolism
  id: D-10
  art: clotted-vessel
  start: [heart, lung]
  findings: [clot]
  difficulty: easy
  rounding:
    - add: [lung]
    - if_treated: {names: [Heparin Drip, Thrombolytics, Thrombectomy], otherwise: [add: [brain, heart, inflammation]]}
  flavor: A clot in the arteries of the lungs strains the right side of the heart.

- name: Smoke Inhalation
  id: D-11
  art: smoke
  start: [brain, lung]
  findings: [lung_failure, wheeze]
  difficulty: easy
  rounding:
    - add: [lung]
    - if_treated: {names: [Intubation, High-Flow Oxygen], otherwise: [add: [blood, brain, inflammation]]}
  flavor: Airways injured by smoke can keep swelling for a day or more after the fire.

- name: Ischemic Stroke
  id: D-12
  art: neurology
  start: [brain, heart]
  findings: [stroke]
  difficulty: hard
  rounding:
    - add: [brain]
    - if_treated: {names: [Thrombolytics, Thrombectomy, Craniectomy], otherwise: [add: [blood, inflammation, lung]]}
    - if_day: {days: [wednesday, thursday, friday], then: [add: [brain, crisis]]}
  flavor: After a large stroke, brain swelling usually peaks on about the third to fifth day.

- name: Subarachnoid Hemorrhage
  id: D-13
  art: brain-bleed
  start: [blood, brain]
  findings: [torn_vessel, bleeding, swelling]
  difficulty: hard
  rounding:
    - add: [brain]
    - if_treated: {names: [Embolization, Ventricular Drain], otherwise: [add: [blood, heart, lung]]}
    - if_day: {days: [thursday, friday, saturday, sunday], then: [add: [brain, crisis]]}
  flavor: Days after an aneurysm bursts, nearby arteries may clamp down and cause a stroke.

- name: Traumatic Brain Injury
  id: D-14
  art: swollen-brain
  start: [brain, lung]
  findings: [head_injury, bleeding, swelling]
  difficulty: easy
  rounding:
    - add: [brain]
    - if_treated: {names: [Hypertonic Saline, Ventricular Drain, Craniectomy], otherwise: [add: [blood, heart, inflammation]]}
  flavor: Even a short spell of low oxygen can add to the damage in an injured brain.

- name: Status Epilepticus
  id: D-15
  art: head-flash
  start: [brain, lung]
  findings: [seizures]
  difficulty: medium
  rounding:
    - add: [brain]
    - if_treated: {names: [Benzos, Levetiracetam, Intubation], otherwise: [add: [heart, inflammation, lung]]}
  flavor: A seizure that lasts for five minutes is unlikely to stop without medicine.

- name: Bacterial Meningitis
  id: D-16
  art: head-alert
  start: [brain, inflammation]
  findings: [infection]
  difficulty: medium
  rounding:
    - add: [brain]
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [heart, inflammation, lung]]}
  flavor: Fever, a stiff neck and confusion point to infection of the brain's coverings.

- name: Mixed Overdose
  id: D-17
  art: pill-multiple
  start: [brain, lung]
  findings: [poisoning, confusion]
  difficulty: hard
  rounding:
    - add: [brain]
    - if_treated: {names: [Intubation, Dialysis], otherwise: [add: [heart, inflammation, lung]]}
  flavor: Most poisonings are treated by supporting the body until the drugs wear off.

- name: Upper GI Bleed
  id: D-18
  art: health/stomach
  start: [blood, heart]
  findings: [gut_bleed, bleeding, low_volume]
  difficulty: medium
  rounding:
    - add: [blood]
    - if_treated: {names: [Upper Endoscopy, Pantoprazole, Embolization], otherwise: [add: [brain, heart, lung]]}
  flavor: Blood digested on its way through the gut turns the stool black and tarry.

- name: Pelvic Fracture
  id: D-19
  art: broken-pelvis
  start: [blood, inflammation]
  findings: [fracture, torn_vessel, bleeding, low_volume]
  difficulty: medium
  rounding:
    - add: [blood]
    - if_treated: {names: [Embolization, Emergency Surgery], otherwise: [add: [heart, inflammation, lung]]}
  flavor: A broken pelvis can hide liters of blood, so a binder is put on early.

- name: Acute Liver Failure
  id: D-20
  art: liver
  start: [blood, brain]
  findings: [liver, bleeding, confusion]
  difficulty: easy
  rounding:
    - add: [blood]
    - if_treated: {names: [Plasma Exchange, Dialysis, Hypertonic Saline], otherwise: [add: [brain, heart, inflammation]]}
  flavor: A failing liver stops making clotting factors and lets ammonia reach the brain.

- name: Acute Leukemia
  id: D-21
  art: cancerous-cell-nuclei
  start: [blood, brain]
  findings: [infection, bleeding]
  difficulty: hard
  rounding:
    - add: [blood, inflammation]
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [lung]]}
    - if_has: {tokens: [blood, blood, blood], then: [add: [brain, crisis]]}
  flavor: Immature white cells crowd the marrow, leaving anemia, bleeding and infection.

- name: Diabetic Ketoacidosis
  id: D-22
  art: diabetes-measure
  start: [blood, inflammation]
  findings: [high_sugar, low_volume]
  difficulty: hard
  rounding:
    - add: [brain]
    - if_treated: {names: [Insulin Drip], otherwise: [add: [blood, lung]]}
    - if_treated: {names: [Fluid Bolus], otherwise: [add: [heart]]}
  flavor: Without insulin the blood turns acidic, and the breathing grows deep to make up for it.

- name: Urosepsis
  id: D-23
  art: bladder
  start: [heart, inflammation]
  findings: [infection, shock, low_volume]
  difficulty: easy
  rounding:
    - add: [inflammation]
    - if_treated: {names: [IV Antibiotics, Meropenem], otherwise: [add: [blood, brain, heart]]}
  flavor: In sepsis, the body's response to an infection injures its own organs.

- name: Acute Pancreatitis
  id: D-24
  art: pancreas
  start: [blood, inflammation]
  findings: [low_volume]
  difficulty: hard
  rounding:
    - add: [inflammation]
    - if_treated: {names: [Fluid Bolus, Feeding Tube], otherwise: [add: [blood, heart, lung]]}
    - if_day: {days: [thursday, friday, saturday, sunday], then: [add: [inflammation, crisis]]}
  flavor: Digestive enzymes switch on too early and attack the gland that made them.

- name: Necrotizing Fasciitis
  id: D-25
  art: leg
  start: [brain, inflammation]
  findings: [infection, dead_tissue, low_volume]
  difficulty: medium
  rounding:
    - add: [inflammation]
    - if_treated: {names: [Debridement, Emergency Surgery], otherwise: [add: [blood, heart, lung]]}
  flavor: This infection races along tissue under the skin, and it needs urgent surgery.

- name: Severe Burns
  id: D-26
  art: burn
  start: [inflammation, lung]
  findings: [dead_tissue, low_volume]
  difficulty: hard
  rounding:
    - add: [inflammation]
    - if_treated: {names: [Fluid Bolus, Debridement], otherwise: [add: [blood, brain, heart]]}
    - if_day: {days: [thursday, friday, saturday, sunday], then: [add: [inflammation, crisis]]}
  flavor: Burned skin can no longer keep fluid and heat in, or keep germs out.

- name: Perforated Bowel
  id: D-27
  art: intestine
  start: [heart, inflammation]
  findings: [infection, torn_bowel, low_volume]
  difficulty: medium
  rounding:
    - add: [inflammation]
    - if_treated: {names: [Emergency Surgery, Abscess Drain], otherwise: [add: [blood, heart, lung]]}
  flavor: A hole in the gut spills bacteria into the belly, which may turn rigid and painful.
