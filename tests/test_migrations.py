"""What a migration does to stored data must not change with the code around it."""

import ast
from pathlib import Path

from django.conf import settings

ROOT = Path(__file__).parent.parent


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_data_migration_imports_the_project():
    ours = {*settings.PROJECT_APPS, "simulator"}
    borrowed = [
        (str(path.relative_to(ROOT)), module)
        for path in ROOT.glob("*/migrations/*.py")
        if "RunPython" in path.read_text() or path.name.startswith("_")
        for module in imports_of(path)
        if module.partition(".")[0] in ours and ".migrations." not in module
    ]

    assert borrowed == []
