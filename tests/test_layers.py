"""No app names a higher one. import-linter holds that for imports, and these tests for names in strings."""

import ast
import re
import tomllib
from functools import cache

import pytest
from django.apps import apps
from django.conf import settings
from django.template.base import Lexer, TokenType
from django.urls import get_resolver

from design import slots

ROOT = settings.BASE_DIR
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"]
(LAYERS,) = (each["layers"] for each in CONTRACTS["contracts"] if "kcna" in each.get("layers", ()))
DEPTH = {app: depth for depth, layer in enumerate(LAYERS) for app in re.findall(r"\w+", layer)}
QUOTED = re.compile(r"""["']([^"'\n]*)["']""")
TAKE_A_URL_NAME = {"redirect", "resolve_url", "reverse", "reverse_lazy"}
TAKE_LOOKUPS = {
    *("F", "OuterRef", "Prefetch", "Q", "Avg", "Count", "Max", "Min", "Sum"),
    *("defer", "exclude", "filter", "get", "get_object_or_404", "only", "order_by"),
    *("prefetch_related", "select_related", "values", "values_list"),
}


def is_out_of_reach(other, app):
    return other in DEPTH and other != app and DEPTH[other] <= DEPTH[app]


def folders_of(app):
    return [ROOT / app, ROOT / "templates", ROOT / "static"] if app == "design" else [ROOT / app]


def files_of(app, *suffixes):
    paths = (path for folder in folders_of(app) for path in folder.rglob("*"))
    return sorted(path for path in paths if path.suffix in suffixes)


@cache
def owners_of_files():
    """Templates and static files by name. Under `admin/`, the names are Django's."""
    return {
        path.relative_to(folder).as_posix(): app
        for app in settings.PROJECT_APPS
        for kind in ("templates", "static")
        for folder in [ROOT / kind if app == "design" else ROOT / app / kind]
        for path in folder.rglob("*.*")
        if path.relative_to(folder).parts[0] != "admin"
    }


@cache
def owners_of_libraries():
    return {path.stem: path.parts[-3] for path in ROOT.glob("*/templatetags/*.py")}


@cache
def owners_of_url_names():
    """Those outside every namespace are the root URLconf's, unless the view is one of Django's own."""
    return {
        name: "kcna"
        for view in get_resolver().url_patterns
        if (name := getattr(view, "name", None)) and view.lookup_str != "django.views.i18n.set_language"
    }


@cache
def reverse_relations():
    """What the apps call the relations that point at another app's models."""
    return {
        (name, relation.model._meta.app_label, relation.related_model._meta.app_label)
        for model in apps.get_models()
        for relation in model._meta.related_objects
        for name in (relation.name, relation.accessor_name)
    }


@cache
def foreign_relations(app):
    """The names of relations that only a higher app adds to the models that this one can reach."""
    own = {
        field.name
        for model in apps.get_models()
        for field in model._meta.get_fields()
        if not any(
            is_out_of_reach(each._meta.app_label, app) for each in (model, field.related_model) if each
        )
    }
    return {
        name: source
        for name, target, source in reverse_relations()
        if is_out_of_reach(source, app) and not is_out_of_reach(target, app) and name not in own
    }


def owner_of(text):
    """The app whose template, static file, namespaced URL, model or module a string names."""
    if match := re.fullmatch(r"admin:([a-z]+)_\w+|(\w+):\w*|(\w+)\.(?!html|css|js|md|yaml|json)[\w.]+", text):
        return match[match.lastindex]
    return owners_of_files().get(re.sub(r"^\.\./|^/static/|#.*", "", text))


def owners_in_lookup(lookup, app):
    return [foreign_relations(app).get(part) for part in lookup.lstrip("-").split("__")]


def named_in_python(source, app):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)):
                yield text, [owner_of(text), *(owners_in_lookup(text, app) if "__" in text else ())]
            case ast.Attribute(attr="__subclasses__"):
                yield node.attr, ["kcna"]
            case ast.Attribute(ast.Name(name) | ast.Attribute(attr=name), attribute):
                yield f"{name}.{attribute}", owners_in_attributes(name, attribute)
            case ast.Call(ast.Name(function) | ast.Attribute(attr=function), arguments, keywords):
                texts = [each.value for each in arguments if isinstance(getattr(each, "value", None), str)]
                if function in TAKE_A_URL_NAME:
                    yield from ((text, [owners_of_url_names().get(text)]) for text in texts)
                if function == "get_model":
                    yield from ((text, [text]) for text in texts)
                if function in TAKE_LOOKUPS:
                    lookups = [keyword.arg for keyword in keywords if keyword.arg]
                    for lookup in lookups if function == "get" else lookups + texts:
                        yield lookup, owners_in_lookup(lookup, app)


def owners_in_attributes(variable, attribute):
    """`attempt.paper`: a variable is taken to hold the model that it is named after."""
    return [
        source
        for model, name, source in accessors()
        if name == attribute and variable.rpartition("_")[2] == model
    ]


@cache
def accessors():
    return [
        (model._meta.model_name, relation.accessor_name, relation.related_model._meta.app_label)
        for model in apps.get_models()
        for relation in model._meta.related_objects
    ]


def named_in_template(source, app):
    for token in Lexer(source).tokenize():
        if token.token_type in (TokenType.BLOCK, TokenType.VAR):
            tag, *words = token.contents.split()
            texts = QUOTED.findall(token.contents)
            yield from ((text, [owner_of(text)]) for text in texts)
            for variable, attribute in re.findall(r"(\w+)\.(?=(\w+))", QUOTED.sub("", token.contents)):
                yield f"{variable}.{attribute}", owners_in_attributes(variable, attribute)
            if tag == "load":
                yield from ((word, [owners_of_libraries().get(word)]) for word in words)
            if tag in ("url", "nav_link"):
                yield from ((text, [owners_of_url_names().get(text)]) for text in texts[:1])


def named_in_asset(source, app):
    return ((text, [owner_of(text)]) for text in QUOTED.findall(source) if "/" in text)


READERS = {".py": named_in_python, ".html": named_in_template, ".js": named_in_asset, ".css": named_in_asset}


def upward_names(app, suffix, source):
    named = READERS[suffix](source, app)
    return sorted({text for text, owners in named if any(is_out_of_reach(each, app) for each in owners)})


@pytest.mark.parametrize("app", settings.PROJECT_APPS)
def test_an_app_names_none_above_or_beside_it(app):
    found = {
        path.relative_to(ROOT).as_posix(): names
        for path in files_of(app, *READERS)
        if (names := upward_names(app, path.suffix, path.read_text(encoding="utf-8")))
    }

    assert found == {}


@pytest.mark.parametrize(
    ("app", "suffix", "source"),
    [
        pytest.param("classroom", ".html", '{% include "live/games.html" %}', id="include"),
        pytest.param("accounts", ".html", "{% extends 'lessons/base.html' %}", id="extends"),
        pytest.param("labs", ".html", "{% load i18n classroom %}", id="load"),
        pytest.param("lessons", ".html", "{% url 'study:flashcards' %}", id="url"),
        pytest.param("design", ".html", "{% url 'search' %}", id="url outside a namespace"),
        pytest.param("lessons", ".html", "{% url 'admin:quizzes_question_add' %}", id="url in the admin"),
        pytest.param("design", ".html", "{% static 'kcna/home.css' %}", id="static"),
        pytest.param("quizzes", ".html", "{{ answer.attempt.paper.score }}", id="relation in a template"),
        pytest.param("study", ".js", 'import "../live/phone.js";', id="script"),
        pytest.param("study", ".py", 'render(request, "exchange/export.html#form")', id="an app beside it"),
        pytest.param("accounts", ".py", 'redirect("classroom:index")', id="namespaced URL name"),
        pytest.param("accounts", ".py", 'redirect("home")', id="URL name"),
        pytest.param("quizzes", ".py", "answers.filter(attempt__paper__score=1)", id="lookup"),
        pytest.param("study", ".py", 'attempts.select_related("player")', id="related name"),
        pytest.param("accounts", ".py", "request.user.memberships.all()", id="related manager"),
        pytest.param("lessons", ".py", 'ForeignKey("quizzes.Question")', id="model label"),
        pytest.param("lessons", ".py", 'apps.get_model("labs", "Lab")', id="get_model"),
        pytest.param("content", ".py", "Article.__subclasses__()", id="subclasses"),
    ],
)
def test_each_way_of_naming_an_app_is_seen_from_below_and_allowed_from_above(app, suffix, source):
    assert upward_names(app, suffix, source)
    assert upward_names("kcna", suffix, source) == []


def test_each_slot_is_in_the_pages_of_its_app_and_filled_from_above():
    left = {
        (app, name)
        for app in settings.PROJECT_APPS
        for path in files_of(app, ".html")
        for name in re.findall(r'{%\s+slot "(.*?)"', path.read_text(encoding="utf-8"))
    }

    assert left == {(name.partition(".")[0], name) for name in slots.fragments}
    for app, name in left:
        assert all(
            is_out_of_reach(owners_of_files()[each.template_name], app) for each in slots.fragments[name]
        )
