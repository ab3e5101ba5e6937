"""The key of a drill is what the documented rule gives, and what real Kubernetes gave."""

import re
from string import Formatter

import pytest

from content.catalogue import Catalogue
from lessons.examples.experiment import Experiment
from quizzes.drills import FAMILIES
from quizzes.revisions import draft_revisions
from tests.quizzes.drills.rules import RULES, right_places
from tests.quizzes.drills.shown import Shown
from tests.reference.keys import recorded
from tests.reference.keys.drills import UNANSWERABLE

RECORDED = recorded()
# Its explanation says what is wrong with the line, and does not repeat it.
NAMES_NO_ANSWER = {"invalid-line"}


def assert_sound(slug, situations):
    questions = [FAMILIES[slug].question(situation) for situation in situations]
    for question, revision in zip(questions, draft_revisions(questions, Catalogue()), strict=True):
        question.clean()
        english, japanese = (Shown.of(revision.content[language]) for language in ("en", "ja"))
        assert right_places(slug, english) == revision.key == [0], english
        assert japanese.code == english.code
        for shown in (english, japanese):
            assert len(set(shown.options)) == 4, shown
            last_sentences = " ".join(re.split(r"(?<=\.) |。(?=.)", shown.why)[-3:])
            assert slug in NAMES_NO_ANSWER or shown.options[0] in last_sentences, shown


def test_every_family_has_a_rule_and_is_recorded_unless_the_reference_cluster_cannot_answer():
    assert RULES.keys() == FAMILIES.keys()
    assert FAMILIES.keys() - RECORDED.keys() == UNANSWERABLE.keys()


@pytest.mark.parametrize("slug", FAMILIES)
def test_the_key_is_the_real_answer_and_the_only_option_that_the_rule_allows(slug):
    real = RECORDED.get(slug, {})
    situations = {seed: FAMILIES[slug].situation(seed) for seed in real or range(4)}

    assert {seed: situations[seed].right for seed in real} == real
    assert_sound(slug, situations.values())


@pytest.mark.slow
@pytest.mark.parametrize("slug", FAMILIES)
def test_the_key_follows_the_rule_over_many_seeds(slug):
    assert_sound(slug, map(FAMILIES[slug].situation, range(100, 130)))


@pytest.mark.slow
@pytest.mark.parametrize("slug", FAMILIES)
def test_the_key_does_not_depend_on_the_moment_at_which_it_is_read(slug, monkeypatch):
    execute, usual = Experiment.execute, [FAMILIES[slug].situation(seed).right for seed in range(3)]

    for factor in (0.73, 2.31):

        def waiting_differently(experiment, line, factor=factor):
            # A longer sleep is no pause for things to settle, but the span that the prompt asks about.
            pause = re.fullmatch(r"sleep (\d{1,3})", line)
            return execute(experiment, f"sleep {int(pause[1]) * factor}" if pause else line)

        monkeypatch.setattr(Experiment, "execute", waiting_differently)
        assert [FAMILIES[slug].situation(seed).right for seed in range(3)] == usual


@pytest.mark.parametrize("slug", FAMILIES)
@pytest.mark.parametrize("text", ["ask", "why"])
def test_both_languages_are_given_the_same_values(slug, text):
    english, japanese = (
        {name for _literal, name, *_ in Formatter().parse(FAMILIES[slug].texts[text][language]) if name}
        for language in ("en", "ja")
    )

    assert english == japanese
