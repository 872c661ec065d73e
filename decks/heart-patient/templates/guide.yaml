extends: guide

let:
  # The page fans out a deck's first, middle and last cards. These tell more of the game.
  shown:
    - cards: [main/Aerobic Exercise Program, main/Electrocardiogram, main/Cardiac Arrest]
