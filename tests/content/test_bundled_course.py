from io import StringIO

import pytest
from django.core.management import call_command


@pytest.mark.slow
def test_the_bundled_course_meets_its_standards():
    output = StringIO()

    call_command("check_content", stdout=output)

    assert output.getvalue().endswith("No problems found.\n")
