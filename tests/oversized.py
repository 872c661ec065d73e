"""Games that are past one limit each. The tests read the message, and bench/limits.py the time."""

import io
import json
import struct
import zipfile
import zlib

import openpyxl
from support import make_game, write


def bare(name, content):
    return lambda folder: write(folder, {name: content()}) / name


def drawn(template, **more):
    return lambda folder: make_game(folder, front=json.dumps(template), **more)


def jinja(source):
    return drawn({"draw": [{"text": source}]})


def art(name, content):
    return lambda folder: drawn({"draw": [{"image": name}]}, files={name: content()})(folder)


def rules(markdown):
    return lambda folder: make_game(folder, top="rules: rules.md", files={"rules.md": markdown})


def doubled(step):
    lets = {f"v{n + 1}": step.replace("V", f"v{n}") for n in range(45)}
    return drawn({"let": {"v0": "ab", **lets}, "draw": [{"text": "{{ v45 }}"}]})


def nested(depth, wrap):
    element = {"text": "some words that wrap " * 3}
    for level in range(depth):
        element = wrap(element, level)
    return drawn({"draw": [element]})


def zipped(files):
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "name", "far"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def repeated_cells():
    spaces = 'xmlns:o="office" xmlns:t="table" xmlns:x="text"'
    cell = '<t:table-cell t:number-columns-repeated="16000"><x:p>a</x:p></t:table-cell>'
    row = f'<t:table-row t:number-rows-repeated="1000000">{cell}</t:table-row>'
    sheet = f'<o:spreadsheet><t:table t:name="S">{row}</t:table></o:spreadsheet>'
    return zipped({"content.xml": f"<o:document {spaces}>{sheet}</o:document>"})


def huge_png():
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


def svg(body):
    return art(
        "a.svg", lambda: f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'
    )


def uses(extra=""):
    groups = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(12))
    return svg(f'<rect id="g0" width="1" height="1" {extra}/>' + "".join(groups))


def aliases():
    return "- &a0 [a]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


LOOP = "{% for a in range(99999) %}"
LOOPS = LOOP * 3 + "{% endfor %}" * 3
COMPONENTS = {f"c{n}": {"draw": [{"use": f"c{n + 1}"}] * 3} for n in range(25)}

STYLES = {f"s{n}": {"style": [f"s{n + 1}"] * 3} for n in range(25)} | {"s25": {"bold": "true"}}
COLORS = {f"c{n}": f"c{n + 1} 50% on c{n + 1}" for n in range(61)} | {"c61": "red"}

OVERSIZED = {
    "file size": bare("c.csv", lambda: b"a" * (65 << 20)),
    "YAML nesting": bare("c.yaml", lambda: "[" * 100_000),
    "JSON nesting": bare("c.json", lambda: "[" * 100_000),
    "YAML aliases": bare("c.yaml", aliases),
    "nesting by aliases": bare(
        "c.yaml",
        lambda: (
            "- &a0 [a]\n" + "".join(f"- &a{n + 1} {'[' * 50}*a{n}{']' * 50}\n" for n in range(40))
        ),
    ),
    "cards in CSV": bare("c.csv", lambda: "name,text\n" + "a,b\n" * 2_000_000),
    "cards in YAML": bare("c.yaml", lambda: "- a\n" * 5_000_000),
    "cards in JSON": bare("c.json", lambda: json.dumps(["a"] * 5_000_000)),
    "values in YAML": bare("c.yaml", lambda: "[" + "a," * 9_000_000 + "]"),
    "cells": bare("c.csv", lambda: "name,text\n" + "a," * 9_000_000),
    "columns": bare("c.csv", lambda: "name," + "a," * 50_000 + "\nFox," + "b," * 50_000),
    "copies": bare("c.csv", lambda: "name,count\nFox,99999999\n"),
    "copies in all": bare("c.csv", lambda: "name,count\n" + "Fox,10000\n" * 1000),
    "text length": bare("c.csv", lambda: "name,text\nFox," + "word " * 1_000_000),
    "zip expansion": bare("c.xlsx", lambda: zipped({"xl/workbook.xml": bytes(270 << 20)})),
    "a far cell": bare("c.xlsx", far_cell),
    "repeated cells": bare("c.ods", repeated_cells),
    "image pixels": art("a.png", huge_png),
    "SVG reuse": uses(),
    "SVG reuse, not flat": uses('opacity=".5"'),
    "SVG nesting": svg("<g>" * 50_000 + "</g>" * 50_000),
    "SVG shapes": svg('<rect width="1" height="1"/>' * 300_000),
    "piece size": lambda folder: make_game(folder, deck="size: 9999x9999in"),
    "template loops": drawn(
        {
            "draw": [
                {
                    "for": "a in range(99999)",
                    "box": [{"for": "b in range(99999)", "text": "{{ a }}{{ b }}"}],
                }
            ]
        }
    ),
    "template loops on many cards": drawn(
        {"draw": [{"for": "a in range(99999)", "text": "{{ a }}{{ name }}"}]},
        cards="".join(f"- Fox {n}\n" for n in range(999)),
    ),
    "text in loops": drawn(
        {"draw": [{"for": "a in range(9999)", "text": "{{ a }}{{ 'ab ' * 16000 }}"}]}
    ),
    "components": drawn(
        {"components": COMPONENTS | {"c25": {"draw": "a"}}, "draw": [{"use": "c0"}]}
    ),
    "nested layout": nested(
        28,
        lambda inner, n: {
            ("row", "column", "box")[n % 3]: [inner, {"text": "more words " * 4}],
            "padding": "0.1pt",
        },
    ),
    "doubled text": doubled("{{ V }}{{ V }}"),
    "doubled by ~": doubled("{{ V ~ V }}"),
    "doubled lists": doubled("{{ [V, V] }}"),
    "Jinja loops": jinja(LOOPS),
    "Jinja output": jinja(LOOP + "{{ 'a' * 49999 }}{% endfor %}"),
    "Jinja filters": jinja(LOOP + "{% if range(99999) | sort | sum %}{% endif %}{% endfor %}"),
    "Jinja nesting": jinja("{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}"),
    "Jinja length": jinja("{{ 1 + 1 }}" * 500_000),
    "repetition": jinja("{{ 'a' * 10 ** 10 }}"),
    "repeated lists": jinja("{{ [['a' * 49999] * 49999] * 49999 }}"),
    "powers": jinja("{{ 9 ** 9 ** 9 ** 9 }}"),
    "range": jinja("{{ range(10 ** 12) | list }}"),
    "padding by %": jinja("{{ '%2000000000d' % 1 }}"),
    "padding by format": jinja("{{ '%*d' | format(2000000000, 1) }}"),
    "replace": jinja("{{ ('a' * 49999) | replace('a', 'b' * 49999) }}"),
    "join": jinja("{{ range(99999) | join('b' * 49999) }}"),
    "batch": jinja("{{ [1] | batch(10 ** 10, 0) | list }}"),
    "round": jinja("{{ 1 | round(10 ** 9, 'ceil') }}"),
    "filters by map": jinja("{{ range(9999) | map('string') | map('replace', '', 'b' * 9999) }}"),
    "tests by select": jinja("{{ range(99999) | select('in', range(99999) | list) | list }}"),
    "comparisons": jinja("{% set n = range(9999) | list %}" + LOOP + "{{ -1 in n }}{% endfor %}"),
    "sums of lists": jinja("{{ range(2000) | sum([it] * 2000, start=[]) }}"),
    "doubled styles": drawn({"styles": STYLES, "draw": [{"text": "a", "style": "s0"}]}),
    "phrases": lambda folder: make_game(
        folder,
        cards="- {name: Fox, does: [burn]}\n" * 999,
        deck="fields: {does: effects}",
        top=f'effects: {{burn: {{phrase: "{LOOPS}"}}}}',
    ),
    "colours": drawn({"theme": {"colors": COLORS}, "draw": "a"}),
    "games that extend": lambda folder: make_game(folder, top="extends: ."),
    "rulebook loops": rules(LOOPS),
    "rulebook length": rules("word " * 3_000_000),
    "rulebook values": rules(LOOP + "{{ 'a' * 49999 }}{% endfor %}"),
    "dice": lambda folder: make_game(
        folder, top="tables: {t: {die: 999999999999, rows: [{roll: 1, result: a}]}}"
    ),
}
