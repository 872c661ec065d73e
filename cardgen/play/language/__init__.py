"""Rules in YAML: `compiling/` turns them into functions, which play on a `Table`."""
