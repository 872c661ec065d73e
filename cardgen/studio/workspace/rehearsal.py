"""Trying a change before it is written: does the game still load, print and play as it did?"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from cardgen.base.findings import Finding, Findings, GameError, UsageError
from cardgen.checks.rule import HOUSE
from cardgen.checks.runner import check_game
from cardgen.checks.settings import Printing, read_settings
from cardgen.expressions.filters import plural
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Fill, Frame, Picture, Shape, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Gradient
from cardgen.graphics.visiting import walk
from cardgen.layout.faces import SIDES, Faces
from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.loading.boosters import packs_of
from cardgen.loading.deck_lists import listed_cards
from cardgen.loading.game import read_for_translation, read_game
from cardgen.loading.roles import words_of
from cardgen.model.game import Game
from cardgen.play.match import Episode
from cardgen.play.runs import make_match
from cardgen.source.folder import reading_from
from cardgen.source.nodes import as_mapping
from cardgen.studio.workspace.workspace import Workspace
from cardgen.text.english import plural_of

_GAMES = 6
_MOST_NAMED = 3
_NOWHERE = Rect(0, 0, 0, 0)
_WORD = re.compile(r"[^\W_]+")


class Rehearsal:
    """The game as it is with these `files`. What it takes time to find out is found once."""

    def __init__(self, workspace: Workspace, files: Mapping[Path, bytes], allow_code: bool) -> None:
        self._files, self._allow_code = dict(files), allow_code
        self._findings: list[Finding] = []
        self.game = Game.empty("")
        # The numbers of the cards whose text the rules cannot read, once `games` are played.
        self.unread: set[int] = set()
        with self._noting_errors():
            self.game = read_game(workspace.path, workspace.parameters, workspace.reading)
        self._findings += self.game.findings
        self.loads = not any(finding.severity == "error" for finding in self._findings)

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            with reading_from(self._files):
                yield
        except GameError as error:
            self._findings += error.findings

    @cached_property
    def findings(self) -> list[Finding]:
        """Those of loading, drawing and playing it, and of its lists and house rules."""
        if self.loads:
            self._try_settings()
            self._try_languages()
            _ = self.faces, self.games
        return list(dict.fromkeys(self._findings))

    def _try_settings(self) -> None:
        game, root = self.game, as_mapping(self.game.source, Findings())
        with self._noting_errors():
            settings = read_settings(game)
            self._findings += settings.findings
            if settings.house_rules:
                self._findings += check_game(game, settings, [HOUSE], (), self._allow_code)
        for name in as_mapping(root.given("lists"), Findings()).values:
            with self._noting_errors():
                listed_cards(name, game)
        for name in as_mapping(root.given("boosters"), Findings()).values:
            with suppress(UsageError), self._noting_errors():
                packs_of(name, 0, 0, game, list(game.cards))

    def _try_languages(self) -> None:
        for language in () if self.game.is_bare else self.game.languages:
            with self._noting_errors():
                game = read_for_translation(self.game, language)
                self._findings += [*game.findings, *game.untranslated]
                if language != self.game.language and not game.has_errors:
                    self._try_rulebook(Faces(game, Findings(), draft=True))

    def _try_rulebook(self, faces: Faces) -> None:
        if rulebook := faces.game.rulebook:
            rulebook_pages(faces, rulebook.size or Printing().paper)
        self._findings += faces.findings

    @cached_property
    def faces(self) -> list[Counter[str]]:
        """For each card, the words, pictures and colours that it prints."""
        faces, marks = Faces(self.game, Findings(), draft=True, stamps=False), []
        with self._noting_errors():
            for card in self.game.cards:
                marks.append(Counter(m for side in SIDES for m in _marks(faces.face(card, side))))
            self._try_rulebook(faces)
        return marks

    @cached_property
    def games(self) -> list[object]:
        """Every move of a few seeded games."""
        played: list[object] = []
        ruleset = self.game.ruleset
        if ruleset and (ruleset.code is None or self._allow_code):
            with suppress(UsageError), self._noting_errors():
                match = make_match(self.game, bot="random", allow_code=self._allow_code)
                read = match.rules.understanding
                self.unread = (
                    {self.game.card_ids[each.card] for each in read.unread} if read else set()
                )
                for number in range(1, _GAMES + 1):
                    episode = Episode(match, number)
                    end = episode.play()
                    played.append((episode.history, end.outcome, end.scores()))
        return played


def _marks(frame: Frame | None) -> Iterator[str]:
    """Without their places, which a name of another length would move."""
    for item, _, _ in walk(frame) if frame else ():
        if isinstance(item, Text):
            text = item.reads_as or " ".join(word.text for run in item.runs for word in run.words)
            yield from _WORD.findall(text.casefold())
        elif isinstance(item, Picture):
            yield fingerprint(Frame(0, 0, [item._replace(box=_NOWHERE, crop=None)])).hex()
        elif isinstance(item, Fill | Shape):
            paint = item.paint if isinstance(item, Fill) else item.fill
            yield "<gradient>" if isinstance(paint, Gradient) else f"<{paint and paint[:4]}>"


def new_findings(before: Rehearsal, after: Rehearsal) -> list[Finding]:
    """A message may have a new name in it, so each check's findings are counted."""
    counts = Counter((f.rule, f.severity) for f in after.findings)
    counts.subtract((f.rule, f.severity) for f in before.findings)
    known = {finding.message for finding in before.findings}
    found = []
    for finding in sorted(after.findings, key=lambda each: each.message in known):
        if counts[finding.rule, finding.severity] > 0 and finding.severity != "note":
            counts[finding.rule, finding.severity] -= 1
            found.append(finding)
    return found


def printed_otherwise(before: Rehearsal, after: Rehearsal, names: Sequence[str]) -> str | None:
    """Says which cards differ in more than these names."""
    words = {word for name in names for word in _WORD.findall(name.casefold())}
    # A design prints the header "InTop" as two words.
    words.update(word for name in names for word in words_of(name))
    words |= {*map(plural_of, words), "s"}
    cards = [
        card.name
        for card, old, new in zip(before.game.cards, before.faces, after.faces, strict=False)
        if not words.issuperset((old - new) + (new - old))
    ]
    if (now := len(after.game.cards)) != len(before.game.cards):
        return f"The game would have {plural(now, 'card')}, not {len(before.game.cards)}."
    return f"More than the name would change on {_some(cards)}." if cards else None


def played_otherwise(before: Rehearsal, after: Rehearsal) -> str | None:
    is_same = before.games == after.games
    if lost := [after.game.cards[number].name for number in sorted(after.unread - before.unread)]:
        return f"The ruleset would no longer understand the text of {_some(lost)}."
    return None if is_same else "The game would play differently, as its ruleset has the old name."


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more
