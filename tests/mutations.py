"""Seeded damage to files that were sound."""

import yaml

from cardgen.loading.decks import DECK_KEYS

WORDS = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1",
        "2",
        "0.0",
        "1e400",
        "nan",
        "inf",
        "9" * 9,
        "9" * 30,
        "1" * 5000,
        "٣",
        "²",
    ),
    *("true", "none", "null", "~", "..", "/", "\\", "a/b", "\0", "\n", "é", "אב", "狐", "\u0301"),
    *("0mm", "-5mm", "0.001pt", "199in", "0%", "900%", "-100%", "1mm 2mm 3mm", "0x0mm", "3x200mm"),
    *("auto", "grow", "center", "cover", "circle", "box", "tray", "red", "#12", "red 0%", "on red"),
    *(
        "name",
        "count",
        "text",
        "card",
        "effects",
        "list of card",
        "optional table",
        "main",
        "main/",
    ),
    *("{", "{a}", "{life+spark}", "**", "{{", "{{ x", "{% if %}", "{{ 1 / 0 }}", "{{ [] }}"),
    *("{{ card }}", "{{ game }}", "{{ deck.cards }}", "{{ none }}", "{{ {} }}", "{{ 1e308 * 9 }}"),
    *("{{ -1 }}", "{{ 0.5 }}", "{{ range }}", "{{ effects }}", "{{ [[1, 2]] }}", "a in name"),
    *("M 0 0", "M 1e999 0 L 0 0", "M0 0A0 0 0 0 0 0 0", "game.yaml", "art/hill.svg", "1-", "6-1"),
]
SIGNS = [*"\"'#*&!|>[]{}(),;:-_=%\\\t\r\n <`", "\n- ", "\n  ", "{{ ", " }}", "\n\n", "![](", "| "]


def _slots(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _slots(node[key])


def with_other_values(text, rng, keys=()):
    """Still YAML, but with a value replaced, dropped, moved or put under another key."""
    root = yaml.load(text, yaml.BaseLoader)
    slots = list(_slots(root))
    holder, key = rng.choice(slots)
    donor, donor_key = rng.choice(slots)
    borrowed = yaml.safe_load(yaml.safe_dump(donor[donor_key]))
    word = rng.choice(WORDS)
    value = rng.choice([word, word, word, word, borrowed, borrowed, [], {}, [word], {word: word}])
    match rng.randrange(5):
        case 0:
            del holder[key]
        case 1 | 2 if isinstance(holder, dict):
            holder[rng.choice([str(donor_key), *rng.sample([*keys, *WORDS[:9]], 3)])] = value
        case _:
            holder[key] = value
    return yaml.safe_dump(root, allow_unicode=True, sort_keys=False)


def with_other_text(text, rng):
    start = rng.randrange(len(text) + 1)
    end = start + rng.choice([0, 0, 1, 1, 5, 40])
    return text[:start] + rng.choice([*SIGNS * 3, *WORDS, text[start:end] * 2]) + text[end:]


def with_other_bytes(data, rng):
    start = rng.randrange(len(data))
    return rng.choice([data[:start], data[:start] + rng.randbytes(2) + data[start + 2 :]])


KEYS = [*DECK_KEYS, "type", "default", "choices", "min", "max", "fields", "having", "play"]


def damage(path, rng, keys):
    text = path.read_text("utf-8")
    is_by_value = path.suffix == ".yaml" and rng.random() < 0.85
    for _ in range(1 if is_by_value else rng.randint(1, 4)):
        text = with_other_values(text, rng, keys) if is_by_value else with_other_text(text, rng)
    path.write_text(text, "utf-8")
