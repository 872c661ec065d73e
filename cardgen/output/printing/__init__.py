"""A game as files to print: its PDFs and their manifest."""
