extends: guide

let:
  illness: "{{ game.decks.diagnosis.cards | where(it.name == 'Severe Pneumonia') | first | default(game.decks.diagnosis.cards | first) }}"
  remedy: "{{ game.decks.therapy.cards | where(it.name == 'IV Antibiotics') | first | default(game.decks.therapy.cards | last) }}"
  person: "{{ game.decks.patient.cards | first }}"
  shown: "{{ [{'cards': [illness, person, remedy]}] if illness and remedy and person and decks | any(it.id == 'therapy') else [] }}"

slots:
  lighter:
    - text: >-
        **For a lighter print,** {% if ink != 'low' %}build it again with *--ink low*{% endif %}{%
        if game.decks.chart.total > 2 %}{{ ', or ' if ink != 'low' }}build *critical-care-small*, a set
        for one or two players in about 20 sheets{% endif %}.
      if: ink != 'low' or game.decks.chart.total > 2
      style: body
