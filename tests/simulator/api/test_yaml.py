from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.api.yaml import YamlError, dump_yaml, load_yaml, read_documents
from tests.simulator.api.json_values import json_values

TWO_DOCUMENTS = "a: 1\n---\n# A comment\nspec:\n  containers:\n  - name: web\n    image: nginx\n"


def refusal(text):
    with pytest.raises(YamlError) as caught:
        list(read_documents(text))
    return caught.value


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("y", True),
        ("Off", False),
        ("0644", 420),
        ("0o644", 420),
        ("1e3", 1000),
        ("1_000", 1000),
        ("3.0", 3),
        ("22:22", "22:22"),
        ("2025-01-01", "2025-01-01"),
        ("1.2.3", "1.2.3"),
        ("'yes'", "yes"),
        ("!!str 1", "1"),
    ],
)
def test_scalars_mean_what_they_mean_to_kubectl(typed, value):
    loaded = load_yaml(f"key: {typed}")["key"]

    assert (loaded, type(loaded)) == (value, type(value))


def test_the_later_of_two_keys_wins_even_from_a_merge():
    assert load_yaml("base: &base {a: 1}\nboth: {a: 2, b: 2, b: 3, <<: *base}")["both"] == {"a": 1, "b": 3}


def test_a_byte_order_mark_and_windows_line_endings_change_nothing():
    saved = "\ufeff" + TWO_DOCUMENTS.replace("\n", "\r\n")

    assert list(read_documents(saved)) == list(read_documents(TWO_DOCUMENTS))


def test_a_field_is_found_at_its_line_in_the_file_or_at_its_nearest_ancestors():
    _, document = read_documents(TWO_DOCUMENTS)

    assert document.line_of(["spec", "containers", 0, "image"]) == 7
    assert document.line_of(["spec", "containers", 0, "ports", 0]) == 6
    assert document.path_at(6) == ("spec", "containers", 0, "name")
    assert document.path_at(1) is None


def test_kubectl_counts_lines_within_a_document_but_the_mark_is_in_the_file():
    error = refusal("a: 1\n---\nb: 1\nc: d: e\n")

    assert error.message.endswith("yaml: line 2: mapping values are not allowed in this context")
    assert error.line == 4


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("a:\n\tb: 1\n", 2, "hint.tab"),
        ("a: 1\nb：2\nc: 3\n", 2, "hint.full-width-colon"),
        ("a: 1\nb:\u00a02\nc: 3\n", 2, "hint.no-break-space"),
        ("a: 1\nb: {{ .Values.b }}\n", 2, "hint.helm-template"),
        ('a: "one\nb: 2\nc: 3\n', 1, "hint.unclosed-quote"),
        ("a:\n    b: 1\n  c: 2\n", 3, "hint.indentation"),
        ('{\n"a": 1\n"b": 2}', 3, "hint.json-syntax"),
    ],
)
def test_unreadable_text_gets_a_hint_at_the_line_at_fault(text, line, code):
    error = refusal(text)

    assert (error.line, error.hint.code) == (line, code)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1 "b": 2}', "json: offset 9: invalid character '\"' after object key:value pair"),
        ('{"a": ["b" "c"]}', "json: offset 12: invalid character '\"' after array element"),
        ('{"a": nginx]', "json: offset 8: invalid character 'g' in literal null (expecting 'u')"),
        ('{"a": tru', "unexpected EOF"),
    ],
)
def test_bad_json_is_refused_in_the_words_of_go(text, message):
    assert refusal(text).message == message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        pytest.param("a: " + "x" * 2**20, "hint.too-large", id="size"),
        pytest.param("[" + "1," * 60_000 + "]", "hint.too-many-values", id="values"),
        pytest.param("[" * 100_000, "hint.too-deep", id="nesting"),
        pytest.param('{"a":' * 100_000, "hint.too-deep", id="nesting in JSON"),
        pytest.param(
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
            "hint.too-large",
            id="alias bomb",
        ),
        pytest.param(
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200)),
            "hint.too-deep",
            id="nesting through aliases",
        ),
    ],
)
def test_input_past_a_limit_is_refused(text, code):
    assert refusal(text).hint.code == code


def test_yaml_is_printed_as_kubectl_prints_it():
    value = {
        "a10": "yes",
        "a2": "a: b",
        "script": "one\ntwo\n",
        "list": [{"port": 80}],
        "empty": {},
        "n": None,
    }

    assert dump_yaml(value) == (
        'a2: \'a: b\'\na10: "yes"\nempty: {}\nlist:\n- port: 80\n"n": null\nscript: |\n  one\n  two\n'
    )


@settings(derandomize=True, deadline=None)
@given(json_values(st.text("ay01 :#-'\"\n\t.é", max_size=6)))
def test_what_is_printed_reads_back_the_same(value):
    assert load_yaml(dump_yaml({"key": value})) == {"key": value}


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.sampled_from([*"a1:-?{}[],\"'\\|>#%\n\t\0\ud800", " ", ": ", "&a ", "*a", "<<: ", "---", "!!int "])
    )
)
def test_no_text_raises_anything_but_our_error(pieces):
    with suppress(YamlError):
        for document in read_documents("".join(pieces)):
            assert document.line_of(["a", 0]) >= 1
