# What cardgen was told about these cards. Delete a line to be asked again.
is a card:
  Beasts of the north: false
