- name: BEEP BEEP!
  id: T-001
  count: 14
  art: general/bell-ring
  now:
    - beep
  flavor: Hospitals still use pagers partly because their signal reaches where phones fail.

- name: POCUS
  id: T-002
  count: 3
  type: diagnostic
  art: ultrasound-scanner
  hours: 3
  specialty: radiology
  now:
    - heal: wild
  flavor: Point-of-care ultrasound shows the heart, lungs and belly without moving the patient.

- name: Chest X-Ray
  id: T-003
  count: 2
  type: diagnostic
  art: xray
  hours: 3
  specialty: radiology
  now:
    - heal: lung
    - draw: 1
  flavor: Air looks black on an X-ray, so fluid or infection in a lung shows up white.

- name: Head CT
  id: T-004
  type: diagnostic
  art: tac
  hours: 6
  specialty: radiology
  now:
    - heal: [brain, brain]
    - xp: brain
  flavor: Fresh bleeding in the brain looks bright on a scan that takes only seconds.

- name: CT Angiogram
  id: T-005
  type: diagnostic
  art: radiology
  hours: 9
  specialty: radiology
  now:
    - heal: [blood, heart, lung]
    - if_roll: {faces: [inflammation, crisis], then: [add: inflammation]}
  flavor: Iodine dye outlines clots and leaks in vessels, and now and then causes a reaction.

- name: Brain MRI
  id: T-006
  type: diagnostic
  art: mri-scanner
  hours: 9
  specialty: radiology
  now:
    - heal: [brain, brain, brain]
    - xp: wild
  flavor: MRI uses a magnet and radio waves, and can show a stroke hours before CT does.

- name: Echocardiogram
  id: T-007
  count: 2
  type: diagnostic
  art: heart-cardiogram
  hours: 6
  specialty: radiology
  now:
    - heal: [heart, heart]
  flavor: Sound waves show how well the heart squeezes and whether its valves leak.

- name: 12-Lead ECG
  id: T-008
  type: diagnostic
  art: cardiogram
  hours: 3
  specialty: emergency
  now:
    - heal: heart
    - if_has: {tokens: [heart], then: [draw: 2]}
  flavor: Ten electrodes on the skin give twelve views of the heart's electrical activity.

- name: Arterial Blood Gas
  id: T-009
  count: 2
  type: diagnostic
  art: molecule-co2
  hours: 3
  specialty: respiratory
  now:
    - either: {this: [heal: lung], that: [heal: crisis]}
  flavor: One sample from an artery gives the blood's oxygen, carbon dioxide and acidity.

- name: Blood Cultures
  id: T-010
  type: diagnostic
  art: virus-lab-research-test-tube
  hours: 3
  now:
    - heal: inflammation
    - xp: inflammation
  flavor: Cultures are best drawn before the first antibiotic dose, which can hide the germ.

- name: Lactate Level
  id: T-011
  count: 2
  type: diagnostic
  art: trending-down
  hours: 3
  specialty: emergency
  now:
    - heal: crisis
    - if_has: {tokens: [heart, heart], then: [work_up]}
  flavor: A rising lactate can warn of shock while the blood pressure still looks normal.

- name: Complete Blood Count
  id: T-012
  type: diagnostic
  art: blood-cells
  hours: 3
  now:
    - heal: blood
    - draw: 1
  flavor: One small tube is enough to count red cells, white cells and platelets.

- name: Coagulation Panel
  id: T-013
  type: diagnostic
  art: test-tubes
  hours: 3
  now:
    - heal: blood
    - if_treated: {names: [Heparin Drip, ECMO], then: [heal: blood]}
  flavor: Timing how fast plasma clots helps the team to adjust blood thinners.

- name: Continuous EEG
  id: T-014
  type: diagnostic
  art: waveform
  hours: 6
  only_with: [seizures, swelling, confusion, stroke]
  now:
    - draw: 1
  rounding:
    - remove: brain
  flavor: Many seizures in the ICU cause no shaking, and only a brain wave tracing finds them.

- name: Lumbar Puncture
  id: T-015
  type: diagnostic
  art: spine
  hours: 6
  specialty: procedures
  only_with: [infection, confusion, seizures]
  not_with: [swelling, bleeding, thinner, stroke]
  now:
    - heal: [brain, inflammation]
    - xp: wild
  flavor: The needle enters the lower back below the point where the spinal cord ends.

- name: Toxicology Screen
  id: T-016
  type: diagnostic
  art: urine-sample
  hours: 3
  specialty: pharmacy
  now:
    - heal: brain
    - draw: 2
    - discard: 1
  flavor: Routine urine screens miss many drugs, so a negative result cannot rule out poisoning.

- name: Drug Levels
  id: T-017
  type: diagnostic
  art: chart-bell-curve
  hours: 3
  specialty: pharmacy
  now:
    - if_treated: {names: [IV Antibiotics, Heparin Drip], then: [heal: [wild, wild]], otherwise: [draw: 2]}
  flavor: For some drugs, the dose that helps lies very close to the dose that harms.

- name: Tissue Biopsy
  id: T-018
  type: diagnostic
  art: microscope
  hours: 6
  specialty: procedures
  only_with: [infection, liver, kidney]
  now:
    - xp: wild
    - either: {this: [cure], that: [goals_spaces: 4]}
  flavor: A sliver of tissue can settle a diagnosis, and with it what treatment can offer.

- name: Breathing Trial
  id: T-019
  type: diagnostic
  art: weather-windy
  hours: 3
  specialty: respiratory
  only_with: [lung_failure, wheeze]
  now:
    - if_has: {tokens: [lung, lung], then: [heal: lung], otherwise: [heal: [lung, crisis]]}
  flavor: A daily test with little help from the ventilator shows who is ready to come off it.

- name: IV Antibiotics
  id: T-020
  count: 4
  type: medication
  art: intravenous-bag
  hours: 6
  specialty: pharmacy
  only_with: [infection]
  now:
    - heal: inflammation
    - cure: [Bacteremia]
  rounding:
    - if_has: {tokens: [inflammation, inflammation, inflammation], then: [remove: inflammation]}
  text: Heal 1 Inflammation, and remove **Bacteremia**.
  flavor: In septic shock, the chance of survival falls with each hour that antibiotics wait.

- name: Meropenem
  id: T-021
  count: 2
  type: medication
  art: medicine-vial
  hours: 9
  specialty: pharmacy
  only_with: [infection]
  now:
    - heal: [inflammation, inflammation]
    - cure: [Ventilator Pneumonia, Bacteremia]
  rounding:
    - if_has: {tokens: [inflammation, inflammation, inflammation], then: [remove: inflammation]}
  flavor: This broad antibiotic is saved for bacteria that are likely to resist the usual ones.

- name: IV Electrolytes
  id: T-022
  count: 2
  type: medication
  art: potassium-ion
  hours: 3
  now:
    - either: {this: [heal: heart], that: [heal: brain]}
    - rapport: 1
  text: Heal your choice of 1 Heart or 1 Brain, and then gain **1 Rapport**.
  flavor: Nerves and muscles run on the body's salts, such as sodium, potassium and calcium.

- name: Benzos
  id: T-023
  count: 2
  type: medication
  art: syringe
  hours: 6
  specialty: pharmacy
  only_with: [seizures, withdrawal]
  now:
    - heal: brain
  rounding:
    - if_has: {tokens: [brain, brain, brain], then: [remove: brain]}
  flavor: They worsen most delirium, but are still the first choice for a seizure.

- name: Norepinephrine
  id: T-024
  count: 2
  type: medication
  art: syringe-pump
  hours: 3
  specialty: pharmacy
  only_with: [shock, infection]
  not_with: [torn_aorta]
  now:
    - cure: [Shock]
  rounding:
    - if_has: {tokens: [heart, heart, heart], then: [remove: heart]}
  flavor: By tightening blood vessels, this drip raises the pressure that feeds the organs.

- name: Epinephrine
  id: T-025
  type: medication
  art: syringe
  hours: 3
  specialty: emergency
  only_with: [shock, slow_pulse, wheeze]
  not_with: [bleeding]
  now:
    - heal: [crisis, crisis]
    - add: heart
  text: Heal 2 Crisis, but the strain adds 1 Heart.
  flavor: Adrenaline makes the heart beat harder and faster, which raises its need for oxygen.

- name: Steroids
  id: T-026
  count: 2
  type: medication
  art: medicine-vial
  hours: 6
  only_with: [wheeze, lung_failure, infection]
  not_with: [head_injury]
  now:
    - heal: inflammation
  rounding:
    - if_has: {tokens: [inflammation, inflammation, inflammation], then: [remove: inflammation]}
  flavor: Steroids calm inflammation, at the price of high blood sugar and weaker defenses.

- name: Fluid Bolus
  id: T-027
  count: 3
  type: medication
  art: water-plus
  hours: 6
  specialty: emergency
  only_with: [low_volume, infection, poisoning]
  not_with: [overload]
  now:
    - heal: heart
  rounding:
    - if_has: {tokens: [heart, heart, heart], then: [remove: heart]}
  flavor: Fluid can restore the circulation, but too much of it seeps into the lungs.

- name: Diuretics
  id: T-028
  count: 3
  type: medication
  art: water-minus
  hours: 6
  only_with: [overload, kidney]
  not_with: [low_volume]
  now:
    - heal: [heart, lung]
  rounding:
    - if_has: {tokens: [lung, lung, lung], then: [remove: lung]}
  flavor: Furosemide makes the kidneys shed salt and water, which relieves congested lungs.

- name: Heparin Drip
  id: T-029
  count: 2
  type: medication
  art: water-opacity
  hours: 3
  specialty: pharmacy
  only_with: [clot, coronary, fast_rhythm]
  not_with: [bleeding, swelling, stroke]
  findings: [thinner]
  now:
    - cure: [Deep Vein Thrombosis]
  rounding:
    - either: {this: [remove: heart], that: [remove: lung]}
  flavor: Heparin keeps a clot from growing while the body slowly breaks it down.

- name: Amiodarone
  id: T-030
  type: medication
  art: heartbeat
  hours: 6
  only_with: [fast_rhythm, weak_heart, coronary]
  not_with: [slow_pulse]
  now:
    - heal: [heart, heart]
    - cure: [Atrial Fibrillation]
  flavor: This rhythm drug is rich in iodine and lingers in the body for months.

- name: Thrombolytics
  id: T-031
  count: 2
  type: medication
  art: clot-dissolving
  hours: 6
  specialty: emergency
  only_with: [clot, stroke]
  not_with: [bleeding, swelling]
  findings: [thinner]
  now:
    - heal: [wild, wild]
  rounding:
    - remove: wild
  flavor: Clot-dissolving drugs can reopen a blocked artery, but may cause serious bleeding.

- name: Red Cell Transfusion
  id: T-032
  count: 2
  type: medication
  art: general/blood-bag
  hours: 9
  only_with: [bleeding, kidney, dead_tissue]
  now:
    - heal: [blood, blood, blood]
    - if_roll: {faces: [inflammation, lung], then: [add: lung]}
  flavor: One unit of red cells raises an adult's hemoglobin by about one gram per deciliter.

- name: Plasma and Platelets
  id: T-033
  count: 2
  type: medication
  art: hematology
  hours: 6
  only_with: [bleeding]
  now:
    - heal: [blood, blood]
    - cure: [Runaway Clotting (DIC)]
  flavor: Platelets plug a leak, and the clotting factors in plasma make the plug hold.

- name: Massive Transfusion
  id: T-034
  type: medication
  art: blood-bags
  hours: 12
  specialty: emergency
  only_with: [gut_bleed, fracture, torn_aorta]
  not_with: [overload]
  now:
    - heal: [blood, blood, blood, crisis]
    - cure: [Shock]
  flavor: In major bleeding, red cells, plasma and platelets are given in balanced amounts.

- name: Tranexamic Acid
  id: T-035
  type: medication
  art: water-check
  hours: 3
  specialty: emergency
  only_with: [fracture, head_injury]
  not_with: [clot, gut_bleed]
  now:
    - if_has: {tokens: [blood, blood, blood], then: [heal: [blood, blood, crisis]], otherwise: [heal: blood]}
  flavor: It saves lives within three hours of an injury, but does not help bleeding in the gut.

- name: Nebulizers
  id: T-036
  count: 3
  type: medication
  art: asthma-inhaler
  hours: 6
  specialty: respiratory
  only_with: [wheeze, lung_failure]
  now:
    - heal: lung
  rounding:
    - if_has: {tokens: [lung, lung, lung], then: [remove: lung]}
  flavor: A mist of albuterol relaxes tight airways, and often speeds up the pulse.

- name: High-Flow Oxygen
  id: T-037
  count: 2
  type: medication
  art: oxygen-tank
  hours: 3
  specialty: respiratory
  now:
    - rapport: 1
  rounding:
    - remove: lung
  flavor: Warm, moist oxygen through the nose lets a breathless patient still talk and eat.

- name: Hypertonic Saline
  id: T-038
  count: 2
  type: medication
  art: sodium-ion
  hours: 6
  only_with: [swelling, stroke, liver]
  now:
    - heal: brain
    - cure: [Cerebral Edema]
  rounding:
    - if_has: {tokens: [brain, brain, brain], then: [remove: brain]}
  flavor: Concentrated salt water in the bloodstream draws fluid out of a swollen brain.

- name: Levetiracetam
  id: T-039
  count: 2
  type: medication
  art: pills-2
  hours: 6
  specialty: pharmacy
  only_with: [seizures, swelling]
  rounding:
    - remove: brain
  flavor: This seizure medicine is a favorite in the ICU because it clashes with few other drugs.

- name: Acetaminophen
  id: T-040
  count: 2
  type: medication
  art: thermometer-chevron-down
  hours: 3
  not_with: [liver]
  now:
    - heal: inflammation
    - rapport: 1
  flavor: It eases fever and pain, but the daily dose is capped to protect the liver.

- name: Pantoprazole
  id: T-041
  count: 2
  type: medication
  art: health/stomach
  hours: 3
  only_with: [gut_bleed, bleeding, lung_failure]
  rounding:
    - if_has: {tokens: [blood, blood, blood], then: [remove: blood]}
  flavor: With less acid in the stomach, a clot on a bleeding ulcer is more likely to hold.

- name: Morphine for Comfort
  id: T-042
  type: medication
  art: palliative-care
  hours: 3
  now:
    - goals
    - rapport: 2
  flavor: Near the end of life, morphine can ease the feeling of breathlessness as well as pain.

- name: Naloxone
  id: T-043
  type: medication
  art: nasal-spray
  hours: 6
  specialty: emergency
  only_with: [poisoning]
  now:
    - heal: [brain, lung]
    - rapport: -1
  flavor: Naloxone reverses opioids within minutes, and can bring on sudden withdrawal.

- name: Cardioversion
  id: T-044
  type: invasive
  art: heart-flash
  hours: 9
  specialty: procedures
  not_with: [slow_pulse]
  now:
    - heal: [heart, heart, heart]
    - complication: 1
  flavor: A timed shock stops a racing rhythm so that the natural pacemaker can take over.

- name: Intubation
  id: T-045
  count: 3
  type: invasive
  art: endotracheal-tube
  hours: 9
  specialty: respiratory
  now:
    - heal: [lung, lung, crisis]
    - complication: 1
  rounding:
    - if_has: {tokens: [lung, lung, lung], then: [remove: lung]}
  flavor: A tube passed between the vocal cords lets a ventilator do the work of breathing.

- name: Central Line
  id: T-046
  type: invasive
  art: central-line
  hours: 3
  specialty: procedures
  now:
    - if_roll: {faces: [inflammation, lung], then: [complication: 1]}
  rounding:
    - remove: wild
  flavor: A catheter in a large vein can carry several drugs that would harm a small one.

- name: Arterial Line
  id: T-047
  type: invasive
  art: general/pulse
  hours: 3
  specialty: procedures
  now:
    - draw: 1
  rounding:
    - if_has: {tokens: [heart, heart], then: [remove: heart]}
  flavor: A thin catheter in the wrist reports the blood pressure with every heartbeat.

- name: Chest Tube
  id: T-048
  type: invasive
  art: collapsed-lung
  hours: 6
  specialty: procedures
  only_with: [air_leak, fracture]
  now:
    - heal: [lung, lung]
    - cure: [Pneumothorax]
  flavor: Draining air or fluid from around a lung gives it room to expand again.

- name: Bronchoscopy
  id: T-049
  type: invasive
  art: bronchoscope
  hours: 6
  specialty: respiratory
  only_with: [lung_failure]
  now:
    - heal: [inflammation, lung, lung]
    - if_roll: {faces: [blood, crisis], then: [add: blood]}
  flavor: A flexible camera can clear plugged airways and wash out samples for the lab.

- name: Dialysis
  id: T-050
  count: 2
  type: invasive
  art: dialyzer
  hours: 9
  only_with: [kidney, overload, poisoning, liver]
  now:
    - heal: [blood, blood]
    - cure: [Acute Kidney Injury]
  rounding:
    - if_has: {tokens: [blood, blood, blood], then: [remove: blood]}
  flavor: A filter outside the body clears the acid, potassium and water that kidneys cannot.

- name: ECMO
  id: T-051
  type: invasive
  art: pump
  hours: 9
  specialty: respiratory
  only_with: [lung_failure, weak_heart, clot]
  not_with: [bleeding]
  now:
    - heal: [heart, lung, crisis, crisis]
    - add: blood
  rounding:
    - remove: [heart, lung]
  flavor: A machine adds oxygen to the blood outside the body, buying the heart and lungs time.

- name: Coronary Stent
  id: T-052
  type: invasive
  art: stent
  hours: 6
  specialty: procedures
  only_with: [coronary]
  not_with: [bleeding]
  now:
    - heal: [heart, heart, heart]
    - add: blood
  flavor: A mesh tube holds the artery open, and antiplatelet drugs keep it from clotting.

- name: Balloon Pump
  id: T-053
  type: invasive
  art: balloon-catheter
  hours: 9
  only_with: [weak_heart]
  not_with: [torn_aorta]
  now:
    - heal: [heart, heart, crisis]
  rounding:
    - remove: heart
  flavor: A balloon in the aorta eases the heart's work, but has not been shown to save lives in shock.

- name: Temporary Pacemaker
  id: T-054
  count: 3
  type: invasive
  art: heart-cog
  hours: 9
  specialty: emergency
  only_with: [slow_pulse, poisoning, weak_heart]
  now:
    - heal: [heart, crisis]
  rounding:
    - remove: heart
  flavor: A wire threaded through a vein sets the beat when the heart's own is too slow.

- name: Upper Endoscopy
  id: T-055
  count: 2
  type: invasive
  art: gastroenterology
  hours: 9
  specialty: procedures
  only_with: [gut_bleed, liver]
  not_with: [torn_bowel]
  now:
    - heal: [blood, blood, blood]
    - xp: blood
  rounding:
    - if_has: {tokens: [blood, blood, blood], then: [remove: blood]}
  flavor: Tools passed down the scope can clip, band or seal a vessel that is bleeding.

- name: Embolization
  id: T-056
  count: 3
  type: invasive
  art: blood-vessel
  hours: 9
  specialty: radiology
  only_with: [gut_bleed, torn_vessel]
  now:
    - heal: [blood, blood, crisis, crisis]
  rounding:
    - if_has: {tokens: [blood, blood, blood], then: [remove: blood]}
  flavor: Guided by X-rays, tiny coils plug a bleeding artery from the inside.

- name: Abscess Drain
  id: T-057
  count: 2
  type: invasive
  art: needle
  hours: 9
  specialty: radiology
  only_with: [torn_bowel, dead_tissue]
  now:
    - heal: [inflammation, inflammation]
  rounding:
    - remove: inflammation
  flavor: Antibiotics reach a pocket of pus poorly, so a large one usually has to be drained.

- name: Emergency Surgery
  id: T-058
  count: 3
  type: invasive
  art: general-surgery
  hours: 12
  specialty: emergency
  only_with: [torn_aorta, torn_bowel, torn_vessel, dead_tissue]
  now:
    - heal: [wild, wild, wild]
    - crisis_complications
  rounding:
    - remove: wild
  flavor: The sicker a patient is on reaching the operating room, the riskier the recovery.

- name: Debridement
  id: T-059
  count: 2
  type: invasive
  art: surgical-sterilization
  hours: 9
  only_with: [dead_tissue]
  now:
    - heal: [inflammation, inflammation, inflammation]
    - if_has: {tokens: [blood], then: [add: blood], otherwise: [heal: crisis]}
  rounding:
    - if_has: {tokens: [inflammation, inflammation, inflammation], then: [remove: inflammation]}
  flavor: Dead tissue feeds infection, so surgeons cut back to edges that bleed.

- name: Craniectomy
  id: T-060
  type: invasive
  art: neuro-surgery
  hours: 12
  only_with: [swelling, stroke]
  now:
    - heal: [brain, brain, brain, crisis]
    - cure: [Cerebral Edema]
    - xp: wild
  rounding:
    - if_has: {tokens: [brain, brain, brain], then: [remove: brain]}
  flavor: Lifting away part of the skull gives a swollen brain room to expand.

- name: Ventricular Drain
  id: T-061
  count: 2
  type: invasive
  art: neurology
  hours: 9
  only_with: [swelling]
  not_with: [thinner]
  now:
    - heal: [brain, brain]
    - if_roll: {faces: [blood, inflammation], then: [add: inflammation]}
  rounding:
    - remove: brain
  flavor: A fine tube both measures the pressure in the skull and lets off spinal fluid.

- name: Tracheostomy
  id: T-062
  type: invasive
  art: ventilator
  hours: 12
  specialty: respiratory
  only_with: [lung_failure, swelling, stroke]
  now:
    - heal: [brain, lung, lung, lung]
    - goals_spaces: -2
  rounding:
    - remove: lung
  flavor: An airway through the neck suits long ventilation and usually needs less sedation.

- name: Plasma Exchange
  id: T-063
  count: 2
  type: invasive
  art: water-sync
  hours: 12
  only_with: [liver]
  now:
    - heal: [blood, brain, inflammation, inflammation]
    - xp: wild
  rounding:
    - if_has: {tokens: [brain, brain, brain], then: [remove: brain]}
  flavor: Swapping a patient's plasma for new fluid carries harmful antibodies away with it.

- name: Feeding Tube
  id: T-064
  count: 2
  type: invasive
  art: feeding-tube
  hours: 3
  not_with: [torn_bowel, gut_bleed]
  rounding:
    - if_has: {tokens: [crisis, crisis], otherwise: [remove: wild]}
  flavor: Early feeding through the gut helps to keep its lining healthy during critical illness.

- name: Charge Nurse
  id: T-065
  count: 2
  type: staff
  art: clipboard-check
  hours: 3
  now:
    - either: {this: [draw: 2], that: [work_up]}
  flavor: The charge nurse matches each patient's needs to the skills of the nurses on duty.

- name: Float Nurse
  id: T-066
  type: staff
  art: account-plus
  hours: 3
  now:
    - hours: 6
    - discard: 1
  flavor: An ICU nurse usually looks after only one or two patients at a time.

- name: Social Worker
  id: T-067
  count: 2
  type: staff
  art: social-work
  hours: 3
  specialty: education
  now:
    - goals
    - if_has: {tokens: [crisis], then: [rapport: 1]}
  flavor: Social workers help families with housing, money, grief and hard decisions.

- name: Family Meeting
  id: T-068
  count: 2
  type: staff
  art: group-discussion-meeting
  hours: 3
  specialty: education
  now:
    - goals
    - rapport: 2
  flavor: Families tend to be more satisfied with a meeting when they do more of the talking.

- name: Chaplain
  id: T-069
  type: staff
  art: candle
  hours: 6
  now:
    - goals
    - heal: brain
  flavor: Hospital chaplains support people of every faith, and people of none.

- name: Advance Directive
  id: T-070
  type: staff
  art: file-sign
  hours: 3
  now:
    - either: {this: [goals], that: [draw: 2]}
  flavor: Wishes written down ahead of time speak for a patient who no longer can.

- name: Ethics Consult
  id: T-071
  type: staff
  art: scale-balance
  hours: 6
  specialty: education
  now:
    - goals
    - goals_spaces: 3
    - rapport: 1
  flavor: An ethics team helps when people who all mean well disagree about what is right.

- name: Comfort-Focused Care
  id: T-072
  type: staff
  art: hand-heart
  hours: 3
  now:
    - goals
    - goals
    - stop_therapy: invasive
  text: Advance **Goals of Care** twice, then discard the newest **Invasive Therapy** beside the chart.
  flavor: When the goal becomes comfort, machines may stop, but the nursing care does not.

- name: Interpreter
  id: T-073
  type: staff
  art: translate
  hours: 6
  specialty: education
  now:
    - rapport: 2
    - if_has: {tokens: [crisis], then: [heal: wild]}
  flavor: Trained interpreters make fewer dangerous errors than relatives asked to translate.

- name: Proning Team
  id: T-074
  count: 2
  type: staff
  art: rotate-3d-variant
  hours: 9
  specialty: respiratory
  only_with: [lung_failure]
  not_with: [fracture, swelling]
  now:
    - heal: [lung, lung, lung]
    - if_treated: {names: [Intubation, Tracheostomy], then: [heal: crisis]}
  rounding:
    - if_has: {tokens: [lung, lung, lung], then: [remove: lung]}
  flavor: Lying face down opens the backs of the lungs and improves survival in severe ARDS.

- name: Early Mobility
  id: T-075
  type: staff
  art: walk-supported
  hours: 6
  only_with: [confusion, lung_failure, stroke]
  not_with: [bleeding, shock, poisoning]
  now:
    - heal: [brain, heart]
    - cure: [Delirium]
  flavor: With enough helpers, some patients can stand up and walk while still on a ventilator.

- name: Quiet Night
  id: T-076
  count: 2
  type: staff
  art: weather-night
  hours: 3
  now:
    - heal: brain
    - cure: [Delirium]
  flavor: Dark, quiet nights and bright days help a confused brain to find its bearings.

- name: Rapid Response
  id: T-077
  count: 2
  type: staff
  art: run-fast
  hours: 6
  specialty: emergency
  now:
    - heal: [crisis, crisis]
    - work_up
  flavor: Vital signs often drift for hours before a cardiac arrest, leaving time to act.

- name: Bedside Teaching
  id: T-078
  type: staff
  art: school
  hours: 3
  specialty: education
  now:
    - xp: [wild, wild]
  flavor: Teaching at the bedside lets learners hear the story from the person who lived it.

- name: Team Rounds
  id: T-079
  type: staff
  art: account-group
  hours: 9
  specialty: education
  now:
    - work_up
    - each_patient: {then: [heal: wild]}
  flavor: Daily rounds with doctors, nurses and pharmacists together are linked to fewer deaths.

- name: Home Medication Review
  id: T-080
  type: staff
  art: medicines
  hours: 6
  specialty: pharmacy
  now:
    - cure
    - if_has: {tokens: [crisis], then: [heal: wild]}
  flavor: Restarting the right home medicines keeps a chronic illness under control in the ICU.

- name: Hand Hygiene
  id: T-081
  type: staff
  art: wash-hands
  hours: 9
  specialty: education
  now:
    - each_patient: {then: [heal: inflammation]}
  flavor: Clean hands are the simplest way to keep germs from traveling between beds.

- name: Line Removal
  id: T-082
  type: invasive
  art: needle-off
  hours: 6
  now:
    - heal: [inflammation, inflammation]
    - cure: [Bacteremia]
    - stop_therapy: {names: [Central Line, Arterial Line]}
  flavor: Each day that a catheter stays in is another chance for it to become infected.

- name: One-to-One Nursing
  id: T-083
  type: staff
  art: nurse
  hours: 12
  now:
    - heal: [wild, wild]
    - rapport: 2
  rounding:
    - remove: wild
  flavor: The least stable patients need a nurse who has no one else to look after.

- name: Insulin Drip
  # The next number is left for expansions.
  id: T-022a
  count: 3
  type: medication
  art: diabetes-measure
  hours: 6
  specialty: pharmacy
  only_with: [high_sugar]
  now:
    - heal: blood
  rounding:
    - if_has: {tokens: [blood, blood, blood], then: [remove: blood]}
  flavor: Insulin stops the making of acid in ketoacidosis, and potassium must be watched as it works.

- name: Dobutamine
  id: T-026a
  count: 2
  type: medication
  art: heart-plus
  hours: 6
  specialty: pharmacy
  only_with: [weak_heart, slow_pulse]
  now:
    - heal: heart
  rounding:
    - if_has: {tokens: [heart, heart, heart], then: [remove: heart]}
  flavor: It makes a weak heart squeeze harder and a slow one beat faster.

- name: Esmolol Drip
  id: T-030a
  count: 2
  type: medication
  art: syringe-pump
  hours: 6
  specialty: pharmacy
  only_with: [torn_aorta, fast_rhythm]
  not_with: [slow_pulse, shock, weak_heart, wheeze]
  now:
    - heal: heart
  rounding:
    - if_has: {tokens: [heart, heart, heart], then: [remove: heart]}
  flavor: It lowers pulse and pressure within minutes, and wears off almost as fast.

- name: Thrombectomy
  id: T-056a
  count: 2
  type: invasive
  art: clotted-vessel
  hours: 9
  specialty: radiology
  only_with: [clot, stroke]
  now:
    - either: {this: [heal: [brain, brain]], that: [heal: [heart, lung]]}
  rounding:
    - if_has: {tokens: [brain, brain, brain], then: [remove: brain]}
  flavor: A catheter is steered to the clot, and pulls it out.
