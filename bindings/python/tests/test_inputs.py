import enum
import random

import networkx
import numpy
import pandas
import pytest

import tiletrace

ROWS = [[2, 8, 1], [0, 4, 3], [7, 6, 5]]
GOAL = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
MAZE = [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    "form",
    [
        list,
        numpy.array,
        pandas.DataFrame,
        lambda rows: numpy.array(rows, dtype=float),
        lambda rows: tuple(numpy.array(rows).flat),
        lambda rows: [[tile or None for tile in row] for row in rows],
        lambda rows: [[str(tile or "_") for tile in row] for row in rows],
    ],
)
def test_a_board_in_any_form(form):
    run = tiletrace.search(form(ROWS), goal=form(GOAL))
    assert run.order == tiletrace.search("281/_43/765", goal="spiral").order
    assert tiletrace.check(form(ROWS), [numpy.reshape(board, (3, 3)) for board in run.order], goal=form(GOAL))


@pytest.mark.parametrize("maze", [MAZE, numpy.array(MAZE), numpy.array(MAZE, dtype=bool), [".#..", ".#.#", "...."]])
def test_a_maze_in_any_form(maze):
    assert tiletrace.search(maze, start=(0, 0), goal=numpy.array([0, 3])).path[-2:] == [(0, 2), (0, 3)]
    assert tiletrace.search(maze, start=[0, 0], goal=[(0, 3), (2, 3)]).path[-1] == (2, 3)


City = enum.Enum("City", "HOME PARK WORK")
NODES = [
    ["Home", "Park", "Work"],
    [0, 1, 2],
    ["0", "1", "2"],
    [(0, 0), (0, 1), (1, 1)],
    [((0, 0), "a"), ((0, 0), "b"), ((0, 1), "a")],
    [frozenset(), frozenset("a"), frozenset("ab")],
    ['say "hi"', "back\\slash", "São Paulo"],
    ["Start", "g", "Goal"],
    [-1.0, -2, 2.5],
    list(City),
]


@pytest.mark.parametrize("nodes", NODES, ids=str)
@pytest.mark.parametrize("form", ["dictionary", "pairs", "networkx"])
def test_the_nodes_of_a_graph_stay_the_users_own_values(nodes, form):
    a, b, c = nodes
    graph = {a: {b: 3, c: 9}, b: {c: 5}, c: {}}
    if form == "pairs":
        graph = {node: list(costs.items()) for node, costs in graph.items()}
    elif form == "networkx":
        graph = networkx.DiGraph([(node, to, {"weight": cost}) for node in graph for to, cost in graph[node].items()])
    question = {"start": a, "goal": c, "heuristic": {a: 7, b: 4, c: 0}}
    run = tiletrace.search(graph, **question)
    assert (run.cost, run.path, run.actions, run.order) == (8, nodes, [b, c], [a, b])
    assert tiletrace.check(graph, run.order, **question)
    assert tiletrace.check(graph, [a, c], **question).expected == [b]
    assert [row["state"] for row in tiletrace.audit(problem=graph, **question).rows()] == [c, b, a]


def test_costs_and_orders_agree_with_networkx():
    chance = random.Random(7)
    for _ in range(20):
        graph = networkx.Graph()
        graph.add_nodes_from(range(9))
        for _ in range(25):
            graph.add_edge(*chance.sample(range(9), 2), weight=numpy.float64(chance.randint(1, 40) / 4))
        assert tiletrace.search(graph, start=0, goal=8).cost == networkx.dijkstra_path_length(graph, 0, 8)
        order = tiletrace.search(graph, start=0, goal=8, algorithm="bfs").order
        assert order == list(networkx.bfs_tree(graph, 0))[: len(order)]


def test_a_networkx_graphs_attributes_are_used():
    graph = networkx.grid_2d_graph(2, 3)
    for node in graph:
        graph.nodes[node].update(h=3 - sum(node), guess=9, pos=numpy.array(node) / 3, label="x")
    assert tiletrace.search(graph, start=(0, 0), goal=(1, 2)).rows()[0]["h"] == 3
    assert not tiletrace.audit("guess", graph, goal=[(1, 2), (1, 1)]).admissible


def test_nodes_that_print_alike_stay_apart():
    assert tiletrace.search(networkx.path_graph([1, "1", "x"]), start="1", goal=1).path == ["1", 1]


def test_pandas_tables():
    edges = pandas.DataFrame({"source": [1, 2, 1], "target": [2, 3, 3], "weight": [3, 5, 9]})
    estimates = pandas.Series({1: 7, 2: 4, 3: 0})
    assert tiletrace.search(edges, start=1, goal=3, heuristic=estimates).path == [1, 2, 3]
    matrix = pandas.DataFrame([[0, 3, 9], [3, 0, 5], [0, 0, 0]], index=list("ABC"), columns=list("ABC"))
    assert tiletrace.search(matrix, start="A", goal="C").cost == 8


def test_graphs_in_one_comparison_are_told_apart():
    graphs = [networkx.path_graph(4), networkx.cycle_graph(4)]
    rows = tiletrace.compare(graphs, runs="ucs", start=0, goal=3).rows()
    assert [(row["problem"], row["cost"]) for row in rows] == [("graph", 3), ("graph 2", 1)]
