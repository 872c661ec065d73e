format: 1
extends: critical-care
title: "Critical Care: Small Set"
subtitle: A week in the intensive care unit, for one or two players

check:
  play:
    - {players: 1, set: {sdoh: 0}, rate: 60-85%}
    - {players: 2, set: {sdoh: 1}, rate: 35-60%}

# Each file gives the counts that differ. A card with 0 is not printed or played, but others may name it.
decks:
  patient: {change: patient.csv, total: 9}
  diagnosis: {change: diagnosis.csv, total: 9}
  complication: {change: complication.csv, total: 18}
  therapy: {change: therapy.csv, total: 45}
  pager: {change: pager.csv, total: 9}
  specialist: {change: specialist.csv, total: 9}
  code-blue: {change: code-blue.csv, total: 8}
  token: {change: token.csv, total: 92}
  blank: {change: blank.csv}
  reference: {change: [{name: The Day, count: 2}]}
  chart: {change: [{name: Patient Chart, count: 2}]}
  badge: {change: [{name: Doctor’s Badge, count: 2}]}
  die: {change: [{name: Injury Die, count: 0}]}
  basin: {change: [{name: Kidney Basin, count: 0}]}
