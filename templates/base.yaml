# Every template extends this one.

theme:
  colors:
    ink: "#17212b"
    muted: "#55616e"
    rule: "#b9c1ca"
    wash: "#f1f4f6"
    accent: "#1d4f73"
  fonts:
    text: Source Sans 3
    display: Roboto Condensed

styles:
  title: {font: display, bold: true, size: 14pt, min_size: 9pt, line_height: 1.05, keywords: false}
  label: {font: display, bold: true, size: 7pt, case: upper, tracking: 0.07, keywords: false}
  rules: {size: 9.5pt, min_size: 8pt, line_height: 1.18}
  flavor: {italic: true, size: 7.5pt, min_size: 7pt, line_height: 1.15, color: muted, keywords: false}
  small: {size: 6.5pt, color: muted}
  keyword: {bold: true, hyphenate: false}
  link: {hyphenate: false}
  reminder: {italic: true}
  own-name: {hyphenate: false}

components:
  sheet-label:
    about: The line in the margin of a printed sheet.
    params: {label: }
    draw: {text: "{{ label }}", size: 6pt, color: muted, markup: false}

  ruled-label:
    about: A small heading with a rule that runs on to the right.
    params: {label: , tint: accent}
    draw:
      row:
        - {text: "{{ label }}", style: label, color: "{{ tint }}"}
        - {line: "{{ tint }} 40%", grow: 1}
      gap: 1.5mm
      valign: middle
