"""A ruleset in YAML: `compiler.py` turns it into functions, which play on a `Table`."""
