"""One language's words for each of a game's texts, from a PO file or from the game's own files."""

import re
from dataclasses import dataclass, field, replace

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Span
from cardgen.model.game import Rulebook
from cardgen.model.messages import RULEBOOK, TEMPLATE, Message
from cardgen.source.nodes import Node, Scalar
from cardgen.source.po_files import PoFile
from cardgen.text.comments import without_comments
from cardgen.text.directives import DIRECTIVE
from cardgen.text.jinja import JINJA

_CODE = re.compile(JINJA.pattern + r"|\{[^{}]*\}|\]\([^)\]]*\)", re.DOTALL)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", text))


@dataclass
class Catalog:
    """`messages` gathers every text that it is asked about, and `missing` what is untranslated."""

    language: str
    po: PoFile | None = None
    messages: list[Message] = field(default_factory=list)
    missing: Findings = field(default_factory=Findings)
    # Those of the faults that a build tells of.
    warnings: Findings = field(default_factory=Findings)

    def words(
        self, asked: Message, given: Node | None = None, what: str | None = None
    ) -> Node | None:
        """None if the original is to stand. The game's own files may have `given` the words.

        `what` names the text, if it is a fault for it to have no translation.
        """
        about = {"deck": asked.deck, "card": asked.card, "field": asked.field}
        entry = self.po and self.po.entry_for(
            asked.context, asked.original, asked.context == RULEBOOK
        )
        if entry and entry.translation:
            if entry.is_fuzzy or entry.original != asked.original:
                why = (
                    "is marked as fuzzy"
                    if entry.is_fuzzy
                    else "is of words that have since changed"
                )
                message = (
                    f'the translation into "{self.language}" {why}, so the original is printed'
                )
                hint = advice(
                    f"bring it up to date, after: cardgen translate GAME {self.language}",
                    "bring it up to date",
                )
                related = (("the original", asked.span),)
                problem = Problem("stale-translation", message, hint)
                self.warnings.about(**about).add(problem, entry.span, "warning", related=related)
                self.messages.append(asked)
                return None
            if isinstance(given, Scalar) and given.text.strip() != entry.translation.strip():
                message = f"{entry.span.file} has other words for this, and those are printed"
                self.warnings.about(**about).tell(
                    "warning", "stale-translation", message, given.span, "take these out"
                )
            given = Scalar(entry.translation, entry.span, quoted=True)
        if isinstance(given, Scalar):
            asked = asked._replace(translation=given.text, translated_at=given.span)
        elif what and not given:
            self.lack(what, asked.span, self.missing.about(**about))
        self.messages.append(asked)
        return given

    def lack(self, what: str, span: Span, missing: Findings | None = None) -> None:
        message = f'{what} has no translation into "{self.language}"'
        (self.missing if missing is None else missing).tell(
            "warning", "untranslated", message, span
        )

    def strings(self) -> dict[str, str]:
        """The words of templates."""
        entries = self.po.entries.get(TEMPLATE, {}).values() if self.po else ()
        return {
            own.original: own.translation for own in entries if own.translation and not own.is_fuzzy
        }

    def rulebook(self, original: Rulebook, named_at: Span) -> Rulebook:
        """Paragraph by paragraph. Each is put at its line of the PO file, for findings to show."""
        text = without_comments(original.markdown)
        is_begun, lines = bool(self.po and RULEBOOK in self.po.entries), list[str]()
        line = 1
        for paragraph in re.split(r"(\n\s*\n)", text):
            span, words = Span(original.file, line), None
            line += paragraph.count("\n")
            if not (paragraph := paragraph.strip("\n")).strip():
                continue
            prose = DIRECTIVE.sub("", paragraph)
            if has_words(_CODE.sub(lambda code: " ".join(_QUOTED.findall(code[0])), prose)):
                what = "this paragraph" if is_begun else None
                words = self.words(Message(RULEBOOK, paragraph, span), what=what)
            if isinstance(words, Scalar):
                lines += [""] * (words.span.line - 1 - len(lines))
            lines += [*(words.text if isinstance(words, Scalar) else paragraph).split("\n"), ""]
        if not (self.po and is_begun):
            self.lack('"rules"', named_at)
            return original
        return replace(original, markdown="\n".join(lines), file=self.po.file, original=text)
