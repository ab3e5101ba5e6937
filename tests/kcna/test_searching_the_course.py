"""Search over the bundled course, as people type."""

import re

import pytest
from django.core.management import call_command

from kcna.search.katakana import words_by_sound
from lessons.models import Card

EXPECTED = {
    "kublet": "kubelet",
    "livness probe": "liveness-probe",
    "secrets": "secret",
    "network policies": "network-policy",
    "ingres": "ingress",
    "qos": "qos-class",
    "レプリカセット": "replica-set",
    "デーモンセット": "daemon-set",
    "パーシステントボリュームクレーム": "persistent-volume-claim",
    "ほりぞんたるぽっどおーとすけーらー": "horizontal-pod-autoscaler",
    "アルゴCD": "argo-cd",
}


def is_spelt_with(name, words):
    return not name or any(
        name.startswith(word) and is_spelt_with(name[len(word) :], words) for word in words
    )


@pytest.mark.slow
def test_the_card_that_was_meant_comes_first(client, db):
    call_command("load_content", verbosity=0)
    cards = dict(Card.objects.values_list("slug", "name_en"))
    expected = {name: slug for slug, name in cards.items()} | EXPECTED
    for slug, name in cards.items():
        if len(name) > 7 and name[3:6].isalpha():
            expected[name[:4] + name[5:]] = slug

    def first_card(query):
        groups = client.get("/search/", {"q": query}).context["groups"]
        return groups and groups[0][1][0][0].slug

    assert {query: first_card(query) for query in expected} == expected

    words = {*words_by_sound().values(), "and", "the", "s"}
    names = [re.sub(r"\W", "", name.lower()) for name in cards.values()]
    assert [name for name in names if not is_spelt_with(name, words)] == [], "These have no katakana."
