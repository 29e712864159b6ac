//! Arbitrary and mutated input is read or refused: it never panics, and whatever is read can be used.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{seeded, set_up};
use crate::app::handout::read_lesson;
use crate::base::error::Error;
use crate::base::host::BareHost;
use crate::problems::Options;
use crate::problems::tiles::{Board, Heuristic, read_board};
use crate::setup::Source;
use crate::study::marking::{Expect, first_mistake, read_answer};
use crate::trace::{Line, Replay, read_log};
use crate::typeset::export::Format;
use crate::views::Look;
use crate::views::excerpt::Excerpt;
use crate::views::table::TableOptions;
use crate::views::tree::TreeOptions;

const SHARDS: [&str; 36] = [
    "",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "/",
    "|",
    "-",
    "_",
    "0",
    "1",
    "7",
    "99999999999",
    "1e308",
    ".",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "=",
    "+",
    "#",
    "<",
    "->",
    "f=",
    "é",
    "→",
    "\u{0}",
    "null",
    "max(",
];

fn mutated(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, select(&SHARDS[..])), 1..4);
    let edited = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut chars: Vec<char> = sample.chars().collect();
        for (place, removed, shard) in edits {
            let at = place.index(chars.len() + 1);
            chars.splice(at..(at + removed).min(chars.len()), shard.chars());
        }
        chars.into_iter().collect()
    });
    prop_oneof![8 => edited, 1 => ".{0,60}", 1 => prop::collection::vec(select(&SHARDS[..]), 0..30).prop_map(|shards| shards.concat())]
}

fn assert_renders(replay: &Replay) {
    let (look, mut out) = (Look::default(), Vec::new());
    look.explain(replay, &Excerpt::Usual, Format::Text, &BareHost, &mut out).unwrap();
    look.table(replay, &TableOptions::default(), Format::Csv, &mut out).unwrap();
    look.tree(replay, &TreeOptions::default(), Format::Svg, &mut out).unwrap();
    assert!(out.len() > 500);
}

const BOARDS: &[&str] = &[
    "281/_43/765",
    "3\n2 8 1\n  4 3\n7 6 5",
    "| 2 | 8 |\n|   | 1 |",
    "start = [[2,8,1],[-1,4,3],[7,6,5]]",
    "123456789AB0DEFC",
    "2,8,1\n,4,3\n7,6,5",
];
const GRAPHS: &[&str] = &[
    "digraph { start=S goal=G node [h=0] S -> {A B} -> G [cost=1.5] /* c */ A [h=1 pos=\"1,2\"] }",
    "strict graph \"a\" { start=\"S\"; goal=G; S -- G [label=<4>]; S -- S }",
];
const LOGS: &[&str] = &[
    include_str!("../../tests/fixtures/v1-puzzle.jsonl"),
    include_str!("../../tests/fixtures/v1-graph.jsonl"),
    include_str!("../../tests/fixtures/v1-pattern-db.jsonl"),
    include_str!("../../tests/fixtures/v1-custom.jsonl"),
];
const LINES: &[&str] = &[
    r#"{"event":"expand","node":10,"state":"Rimnicu Vilcea","f":413}"#,
    r#"{"event":"generate","parent":1,"action":"left","state":"_13425786","g":2,"h":4,"f":6,"fate":"duplicate","earlier":0}"#,
];
const ANSWERS: &[&str] = &[
    "1. _13425786 g=0 h=4 f(n) = 0 + 4 = 4\n(1) 1_3425786",
    "state,g,h,f\n_13425786,0,4,4",
    "_ 1 3\n4 2 5\n7 8 6\nf=4",
    "Order: Arad -> Sibiu(393), Rimnicu Vilcea f=413",
    "Step  Node   Open         g  h\n1     S      A(5), B(3)   0  1\nPath: S -> G\nMoves: up-left, R",
    "Start: (1, 1)\n[(0, 1), (7, 2)]\n1 0 3\n2 1 4\ng/h/f = 1/2/3 f(S) = 1 + 2*3",
    "013  103\n425  425\n786  786\n[1] 0 1 7",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn boards(text in mutated(BOARDS)) {
        if let Ok(board) = read_board(&text, None) {
            prop_assert_eq!(Board::from_spelling(&board.to_string(), board.shape()), Some(board.clone()));
            prop_assert_eq!(read_board(&board.in_rows("/"), None), Ok(board));
        }
    }

    #[test]
    fn graphs(text in mutated(GRAPHS)) {
        let options = Options::default();
        if let Ok(setup) = Source::typed(&text, &options, &mut Vec::new()).and_then(|source| options.resolve(&source, &mut Vec::new())) {
            assert_renders(&Replay::of(&setup, &BareHost).unwrap());
        }
    }

    #[test]
    fn logs(text in mutated(LOGS)) {
        match read_log(text.as_bytes(), None, &BareHost) {
            Ok(replay) => assert_renders(&replay),
            Err(error) => prop_assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }

    #[test]
    fn the_quick_reading_of_a_line_is_serdes(text in mutated(LINES)) {
        if let Some(quick) = Line::read_if_usual(&text) {
            prop_assert_eq!(Some(quick), serde_json::from_str(&text).ok());
        }
        prop_assert!(LINES.iter().all(|line| Line::read_if_usual(line).is_some()));
    }

    #[test]
    fn lessons(text in mutated(&[include_str!("../../tests/fixtures/v1-lesson.toml")])) {
        if let Err(error) = read_lesson(&text) {
            prop_assert!(matches!(&error, Error::Input(message) if message.starts_with("line ") || message.contains("version")), "{error}");
        }
    }

    #[test]
    fn answers(
        text in mutated(ANSWERS),
        problem in select(&["example", "romania", "reopening", "maze", "digraph { start=0 goal=7 0 -> 1 -> 7 }"][..]),
        expect in select(&[Expect::Order, Expect::Path][..]),
    ) {
        let setup = set_up(problem, &Options::default());
        for reading in read_answer(&text, &setup, expect).into_iter().flatten() {
            let mistake = first_mistake(&setup, &reading.claims, true);
            prop_assert!(mistake.is_none_or(|mistake| mistake.step <= reading.claims.len() + 1));
        }
    }

    #[test]
    fn heuristics(text in mutated(&["max(misplaced+manhattan, linear-conflict)", "Manhattan + max(zero,pattern_db)"])) {
        if let Ok(heuristic) = text.parse::<Heuristic>() {
            prop_assert_eq!(heuristic.to_string().parse(), Ok(heuristic));
        }
    }
}
