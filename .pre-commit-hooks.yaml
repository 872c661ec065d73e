- id: cardgen-check
  name: cardgen check
  description: Find misprints in every game of the repository, or in those named in `args`.
  entry: cardgen check --find
  language: python
  pass_filenames: false
  # A deleted template or a changed font can break a game too.
  always_run: true
