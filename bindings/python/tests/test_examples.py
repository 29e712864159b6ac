import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import tiletrace

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]


def test_the_manuals_examples_give_what_it_says():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)) + "\n" + tiletrace.__doc__
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0))
    assert results.attempted > 20
    assert results.failed == 0


def scores(submission):
    Path("submission.py").write_text(submission)
    printed = subprocess.check_output([sys.executable, PACKAGE / "examples/autograder.py", "submission.py"])
    return [test["score"] for test in json.loads(printed)["tests"]]


def test_the_autograder_tells_right_from_wrong():
    right = (PACKAGE / "examples/submission.py").read_text()
    assert scores(right) == [1] * 7
    faulty_h = "print('hello')\ndef heuristic(board, sound=heuristic): return sound(board) // (board[0] != 8)\n"
    blind = right.replace("len(path) + heuristic(board)", "len(path)")
    assert scores(blind + faulty_h) == [0] + [0, 1] * 3


def test_the_command_is_installed_and_has_the_packages_version(command):
    assert command("--version").stdout.split() == ["tiletrace", tiletrace.__version__]
    assert [command("solve", board).returncode for board in ("easy", "213456780", "nonsense")] == [0, 1, 2]
