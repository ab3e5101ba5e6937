"""The content app works from what other apps register."""

import pytest
from django.apps import apps

from content import registry
from content.markup.links import redirected, targets_in
from content.models import Content
from content.packs.formats import pack_formats


def test_every_kind_of_content_is_registered():
    assert set(registry.models()) == {model for model in apps.get_models() if issubclass(model, Content)}


def test_a_kind_is_registered_after_those_that_it_points_to():
    order = list(pack_formats())

    for position, model in enumerate(order):
        related = {model._meta.get_field(name).related_model for name in model.authored_fields}
        assert related.isdisjoint(order[position:]), model


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("[[pod]]", "[[copy]]", id="a term"),
        pytest.param("[[card:pod]]", "[[card:copy]]", id="a key"),
        pytest.param("[Pods](card:pod)", "[Pods](card:copy)", id="a link with words"),
        pytest.param("::compare node pod", "::compare node copy", id="a directive of that kind"),
        pytest.param("[[lesson:pod]]", "[[lesson:pod]]", id="another kind's item with that slug"),
        pytest.param("::example pod", "::example pod", id="another directive"),
        pytest.param("A pod, or [[pod-spec]]", "A pod, or [[pod-spec]]", id="no link to it"),
    ],
)
def test_each_way_of_linking_is_found_and_follows_a_new_slug(text, expected):
    assert redirected(text, {"card:pod": "copy"}) == expected
    assert ("card:pod" in targets_in(text)) == (expected != text)
