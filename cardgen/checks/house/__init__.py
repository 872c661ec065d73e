"""House rules: a team's own checks, written in YAML."""
