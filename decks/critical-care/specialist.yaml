- name: Critical Care Nurse
  id: S-01
  art: nurse
  starts: true
  cost: [blood, heart]
  action:
    - if_has: {tokens: [crisis, crisis], then: [remove: crisis], otherwise: [work_up]}
    - if_players: {most: 1, then: [draw: 1]}
  flavor: The nurse at the bedside is usually the first to notice that something has changed.

- name: Cardiologist
  id: S-02
  art: cardiology
  cost: [heart, heart, blood, crisis]
  action:
    - either: {this: [remove: [heart, heart]], that: [cure: [Atrial Fibrillation, Shock]]}
  flavor: Cardiologists treat the heart's muscle, valves, arteries and rhythm.

- name: Palliative Care
  id: S-03
  art: palliative-care
  cost: [brain, lung, crisis]
  action:
    - goals
    - rapport: 1
  flavor: Palliative care eases suffering at any stage of illness, alongside other treatment.

- name: Pulmonologist
  id: S-04
  art: health/lungs
  cost: [lung, lung, inflammation, crisis]
  action:
    - either: {this: [remove: [lung, lung]], that: [cure: [Pneumothorax, COPD]]}
  flavor: Many intensive care doctors first train as specialists in the lungs.

- name: Neurologist
  id: S-05
  art: neurology
  cost: [brain, brain, heart, crisis]
  action:
    - remove: brain
    - cure: [Epilepsy, Delirium]
  flavor: A careful bedside exam can locate an injury in the brain before any scan.

- name: Hematologist
  id: S-06
  art: hematology
  cost: [blood, blood, inflammation, crisis]
  action:
    - remove: blood
    - cure: [Runaway Clotting (DIC), Deep Vein Thrombosis]
  flavor: A drop of blood smeared on a slide can reveal a diagnosis in minutes.

- name: Infectious Disease
  id: S-07
  art: health/bacteria
  cost: [inflammation, inflammation, lung, crisis]
  action:
    - remove: inflammation
    - cure: [Bacteremia, Ventilator Pneumonia]
  flavor: The narrowest antibiotic that works gives resistance the least chance to spread.

- name: Nephrologist
  id: S-08
  art: kidneys
  cost: [blood, heart, inflammation, crisis]
  action:
    - remove: blood
    - either: {this: [remove: lung], that: [cure: [Acute Kidney Injury]]}
  flavor: Healthy kidneys filter about 180 liters of fluid out of the blood each day.

- name: Neurosurgeon
  id: S-09
  art: neuro-surgery
  cost: [brain, brain, blood, crisis]
  action:
    - remove: [brain, brain, brain]
    - if_roll: {faces: [blood, inflammation], then: [complication: 1]}
  flavor: Removing a clot from inside the skull can relieve deadly pressure within minutes.

- name: Trauma Surgeon
  id: S-10
  art: general-surgery
  cost: [blood, blood, crisis]
  action:
    - remove: [blood, blood, crisis]
    - add: inflammation
  flavor: Damage control surgery stops the bleeding first and leaves repairs for later.

- name: Cardiac Surgeon
  id: S-11
  art: heart-organ
  cost: [heart, heart, lung, crisis]
  action:
    - remove: [heart, heart, heart, crisis]
    - complication: 1
  flavor: A bypass machine does the work of the heart and lungs while the heart is repaired.

- name: Anesthesiologist
  id: S-12
  art: laryngoscope
  cost: [lung, brain, heart, crisis]
  passive:
    - on_play: {specialty: procedures, then: [heal: wild]}
  flavor: Anesthesiologists guard the airway and circulation while others operate.

- name: Vascular Access Nurse
  id: S-13
  art: needle
  cost: [blood, inflammation]
  passive:
    - cost: {by: -3, specialty: procedures}
  flavor: Ultrasound helps a needle to find veins that cannot be seen or felt.

- name: Nurse Educator
  id: S-14
  art: human-male-board
  cost: [brain, inflammation]
  passive:
    - on_play: {specialty: education, then: [heal: wild, xp: wild]}
  flavor: Teams that rehearse emergencies on a manikin respond faster to real ones.

- name: Emergency Physician
  id: S-15
  art: accident-and-emergency
  cost: [heart, blood, crisis]
  passive:
    - on_play: {specialty: emergency, then: [heal: wild]}
  flavor: Emergency care often has to begin before anyone knows the diagnosis.

- name: Clinical Pharmacist
  id: S-16
  art: mortar-pestle-plus
  cost: [inflammation, blood, brain, crisis]
  passive:
    - on_play: {specialty: pharmacy, then: [heal: wild]}
  flavor: Having a pharmacist on ICU rounds prevents many harmful drug errors.

- name: Radiologist
  id: S-17
  art: radiology
  cost: [brain, lung]
  passive:
    - on_play: {specialty: radiology, then: [draw: 2]}
  flavor: A radiologist may read hundreds of images from a single CT scan.

- name: Respiratory Therapist
  id: S-18
  art: ventilator
  cost: [lung, lung, crisis]
  passive:
    - on_play: {specialty: respiratory, then: [heal: lung]}
  flavor: Small, gentle breaths from the ventilator protect injured lungs from more harm.

- name: Intensivist
  id: S-19
  art: critical-care
  cost: [blood, brain, heart, inflammation, lung]
  passive:
    - hours: 3
  flavor: An intensivist leads the care of patients in whom several organs fail at once.

- name: Unit Clerk
  id: S-20
  art: call-centre
  cost: [blood, brain, crisis]
  passive:
    - fewer_pagers: 1
  flavor: Fewer needless pages leave clinicians more attention for the urgent ones.

- name: Infection Preventionist
  id: S-21
  art: ppe-sanitizer
  cost: [inflammation, inflammation, lung, crisis]
  passive:
    - fewer_complications: 1
  flavor: Many hospital infections can be prevented by simple steps that are never skipped.

- name: Nurse Practitioner
  id: S-22
  art: stethoscope
  cost: [heart, lung, inflammation]
  passive:
    - hand: 1
  flavor: Acute care nurse practitioners diagnose, prescribe and perform procedures.

- name: Physical Therapist
  id: S-23
  art: physical-therapy
  cost: [heart, lung, brain, inflammation, crisis]
  action:
    - each_patient: {then: [either: {this: [remove: lung], that: [remove: brain]}]}
  flavor: In the first week of critical illness, patients lose about two percent of their muscle a day.

- name: Dietitian
  id: S-24
  art: food-apple
  cost: [inflammation, blood, crisis]
  action:
    - if_treated: {then: [remove: wild], otherwise: [rapport: 1]}
  flavor: After starvation, feeding must restart slowly or phosphate can fall dangerously.

- name: Toxicologist
  id: S-25
  art: poison
  cost: [brain, heart, lung, crisis]
  action:
    - remove: wild
    - if_has: {tokens: [brain, heart], then: [remove: crisis]}
  flavor: Pupils, pulse, skin and temperature together can point to a particular poison.

- name: Geriatrician
  id: S-26
  art: geriatrics
  cost: [brain, heart, inflammation]
  action:
    - either: {this: [cure], that: [rapport: 2]}
  flavor: How frail someone is often predicts recovery better than age alone.
