"""Whatever a module declares is listed in its package's registry, once, for kinds that exist."""

import pkgutil
from collections import Counter
from importlib import import_module

import pytest

from simulator.api.kinds import BUILT_IN
from simulator.api.kinds.registry import KINDS
from simulator.api.scale import SCALE

BY_KIND = [
    ("simulator.api.defaults", "DEFAULTS"),
    ("simulator.api.validation", "RULES"),
    ("simulator.api.tables", "TABLES"),
    ("simulator.tools.kubectl.describe", "DESCRIBERS"),
]


def registered(package, name):
    return getattr(import_module(f"{package}.registry"), name)


@pytest.mark.parametrize(("package", "name"), [*BY_KIND, ("simulator.controllers", "CONTROLLERS")])
def test_every_declaration_is_in_the_registry(package, name):
    listed = registered(package, name)
    modules = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    members = [vars(import_module(module.name)) for module in modules]
    declared = [item for member in members for item in member.get(name, ())]
    declared += [item for member in members if isinstance(item := member.get(name[:-1]), type(listed[0]))]

    assert [item for item in declared if item not in listed] == []


@pytest.mark.parametrize(("package", "name"), BY_KIND)
def test_a_registry_names_only_known_kinds_and_each_once(package, name):
    counts = Counter(kind for item in registered(package, name) for kind in item.kinds)

    assert counts.keys() - {*BUILT_IN, SCALE.id} == set()
    assert [kind for kind, count in counts.items() if count > 1] == []


def test_no_two_kinds_share_an_id():
    assert len(BUILT_IN) == len(KINDS)
