import re
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.base.findings import Conflict, Finding
from cardgen.studio.checking import check_game
from cardgen.studio.corrections import Correction, add_corrections, correct
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.tasks import Task
from cardgen.studio.workspace.settings import accept_word


def _id(finding: Finding) -> str:
    return f"{finding.span}:{finding.rule}:{finding.fix or finding.unsafe_fix}"


def _misspelt_word(finding: Finding) -> str | None:
    quoted = re.search(r'"(\S+?)"', finding.message)
    return quoted[1] if quoted and finding.rule == "spelling" else None


@route("POST", "check")
def check(session: Session) -> Task:
    workspace = session.workspace

    def finish(checked: api.Checked) -> dict[str, Any]:
        session.checked, findings = checked, checked.findings
        named: dict[tuple[str | None, str | None], list[tuple[int, str]]] = {}
        for key, card in workspace.snapshot.cards.items():
            named.setdefault((card.deck, card.name), []).append((card.source.span.line, key))
        described = findings_json(findings)
        # Accepted words are kept in game.yaml, which a bare sheet does not have.
        takes_words = not (workspace.snapshot.game.is_bare or workspace.is_bundled)
        for finding, facts in zip(findings, described, strict=False):
            cards = named.get((finding.deck, finding.card), [])
            above = [key for line, key in cards if line <= finding.span.line]
            first = cards[0][1] if cards else None
            facts["key"] = above[-1] if above else first
            facts["id"] = _id(finding)
            facts["word"] = _misspelt_word(finding) if takes_words else None
            if not workspace.owns(Path(finding.span.file)):
                facts["fixable"] = facts["unsafe_fixable"] = False
        add_corrections(described, workspace)
        return {"findings": described, "counts": Counter(f.severity for f in findings)}

    settings: dict[str, Any] = {"parameters": workspace.parameters, "reading": workspace.reading}
    work = partial(check_game, game=workspace.path, allow_code=session.allow_code, **settings)
    return Task(work, finish)


@route("POST", "fix", changes_files=True)
def fix(session: Session, ids: list[str], unsafe: bool = False) -> dict[str, Any]:
    chosen = [finding for finding in session.checked.findings if _id(finding) in ids]
    mended = api.mended_files(chosen, session.checked.originals, unsafe)
    if not mended:
        raise Conflict("that fix no longer applies; check again")
    # Before the write, while each finding's line is still as it was.
    fixed = findings_json(finding for file in mended for finding in file.findings)
    changes = [file.change for file in mended]
    session.workspace.write(f"Fix {', '.join(change.file.name for change in changes)}", changes)
    return {"fixed": fixed}


@route("POST", "correct", changes_files=True)
def take_a_suggestion(session: Session, correction: dict[str, Any]) -> None:
    """Only one that is on offer, so that this is no way to write any text in any file."""
    workspace = session.workspace
    known = (workspace.errors, workspace.snapshot.drawing, session.checked.findings)
    described = [facts for findings in known for facts in findings_json(findings)]
    add_corrections(described, workspace)
    if correction not in [facts.get("correction") for facts in described]:
        raise Conflict("that suggestion no longer applies")
    correct(workspace, Correction(**correction))


@route("POST", "accept-word", changes_files=True)
def accept(session: Session, word: str) -> None:
    accept_word(session.workspace, word)
