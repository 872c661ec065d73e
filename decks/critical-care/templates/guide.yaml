extends: guide

slots:
  lighter:
    - text: >-
        **For a lighter print,** {% if ink != 'low' %}build it again with *--ink low*{% endif %}{%
        if game.decks.chart.total > 2 %}{{ ', or ' if ink != 'low' }}build *critical-care-small*, a set
        for one or two players in about 20 sheets{% endif %}.
      if: ink != 'low' or game.decks.chart.total > 2
      style: body
