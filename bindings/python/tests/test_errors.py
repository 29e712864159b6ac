import _thread
import math
import os
import signal
import subprocess
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import numpy
import pytest
from problems import SPIRAL, Endless, Pouring, manhattan_to

import tiletrace

USES = {
    "search": lambda h: tiletrace.search("romania", heuristic=h),
    "audit": lambda h: tiletrace.audit(h, "romania"),
    "against": lambda h: tiletrace.audit("h", "romania", against=h),
    "check": lambda h: tiletrace.check("romania", ["Arad", "Sibiu"], heuristic=h),
    "compare": lambda h: tiletrace.compare(["romania"], runs=["ucs", h]),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("exception", [KeyError("x"), StopIteration(), SystemExit(3), KeyboardInterrupt()], ids=repr)
def test_an_exception_comes_out_as_itself(use, exception, capfd):
    def faulty(city):
        if city == "Sibiu":
            raise exception
        return 0

    with pytest.raises(type(exception)) as caught:
        USES[use](faulty)
    assert caught.value is exception
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("method", ["actions", "result", "goal_test", "path_cost", "h"])
@pytest.mark.parametrize("exception", [TypeError, StopIteration])
def test_so_does_one_in_a_problem(method, exception):
    def faulty(*_):
        raise exception("mine")

    with pytest.raises(exception, match="mine"):
        tiletrace.search(type("Faulty", (Endless,), {method: faulty})(0, goal=9))


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("value", "fault"),
    [(-1, "is negative"), (math.nan, "is not a number"), ("3", "is not a number"), (10**400, "is over the limit")],
    ids=["negative", "nan", "text", "huge"],
)
def test_a_bad_estimate_names_its_state(use, value, fault):
    with pytest.raises(tiletrace.Error, match=f"the estimate for Sibiu {fault}"):
        USES[use](lambda city: value if city == "Sibiu" else 0)


def test_a_bad_estimate_of_a_board_shows_the_call():
    with pytest.raises(tiletrace.Error) as caught:
        tiletrace.search("123/4_5", heuristic=lambda _: None)
    assert str(caught.value) == "the estimate for 1234_5 is not a number: lambda((1, 2, 3, 4, 0, 5)) returned None"


@pytest.mark.parametrize("value", [True, numpy.int8(1), numpy.float32(1), numpy.True_, Fraction(1)], ids=repr)
def test_any_kind_of_number_is_an_estimate(value):
    assert tiletrace.search("romania", heuristic=lambda _: value).rows()[0]["h"] == 1


@pytest.mark.parametrize(
    ("problem", "options"),
    [
        ("112/345/678", {}),
        ("missing.txt", {}),
        ("romania", {"goal": "Bukarest"}),
        ("easy", {"heuristic": "manhatan"}),
        ("easy", {"course": "nowhere"}),
        ("hard", {"algorithm": "bfs", "max_nodes": 50}),
    ],
)
def test_bad_input_has_the_commands_message(command, problem, options):
    with pytest.raises(tiletrace.Error) as caught:
        tiletrace.search(problem, **options)
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    assert str(caught.value).removeprefix("course: ") in command("solve", problem, *flags).stderr


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tiletrace.search("easy", tie_brake="fifo"), "did you mean 'tie_break'"),
        (lambda: tiletrace.search("easy", output="x.txt"), "save method"),
        (lambda: tiletrace.search("easy", paper="a9"), "a9"),
        (lambda: tiletrace.search("easy", heuristic=3), "a heuristic is a function"),
        (lambda: tiletrace.search("easy", weight=object()), "weight takes"),
        (lambda: tiletrace.search("easy", weight=math.nan), "not a number"),
        (lambda: tiletrace.search(None), "None is not a problem"),
        (lambda: tiletrace.search([]), "board"),
        (lambda: tiletrace.search("\udc80"), "not Unicode"),
        (lambda: tiletrace.search(Pouring), "is a class"),
        (lambda: tiletrace.search(Pouring((4, 3), 2), algorithm="bidirectional"), "backward"),
        (lambda: tiletrace.search("easy").tree(lable="g"), "did you mean 'label'"),
        (lambda: tiletrace.search("easy").save("run.docx"), "must end in html"),
        (lambda: tiletrace.search("easy").save("no/folder.html"), "there is no folder"),
        (lambda: tiletrace.check("easy", None), "must be a list"),
        (lambda: tiletrace.check("easy", [(1, 2, 3)]), "the answer"),
        (lambda: tiletrace.check("romania", ["Arad", "Sibiu", "Nowhere"]), "no state or move.*Nowhere"),
        (lambda: tiletrace.check("romania", []), "no states"),
        (lambda: tiletrace.audit(len, size=(4, 4)), "too many"),
    ],
)
def test_mistakes_in_a_call_are_named(call, message):
    with pytest.raises(tiletrace.Error, match=message):
        call()


def test_a_list_that_holds_itself_is_refused():
    rows = []
    rows.append(rows)
    with pytest.raises(tiletrace.Error, match="nested"):
        tiletrace.search(rows)


def test_an_input_is_not_overwritten():
    Path("board.txt").write_text("123/4_5")
    with pytest.raises(tiletrace.Error, match="is an input"):
        tiletrace.search("board.txt").save("board.txt")


def test_an_idle_keyword_gives_one_warning_at_the_users_line():
    with pytest.warns(UserWarning, match="--heuristic has no effect on bfs") as warnings:
        run = tiletrace.search("easy", algorithm="bfs", heuristic=len)
    assert [warning.filename for warning in warnings] == [__file__]
    assert len(run.order) == 54


FIFTEEN = "14,13,15,7/11,12,9,5/6,_,2,1/4,8,10,3"


@pytest.mark.parametrize(
    "call",
    [
        lambda: tiletrace.search(FIFTEEN, goal="blank-first", algorithm="idastar", heuristic="misplaced"),
        lambda: tiletrace.search("worst", algorithm="idastar", heuristic=bool, duplicates="none"),
        lambda: tiletrace.compare(FIFTEEN, goal="blank-first", runs="ids"),
    ],
)
def test_ctrl_c_ends_a_search_that_would_not_end(call):
    # A shell starts a background job with Ctrl-C ignored, and then this search would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert tiletrace.search("easy").cost == 5


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_ends_the_server():
    words = [sys.executable, "-m", "tiletrace", "serve", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert "http://" in server.stdout.readline()
            server.send_signal(signal.SIGINT)
            server.wait(timeout=60)
        finally:
            server.kill()


def test_a_heuristic_may_search_but_not_without_end():
    def perfect(city):
        return tiletrace.search("romania", start=city).cost

    def endless(_):
        return tiletrace.search("romania", heuristic=endless).cost

    assert tiletrace.search("romania", heuristic=perfect).counts["expanded"] == 4
    with pytest.raises(RecursionError):
        endless(None)


def test_threads_search_side_by_side():
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda h: tiletrace.search("hard", heuristic=h), [manhattan_to(SPIRAL), "manhattan"] * 4)
        assert {len(run.order) for run in runs} == {21}


def test_python_exits_cleanly_while_daemon_threads_search():
    program = f"""
import threading, time, tiletrace
for h in "misplaced", lambda board: sum(board) * 0:
    options = dict(goal="blank-first", algorithm="idastar", heuristic=h)
    threading.Thread(target=tiletrace.search, args=["{FIFTEEN}"], kwargs=options, daemon=True).start()
time.sleep(0.3)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120, check=False).returncode == 0


def test_slips_in_a_call_are_named():
    roads = {"S": {"A": 1}, "A": {"G": 1}}
    with pytest.raises(tiletrace.Error, match="has none for 'A'"):
        tiletrace.search(roads, start="S", goal="G", heuristic={"S": 2})
    with pytest.raises(tiletrace.Error, match="not as heurstic="):
        tiletrace.search("easy", heurstic=len)
    with pytest.raises(tiletrace.Error, match="the heuristic first"):
        tiletrace.audit("easy", len)
