"""The verbs that a step can start with. Importing them fills `VERBS`."""

from cardgen.play.language.reading.verbs import cards, choices, control, counters, effects

__all__ = ["cards", "choices", "control", "counters", "effects"]
