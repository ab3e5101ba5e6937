import pytest
from django.http import QueryDict
from django.urls import reverse

from lessons.explorers import EXPLORERS


def outcome(name, query):
    return EXPLORERS[name](QueryDict(query)).outcome()


def column(outcome, index):
    return [row[index].text for row in outcome.rows]


@pytest.mark.parametrize(
    ("name", "query", "summary"),
    [
        ("qos", "", "The Pod is Burstable."),
        ("qos", "limits_cpu=1&limits_memory=256Mi", "The Pod is Guaranteed."),
        ("qos", "limits_cpu=1&limits_memory=256Mi&helper=empty", "The Pod is Burstable."),
        ("qos", "helper=empty", "The Pod is BestEffort."),
        ("qos", "requests_cpu=1&limits_cpu=250m", "Kubernetes refuses this."),
        (
            "probes",
            "boot=45&delay=5&period=10&threshold=3&startup=on",
            "The app starts, and is never restarted.",
        ),
        ("probes", "boot=45&delay=50&period=10&threshold=3", "The app starts, and is never restarted."),
        ("probes", "boot=45&delay=5&period=10&threshold=30", "The app starts, and is never restarted."),
        ("probes", "", "The liveness probe gives up before the app has started."),
        (
            "rollout",
            "replicas=10&surge=25%25&unavailable=25%25",
            "Most Pods at once: 13. Fewest available: 8.",
        ),
        (
            "rollout",
            "replicas=4&surge=1&unavailable=0&is_broken=on",
            "Most Pods at once: 5. Fewest available: 4.",
        ),
        (
            "rollout",
            "replicas=4&surge=100%25&unavailable=25%25",
            "Most Pods at once: 8. Fewest available: 3.",
        ),
        ("rollout", "replicas=20&surge=2&unavailable=50%25", "Most Pods at once: 22. Fewest available: 10."),
        ("rollout", "replicas=4&surge=0&unavailable=0", "Kubernetes refuses this."),
        ("selectors", "selector=env!%3Dprod", "Pods that match: 3 of 6."),
        ("selectors", "selector='%3B kubectl delete ns default", "Kubernetes refuses this."),
        ("service-types", "", "It can be reached from inside only."),
        ("service-types", "shape=ExternalName", "It can be reached from inside only."),
        ("service-types", "shape=NodePort", "It can be reached from outside too."),
        ("scheduling", "effect=NoSchedule&strength=required", "Pods on worker-3: 0. Pending: 6."),
        (
            "scheduling",
            "effect=NoSchedule&strength=required&tolerates=on",
            "Pods on worker-3: 6. Pending: 0.",
        ),
        ("rbac", "role=ClusterRole/reader&binding=RoleBinding", "The rules apply in dev alone."),
        ("rbac", "role=Role/reader&binding=ClusterRoleBinding", "Kubernetes refuses this."),
    ],
)
def test_the_outcome_follows_the_settings(name, query, summary):
    assert outcome(name, query).summary.startswith(summary)


def test_view_reads_pods_everywhere_but_no_secrets():
    listing = column(outcome("rbac", "role=ClusterRole/view&binding=ClusterRoleBinding"), 1)

    assert listing == ["Yes", "Yes", "No", "No", "No"]


@pytest.mark.django_db
@pytest.mark.parametrize("name", EXPLORERS)
def test_each_works_on_a_page_of_its_own(client, name):
    assert b"<table>" in client.get(reverse("lessons:explorer", args=[name])).content


@pytest.mark.django_db
def test_a_setting_out_of_range_is_refused_before_anything_runs(client):
    response = client.get(
        reverse("lessons:explorer", args=["rollout"]), {"replicas": 9999, "surge": 1, "unavailable": 1}
    )

    assert response.context["outcome"] is None
    assert b"less than or equal to 20" in response.content


def test_a_probe_that_may_come_just_before_or_just_after_the_start_is_called_close():
    (remark,) = outcome("probes", "boot=30&delay=5&period=10&threshold=3").remarks

    assert "between 25 and 35 s" in remark


def test_a_link_with_a_tracking_parameter_starts_from_the_usual_settings():
    assert outcome("rollout", "utm_source=mail").summary == outcome("rollout", "").summary
