"""Heart Patient."""
