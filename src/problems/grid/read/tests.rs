use super::*;

/// The grid as a text maze on one line, or the message.
fn read(text: &str) -> String {
    assert!(looks_like_grid(text), "{text:?} was not recognised");
    let show = |given: GivenGrid| {
        let mark = |cell| match () {
            () if given.start == Some(cell) => 'S',
            () if given.goals.contains(&cell) => 'G',
            () => given.grid.mark(cell),
        };
        given.grid.lines(mark).join("/")
    };
    read_grid(text, &mut Vec::new()).map_or_else(|error| error.to_string(), show)
}

#[test]
fn one_maze_in_many_hands() {
    for text in [
        "S#G/.#./...",
        "A#B\n #\n  .",
        "S#G\n # \n   \n",
        "s#g\r.#.\r…\r",
        "Week 2\n======\n\nS#G\n.#.\n...\n\nGood luck!",
        "# A small maze\nS#G\n.#.\n...",
        "3 3\nS#G\n.#.\n...",
        "    S#G  \n    .#.\n    ...\n   ",
        "```\nS#G\n.#.\n...\n```",
        "S#G\n\n.#.\n\n...",
        " S # G\n . # .\n . . .",
        "S\t#\tG\n\t#\t\n\t\t",
        "sep=;\nMaze;;;\n;;;\n;S;#;G;\n;.;#;.;\n;.;.;.;\n;;;",
        "A,B,C\n\"S\",\"#\",\"G\"\n\"\",\"#\",\"\"\n.,.,.",
        "\"S#G\",\n\".#.\",\n\"...\",",
        "maze = [\n  \"S#G\",\n  \" # \",\n  \"   \",\n]",
        "[['S', '#', 'G'], [' ', '#', ' '], [' ', ' ', ' ']]",
        "S 1 G\n0 1 0\n0 0 0",
        "P%.\n % \n   ",
    ] {
        assert_eq!(read(text), "S#G/.#./...", "{text:?}");
    }
}

#[test]
fn one_matrix_in_many_hands() {
    for text in [
        "010/010/000",
        "0 1 0\n0  1  0\n\n0 0 0",
        "0E+00,1E+00,0E+00\n  \n0,1,0\n0,0,0",
        "0,1,2\n0,1,0\n0,1,0\n0,0,0",
        "grid = np.array([[0., 1., 0.],\n  [0., 1., 0.],  # middle\n  [0., 0., 0.]])",
        "[[0 1 0]\n [0 1 0]\n [0 0 0]]",
        "[0, 1, 0]\n[0, 1, 0]\n[0, 0, 0]",
        "int[][] maze = {{0,1,0},{0,1,0},{0,0,0}};",
        "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 0.0e+00",
        "type octile\nheight 3\nwidth 3\nmap\n.@G\nST.\n...\n",
    ] {
        assert_eq!(read(text), ".#./.#./...", "{text:?}");
    }
}

#[test]
fn costs_margins_and_short_rows() {
    assert_eq!(read("S19\n234\n11G"), "S.9/234/..G");
    assert_eq!(read("S 1 9\n2 3 4\n1 1 G"), "S.9/234/..G");
    assert_eq!(read(" S# \n  #G"), ".S#./..#G");
    assert_eq!(read("  ####\n  #SG#\n  #  #\n  ####"), "####/#SG#/#..#/####");
    assert_eq!(read("S#.\n\n.#G"), "S#./.../.#G");
}

#[test]
fn mistakes_are_named_with_their_places() {
    for (text, message) in [
        ("#####\n#S?G#\n#####", "unknown mark '?' at row 1, column 2"),
        ("XXXXX\nXS GX\nXXXXX", "unknown mark 'X' at row 0, column 0"),
        ("S,.,12\n.,#,G", "unknown mark '12' at row 0, column 2"),
        ("NaN,0,1,0\n0,1,0,0\n0,0,0,0", "unknown mark 'NaN' at row 0, column 0"),
        ("S..#.\n.#..G\n..xy.", "unknown mark 'x' at row 2, column 2"),
        ("S.0\n.#G", "unknown mark '0' at row 0, column 2"),
        ("0 0 1 0\n0 1 2 0\n0 0 0 0", "unknown mark '2' at row 1, column 2"),
        ("#####\n#S.G#\n#..A#", "two starts, at row 1, column 1 and at row 2, column 3"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "height is 3, but it has 2 rows"),
        ("type octile\nheight 4000\nwidth 2\nmap\n..", "4,000 rows, which is over the limit"),
        (&format!("S{}G", ".".repeat(2047)), "2,049 columns, which is over the limit"),
    ] {
        assert!(read(text).contains(message), "{text:?} gave: {}", read(text));
    }
}

#[test]
fn boards_and_graphs_are_left_alone() {
    for text in [
        "1.3/425/786",
        "1 2 3\n4 # 5\n7 8 6",
        "#########\n1 2 3\n4 . 5\n7 8 6\n#########",
        "# a board\n# of mine\n123\n4.5\n786",
        "1234/5678/9ABC/DEF.",
        "1234/5678/9AB.",
        "123/456/78B",
        "[[1., 2., 3.], [4., 0., 5.], [7., 8., 6.]]",
        "1. 2. 3.\n4. 0. 5.\n7. 8. 6.",
        "1 0\n2 3",
        "1 1 1\n2 3 4\n5 6 0",
        "123456789\n912345678\n192345678\n129345678",
        "S: 281043765\nG: 123804765",
        "S A 1\nS B 2\nA G 3\nB G 4",
        "S G 5",
        "A B 1.5\nB G 2.5\n#####\nA 3.5\nB 1.5",
        "S -> G 1",
        "from,to,cost\nS,B,1\nB,G,1",
        "0 1 1\n1 2 1\n0 2 1",
        "Arad Sibiu 140\n#####\nArad 366",
        ",S,G\nS,0,1\nG,1,0",
        "  A B\nA 0 1\nB 1 0",
        ",A,B,C\nA,0,1,0\nB,1,0,1\nC,0,1,0",
        ",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0",
        "{'S': ['B'], 'B': ['G']}",
        "[('S', 'B', 1), ('B', 'G', 1)]",
        "graph {\nS -- G\n}",
        "maze.txt",
        "",
    ] {
        assert!(!looks_like_grid(text), "{text:?}");
    }
}
