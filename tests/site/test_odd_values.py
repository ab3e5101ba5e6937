"""Odd values in every field, query and address get an answer, and never an exception.

Trying every value in every field takes a quarter of an hour, so that waits for KCNA_THOROUGH=1.
Otherwise each field gets one of the values, and each request a NUL in all its fields.
"""

import re
import traceback
from html.parser import HTMLParser
from itertools import product
from random import Random
from urllib.parse import quote

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile

from lessons.explorers import EXPLORERS
from tests.site.admin_rules import address_of, admin_rules, item_of, models_with_lists
from tests.site.rules import EVERYONE, RULES, STUDENT, page
from tests.site.visiting import IS_THOROUGH, filled, headers_for, send

pytestmark = pytest.mark.django_db

# Stands for a lone surrogate, which only a request in another character set can carry.
SURROGATE_IN_UTF7 = "+2AA-"
ODD = {
    "NUL": "a\0b",
    "past 64 bits": str(2**64),
    "long": "é" * 3000,
    "empty": "",
    "negative": "-1",
    "past 32 bits": str(2**31),
    "too many digits for int()": "9" * 5000,
    "a digit that is no number": "²",
    "not a number": "nan",
    "the last day": "9999-12-31T23:59",
    "wrong JSON": '[{"name": "\\ud800", "text": 1}',
    "markup": "<b>'\"%s{{a}}\r\n../",
    "repeated": ["1", "x"],
    "another's id": lambda site: site.instructor.pk,
    "a surrogate": SURROGATE_IN_UTF7,
    "a file": lambda site: SimpleUploadedFile("a.txt", b"\xff\0"),
}
ODD_SEGMENTS = ["0", str(2**63), "9" * 5000, "a\0b", "x" * 300, b"\xed\xa0\x80", "{instructor.pk}"]


def user_of(rule):
    """The one with the most data for a request to reach."""
    ranked = ("student", "instructor", "owner")
    return next((role for role in ranked if role in rule.allowed), "student")


def variations(rule, fields):
    """Which value to put in which fields."""
    if IS_THOROUGH:
        return product(ODD, {tuple(fields), *((name,) for name in fields)})
    random = Random(rule.address)
    names = random.sample(sorted(fields), min(len(fields), 1 if rule.address.startswith("/admin/") else 4))
    return [("NUL", tuple(fields)), *((random.choice(list(ODD)), (name,)) for name in names)]


def failure(site, role, method, address, data=None, **options):
    if isinstance(data, dict) and SURROGATE_IN_UTF7 in data.values():
        options["CONTENT_TYPE"] = "multipart/form-data; boundary=BoUnDaRyStRiNg; charset=utf-7"
    try:
        status = send(site, role, method, address, data, **options).status_code
    except Exception as error:
        return f"{error!r:.200} at {traceback.extract_tb(error.__traceback__)[-1]}"
    return f"status {status}" if status >= 500 else ""


def failures_of(site, rule, method, fields):
    role, address = user_of(rule), filled(site, rule.address)
    headers = headers_for(site, rule, role)
    for label, names in variations(rule, fields) if fields else ():
        odd = ODD[label]
        data = filled(site, fields) | {name: odd(site) if callable(odd) else odd for name in names}
        if failed := failure(site, role, method, address, data, headers=headers):
            yield f"{method} {rule.address} with {label} in {names}: {failed}"


def explorer_rules():
    for name, explorer in EXPLORERS.items():
        settings = {field: str(each.initial or "") for field, each in explorer.base_fields.items()}
        yield page(f"/lessons/explorers/{name}/", EVERYONE, **settings)


@pytest.mark.parametrize("method", ["get", "post"])
def test_odd_values_in_a_query_or_a_form_are_answered(site, method):
    found = [
        each
        for rule in [*RULES, *explorer_rules()]
        if rule.allowed
        for each in failures_of(site, rule, method, getattr(rule, method))
    ]

    assert not found, "\n".join(found)


def test_odd_values_in_an_address_are_answered(site):
    found = []
    for rule in {rule.address: rule for rule in [*RULES, *admin_rules(site)]}.values():
        method = "post" if rule.get is None else "get"
        for part in re.findall(r"\{.*?\}|(?<=/)\d+(?=/)", rule.address):
            for segment in ODD_SEGMENTS if IS_THOROUGH else [str(2**63)]:
                odd = quote(filled(site, segment) if isinstance(segment, str) else segment)
                address = filled(site, rule.address.replace(part, odd, 1))
                if failed := failure(site, user_of(rule), method, address):
                    found.append(f"{method} {address:.100}: {failed}")

    assert not found, "\n".join(found)


@pytest.mark.parametrize("body", [b"\xff\xfe", b'{"line": [1]}', b"--x\r\nbroken", b"a=%ED%A0%80&%00=1"])
def test_a_body_that_is_no_form_is_answered(site, body):
    kinds = ("application/json", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x")
    rules = [rule for rule in RULES if rule.post and rule.allowed >= STUDENT][:: 1 if IS_THOROUGH else 8]

    found = {
        (rule.address, kind): failure(
            site, "student", "post", filled(site, rule.address), body, content_type=kind
        )
        for rule in rules
        for kind in kinds
    }

    assert set(found.values()) == {""}, found


class FormReader(HTMLParser):
    """What a browser would send from a page's forms."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.open = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("select", "textarea"):
            self.open = given.get("name")
            self.fields[self.open] = ""
        elif tag == "option" and "selected" in given:
            self.fields[self.open] = given.get("value", "")
        elif tag == "input" and (
            given.get("type") not in ("checkbox", "radio", "submit") or "checked" in given
        ):
            self.fields[given.get("name")] = given.get("value") or "on" * ("checked" in given)

    def handle_data(self, text):
        if self.open and self.lasttag == "textarea":
            self.fields[self.open] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


def fields_of(site, role, address):
    fields = FormReader(send(site, role, "get", address).text).fields
    return {
        name: value.replace("{", "{{").replace("}", "}}")
        for name, value in fields.items()
        if name and "__prefix__" not in name and name != "csrfmiddlewaretoken"
    }


def admin_requests(site):
    """Each view's own sample; and for each model, its form, its filters and each of its actions."""
    for rule in admin_rules(site):
        if rule.is_exact or IS_THOROUGH:
            yield from ((rule, method, getattr(rule, method)) for method in ("get", "post"))
    for model in models_with_lists():
        base, item = address_of(model), item_of(site, model)
        listing, change = (page(address, {"owner"}) for address in (base, f"{base}{item.pk}/change/"))
        fields = fields_of(site, "owner", change.address)
        yield change, "post", fields
        yield change, "get", {"version": "bundled", "_changelist_filters": "q=a"}
        yield page(f"{base}add/", {"owner"}), "get", {"version": "", "lesson": "", "competency": ""}
        if hasattr(admin.site.get_model_admin(model), "preview_view"):
            yield page(f"{base}{item.pk}/preview/", {"owner"}), "post", fields
        response = send(site, "owner", "get", base)
        yield listing, "get", dict.fromkeys(["q", "p", *re.findall(r'href="\?(\w+)=', response.text)], "")
        actions = response.context["action_form"]
        names = [name for name, _label in actions.fields["action"].choices[1:]] if actions else []
        for name in names if IS_THOROUGH or model._meta.label == "quizzes.Question" else ():
            chosen = {
                "action": name,
                "_selected_action": str(item.pk),
                "confirmed": "1",
                "place": str(item.pk),
            }
            yield (
                listing,
                "post",
                chosen | {"lesson": "", "competency": "", "format": "gift", "language": "en"},
            )


@pytest.mark.parametrize("field", ["fixed-0-question", "_selected_action"])
@pytest.mark.parametrize("label", ["NUL", "past 64 bits"])
def test_an_id_that_djangos_admin_takes_on_trust_is_checked(site, field, label):
    change = f"/admin/quizzes/quiz/{site.quiz.pk}/change/"
    address = "/admin/quizzes/quiz/" if field == "_selected_action" else change
    fields = fields_of(site, "owner", change) | {"action": "delete_selected", "index": "0"}

    assert failure(site, "owner", "post", address, fields | {field: ODD[label]}) == ""


@pytest.mark.parametrize("field", ["groups", "user_permissions"])
def test_a_choice_past_64_bits_is_no_valid_choice(site, field):
    change = f"/admin/accounts/user/{site.instructor.pk}/change/"
    fields = fields_of(site, "owner", change) | {field: ODD["past 64 bits"]}

    assert field in send(site, "owner", "post", change, fields).context["adminform"].form.errors


@pytest.mark.parametrize("query", ["owner={}", "id__in=1,{}", "competency__id__exact={}", "q={}"])
def test_a_filter_past_64_bits_is_answered(site, query):
    address = f"/admin/lessons/lesson/?{query.format(ODD['past 64 bits'])}"

    assert failure(site, "owner", "get", address) == ""


def test_extra_minutes_past_64_bits_are_refused(site):
    address = f"/classes/assignments/{site.assignment.pk}/{site.student.pk}/"

    assert failure(site, "instructor", "post", address, {"minutes": ODD["past 64 bits"], "attempts": 0}) == ""


def test_odd_values_in_the_admin_are_answered(site):
    found = [
        each
        for rule, method, fields in admin_requests(site)
        for each in failures_of(site, rule, method, fields)
    ]

    assert not found, "\n".join(found)
