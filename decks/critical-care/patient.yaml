- name: Marguerite Okafor
  id: P-01
  age: 74
  role: Retired bus driver
  art: portraits/marguerite.svg
  sd: heart
  bonus:
    - remove: [heart, heart]
  story: >-
    Marguerite drove the Number 9 for thirty-one years and still gets waved at in the street. She
    sings alto on Sundays and keeps score at her grandson's ball games. When the price of her heart
    pills doubled, she sat down with her pension and a pencil, and found that the sums worked only
    if she took them every other day. She told no one, because she has always been the person whom
    other people lean on.
  flavor: People who skip doses because of their cost are more likely to end up in the hospital.

- name: Tomás Herrera
  id: P-02
  age: 46
  role: Orchard foreman
  art: portraits/tomas.svg
  sd: blood
  bonus:
    - remove: blood
    - hours: 3
  story: >-
    Tomás can tell a pear's ripeness from the far end of the row, and has grafted five kinds onto
    one tree for his daughters. Pickers are paid by the bin, so through the hottest summers he
    worked beside his crew and seldom stopped for shade or water. A screening van once found
    something wrong with his kidneys. The follow-up visit fell in the middle of the harvest, and so
    did the next one.
  flavor: Repeated heat stress and dehydration at work are linked to kidney damage.

- name: Denise Whitlock
  id: P-03
  age: 38
  role: Preschool teacher
  art: portraits/denise.svg
  sd: lung
  bonus:
    - remove: [lung, lung]
  story: >-
    Denise knows the name of every child she has taught, and most of their stuffed animals. The
    apartment she can afford stands beside the freight highway, and mold returns to its bedroom
    wall each winter. She has written to the landlord six times and has started a tenants' group in
    the laundry room. Her inhaler used to last for months. Lately it has been running out in a few
    weeks.
  flavor: Damp housing and traffic fumes both make asthma attacks more frequent.

- name: Walter Lindqvist
  id: P-04
  age: 82
  role: Retired clock repairer
  art: portraits/walter.svg
  sd: brain
  bonus:
    - remove: brain
    - cure: [Delirium]
    - draw: 1
  story: >-
    Walter repaired the town hall clock twice, forty years apart, and says that the second job was
    the better one. His wife, Ruth, kept their calendar and their friendships. Since she died and
    he gave up driving, whole weeks can pass without a visitor. He still winds eleven clocks every
    morning. It was the mail carrier who noticed that she could not hear them chiming, and who
    called for help.
  flavor: Social isolation in later life is linked to dementia, stroke and earlier death.

- name: Nguyen Thi Lan
  id: P-05
  age: 67
  role: Retired surveyor
  art: portraits/lan.svg
  sd: inflammation
  bonus:
    - remove: inflammation
    - draw: 2
  story: >-
    Lan surveyed roads and bridges for thirty years, and now takes on all comers at the chess
    tables in the park. She speaks Vietnamese, French and enough English to talk over a game. At
    her last clinic visit no interpreter was free, and she went home with four pages that she could
    not read. She meant to ask her son about them, but he was working nights and she let him sleep.
  flavor: Patients who need an interpreter and do not get one face more medical errors.

- name: Marcus Bell
  id: P-06
  age: 55
  role: Army veteran and cook
  art: portraits/marcus.svg
  sd: inflammation
  bonus:
    - remove: inflammation
    - cure
  story: >-
    Marcus once fed four hundred soldiers from a field kitchen in a sandstorm, and will gladly tell
    you the menu. When the diner closed and his rent rose in the same spring, he moved into his
    car. He still cooks at the church supper on Fridays. There is nowhere in a car to keep insulin
    cool or a sore foot clean, and the letter about his clinic appointment went to an address
    where he no longer lives.
  flavor: Without stable housing, it is hard to store medicines or keep a wound clean.

- name: Josephine Yazzie
  id: P-07
  age: 61
  role: School librarian
  art: portraits/josephine.svg
  sd: heart
  bonus:
    - remove: [wild, crisis]
  story: >-
    Josephine runs a school library in the Navajo Nation and has spent years recording elders
    telling stories, so that her students can hear them. She keeps twelve sheep and an opinion
    about each. The nearest heart clinic is three hours away, partly on a road that washes out in
    the rains. When she began to get breathless on the walk to the corral, the first open
    appointment was five months off.
  flavor: Rural patients often travel much farther for specialist care, and get it later.

- name: Earl Kowalczyk
  id: P-08
  age: 69
  role: Retired coal miner
  art: portraits/earl.svg
  sd: lung
  bonus:
    - remove: lung
    - xp: wild
  story: >-
    Earl went underground at eighteen, as his father had, because it was the one job in the valley
    that could support a family. He plays the banjo badly and the fiddle well, and has taught half
    the county's children to fish. The dust stayed with him after the mine shut. His claim for
    benefits has been under appeal for four years, and he keeps the letters in a tackle box beside
    his chair.
  flavor: Coal and silica dust can go on scarring the lungs long after the exposure ends.

- name: Amina Warsame
  id: P-09
  age: 29
  role: Home health aide
  art: portraits/amina.svg
  sd: blood
  bonus:
    - remove: [blood, blood]
  story: >-
    Amina looks after three older clients a day and studies for nursing school on the buses between
    them. She remembers how each one takes their tea. Her agency gives her just too few hours to
    qualify for insurance, and a day off is a day unpaid. She had been tired and dizzy since the
    winter, but a visit and blood tests would cost a week's pay. She had saved nearly enough.
  flavor: Workers without paid sick leave are more likely to put off medical care.

- name: Robin Castellano
  id: P-10
  age: 34
  role: Sound engineer
  art: portraits/robin.svg
  sd: brain
  bonus:
    - remove: wild
    - hours: 3
  story: >-
    Robin can make a basement band sound like a stadium act, and hosts a Sunday dinner for friends
    who have nowhere else to go. Years ago, Robin overheard a clinic's staff mocking them for being
    trans, and has found it hard to walk into one since. The headaches seemed like something to
    wait out. Their partner, Jules, has brought a playlist and their good headphones, and is
    keeping Sunday's dinner going.
  flavor: Many transgender people delay care because they have been mistreated in the past.

- name: Glenn Novak
  id: P-11
  age: 58
  role: Long-haul trucker
  art: portraits/glenn.svg
  sd: heart
  bonus:
    - remove: heart
    - either: {this: [remove: inflammation], that: [draw: 2]}
  story: >-
    Glenn has driven two million miles without a crash, and calls his mother from every state
    line. He is saving for his daughter's last year of engineering school. Loads pay by the mile
    and the schedule is set by someone else, so he sleeps when he can and eats what the truck stops
    sell. Few clinics have room to park a trailer, and he is rarely home on a day when his own
    doctor is in.
  flavor: Long hours and shift work are linked to high blood pressure and heart disease.

- name: Celeste Baptiste
  id: P-12
  age: 43
  role: Bookkeeper
  art: portraits/celeste.svg
  sd: inflammation
  bonus:
    - each_patient: {then: [remove: wild]}
  story: >-
    Celeste keeps the books for half the shops on her street and coaches a wheelchair basketball
    team with a fearsome defense. She has used a chair since she was nineteen and knows her own
    body well. Her clinic has no lift and no table that lowers, so for years she has been examined
    sitting up and fully dressed. She said twice that something was wrong. The sore was where
    nobody had looked.
  flavor: Inaccessible equipment means that disabled patients often get less complete exams.
