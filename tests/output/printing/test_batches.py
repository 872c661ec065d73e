import io
import multiprocessing
import subprocess
import sys

import pikepdf
import pytest
from PIL import Image
from support import Printed, make_game

import cardgen
from cardgen.graphics.fonts import bundled_family
from cardgen.output.pdf.fonts import EmbeddedFont, GlyphsUsed
from cardgen.output.printing import batches

FRONT = """\
draw:
  - rect: linear-gradient(red, white)
  - {text: "{{ name[:6] }}", x: 5mm, y: 5mm, shadow: 1mm 1mm 1mm black}
  - {text: "{{ name }}", x: 5mm, y: 75mm}
  - {text: "{{ text }}", x: 5mm, y: 20mm, width: 50mm}
  - {image: "{{ art }}", x: 5mm, y: 40mm, width: 30mm, height: 30mm, placeholder: true}
"""
# Late in the deck: a font, a picture, a warning and a credit that no earlier sheet has.
LATE = {100: "text: '*Slanted* office'", 150: "art: red.png", 170: "art: lost.png"}
LATE |= {190: "art: red.png", 220: "count: 30", 370: "text: '{game/dragon-head}'"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    cards = "".join(f"- {{name: Card {n % 7} of {n}, {LATE.get(n, '')}}}\n" for n in range(400))
    parts = {"deck": "fields: {art: optional text}", "front": FRONT, "back": "draw: [Back]"}
    folder = make_game(tmp_path_factory.mktemp("large"), cards, **parts)
    Image.new("RGB", (400, 400), "red").save(folder / "red.png")
    return folder


def files_of(build):
    return {file.name: file.read_bytes() for file in build.manifest.parent.iterdir()}


@pytest.fixture(scope="module")
def alone(game):
    return cardgen.build(game, game.parent / "alone", jobs=1)


@pytest.mark.parametrize(("forks", "jobs"), [(True, 2), (True, 3), (False, 2)])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_any_number_of_workers_gives_the_same_files(game, alone, monkeypatch, forks, jobs):
    if forks and "fork" not in multiprocessing.get_all_start_methods():
        pytest.skip("this system cannot fork")
    painted_here, paint = [], batches._Deck.paint
    monkeypatch.setattr(batches, "can_fork", lambda: forks)
    monkeypatch.setattr(batches._Deck, "paint", lambda *a: painted_here.append(a) or paint(*a))
    steps = []
    build = cardgen.build(
        game, game.parent / f"{forks}{jobs}", jobs=jobs, progress=lambda *a: steps.append(a)
    )
    assert (files_of(build), build.findings) == (files_of(alone), alone.findings)
    # There are 18 batches.
    assert len(painted_here) <= 15
    assert steps == [(n, 400) for n in range(1, 401)]


def test_batches_make_one_whole_pdf(alone):
    printed = Printed(alone)
    fronts = printed.sides("front")
    assert len(fronts) == 429
    assert all(piece["name"] in printed.text_in(piece) for piece in fronts[::13])
    assert "Slanted office" in printed.text_in(fronts[100])
    assert [finding.card for finding in alone.findings] == ["Card 2 of 170"]
    assert "game-icons" in printed.text(1)
    with pikepdf.open(io.BytesIO(alone.pdfs[0].path.read_bytes())) as pdf:
        objects = [
            each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)
        ]
        fonts = [str(each.BaseFont)[8:] for each in objects if each.get("/Subtype") == "/Type0"]
        assert len(fonts) == len(set(fonts))
        assert sum(each.get("/Width") == 400 for each in objects) == 1


def test_a_glyph_with_two_meanings_gets_a_second_font():
    font = EmbeddedFont(bundled_family("Source Sans 3")[0])
    assert font.taking_on(GlyphsUsed(b"", {5: "K"})) is font
    assert font.taking_on(GlyphsUsed(b"", {5: "\u212a"})).used.meanings == {5: "\u212a"}
    assert font.used.meanings == {5: "K"}


@pytest.mark.skipif(sys.platform != "linux", reason="the workers must inherit the mishap")
@pytest.mark.parametrize(
    ("mishap", "message"),
    [("os._exit(9)", "a worker process died"), ("os.killpg(0, signal.SIGINT)", "Aborted")],
)
def test_a_dead_worker_or_ctrl_c_leaves_the_earlier_files(game, alone, mishap, message):
    before = files_of(alone)
    program = f"""if True:
        import multiprocessing, os, signal, cardgen.cli, cardgen.output.printing.batches as batches
        signal.signal(signal.SIGINT, signal.default_int_handler)
        once = multiprocessing.Lock()
        batches._Deck.news = lambda _: once.acquire(False) and {mishap}
        cardgen.cli.run()"""
    options = "--jobs", "2", "--paper", "a4", "-o", alone.manifest.parent.parent
    command = [sys.executable, "-c", program, "build", game, *options]
    result = subprocess.run(command, capture_output=True, text=True, start_new_session=True)
    assert (result.returncode, result.stderr.strip().splitlines()[1:]) == (1, [])
    assert message in result.stderr
    assert files_of(alone) == before


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_many_faded_pictures_and_twin_fonts_give_the_same_files(tmp_path):
    cards = "".join(f"- {{name: Card {n}, art: {n * 7 % 90}.png}}\n" for n in range(260))
    front = """draw:
      - {image: "{{ art }}", width: "{{ 20 + name | length % 2 * 9 }}mm", height: 20mm}
      - {text: "{{ name }}", y: 50mm, font: "{{ 'display' if name == 'Card 50' else 'text' }}"}"""
    font, top = (
        bundled_family("Source Sans 3")[0].face.blob.data,
        "theme: {fonts: {text: a.ttf, display: b.ttf}}",
    )
    game = make_game(
        tmp_path, cards, "fields: {art: text}", top, front, files={"a.ttf": font, "b.ttf": font}
    )
    for n in range(90):
        Image.new("RGB", (8, 8), (n, 0, 0)).save(game / f"{n}.png")
    one, two = (cardgen.build(game, tmp_path / str(n), ink="low", jobs=n) for n in (1, 2))
    assert files_of(one) == files_of(two)
