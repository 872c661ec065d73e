"""Help in making a game: starters, schemas for editors, and finding icons."""
