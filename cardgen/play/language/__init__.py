"""Rules in YAML: `compiler.py` turns them into functions, which play on a `Table`."""
