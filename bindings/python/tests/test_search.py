import itertools
import json
import math
import random
from pathlib import Path

import pandas
import pytest
from problems import SPIRAL, manhattan_to

import tiletrace

mine = manhattan_to(SPIRAL)


def test_a_run_has_the_commands_result(command):
    run = tiletrace.search("281/_43/765", goal="spiral", tie_break="fifo")
    printed = command("solve", "281/_43/765", "--goal", "spiral", "--tie-break", "fifo", "--json").stdout
    assert {"outcome": run.outcome, "cost": run.cost, "actions": run.actions, **run.counts} == json.loads(printed)
    assert (run.path[0], run.path[-1], len(run.path)) == ((2, 8, 1, 0, 4, 3, 7, 6, 5), SPIRAL, 10)
    assert len(run.order) == run.counts["expanded"]


@pytest.mark.parametrize("algorithm", ["astar", "greedy", "idastar", "rbfs", "beam", "hill-climbing"])
def test_a_function_gives_the_search_of_the_built_in_heuristic_that_it_equals(algorithm):
    runs = [tiletrace.search("medium", algorithm=algorithm, heuristic=h) for h in (mine, "manhattan")]
    assert runs[0].events() == runs[1].events()
    assert (runs[0].rows(), runs[0].counts) == (runs[1].rows(), runs[1].counts)


@pytest.mark.parametrize(
    ("problem", "start"),
    [
        ("_13425786", (0, 1, 3, 4, 2, 5, 7, 8, 6)),
        ([*range(1, 15), 0, 15], (*range(1, 15), 0, 15)),
        ("romania", "Arad"),
        ("..S/.#./G..", (0, 2)),
    ],
)
def test_a_function_is_given_each_state_once_as_a_value(problem, start):
    given = []
    run = tiletrace.search(problem, heuristic=lambda state: given.append(state) or 0)
    assert given[0] == run.order[0] == run.path[0] == start
    run.save("page.html")
    assert len(given) == len(set(given))


def test_a_run_stays_the_same_when_its_function_and_its_file_do_not():
    Path("board.txt").write_text("412/583/7_6")
    chance = random.Random(1)
    run = tiletrace.search(Path("board.txt"), heuristic=lambda _: chance.randrange(3))
    Path("board.txt").unlink()
    assert len(run.order) == run.counts["expanded"] == run.events()[-1]["expanded"]


@pytest.mark.parametrize(
    ("job", "name"),
    [
        *[("explain", "a.html"), ("explain", "a.md"), ("handout", "a.pdf"), ("tree", "a.svg")],
        *[("table", "a.csv"), ("trace", "a.jsonl"), ("trace", "a.trace.json"), ("solve", "a.json")],
    ],
)
def test_the_extension_picks_what_is_saved(command, job, name):
    tiletrace.search("example", course="aima").save(name)
    assert command(job, "example", "--course", "aima", "-o", f"by command {name}").returncode == 0
    assert Path(name).read_bytes() == Path(f"by command {name}").read_bytes()


def test_views_take_their_own_options_and_the_look_of_the_run(command):
    run = tiletrace.search("example", name_moves="tile", bw=True)
    expected = command("tree", "example", "--name-moves", "tile", "--bw", "--depth", "2", "--format", "svg").stdout
    assert run.tree(depth=2)._repr_svg_() == expected
    run.handout(worksheet=True).save("sheet.tex")
    assert "Worksheet" in Path("sheet.tex").read_text(encoding="utf-8")
    assert str(run.table()) == command("table", "example", "--name-moves", "tile").stdout.rstrip()


def test_the_log_of_a_function_is_read_without_it(command):
    run = tiletrace.search("medium", heuristic=mine)
    run.save("log.jsonl")
    assert command("solve", "log.jsonl").stdout.rstrip() == str(run)
    assert tiletrace.search("log.jsonl").order == run.order


def test_a_function_overrides_the_courses_heuristic():
    Path("course.toml").write_text('version = 1\ntitle = "Ours"\n[[rule]]\nheuristic = "misplaced"\n')
    expanded = [tiletrace.search("medium", course="course.toml", heuristic=h).counts["expanded"] for h in (None, mine)]
    assert expanded == [22, 14]


def test_no_solution_is_no_error():
    run = tiletrace.search("213/456/78_", heuristic=mine)
    assert (run.outcome, run.cost, run.actions, run.path, run.order) == ("unsolvable", None, None, None, [])
    assert run.notes


def test_rows_suit_pandas():
    run = tiletrace.search("romania")
    assert run.rows()[1] == {"step": 2, "state": "Sibiu", "g": 140, "h": 253, "f": 393, "depth": 1}
    assert pandas.DataFrame(run.rows())["f"].is_monotonic_increasing
    assert list(pandas.DataFrame(run.table().rows())["taken"][1:6]) == run.order
    assert len(tiletrace.search("medium", algorithm="bfs").table().rows()) > 392


def test_an_infinite_estimate():
    run = tiletrace.search({"S": ["A"], "A": ["G"]}, start="S", goal="G", heuristic={"S": math.inf, "A": 0.5, "G": 0})
    assert [row["h"] for row in run.rows()] == [math.inf, 0.5]


def test_an_audit_gives_counterexamples_as_values():
    exact = manhattan_to((1, 2, 3, 4, 5, 0))
    audit = tiletrace.audit(lambda board: exact(board) * 2, size="2x3", against=exact)
    assert (audit.admissible, audit.consistent, audit.states, audit.against["dominates"]) == (False, False, 360, True)
    example, move = audit.admissible_counterexample, audit.consistent_counterexample
    assert (exact(example["state"]), example["h"], example["distance"]) == (1, 2, 1)
    assert (move["to"]["state"], move["cost"]) == ((1, 2, 3, 4, 5, 0), 1)
    assert all(row["h"] == 2 * exact(row["state"]) for row in audit.rows())
    assert tiletrace.audit(lambda _: 1, "romania").consistent_counterexample["goal"]["state"] == "Bucharest"
    assert tiletrace.audit(lambda _: math.inf, "romania").admissible_counterexample["h"] == math.inf


def test_an_exact_float_is_not_faulted_for_rounding():
    def octile(cell):
        near, far = sorted([3 - cell[0], 9 - cell[1]])
        return far + near * (math.sqrt(2) - 1)

    assert tiletrace.audit(octile, [[0] * 10] * 4, start=(0, 0), goal=(3, 9), neighbours=8).consistent


def test_an_order_is_marked_under_the_students_function():
    order = tiletrace.search("medium", heuristic=mine, tie_break="lifo").order
    assert tiletrace.check("medium", order, heuristic=mine)
    assert tiletrace.check("medium", [[board[:3], board[3:6], board[6:]] for board in order], heuristic=mine)
    assert tiletrace.check("medium", "\n".join(map(str, order)), heuristic=mine)
    verdict = tiletrace.check("medium", order[:3] + order[4:], heuristic=mine, tie_break="lifo")
    assert (bool(verdict), verdict.step, verdict.expected) == (False, 4, [order[3]])
    slip = tiletrace.check("medium", tiletrace.search("medium", heuristic="misplaced").order, heuristic=mine)
    assert "misplaced" in slip.diagnosis[0]


@pytest.mark.parametrize("expect", ["order", "path"])
def test_an_empty_answer_is_right_at_the_goal(expect):
    assert tiletrace.check(SPIRAL, [], goal="spiral", expect=expect)
    assert tiletrace.check("romania", [], start="Bucharest", expect=expect)


def test_a_path_is_marked():
    verdict = tiletrace.check("romania", ["Arad", "Sibiu", "Fagaras", "Bucharest"], expect="path")
    assert (verdict.correct, verdict.cost, verdict.best_cost) == (False, 450, 418)


def test_functions_race_under_their_own_names():
    def manhattan(_):
        return 0

    runs = ["bfs", "astar:manhattan", mine, manhattan, lambda _: 0, lambda b: mine(b), ("astar", mine, 2)]
    rows = tiletrace.compare(["easy", "hard"], runs=runs).rows()
    names = ["zero", "manhattan", "mine", "manhattan()", "lambda", "lambda_2", "mine"]
    assert [(row["problem"], row["heuristic"]) for row in rows] == list(itertools.product(["easy", "hard"], names))
    hard = [row["expanded"] for row in rows[7:]]
    assert hard[1] == hard[2] == hard[5] == 21 < hard[3] == hard[4]
    assert rows[-1]["weight"] == 2


def test_a_function_races_by_depth():
    runs = ["astar:manhattan", manhattan_to((1, 2, 3, 4, 5, 0))]
    built_in, own = tiletrace.compare(runs=runs, size="2x3", by_depth=True, depths="8..8").rows()
    assert {**built_in, "heuristic": "mine"} == own


def test_changing_a_list_leaves_the_run_as_it_was():
    run = tiletrace.search("example")
    run.order.clear()
    run.path.clear()
    assert (len(run.order), len(run.path)) == (4, 5)
