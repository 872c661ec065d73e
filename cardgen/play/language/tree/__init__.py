"""What rules mean, as immutable values. Nothing here knows of YAML, Jinja or Python source."""
