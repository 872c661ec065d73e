extends: reference-frame

let:
  heading: "{{ name }}"

slots:
  body:
    - use: section
      with: {label: 1 Rounding}
      draw: >-
        Move the day. Resolve your Diagnosis, Complications from the oldest, then Therapies.
        **Full row:** roll the die; if that row is full too, add a Crisis.
    - use: section
      with: {label: 2 Complications}
      draw: >-
        Draw one for each Crisis and SD. It strikes only if your chart meets its condition.
    - use: section
      with: {label: 3 Therapy}
      draw: >-
        All take a Pager for each BEEP BEEP! held. Clockwise: resolve Pagers, play
        **{{ settings.shift_hours }} hours**, store cards, discard and draw **{{ settings.hand }}**.
    - use: section
      with: {label: 4 Consulting}
      draw: Pool XP to call in Specialists. Use each “Once each Consulting”.
    - text: "**Code Blue** at Crisis slot {{ settings.crisis_slots }}: pay one card for each player, or lose."
      color: code
