"""Which cards are out of line, by experiment, and what would mend them."""
