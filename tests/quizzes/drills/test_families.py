import pytest

from quizzes.drills import FAMILIES, drill_revision
from quizzes.drills.families import BUILDERS
from simulator import Cluster


def test_there_are_enough_families_and_each_has_its_words():
    assert FAMILIES.keys() == BUILDERS.keys()
    assert len(FAMILIES) >= 25


@pytest.mark.parametrize("slug", FAMILIES)
def test_the_right_answer_varies_with_the_seed(slug):
    first = FAMILIES[slug].situation(0).right

    assert any(FAMILIES[slug].situation(seed).right != first for seed in range(1, 10))


@pytest.mark.django_db
def test_a_drill_is_stored_in_both_languages_with_a_script_that_replays_it():
    family = FAMILIES["selected-pods"]

    first, again = drill_revision(family, 7), drill_revision(family, 7)

    assert first.content == again.content
    assert "Which of these Pods" in first.content["en"]["prompt"]
    assert "表示されるPod" in first.content["ja"]["prompt"]
    script = first.content["drill"]["script"]
    listed = Cluster(dict(script["files"])).run(script["commands"]).stdout.rpartition("\n")[2].split()
    right = first.content["en"]["options"][first.key[0]]["text"]
    assert right == (", ".join(f"<code>{name}</code>" for name in listed) or "None of them")
