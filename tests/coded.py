"""Games with a ruleset in Python."""

import json
import re
import shutil
from collections import Counter
from random import Random

from support import ROOT

from cardgen.play.plain import events
from cardgen.play.plain.sending import as_json
from cardgen.play.plain.values import CardRef

PEARL_DIVE = ROOT / "examples/pearl-dive"
TUTORIAL = (ROOT / "docs/ruleset-in-python.md").read_text("utf-8")
PEARL_MARKET = re.findall(r"```python\n(.*?)```", TUTORIAL, re.S)[-1]


def changed(tmp_path, file, old, new):
    """A copy of Pearl Dive with one change."""
    folder = shutil.copytree(PEARL_DIVE, tmp_path / "changed")
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    return folder


def with_rules(tmp_path, code):
    folder = shutil.copytree(PEARL_DIVE, tmp_path / "coded")
    (folder / "rules.py").write_text(code, "utf-8")
    return folder


def given_to(state, seat):
    """All that the seat is given at this point, as JSON."""
    moves = state.moves() if state.seat == seat else None
    return json.dumps(as_json([state.observe(seat), moves, state.take_events(seat)]))


def holdings(seen):
    """The cards of each zone, and the counters that are not zero."""
    counters = {(None, name): value for name, value in seen.counters.items()}
    for seat, player in enumerate(seen.players):
        counters |= {(seat, name): value for name, value in player.counters.items()}
    for view in seen.views:
        for ref in view.marked:
            counters |= {((ref.zone, ref.card), name): value for name, value in ref.counters}
    return [Counter(view.cards) for view in seen.views], {k: v for k, v in counters.items() if v}


def after_events(seen, happened):
    """The holdings that the events lead to from this observation."""
    zones, counters = holdings(seen)

    def as_seen(card, zone):
        audience, owner = seen.zones[zone].seen_by, seen.zones[zone].owner
        mine = "owner" if owner == seen.seat else "others"
        return card if seen.seat is None or audience in ("everyone", mine) else None

    for event in happened:
        if isinstance(event, events.Moved):
            zones[event.source][as_seen(event.card, event.source)] -= 1
            zones[event.to][as_seen(event.card, event.to)] += 1
            assert min(zones[event.source].values()) >= 0
        elif isinstance(event, events.Changed):
            holder = event.holder
            whose = (holder.zone, holder.card) if isinstance(holder, CardRef) else holder
            key = getattr(whose, "seat", whose), event.counter
            assert counters.pop(key, None) == (event.old or None)
            if event.new:
                counters[key] = event.new
    return zones, counters


def follow(state, viewers, choose=None):
    """Plays to the end, and holds each viewer's events against its next observation.

    Gives all of each viewer's events.
    """
    rng, told = Random(1), {viewer: state.take_events(viewer) for viewer in viewers}
    seen = {viewer: state.observe(viewer) for viewer in viewers}
    while not state.outcome:
        json.dumps(as_json(state.moves()))
        state.apply(choose() if choose else rng.randrange(state.move_count))
        for viewer in viewers:
            happened, now = state.take_events(viewer), state.observe(viewer)
            assert after_events(seen[viewer], happened) == holdings(now)
            seen[viewer] = now
            told[viewer] += happened
        json.dumps(as_json(seen[viewers[-1]]))
    json.dumps(as_json(list(told.values())))
    return told
