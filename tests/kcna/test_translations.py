"""Every interface string is translated into every language."""

import re
from collections import defaultdict
from functools import cache

import pytest
from django.conf import settings
from django.core.management import call_command

from kcna import extraction
from kcna.extraction import translated_languages, updated_catalogue

PLACEHOLDER = re.compile(r"%\(\w+\)|\{\w+\}")
catalogue_of = cache(updated_catalogue)
in_each_language = pytest.mark.parametrize("language", translated_languages())


@in_each_language
@pytest.mark.parametrize("app", settings.PROJECT_APPS)
def test_every_string_is_translated(app, language):
    missing = [entry.msgid for entry in catalogue_of(app, language) if not entry.translated()]

    assert missing == [], f"Run `make messages APP={app}` and fill in the catalogue."


@in_each_language
@pytest.mark.parametrize("app", settings.PROJECT_APPS)
def test_a_translation_uses_only_the_placeholders_of_its_original(app, language):
    invented = {
        entry.msgid
        for entry in catalogue_of(app, language)
        for placeholder in PLACEHOLDER.findall(entry.msgstr + "".join(entry.msgstr_plural.values()))
        if placeholder not in entry.msgid + entry.msgid_plural
    }

    assert invented == set()


@in_each_language
def test_apps_agree_on_a_string_that_they_share(language):
    """Django merges the catalogues, so one app's translation would show on the other's pages."""
    translations = defaultdict(set)
    for app in settings.PROJECT_APPS:
        for entry in catalogue_of(app, language).translated_entries():
            translations[entry.msgctxt, entry.msgid].add(entry.msgstr or entry.msgstr_plural[0])

    assert {string: texts for string, texts in translations.items() if len(texts) > 1} == {}


@pytest.fixture
def app_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "PROJECT_ROOT", tmp_path)
    (tmp_path / "kcna/templates").mkdir(parents=True)
    return tmp_path / "kcna"


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        pytest.param("a.py", '_("One " "line")', (None, "One line", ""), id="joined literals"),
        pytest.param("a.py", 'translation.pgettext_lazy("verb", "Run")', ("verb", "Run", ""), id="context"),
        pytest.param("a.py", 'ngettext("Pod", "Pods", n); _(variable)', (None, "Pod", "Pods"), id="plural"),
        pytest.param("templates/a.html", '{% translate "It\'s 5%" %}', (None, "It's 5%%", ""), id="tag"),
        pytest.param("templates/a.html", '{% badge "info" _("New") %}', (None, "New", ""), id="argument"),
        pytest.param(
            "templates/a.html",
            "{% blocktranslate trimmed count n=n %}\n A Pod\n{% plural %}{{ n }} Pods{% endblocktranslate %}",
            (None, "A Pod", "%(n)s Pods"),
            id="block",
        ),
    ],
)
def test_marked_strings_are_found(app_folder, name, source, expected):
    (app_folder / name).write_text(source)

    found = [(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in updated_catalogue("kcna", "ja")]

    assert found == [expected]


def test_updating_keeps_translations_adds_new_strings_and_drops_unused_ones(app_folder):
    catalogue = app_folder / "locale/ja/LC_MESSAGES/django.po"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text('msgid "Node"\nmsgstr "ノード"\n\nmsgid "Old"\nmsgstr "旧"\n', encoding="utf-8")
    (app_folder / "a.py").write_text('_("Node")\n_("New")')

    call_command("update_translations", "kcna")

    saved = catalogue.read_text(encoding="utf-8")
    assert saved.endswith('msgid "Node"\nmsgstr "ノード"\n\nmsgid "New"\nmsgstr ""\n')
    assert "Old" not in saved


def test_a_new_language_gets_a_catalogue_with_its_own_plural_forms(app_folder, settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("de", "Deutsch")]
    (app_folder / "a.py").write_text('ngettext("Pod", "Pods", n)')

    call_command("update_translations", "kcna")

    saved = (app_folder / "locale/de/LC_MESSAGES/django.po").read_text(encoding="utf-8")
    assert "nplurals=2; plural=(n != 1);" in saved
    assert saved.endswith('msgstr[0] ""\nmsgstr[1] ""\n')
