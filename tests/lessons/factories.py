"""Small content of the tests' own."""

from accounts.instructors import appoint
from accounts.models import User
from content.models import Competency, Domain
from lessons.models import Card, Lesson


def make_competency(slug="scheduling", order=0):
    domain = Domain.objects.get_or_create(slug="fundamentals", weight=44, title_en="Fundamentals")[0]
    return Competency.objects.get_or_create(slug=slug, domain=domain, order=order, title_en=slug.title())[0]


def make_lesson(slug="pods", **fields):
    defaults = {"title_en": slug.title(), "body_en": "A Pod holds containers."}
    if "competency" not in fields:
        fields["competency"] = make_competency()
    return Lesson.objects.create(slug=slug, **defaults | fields)


def make_card(slug="pod", **fields):
    defaults = {"name_en": slug.title(), "summary_en": f"What {slug} means."}
    return Card.objects.create(slug=slug, **defaults | fields)


def fact(label, value):
    return {"label_en": label, "label_ja": "", "value_en": value, "value_ja": ""}


def make_instructor(username="sensei"):
    instructor = User.objects.create_user(username)
    appoint(instructor)
    return instructor


def form_data(response):
    """What a browser would send from an admin form that nobody touched."""
    data = {}
    for field in response.context_data["adminform"].form:
        value = field.value()
        if isinstance(value, list):
            data |= rows_data(field.name, value)
        elif value is not None and value is not False:
            data[field.name] = str(value).replace("\n", "\r\n")
    return data


def rows_data(name, rows):
    return {
        f"{name}-{index}-{key}": cell for index, row in enumerate(rows) for key, cell in row.items() if cell
    }
