title: Im Nebel
subtitle: Eine Wettfahrt im Lampenschein für 2 bis 4 Personen, in 20 Minuten
credits: „Im Nebel“ ist ein Beispiel, das cardgen beiliegt. Du darfst es drucken, ändern und weitergeben.
rules: regeln.md
strings:
  After each game, write your names and ring your scores.: Tragt nach jeder Partie eure Namen ein und umkreist eure Punkte.
decks:
  winds:
    title: Winde
    cards:
      Breath: {name: Hauch, text: Sieh dir danach ein Nebelplättchen an.}
      Breeze: {name: Brise, text: Du darfst unterwegs einmal abbiegen.}
      Gust: {name: Bö, text: Du darfst früher anhalten.}
      Gale: {name: Sturm, text: Du darfst Riffe überqueren.}
  fog:
    title: Nebelplättchen
    cards: {Shoal: {name: Schwarm}, Island: {name: Insel}, Hoard: {name: Schatz}, Squall: {name: Unwetter}}
  boats:
    title: Boote
    cards: {Puffin: {name: Lund}, Petrel: {name: Möwe}, Tern: {name: Alk}, Skua: {name: Lumme}}
  lamps:
    title: Lampen
    cards:
      Puffin's lamp: {name: Lampe der Lund}
      Petrel's lamp: {name: Lampe der Möwe}
      Tern's lamp: {name: Lampe der Alk}
      Skua's lamp: {name: Lampe der Lumme}
  almanac:
    title: Almanach
    cards:
      Almanac:
        name: Almanach
        text: |
          **1. Spiele einen Wind.** Segle so viele Felder geradeaus. Halte vor Riffen, Booten und dem Rand an.
          **2. Suche im Nebel.** Hältst du auf einem Nebelplättchen, decke es auf und lade es ein.
          **3. Ziehe einen Wind.** Ist keiner mehr da, mische die gespielten.
          **Im Unwetter** verlierst du dein bestes geladenes Plättchen und das Unwetter dazu.
          **Im Hafen** lädst du aus. Rücke deine Lampe um die geladenen Punkte vor und lege die Plättchen beiseite.
  chart: {title: Seekarte, cards: {The Sound: {name: Der Sund}}}
  log: {title: Logbuch, cards: {Logbook: {name: Logbuch}}}
