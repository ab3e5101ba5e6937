"""A question that is edited while it is set has several wordings, and a correction must reach them all."""

import pytest

from quizzes.models import Answer, Revision
from quizzes.question_types.wording import asks_the_same
from quizzes.revisions import revisions_of
from tests.classroom.factories import grades, make_assignment, make_member, make_quiz, sit, url
from tests.quizzes.factories import make_question, option


def edit(question, prompt=None, options=None):
    """`options` is their texts, with a star before the right one."""
    question.prompt_en = prompt or question.prompt_en
    if options:
        question.options = [option(text.lstrip("*"), text.startswith("*")) for text in options]
    question.save()


@pytest.fixture
def question(lesson):
    return make_question(lesson)


@pytest.fixture
def assignment(classroom, question):
    return make_assignment(classroom, quiz=make_quiz(classroom.instructor, [question]), attempts=2)


@pytest.fixture
def ben(classroom):
    return make_member(classroom, "ben")


@pytest.fixture
def correct(teacher_client, assignment):
    """On the page of the wording that this student was given last."""

    def post(member, *key, **data):
        page = url("question", assignment.pk, Answer.objects.filter(user=member.user).last().revision_id)
        data = {"action": "correct", "reason": "Mine was wrong.", "key": key} | data
        return teacher_client.post(page, data, follow=True)

    return post


@pytest.mark.parametrize(
    "corrected", ["first wording", pytest.param("second wording", marks=pytest.mark.slow), "before the edit"]
)
@pytest.mark.parametrize(
    ("options", "etcd"),
    [
        pytest.param(None, 1, id="a typo in the prompt"),
        pytest.param(["Helm", "CoreDNS", "*kubelet", "etcd"], 3, id="reordered"),
        pytest.param(["*kubelet", "Envoy", "etcd", "CoreDNS", "Helm"], 2, id="an option added"),
        pytest.param(["etcd", "*kubelet"], 0, id="options removed"),
        pytest.param(["*The kubelet", "`etcd` (the store)", "Flux", "Helm"], 1, id="reworded"),
    ],
)
def test_the_same_answer_gets_the_same_score_in_every_wording(
    teacher_client, correct, question, assignment, member, ben, options, etcd, corrected
):
    sit(member, assignment, 1)
    if corrected == "before the edit":
        correct(member, 1)
    edit(question, "Which one is it?", options)
    sit(ben, assignment, etcd)
    if corrected != "before the edit":
        page = correct(member, 1) if corrected == "first wording" else correct(ben, etcd)
        assert "Everyone has been regraded. Scores changed: 2." in page.text

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"], "Ben": ["100.0"]}


def test_a_key_that_was_mended_in_the_bank_can_be_sent_to_the_earlier_wording(
    teacher_client, correct, question, assignment, member, ben
):
    sit(member, assignment, 1)
    edit(question, options=["kubelet", "*etcd", "CoreDNS", "Helm"])
    sit(ben, assignment, 1)

    correct(ben, 1)

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"], "Ben": ["100.0"]}


def test_a_wording_that_cannot_take_the_key_is_left_alone_and_offered_for_correction(
    teacher_client, correct, question, assignment, member, ben
):
    sit(member, assignment, 1)
    edit(question, options=["*kubelet", "Envoy", "CoreDNS", "The cluster's store"])
    sit(ben, assignment, 3)

    page = correct(member, 1).text

    assert "Everyone has been regraded" not in page
    assert "could not be carried over" in page
    assert "Key not yet corrected" in teacher_client.get(assignment.get_absolute_url()).text
    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"], "Ben": ["0.0"]}

    assert "Key not yet corrected" not in correct(ben, 3).text
    sit(make_member(assignment.classroom, "cy"), assignment, 3)
    assert set(map(tuple, grades(teacher_client, assignment.classroom).values())) == {("100.0",)}


def test_a_wording_that_asks_something_else_can_be_corrected_alone(
    teacher_client, correct, question, assignment, member, ben
):
    sit(member, assignment, 0)
    edit(question, "Which is it not?")
    sit(ben, assignment, 1)

    correct(ben, 1, is_for_one_wording="on")
    sit(make_member(assignment.classroom, "cy"), assignment, 1)

    assert set(map(tuple, grades(teacher_client, assignment.classroom).values())) == {("100.0",)}


def test_a_later_paper_gets_the_key_that_several_corrections_left_its_wording(
    teacher_client, correct, question, assignment, member, ben
):
    sit(member, assignment, 1)
    edit(question, options=["*kubelet", "etcd", "CoreDNS", "Helm", "Envoy"])
    sit(ben, assignment, 4)
    correct(ben, 4)
    correct(member, 1)

    sit(make_member(assignment.classroom, "cy"), assignment, 4)

    assert set(map(tuple, grades(teacher_client, assignment.classroom).values())) == {("100.0",)}


def test_a_wording_that_only_a_second_attempt_met_is_listed(teacher_client, question, assignment, member):
    sit(member, assignment, 1)
    edit(question, "Which one is it?")
    sit(member, assignment, 1)

    assert "Which one is it?" in teacher_client.get(assignment.get_absolute_url()).text


def test_a_wrongly_keyed_option_that_was_taken_out_is_not_accepted_in_silence(
    correct, question, assignment, member, ben
):
    sit(member, assignment, 0)
    edit(question, options=["*etcd", "CoreDNS", "Helm"])
    sit(ben, assignment, 0)

    assert "could not be carried over" in correct(ben, 0).text


@pytest.mark.parametrize("is_mended_first", [True, False])
def test_a_question_that_was_rewritten_to_fit_its_key_keeps_it(
    teacher_client, correct, question, assignment, member, ben, is_mended_first
):
    edit(question, "Which one stores the objects?")
    sit(member, assignment, 1)
    if not is_mended_first:
        correct(member, 1)
    edit(question, "Which one starts the containers?")
    revisions_of([question.pk])
    if is_mended_first:
        correct(member, 1)

    sit(ben, assignment, 0)

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"], "Ben": ["100.0"]}
    assert "Key not yet corrected" in teacher_client.get(assignment.get_absolute_url()).text


def test_a_rewritten_question_that_the_instructor_was_shown_takes_the_key(
    teacher_client, correct, question, assignment, member, ben
):
    sit(member, assignment, 1)
    edit(question, "Name the store.")
    sit(ben, assignment, 1)
    page = url("question", assignment.pk, Answer.objects.get(user=member.user).revision_id)
    assert "Name the store." in teacher_client.get(page).text

    assert "From “kubelet” to “etcd”" in correct(member, 1).text
    sit(make_member(assignment.classroom, "cy"), assignment, 1)

    assert set(map(tuple, grades(teacher_client, assignment.classroom).values())) == {("100.0",)}


def carry_key(source, target):
    return source.type.carry_key(source, target)


def wording(kind, options, key, prompt=""):
    """An option is a text, or for matching `item=match`."""
    parts = (text.partition("=") for text in options.split("|"))
    shown = [{"text": text, "match": match} for text, _sign, match in parts]
    return Revision(kind=kind, key=key, content={"en": {"prompt": prompt, "options": shown}})


@pytest.mark.parametrize(
    ("kind", "source", "target", "expected"),
    [
        pytest.param("single", ("a|kubelt", [1]), ("kubelet|a", [1]), [0], id="a dropped letter"),
        pytest.param("single", ("a|etdc", [1]), ("a|etcd.", [0]), [1], id="swapped letters"),
        pytest.param("single", ("a|kubelet", [1]), ("a|kubectl", [0]), None, id="a similar name"),
        pytest.param("single", ("a|runc", [1]), ("a|runsc", [0]), None, id="another runtime"),
        pytest.param("single", ("a|runc", [1]), ("a|runv", [0]), None, id="one that the course lacks"),
        pytest.param("single", ("a|containerd", [1]), ("a|containers", [0]), None, id="another word"),
        pytest.param("single", ("a|It is typical", [1]), ("a|It is atypical", [0]), None, id="a prefix"),
        pytest.param("single", ("a|Zorbat", [1]), ("a|Zorbit", [0]), None, id="two unknown names"),
        pytest.param("single", ("a|CRI", [1]), ("a|CNI", [0]), None, id="a short name"),
        pytest.param("single", ("a|100m", [1]), ("a|100M", [0]), None, id="a unit"),
        pytest.param("single", ("a|8080", [1]), ("a|8081", [0]), None, id="a number"),
        pytest.param("single", ("a|logs -f", [1]), ("a|logs -p", [0]), None, id="a flag"),
        pytest.param("single", ("a|It restarts", [1]), ("a|It never restarts", [0]), None, id="a negation"),
        pytest.param(
            "single", ("a|設定は有効になる", [1]), ("a|設定は無効になる", [0]), None, id="one kanji"
        ),
        pytest.param("single", ("a|b|c", [1]), ("a|c", [0]), None, id="the right option is gone"),
        pytest.param("single", ("a|b", [1]), ("a|b|c", [2]), None, id="a right option was added"),
        pytest.param("single", ("a|b", [1]), ("x|b", [0]), None, id="the old key may be reworded"),
        pytest.param("multiple", ("a|b|c", [0, 2]), ("c|b|d|a", [1]), [0, 3], id="several"),
        pytest.param("single", ("a|b", [1]), ("a|x", [1]), None, id="the right option was replaced"),
        pytest.param("order", ("a|b|c|d", [1, 0, 3, 2]), ("c|a|b", [0, 1, 2]), [2, 1, 0], id="a step gone"),
        pytest.param("order", ("a|b|c", [1, 0, 2]), ("a|b|c|d", [0, 1, 2, 3]), None, id="a step added"),
        pytest.param("match", ("a=x|b=y|=z", [2, 0]), ("=z|b=y|a=x", [1, 2]), [2, 0], id="pairs moved"),
        pytest.param("match", ("a=x|b=y|=z", [2, 1]), ("a=x|b=y|=w", [0, 1]), None, id="the match is gone"),
        pytest.param("short", ("a", ["a", "b"]), ("c", ["c"]), ["a", "b"], id="typed answers"),
    ],
)
def test_a_key_is_carried_only_to_options_that_say_the_same(kind, source, target, expected):
    assert carry_key(wording(kind, *source), wording(kind, *target)) == expected


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("single", "Which is an object?", "Which is not an object?", None),
        ("single", "正しいものはどれですか。", "正しくないものはどれですか。", None),
        ("true-false", "A Node is namespaced.", "A Role is namespaced.", None),
        ("true-false", "A Node is namspaced", "A Node is namespaced.", [1]),
    ],
)
def test_a_key_is_not_carried_to_the_opposite_question(kind, old, new, expected):
    assert carry_key(wording(kind, "a|b", [1], old), wording(kind, "a|b", [0], new)) == expected


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Wich is teh store?", "Which is the store? Choose one.", True),
        ("Podをは何が起動しますか。", "Podは何が起動しますか。", True),
        ("Podを起動するのは？", "Podを保存するのは？", False),
        ("How many of 5 Pods stay?", "How many of 3 Pods stay?", False),
        ("What does runc do?", "What does runsc do?", False),
        ("What does a pod do?", "What does a job do?", False),
        ("Is it ready and live?", "Is it ready or live?", False),
        ("Is 100m enough?", "Is 100M enough?", False),
        ("Is 1.5 enough?", "Is 15 enough?", False),
        ("Is it in v1?", "Is it in v1beta1?", False),
        ("Which are the store?", "Which is the store?", True),
        ("What does the CRI do?", "What does the CNI do?", False),
    ],
)
def test_a_question_asks_the_same_unless_words_were_replaced(old, new, expected):
    assert asks_the_same(wording("single", "a|b", [0], old), wording("single", "a|b", [0], new)) == expected


@pytest.mark.parametrize(
    ("english", "japanese", "expected"),
    [
        pytest.param("The store", "ストアー", [1], id="one language was touched up"),
        pytest.param("The scheduler's queue", "ストア", None, id="one language was forgotten"),
    ],
)
def test_an_option_is_known_by_one_language_only_if_the_other_is_still_alike(english, japanese, expected):
    source, target = wording("single", "a|The store", [1]), wording("single", f"a|{english}", [0])
    source.content["ja"] = wording("single", "a|ストア", []).content["en"]
    target.content["ja"] = wording("single", f"a|{japanese}", []).content["en"]

    assert carry_key(source, target) == expected


@pytest.mark.parametrize(
    ("english", "old", "new"),
    [
        ("runc", "runc", "runsc"),
        ("apps/v1", "apps/v1", "apps/v2"),
        ("3 replicas", "レプリカは3つ", "レプリカは4つ"),
        ("3 replicas", "レプリカは3つ", "レプリカは3つか4つ"),
        ("It is enabled", "設定は有効になる", "設定は無効になる"),
        ("It restarts", "コンテナは再起動する", "コンテナは再起動することはない"),
    ],
)
def test_a_language_that_was_forgotten_does_not_vouch_for_a_small_change_of_meaning(english, old, new):
    source, target = wording("single", f"a|{english}", [1]), wording("single", f"a|{english}", [0])
    source.content["ja"] = wording("single", f"a|{old}", []).content["en"]
    target.content["ja"] = wording("single", f"a|{new}", []).content["en"]

    assert carry_key(source, target) is None
