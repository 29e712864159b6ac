use super::*;

const MEDIUM: &str = "281/_43/765";
const TO_SPIRAL: &str = "281/_43/765 to 123/8_4/765";

/// The problems, or the error; and the notes.
fn read(text: &str) -> (String, String) {
    let mut notes = Vec::new();
    let show = |problem: &WrittenProblem| {
        let boards = [Some(&problem.start), problem.goal.as_ref()];
        boards.iter().flatten().map(|board| board.in_rows("/")).collect::<Vec<_>>().join(" to ")
    };
    let result = match read_problems(text, None, &mut notes) {
        Ok(problems) => problems.iter().map(show).collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    };
    (result, notes.iter().map(Note::to_string).collect())
}

#[track_caller]
fn all_read<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>, fits: impl Fn(&str, &str, &str) -> bool) {
    let results = cases.into_iter().map(|(text, wanted)| (text, wanted, read(text)));
    let wrong: Vec<String> = results
        .filter(|(_, wanted, (result, notes))| !fits(wanted, result, notes))
        .map(|(text, _, result)| format!("{text:?}\n    gave {result:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// An empty `note` means that there must be none.
#[track_caller]
fn all_give(wanted: &str, note: &str, texts: &[&str]) {
    all_read(texts.iter().map(|&text| (text, wanted)), |wanted, result, notes| {
        result == wanted && notes.contains(note) && notes.is_empty() == note.is_empty()
    });
}

#[test]
fn a_board_in_source_code() {
    all_give(
        MEDIUM,
        "",
        &[
            "int[][] start = {{2, 8, 1}, {0, 4, 3}, {7, 6, 5}};",
            "private static final int[][] TILES = new int[][] {\n  new int[]{2, 8, 1},\n  new int[]{0, 4, 3},\n  new int[]{7, 6, 5}\n};",
            "Board b = new Board(3, Arrays.asList(2, 8, 1, 0, 4, 3, 7, 6, 5));",
            "var t = List.of(List.of(2, 8, 1), List.of(0, 4, 3), List.of(7, 6, 5));",
            "int a[3][3] = {{2,8,1},{0,4,3},{7,6,5}};",
            "#include <stdio.h>\n#define N 3\nint dx[] = {-1, 0, 1, 0};\nint d[4] = {0, 1, 2, 3};\nint b[N][N] = {\n  {2, 8, 1}, /* top */\n  {0, 4, 3}, // 2\n  {7, 6, 5},\n};\nint main(void) { return 0; }",
            "/* was\n 1 2 3\n 4 5 6\n 7 8 0 */\nint b[9] = {2, 8, 1, 0, 4,\n  3, 7, 6, 5};",
            "std::vector<std::vector<int>> v{{2,8,1},{0,4,3},{7,6,5}};",
            "std::array<std::uint8_t, 9> s = {2u,8u,1u,0u,4u,3u,7u,6u,5u};",
            "char b[3][3] = {{'2','8','1'},{' ','4','3'},{'7','6','5'}};",
            "String s = \"281043765\";",
            "puzzle = \"2 8 1\\n0 4 3\\n7 6 5\"",
            "s = [2,8,1,0,4,3,7,6,5]",
            "# s = [1,2,3,4,5,6,7,8,0]\ns = (2, 8, 1,\n     0, 4, 3,\n     7, 6, 5)  # 9 moves",
            "text = \"\"\"\n2 8 1\n_ 4 3\n7 6 5\n\"\"\"\nprint(solve(text))",
            "import numpy as np\nb = np.array([[2, 8, 1], [0, 4, 3], [7, 6, 5]], dtype=np.int8)",
            "np.array([2, 8, 1, 0, 4, 3, 7, 6, 5]).reshape(3, 3)",
            "array([[2, 8, 1],\n       [0, 4, 3],\n       [7, 6, 5]], dtype=int32)",
            "(np.int64(2), np.int64(8), np.int64(1), np.int64(0), np.int64(4), np.int64(3), np.int64(7), np.int64(6), np.int64(5))",
            "start([2,8,1,0,4,3,7,6,5]).",
            "% 8-puzzle, 9 moves\nstart(2/8/1/0/4/3/7/6/5).",
            "?- solve([[2,8,1],[e,4,3],[7,6,5]], Path).",
            "(setq *start* '((2 8 1) (0 4 3) (7 6 5)))",
            ";; Lisp\n(defparameter *b* #2A((2 8 1) ; top row\n  (nil 4 3)\n  (7 6 5)))",
            "(define s (list (list 2 8 1) (list 0 4 3) (list 7 6 5)))",
            "(defvar b '(2 8 1 space 4 3 7 6 5))",
            "A = [2 8 1; 0 4 3; 7 6 5]; % start",
            "A = [2, 8, 1; ...\n 0, 4, 3; ...\n 7, 6, 5];",
            "A =\n\n     2     8     1\n     0     4     3\n     7     6     5\n",
            "const board = [[2, 8, 1], [null, 4, 3], [7, 6, 5]];",
            "let b: [[u8; 3]; 3] = [[2u8, 8, 1], [0, 4, 3], [7, 6, 5]];",
            "let b = vec![vec![2, 8, 1], vec![0, 4, 3], vec![7, 6, 5]];",
            "let b = [Some(2), Some(8), Some(1), None, Some(4), Some(3), Some(7), Some(6), Some(5)];",
            "m <- matrix(c(2, 8, 1, 0, 4, 3, 7, 6, 5), nrow = 3, byrow = TRUE)",
            "3\n2 8 1   // nine moves\n0 4 3\n7 6 5",
            "```text\n2 8 1\n  4 3\n7 6 5\n```",
            "Solve the puzzle 281043765.",
        ],
    );
    all_give(MEDIUM, "by columns", &["m <- matrix(c(2, 0, 7, 8, 4, 6, 1, 3, 5), 3, 3)"]);
}

#[test]
fn a_board_in_latex_json_or_yaml() {
    all_give(
        MEDIUM,
        "",
        &[
            "\\begin{tabular}{|c|c|c|}\\hline\n2 & 8 & 1 \\\\ \\hline\n & 4 & 3 \\\\ \\hline\n7 & 6 & 5 \\\\ \\hline\n\\end{tabular}",
            "\\begin{center}\n\\begin{tabular}{|*{3}{p{1cm}|}}\n\\hline\n\\textbf{2} & $8$ & 1 \\\\[2pt]\n\\cline{1-3}\n\\phantom{0} & 4 & 3 \\\\\n\\hline\n7 & 6 & 5\n\\end{tabular}\n\\end{center}",
            "$\\begin{bmatrix}2&8&1\\\\\\square&4&3\\\\7&6&5\\end{bmatrix}$",
            "\\[ s_0 = \\begin{array}{ccc} 2 & 8 & 1 \\\\ \\_ & 4 & 3 \\\\ 7 & 6 & 5 \\end{array} \\] % 9 moves",
            "\\begin{tabular}{ccc}\n2 & 8 & 1\\\\\n\\cellcolor{gray!30} & 4 & 3\\\\\n7 & 6 & 5\\\\\n\\end{tabular}",
            "{\"start\": [[2,8,1],[0,4,3],[7,6,5]]}",
            "{\"size\": 3, \"moves\": 9, \"tiles\": [2, 8, 1, 0, 4, 3, 7, 6, 5], \"id\": 1234}",
            "{\"board\": \"281043765\"}",
            "\\begin{tabular}{ccc}2 & 8 & 1 \\\\ ~ & 4 & 3 \\\\ 7 & 6 & {\\bf 5}\\end{tabular}",
            "board:\n  - [2, 8, 1]\n  - [0, 4, 3]\n  - [7, 6, 5]\n",
        ],
    );
    all_give(
        "123/45_",
        "",
        &[
            "{\n \"b\": [\n  [\n   1,\n   2,\n   3\n  ],\n  [\n   4,\n   5,\n   0\n  ]\n ]\n}",
            "int a[2][3] = {{1,2,3},{4,5,0}};",
            "\\begin{tabular}{ccc}\n1 & 2 & 3\\\\\n4 & 5 & \\\\\n\\end{tabular}",
        ],
    );
    all_give("123/8_4/765", "", &["123\n8 4\n765\n", "1 2 3\n8   4\n7 6 5"]);
    all_give(
        "1,2,3,4/5,_,6,7/8,9,10,11/12,13,14,15",
        "",
        &["1234\n5 67\n89AB\nCDEF", "int b[4][4] = {{1,2,3,4},{5,0,6,7},{8,9,10,11},{12,13,14,15}};"],
    );
}

#[test]
fn a_board_with_labels_on_its_rows_and_columns() {
    all_give(
        MEDIUM,
        "passed over",
        &[
            "   0  1  2\n0  2  8  1\n1  0  4  3\n2  7  6  5",
            "     0  1  2\n0  2.0  8  1\n1  NaN  4  3\n2  7.0  6  5\n\n[3 rows x 3 columns]",
            "   A  B  C\n0  2  8  1\n1  0  4  3\n2  7  6  5",
            ",0,1,2\n0,2,8,1\n1,0,4,3\n2,7,6,5",
            "0,1,2\n2,8,1\n0,4,3\n7,6,5",
            "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   2 |   8 |   1 |\n|  1 |   0 |   4 |   3 |\n|  2 |   7 |   6 |   5 |",
            "> m\n     [,1] [,2] [,3]\n[1,]    2    8    1\n[2,]   NA    4    3\n[3,]    7    6    5",
            "  V1 V2 V3\n1  2  8  1\n2  0  4  3\n3  7  6  5",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,8,1\n\"2\",0,4,3\n\"3\",7,6,5",
            "[1] 2 8 1 0 4 3 7 6 5",
            "  1 2 3\na 2 8 1\nb 0 4 3\nc 7 6 5",
            "281043765 9",
        ],
    );
    all_give("147/258/36_", "", &["1 4 7\n2 5 8\n3 6 0"]);
    all_give("_12/345/678", "passed over", &["   0  1  2\n0  0  1  2\n1  3  4  5\n2  6  7  8"]);
}

#[test]
fn a_labelled_start_and_goal() {
    all_give(
        TO_SPIRAL,
        "",
        &[
            "Start\n2 8 1\n0 4 3\n7 6 5\n\nGoal\n1 2 3\n8 0 4\n7 6 5\n",
            "Exercise 3.2\nGoal state:\n1 2 3\n8   4\n7 6 5\nInitial state (3x3):\n2 8 1\n  4 3\n7 6 5\n2. Draw the tree.",
            "start: 281043765\ngoal: 123804765",
            "G: 1 2 3 8 0 4 7 6 5\nS: 2 8 1 0 4 3 7 6 5",
            "Starting from 2 8 1 0 4 3 7 6 5, reach the goal 1 2 3 8 0 4 7 6 5 in 9 moves.",
            "123804765  # goal\n281043765  # start",
            "# goal\n1 2 3\n8 0 4\n7 6 5\n# start\n2 8 1\n0 4 3\n7 6 5",
            "Start      Goal\n2 8 1      1 2 3\n  4 3  ->  8   4\n7 6 5      7 6 5",
            "Goal    Start\n1 2 3   2 8 1\n8 _ 4   _ 4 3\n7 6 5   7 6 5",
            "1 2 3      2 8 1\n8 _ 4      _ 4 3\n7 6 5      7 6 5\nGoal State  Start State",
            "1 2 3\n8 _ 4\n7 6 5\n(a) Goal\n\n2 8 1\n_ 4 3\n7 6 5\n(b) Start",
            "Start: 2 8 1   Goal: 1 2 3\n       0 4 3         8 0 4\n       7 6 5         7 6 5",
            "Start,,,,Goal,,\n2,8,1,,1,2,3\n,4,3,,8,,4\n7,6,5,,7,6,5",
            "Initial\t\t\tFinal\n2\t8\t1\t1\t2\t3\n0\t4\t3\t8\t0\t4\n7\t6\t5\t7\t6\t5",
            "{\"goal\": [[1,2,3],[8,0,4],[7,6,5]], \"start\": [[2,8,1],[0,4,3],[7,6,5]]}",
            "{\n \"initial_state\": [\n  [2,8,1],\n  [0,4,3],\n  [7,6,5]\n ],\n \"goal_state\": [\n  [1,2,3],\n  [8,0,4],\n  [7,6,5]\n ]\n}",
            "start = Board([2,8,1,0,4,3,7,6,5])\ngoal = [1,2,3,8,0,4,7,6,5]",
            "static final int[] GOAL = {1,2,3,8,0,4,7,6,5};\nfinal int[] startState = {2,8,1,0,4,3,7,6,5};",
            "goal([1,2,3,8,0,4,7,6,5]).\nstart([2,8,1,0,4,3,7,6,5]).",
            "start,goal,cost\n281043765,123804765,9",
            "Start:\n\\begin{tabular}{ccc}\n\\hline\n2&8&1\\\\\n&4&3\\\\\n7&6&5\n\\end{tabular}\nGoal:\n\\begin{tabular}{ccc}\n1&2&3\\\\\n8&&4\\\\\n7&6&5\n\\end{tabular}",
        ],
    );
    all_give(
        TO_SPIRAL,
        "1 other board passed over",
        &["goal = [1,2,3,8,0,4,7,6,5]\nhard = [5,6,7,4,0,8,3,2,1]\nstart = [2,8,1,0,4,3,7,6,5]"],
    );
}

#[test]
fn a_start_and_goal_without_labels_get_a_note() {
    all_give(
        TO_SPIRAL,
        "was taken for the",
        &[
            "2 8 1\n0 4 3\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5",
            "2 8 1\n0 4 3\n7 6 5\n1 2 3\n8 0 4\n7 6 5",
            "3\n2 8 1\n0 4 3\n7 6 5\n1 2 3\n8 0 4\n7 6 5",
            "3\n2 8 1\n0 4 3\n7 6 5\n3\n1 2 3\n8 0 4\n7 6 5",
            "281\n 43\n765\n-----\n123\n8 4\n765",
            "Find a path that leads to the goal.\n2 8 1\n0 4 3\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5",
            "2 8 1 | 1 2 3\n0 4 3 | 8 0 4\n7 6 5 | 7 6 5",
            "2 8 1 1 2 3\n0 4 3 8 0 4\n7 6 5 7 6 5",
            "+---+---+---+    +---+---+---+\n| 2 | 8 | 1 |    | 1 | 2 | 3 |\n+---+---+---+    +---+---+---+\n|   | 4 | 3 | => | 8 |   | 4 |\n+---+---+---+    +---+---+---+\n| 7 | 6 | 5 |    | 7 | 6 | 5 |\n+---+---+---+    +---+---+---+",
            "281043765 123804765",
            "2 8 1 0 4 3 7 6 5 → 1 2 3 8 0 4 7 6 5",
            "solve([2,8,1,0,4,3,7,6,5], [1,2,3,8,0,4,7,6,5], Path).",
            "goal = [1,2,3,8,0,4,7,6,5]\nboard = [2,8,1,0,4,3,7,6,5]",
            "$\\begin{matrix}2&8&1\\\\&4&3\\\\7&6&5\\end{matrix} \\to \\begin{matrix}1&2&3\\\\8&&4\\\\7&6&5\\end{matrix}$",
        ],
    );
    all_give(
        "1,2,3,4/5,6,7,8/9,10,11,12/13,_,14,15 to 1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,_",
        "was taken",
        &[
            "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0",
            "1 2 3 4   1 2 3 4\n5 6 7 8   5 6 7 8\n9 10 11 12   9 10 11 12\n13 0 14 15   13 14 15 0",
        ],
    );
}

#[test]
fn sets() {
    let two = "281/_43/765; 134/862/7_5";
    all_give(
        two,
        "",
        &[
            "281_43765\n1348627_5\n",
            "# week 3\n\n2 8 1 0 4 3 7 6 5\n\n1 3 4 8 6 2 7 0 5  # easy\n",
            "2\n281043765\n134862705",
            "medium: 281/_43/765\neasy: 134/862/7_5",
            "1. 281043765\n2. 134862705",
            "- 281043765\n- 134862705",
            "id,board,depth\n1,281043765,9\n2,134862705,5",
            "[2,8,1,0,4,3,7,6,5]\n[1,3,4,8,6,2,7,0,5]",
            "tests = [\n  [[2,8,1],[0,4,3],[7,6,5]],\n  [[1,3,4],[8,6,2],[7,0,5]],\n]",
        ],
    );
    all_give(two, "labels", &["1  2 8 1 0 4 3 7 6 5\n2  1 3 4 8 6 2 7 0 5"]);
    all_give(
        "281/_43/765 to 123/8_4/765; 134/862/7_5 to 123/8_4/765",
        "",
        &[
            "Goal: 123804765\n281043765\n134862705",
            "id,start,goal,cost\n1,281_43765,1238_4765,9\n2,1348627_5,1238_4765,5",
            "Start: 281043765\nGoal: 123804765\n\nStart: 134862705\nGoal: 123804765",
        ],
    );
    all_give("12/3_; 1_/32; _1/32", "", &["123_\n1_32\n_132"]);
    assert_eq!(read(&"281_43765\n".repeat(3000)).0.matches(MEDIUM).count(), 3000);
}

#[test]
fn a_refusal_names_the_mistake_or_says_what_the_text_looks_like() {
    let cases = [
        ("2,8,1\n#REF!,4,3\n7,6,5", "cell A2 holds the spreadsheet error #REF!"),
        ("1;2;3\n4;5;0\n7;8;#DIV/0!", "cell C3 holds the spreadsheet error #DIV/0!"),
        ("2\t8\t1\n0\t#N/A\t3\n7\t6\t5", "cell B2"),
        ("int a[3][3] = {{2,8,1},{0,4,3},{7,6,6}};", "line 1: tile 6 appears twice, and tile 5 is missing"),
        ("start = [2,8,1,0,4,3,7,6,6]\ngoal = [1,2,3,8,0,4,7,6,5]", "line 1: tile 6 appears twice"),
        ("Start\n2 8 1\n0 4 3\n7 6 5\nGoal\n1 2 3\n8 0 4\n7 6 6", "the board at line 6: tile 6 appears twice"),
        ("2 8 1\n0 4 3\n7 6 5\n\n1 2 3\n8 0 4\n7 6 6", "the board at line 5: tile 6 appears twice"),
        ("281043765\n134862705\n12345678\n567408321", "line 3: there are 8 tiles and no blank"),
        ("281043765\nq34862705\n567408321", "line 2: 'q' is not a tile"),
        ("12345_\n1234_5", "--size 2x3"),
        ("Start\n1 2 3\n4 5 0\nGoal\n1 2 3\n8 0 4\n7 6 5", "the start at line 2 is 2x3, but the goal at line 5 is 3x3"),
        ("1 2 3\n4 5 _\nseven 8 6", "line 3: 'seven' is not a tile"),
        ("1 2 3\n4 5 0\n\n7 8 8", "tile 8 appears twice"),
        ("1 2 3 4 5 q 7 8 0", "'q' is not a tile"),
        ("1 2 3 4 5 6 7 8 0 ten 11 12 13 14 15 9", "'ten' is not a tile"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 14 0", "tile 14 appears twice"),
        ("[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,14,0]]", "tile 14 appears twice"),
        ("Dear class,\nthe exam is on 3 May, in room 12.\nBring a pencil.", "looks like prose"),
        ("Alton", "looks like prose"),
        ("b = [[2, 8, 1],\n  [0, 4, 3],\n  [7, 6, 6]]", "the board at line 1: tile 6 appears twice"),
        ("id,board,depth\n1,n/a,9\n2,134862705,5\n3,281463075,12", "line 2: this row has no board"),
        ("Alton is 12 miles from Bath", "looks like prose"),
        ("def f(x):\n    dirs = [0, 1, 2, 3]\n    return x * 2 + 10 - 5 / 7\n", "looks like a program"),
        ("#include <stdio.h>\nint main() { return 0; }", "looks like a program"),
        ("name,age,mark\nAlton,21,64\nBea,22,71\n", "looks like a table of other things"),
        ("0.31 12.5 88.1\n0.77 13.9 91.4\n0.52 11.2 79.9", "looks like a table of other things"),
        ("<svg xmlns='x'><rect width='3' height='12'/></svg>", "looks like a picture"),
        ("P2\n3 2\n255\n0 128 255\n255 128 0", "looks like a picture"),
        (" /\\_/\\\n( o.o )\n > ^ <", "looks like a picture"),
        ("{\"name\": \"Alton\", \"age\": 21}", "looks like JSON"),
    ];
    all_read(cases, |wanted, result, _| result.contains(wanted));
}
