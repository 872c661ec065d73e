from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.lexicon import is_numeral, near
from cardgen.checks.proofreading.passages import Passage, category_items
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject


@rule("near-category", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A rare value of a type, trait or keyword column that is close to a common one.

    The same wrong value is often pasted onto several cards, so it need not be the only one.
    """
    columns: dict[tuple[str, str | None], list[Passage]] = defaultdict(list)
    for passage in subject.corpus.written:
        if passage.kind == "category" and passage.card:
            columns[passage.card.deck, passage.field].append(passage)
    for passages in columns.values():
        counts = Counter(item[0] for passage in passages for item in category_items(passage.text))
        common = [value for value, count in counts.most_common(2000) if count > 1]
        meant = {value: _meant(value, counts, common, subject) for value in counts}
        is_settled = len(passages) >= 200 * len(counts)
        for passage in passages:
            for item in category_items(passage.text):
                if right := meant[item[0]]:
                    message = f'"{item[0]}" is close to "{right}", which {counts[right]} cards have'
                    is_safe = item[0].lower() == right.lower()
                    yield subject.within(passage, item.span(), message, right, is_safe=is_safe)
                elif is_settled and counts[item[0]] == 1 and item[0].islower():
                    message = f'"{item[0]}" is on no other of {len(passages):,} cards'
                    yield subject.within(
                        passage,
                        item.span(),
                        message,
                        None,
                        f"the usual values are {', '.join(common[:8])}",
                    )


def _meant(value: str, counts: Counter[str], common: list[str], subject: Subject) -> str | None:
    count, lower = counts[value], value.lower()
    if count > 6 or len(value) < 3 or lower in subject.own_words:
        return None
    is_real = all(map(subject.lexicon.allows, lower.split()))
    lowered = {other.lower(): other for other in reversed(common) if other != value}
    if lower in lowered and counts[lowered[lower]] > count:
        return lowered[lower]
    for other in near(lower, list(lowered), 1 if len(value) < 9 else 2):
        differing = set(lower.split()) ^ set(other.split())
        if all(map(is_numeral, differing)) or any(character.isdigit() for character in value):
            continue
        # Wand and Ward may both be meant, but hardly Creature and Creatures.
        is_form = lower.startswith(other) or other.startswith(lower)
        ratio = 2 if not is_real else 3 if is_form else 20 if len(value) > 5 else None
        if ratio and counts[lowered[other]] >= ratio * count:
            return lowered[other]
    longer = (
        other
        for other in lowered
        if other.startswith(lower) and " " not in other and len(other) < len(lower) + 4
    )
    return next((lowered[other] for other in longer if counts[lowered[other]] >= 50 * count), None)
