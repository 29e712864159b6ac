use proptest::prelude::*;

use super::*;
use crate::problems::graph::GraphOptions;

/// `S-A:2 A-G:3`, with `>` for a one-way edge, then the estimates and the ends; or the refusal. Then the notes.
fn read(text: &str) -> (String, String) {
    let mut notes = Vec::new();
    let graph = read_graph(text, &mut notes).and_then(|given| given.oriented(&GraphOptions::default(), &mut notes));
    let graph = match graph {
        Ok(graph) => graph,
        Err(error) => return (error.to_string(), String::new()),
    };
    let mark = if graph.directed { '>' } else { '-' };
    let edges = graph.edges.iter().map(|edge| {
        let action = edge.action.as_ref().map(|action| format!("/{action}")).unwrap_or_default();
        format!("{}{mark}{}:{}{action}", graph.name(edge.from), graph.name(edge.to), edge.cost.value)
    });
    let estimates = graph.estimates.iter().flat_map(|(attribute, values)| {
        let values = graph.vertices().zip(values.iter().flatten());
        values.filter_map(move |(vertex, h)| Some(format!("{attribute}({})={}", vertex.name, (*h)?.value)))
    });
    let ends = graph.start.iter().map(|it| format!("from {it}")).chain(graph.goals.iter().map(|it| format!("to {it}")));
    let notes: Vec<String> = notes.iter().map(ToString::to_string).collect();
    (edges.chain(estimates).chain(ends).collect::<Vec<_>>().join(" "), notes.join("\n"))
}

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let is_wrong = |text: &&&str| !looks_like_graph(text) || read(text).0 != expected;
    let wrong =
        texts.iter().filter(is_wrong).map(|text| format!("{text:?} {} {}", looks_like_graph(text), read(text).0));
    assert!(wrong.clone().count() == 0, "not {expected}:\n{}", wrong.collect::<Vec<_>>().join("\n"));
}

#[test]
fn two_way_edges_in_lists_and_tables() {
    all_read_as(
        "S-A:2 A-G:3.5",
        &[
            "S A 2\nA G 3.5\nEND OF INPUT\nanything",
            "Road map\n\nS\tA\t2\r\nA\tG\t3.5\r\n\r\n",
            "Road map 2024\n\nS A 2\nA G 3.5",
            "# roads\n3 2\nS  A  2   # the bridge\nA  G  3.5",
            "S A 2\nA S 2\nA G 3,5\nG A 3,5",
            "S,A,2\nA,G,3.5",
            "S, A, 2 km\nA, G, 3.5 km",
            "S A 2 km\nA G 3.5 km",
            "S - A: 2\nA - G: 3.5",
            "S-A 2\nA-G 3.5",
            "S -- A (2)\nA <-> G = 3.5",
            "S A {'weight': 2}\nA G {'weight': np.float64(3.5)}",
            "edge(S, A, 2).\nedge(A, G, 3.5).",
            "import networkx as nx\nroads = nx.Graph()\nroads.add_edge('S', 'A', weight=2)\nroads.add_edge('A', 'G', weight=3.5)",
            "edges = [('S', 'A', 2), ('A', 'G', 3.5)]",
            "[('S', 'A', {'weight': 2}), ('A', 'G', {'weight': 3.5})]",
            r#"[{"from": "S", "to": "A", "cost": 2}, {"from": "A", "to": "G", "cost": 3.5}]"#,
            "from to cost\nS A 2\nA G 3.5",
            "sep=;\nWeek 3;;\n;;\nVon;Nach;Entfernung\nS;A;2\nA;G;3,5\n;;\n",
            "\"Distance (km)\",\"Destination\",\"Origin\"\n2,A,S\n3.5,G,A\n5.5,,Total",
            "City1,City2,Toll\nS,A,$2\nA,G,$3.50",
            "Mistä,Mihin,Matka\nS,A,2\nA,G,3.5",
            ",source,target,weight\n0,S,A,2.0\n1,A,G,3.5",
            "  source target  weight\n0      S      A     2.0\n1      A      G     3.5",
            "| From | To | Cost |\n|---|---|--:|\n| S | A | 2 |\n| A | G | 3.5 |",
            ",,,\n,from,to,cost\n,S,A,2\n,A,G,3.5",
            "roads = UndirectedGraph(dict(S=dict(A=2), A=dict(G=3.5)))",
            "```dot\ngraph { S -- A [label=\"2 km\"]; A -- G [xlabel=\"3.5km\"] }\n```",
        ],
    );
    all_read_as("S-A:1 A-G:1", &["S A\nA G", "from,to\nS,A\nA,G", "[['S', 'A'], ['A', 'G']]", "S A {}\nA G {}"]);
    all_read_as(
        "S-New Town:2 New Town-G:3 S-G:9",
        &[
            "S \"New Town\" 2\n\"New Town\" G 3\nS G 9",
            "S New Town 2\nNew Town G 3\nS G 9",
            "S         New Town  2\nNew Town  G         3\nS         G         9",
            "S, \"New Town\", 2\nNew Town, G, 3\nS, G, 9",
        ],
    );
}

#[test]
fn numbered_nodes() {
    all_read_as(
        "0-1:4 0-2:1 2-1:2 1-3:5",
        &[
            "0 1 4\n0 2 1\n2 1 2\n1 3 5",
            "4 4\n0 1 4\n0 2 1\n2 1 2\n1 3 5",
            "4\n0,1,4\n0,2,1\n2,1,2\n1,3,5",
            "[(0, 1, 4), (0, 2, 1), (2, 1, 2), (1, 3, 5)]",
        ],
    );
    all_read_as("1-2:4 2-3:5 1-3:7", &["1 2 4\n2 3 5\n1 3 7", "u v w\n1 2 4\n2 3 5\n1 3 7"]);
    all_read_as("1-2:1 2-3:1 3-4:1", &["1 2\n2 3\n3 4", "4 3\n1 2\n2 3\n3 4"]);
    // It could be a board, so it is read as a graph only when that is asked for.
    assert_eq!(read("1 2 4\n2 3 5\n#####\n1 8\n2 5").0, "1-2:4 2-3:5 h(1)=8 h(2)=5");
    all_read_as("0>1:1 0>2:1 1>2:1", &["{0: [1, 2], 1: [2], 2: []}", "0: 1, 2\n1: 2", "0 -> 1\n0 -> 2\n1 -> 2"]);
    all_read_as(
        "0>1:2 0>2:9 1>2:3",
        &[
            "0 2 9\n0 0 3\n0 0 0",
            ",0,1,2\n0,0,2,9\n1,0,0,3\n2,0,0,0",
            "[[0, 2, 9], [0, 0, 3], [0, 0, 0]]",
            "{0: [(1, 2), (2, 9)], 1: [(2, 3)], 2: []}",
        ],
    );
}

#[test]
fn one_way_edges_in_arrows_matrices_and_dictionaries() {
    all_read_as(
        "S>A:2 S>G:9 A>G:3",
        &[
            "S -> A 2\nS->G: 9\nG <- A, 3",
            "S → A (2), G (9)\nA → G (3)",
            "S: A 2, G 9\nA: G 3\nG:",
            ",S,A,G\nS,0,2,9\nA,,,3\nG,,,",
            "Distances\nfrom/to;S;A;G\nS;-;2;9\nA;inf;-;3\nG;∞;x;-",
            "   S    A    G\nS  0.0  2.0  9.0\nA  0.0  0.0  3.0\nG  0.0  0.0  0.0",
            "S,A,G\n0,2,9\n0E+00,0,3\n0,0,0",
            ",S,A,G,Total,Remarks\nS,0,2,9,11,checked\nA,0,0,3,3,\nG,0,0,0,0,\nTotal,0,2,12,14",
            "S A G\nS 0 2 9\nA 0 0 3\nG 0 0 0",
            r#"{"S": {"A": 2, "G": 9}, "A": {"G": 3}}"#,
            r#"{"S": [["A", 2], ["G", 9]], "A": [["G", 3]], "G": null}"#,
            r#"{"S": [{"to": "A", "cost": 2}, {"to": "G", "cost": 9}], "A": [{"G": 3}]}"#,
            "graph = {'S': [(2, 'A'), (9, 'G')], 'A': {('G', 3)}, 'G': set()}",
            "const graph = { S: {A: 2, G: 9}, A: {G: 3}, G: {} }; // roads",
            "{'S': {'A': {'weight': 2}, 'G': {'weight': 9}}, 'A': {'G': {'weight': np.float64(3.0)}}}",
            "cost = {('S', 'A'): 2, ('S', 'G'): 9, ('A', 'G'): 3}\ngraph = {'S': ['A', 'G'], 'A': ['G']}",
            "\"\"\"Week 3.\"\"\"\nimport heapq\n\nGRAPH: dict = {\n 'S': {'A': 2, 'G': 9},\n 'A': {'G': 3, 'S': float('inf')},\n}\n\n\
             def search(graph, start, goal) -> list:\n    g = {n: 0 for n in graph}\n    queue = [(0, start)]\n    return []",
        ],
    );
    all_read_as("S>A:2 A>G:3 G>A:3", &["S -> A 2\nA G 3"]);
    all_read_as(
        "start>a:6 a>goal:1",
        &["{'start': {'a': 6}, 'a': {'goal': 1}, 'goal': {}}", "start -> a 6\na -> goal 1"],
    );
}

#[test]
fn estimates_and_ends_beside_the_edges() {
    all_read_as(
        "S-A:2 A-G:3 h(S)=4 h(A)=∞ from S to G",
        &[
            "start: S\ngoal: G\nS A 2\nA G 3\n#####\nS 4\nA inf",
            "Start S\nGoal G\n\nEdges:\nS A 2\nA G 3\n\nHeuristics:\nS: 4\nA = ∞",
            "S A 2\nA G 3\nh(S) = 4\nh(A) = inf\nstart = S\ngoal = G",
            "start,S\ngoal,G\nfrom,to,cost\nS,A,2\nA,G,3\n,,\nnode,h,\nS,4,\nA,inf,",
            r#"{"directed": false, "graph": {"start": "S", "goal": "G"},
                "nodes": [{"id": "S", "h": 4}, {"id": "A", "h": Infinity}, {"id": "G"}],
                "links": [{"source": "S", "target": "A", "weight": 2}, {"source": "A", "target": "G", "weight": 3}]}"#,
        ],
    );
    all_read_as(
        "S>A:2 A>G:3 h(S)=4 h(A)=∞ from S to G",
        &[
            "graph = {'S': {'A': 2}, 'A': {'G': 3}}\nH_dist = {'S': 4, 'A': math.inf}\nstart = 'S'\ngoal = 'G'",
            "graph = {'S': {'A': 2}, 'A': {'G': 3}}\nguess = {'S': 4, 'A': math.inf}\nstart, goal = 'S', 'G'",
            r#"{"start": "S", "goals": ["G"], "heuristic": {"S": 4, "A": "inf"}, "graph": {"S": {"A": 2}, "A": {"G": 3}}}"#,
            ",S,A,G,h\nS,0,2,0,4\nA,0,0,3,inf\nG,0,0,0,\nstart,S\ngoal,G",
            r#"digraph { start=S goal=G S [label="S\nh=4"] A [xlabel="h(A) = ∞"] S -> A [label="cost=2"] A -> G [len=3] }"#,
            r#"digraph { start=0 goal=G 0 [label=<S<br/><i>h = 4</i>>] 1 [label="A (h=inf)"] 2 [label="\"G\""]
               0 -> 1 [label="2"] 1 -> 2 [label="3.0"] }"#,
            "digraph { graph [start=S goal=G] 0 [name=S h=4] 1 [name=A h=Inf] 2 [name=G] 0 -> 1 [weight=2] 1 -> 2 [weight=3] }",
        ],
    );
}

#[test]
fn a_label_that_is_no_number_names_the_move() {
    all_read_as(
        "S>A:1/2 cannibals A>G:3/1 missionary",
        &[
            r#"digraph { S -> A [label="2 cannibals"] A -> G [label="1 missionary", cost=3] }"#,
            r#"digraph { S -> A [action="2 cannibals", label=1] A -> G [label="1 missionary\ncost=3"] }"#,
            "{'S': [('A', '2 cannibals', 1)], 'A': [('G', '1 missionary', 3)]}",
        ],
    );
}

#[test]
fn a_choice_between_readings_is_noted() {
    for (text, note) in [
        ("S A 2\nA G 3", "an edge list, in which each edge goes both ways"),
        ("{'S': ['G']}", "a dictionary, in which each edge goes one way"),
        ("S,Old Mill,2\nold mill,G,3", "'Old Mill' and 'old mill' are taken as two nodes"),
        ("S A 2\nA S 7", "S to A costs 2 and A to S costs 7"),
        ("S A 2\nA G 3\nS G", "no cost was found on 1 edge"),
        ("S A 2\nA G 3\n\nS 4\nA 3", "line 4: 'S 4' and the lines like it were read as estimates"),
        ("from,to,km,minutes\nS,G,2,5", "the column 'minutes' is passed over"),
        ("digraph { S -> G [weight=5, label=2] }", "though its label says 2"),
        ("digraph { x [style=invis] x -> S -> G }", "1 node with style=invis"),
        (r#"digraph { S [label="S\n3"] S -> G }"#, "are not read as estimates"),
    ] {
        assert!(read(text).1.contains(note), "{text}: {:?}", read(text));
    }
}

#[test]
fn a_faulty_graph_is_refused_as_a_graph() {
    let faults = [
        (
            "Alton Bray 5\nBray Cork five\nCork Alton 2",
            "an edge list, but it cannot be read: line 2: the cost from Bray",
        ),
        ("Alton Bray -5", "'-5', is negative"),
        ("S A 2\nA G 3 4 5\nS G 1", "line 2"),
        ("S A 2\nB 3\nA G 3", "line 2: 'B 3' has one name and a number"),
        ("S G 2\nOld Town New Town 5\nG A 1", "double quotes"),
        ("from;to;km\nS;G;1,200", "could be 1200 or 1.200"),
        ("from,to,cost\nS,,2", "line 2: an edge has no name"),
        ("S A 2 km\nA G 300 m", "give all in one unit"),
        ("Alton Bray 5\nBray Cork 2\n-----\nAltn 3\nBray 2", "did you mean 'Alton'"),
        (",S,A,G\nS,0,2,9\nB,0,0,3\nG,0,0,0", "line 3: no column is named 'B'"),
        ("  S A G\nS 0 2 9\nA 0 3\nG 0 0 0", "has 2 numbers for 3 columns"),
        (
            "{\n'S': {'A': 2}\n'A': {'G': 3}}",
            "JSON or Python, but it cannot be read: line 3: a comma or '}' is missing",
        ),
        ("graph = {'S': {'A': 2}", "line 1: this '{' is never closed"),
        ("{'S': {'A': 'far'}, 'A': {}}", "'far', is not a number"),
        ("{'S': {'A': 1}, 'A': {}, 'S': {'G': 1}}", "'S' is a key twice"),
        ("digrap { S -> G }", "a graph in DOT"),
        ("<?xml version='1.0'?><graphml>", "GraphML"),
    ];
    let is_wrong = |(text, cause): &&(&str, &str)| !looks_like_graph(text) || !read(text).0.contains(cause);
    let wrong: Vec<_> =
        faults.iter().filter(is_wrong).map(|(text, _)| (text, looks_like_graph(text), read(text).0)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_board_is_no_graph() {
    let boards = [
        "2 8 1\n0 4 3\n7 6 5",
        "1 2 3\n4 5 6\n7 7 0",
        "1 2\n3 0",
        "1 2 3\n1 4 0",
        "1 1 1\n1 1 1\n1 1 1",
        "Puzzle number 3\n281043765",
        "Start state\n2 8 1\nx 4 3\n7 6 5\nGoal state\n1 2 3\n8 x 4\n7 6 5",
        "2 8 1\n  4 3\n7 6 5\n\n1 2 3\n8   4\n7 6 5",
        "Start   Goal\n2 8 1   1 2 3\n0 4 3 -> 8 0 4\n7 6 5   7 6 5",
        "281043765 -> 123804765",
        "start,goal\n281043765,123804765",
        "easy board 134862705\nhard board 281463075",
        "1 2 3 4\n5 6 7 8\n9 A B C\nD E F 0",
        "   0  1  2\n0  0  8  1\n1  2  4  3\n2  7  6  5",
        "  A B C\nA 2 8 1\nB 0 4 3\nC 7 6 5",
        "a,b,c\n2,8,1\n,4,3\n7,6,5",
        "+---+---+\n| 1 | - |\n+---+---+\n| 3 | 2 |\n+---+---+",
        "start <- matrix(c(2,8,1,0,4,3,7,6,5), 3)",
        "int[][] start = {{2, 8, 1}, {0, 4, 3}, {7, 6, 5}};",
        "int main() {\n int a[3][3] = {{2,8,1},{0,4,3},{7,6,5}};\n p->next = a;\n}",
        "start([2,8,1,0,4,3,7,6,5]).",
        "\\begin{tabular}{ccc}\n2 & 8 & 1 \\\\\n -- & 4 & 3 \\\\\n7 & 6 & 5\n\\end{tabular}",
        r#"{"start": [[2,8,1],[0,4,3],[7,6,5]], "goal": [[1,2,3],[4,5,6],[7,8,0]]}"#,
        r#"{"start": [[2,8,1],[0,4,4],[7,6,5]]}"#,
        r#"{"start": [[1,2],[3,0]]}"#,
        r#"{"1": [1,2,3,4,5,6,7,8,0], "2": [2,8,1,0,4,3,7,6,5]}"#,
        r#"{"puzzle": {"start": "281043765", "goal": "123804765"}}"#,
        "moves = {0: [1, 3], 1: [0, 2, 4], 2: [1, 5], 3: [0, 4]}\nstart = [2, 8, 1, 0, 4, 3, 7, 6, 5]",
        "S # G\n. # .\n. . .",
        "hello world",
    ];
    let claimed: Vec<&str> = boards.into_iter().filter(|text| looks_like_graph(text)).collect();
    assert!(claimed.is_empty(), "{claimed:#?}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_as_what_it_looks_like(text in r#"(S|A|é|h|from|to|start|graph|0|1|2,5|inf|->|-|#####|[ ,;:=\n\n"'“(){}\[\]]| |\n){0,40}"#) {
        if let Err(error) = read_graph(&text, &mut Vec::new()) {
            prop_assert!(error.to_string().starts_with("this looks like "), "{error}");
        }
    }
}

#[test]
fn a_letter_is_one_letter_however_it_is_encoded() {
    all_read_as("S-Ä:2 Ä-G:3", &["S Ä 2\nA\u{308} G 3", "Ｓ，Ä，２\nÄ\u{200b}，G，3"]);
    all_read_as("S-A:2 A-G:3", &["S A 2\nＡ G 3"]);
    assert!(read("graph { S -- A; Ａ -- G }").1.contains("two nodes look like 'Ａ'"));
}

#[test]
fn a_matrix_may_have_its_names_on_any_side() {
    all_read_as(
        "S>A:1 S>G:5 A>G:2",
        &[
            "S,A,G,\n0,1,5,S\n0,0,2,A\n0,0,0,G",
            "S,A,G,name\n0,1,5,S\n0,0,2,A\n0,0,0,G",
            "0 1 5 S\n0 0 2 A\n0 0 0 G\nS A G",
            "S,0,1,5\nA,0,0,2\nG,0,0,0\n,S,A,G",
            "S,0,1,5\nA,0,0,2\nG,0,0,0",
        ],
    );
    all_read_as("S>G:5 S>A:1 A>G:2", &["S,5,1,0\nA,2,0,0\nG,0,0,0\n,G,A,S"]);
}

#[test]
fn numbered_nodes_are_not_taken_for_tiles() {
    all_read_as("1>2:1 1>3:1 2>4:1 2>5:1 3>6:1 3>7:1", &["{1: [2, 3], 2: [4, 5], 3: [6, 7]}"]);
    all_read_as(
        "1>2:5 1>3:1 2>4:1",
        &[r#"{"1": [[2, 5], [3, 1]], "2": [[4, 1]]}"#, "g = {1: {2: 5, 3: 1}, 2: {4: 1}}"],
    );
    all_read_as("1-2:4 2-3:5 h(1)=3 h(2)=4 h(3)=0", &["1 2 4\n2 3 5\n#####\n1 3\n2 4\n3 0"]);
    assert!(!looks_like_graph("{0: [1, 2, 3], 1: [4, 5, 6], 2: [7, 8, 0]}"));
}

#[test]
fn the_ends_may_stand_beside_the_nodes() {
    all_read_as(
        "S>H:1 H>G:2 h(S)=3 h(H)=2 from S to G",
        &[r#"{"start": "S", "goals": ["G"], "S": {"H": 1}, "H": {"G": 2}, "h": {"S": 3, "H": 2}}"#],
    );
    all_read_as("1>2:1 2>3:2 from 1 to 3", &[r#"{"1": {"2": 1}, "2": {"3": 2}, "start": 1, "goal": 3}"#]);
}

#[test]
fn a_spreadsheets_error_is_neither_a_comment_nor_a_name() {
    assert!(read("from,to,cost\nS,A,1\n#REF!,G,1\nS,G,5").0.starts_with("cell A3 holds the spreadsheet error #REF!"));
    assert!(read("from,to,cost\nS,A,1\nA,#N/A,1").0.starts_with("cell B3 holds the spreadsheet error #N/A"));
}
