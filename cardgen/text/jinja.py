"""Where Jinja stands in a text that has not been run."""

import re

# None runs on past the next opening mark, so marks that are never closed cost little.
JINJA = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}", re.DOTALL)
