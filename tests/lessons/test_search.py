import pytest

from tests.lessons.factories import make_card, make_lesson


@pytest.fixture(autouse=True)
def content(db):
    make_card("service", short_name="svc")
    make_card("service-account", name_en="ServiceAccount", short_name="sa")
    make_card("claim", name_en="PersistentVolumeClaim", short_name="pvc", name_ja="永続ボリューム要求")
    make_lesson("dns", body_en="A Service has a name.", body_ja="クラスターの中でPodが名前を解決します。")
    make_lesson("ingress", body_en="Describe a Service, a Service and a Service.")
    make_lesson("storage", body_en="Make a PersistentVolumeClaim. See [more](https://example.org/hidden).")
    make_lesson("runtimes", body_en="CRI-O is one.")
    make_lesson("unfinished", body_en="A Service.", is_draft=True)
    make_lesson("private", body_en="A Service.", visibility="private")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        pytest.param("service", ["service", "service-account", "ingress", "dns"], id="names, then mentions"),
        pytest.param("svc", ["service", "service-account", "ingress", "dns"], id="a short name"),
        pytest.param("PVC", ["claim", "storage"], id="full width"),
        pytest.param("persistentvol", ["claim", "storage"], id="half typed"),
        pytest.param("volume claim", ["claim", "storage"], id="words inside a kind"),
        pytest.param("cri", ["runtimes"], id="not the middle of a word"),
        pytest.param("ボリューム", ["claim", "storage"], id="half-width katakana"),
        pytest.param("sevrice", ["service", "service-account", "ingress", "dns"], id="letters swapped"),
        pytest.param("persistantvolumclaim", ["claim", "storage"], id="two slips"),
        pytest.param("service accounts", ["service-account"], id="a plural"),
        pytest.param("what is a pvc", ["claim", "storage"], id="a question"),
        pytest.param("サービスアカウントとは", ["service-account"], id="katakana for an English name"),
        pytest.param("サーヴィスアカウンド", ["service-account"], id="katakana with a slip"),
        pytest.param("サービスアカウントって何", ["service-account"], id="a question in Japanese"),
        pytest.param("サービスアカウントの使い方", ["service-account"], id="how to, in Japanese"),
        pytest.param("ServiceAccount's", ["service-account"], id="a possessive"),
        pytest.param("service vs name", ["dns"], id="a comparison"),
        pytest.param("unfinishd", [], id="no word of a draft"),
        pytest.param("くらすた", ["dns"], id="hiragana for katakana"),
        pytest.param("Podの名前解決", ["dns"], id="no spaces, other particles"),
        pytest.param("service name", ["dns"], id="every term"),
        pytest.param("hidden", [], id="not a link's address"),
        pytest.param("%_|", [], id="only punctuation"),
        pytest.param("ー", [], id="only a long vowel"),
        pytest.param("", [], id="nothing"),
    ],
)
def test_search_finds_what_was_meant(client, query, expected):
    groups = client.get("/search/", {"q": query}).context["groups"]

    assert [item.slug for _, items in groups for item, _ in items] == expected


def test_typing_gets_only_the_results_with_the_query_as_text(client):
    text = client.get("/search/", {"q": "<b>zzz"}, headers={"HX-Request": "true"}).text

    assert text.strip() == '<p class="empty">Nothing was found for “&lt;b&gt;zzz”.</p>'


def test_a_correction_leaves_japanese_words_whole(client):
    assert client.get("/search/", {"q": "永続化ボリューム"}).context["correction"] == "永続化 volume"
