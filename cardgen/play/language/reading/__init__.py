"""From steps in YAML and expressions in Jinja to the tree, by way of `building/`."""
