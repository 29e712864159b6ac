"""Marks a student's heuristic and A*, and prints the marks as Gradescope takes them.

Run it as `python autograder.py submission.py > results.json`.
"""

import contextlib
import json
import runpy
import sys

import tiletrace

BOARDS = [(0, 1, 3, 4, 2, 5, 7, 8, 6), (4, 1, 2, 5, 8, 3, 7, 0, 6), (2, 5, 3, 1, 7, 0, 4, 8, 6)]


def heuristic_is_sound(student):
    audit = tiletrace.audit(student["heuristic"], against="misplaced")
    return audit.consistent and audit.against["dominates"], str(audit)


def order_is_right(student, board):
    expanded, _ = student["a_star"](board)
    verdict = tiletrace.check(board, expanded, heuristic=student["heuristic"])
    return verdict.correct, str(verdict)


def path_is_shortest(student, board):
    _, path = student["a_star"](board)
    verdict = tiletrace.check(board, path, expect="path")
    return verdict.correct, str(verdict)


def mark(name, test, *arguments):
    try:
        is_right, output = test(*arguments)
    except Exception as error:  # A fault in the student's code costs only this mark.
        is_right, output = False, f"{type(error).__name__}: {error}"
    return {"name": name, "score": int(is_right), "max_score": 1, "output": output}


def mark_all(file):
    student = runpy.run_path(file)
    yield mark("h is consistent, and dominates misplaced tiles", heuristic_is_sound, student)
    for board in BOARDS:
        yield mark(f"the order of expansion from {board}", order_is_right, student, board)
        yield mark(f"the path from {board}", path_is_shortest, student, board)


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):  # What the student prints must not spoil the results.
        tests = list(mark_all(sys.argv[1]))
    print(json.dumps({"tests": tests}, indent=2))
