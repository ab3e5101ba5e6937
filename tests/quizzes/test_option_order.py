"""A question may keep its options in the order written."""

from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest

from content.models import LoadedBundle, Original
from content.models.base import digest_of
from quizzes.models import Question
from quizzes.revisions import current_revisions
from tests.quizzes.factories import make_question


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("kind", "keeps_order", "is_shuffled"),
    [
        pytest.param("single", True, False, id="single choice"),
        pytest.param("multiple", True, False, id="several choices"),
        pytest.param("single", False, True, id="by default"),
        pytest.param("order", True, True, id="an ordering would be solved"),
        pytest.param("match", True, True, id="a matching would be solved"),
    ],
)
def test_only_a_choice_keeps_its_order(kind, keeps_order, is_shuffled):
    (revision,) = current_revisions([make_question(None, kind, keeps_order=keeps_order)])

    orders = [revision.shuffle(Random(seed)) for seed in range(20)]

    assert any(order != sorted(order) for order in orders) == is_shuffled


@pytest.mark.django_db
def test_a_bundled_question_that_was_loaded_without_the_field_stays_unedited():
    for slug in ("untouched", "edited"):
        fields = make_question(None, slug=slug).authored()
        del fields["keeps_order"]
        Original.objects.create(key=f"question:{slug}", digest=digest_of(fields), fields=fields)
    Question.objects.update(bundled_hash=digest_of(fields))
    Question.objects.filter(slug="edited").update(prompt_en="Which?")
    LoadedBundle.objects.create(digests={"question:untouched": digest_of(fields)})
    # The migration knows these by the app that they were in then.
    models = {model.__name__: model for model in (LoadedBundle, Original, Question)}
    apps = SimpleNamespace(get_model=lambda _app, name: models[name])

    import_module("quizzes.migrations.0002_question_keeps_order").add_to_digests(apps, None)

    assert {each.slug: each.is_edited for each in Question.objects.all()} == {
        "untouched": False,
        "edited": True,
    }
    digest = Question.objects.get(slug="untouched").bundled_hash
    assert LoadedBundle.objects.get().digests == {"question:untouched": digest}
    assert digest_of(Original.objects.get(key="question:untouched", digest=digest).fields) == digest


@pytest.mark.django_db
def test_a_shuffled_question_keeps_the_revision_that_the_first_release_gave_it():
    (revision,) = current_revisions([make_question(None)])

    assert revision.content["en"].keys() == {"prompt", "options", "why", "source"}
