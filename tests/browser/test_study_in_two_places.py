"""Exams and lesson quizzes on two devices, in two tabs, and on a slow or broken link."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.db.models import F
from playwright.sync_api import expect

from content.models import Competency
from quizzes.models import Answer, Question
from study.models import Sitting
from tests.browser.test_study import option, start_exam
from tests.browser.test_tabs import return_to, sign_in, sign_out
from tests.lessons.factories import make_lesson
from tests.study.factories import make_questions, make_syllabus, run_out_of_time

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def bank(transactional_db):
    make_syllabus()
    make_questions(2, lesson=make_lesson(competency=Competency.objects.first()))


@pytest.fixture
def forgive_failed_requests(new_page, console_errors):
    yield
    console_errors[:] = [error for error in console_errors if "Failed to load resource" not in error]


def on_another_device(page, new_page):
    other = new_page(storage_state={"cookies": page.context.cookies()})
    other.goto(page.url)
    return other


def expect_saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_each_device_keeps_and_shows_the_others_work_and_a_new_deadline(page, new_page):
    start_exam(page)
    phone = on_another_device(page, new_page)

    option(phone, "kubelet").check()
    expect_saved(phone)
    page.get_by_role("checkbox", name="Flag for review").check()
    expect_saved(page)
    assert Answer.objects.values_list("response", "is_flagged").get(position=1) == ([0], True)

    Sitting.objects.update(deadline=F("deadline") + timedelta(minutes=60))
    for device in (page, phone):
        come_back_to(device)
        expect(option(device, "kubelet")).to_be_checked()
        expect(device.get_by_role("button", name="1 answered flagged")).to_be_visible()
        expect(device.get_by_role("timer")).to_contain_text("62:")

    option(phone, "etcd").check()
    phone.get_by_role("button", name="Next").click()
    option(phone, "kubelet").check()
    expect_saved(phone)
    page.get_by_role("button", name="Finish").click()
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("1 of 2 right")).to_be_visible()
    come_back_to(phone)
    expect(phone.get_by_text("1 of 2 right")).to_be_visible()


@pytest.mark.usefixtures("forgive_failed_requests")
def test_a_choice_made_offline_gives_way_to_a_later_one_from_elsewhere(page, new_page):
    start_exam(page)
    phone = on_another_device(page, new_page)
    page.context.set_offline(True)
    option(page, "etcd").check()
    expect(page.get_by_text("Not saved yet.")).to_be_visible()

    option(phone, "kubelet").check()
    expect_saved(phone)
    page.context.set_offline(False)

    expect(option(page, "kubelet")).to_be_checked()


@pytest.mark.usefixtures("forgive_failed_requests")
def test_choices_that_two_closed_tabs_never_sent_are_named_in_the_results(page):
    start_exam(page)
    address = page.url.partition("?")[0]
    page.goto("/exams/")
    tabs = [page.context.new_page() for _tab in range(2)]
    for position, tab in enumerate(tabs, start=1):
        tab.goto(f"{address}?at={position}")
    page.context.set_offline(True)
    for tab in tabs:
        option(tab, "kubelet").check()
        expect(tab.get_by_text("Not saved yet.")).to_be_visible()
    # First, since Playwright puts a tab back online as it closes.
    run_out_of_time(Sitting.objects.get())
    for tab in tabs:
        tab.close()

    page.context.set_offline(False)
    page.goto(address)

    expect(page.get_by_text("questions 1, 2 reached the server after the end")).to_be_visible()


def test_a_choice_made_before_the_script_arrives_is_saved(page):
    start_exam(page)
    held = []
    page.route("**/saving.js", lambda route: held.append(route))
    with page.expect_request("**/saving.js"):
        page.reload(wait_until="commit")

    option(page, "kubelet").check()
    page.get_by_role("checkbox", name="Flag for review").check()
    held.pop().continue_()

    expect_saved(page)
    saved = Answer.objects.order_by("position").values_list("response", "is_flagged")
    assert list(saved) == [([0], True), (None, False)]


def test_switching_language_keeps_the_place_in_an_exam(page):
    start_exam(page)
    option(page, "etcd").check()
    expect_saved(page)

    page.get_by_role("button", name="日本語").click()

    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(option(page, "etcd")).to_be_checked()
    expect(page.locator("#sheet-1")).to_be_visible()


def test_a_visitors_two_quick_checks_both_count_whichever_reply_comes_first(page, live_server):
    page.goto("/lessons/pods/")
    held = []
    page.route("**/quiz/pods/*/", lambda route: held.append(route))
    for number in range(2):
        option(page, "kubelet").nth(number).check()
        with page.expect_request("**/quiz/pods/*/"):
            page.get_by_role("button", name="Check").nth(number).click()
    while len(held) < 2:
        page.wait_for_timeout(10)

    # Both left the browser before either had a session.
    replies = [
        route.fetch(
            url=live_server.url + urlsplit(route.request.url).path,
            headers=route.request.all_headers() | {"origin": live_server.url},
        )
        for route in held
    ]
    for answered, index in enumerate([1, 0], start=1):
        held[index].fulfill(response=replies[index])
        expect(page.get_by_text("Correct", exact=True)).to_have_count(answered)

    expect(page.get_by_text("2 of 2 right")).to_be_visible()


def test_back_shows_a_lesson_as_it_was_left(page):
    start_exam(page)
    page.goto("/lessons/pods/")
    page.get_by_role("button", name="Mark as complete").click()
    expect(page.get_by_text("Complete", exact=True)).to_be_visible()

    page.goto("/practice/")
    page.go_back()

    expect(page.get_by_text("Complete", exact=True)).to_be_visible()


@pytest.mark.usefixtures("forgive_failed_requests")
def test_a_question_that_is_withdrawn_on_the_screen_says_so(page):
    page.goto("/lessons/pods/")
    Question.objects.update(is_draft=True)

    option(page, "kubelet").first.check()
    page.get_by_role("button", name="Check").first.click()

    expect(page.get_by_text("This question has left the quiz")).to_be_visible()
    expect(page.locator(".request-failure")).to_be_empty()


def test_a_guest_hands_in_after_signing_in_from_another_tab(page, learner):
    start_exam(page)
    sign_in(page.context.new_page())

    page.get_by_role("button", name="Finish").click()
    page.get_by_role("button", name="Hand in").click()

    expect(page.locator(".sitting")).to_have_count(0)
    assert Sitting.objects.of(learner).get().is_finished


@pytest.mark.usefixtures("forgive_failed_requests")
def test_a_paper_whose_session_ended_keeps_its_choices_until_a_sign_in(page, learner):
    other_tab = page.context.new_page()
    sign_in(page)
    start_exam(page)
    page.route("**/sittings/*/1/", lambda route: route.abort())
    option(page, "etcd").check()
    page.get_by_role("button", name="Next").click()
    sign_out(other_tab)

    return_to(page)
    expect(page.get_by_role("alert")).to_contain_text("Your session has ended")
    with page.expect_response(lambda response: response.status == 401):
        page.unroute_all()
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    sign_in(other_tab)
    expect_saved(page)
    assert Answer.objects.get(user=learner, position=1).response is not None
