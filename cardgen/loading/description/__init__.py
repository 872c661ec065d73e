"""Reading a card file as a person would: which rows are cards, and what each column is for."""
