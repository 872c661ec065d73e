"""Critical Care."""
