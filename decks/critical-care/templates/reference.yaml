extends: reference-frame

let:
  heading: "{{ name }}"

slots:
  body:
    - use: section
      with: {label: 1 Rounding}
      draw: >-
        Move the day. Follow your Diagnosis, then Complications from the oldest, then Therapies.
    - use: section
      with: {label: 2 Complications}
      draw: Draw one for each Crisis and SD. It strikes only if your chart meets its condition.
    - use: section
      with: {label: 3 Therapy}
      draw: >-
        Count the BEEP BEEP! cards in **all hands**, and discard them. Everyone takes that many Pagers.
        Then in turn: resolve Pagers, play **{{ settings.shift_hours }} hours** on any patients, store cards,
        discard the rest, and draw **{{ settings.hand }}**.
    - use: section
      with: {label: 4 Consulting}
      draw: Pool XP to call in Specialists. Use each “Once each Consulting”.
    - use: section
      with: {label: Winning}
      draw: >-
        Every patient leaves within **{{ settings.days | plural('day') }}**: with no injury or Crisis, or
        on hospice.
