"""An instructor reads answers and keys as people wrote them."""

from quizzes.revisions import current_revisions
from quizzes.tally import Tally
from tests.quizzes.factories import make_question, option


def lines_of(shares):
    return [(share.text, share.count) for share in shares]


def test_typed_answers_are_counted_together_under_their_commonest_spelling(lesson):
    options = [option("`kubectl get pods`", True), option("kubectl top")]
    (revision,) = current_revisions([make_question(lesson, "short", options=options)])

    tally = Tally.of(revision, ["KUBECTL TOP", "kubectl top", "kubectl top", "Kubectl get pods"])

    assert lines_of(tally.shares()) == [("kubectl top", 3), ("Kubectl get pods", 1)]
    assert [share.count for share in tally.public_shares([0, 1])] == [1, 3, 0]


def test_a_short_answers_key_is_offered_for_correction_as_it_was_written(lesson):
    options = [option("`kubectl get pods`", True, text_ja="Pod の一覧")]
    (revision,) = current_revisions([make_question(lesson, "short", options=options)])

    shown = revision.type.key_fields(revision)["key"].initial

    assert shown == "kubectl get pods\nPod の一覧"
    assert revision.type.read_key([shown]) == revision.key


def test_a_matchings_tally_names_the_items(lesson):
    options = [option("`Pod`", match_en="a < b"), option("Node", match_en="c")]
    (revision,) = current_revisions([make_question(lesson, "match", options=options)])

    assert lines_of(Tally.of(revision, [[1, 0]]).shares()) == [("<code>Pod</code> → c / Node → a &lt; b", 1)]
    assert revision.type.key_in_words(revision) == "Pod → a < b / Node → c"
