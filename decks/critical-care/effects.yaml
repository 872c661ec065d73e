# Every effect acts on one patient, for one doctor. The rulebook says who they are on each card.

# On the chart

add:
  worth: bad
  about: Each token goes in its row. A full row costs a die roll.
  fields:
    tokens: &harms {type: list of token, choices: [blood, brain, heart, inflammation, lung, crisis]}
  phrase: >-
    Add {% for token, n in tokens | tally %}{{ n }} {{ token.label }}{{
    ' and ' if loop.revindex == 2 else '' if loop.last else ', ' }}{% endfor %}.
  icons: "{% for token in tokens %}{{ token.icon }}+in {% endfor %}"

roll:
  worth: bad
  about: Adds what the injury die shows.
  fields: {times: &count {type: integer, default: 1, min: 1}}
  phrase: Roll the die{% if times > 1 %} {{ times }} times{% endif %}, and add what it shows.
  icons: "{{ 'die+in ' * times }}"

heal:
  worth: good
  about: Each token goes to the doctor's XP or the patient's Rapport. Wild takes any one token.
  fields: {tokens: list of token}
  phrase: >-
    Heal {% for token, n in tokens | tally %}{{ n }} {{
    'of any kind' if token == 'wild' else token.label }}{{
    ' and ' if loop.revindex == 2 else '' if loop.last else ', ' }}{% endfor %}.
  icons: "{% for token in tokens %}{{ token.icon }}+healed {% endfor %}"

remove:
  worth: good
  about: Each token goes back to the supply. Wild takes any one token.
  fields: {tokens: list of token}
  phrase: >-
    Remove {% for token, n in tokens | tally %}{{ n }} {{
    'of any kind' if token == 'wild' else token.label }}{{
    ' and ' if loop.revindex == 2 else '' if loop.last else ', ' }}{% endfor %}.
  icons: "{% for token in tokens %}{{ token.icon }}+out {% endfor %}"

complication:
  worth: bad
  about: Each card drawn resolves against the chart as it then stands.
  fields: {cards: *count}
  phrase: Draw **{{ cards | plural('Complication') }}**.
  icons: complication+numeric-{{ [cards, 9] | min }}

crisis_complications:
  worth: bad
  phrase: Draw **1 Complication** for each Crisis and SD token.
  icons: complication

cure:
  worth: good
  about: Discards one Complication that stays, of those named, or of any name if none is.
  fields: {names: {type: list of card, deck: complication, having: rounding}}
  phrase: Remove {{ '**' ~ names | listing('or') ~ '**' if names else 'any **1 Complication**' }}.
  icons: complication+out

stop_therapy:
  about: Discards the patient's newest Therapy that stays, of this type or name if one is given.
  fields:
    type: optional therapy_type
    names: {type: list of card, deck: therapy, having: rounding}
  phrase: >-
    Discard {% if names %}**{{ names | listing('or') }}** from{% else %}the newest **{{
    type.label ~ ' ' if type }}Therapy**{% endif %} beside the chart.
  icons: therapy+out

resolve:
  about: The card that stays beside the chart is discarded.
  phrase: Discard this card.

goals:
  worth: good
  about: Moves Goals of Care one space for each Crisis and SD token.
  phrase: Advance **Goals of Care**.
  icons: goals

goals_spaces:
  worth: good
  about: Moves Goals of Care a fixed way, never back past the start.
  fields: {by: integer}
  phrase: Move Goals of Care **{{ by | abs | plural('space') }} {{ 'on' if by > 0 else 'back' }}**.
  icons: goals+{{ 'in' if by > 0 else 'healed' }}

rapport:
  worth: good
  about: Tokens come from the supply, or go back to it.
  fields: {by: integer}
  phrase: "{{ 'Gain' if by > 0 else 'Lose' }} **{{ by | abs }} Rapport**."
  icons: rapport+{{ 'in' if by > 0 else 'healed' }}

# For the doctor

xp:
  worth: good
  about: Tokens come from the supply to the doctor's badge.
  fields: {tokens: list of token}
  phrase: >-
    Gain {% for token, n in tokens | tally %}{{ n }} {{ token.label }}{{
    ' and ' if loop.revindex == 2 else '' if loop.last else ', ' }}{% endfor %} **XP**.
  icons: "{% for token in tokens %}{{ token.icon }}+earned {% endfor %}"

lose_xp:
  worth: bad
  about: The doctor chooses which tokens.
  fields: {tokens: *count}
  phrase: Lose **{{ tokens }} XP**.
  icons: xp+healed

draw:
  worth: good
  fields: {cards: *count}
  phrase: Draw **{{ cards | plural('Therapy', 'Therapies') }}**.
  icons: therapy+in

work_up:
  worth: good
  about: The doctor looks through the deck from the top. The discards are not searched.
  phrase: Take the topmost card in the Therapy deck that this **Diagnosis names**, and shuffle.
  icons: search+in

discard:
  worth: bad
  about: The doctor chooses which cards.
  fields: {cards: *count}
  phrase: Discard **{{ cards | plural('Therapy', 'Therapies') }}** from your hand.
  icons: therapy+healed

hours:
  worth: good
  about: Lengthens or shortens the shift.
  fields: {by: integer}
  phrase: "{{ 'Gain' if by > 0 else 'Lose' }} **{{ by | abs }} hours**."
  icons: hours+{{ 'in' if by > 0 else 'healed' }}

beep:
  about: Never played. It acts from the hand as the Therapy phase begins.
  phrase: Every player takes **1 Pager**. Discard this card, and do not replace it.
  icons: pager+in

# Standing rules, for a Pager's `shift` and a Specialist's `passive`

cost:
  about: Changes the hours of the Therapies that match, to no fewer than 3.
  fields:
    by: integer
    type: optional therapy_type
    specialty: optional specialty
  phrase: >-
    {% if type or specialty %}**{{ [specialty, type] | select | listing('') }}** {% endif
    %}Therapies take **{{ by | abs }} hours {{ 'more' if by > 0 else 'less' }}**.
  icons: takes+{{ 'in' if by > 0 else 'healed' }}

forbid:
  about: Therapies of this type, or printed with this many hours or more, cannot be played.
  fields:
    type: optional therapy_type
    hours: optional integer
  phrase: >-
    You cannot play {% if type %}**{{ type.label }}** {% endif %}Therapies{% if hours %} of
    **{{ hours }} hours{{ ' or more' if hours < 12 }}**{% endif %}.
  icons: therapy+out

on_play:
  about: After a Therapy that matches, these effects act on its target.
  fields:
    type: optional therapy_type
    specialty: optional specialty
    then: effects
  phrase: >-
    After each {% if type or specialty %}**{{ [specialty, type] | select | listing('') }}** {% endif
    %}Therapy, {{ then | uncapitalize }}
  icons: "{{ then.icons }}"

hand:
  fields: {cards: *count}
  phrase: Everyone draws **{{ cards | plural('more Therapy', 'more Therapies') }}** after a shift.
  icons: therapy+in

fewer_pagers:
  fields: {cards: *count}
  phrase: Everyone takes **{{ cards | plural('Pager') }} fewer** each day.
  icons: pager+healed

fewer_complications:
  about: Applies to the Complications phase, not to draws that a card calls for.
  fields: {cards: *count}
  phrase: Each patient draws **{{ cards }} fewer** in the Complications phase.
  icons: complication+healed

# Around other effects

if_has:
  about: True when the chart has all these tokens, as for a Complication's condition.
  fields: {tokens: *harms, then: effects, otherwise: effects}
  phrase: >-
    With{{ 'out' if not then }} {% for token, n in tokens | tally %}{{ n ~ ' ' if n > 1 }}{{
    token.label }}{{ ' and ' if not loop.last }}{% endfor %} on the chart, {{
    (then or otherwise) | uncapitalize }}{% if then and otherwise %} If not, {{
    otherwise | uncapitalize }}{% endif %}
  icons: &branch "{{ then.icons + (('otherwise',) if then and otherwise else ()) + otherwise.icons }}"

if_day:
  fields: {days: list of day, then: effects}
  phrase: >-
    {% if days | length > 2 and days | list == (game.terms.day | values)[-(days | length):] %}If it is
    **{{ days[0].label }}** or later{% elif days | length > 2 and days | join in game.terms.day | values | join
    %}If it is **{{ days[0].label }} to {{ days[-1].label }}**{% else %}If it is **{{ days | listing('or') }}**{% endif %}, {{
    then | uncapitalize }}
  icons: "{{ then.icons }}"

if_treated:
  about: True when a Therapy that stays is beside the chart, of this type or name if one is given.
  fields:
    type: optional therapy_type
    names: {type: list of card, deck: therapy, having: rounding}
    then: effects
    otherwise: effects
  phrase: >-
    {{ 'If' if then else 'Unless' }} {% if names %}**{{ names | listing('or') }}**{% else %}{{
    'an' if type == 'invasive' else 'a' }} **{{ type.label ~ ' ' if type }}Therapy**{% endif %}
    {{- ' ' }}is beside the chart, {{
    (then or otherwise) | uncapitalize }}{% if then and otherwise %} If not, {{
    otherwise | uncapitalize }}{% endif %}
  icons: *branch

if_roll:
  about: Rolls the injury die as a test. What it shows is not added.
  fields: {faces: *harms, then: effects, otherwise: effects}
  phrase: >-
    Test the die: {{ 'on' if then else 'unless it shows' }} {{ faces | listing('or') }}, {{
    (then or otherwise) | uncapitalize }}{% if then and otherwise %} If not, {{
    otherwise | uncapitalize }}{% endif %}
  icons: die

if_players:
  fields: {fewest: {type: integer, default: 1}, most: {type: integer, default: 4}, then: effects}
  phrase: >-
    {% if most == 1 %}In a solo game{% else %}With {{ fewest }}{{ '–' ~ most if most > fewest }}
    players{% endif %}, {{ then | uncapitalize }}
  icons: "{{ then.icons }}"

each_patient:
  about: Acts on every patient in the ICU, in seat order.
  fields: {then: effects}
  phrase: On **every patient**, {{ then | uncapitalize }}
  icons: "{{ then.icons }}"

either:
  about: The doctor chooses.
  fields: {this: effects, that: effects}
  phrase: "{{ this.text[:-1] }}, **or** {{ that | uncapitalize }}"
  icons: "{{ this.icons + ('choice',) + that.icons }}"
