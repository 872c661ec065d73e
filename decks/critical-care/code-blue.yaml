- name: Myocardial Infarction
  id: B-01
  art: heart-broken
  cost: [heart]
  specialist: Cardiologist
  flavor: A blocked coronary artery starves heart muscle and can set off a deadly rhythm.

- name: Ventricular Fibrillation
  id: B-02
  art: defibrillator
  cost: [heart]
  specialist: Critical Care Nurse
  flavor: Quivering ventricles pump no blood, and every minute before the shock counts.

- name: Asystole
  id: B-03
  art: cpr
  cost: [brain]
  specialist: Intensivist
  flavor: A flat line cannot be shocked, so the team gives compressions and epinephrine.

- name: Respiratory Arrest
  id: B-04
  art: health/lungs
  cost: [lung]
  specialist: Respiratory Therapist
  flavor: When breathing stops, a bag and mask can keep the heart from stopping too.

- name: Lost Airway
  id: B-05
  art: laryngoscope
  cost: [lung]
  specialist: Anesthesiologist
  flavor: If no tube or mask can deliver air, an opening is made in the front of the neck.

- name: Tension Pneumothorax
  id: B-06
  art: tension-pneumothorax
  cost: [lung]
  flavor: Trapped air keeps blood from returning to the heart until a needle lets it out.
  specialist: Pulmonologist

- name: Cardiac Tamponade
  id: B-07
  art: tamponade
  cost: [blood]
  flavor: Fluid in the sac around the heart can squeeze it until it cannot fill.
  specialist: Cardiac Surgeon

- name: Massive Hemorrhage
  id: B-08
  art: blood-drop
  cost: [blood]
  specialist: Trauma Surgeon
  flavor: Chest compressions do little until the bleeding is stopped and the blood replaced.

- name: Brain Herniation
  id: B-09
  art: head-alert
  cost: [brain]
  specialist: Neurosurgeon
  flavor: A pupil that is suddenly wide and fixed can mean that the brain is being displaced.

- name: Anaphylaxis
  id: B-10
  art: allergies
  cost: [inflammation]
  specialist: Emergency Physician
  flavor: Epinephrine is the first treatment for a severe allergic reaction.

- name: Overwhelming Sepsis
  id: B-11
  art: health/bacteria
  cost: [inflammation]
  specialist: Infectious Disease
  flavor: In the worst infections, blood vessels relax and leak until the pressure collapses.

- name: Torsades de Pointes
  id: B-12
  art: torsades
  cost: [heart]
  flavor: This twisting rhythm is often set off by drugs, and is treated with magnesium.
  specialist: Clinical Pharmacist
