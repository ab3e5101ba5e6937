"""What holds for every command of `kcna`."""

from tests.kcna.processes import run


def test_text_that_the_outputs_encoding_lacks_is_escaped(tmp_path):
    (tmp_path / "quiz.csv").write_text("Question,A,B,Answer\n何,a,b,\n", encoding="utf-8")

    _, output = run(tmp_path, "import_questions", "quiz.csv", "--dry-run", PYTHONIOENCODING="cp1252")

    assert r"[\u4f55]" in output
    assert output.splitlines()[-1] == "0 imported, 1 skipped"
