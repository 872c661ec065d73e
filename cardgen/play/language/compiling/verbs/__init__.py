"""The verbs that a step can start with. Importing them fills `step.VERBS`."""

from cardgen.play.language.compiling.verbs import cards, choices, control, counters, effects

__all__ = ["cards", "choices", "control", "counters", "effects"]
