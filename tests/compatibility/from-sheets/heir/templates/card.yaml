extends: auto
let: {price: "{{ cost }}"}
draw:
  - {text: "Promo {{ price }}", color: "{{ tint_text }}", size: "{{ 6 if is_long else 8 }}pt", right: 4mm, bottom: 8mm}
