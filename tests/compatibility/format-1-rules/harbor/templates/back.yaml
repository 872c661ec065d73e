draw:
  - rect: radial-gradient(teal, navy)
