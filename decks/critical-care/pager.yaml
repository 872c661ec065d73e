- name: Short-Staffed
  id: A-01
  count: 2
  art: account-off
  shift:
    - hours: -6
  flavor: Patients fare worse when each nurse has more of them to look after.

- name: Scanner Down
  id: A-02
  art: progress-wrench
  shift:
    - cost: {by: 3, type: diagnostic}
  now:
    - hours: -3
  flavor: A CT scanner's X-ray tube wears out with use and has to be replaced.

- name: Drug Shortage
  id: A-03
  art: pill-off
  shift:
    - forbid: {type: medication}
  now:
    - each_patient: {then: [stop_therapy: medication]}
  flavor: Shortages often hit cheap injectable drugs that only a few factories make.

- name: Pharmacy Backlog
  id: A-04
  count: 2
  art: timer-sand
  shift:
    - cost: {by: 3, type: medication}
  now:
    - stop_therapy: medication
  flavor: Many infusions must be mixed by hand under a sterile hood before use.

- name: No Sterile Trays
  id: A-05
  art: needle-off
  shift:
    - forbid: {type: invasive}
  flavor: Steam under pressure kills even the spores that survive boiling.

- name: Consent Needed
  id: A-06
  art: file-sign
  shift:
    - cost: {by: 3, type: invasive}
  now:
    - goals_spaces: -2
  flavor: Except in an emergency, a procedure needs the consent of the patient or a surrogate.

- name: Lab Analyzer Fault
  id: A-07
  art: test-tube-off
  shift:
    - forbid: {type: diagnostic}
  now:
    - hours: -3
  flavor: Labs run samples of known value every day to prove that their machines read true.

- name: Snowstorm
  id: A-08
  art: weather-snowy-heavy
  shift:
    - forbid: {type: staff}
    - hours: -6
  flavor: Hospitals keep cots for staff who stay over when the next shift cannot get in.

- name: Constant Interruptions
  id: A-09
  art: phone-ring
  shift:
    - forbid: {hours: 9}
  now:
    - hours: -3
  flavor: Each interruption while drugs are being given makes an error more likely.

- name: Records Offline
  id: A-10
  count: 2
  art: monitor-off
  now:
    - discard: 3
    - hours: -3
  flavor: When the computers fail, orders and results have to travel on paper.

- name: Insurer on Hold
  id: A-11
  art: phone-in-talk
  now:
    - either: {this: [discard: 4], that: [hours: -3]}
  text: Discard **4 Therapies** (all that you can, if you hold fewer), **or** lose **3 hours**.
  flavor: Some treatments need an insurer's approval before they will be paid for.

- name: Rushed Handoff
  id: A-12
  count: 3
  art: swap-horizontal
  now:
    - hours: -3
    - if_treated: {then: [stop_therapy, complication: 1]}
  flavor: Details lost between one shift and the next are a common cause of harm.

- name: Lost IV
  id: A-13
  art: cannula
  now:
    - stop_therapy: medication
    - add: blood
  flavor: When an IV catheter slips out of its vein, the drip can run into the tissue instead.

- name: Snagged Line
  id: A-14
  art: central-line
  now:
    - stop_therapy: invasive
    - add: lung
  flavor: Tubes and lines are easily dislodged when a patient is turned or moved.

- name: Alarm Fatigue
  id: A-15
  art: volume-high
  now:
    - discard: 2
    - if_treated: {then: [complication: 2]}
  flavor: Most monitor alarms need no action, which makes the true ones easier to miss.

- name: Noisy Night
  id: A-16
  count: 2
  art: bullhorn
  now:
    - add: brain
  flavor: Noise, light and hourly checks break an ICU patient's sleep into fragments.

- name: Isolation Gowns
  id: A-17
  art: ppe-gown
  shift:
    - cost: {by: 3, type: staff}
  flavor: A fresh gown and gloves at every visit help to keep resistant germs in one room.

- name: Needlestick
  id: A-18
  art: needle
  now:
    - lose_xp: 2
    - hours: -3
  flavor: After a needle injury, medicine to prevent HIV works best if started within hours.

- name: Mixed Messages
  id: A-19
  art: chat-question
  now:
    - rapport: -2
    - goals_spaces: -3
  flavor: Families find decisions harder when each team tells them something different.

- name: Hemolyzed Sample
  id: A-20
  art: test-tube
  now:
    - discard: 1
  shift:
    - on_play: {type: diagnostic, then: [discard: 1]}
  flavor: Red cells that burst in the tube can make the potassium read falsely high.

- name: July Interns
  id: A-21
  art: account-question
  now:
    - xp: wild
  shift:
    - on_play: {type: invasive, then: [roll: 1]}
  flavor: In the United States, most new doctors begin their residency around July 1.

- name: Look-Alike Vials
  id: A-22
  art: medicine-bottle
  shift:
    - on_play: {type: medication, then: [if_roll: {faces: [blood, heart, crisis], then: [complication: 1]}]}
  flavor: Scanning a barcode at the bedside catches drugs whose labels look alike.

- name: Every Bed Full
  id: A-23
  count: 2
  art: hospitalized
  now:
    - hours: -6
  flavor: When the ICU is full, critically ill patients wait in the emergency department.

- name: Weekend Cover
  id: A-24
  count: 5
  art: calendar-clock
  now:
    - hours: -3
    - if_day: {days: [friday, saturday, sunday], then: [add: [crisis, crisis], roll: 3]}
  flavor: Many hospitals run fewer tests and services on weekends than on weekdays.

- name: Fresh Coffee
  id: A-25
  art: coffee
  shift:
    - hours: 3
  flavor: Caffeine works by blocking adenosine, a signal that builds up while we are awake.

- name: Potluck Lunch
  id: A-26
  art: pot-steam
  now:
    - draw: 2
    - if_players: {fewest: 3, then: [rapport: 1]}
  flavor: Short breaks with food and water help people to stay alert on a long shift.

- name: Thank-You Card
  id: A-27
  art: email
  now:
    - xp: wild
    - rapport: 1
  flavor: Many survivors remember little of the ICU, and some come back to see it.

- name: Family at the Bedside
  id: A-28
  art: human-male-female-child
  now:
    - heal: brain
    - rapport: 1
  flavor: A familiar face and voice can help to reorient a confused patient.

- name: Therapy Dog
  id: A-29
  art: dog-side
  now:
    - each_patient: {then: [rapport: 1]}
  flavor: Patients often report less anxiety and pain after a visit from a trained dog.

- name: Scanner Free
  id: A-30
  art: radiology-box
  shift:
    - cost: {by: -3, type: diagnostic}
  flavor: A trip to the scanner takes monitors, pumps, oxygen and several pairs of hands.

- name: Premixed Drips
  id: A-31
  art: iv-bag
  shift:
    - cost: {by: -3, type: medication}
  flavor: Ready-made bags in standard strengths save time and prevent mixing errors.

- name: Operating Room Open
  id: A-32
  art: door-open
  shift:
    - cost: {by: -3, type: invasive}
  flavor: Many hospitals keep one operating room free for emergencies.

- name: Eager Student
  id: A-33
  art: school
  shift:
    - on_play: {type: diagnostic, then: [draw: 1]}
  flavor: A careful history often reveals the diagnosis before any test does.

- name: Safety Checklist
  id: A-34
  art: format-list-checks
  shift:
    - on_play: {type: invasive, then: [heal: inflammation]}
  flavor: A short checklist for placing central lines has sharply cut their infections.

- name: Team Huddle
  id: A-35
  art: account-group
  shift:
    - on_play: {type: staff, then: [heal: wild]}
  flavor: A few minutes together at the start of a shift bring problems to light early.

- name: Old Records Arrive
  id: A-36
  art: folder-account
  now:
    - either: {this: [cure], that: [work_up]}
  flavor: An old ECG or scan shows whether today's finding is really new.

- name: A Daughter Flies In
  id: A-37
  art: airplane
  now:
    - either: {this: [goals_spaces: 2], that: [rapport: 2]}
  flavor: A surrogate's task is to say what the patient would have chosen.

- name: Blood Drive
  id: A-38
  art: health/blood-bag
  now:
    - heal: blood
  flavor: Donated red cells keep for up to six weeks, but platelets usually for only five to seven days.

- name: Good Catch
  id: A-39
  art: thumb-up
  now:
    - either: {this: [heal: crisis], that: [xp: wild]}
  flavor: Reporting a near miss lets a hospital fix the hazard before anyone is hurt.
