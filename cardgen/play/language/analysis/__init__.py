"""What can be known only from the whole of a finished tree."""
