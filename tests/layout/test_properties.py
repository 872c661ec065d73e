"""Each property's one description must be true of the validator, the schema and the layout."""

import json

import jsonschema
import pytest
from support import faces_of, make_game, run

from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import PLACEMENT


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    faces = faces_of(make_game(tmp_path_factory.mktemp("game")))
    return faces.template(faces.game.decks["main"], "front").context


@pytest.fixture(scope="module")
def schema():
    return jsonschema.Draft7Validator(json.loads(run("schema", "template").stdout))


@pytest.mark.parametrize("name", element_kinds())
def test_examples_and_defaults_are_valid(context, schema, name):
    kind = element_kinds()[name]
    for key, own in kind.all_properties().items():
        assert own.meaning.endswith("."), key
        for value in filter(None, (own.example, own.default)):
            own.type.convert(value, context)
            schema.validate({"draw": [{name: [], key: value}]})
        assert own.example != own.default, key


def test_the_schema_knows_a_propertys_choices(schema):
    assert not schema.is_valid({"draw": {"text": "a", "align": "centre"}})
    assert schema.is_valid({"draw": {"text": "a", "align": "{{ side }}", "markup": False}})


def test_no_property_of_every_element_hides_one_of_a_single_kind():
    assert [
        name for kind in element_kinds().values() for name in kind.properties if name in PLACEMENT
    ] == []
