# Interventions: kept in hand. The first eleven are the Monitoring cards.

- name: Physical Examination
  id: HP-001
  type: intervention
  art: stethoscope
  effects:
    - cancel_attack
  flavor: Listening to the chest and feeling the pulses can reveal murmurs, fluid and poor circulation.

- name: Clinical Evaluation
  id: HP-002
  type: intervention
  art: doctor-female
  effects:
    - cancel_attack
  flavor: A clinician weighs symptoms, history and habits to judge how likely heart disease is.

- name: Laboratory Tests
  id: HP-003
  type: intervention
  art: test-tubes
  effects:
    - cancel_attack
  flavor: Blood samples show cholesterol, sugar and kidney function, often before any symptom appears.

- name: Patient Education
  id: HP-004
  type: intervention
  art: i-training-class
  effects:
    - cancel_attack
  flavor: People who know the warning signs of a heart attack are better prepared to call for help.

- name: Follow-Up Visits
  id: HP-005
  type: intervention
  art: calendar
  effects:
    - cancel_attack
  flavor: Regular checkups show whether a treatment is working and catch side effects early.

- name: Electrocardiogram
  id: HP-006
  type: intervention
  art: cardiogram
  effects:
    - cancel_attack
  flavor: In an ECG, electrodes on the skin record the electrical signal behind each heartbeat.

- name: Exercise Tolerance Testing
  id: HP-007
  type: intervention
  art: running
  effects:
    - cancel_attack
  flavor: The patient walks on a treadmill while an ECG watches for signs that the heart is short of blood.

- name: Cardiac Imaging
  id: HP-008
  type: intervention
  art: ultrasound-scanner
  effects:
    - cancel_attack
  flavor: Ultrasound, CT and MRI show the heart's chambers and valves, and how well they work.

- name: Ambulatory Holter Monitor
  id: HP-009
  type: intervention
  art: heart-cardiogram
  effects:
    - cancel_attack
  flavor: Worn for a day or two, this small recorder catches rhythm problems that a brief ECG misses.

- name: Stress Thallium Scan
  id: HP-010
  type: intervention
  art: radioactive
  note: Invasive
  effects:
    - cancel_attack
  flavor: A radioactive tracer shows which parts of the heart get too little blood when it works hard.

- name: Cardiac Catheterization
  id: HP-011
  type: intervention
  art: radiology
  note: Invasive
  effects:
    - cancel_attack
  flavor: A thin tube threaded from the wrist or groin delivers dye that shows the heart's arteries on X-ray.

- name: Sublingual Nitroglycerin
  id: HP-012
  type: intervention
  art: mouth
  effects:
    - rescue: 2
  flavor: A tablet dissolved under the tongue widens blood vessels and eases chest pain within minutes.

- name: IV Nitroglycerin
  id: HP-013
  type: intervention
  art: intravenous-bag
  effects:
    - rescue: 3
  flavor: Dripped into a vein, it lightens the heart's load at a dose that can be adjusted minute by minute.

- name: Oxygen
  id: HP-014
  type: intervention
  art: oxygen-tank
  effects:
    - rescue: 1
  flavor: Given by mask or nasal tube, it helps a heart attack patient whose blood oxygen is low.

- name: IV Morphine
  id: HP-015
  type: intervention
  art: flower-poppy
  effects:
    - rescue: 1
  flavor: This opioid from the poppy relieves severe chest pain that nitroglycerin has not eased.

- name: Unfractionated Heparin
  id: HP-016
  type: intervention
  art: iv-bag
  effects:
    - rescue: 4
  flavor: This fast-acting drip keeps clots from growing, and its dose is tuned by frequent blood tests.

- name: Enoxaparin
  id: HP-017
  type: intervention
  art: syringe
  effects:
    - rescue: 4
  flavor: Made of shortened heparin chains, it is injected under the skin and acts more predictably.

- name: Dalteparin
  id: HP-018
  type: intervention
  art: needle
  effects:
    - rescue: 4
  flavor: This low-molecular-weight heparin hinders factor Xa, a key protein in the making of a clot.

- name: Glycoprotein IIb/IIIa Inhibitors
  id: HP-019
  type: intervention
  art: blood-cells
  effects:
    - rescue: 2
  flavor: These drugs block the receptor that platelets use to link together into a clot.

- name: Streptokinase
  id: HP-020
  type: intervention
  art: bacteria
  note: Thrombolytic
  effects:
    - rescue: 4
  flavor: One of the first clot-dissolving drugs, it is a protein made by streptococcal bacteria.

- name: Reteplase
  id: HP-021
  type: intervention
  art: syringe
  note: Thrombolytic
  effects:
    - rescue: 5
  flavor: Given as two injections 30 minutes apart, it can dissolve a clot that blocks a coronary artery.

- name: Tenecteplase
  id: HP-022
  type: intervention
  art: needle
  note: Thrombolytic
  effects:
    - rescue: 5
  flavor: This engineered form of the body's own clot-dissolving enzyme is given in one quick injection.

- name: Lidocaine
  id: HP-023
  type: intervention
  art: heartbeat
  note: Antiarrhythmic
  effects:
    - rescue: 3
  flavor: Best known for numbing, it can also calm dangerous rhythms in the heart's lower chambers.

# Surgeries: kept in hand, and discarded to lower one attack roll.

- name: Stent
  id: HP-024
  type: surgery
  art: stent
  effects:
    - rescue: 6
  flavor: A tiny mesh tube is expanded inside a narrowed artery and left there to hold it open.

- name: Angioplasty
  id: HP-025
  type: surgery
  art: arrow-expand-horizontal
  effects:
    - rescue: 5
  flavor: A small balloon is inflated inside a narrowed artery to widen the channel for blood.

- name: Coronary Artery Bypass Graft
  id: HP-026
  type: surgery
  art: vascular-surgery
  note: CABG
  effects:
    - rescue: 7
  flavor: A vessel from the chest, arm or leg is sewn in to carry blood around a blocked artery.

- name: Heart Transplant
  id: HP-027
  type: surgery
  art: heart-organ
  note: Very rare
  effects:
    - rescue: 10
  flavor: A donor's heart replaces a failing one, and lifelong drugs keep the body from rejecting it.

- name: Artificial Heart
  id: HP-028
  type: surgery
  art: heart-cog
  note: Very rare
  effects:
    - rescue: 9
  flavor: A mechanical pump replaces both lower chambers, usually until a donor heart is found.

- name: Pacemaker
  id: HP-029
  type: surgery
  art: heart-flash
  effects:
    - rescue: 8
  flavor: This small implant sends electrical pulses that keep the heart from beating too slowly.

# Lifestyle changes: played as soon as they are drawn.

- name: Smoking Cessation Program
  id: HP-030
  type: lifestyle
  art: smoking-cessation-alt
  effects:
    - clear: smoking
  flavor: Counseling and medication make quitting likelier, and heart risk falls sharply within two years.

- name: Dietary Therapy Step I
  id: HP-031
  type: lifestyle
  art: fruits
  effects:
    - clear: weight
  flavor: This first-stage diet held saturated fat under 10% of calories and cholesterol under 300 mg a day.

- name: Dietary Therapy Step II
  id: HP-032
  type: lifestyle
  art: nutrition
  effects:
    - clear: weight
  flavor: This stricter diet cut saturated fat below 7% of calories and cholesterol below 200 mg a day.

- name: Registered Dietician
  id: HP-033
  type: lifestyle
  art: silverware-fork-knife
  effects:
    - negate_lipid: {instead: weight}
  flavor: A trained nutrition professional turns medical goals into meals that a patient can live with.

- name: Aerobic Exercise Program
  id: HP-034
  type: lifestyle
  art: exercise-bicycle
  effects:
    - clear: activity
  flavor: Brisk walking, cycling or swimming on most days strengthens the heart and lowers blood pressure.

- name: Alcoholics Anonymous
  id: HP-035
  type: lifestyle
  art: alcohol-cessation
  effects:
    - clear: alcohol
  flavor: Members help each other stay sober, which spares the heart the damage of heavy drinking.

- name: Noncompliant
  id: HP-036
  type: lifestyle
  art: refused
  effects:
    - discard_opponent_drug
  flavor: Cost, side effects and forgetfulness keep many patients from taking their drugs as prescribed.

- name: Sodium Salt Restriction
  id: HP-037
  type: lifestyle
  art: sodium-free
  effects:
    - risk: -1
  flavor: Eating less salt makes the body hold less water, which helps to lower blood pressure.

- name: Mineral Supplements
  id: HP-038
  type: lifestyle
  art: medicine-bottle
  effects:
    - risk: -1
  flavor: The heart needs the right levels of potassium, calcium and magnesium to keep a steady beat.

# Pathology: played as soon as it is drawn, and lasts for the rest of the game.

- name: Myalgia, Arthralgia
  id: HP-039
  type: pathology
  art: joints
  effects:
    - discontinue: statin
  flavor: Aching muscles and joints are among the most common reasons that people give for stopping statins.

- name: Flushing, Itching, GI Upset
  id: HP-040
  type: pathology
  art: allergies
  effects:
    - discontinue: niacin
  flavor: Large doses of niacin can turn the skin hot, red and itchy, and can upset the stomach.

- name: Constipation, Bloating
  id: HP-041
  type: pathology
  art: colon
  effects:
    - discontinue: {classes: [fibrate, resin], drugs: [Verapamil]}
  flavor: Verapamil slows the muscle of the bowel, and resins can harden the stool and cause gas.

- name: High Liver Function Test
  id: HP-042
  type: pathology
  art: liver
  effects:
    - discontinue: {classes: [statin, niacin, fibrate]}
  flavor: Raised liver enzymes in the blood can be a sign that a drug is irritating the liver.

- name: Congestive Heart Failure
  id: HP-043
  type: pathology
  art: heart-broken
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
  flavor: A weak or stiff heart cannot keep up, so fluid backs up into the lungs and legs.

- name: Chronic Obstructive Pulmonary Disease
  id: HP-044
  type: pathology
  art: lungs
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
    - discontinue: beta_blocker
  flavor: This lung disease, often from smoking, limits airflow and can strain the right side of the heart.

- name: Left Ventricular Hypertrophy
  id: HP-045
  type: pathology
  art: heart-organ
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
  flavor: The main pumping chamber grows thick and stiff, often from years of pushing against high pressure.

- name: Myocardial Necrosis
  id: HP-046
  type: pathology
  art: heart-remove
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
  flavor: Heart muscle that goes too long without blood dies, and is replaced by scar that cannot pump.

- name: Ventricular Remodeling
  id: HP-047
  type: pathology
  art: cardiology
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
  flavor: After an injury, the heart's main chamber may stretch, grow rounder and pump less well.

- name: Cardiogenic Shock
  id: HP-048
  type: pathology
  art: intensive-care-unit
  requires: previous_mi
  effects:
    - risk: 2
    - gain: heart_failure
  flavor: The heart pumps so weakly that blood pressure drops and the organs are starved of oxygen.

- name: Coronary Atherosclerosis
  id: HP-049
  type: pathology
  art: blood-vessel
  requires: bad_lipids
  effects:
    - pressure: 1
  flavor: Fatty deposits build up over decades and narrow the arteries that feed the heart itself.

- name: Atherosclerotic Plaques
  id: HP-050
  type: pathology
  art: circle-double
  requires: bad_lipids
  effects:
    - pressure: 1
  flavor: These lumps of cholesterol, immune cells and calcium grow inside the walls of arteries.

- name: Homocysteinemia
  id: HP-051
  type: pathology
  art: molecule
  effects:
    - risk: 1
  flavor: High blood levels of the amino acid homocysteine are linked to artery damage and clots.

- name: Arteriolosclerosis
  id: HP-052
  type: pathology
  art: circle-double
  effects:
    - risk: 1
  flavor: The smallest arteries thicken and stiffen, often after years of high blood pressure or diabetes.

- name: Essential Hypertension
  id: HP-053
  type: pathology
  art: blood-pressure-monitor
  effects:
    - pressure: 1
  flavor: Most high blood pressure is of this kind, which develops slowly and has no single cause.

- name: Secondary Hypertension
  id: HP-054
  type: pathology
  art: blood-pressure-2
  effects:
    - pressure: 1
  flavor: This high blood pressure has a specific cause, such as kidney disease or a hormone disorder.

- name: Malignant Hypertension
  id: HP-055
  type: pathology
  art: eye
  note: Diastolic over 120
  effects:
    - pressure: 1
  flavor: Extremely high blood pressure rapidly damages small vessels in the eyes, kidneys and brain.

- name: Second-Degree Heart Block
  id: HP-056
  type: pathology
  art: pulse
  effects:
    - discontinue: beta_blocker
  flavor: Some signals from the heart's upper chambers fail to reach the lower ones, so beats are dropped.

- name: Renal Insufficiency
  id: HP-057
  type: pathology
  art: kidneys
  effects:
    - risk: 2
    - gain: renal
  flavor: Weakened kidneys clear waste and fluid poorly, which raises blood pressure and strains the heart.

- name: Dry Cough
  id: HP-058
  type: pathology
  art: coughing
  effects:
    - discontinue: ace_inhibitor
  flavor: About one in ten people who take an ACE inhibitor develop a nagging, tickling cough.

- name: Bradycardia
  id: HP-059
  type: pathology
  art: tortoise
  effects:
    - discontinue: {classes: [beta_blocker, calcium_channel_blocker]}
  flavor: A pulse under 60 beats a minute can be normal in athletes, but a very slow one can cause fainting.

- name: Isolated Systolic Hypertension
  id: HP-060
  type: pathology
  art: elderly
  effects:
    - pressure: 1
  flavor: Only the top number of the reading is high, usually because arteries have stiffened with age.

- name: Bleeding
  id: HP-061
  type: pathology
  art: blood-drop
  effects:
    - discontinue: blood_thinner
  flavor: Drugs that prevent harmful clots also make it harder to stop bleeding from a cut or an ulcer.

- name: Dyslipidemia
  id: HP-062
  type: pathology
  art: unhealthy-food
  effects:
    - worsen: ldl
  flavor: Genes, diet or illness can push cholesterol and other blood fats out of their healthy range.

- name: Endocarditis
  id: HP-063
  type: pathology
  art: bacteria
  effects:
    - risk: 1
  flavor: Germs in the bloodstream infect the heart's inner lining and can destroy its valves.

- name: Mitral Stenosis
  id: HP-064
  type: pathology
  art: pipe-valve
  effects:
    - risk: 1
  flavor: The valve between the heart's left chambers narrows, often years after rheumatic fever.

# Drugs: played or held. A patient may have one of each class in play.

- name: Zocor
  id: HP-065
  type: drug
  art: pills-2
  drug_class: statin
  effects:
    - negate_lipid
  flavor: This brand of simvastatin is taken in the evening, as the liver makes more cholesterol at night.

- name: Lipitor
  id: HP-066
  type: drug
  art: blister-pills-oval-x4
  drug_class: statin
  effects:
    - negate_lipid
  flavor: This brand of atorvastatin can cut LDL, the harmful cholesterol, by half at high doses.

- name: Baycol
  id: HP-067
  type: drug
  art: pills-3
  drug_class: statin
  effects:
    - negate_lipid
  flavor: This brand of cerivastatin was withdrawn in 2001 after cases of fatal muscle breakdown.

- name: Mevacor
  id: HP-068
  type: drug
  art: medication
  drug_class: statin
  effects:
    - negate_lipid
  flavor: In 1987, this brand of lovastatin became the first statin approved in the United States.

- name: Pravachol
  id: HP-069
  type: drug
  art: blister-pills-round-x4
  drug_class: statin
  effects:
    - negate_lipid
  flavor: This brand of pravastatin interacts with fewer other drugs than most statins do.

- name: Lescol
  id: HP-070
  type: drug
  art: pill
  drug_class: statin
  effects:
    - negate_lipid
  flavor: This brand of fluvastatin, one of the mildest statins, was the first to be wholly synthetic.

- name: Niacin
  id: HP-071
  type: drug
  art: pill-1
  drug_class: niacin
  effects:
    - negate_lipid: {except: ldl}
  flavor: In large doses, vitamin B3 raises HDL cholesterol, but adds no heart protection to a statin.

- name: Niaspan
  id: HP-072
  type: drug
  art: blister-pills-oval-x14
  drug_class: niacin
  effects:
    - negate_lipid: {except: ldl}
  flavor: This tablet releases niacin slowly, so it causes less flushing than the plain vitamin.

- name: Cholestyramine
  id: HP-073
  type: drug
  art: cup-water
  drug_class: resin
  effects:
    - negate_lipid: {except: ldl}
  flavor: Stirred into a drink, this powder traps bile acids, so the liver uses up cholesterol to make more.

- name: Colestipol
  id: HP-074
  type: drug
  art: intestine
  drug_class: resin
  effects:
    - negate_lipid: {except: ldl}
  flavor: This resin stays in the gut, where it binds bile acids and can also trap other medicines.

- name: Gemfibrozil
  id: HP-075
  type: drug
  art: blister-pills-oval-x16
  drug_class: fibrate
  effects:
    - negate_lipid: {except: ldl}
  flavor: It lowers triglycerides, but raises the risk of muscle damage when taken with a statin.

- name: Fenofibrate
  id: HP-076
  type: drug
  art: pill-multiple
  drug_class: fibrate
  effects:
    - negate_lipid: {except: ldl}
  flavor: Taken once a day, it helps the body break down the particles that carry triglycerides in the blood.

- name: Aspirin
  id: HP-077
  type: drug
  art: pill-1
  drug_class: blood_thinner
  effects:
    - risk: -1
  flavor: A small daily dose makes platelets less sticky, which helps to prevent a second heart attack.

- name: Plavix
  id: HP-078
  type: drug
  art: blood-cells
  drug_class: blood_thinner
  effects:
    - risk: -1
  flavor: This brand of clopidogrel keeps platelets from clumping and is often given after a stent.

- name: Coumadin
  id: HP-079
  type: drug
  art: hematology
  drug_class: blood_thinner
  effects:
    - risk: -1
  flavor: Long sold under this name, warfarin needs regular blood tests to keep its dose safe.

- name: Warfarin
  id: HP-080
  type: drug
  art: clover
  drug_class: blood_thinner
  effects:
    - risk: -1
  flavor: Developed from a compound in spoiled sweet clover, it slows clotting by opposing vitamin K.

- name: Transdermal Nitroglycerin Patch
  id: HP-081
  type: drug
  art: contraceptive-patch
  drug_class: nitrate
  effects:
    - risk: -1
  flavor: Worn to prevent chest pain, it comes off for part of each day so that the drug keeps working.

- name: Isosorbide Dinitrate
  id: HP-082
  type: drug
  art: pills-4
  drug_class: nitrate
  effects:
    - risk: -1
  flavor: It prevents chest pain by releasing nitric oxide, the body's own signal for vessels to relax.

- name: Imdur
  id: HP-083
  type: drug
  art: blister-pills-round-x14
  drug_class: nitrate
  effects:
    - risk: -1
  flavor: This slow-release isosorbide mononitrate is taken each morning to ward off chest pain.

- name: Atenolol
  id: HP-084
  type: drug
  art: metronome
  drug_class: beta_blocker
  effects:
    - pressure: -1
  flavor: It blunts the effect of adrenaline on the heart, which then beats more slowly and gently.

- name: Metoprolol
  id: HP-085
  type: drug
  art: speedometer-slow
  drug_class: beta_blocker
  effects:
    - pressure: -1
  flavor: It reduces the heart's need for oxygen and is often prescribed after a heart attack.

- name: Tenormin
  id: HP-086
  type: drug
  art: pills-2
  drug_class: beta_blocker
  effects:
    - pressure: -1
  flavor: This brand of atenolol leaves the body through the kidneys, so weak kidneys call for a lower dose.

- name: Lopressor
  id: HP-087
  type: drug
  art: blister-pills-oval-x4
  drug_class: beta_blocker
  effects:
    - pressure: -1
  flavor: This brand of metoprolol is short-acting, so it is usually taken twice a day.

- name: Nifedipine
  id: HP-088
  type: drug
  art: pill
  drug_class: calcium_channel_blocker
  effects:
    - pressure: -1
  flavor: It relaxes arteries by keeping calcium out of their muscle cells, and can make the ankles swell.

- name: Verapamil
  id: HP-089
  type: drug
  art: blister-pills-round-x16
  drug_class: calcium_channel_blocker
  effects:
    - pressure: -1
  flavor: It acts strongly on the heart itself, slowing the pulse and softening each beat.

- name: Diltiazem
  id: HP-090
  type: drug
  art: pill-multiple
  drug_class: calcium_channel_blocker
  effects:
    - pressure: -1
  flavor: It both widens arteries and slows the heart, so it treats chest pain and some fast rhythms.

- name: Hydrochlorothiazide
  id: HP-091
  type: drug
  art: water-minus
  drug_class: diuretic
  effects:
    - pressure: -1
  flavor: This common water pill makes the kidneys pass more salt and water into the urine.

- name: Triamterene
  id: HP-092
  type: drug
  art: nephrology
  drug_class: diuretic
  effects:
    - pressure: -1
  flavor: This mild water pill helps the body shed salt while holding on to potassium.

- name: Maxzide
  id: HP-093
  type: drug
  art: medicines
  drug_class: diuretic
  effects:
    - pressure: -1
  flavor: It combines hydrochlorothiazide with triamterene, which offsets the loss of potassium.

- name: Clonidine Patch
  id: HP-094
  type: drug
  art: contraceptive-patch
  drug_class: alpha_agonist
  effects:
    - pressure: -1
  flavor: Worn for a week at a time, it quiets the brain signals that tighten blood vessels.

- name: Captopril
  id: HP-095
  type: drug
  art: animal-snake
  drug_class: ace_inhibitor
  effects:
    - pressure: -1
  flavor: The first ACE inhibitor in tablet form grew out of research on the venom of a Brazilian pit viper.

- name: Lisinopril
  id: HP-096
  type: drug
  art: medication
  drug_class: ace_inhibitor
  effects:
    - pressure: -1
  flavor: Taken once a day, it cuts production of angiotensin II, a hormone that narrows blood vessels.

- name: Enalapril
  id: HP-097
  type: drug
  art: pills-3
  drug_class: ace_inhibitor
  effects:
    - pressure: -1
  flavor: The liver converts it to its active form, which helps people with heart failure live longer.

- name: Losartan
  id: HP-098
  type: drug
  art: blister-pills-round-x4
  drug_class: ace_inhibitor
  note: ARB, counts as an ACE inhibitor
  effects:
    - pressure: -1
  flavor: It blocks the receptor for angiotensin II and, unlike true ACE inhibitors, rarely causes a cough.

# Heart attacks: each forces an attack roll when it is drawn.

- name: Effort-Induced Angina
  id: HP-099
  type: attack
  art: stairs-up
  effects:
    - attack: 1
  flavor: Chest pain comes on with exertion and fades with rest, because narrowed arteries cannot keep up.

- name: Unstable Angina
  id: HP-100
  type: attack
  art: inpatient
  effects:
    - attack: 2
  flavor: Chest pain that is new, worsening or felt at rest warns that a heart attack may be near.

- name: Anxiety, Nausea, Dizziness, Dyspnea
  id: HP-101
  type: attack
  art: nausea
  effects:
    - attack: 1
  flavor: A heart attack can show itself as dread, queasiness or shortness of breath, even without chest pain.

- name: Vasospastic Angina
  id: HP-102
  type: attack
  art: arrow-collapse-horizontal
  effects:
    - attack: 0
  flavor: A coronary artery briefly clamps down, causing chest pain that often comes at night or at rest.

- name: Increased Myocardial Oxygen Demand
  id: HP-103
  type: attack
  art: speedometer
  effects:
    - attack: 1
  flavor: A heart that beats faster or harder needs more oxygen than narrowed arteries may be able to bring.

- name: Silent Myocardial Infarction
  id: HP-104
  type: attack
  art: volume-off
  effects:
    - attack: 0
  flavor: Some heart attacks pass unnoticed and are found only later, on an ECG or a scan.

- name: "Exacerbating Factor: Cold"
  id: HP-105
  type: attack
  art: snowflake
  effects:
    - attack: 0
  flavor: Cold air tightens blood vessels, which raises blood pressure and makes the heart work harder.

- name: "Exacerbating Factor: Physical Activity"
  id: HP-106
  type: attack
  art: weight-lifter
  effects:
    - attack: 0
  flavor: Sudden hard effort can trigger a heart attack, especially in someone who rarely exercises.

- name: "Exacerbating Factor: Sex"
  id: HP-107
  type: attack
  art: heart-multiple
  effects:
    - attack: 0
  flavor: Sex works the heart about as hard as climbing two flights of stairs, and seldom triggers an attack.

- name: "Exacerbating Factor: Stress"
  id: HP-108
  type: attack
  art: headache
  effects:
    - attack: 0
  flavor: Anger, fear and grief release hormones that speed the pulse and raise blood pressure.

- name: "Exacerbating Factor: Sympathomimetic Drug"
  id: HP-109
  type: attack
  art: nose
  effects:
    - attack: 1
  flavor: Some decongestants and stimulants act like adrenaline, speeding the heart and tightening vessels.

- name: "Exacerbating Factor: Anticholinergic Drug"
  id: HP-110
  type: attack
  art: nerve
  effects:
    - attack: 1
  flavor: Drugs such as atropine block the nerve signals that slow the heart, so the pulse climbs.

- name: Hypertensive Urgency
  id: HP-111
  type: attack
  art: blood-pressure
  effects:
    - attack: 3
  flavor: This older term means blood pressure above about 180/120 with no sign of new organ damage.

- name: Hypertensive Emergency
  id: HP-112
  type: attack
  art: alarm-light
  effects:
    - attack: 5
  flavor: Severely high blood pressure is harming the brain, heart or kidneys and needs treatment at once.

- name: Stroke
  id: HP-113
  type: attack
  art: brain
  note: Not MI
  effects:
    - attack: 4
  flavor: A stroke injures the brain rather than the heart, and may cause a drooping face or slurred speech.

- name: Aneurysm
  id: HP-114
  type: attack
  art: blood-vessel
  note: Not MI
  effects:
    - attack: 4
  flavor: A weak spot in an artery wall bulges outward, often without symptoms until it bursts.

- name: Cerebral Hemorrhage
  id: HP-115
  type: attack
  art: neurology
  note: Not MI
  effects:
    - attack: 6
  flavor: In this kind of stroke, a vessel bursts and bleeds into the brain, often due to high blood pressure.

- name: Cerebrovascular Accident
  id: HP-116
  type: attack
  art: head-flash
  note: Not MI
  effects:
    - attack: 5
  flavor: This is an older name for a stroke, which is most often caused by a clot blocking a brain artery.

- name: Pulmonary Embolism
  id: HP-117
  type: attack
  art: lungs
  note: Not MI
  effects:
    - attack: 3
  flavor: A clot, usually from a leg vein, lodges in a lung artery and causes sudden breathlessness.

- name: Deep Vein Thrombosis
  id: HP-118
  type: attack
  art: varicose-vein
  note: Not MI
  effects:
    - attack: 5
  flavor: A clot forms in a deep vein, usually in the leg, and may break loose and travel to the lungs.

- name: Acute Coronary Syndrome
  id: HP-119
  type: attack
  art: ambulance
  effects:
    - attack: 1
  flavor: This term covers unstable angina and heart attacks, in which blood flow to the heart suddenly drops.

- name: Ventricular Rupture, Cardiac Tamponade
  id: HP-120
  type: attack
  art: heart-broken
  requires: previous_mi
  effects:
    - attack: 8
  flavor: A damaged heart wall tears, and blood trapped in the surrounding sac squeezes the heart.

- name: Saddle Embolus
  id: HP-121
  type: attack
  art: call-split
  note: Not MI
  effects:
    - attack: 6
  flavor: A large clot straddles the fork where the pulmonary artery divides toward the two lungs.

- name: ST-Segment Elevation
  id: HP-122
  type: attack
  art: critical-care
  effects:
    - attack: 4
  flavor: This raised stretch of the ECG trace often means that a coronary artery is completely blocked.

- name: Non-Q-Wave Infarction
  id: HP-123
  type: attack
  art: heart-half-full
  effects:
    - attack: 5
  flavor: This is an older name for a heart attack, often a smaller one, with no abnormal Q waves on the ECG.

- name: Q-Wave Infarction
  id: HP-124
  type: attack
  art: coronary-care-unit
  effects:
    - attack: 7
  flavor: Deep, wide dips in the ECG, called Q waves, often mark a large area of dead heart muscle.

- name: Coronary Artery Thrombosis
  id: HP-125
  type: attack
  art: blood-vessel
  effects:
    - attack: 3
  flavor: A clot forms in an artery that feeds the heart, cutting off oxygen to the muscle beyond it.

- name: Plaque Rupture
  id: HP-126
  type: attack
  art: pipe-leak
  effects:
    - attack: 2
  flavor: The thin cap over a fatty deposit tears open, and a clot quickly forms on the exposed core.

- name: Cardiac Arrest
  id: HP-127
  type: attack
  art: cpr
  effects:
    - attack: 3
  flavor: The heart suddenly stops pumping, and survival depends on prompt CPR and often an electric shock.

- name: Elevated Cardiac Enzymes
  id: HP-128
  type: attack
  art: medical-sample
  effects:
    - attack: 3
  flavor: Injured heart cells leak proteins such as troponin and CK-MB, which a blood test can detect.

- name: Virchow's Triad
  id: HP-129
  type: attack
  art: triangle-large
  note: Not MI
  effects:
    - attack: 3
  flavor: "Three things favor clots: sluggish flow, a damaged vessel wall and blood that clots too readily."
