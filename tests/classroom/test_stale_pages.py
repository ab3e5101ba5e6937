"""Two tabs show the same form. Each changes only what was changed in it."""

from html.parser import HTMLParser

from classroom.models import Assignment, Classroom, Extension, Member
from tests.classroom.factories import url


class Tab(HTMLParser):
    """Holds the fields of a page's main form, as a browser would send them."""

    def __init__(self, client, address):
        super().__init__()
        self.client, self.address, self.fields, self.is_inside = client, address, {}, False
        self.feed(client.get(address).text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.is_inside = "action" not in attrs
        elif tag == "select":
            self.select = attrs["name"]
        elif self.is_inside and tag == "option" and "selected" in attrs:
            self.fields[self.select] = attrs["value"]
        elif self.is_inside and tag == "input" and (attrs["type"] != "checkbox" or "checked" in attrs):
            self.fields[attrs["name"]] = attrs.get("value", "on" if "checked" in attrs else "")

    def save(self, **changes):
        sent = {name: value for name, value in (self.fields | changes).items() if value is not None}
        return self.client.post(self.address, sent).status_code


def both(client, address, first, second):
    tabs = Tab(client, address), Tab(client, address)
    assert [tabs[0].save(**first), tabs[1].save(**second)] == [302, 302]


def test_renaming_a_class_does_not_open_it_again(teacher_client, classroom):
    both(teacher_client, url("settings", classroom.pk), {"is_open": None, "time_zone": "UTC"}, {"name": "B"})

    assert Classroom.objects.values_list("name", "is_open", "time_zone").get() == ("B", False, "UTC")


def test_renaming_an_assignment_does_not_move_its_due_time_back(teacher_client, assignment):
    both(
        teacher_client, url("edit_assignment", assignment.pk), {"due_at": "2099-01-01T09:00"}, {"title": "B"}
    )

    saved = Assignment.objects.get()
    assert (saved.title, saved.due_at.year, saved.opens_at.minute) == ("B", 2099, assignment.opens_at.minute)
    assert [[name for name, _old, _new in change.fields] for change in saved.changes.all()] == [["due_at"]]


def test_two_extensions_add_up(teacher_client, member, assignment):
    both(teacher_client, url("work", assignment.pk, member.user_id), {"minutes": 10}, {"attempts": 1})

    assert Extension.objects.values_list("minutes", "attempts").get() == (10, 1)


def test_a_name_and_a_number_are_both_kept(teacher_client, member):
    both(teacher_client, url("student", member.pk), {"name": "Aiko Ito"}, {"number": "7"})

    assert Member.objects.values_list("name", "number").get() == ("Aiko Ito", "7")


def test_two_changes_that_cannot_work_together_are_refused(teacher_client, assignment):
    Assignment.objects.update(reveal="handed-in")
    first, second = (Tab(teacher_client, url("edit_assignment", assignment.pk)) for _tab in range(2))

    assert [first.save(due_at=""), second.save(reveal="due")] == [302, 200]
