"""A simulation as one self-contained web page."""

import base64
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from cardgen.model.game import Card
from cardgen.model.playtests import Simulation
from cardgen.play.estimates import FEWEST_SAMPLES
from cardgen.report import simulation as wording

_MOST_BARS = 40
# A few very long games would squeeze all the others into the first bars.
_SHARE_SPREAD_OUT = 0.99


def length_bars(run: Simulation) -> list[tuple[str, float]]:
    """Labels and shares for a histogram. The longest hundredth of games shares the last bar."""
    counts = run.length.counts
    first = min(counts)
    running = zip(counts, accumulate(counts.values()), strict=True)
    last = next(length for length, seen in running if seen >= run.games * _SHARE_SPREAD_OUT)
    step = -(-(last - first + 1) // _MOST_BARS)
    bars = Counter[int]()
    for length, games in counts.items():
        bars[(min(length, last) - first) // step] += games
    indexes = range(max(bars) + 1)
    plus = {indexes[-1]: "+"} if max(counts) > last else {}
    return [(f"{first + i * step}{plus.get(i, '')}", bars[i] / run.games) for i in indexes]


def simulation_page(sweep: wording.Sweep, pictures: Mapping[Card, bytes], credit: str) -> str:
    """A lone run is a sweep of one. The cards shown are those of the last run."""
    source = Path(__file__).with_name("simulation.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    run = sweep[-1][1]
    measured = [result for result in run.cards if result.drawn >= FEWEST_SAMPLES]
    shifts = [abs(result.shift or 0) + result.margin for result in measured]
    return environment.from_string(source).render(
        sweep=sweep,
        run=run,
        credit=credit,
        say=wording,
        bars=length_bars(run),
        widest_shift=max(shifts, default=0) or 1,
        pictures={card: base64.b64encode(data).decode() for card, data in pictures.items()},
    )
