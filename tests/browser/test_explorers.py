import pytest
from playwright.sync_api import expect

from lessons.explorers import EXPLORERS
from tests.lessons.factories import make_lesson

WIDEST = {
    "qos": "limits_cpu=500m&limits_memory=256Mi&helper=limits",
    "rollout": "replicas=20&surge=100%25&unavailable=0",
    "service-types": "shape=LoadBalancer",
}


def test_an_explorer_answers_or_says_why_not_whatever_is_typed(page):
    make_lesson(body_en="::explorer rollout")
    page.goto("/lessons/pods/")
    outcome = page.locator(".explored")
    expect(outcome).to_contain_text("Most Pods at once: 5.")

    for typed, reply in [
        ("21", "less than or equal to 20"),
        ("", "is required"),
        ("2.5", "whole number"),
        ("20", "Most Pods at once: 25."),
    ]:
        page.get_by_label("replicas").fill(typed)
        expect(outcome).to_contain_text(reply)


def test_the_last_answer_fades_until_the_next_arrives(page):
    page.goto("/lessons/explorers/rollout/")
    held = []
    page.route("**/rollout/?*", lambda route: held.append(route))

    page.get_by_label("replicas").fill("8")

    expect(page.locator(".explored")).to_have_css("opacity", "0.35")
    held[0].continue_()
    expect(page.locator(".explored")).to_contain_text("Most Pods at once: 10.")
    expect(page.locator(".explored")).to_have_css("opacity", "1")


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", "ja"])
def test_every_column_of_an_explorer_fits_on_a_phone(new_page, locale):
    page = new_page(viewport={"width": 390, "height": 800}, locale=locale)

    for name in EXPLORERS:
        page.goto(f"/lessons/explorers/{name}/?{WIDEST.get(name, '')}")
        assert page.locator(".table-scroll").evaluate("it => it.scrollWidth - it.clientWidth") == 0, name
