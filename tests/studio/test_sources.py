import pickle

from PIL import Image
from support import write

from cardgen.model.reading import Reading
from cardgen.source.folder import Folder
from cardgen.source.nearby import NearbyPictures
from cardgen.studio.prints import survey
from cardgen.studio.sources import noting_sources
from cardgen.studio.versions import Version
from cardgen.studio.workspace import Workspace


def test_a_new_file_counts_only_if_drawing_would_find_it(tmp_path):
    write(tmp_path, {"game.yaml": "format: 1\ndecks: {a: {front: clean, cards: [{name: Fox}]}}"})
    version = Version.of(Workspace(tmp_path, {}, Reading()))
    sources = survey(version, lambda done, total: None).origin.sources
    write(tmp_path, {"notes.yaml": "a: b", "templates/other.yaml": "draw: []"})
    assert sources.are_unchanged()
    write(tmp_path, {"templates/clean.yaml": "draw: []"})
    assert not sources.are_unchanged()


def test_art_that_was_not_found_is_looked_for_afresh(tmp_path):
    with noting_sources() as sources:
        assert NearbyPictures(Folder(tmp_path)).like("owl") == []
    sources = pickle.loads(pickle.dumps(sources))
    Image.new("RGB", (9, 9)).save(tmp_path / "hand.png")
    assert sources.are_unchanged()
    (tmp_path / "hand.png").rename(tmp_path / "owl.png")
    assert not sources.are_unchanged()
