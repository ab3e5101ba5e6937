import pytest

from content.catalogue import Catalogue
from lessons.cards import card_problems
from lessons.models import Card
from tests.lessons.factories import fact, make_card, make_lesson

CONFIG_MAP = {
    "slug": "config-map",
    "name_en": "ConfigMap",
    "api_version": "v1",
    "scope": "namespaced",
    "short_name": "cm",
    "manifest": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}",
}


@pytest.mark.parametrize(
    ("change", "fields"),
    [
        pytest.param({}, [], id="all true"),
        pytest.param({"api_version": "core/v1"}, ["api_version"], id="the group"),
        pytest.param({"scope": "cluster"}, ["scope"], id="the scope"),
        pytest.param({"short_name": ""}, ["short_name"], id="the short name"),
        pytest.param({"manifest": "apiVersion: v1\nkind: ConfigMap"}, ["manifest"], id="an invalid manifest"),
        pytest.param(
            {"manifest": "apiVersion: v1\nkind: Secret\nmetadata: {name: a}"}, ["manifest"], id="another kind"
        ),
    ],
)
def test_a_card_for_a_kind_agrees_with_the_simulator(change, fields):
    problems = card_problems(Card(**CONFIG_MAP | change), Catalogue())

    assert [problem.field for problem in problems] == fields


@pytest.mark.parametrize("page", ["cards/", "compare/concept/"])
def test_lists_show_published_cards_only(client, db, page):
    make_card("shown")
    make_card("unfinished", is_draft=True)

    text = client.get(f"/lessons/{page}").text

    assert "What shown means." in text
    assert "unfinished" not in text


def test_a_card_shows_its_facts_and_manifest_but_no_unpublished_lesson(client, db):
    make_card(**CONFIG_MAP, lesson=make_lesson("unfinished", is_draft=True))

    text = client.get("/lessons/cards/config-map/").text

    assert "<code>cm</code>" in text
    assert 'name="commands" value="kubectl apply -f config-map.yaml"' in text
    assert "unfinished" not in text


def test_a_comparison_can_be_narrowed_to_some_cards(client, db):
    for slug in ["liveness", "readiness", "startup"]:
        make_card(slug, category="probe", facts=[fact("On failure", f"{slug} acts"), fact(slug, "alone")])

    context = client.get("/lessons/compare/probe/?card=startup&card=liveness").context

    assert context["labels"] == ["On failure"]
    assert [values for _, values in context["rows"]] == [["liveness acts"], ["startup acts"]]
