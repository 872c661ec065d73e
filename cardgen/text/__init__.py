"""The one parser of card text, and the English that printing, proofreading and play share."""
