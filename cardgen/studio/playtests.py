"""Playtests as the page shows them. Every figure is the API's, so the commands agree with it."""

from typing import Any

from cardgen import api
from cardgen.base.findings import GameError, UsageError
from cardgen.editing.card_edits import values_of
from cardgen.model.balance import Balance
from cardgen.model.changes import changes_between
from cardgen.model.playtests import Comparison, Simulation
from cardgen.report import balance as balance_report
from cardgen.report import simulation as report
from cardgen.report.comparison import change_text, comparison_json
from cardgen.report.simulation_page import length_bars
from cardgen.report.skill import distrust_text
from cardgen.report.understanding import unread_cards
from cardgen.studio.faults import fault_json
from cardgen.studio.versions import Version


def run_json(version: Version, earlier: Version | None, **setup: Any) -> dict[str, Any]:
    """With an `earlier` version, both are played on the same seeds, as `compare` does."""
    game, more = version.load(), dict[str, Any]()
    if earlier:
        try:
            old = earlier.load()
            more["changes"] = list(map(change_text, changes_between(old, game)))
            comparison = api.compare(old, game, **setup)
            return _simulation(comparison.new) | more | {"comparison": _comparison(comparison)}
        except (GameError, UsageError) as error:
            # The earlier one may not take these players or bots, or be another game altogether.
            more["not_compared"] = fault_json(error)["error"]
    return _simulation(api.simulate(game, **setup, rate_bot=True)) | more


def _simulation(run: Simulation) -> dict[str, Any]:
    return report.simulation_json(run) | {
        "heading": report.heading(run),
        "shares": [report.share_of(run, label)._asdict() for label in run.outcomes],
        "bars": length_bars(run),
        "unit": run.length_unit,
        "distrust": distrust_text(run.skill),
        "notes": [*filter(None, report.notes(run))],
        "meaning": report.shift_meaning(),
    }


def _comparison(comparison: Comparison) -> dict[str, Any]:
    figures = comparison_json(comparison)
    return {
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
        "groups": _groups(study),
        "meaning": balance_report.MEANING,
    }


def _groups(study: Balance) -> list[dict[str, Any]]:
    """The table of all the cards. A `card` is its index in the game."""
    indices = {card: index for index, card in enumerate(study.game.cards)}
    unread = unread_cards(study.understanding)
    return [
        {
            "title": title,
            "rows": [
                {
                    "card": indices[each.card],
                    "cells": balance_report.row_of(each),
                    "is_unread": each.card in unread,
                }
                for each in cards
            ],
        }
        for title, cards in balance_report.groups(study)
    ]


def _verdicts(study: Balance) -> list[dict[str, Any]]:
    """Each in words, with any `suggestion`, whose values are as the card's file would have them."""
    found: list[dict[str, Any]] = []
    for line, each in balance_report.answer(study):
        verdict: dict[str, Any] = {"text": line}
        found.append(verdict)
        if each and (own := each.suggestion):
            deck = study.game.decks[each.card.deck]
            field = next(name for name in deck.fields if deck.header(name) == own.field)
            verdict["suggestion"] = {
                "card": study.game.cards.index(each.card),
                "field": field,
                "old": values_of(each.card, deck).get(field),
                "new": str(own.new),
            }
    return found
