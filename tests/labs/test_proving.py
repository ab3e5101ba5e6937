import pytest

from content.catalogue import Catalogue
from labs.models import Lab
from labs.proving import lab_problems
from tests.labs.factories import FIELDS, GOALS
from tests.lessons.factories import make_competency

SCALE_DOWN_LATER = "(sleep 100; kubectl scale deployment web --replicas=1) &"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        pytest.param({}, [], id="a sound lab"),
        pytest.param({"setup": "true\nkubectl get pod web"}, [("setup", 2)], id="a set-up that fails"),
        pytest.param({"solution": "true"}, [("goals", 1)], id="a solution that misses a goal"),
        pytest.param(
            {"shortcuts": f"a: true\nb: {FIELDS['solution']}"}, [("shortcuts", 2)], id="a shortcut passes"
        ),
        pytest.param({"shortcuts": "a: kubectl frob"}, [("shortcuts", 1)], id="a shortcut does not run"),
        pytest.param(
            {"setup": f"{FIELDS['setup']} --replicas=2", "shortcuts": ""}, [("goals", 1)], id="already solved"
        ),
        pytest.param({"shortcuts": "a: [true]"}, [("shortcuts", 1)], id="a list for a script"),
        pytest.param({"alternatives": f"a: {FIELDS['solution']}"}, [], id="another solution passes"),
        pytest.param(
            {"alternatives": f"a: {FIELDS['solution']}\nb: true"}, [("alternatives", 2)], id="another misses"
        ),
        pytest.param(
            {"solution": f"{FIELDS['solution']}\n{SCALE_DOWN_LATER}", "moments": "[45, 60, 200]"},
            [("goals", 1)],
            id="passes only at first",
        ),
        pytest.param(
            {"shortcuts": f"a: (sleep 100; {FIELDS['solution']}) &", "moments": "[45, 60, 200]"},
            [("shortcuts", 1)],
            id="passes only later",
        ),
        pytest.param({"moments": "[1, 2, 3, 4, 5, 6]"}, [("moments", 1)], id="too many moments"),
        pytest.param({"moments": "soon"}, [("moments", 1)], id="a moment that is no number"),
        pytest.param({"goals": f"{GOALS}\n      within: 9999"}, [("goals", 10)], id="too long a wait"),
        pytest.param(
            {"goals": f"{GOALS}\n      within: 5\n      throughout: 5"},
            [("goals", 8)],
            id="two kinds of wait",
        ),
        pytest.param({"goals": GOALS.replace("shows:", "show:")}, [("goals", 9)], id="a misspelt key"),
        pytest.param(
            {"goals": GOALS.replace("shows: Running", "fails: true")}, [("goals", 8)], id="any failure"
        ),
        pytest.param({"task_en": "See [[nothing]]."}, [("", 1)], id="a broken link"),
    ],
)
def test_a_fault_is_reported_at_its_field_and_line(changes, expected):
    problems = lab_problems(Lab(**FIELDS | changes), Catalogue())

    assert [(problem.field, problem.line) for problem in problems] == expected


def test_a_proof_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr("labs.grading.WORK_LIMIT", 10_000)
    shortcuts = "".join(f"s{number}: 'true'\n" for number in range(1000))

    (problem,) = lab_problems(Lab(**FIELDS | {"shortcuts": shortcuts}), Catalogue())

    assert problem.message.startswith("Proving this lab takes more than")


def test_the_admin_saves_only_a_proven_lab_and_keeps_what_was_typed(admin_client):
    form = {
        **FIELDS,
        "competency": make_competency().pk,
        "order": 0,
        "style": "build",
        "visibility": "public",
    }

    refused = admin_client.post("/admin/labs/lab/add/", form | {"solution": "echo my words"})
    assert "The solution misses this goal" in refused.text
    assert "echo my words" in refused.text
    assert not Lab.objects.exists()

    admin_client.post("/admin/labs/lab/add/", form)
    assert Lab.objects.get().slug == "two-pods"
