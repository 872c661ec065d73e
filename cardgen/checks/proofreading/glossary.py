"""Knowledge of a subject: its terms, their categories, and the words that tell them apart."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.base.shipped_files import ASSETS
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, items_of, locate, long_form
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.versioned import read_versioned
from cardgen.text.card_text import printed
from cardgen.text.english import plural_of, singular_of

GLOSSARY = "the glossary"

_BUNDLED = Folder(ASSETS / "glossaries")
# Names are compared by these alone, whatever joins them.
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def _lists(*names: str) -> list[Field]:
    return [Field(name, "text", many=True, default=()) for name in names]


_FILE_KEYS = declared(
    Field("format", "integer", minimum=1), Field("categories", "unchecked"), *_lists("vocabulary")
)
_CATEGORY_KEYS = declared(
    *_lists("endings", "heads", "words"), Field("names", "text"), Field("terms", "unchecked")
)
_TERM_KEYS = declared(Field("name", "text", required=True), *_lists("aliases", "words"))


def words_in(text: str) -> list[str]:
    return _words(text.lower())


def _words(text: str) -> list[str]:
    return _WORD.findall(printed(text))


def key_of(name: str) -> str:
    return " ".join(words_in(name))


def stem(word: str) -> str:
    """Crude, but the same for the forms of most words."""
    return re.sub(r"(?<=...)(ies|ing|ed|es|s|e|y|al)$", "", word)[:8]


@dataclass(eq=False)
class Entry:
    """A term. `key_words` holds the stems of the words that tell it apart."""

    name: str
    categories: set[str] = field(default_factory=set)
    key_words: set[str] = field(default_factory=set)
    spellings: list[str] = field(default_factory=list)


@dataclass
class Glossary:
    """`entries` and `listed` go by key. Of a listed name only its categories are known."""

    entries: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))
    listed: dict[str, tuple[str, set[str]]] = field(default_factory=dict)
    endings: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    heads: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    hints: dict[str, set[str]] = field(default_factory=dict)
    vocabulary: set[str] = field(default_factory=set)
    # Words with capitals inside, such as pH, by their lower case.
    capitals: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def _keys_for(self, name: str) -> list[str]:
        """The name, without what is in brackets or a short lead such as IV; each perhaps plural."""
        bare = key_of(re.sub(r"\([^()]*\)", "", name))
        keys = [key_of(name), bare, re.sub(r"^\w{1,2} (?=\w{4})", "", bare)]
        return [form for key in keys for form in (key, singular_of(key), plural_of(key))]

    def entries_for(self, name: str) -> list[Entry]:
        return next((self.entries[key] for key in self._keys_for(name) if key in self.entries), [])

    def knows(self, name: str) -> bool:
        return any(key in self.entries or key in self.listed for key in self._keys_for(name))

    def categories_of(
        self, name: str, is_common: "set[str] | frozenset[str]"
    ) -> tuple[set[str], str]:
        """What a thing of this name could be, and on what grounds."""
        if entries := self.entries_for(name):
            return {category for entry in entries for category in entry.categories}, GLOSSARY
        words = words_in(re.sub(r"\([^()]*\)", "", name)) or [""]
        # In "Morphine for Comfort", the head is not the last word.
        head = next(
            (words[i - 1] for i, word in enumerate(words) if i and word in _LINKS), words[-1]
        )
        by_head = self.heads.get(head, set())
        for key in self._keys_for(name):
            if key in self.listed:
                return self.listed[key][1] | by_head, GLOSSARY
        if by_head:
            return by_head, f'the word "{head}"'
        if head in is_common:
            return set(), ""
        if head in self.entries or head in self.listed:
            return self.categories_of(head, is_common)[0], f'the word "{head}"'
        for size in range(len(head) - 2, _SHORTEST_ENDING - 1, -1):
            if head[-size:] in self.endings:
                return self.endings[head[-size:]], f'the ending "-{head[-size:]}"'
        return set(), ""


_SHORTEST_ENDING = 4
_LINKS = frozenset(("for", "of", "with", "in", "on", "at", "to"))


def load_glossary(
    names: Iterable[tuple[str, Span]], folder: Folder, findings: Findings
) -> Glossary:
    names = tuple(names)
    if len(names) == 1 and _BUNDLED.has(f"{names[0][0]}.yaml"):
        return _bundled(names[0][0])
    glossary = Glossary()
    for name, span in names:
        if name.endswith((".yaml", ".yml")):
            _read(glossary, folder, name, span, findings)
        elif _BUNDLED.has(f"{name}.yaml"):
            _read(glossary, _BUNDLED, f"{name}.yaml", span, findings)
        else:
            known = [file.removesuffix(".yaml") for file in _BUNDLED.names("", "*.yaml")]
            findings.add(unknown("glossary", name, known, "unknown-value"), span)
    return glossary


@cache
def _bundled(name: str) -> Glossary:
    glossary, findings = Glossary(), Findings()
    _read(glossary, _BUNDLED, f"{name}.yaml", Span(name), findings)
    findings.raise_errors()
    return glossary


def _read(glossary: Glossary, folder: Folder, file: str, span: Span, findings: Findings) -> None:
    reader, root = RecordReader(), read_versioned(folder, file, span, findings)
    for text in reader.record(root, _FILE_KEYS, findings, "key")["vocabulary"]:
        _learn_words(glossary, text)
    for category, node in as_mapping(root.given("categories"), findings).values.items():
        section = as_mapping(node, findings)
        values = reader.record(section, _CATEGORY_KEYS, findings, "key")
        for ending in values["endings"]:
            glossary.endings[ending.lstrip("-").lower()].add(category)
        for head in values["heads"]:
            glossary.heads[key_of(head).rpartition(" ")[2]].add(category)
        glossary.hints.setdefault(category, set()).update(map(stem, values["words"]))
        for term in items_of(section.given("terms")):
            _add_term(glossary, category, term, findings)
        if values["names"]:
            text = read_text(folder, values["names"], locate(section, "names"), findings) or ""
            glossary.vocabulary.update(words_in(text))
            for name in text.splitlines():
                key = name.lower() if name.isalpha() else key_of(name)
                glossary.listed.setdefault(key, (name, set()))[1].add(category)


def _learn_words(glossary: Glossary, text: str) -> None:
    for word in _words(text):
        glossary.vocabulary.add(word.lower())
        glossary.capitals[word.lower()].add(word)


def _add_term(glossary: Glossary, category: str, node: Node, findings: Findings) -> None:
    if isinstance(node, Scalar):
        node = long_form(node, "name")
    if not isinstance(node, Mapping):
        findings.add(
            Problem("wrong-type", "expected a term", "write a name, or {name: …}"), node.span
        )
        return
    values = RecordReader().record(node, _TERM_KEYS, findings, "key")
    if values["name"]:
        spellings = [values["name"], *values["aliases"]]
        entry = Entry(values["name"], {category}, set(map(stem, values["words"])), spellings)
        glossary.vocabulary.update(values["words"])
        for spelling in spellings:
            glossary.entries[key_of(spelling)].append(entry)
            _learn_words(glossary, spelling)
