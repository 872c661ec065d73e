"""Replacing, renaming and removing: the preview, what it would do to the game, and the step."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from cardgen.base.changes import Change
from cardgen.base.findings import Conflict, Finding, UsageError
from cardgen.editing.renaming import cards, decks, fields, keywords, removing
from cardgen.editing.renaming.passages import Place
from cardgen.editing.renaming.plan import Plan
from cardgen.editing.renaming.sources import Sources
from cardgen.editing.renaming.words import Sought
from cardgen.editing.replacing import replaced
from cardgen.studio.workspace.named_art import art_following
from cardgen.studio.workspace.rehearsal import (
    Rehearsal,
    new_findings,
    played_otherwise,
    printed_otherwise,
)
from cardgen.studio.workspace.snapshot import digest
from cardgen.studio.workspace.workspace import Workspace

# A rename must not leave anything pointing at nothing, though these are only warnings.
_LOST_LINKS = ("dangling-reference", "stale-translation", "unused-house-rule", "rulebook-markup")
_CONTEXT = 45
_MOST_TOLD = 6


class Request(NamedTuple):
    """`subject` is the text to find, a card's key, a deck's id, or else a name."""

    action: str
    subject: str
    new: str = ""
    deck: str = ""
    whole_word: bool = False
    match_case: bool = False
    changes_id: bool = True

    @classmethod
    def of(cls, given: Mapping[str, object]) -> "Request":
        kinds = cls.__annotations__
        is_sound = all(name in kinds and isinstance(v, kinds[name]) for name, v in given.items())
        if not (is_sound and {"action", "subject"} <= given.keys()):
            raise UsageError("the request is not one that the page makes")
        return cls(**given)  # type: ignore[arg-type]


class Verdict(NamedTuple):
    """With any `refusals`, nothing is written."""

    refusals: list[str]
    warnings: list[str]


# They are kept while someone types, for as long as no file has changed.
_SOURCES: WeakKeyDictionary[Workspace, Sources] = WeakKeyDictionary()


def _fresh_sources(workspace: Workspace) -> Sources:
    workspace.require_inside(workspace.folder / "game.yaml")
    kept = _SOURCES.get(workspace)
    if kept and not all(map(_is_on_disk, kept.files.items())):
        workspace.reload()
    if workspace.errors:
        raise UsageError("mend the game's errors first")
    if not (kept and kept.game is workspace.snapshot.game):
        _SOURCES[workspace] = Sources(workspace.snapshot.game, workspace.snapshot.files)
    return _SOURCES[workspace]


def _is_on_disk(read: tuple[Path, bytes]) -> bool:
    return read[0].is_file() and read[0].read_bytes() == read[1]


def plan_of(workspace: Workspace, request: Request) -> Plan:
    sources = _fresh_sources(workspace)
    snapshot, subject, new = workspace.snapshot, request.subject, request.new
    if snapshot.game.is_bare and request.action not in ("replace", "rename-card"):
        raise UsageError("save this sheet as a game first, under Decks")
    match request.action:
        case "replace":
            return replaced(sources, Sought(subject, request.whole_word, request.match_case), new)
        case "rename-card":
            return cards.card_renamed(sources, snapshot.card(subject), new)
        case "rename-keyword":
            return keywords.keyword_renamed(sources, subject, new)
        case "rename-field":
            return fields.field_renamed(sources, subject, new)
        case "rename-deck":
            return decks.deck_renamed(sources, snapshot.deck(subject), new, request.changes_id)
        case "remove-deck":
            return removing.deck_removed(sources, snapshot.deck(subject))
        case "remove-field":
            return removing.field_removed(sources, snapshot.deck(request.deck), subject)
        case "remove-back":
            return removing.back_removed(sources, snapshot.deck(subject))
        case "remove-word":
            return removing.word_removed(sources, subject)
    raise UsageError("the request is not one that the page makes")


def preview(workspace: Workspace, request: Request) -> dict[str, Any]:
    plan = plan_of(workspace, request)
    places = [_place_json(place, workspace) for place in plan.places]
    return {"places": places, "notes": plan.notes, "stamp": _stamp(plan)}


def places_naming_card(workspace: Workspace, key: str) -> list[dict[str, Any]]:
    sources, card = _fresh_sources(workspace), workspace.snapshot.card(key)
    plan = Plan(sources, "", cards.places_naming(sources, card, ""))
    return [_place_json(place, workspace) for place in plan.places if place.choice is not False]


def _place_json(place: Place, workspace: Workspace) -> dict[str, Any]:
    passage, start, end = place[:3]
    left, right = passage.text[:start].rpartition("\n")[2], passage.text[end:].partition("\n")[0]
    is_inside = passage.file.is_relative_to(workspace.folder)
    home = workspace.folder if is_inside else passage.file.parent.parent
    return {
        "file": passage.file.relative_to(home).as_posix(),
        "line": place.line,
        "label": passage.label,
        "left": "…" * (len(left) > _CONTEXT) + left[-_CONTEXT:],
        "old": place.old,
        "new": place.new,
        "right": right[:_CONTEXT].rstrip("\r") + "…" * (len(right) > _CONTEXT),
        "choice": place.choice,
        "locked": place.locked,
    }


def _stamp(plan: Plan) -> str:
    """The page knows places by their numbers, which hold only while this is the same."""
    places = [(p.passage.file, p.passage.text, p.passage.path, *p[1:]) for p in plan.places]
    return digest(repr(places).encode())


def _changes(plan: Plan, stamp: str, ticked: Sequence[int]) -> list[Change]:
    if stamp != _stamp(plan):
        raise Conflict("the game has changed since this preview was made")
    if not (changes := plan.changes(ticked)):
        raise UsageError("nothing would change")
    return changes


@lru_cache(maxsize=2)
def _rehearsal(
    workspace: Workspace, sources: Sources, changes: tuple[Change, ...], allow_code: bool
) -> Rehearsal:
    after = {change.file: change.after or b"" for change in changes}
    return Rehearsal(workspace, sources.files | after, allow_code)


def _judged(
    workspace: Workspace, plan: Plan, changes: Sequence[Change], request: Request, allow_code: bool
) -> Verdict:
    action, before = request.action, _rehearsal(workspace, plan.sources, (), allow_code)
    after = _rehearsal(workspace, plan.sources, tuple(changes), allow_code)
    refusals: list[str] = []
    warnings: list[str] = []
    for finding in new_findings(before, after):
        is_a_break = finding.severity == "error" or (plan.names and finding.rule in _LOST_LINKS)
        (refusals if is_a_break else warnings).append(_told(finding))
    if plan.names and not refusals:
        in_python = [p for p in plan.places if p.passage.file.suffix == ".py" and not allow_code]
        if in_python:
            name, line = in_python[0].passage.file.name, in_python[0].line
            refusals.append(f"{name}:{line} names it, and a ruleset in Python is changed by hand.")
        if differences := played_otherwise(before, after):
            refusals.append(differences)
        if before.game.ruleset and not before.games:
            warnings.append("Its ruleset cannot be run here, so the rename was not tried in play.")
        # A longer name may crowd out a reminder, and a design finds pictures and colours by name.
        differences = printed_otherwise(before, after, plan.names)
        if differences and not _art_following(workspace, request):
            has_a_role = any(plan.names[0] in own.field_roles for own in before.game.decks.values())
            is_printed = action in ("rename-card", "rename-keyword") or has_a_role
            (warnings if is_printed else refusals).append(differences)
    refusals = _first_few(refusals)
    if refusals and action == "rename-deck" and plan.names[2] != plan.names[3]:
        refusals.append("You can still give it the new title, if you leave its id as it is.")
    return Verdict(refusals, _first_few(warnings))


def _art_following(workspace: Workspace, request: Request) -> list[Change]:
    is_of_a_card = request.action == "rename-card"
    return art_following(workspace, request.subject, request.new.strip()) if is_of_a_card else []


def _told(finding: Finding) -> str:
    card = f" ({finding.card})" if finding.card else ""
    return f"{Path(finding.span.file).name}:{finding.span.line}{card}: {finding.message}."


def _first_few(messages: list[str]) -> list[str]:
    first, rest = (own := list(dict.fromkeys(messages)))[:_MOST_TOLD], own[_MOST_TOLD:]
    return [*first, f"And {len(rest)} more."] if rest else first


def rehearse(
    workspace: Workspace, request: Request, stamp: str, ticked: Sequence[int], allow_code: bool
) -> Verdict:
    plan = plan_of(workspace, request)
    return _judged(workspace, plan, _changes(plan, stamp, ticked), request, allow_code)


def carry_out(
    workspace: Workspace, request: Request, stamp: str, ticked: Sequence[int], allow_code: bool
) -> str:
    """As one step, or not at all. Gives the step's label."""
    plan = plan_of(workspace, request)
    changes = _changes(plan, stamp, ticked)
    if refusals := _judged(workspace, plan, changes, request, allow_code).refusals:
        raise UsageError(f"that would break the game. {refusals[0]}".removesuffix("."))
    workspace.write_if_sound(plan.label, [*changes, *_art_following(workspace, request)])
    return plan.label
