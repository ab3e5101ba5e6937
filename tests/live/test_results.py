"""What a game leaves: standings, the distribution of answers, and grades."""

from django.urls import reverse

from classroom.columns import collect_columns
from classroom.models import Classroom
from live.gradebook import game_columns
from tests.live.conftest import Phone, place_of
from tests.quizzes.factories import make_question


def results_of(host):
    return host.page("results/").context["results"]


def test_speed_earns_points_and_leaves_accuracy_alone(host, game, wait):
    quick, slow, twin, wrong, _silent = (
        Phone(game, name) for name in ["Quick", "Slow", "Twin", "Wrong", "Silent"]
    )
    host.advance()
    wait(6)
    quick.choose("kubelet")
    wrong.choose("etcd")
    wait(25)
    slow.choose("kubelet")
    twin.choose("kubelet")
    host.advance()

    rows = [(each.standing, each.answered) for each in results_of(host).players]
    assert [(each.nickname, each.right, answered, each.points, each.rank) for each, answered in rows] == [
        ("Quick", 1, 1, 900, 1),
        ("Slow", 1, 1, 500, 2),
        ("Twin", 1, 1, 500, 2),
        ("Wrong", 0, 1, 0, 4),
        ("Silent", 0, 0, 0, 4),
    ]
    assert "+900" in quick.screen()


def test_the_distribution_follows_the_projectors_letters_and_leaves_out_the_removed(host, game):
    phones = [Phone(game, name) for name in ["A", "B", "C", "Gone"]]
    host.advance()
    for phone, text in zip(phones, ["kubelet", "etcd", "etcd", "Helm"], strict=True):
        phone.choose(text)
    host.remove("Gone")

    bars = host.advance().context["distribution"].bars()
    assert {bar.text: (bar.count, bar.is_right) for bar in bars} == {
        "kubelet": (1, True),
        "etcd": (2, False),
        "CoreDNS": (0, False),
        "Helm": (0, False),
    }
    assert [bar.marker for bar in bars] == ["ABCD"[place_of(game, bar.text) - 1] for bar in bars]


def test_what_a_player_typed_is_counted_but_never_projected(host, lesson):
    game = host.ask(make_question(lesson, "short"))
    phones = [Phone(game, name) for name in "ABC"]
    host.advance()
    replies = [
        phone.send(text=text)
        for phone, text in zip(phones, ["ベストエフォート", "burstable", "<i>rude"], strict=True)
    ]

    reveal = host.advance()
    assert [(bar.count, bar.is_right) for bar in reveal.context["distribution"].bars()] == [
        (1, True),
        (1, False),
        (1, False),
    ]
    assert "rude" not in reveal.text
    assert "&lt;i&gt;rude" in replies[2].json()["html"]
    assert "&lt;i&gt;rude" in phones[2].screen()


def test_an_ordering_shows_how_many_placed_each_step(host, lesson):
    game = host.ask(make_question(lesson, "order"))
    phone = Phone(game, "Mio")
    host.advance()
    steps = ["build", "pull", "push", "run"]
    phone.send(**{f"row{place_of(game, step)}": rank for rank, step in enumerate(steps, start=1)})

    bars = host.advance().context["distribution"].bars()
    assert [(bar.text, bar.count) for bar in bars] == [("build", 1), ("push", 0), ("pull", 0), ("run", 1)]


def test_members_accuracy_reaches_the_gradebook(host, game, learner, django_assert_num_queries):
    classroom = Classroom.objects.create(instructor=host.user, name="Morning")
    classroom.members.create(user=learner, name="Aiko Tanaka")
    host.open("lesson:pods", classroom=classroom.pk)
    game = host.open("lesson:pods", classroom=classroom.pk)
    member, visitor = Phone(game, "Mio", learner), Phone(game, "Ren")
    host.advance()
    member.choose("kubelet")
    visitor.choose("kubelet")
    host.advance(5)

    with django_assert_num_queries(2):
        game_columns(classroom)
    found = dict(collect_columns.send(Classroom, classroom=classroom))[game_columns]
    assert [(column.url, column.scores) for column in found.columns] == [
        (f"{host.url}results/", {learner.pk: 0.5})
    ]
    assert sorted(found.answers.values_list("user", "score")) == [(learner.pk, 0), (learner.pk, 1)]
    assert "Aiko Tanaka" in host.page("results/").text
    assert f"{host.url}results/" in host.client.get(reverse("classroom:gradebook", args=[classroom.pk])).text


def test_a_game_cannot_be_set_for_someone_elses_class(host, game, learner):
    theirs = Classroom.objects.create(instructor=learner, name="Theirs")
    form = {"source": "lesson:pods", "count": 5, "seconds": 30, "classroom": theirs.pk}

    assert list(host.client.post("/live/", form).context["form"].errors) == ["classroom"]
