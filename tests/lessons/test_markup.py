import re

import pytest

from content.catalogue import Catalogue
from lessons.models import Card, Lesson
from lessons.pages import compose
from tests.lessons.factories import fact

CATALOGUE = Catalogue(
    [
        Lesson(slug="probes", title_en="Probes", title_ja="プローブ"),
        Card(slug="pod", name_en="Pod", summary_en="Runs on a [[node]].", facts=[fact("Scope", "Namespace")]),
        Card(
            slug="node",
            name_en="Node",
            name_ja="ノード",
            summary_en="A machine.",
            facts=[fact("Scope", "All")],
        ),
    ],
)


def page_of(body, language="en"):
    composition = compose(Lesson(**{f"body_{language}": body}), CATALOGUE)
    assert composition.problems == []
    return composition.pages[language]


def html_of(body, language="en"):
    html = "".join(part["html"] for part in page_of(body, language)["parts"])
    return re.sub(r"(?<=>)\s*\n\s*(?=<)", "", html).strip()


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("<script>alert(1)</script>", id="a script"),
        pytest.param("Look <img src=x onerror=alert(1)>", id="inline HTML"),
        pytest.param("[click](javascript:alert(1))", id="a script link"),
        pytest.param("```html\n<script>alert(1)</script>\n```", id="code"),
        pytest.param(":::trap <script>a</script>\n<script>b</script>\n:::", id="a callout"),
        pytest.param(
            ":::flow <script>a</script>\n<script>b</script> | <script>c</script>\n:::", id="a diagram"
        ),
    ],
)
def test_nothing_that_an_author_writes_runs_in_the_browser(body):
    assert not re.search(r'<script|<img|href="javascript', html_of(body))


def test_angle_brackets_are_text():
    assert html_of("It shows <none>.") == "<p>It shows &lt;none&gt;.</p>"


def test_a_card_is_defined_in_place_and_its_definition_only_links_onwards():
    page = page_of("Two [[pod]]s, or [these](card:pod).")

    assert re.findall(r'popovertarget="(.*?)"[^>]*>(.*?)<', page["parts"][0]["html"]) == [
        ("card-pod", "Pod"),
        ("card-pod", "these"),
    ]
    assert page["definitions"].count('id="card-pod"') == 1
    assert 'href="/lessons/cards/node/"' in page["definitions"]


def test_references_take_their_names_in_the_language_of_the_page():
    assert re.findall(r">([^<]+)</[ab]", html_of("[[lesson:probes]]と[[node]]", "ja")) == [
        "プローブ",
        "ノード",
    ]


def test_code_holds_no_references_or_directives():
    html = html_of("`[[nothing]]`\n\n```\n::example none\n:::\n```")

    assert "[[nothing]]" in html
    assert "::example none\n:::" in html


def test_japanese_lines_join_without_a_space_and_emphasis_needs_none():
    html = html_of("これは**「必ず」**です。\n次は**requests**(要求)です。", "ja")

    assert html == "<p>これは<strong>「必ず」</strong>です。次は<strong>requests</strong>(要求)です。</p>"


def test_headings_get_distinct_anchors_in_any_script():
    page = page_of(
        "## 退避 と `OOM`\n\n:::note N\nText\n:::\n\n## 退避 と `OOM`\n\n:::summary\n- A\n:::", "ja"
    )

    assert [anchor for anchor, _ in page["headings"]] == ["退避-と-oom", "退避-と-oom-again", "まとめ"]


def test_a_flow_has_steps_labelled_arrows_and_branches():
    html = html_of(":::flow Caption\n1. Client\n-> asks\n! Service | stable\nA && B\n:::")

    assert re.findall(r"<b>(.*?)</b>", html) == ["1. Client", "Service", "A", "B"]
    assert re.findall(r"<small>(.*?)</small>", html) == ["asks", "stable", ""]
    assert html.count("highlighted") == 1


def test_boxes_nest_by_indentation():
    html = html_of(":::boxes Caption\nNode\n  Pod\n    app\n  kubelet\nOther\n:::")

    outline = "".join(re.findall(r"</?ul|(?<=<b>)\w+", html)).replace("</ul", ")").replace("<ul", "(")
    assert outline == "(Node(Pod(app)kubelet)Other)"


def test_a_comparison_lines_cards_up_by_their_facts():
    cells = re.findall(r"<t[hd][^>]*>(?:<a[^>]*>)?([^<]+)", html_of("::compare pod node"))

    assert cells == ["Name", "Scope", "Pod", "Namespace", "Node", "All"]


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        pytest.param("A\n\n[[pdo]]", 3, "“card:pdo” leads nowhere", id="an unknown card"),
        pytest.param("A\n[x](lesson:gone)", 2, "“lesson:gone” leads nowhere", id="an unknown lesson"),
        pytest.param("[x](/lessons/gone/)", 1, "“/lessons/gone/” leads nowhere", id="the same by address"),
        pytest.param("[x](/nowhere/)", 1, "“/nowhere/” leads nowhere", id="no such page"),
        pytest.param("[x](probes.md)", 1, "“probes.md” leads nowhere", id="a relative link"),
        pytest.param("## A\n\n[x](#b) [y](#a)", 3, "“#b” leads nowhere", id="no such heading"),
        pytest.param("A\n:::trap T\nB", 2, "Close “:::trap”", id="an open block"),
        pytest.param(":::trap T\n::compare pod\n:::", 2, "Close “:::trap”", id="nesting"),
        pytest.param("A\n:::", 2, "opens and closes nothing", id="a stray end"),
        pytest.param(":::warn T\nB\n:::", 1, "“:::warn” is not one of", id="an unknown block"),
        pytest.param("::explorer dns", 1, "“dns” is not one of", id="an unknown explorer"),
        pytest.param("::example web", 1, "“web” is not one of", id="an unknown example"),
        pytest.param("::compare pod gone", 1, "no card “gone”", id="comparing an unknown card"),
        pytest.param(":::flow C\nA\n-> b\n:::", 3, "between two steps", id="an arrow to nothing"),
        pytest.param(":::sequence C\nA to B\n:::", 2, "From -> To", id="a malformed message"),
    ],
)
def test_a_mistake_is_reported_at_its_line(body, line, message):
    (problem,) = compose(Lesson(body_en=body), CATALOGUE).problems

    assert (problem.field, problem.line) == ("body_en", line)
    assert message in problem.message
