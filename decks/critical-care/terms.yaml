# `face` is the side of the injury die, and of an ordinary d6, that shows it.
token:
  fields:
    picture: icon
    face: optional integer
  blood: {label: Blood, icon: blood, color: blood, picture: water, face: 1}
  brain: {label: Brain, icon: brain, color: brain, picture: general/brain, face: 2}
  heart: {label: Heart, icon: heart, color: heart, picture: general/heart, face: 3}
  inflammation: {label: Inflammation, icon: inflammation, color: inflammation, picture: fire, face: 4}
  lung: {label: Lung, icon: lung, color: lung, picture: general/lungs, face: 5}
  crisis: {label: Crisis, icon: crisis, color: crisis, picture: general/alert, face: 6}
  wild: {label: Wild, icon: wild, color: wild, picture: asterisk}

therapy_type:
  diagnostic: {label: Diagnostic, icon: magnify, color: diagnostic}
  invasive: {label: Invasive, icon: needle, color: invasive}
  staff: {label: Staff, icon: account-group, color: staff}
  medication: {label: Medication, icon: medication, color: medication}

specialty:
  procedures: {label: Procedures, icon: content-cut}
  education: {label: Education, icon: school}
  emergency: {label: Emergency, icon: alarm-light}
  pharmacy: {label: Pharmacy, icon: pill}
  radiology: {label: Radiology, icon: radiology-box}
  respiratory: {label: Respiratory, icon: weather-windy}

day: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]

# How each deck's back looks.
pile:
  diagnosis: {icon: clipboard-pulse, color: diagnosis}
  complication: {icon: alert-decagram, color: complication}
  therapy: {icon: stethoscope, color: therapy}
  pager: {icon: beeper, color: pager}
  specialist: {icon: doctor-female, color: specialist}
  code-blue: {label: Code Blue, icon: heart-flash, color: code}

# What may be true of a patient, from their Diagnosis or from a card beside the chart.
finding:
  bleeding: Bleeding Risk
  thinner: Blood Thinner
  clot: Clot
  swelling: Brain Swelling
  head_injury: Head Injury
  confusion: Confusion
  slow_pulse: Slow Pulse
  overload: Fluid Overload
  low_volume: Low Volume
  torn_aorta: Torn Aorta
  torn_bowel: Torn Bowel
  liver: Liver Failure
  fracture: Fracture
  infection: Infection
  dead_tissue: Dead Tissue
  weak_heart: Weak Heart
  coronary: Heart Disease
  fast_rhythm: Fast Rhythm
  stroke: Stroke
  seizures: Seizures
  withdrawal: Withdrawal
  poisoning: Poisoning
  wheeze: Wheeze
  lung_failure: Lung Failure
  air_leak: Air Leak
  gut_bleed: Gut Bleed
  torn_vessel: Torn Vessel
  high_sugar: High Sugar
  kidney: Kidney Failure
  shock: Shock

difficulty:
  fields: {level: integer}
  easy: {label: Easy, level: 1}
  medium: {label: Medium, level: 2}
  hard: {label: Hard, level: 3}
