"""Playtests as the page shows them. Every figure is the API's, so the commands agree with it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgen import api
from cardgen.base.findings import GameError, UsageError
from cardgen.editing.card_edits import values_of
from cardgen.model.balance import Balance
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.model.results import Comparison, Simulation
from cardgen.report import balance as balance_report
from cardgen.report import simulation as report
from cardgen.report.comparison import change_text, comparison_json
from cardgen.report.simulation_page import length_bars
from cardgen.report.skill import distrust_text
from cardgen.report.understanding import understanding_lines
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.snapshot import Snapshot


class Version(NamedTuple):
    """A game as it was at one moment, in a form that another process can read."""

    game: Path
    parameters: Mapping[str, object]
    reading: Reading
    files: dict[Path, bytes]

    def load(self) -> Game:
        with reading_from(dict(self.files)):
            return api.load(self.game, parameters=self.parameters, reading=self.reading)


def run_json(version: Version, earlier: Version | None, **setup: Any) -> dict[str, Any]:
    """With an `earlier` version, both are played on the same seeds, as `compare` does."""
    game = version.load()
    # The earlier one may no longer be playable, or be another game altogether.
    with suppress(GameError, UsageError):
        if earlier:
            comparison = api.compare(earlier.load(), game, **setup)
            return _simulation(comparison.new) | {"comparison": _comparison(comparison)}
    return _simulation(api.simulate(game, **setup, rate_bot=True))


def _simulation(run: Simulation) -> dict[str, Any]:
    return report.simulation_json(run) | {
        "heading": report.heading(run),
        "shares": [report.share_of(run, label)._asdict() for label in run.outcomes],
        "bars": length_bars(run),
        "unit": run.length_unit,
        "notes": [
            *filter(
                None,
                [
                    distrust_text(run.skill),
                    *report.notes(run),
                    *understanding_lines(run.understanding),
                ],
            )
        ],
        "meaning": report.SHIFT_MEANING,
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    figures = comparison_json(comparison)
    return {
        "changes": list(map(change_text, comparison.changes)),
        "outcomes": figures["outcomes"],
        "length": figures["length"],
        "old": _simulation(comparison.old),
    }


def study_json(version: Version, **setup: Any) -> dict[str, Any]:
    study = api.balance(version.load(), **setup)
    return balance_report.balance_json(study) | {
        "heading": balance_report.heading(study),
        "verdicts": _verdicts(study),
        "facts": list(balance_report.facts(study)),
        "plot": balance_report.plot_of(study),
        "meaning": balance_report.MEANING,
    }


def _verdicts(study: Balance) -> list[dict[str, Any]]:
    """Each in words, with any `edit` that `save-cards` would take to follow its suggestion."""
    keys = {card: key for key, card in Snapshot(study.game, {}).cards.items()}
    found: list[dict[str, Any]] = []
    for line, each in balance_report.answer(study):
        verdict: dict[str, Any] = {"text": line}
        found.append(verdict)
        if each and (own := each.suggestion):
            deck = study.game.decks[each.card.deck]
            field = next(name for name in deck.fields if deck.header(name) == own.field)
            place = {"deck": deck.id, "key": keys[each.card], "was": values_of(each.card, deck)}
            verdict["edit"] = place | {"changes": {field: str(own.new)}}
    return found
